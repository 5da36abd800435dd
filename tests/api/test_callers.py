"""No caller shuts out the others, by costly work or by stalling."""

import json
import select
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import pytest

from benchmarks.callers import COSTLY, GRID, STALLS, having_sent, last_words, posting
from tests.api.serving import ask, assert_problem, eventually, serving

CHEAP = "Is Stop 0 adjacent to Stop 1?"
COSTLY_BATCH = posting("/v1/ask/batch", questions=[COSTLY] * 7)
HEALTH = b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n"
LAST_HEALTH = HEALTH.replace(b"Host", b"Connection: close\r\nHost")


@pytest.fixture(scope="module")
def grid(tmp_path_factory):
    path = tmp_path_factory.mktemp("maps") / "grid.csv"
    path.write_text(GRID)
    return [str(path)]


def jobs(client):
    lines = client.get("/metrics").text.splitlines()
    return next(float(line.split()[1]) for line in lines if line.startswith("macgraph_jobs "))


def has_news(connection):
    return bool(select.select([connection], [], [], 0)[0])


def test_cheap_questions_pass_costly_batches_which_stop_when_their_callers_go(grid):
    with serving(graphs=grid, budget=600, batch_budget=600) as client:
        costly = [having_sent(client.base_url, COSTLY_BATCH) for _ in range(10)]
        eventually(lambda: jobs(client) == 10)
        assert ask(client, CHEAP, verify=True).json()["verified"] is True
        assert client.post("/v1/graphs/grid/map", json={}).json()["whole"] is True
        assert not any(map(has_news, costly))
        for connection in costly:
            connection.close()
        eventually(lambda: jobs(client) == 0)


def test_a_batch_has_a_budget(grid):
    with serving(graphs=grid, budget=600, batch_budget=1) as client:
        ask(client, CHEAP)
        response = client.post("/v1/ask/batch", json={"questions": [CHEAP, COSTLY, CHEAP]})
    replies = response.json()["replies"]
    assert [each["status"] for each in replies] == ["answered", "too_costly", "too_costly"]
    assert "batch" in replies[-1]["text"]


def test_a_full_queue_sheds_questions_and_maps_while_the_probes_answer(grid):
    with (
        serving(graphs=grid, budget=600, queue_size=1) as client,
        having_sent(client.base_url, COSTLY_BATCH),
    ):
        eventually(lambda: jobs(client) == 1)
        for shed in (ask(client, CHEAP), client.post("/v1/graphs/grid/map", json={})):
            assert_problem(shed, 503, "queue")
            assert shed.headers["retry-after"] == "1"
        assert client.get("/readyz").status_code == 200


def test_a_caller_that_stalls_is_cut_off_but_not_one_that_waits_for_its_reply(grid):
    with serving(graphs=grid, read_seconds=0.2, budget=0.7) as client:
        stalled = {how: having_sent(client.base_url, data) for how, data in STALLS.items()}
        later = having_sent(client.base_url, HEALTH + STALLS["half a head"])
        assert ask(client, COSTLY).json()["status"] == "too_costly"
        assert last_words(stalled["silent"]) == last_words(stalled["half a head"]) == b""
        assert last_words(stalled["half a body"]).startswith(b"HTTP/1.1 408")
        assert last_words(later).count(b"HTTP/1.1") == 1


def test_a_caller_that_drips_is_cut_off():
    def drip(start):
        with having_sent(client.base_url, start) as connection, suppress(ConnectionError):
            for _ in range(90):
                connection.sendall(b" ")
                time.sleep(0.05)
            return "it was heard out"

    with serving(read_seconds=0.3) as client, ThreadPoolExecutor() as pool:
        assert list(pool.map(drip, [STALLS["half a head"], STALLS["half a body"]])) == [None] * 2


def test_a_caller_that_does_not_read_is_cut_off():
    large = b"GET /swagger/swagger-ui-bundle.js HTTP/1.1\r\nHost: localhost\r\n\r\n"
    with (
        serving(read_seconds=0.2) as client,
        having_sent(client.base_url, large * 50) as deaf,
        pytest.raises(ConnectionError),  # Only a write finds that the other end has gone.
    ):
        eventually(lambda: not deaf.send(b"\r\n"))


def test_headers_have_a_limit(client):
    endless = having_sent(client.base_url, b"GET / HTTP/1.1\r\nCookie: " + b"a" * 70_000)
    assert b"headers are too long" in last_words(endless)


@pytest.mark.parametrize("stall", STALLS)
def test_stalled_connections_make_room_for_a_new_caller(stall):
    with serving(max_connections=50, read_seconds=600) as client, ExitStack() as closing:
        stalled = []
        for _ in range(60):
            stalled.append(closing.enter_context(having_sent(client.base_url, STALLS[stall])))
            assert last_words(having_sent(client.base_url, LAST_HEALTH)).endswith(b'"ok"}')
        assert has_news(stalled[0])
        assert not has_news(stalled[-1])


def test_stalled_bodies_are_held_up_to_a_limit_and_leave_room_for_a_question(grid):
    nearly_all = posting("/v1/ask", question=" " * 99_000)[:-1]
    limits = {"max_body_bytes": 100_000, "max_buffered_bytes": 250_000, "read_seconds": 600}
    with serving(graphs=grid, **limits) as client:
        stalled = [having_sent(client.base_url, nearly_all) for _ in range(6)]
        eventually(lambda: sum(map(has_news, stalled)) >= 4)
        assert all(b" 503 " in each.recv(20) for each in stalled if has_news(each))
        assert ask(client, CHEAP).json()["answer"] is True
        for connection in stalled:
            connection.close()
        padded = json.dumps({"question": CHEAP}).ljust(100_000)
        headers = {"Content-Type": "application/json"}
        eventually(lambda: client.post("/v1/ask", content=padded, headers=headers).is_success)
