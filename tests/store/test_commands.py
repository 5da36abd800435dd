"""import, export, graphs and remove, and a user's own Neo4j graph as a source."""

import datetime as dt
import json
from zoneinfo import ZoneInfo

import pytest

import macgraph
from graph_gen import generate_graph
from macgraph.errors import GraphError, NameInUseError
from macgraph.formats.export.write import write_tables
from macgraph.store import open_store
from tests.store.commands import run
from tests.store.samples import assert_same, chain

TRAMS = """
CREATE (a:Halt:Listed {title: 'Quay', id: 1, kind: 'pier'}), (b:Halt {title: 'Mill', id: 2}),
       (c:Halt {title: 'Zoo', id: 3}), (p:Person {name: 'Ann'}),
       (a)-[:NEXT {route: 'T1', minutes: 2}]->(b), (b)-[:NEXT {route: 'T2'}]->(c),
       (c)-[:SEES]->(a), (p)-[:LIKES]->(a)
"""


def test_a_graph_goes_in_and_comes_out_unchanged(location, tmp_path, monkeypatch):
    monkeypatch.setenv("MACGRAPH_STORE", location)
    graph = generate_graph(20)
    write_tables(graph, tmp_path / "in")
    assert run("import", tmp_path / "in", "--name", "city").startswith("city: 20 stations")
    with pytest.raises(NameInUseError):
        run("import", tmp_path / "missing.csv", "--name", "city")
    with pytest.raises(GraphError):
        run("import", tmp_path / "missing.csv", "--name", "city", "--replace")

    assert run("graphs").startswith("city: 20 stations")
    assert json.loads(run("graphs", "--json"))[0]["kinds"]["station"] == 20
    for format in ("csv", "parquet"):
        run("export", "city", "--out", tmp_path / "out", "--format", format)
        assert (tmp_path / "out" / f"nodes.{format}").exists()
        assert_same(macgraph.load(tmp_path / "out"), graph)

    run("remove", "city")
    assert run("graphs") == ""


def test_export_keeps_out_of_a_folder_of_other_files(tmp_path):
    open_store(tmp_path / "store").save("city", chain(2))
    (tmp_path / "nodes.csv").write_text("mine")
    with pytest.raises(GraphError, match="not empty"):
        run("export", "city", "--out", tmp_path, "--store", tmp_path / "store")
    assert (tmp_path / "nodes.csv").read_text() == "mine"


def test_an_unreadable_graph_hides_no_other(tmp_path):
    for name in ("a", "b"):
        open_store(tmp_path).save(name, chain(2))
    (tmp_path / "a.graph" / "current.json").write_text('{"format": 99}')
    first, second = run("graphs", "--store", tmp_path).splitlines()
    assert "format 99" in first and second.startswith("b: 2 stations")


def test_part_of_a_users_graph_is_imported_as_transit(neo4j_uri, neo4j_server, tmp_path):
    neo4j_server.run(TRAMS)
    options = ["--label", "Halt", "--type", "NEXT", "--line-property", "route"]
    run(
        "import",
        neo4j_uri,
        "--name",
        "mine",
        "--store",
        tmp_path,
        *options,
        "--name-property",
        "title",
    )

    graph = macgraph.load("mine", store=tmp_path)
    assert sorted(graph.nodes.select("id", "name", "kind", "node_kind").rows()) == [
        ("1", "Quay", "station", "pier"),
        ("2", "Mill", "station", None),
        ("3", "Zoo", "station", None),
        ("line:T1", "T1", "line", None),
        ("line:T2", "T2", "line", None),
    ]
    assert sorted(graph.edges.rows()) == [
        ("1", "2", "link", False, "line:T1", 2),
        ("2", "3", "link", False, "line:T2", None),
    ]


def test_all_of_a_users_graph_is_read_but_no_stored_one(neo4j_store, neo4j_server):
    neo4j_server.run(TRAMS)
    neo4j_store.save("city", chain(3))
    graph = macgraph.load(neo4j_store.location)
    assert sorted(graph.nodes["name"]) == ["Ann", "Mill", "Quay", "Zoo"]
    assert sorted(graph.edges["relation"]) == ["LIKES", "NEXT", "NEXT", "SEES"]
    assert graph.edges["directed"].all()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"labels": ["Halt`) DETACH DELETE n //"]}, "no node with the label"),
        ({"labels": ["Halt"], "types": ["LIKES"]}, "no relationship between them"),
        ({"name_property": "naem"}, "no node with the property 'naem'.*'title'"),
        ({"line_property": "line"}, "no relationship with the property 'line'.*'route'"),
    ],
)
def test_an_option_that_fits_nothing_is_named(neo4j_uri, neo4j_server, options, cause):
    neo4j_server.run(TRAMS)
    with pytest.raises(GraphError, match=cause):
        macgraph.load(neo4j_uri, **options)


def test_temporal_point_and_list_values_survive(neo4j_store, neo4j_server, tmp_path):
    neo4j_server.run(
        """CREATE (:Thing {name: 'one', day: date('2020-02-29'), at: localtime('06:30'),
                   seen: datetime('2020-07-01T12:00[Europe/Paris]'), wait: duration('PT90S'),
                   place: point({longitude: 2.35, latitude: 48.85}),
                   spot: point({x: 1, y: 2, z: 3}), opens: time('06:30+02:00'),
                   tags: ['a', 'b'], days: [date('2020-01-01')], lease: duration('P1Y2M'),
                   exact: localdatetime('2020-01-01T00:00:00.123456789'),
                   mixed: 1, number: 1, shapes: [1, 2]}),
                  (:Thing {name: 'two', mixed: true, number: 2.5, shapes: 'round', tags: []})"""
    )
    graph = macgraph.load(neo4j_store.location)
    assert graph.nodes.sort("name").drop("id", "kind").row(0, named=True) == {
        "name": "one",
        "day": dt.date(2020, 2, 29),
        "at": dt.time(6, 30),
        "seen": dt.datetime(2020, 7, 1, 12, tzinfo=ZoneInfo("Europe/Paris")),
        "wait": dt.timedelta(seconds=90),
        "place": {"longitude": 2.35, "latitude": 48.85},
        "spot": {"x": 1, "y": 2, "z": 3},
        "tags": ["a", "b"],
        "days": [dt.date(2020, 1, 1)],
        "number": 1.0,
        # No column type holds these, so they are text that Cypher or JSON reads back.
        "lease": "P1Y2M",
        "exact": "2020-01-01T00:00:00.123456789",
        "opens": "06:30:00.000000000+02:00",
        "mixed": "1",
        "shapes": "[1, 2]",
    }
    neo4j_store.save("mine", graph)
    assert_same(neo4j_store.load("mine"), graph)
    write_tables(graph, tmp_path)
    assert macgraph.load(tmp_path).nodes.equals(graph.nodes)
