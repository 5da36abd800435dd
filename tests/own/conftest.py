import pytest

from tests.own.databases import FILMS


@pytest.fixture
def films(neo4j_server, neo4j_uri):
    """The shared server, holding nothing but the films."""
    neo4j_server.run(FILMS)
    return neo4j_server
