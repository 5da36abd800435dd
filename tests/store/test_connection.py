"""What Aura, a cluster or a busy machine does to a connection."""

import threading
from contextlib import closing

import pytest
from neo4j.exceptions import NotALeader

from macgraph.errors import StoreError, StoreUnavailableError
from macgraph.store.neo4j import connection
from macgraph.store.neo4j.connection import Connection
from tests.store.relay import relay, self_signed


def read(uri, query="RETURN 42", seconds=60):
    with closing(Connection(uri)) as opened:
        return opened.read(query, seconds)[0][0]


def test_a_server_that_greets_is_waited_for_though_no_query_returns(neo4j_server, monkeypatch):
    monkeypatch.setattr(connection, "_FIRST_SILENCE_SECONDS", 1)
    greetings, awake = [], threading.Event()

    def hold_queries(data):
        if b"RETURN" in data:
            awake.wait()
        elif data.startswith(b"\x60\x60\xb0\x17"):
            greetings.append(data)
        if len(greetings) > 6:  # They come half a second apart.
            awake.set()

    with relay(neo4j_server, hold_queries) as address:
        assert read(f"bolt://{address}") == 42


def test_the_server_picks_the_database_when_none_is_named(neo4j_server):
    sent = []
    with relay(neo4j_server, sent.append) as address:
        assert read(f"bolt://{address}") == 42
    first, second = (data for data in sent if b"RETURN" in data)
    assert b"\x82db" not in first and b"\x82db\x85neo4j" in second


@pytest.mark.parametrize(
    ("former", "label", "asks_for_home"),
    [("neo4j", "Kept", False), ("neo4j", "Absent", True), ("no-such", "Kept", True)],
)
def test_the_former_default_database_is_used_only_if_graphs_are_stored_there(
    neo4j_server, neo4j_uri, monkeypatch, former, label, asks_for_home
):
    monkeypatch.setattr(connection, "_FORMER_DEFAULT", former)
    neo4j_server.run("CREATE (:Kept)")
    sent = []
    with (
        relay(neo4j_server, sent.append) as address,
        closing(Connection(f"bolt://{address}", label=label)) as opened,
    ):
        assert opened.read("RETURN 42")[0][0] == 42
    assert any(b"RETURN" in data and b"\x82db" not in data for data in sent) == asks_for_home


def test_a_read_outlives_a_lost_connection(neo4j_server):
    tries = []

    def hang_up_twice(data):
        if b"RETURN 42" in data:
            tries.append(data)
            if len(tries) <= 2:
                raise OSError

    with relay(neo4j_server, hang_up_twice) as address:
        assert read(f"bolt://{address}") == 42
    assert len(tries) == 3


def test_a_change_of_leader_is_retried_and_writes_once(neo4j_server, neo4j_uri):
    refusals = [NotALeader(), NotALeader()]

    def change(transaction):
        transaction.run("CREATE (:Once)").consume()
        if refusals:
            raise refusals.pop()

    with closing(Connection(neo4j_uri)) as opened:
        opened.transact(change)
    assert neo4j_server.run("MATCH (n:Once) RETURN count(n)") == [[1]]


def test_retries_end(neo4j_server):
    def hang_up(data):
        if b"RETURN 42" in data:
            raise OSError

    with relay(neo4j_server, hang_up) as address, pytest.raises(StoreUnavailableError):
        read(f"bolt://{address}", seconds=0.3)


def test_neo4j_itself_keeps_a_read_from_writing(neo4j_uri):
    with pytest.raises(StoreError, match="read access mode"):
        read(neo4j_uri, "CREATE (n) RETURN 1")


@pytest.mark.parametrize("scheme", ["neo4j", "bolt"])
def test_a_tls_mismatch_is_called_by_its_name(neo4j_server, tmp_path, scheme):
    with pytest.raises(StoreError, match=f"did not take up TLS.*use {scheme}://"):
        read(neo4j_server.uri.replace("neo4j://", f"{scheme}+s://"))
    with relay(neo4j_server, tls=self_signed(tmp_path)) as address:
        with pytest.raises(StoreError, match=rf"require TLS: use {scheme}\+s://"):
            read(f"{scheme}://{address}")
        with pytest.raises(StoreError, match=rf"certificate.*not trusted; {scheme}\+ssc://"):
            read(f"{scheme}+s://{address}")
        assert read(f"bolt+ssc://{address}") == 42
