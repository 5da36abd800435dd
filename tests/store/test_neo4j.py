"""What is particular to Neo4j: a natural graph, among other people's data."""

import datetime as dt
import logging
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import polars as pl
import pytest
from neo4j.spatial import WGS84Point

from macgraph import Graph
from macgraph.errors import StoreError, StoreUnavailableError
from macgraph.store import open_store
from macgraph.store.neo4j.connection import Connection
from tests.store.samples import assert_same, awkward, chain, typed

EVERYTHING = """
MATCH (n) WHERE NOT n:MacGraph|MacGraphNode
RETURN labels(n), properties(n), [(n)-[r]-() | [type(r), properties(r)]] ORDER BY n.name
"""


def test_a_person_can_query_it(neo4j_store, neo4j_server):
    neo4j_store.save("city", chain(3))
    assert neo4j_server.run(
        """MATCH (:Station {name: 'Stop 1'})-[r:LINK]-(b:Station)-[:ON]->(line:Line)
           RETURN b.name, b.mark, r.line, line.name ORDER BY b.name"""
    ) == [["Stop 0", "a", "Red Line", "Red Line"], ["Stop 2", "a", "Red Line", "Red Line"]]
    indexed = neo4j_server.run("SHOW RANGE INDEXES YIELD labelsOrTypes")
    assert {label for [[label]] in indexed} == {"MacGraph", "MacGraphDraft", "MacGraphNode"}


def test_dates_points_and_lists_are_neo4js_own(neo4j_store, neo4j_server):
    neo4j_store.save("city", typed())
    query = "MATCH (s:Station {name: 'B'}) RETURN s.opened, s.place, s.exits, s.zoned.timezone"
    assert neo4j_server.run(query) == [
        [dt.date(2024, 7, 1), WGS84Point((-0.1, 51.5)), ["north", "south"], "Europe/London"]
    ]


def test_nothing_else_in_the_database_changes(neo4j_store, neo4j_server):
    neo4j_server.run(
        """CREATE (:Station {id: '0', name: 'Stop 0'})-[:LINK {line: 'Red Line'}]->
                  (:Station {id: '1', name: 'Stop 1'})-[:ON]->(:Line {name: 'Red Line'})"""
    )
    before = neo4j_server.run(EVERYTHING)
    neo4j_store.save("city", chain(3))
    assert_same(neo4j_store.load("city"), chain(3))
    neo4j_store.save("city", awkward(), replace=True)
    neo4j_store.remove("city")
    assert neo4j_server.run(EVERYTHING) == before
    assert neo4j_server.run("MATCH (n) RETURN count(n)") == [[3]]


def test_a_users_link_to_a_stored_node_outlives_the_graph(neo4j_store, neo4j_server):
    neo4j_store.save("city", chain(3))
    neo4j_server.run(
        "MATCH (s:Station {name: 'Stop 1'}) CREATE (s)-[:LINK]->(:Shop {name: 'Kiosk'})"
    )
    assert_same(neo4j_store.load("city"), chain(3))
    neo4j_store.remove("city")
    query = "MATCH (n) RETURN labels(n), n.name, COUNT { (n)--() } ORDER BY n.name"
    assert neo4j_server.run(query) == [[["Shop"], "Kiosk", 1], [["Station"], "Stop 1", 1]]


def test_a_save_that_neo4j_refuses_changes_nothing(neo4j_store, neo4j_server):
    neo4j_store.save("city", chain(3))
    neo4j_server.run("CREATE CONSTRAINT theirs FOR (n:MacGraphNode) REQUIRE n.name IS UNIQUE")
    try:
        with pytest.raises(StoreError, match=r"constraint of your own"):
            neo4j_store.save("city", chain(4, "new"), replace=True)
    finally:
        neo4j_server.run("DROP CONSTRAINT theirs")
    assert_same(neo4j_store.load("city"), chain(3))
    assert neo4j_server.run("MATCH (n) RETURN count(n)") == [[5]]


def test_a_name_too_long_to_index_is_refused(neo4j_store):
    graph = Graph(chain(2).nodes.with_columns(name=pl.lit("é" * 4500)), chain(2).edges)
    with pytest.raises(StoreError, match="cannot index the name"):
        neo4j_store.save("city", graph)


def test_a_graph_spoilt_by_hand_is_reported(neo4j_store, neo4j_server):
    neo4j_store.save("city", chain(3))
    neo4j_server.run("MATCH (s:Station {name: 'Stop 1'}) SET s.mark = 7")
    with pytest.raises(StoreError, match="changed inside Neo4j"):
        neo4j_store.load("city")


def test_an_abandoned_draft_is_cleared_but_a_live_one_is_not(neo4j_store, neo4j_server):
    neo4j_server.run(
        """UNWIND [['dead', 0], ['live', timestamp()]] AS draft
           CREATE (:MacGraphDraft {name: draft[0], version: draft[0], open: true, format: 1,
                                   touched: draft[1]}),
                  (:MacGraphNode {id: '0', _version: draft[0]})"""
    )
    neo4j_store.save("city", chain(2))
    query = "MATCH (n) WITH coalesce(n.version, n._version) AS v WHERE v IN $all RETURN v"
    assert neo4j_server.run(query, all=["dead", "live"]) == [["live"], ["live"]]


def test_slow_work_is_not_cut_short(neo4j_uri, neo4j_server):
    """The write waits for a lock for longer than a silent server would be given."""
    neo4j_server.run("CREATE (:Lock)")
    connection = Connection(neo4j_uri)
    with neo4j_server.driver() as driver, driver.session() as session:
        holder = session.begin_transaction()
        holder.run("MATCH (n:Lock) SET n.by = 'holder'").consume()
        release = threading.Timer(4.5, holder.commit)
        release.start()
        written = connection.write("MATCH (n:Lock) SET n.by = n.by + ', waiter' RETURN n.by")
        release.join()
    connection.close()
    assert written[0][0] == "holder, waiter"


def test_a_wrong_password_is_in_no_message_or_log(neo4j_uri, monkeypatch, caplog):
    monkeypatch.setenv("NEO4J_PASSWORD", "not-the-password")
    caplog.set_level(logging.DEBUG)
    with (
        open_store(neo4j_uri) as store,
        pytest.raises(StoreError, match="NEO4J_PASSWORD") as raised,
    ):
        store.versions()
    assert caplog.text
    assert "not-the-password" not in f"{raised.value} {raised.value.__cause__} {caplog.text}"


def test_a_wrong_database_is_named(neo4j_uri, monkeypatch):
    monkeypatch.setenv("NEO4J_DATABASE", "elsewhere")
    with (
        open_store(neo4j_uri) as store,
        pytest.raises(StoreError, match="no database called 'else"),
    ):
        store.versions()


@pytest.mark.parametrize(
    "uri",
    ["neo4j://me:s3cret@host", "http://host/s3cret", "neo4j://me:s3cret", "bolt://host?pw=s3cret"],
)
def test_an_unfit_uri_is_refused_without_being_repeated(uri):
    with pytest.raises(StoreError, match="URI") as raised:
        open_store(uri)
    assert "s3cret" not in str(raised.value)


@pytest.mark.parametrize("scheme", ["neo4j", "bolt"])
def test_a_closed_port_is_unavailable(scheme):
    with socket.socket() as bound:
        bound.bind(("127.0.0.1", 0))
        uri = f"{scheme}://127.0.0.1:{bound.getsockname()[1]}"
        with open_store(uri) as store, pytest.raises(StoreUnavailableError, match=uri):
            store.versions()


def test_the_store_outlives_a_freeze_and_a_kill_in_mid_save(private_neo4j, monkeypatch):
    monkeypatch.setattr("macgraph.store.neo4j.upload._BATCH_ROWS", 1)
    with open_store(private_neo4j.uri) as store, ThreadPoolExecutor() as pool:
        store.save("city", chain(3, "old"))

        def interrupted_save(interrupt):
            earlier = private_neo4j.run("MATCH (d:MacGraphDraft) RETURN collect(d.version)")[0][0]
            save = pool.submit(store.save, "city", chain(2000, "new"), replace=True)
            begun = """MATCH (d:MacGraphDraft), (n:MacGraphNode {_version: d.version, id: '0'})
                       WHERE NOT d.version IN $earlier RETURN 1"""
            while not save.done() and not private_neo4j.run(begun, earlier=earlier):
                time.sleep(0.02)
            interrupt()
            assert isinstance(save.exception(), StoreUnavailableError)

        interrupted_save(private_neo4j.freeze)
        private_neo4j.thaw()
        assert_same(store.load("city"), chain(3, "old"))

        interrupted_save(private_neo4j.kill)
        private_neo4j.start()
        assert_same(store.load("city"), chain(3, "old"))

        store.remove("city")
        assert private_neo4j.run("MATCH (n) RETURN count(n)") == [[0]]
