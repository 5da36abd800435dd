"""Fixtures that every folder of tests may use."""

import os
import sys

import pytest

from tests.neo4j_server import PASSWORD, Neo4jServer, require_java


@pytest.fixture(scope="session", autouse=True)
def _own_environment(tmp_path_factory):
    """No test, nor any command that one starts, reaches the developer's own store or server."""
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith(("MACGRAPH_", "NEO4J_"))]:
            patch.delenv(name)
        patch.setenv("MACGRAPH_STORE", str(tmp_path_factory.mktemp("default-store")))
        patch.setenv("NEO4J_PASSWORD", PASSWORD)
        yield


def _serve(tmp_path_factory):
    require_java()
    server = Neo4jServer(tmp_path_factory.mktemp("neo4j"))
    server.start()
    yield server
    server.kill()


@pytest.fixture(scope="session")
def neo4j_server(tmp_path_factory):
    """The Neo4j server that tests share. Its password is in the environment."""
    yield from _serve(tmp_path_factory)


@pytest.fixture
def neo4j_uri(neo4j_server):
    """The URI of the shared server, emptied."""
    neo4j_server.clear()
    return neo4j_server.uri


@pytest.fixture(scope="session")
def _spare_neo4j(tmp_path_factory):
    yield from _serve(tmp_path_factory)


@pytest.fixture
def private_neo4j(_spare_neo4j):
    """An empty server to `kill`, `freeze`, `thaw` and `start`. The test may leave it down."""
    _spare_neo4j.start()
    _spare_neo4j.clear()
    return _spare_neo4j


@pytest.fixture(autouse=True)
def _denormals_kept():
    """`macgraph train` flushes them to zero for its whole process, which Hypothesis refuses."""
    yield
    if torch := sys.modules.get("torch"):
        torch.set_flush_denormal(False)
