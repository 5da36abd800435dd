"""`macgraph serve` as a process."""

import json
import signal
import socket
import subprocess
import sys
from urllib.parse import urlsplit

import httpx
import pytest

from api.service.server import claim_port
from api.service.sources import check_sources
from api.settings import Settings, SettingsError
from benchmarks.serving import served
from macgraph.errors import StoreUnavailableError
from macgraph.store import open_store
from tests.api.serving import CHANGING, ask, eventually


def refuses_connections(address):
    with socket.socket() as probe:
        return probe.connect_ex(address) != 0


def test_sigterm_finishes_the_request_in_flight(town_file, tmp_path):
    log = tmp_path / "log"
    body = json.dumps({"question": CHANGING}).encode()
    head = (
        "POST /v1/ask HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
        f"Expect: 100-continue\r\nContent-Length: {len(body)}\r\n\r\n"
    )
    with served([f"city={town_file}"], log) as (url, process):
        address = ("127.0.0.1", urlsplit(url).port)
        with socket.create_connection(address) as connection:
            connection.sendall(head.encode())
            assert b"100 Continue" in connection.recv(100)
            process.terminate()
            eventually(lambda: refuses_connections(address))
            connection.sendall(body)
            response = connection.makefile("rb").read()
        assert process.wait(60) in (0, -signal.SIGTERM)
    assert json.loads(response.partition(b"\r\n\r\n")[2])["answer"] is False
    entries = [json.loads(line) for line in log.read_text().splitlines()]
    assert (entries[-1]["graph"], entries[-1]["status"]) == ("city", "answered")


def test_workers_share_the_store_and_their_metrics_and_end_with_their_parent(
    tmp_path, town, rebuilt_town
):
    store = open_store(tmp_path / "store")
    store.save("city", town)
    arguments = ["city", "--workers", "2", "--store", store.location]
    new_connections = {"headers": {"Connection": "close"}, "timeout": 60, "trust_env": False}
    with (
        served(arguments, tmp_path / "log") as (url, process),
        httpx.Client(base_url=url, **new_connections) as client,
    ):
        assert [ask(client, CHANGING).json()["answer"] for _ in range(10)] == [False] * 10
        assert 'macgraph_replies_total{status="answered"} 10.0' in client.get("/metrics").text
        store.save("city", rebuilt_town, replace=True)
        eventually(lambda: all(ask(client, CHANGING).json()["answer"] for _ in range(10)))
        process.kill()
        eventually(lambda: refuses_connections(("127.0.0.1", urlsplit(url).port)))


def test_connections_stay_within_the_limit_on_open_files():
    program = """
import resource
resource.setrlimit(resource.RLIMIT_NOFILE, (256, 1024))
from api.service.connection import connections_allowed
print(connections_allowed(1000), resource.getrlimit(resource.RLIMIT_NOFILE)[0])
"""
    assert subprocess.check_output([sys.executable, "-c", program]).split() == [b"512", b"1024"]


def test_a_port_in_use_is_one_message():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(SettingsError, match=f"cannot listen on 127.0.0.1:{port}: .* in use"):
            claim_port("127.0.0.1", port)


def test_a_graph_that_is_nowhere_stops_the_start():
    with pytest.raises(SettingsError, match="no file, folder or stored graph"):
        check_sources(Settings(graphs=["londno"]))


def test_a_dead_neo4j_stops_the_start():
    with socket.socket() as unlistening:
        unlistening.bind(("127.0.0.1", 0))
        settings = Settings(store=f"bolt://127.0.0.1:{unlistening.getsockname()[1]}")
        with pytest.raises(StoreUnavailableError):
            check_sources(settings)
