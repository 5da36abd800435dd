"""A program that was written against a release keeps working."""

import pytest

import macgraph
from tests.api.serving import serving
from tests.release.breaks import breaks
from tests.release.interface import describe
from tests.release.openapi import describe_routes
from tests.release.program import read_json, run

pytestmark = pytest.mark.usefixtures("release")


def test_names_arguments_flags_and_settings():
    assert breaks(read_json("interface.json"), describe()) == []


def test_routes():
    with serving(store="store") as client:
        current = client.get("/openapi.json").json()
    assert breaks(describe_routes(read_json("openapi.json")), describe_routes(current)) == []


def test_load_takes_every_read_option():
    defaults = {
        path.removeprefix("macgraph.load() > "): facts["default"]
        for path, facts in read_json("interface.json").items()
        if path.startswith("macgraph.load() > ") and "default" in facts
    }
    given = macgraph.load("files/town", **defaults | {"directed": False})
    assert given.nodes.equals(macgraph.load("files/town").nodes)
    assert not given.edges["directed"].any()


@pytest.mark.parametrize(
    ("settings", "complaint"),
    [
        ({"NEO4J_USERNAME": "nobody"}, "check NEO4J_USERNAME"),
        ({"NEO4J_DATABASE": "nowhere"}, "nowhere"),
        (
            {"NEO4J_SOURCE_USERNAME": "nobody", "NEO4J_SOURCE_PASSWORD": "unknown"},
            "check NEO4J_SOURCE",
        ),
    ],
)
def test_neo4js_settings_are_read(settings, complaint, neo4j_server, monkeypatch):
    for name, value in settings.items():
        monkeypatch.setenv(name, value)
    with pytest.raises(macgraph.MacGraphError, match=complaint):
        run("import", neo4j_server.uri, "--name", "copy", "--store", "store")
