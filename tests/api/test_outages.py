"""The service on a real Neo4j that freezes, dies and comes back."""

from concurrent.futures import ThreadPoolExecutor

from benchmarks.soak import soak
from macgraph.store import open_store
from tests.api.serving import (
    AUTHORISED,
    CHANGING,
    TOKEN,
    TOWN,
    ask,
    assert_problem,
    eventually,
    serving,
)


def test_loaded_graphs_answer_while_neo4j_is_frozen(private_neo4j, rebuilt_town):
    with open_store(private_neo4j.uri) as store:
        store.save("city", rebuilt_town)
    with serving(graphs=["city"], store=private_neo4j.uri, token=TOKEN) as client:
        assert ask(client, CHANGING, verify=True).json()["verified"] is True

        private_neo4j.freeze()
        with ThreadPoolExecutor() as pool:
            needing_neo4j = [
                pool.submit(ask, client, CHANGING, verify=True),
                pool.submit(ask, client, CHANGING, graph="other"),
                pool.submit(client.put, "/v1/graphs/new", content=TOWN, headers=AUTHORISED),
                pool.submit(client.delete, "/v1/graphs/city", headers=AUTHORISED),
            ]
            for _ in range(5):
                assert ask(client, CHANGING).json()["answer"] is True
            assert not any(request.done() for request in needing_neo4j)
        for request in needing_neo4j:
            assert_problem(request.result(), 503, "Neo4j")
        assert client.get("/readyz").json() == {"status": "ok", "store": "down"}

        private_neo4j.thaw()
        eventually(lambda: client.get("/readyz").json()["store"] == "up")
        assert ask(client, CHANGING, verify=True).json()["verified"] is True


def test_a_short_soak(private_neo4j):
    with serving(store=private_neo4j.uri, read_seconds=6) as client:
        report = soak(str(client.base_url), private_neo4j, seconds=0, stations=60, pause=0.1)
    assert report.faults == []
    assert (report.restarts, len(report.lags)) == (1, 2)
    assert report.counts["right"] > 20
    assert report.counts["verified"] > 0
    assert report.counts["refused while Neo4j was down"] > 0
    assert report.counts["too costly"] > 0
    assert report.counts["stalled connections closed"] > 0
