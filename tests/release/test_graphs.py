"""A release's stores, exports and vocabulary files open whole, and can be replaced."""

import json
from pathlib import Path

import pytest

import macgraph
from macgraph.model.v1.checkpoint import SHIPPED as RELEASED
from tests.release.checks import (
    asking,
    assert_replies,
    assert_same_vocabulary,
    assert_whole,
    graph_names,
    without_additions,
)
from tests.release.program import read_json, read_lines, run

pytestmark = pytest.mark.usefixtures("release")


def assert_opens_whole(store):
    listing = read_json("expected/listing.json")
    listed = json.loads(run("graphs", "--json", "--store", store))
    assert without_additions(listed, listing) == listing
    for name in graph_names():
        assert_whole(macgraph.load(name, store=store), name)


def assert_can_be_changed(store):
    run("import", "exports/staff-csv", "--name", "typed", "--replace", "--store", store)
    run("remove", "awkward", "--store", store)
    assert_whole(macgraph.load("typed", store=store), "staff", with_notes=False)
    assert_whole(macgraph.load("town", store=store), "town")
    with pytest.raises(macgraph.MacGraphError, match="awkward"):
        macgraph.load("awkward", store=store)


def test_a_folder_store():
    assert_opens_whole("store")
    assert_can_be_changed("store")


@pytest.fixture
def released_neo4j(release, neo4j_server, neo4j_uri):
    """The database as the release left it, with no constraint or index of a later version's."""
    for kind, which in (("CONSTRAINT", ""), ("INDEX", "WHERE type <> 'LOOKUP'")):
        for (name,) in neo4j_server.run(f"SHOW {kind} YIELD name, type {which} RETURN name"):
            neo4j_server.run(f"DROP {kind} `{name}`")
    for statement in Path("neo4j.cypher").read_text("utf-8").split(";\n")[:-1]:
        neo4j_server.run(statement)
    return neo4j_server


def test_a_neo4j_store(released_neo4j):
    assert_opens_whole(released_neo4j.uri)

    town = macgraph.load("town", store=released_neo4j.uri)
    # Neo4j is slow to plan a new query, and the first few cover what is stored in a special way.
    for row in read_lines("replies/awkward.jsonl")[:8]:
        reply = macgraph.ask(graph=town, verify=True, **row["ask"])
        assert reply.answer == row["reply"]["answer"], row["ask"]
        assert reply.verified, row["ask"]
        # `verify` may turn to networkx, so Neo4j is also asked outright.
        assert released_neo4j.run(reply.cypher.query, **reply.cypher.parameters) == [[reply.answer]]

    assert_can_be_changed(released_neo4j.uri)


@pytest.mark.parametrize("format", ["csv", "parquet"])
def test_exports(format):
    for name in graph_names():
        assert_whole(macgraph.load(f"exports/{name}-{format}"), name, with_notes=False)
    assert_replies("awkward", asking(macgraph.load(f"exports/town-{format}"), model=RELEASED))


@pytest.mark.parametrize("flags", [["--replace"], []], ids=["with --replace", "without"])
@pytest.mark.parametrize(("old", "new"), [("csv", "parquet"), ("parquet", "csv")])
def test_an_export_is_replaced_by_another(old, new, flags):
    out = Path(f"exports/town-{old}")
    run("export", "typed", "--store", "store", "--format", new, "--out", out, *flags)
    assert_whole(macgraph.load(out), "typed", with_notes=False)
    assert list(out.glob(f"*.{old}")) == []


def test_a_vocabulary_file():
    for name in ("town", "staff"):
        assert_same_vocabulary(macgraph.load(f"files/{name}"), name)
