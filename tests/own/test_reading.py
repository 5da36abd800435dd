"""A URI as a graph: the commands that take one, awkward databases, and stored copies."""

import json
import logging

import pytest
from neo4j.vector import Vector

import macgraph
from macgraph.errors import GraphError, StoreError
from macgraph.store import open_store
from macgraph.store.neo4j.own.columns import columns_of
from tests.own.databases import TRAMS, contents, in_neo4j
from tests.store.commands import run
from tests.store.samples import chain

DIRECTORS = 'find("Film", "Night Ferry").follow("DIRECTED")'


def test_ask_takes_a_uri_and_the_options_of_import(films):
    before = contents(films)
    only = ["--graph", films.uri, "--label", "Actor", "--label", "Film"]
    for mode in ([], ["--live"]):
        asked = run("ask", "--plan", 'all("Person").count()', "--json", *only, *mode)
        assert json.loads(asked)["answer"] == 4
    assert contents(films) == before
    with pytest.raises(GraphError, match="need a neo4j://"):
        run("ask", "Who?", "--graph", "examples/staff", "--label", "Film")
    with pytest.raises(GraphError, match="list of names"):
        macgraph.load(films.uri, labels="Film")


def test_a_dataset_is_made_from_a_uri(neo4j_server, neo4j_uri, tmp_path):
    neo4j_server.run(TRAMS)
    graph = ["--graph", neo4j_uri, "--label", "Halt", "--line-property", "route"]
    run("generate", "dataset", "--count", 20, "--out", tmp_path / "data", "--workers", 1, *graph)
    assert "Quay" in macgraph.load(tmp_path / "data" / "graph").nodes["name"]


def test_an_imported_graph_is_verified_where_it_came_from(films, tmp_path):
    run("import", films.uri, "--name", "films", "--store", tmp_path)
    copy = macgraph.load("films", store=tmp_path)
    reply = macgraph.ask("", copy, plan=DIRECTORS, verify=True, budget=60)
    assert (reply.verified, in_neo4j(films, reply)) == (True, ["Cleo Marsh"])
    assert macgraph.ask("", copy, plan='all("Person").count()').answer == 6

    films.run("MATCH ()-[r:DIRECTED]->() DELETE r")
    assert macgraph.ask("", copy, plan=DIRECTORS, verify=True, budget=60).verified is False


def test_a_copy_beside_the_original_neither_collides_nor_is_counted(films, caplog):
    films.run("CREATE CONSTRAINT theirs FOR (s:Studio) REQUIRE s.name IS UNIQUE")
    try:
        with caplog.at_level(logging.WARNING):
            run("import", films.uri, "--name", "films", "--store", films.uri)
    finally:
        films.run("DROP CONSTRAINT theirs")
    assert "will start with MacGraph" in caplog.text
    counts = "RETURN COUNT { (:Film) }, COUNT { ()-[:DIRECTED]->() }, COUNT { (:MacGraphFilm) }"
    assert films.run(counts) == [[3, 3, 3]]
    for graph in (macgraph.load("films", store=films.uri), macgraph.load(films.uri, live=True)):
        reply = macgraph.ask("", graph, plan='all("Film").count()', budget=60)
        assert reply.answer == in_neo4j(films, reply) == 3


def test_a_graph_that_is_stored_apart_has_queries_that_find_it(neo4j_server, neo4j_uri):
    neo4j_server.run("CREATE (:Station {name: 'Stop 1'})-[:LINK]->(:Station {name: 'Mine'})")
    with open_store(neo4j_uri) as store:
        store.save("city", chain(3))
        reply = macgraph.ask("", store.load("city"), plan='find("station", "Stop 1").follow()')
    assert in_neo4j(neo4j_server, reply) == reply.answer == ["Stop 0", "Stop 2"]
    assert neo4j_server.run("MATCH (n:Station) RETURN count(n)") == [[2]]


@pytest.mark.parametrize("live", [False, True])
def test_labels_types_and_keys_stay_text(neo4j_server, neo4j_uri, live):
    odd = "a`) DETACH DELETE n // \\u0060 {0} $x 'é\""
    neo4j_server.run(
        """CREATE (a:$($odd) {name: $odd})-[r:$($odd)]->(b {name: 'Bare'})
           SET a[$odd] = 1, r[$odd] = $odd""",
        odd=odd,
    )
    graph = macgraph.load(neo4j_uri, live=live)
    node = f"find({odd!r}, {odd!r})"
    for plan, answer in {
        f"{node}.where(it[{odd!r}] == 1).follow({odd!r})": ["Bare"],
        f'find("entity", "Bare").edges({odd!r}).groups(it[{odd!r}])': [odd],
    }.items():
        reply = macgraph.ask("", graph, plan=plan, budget=60)
        assert reply.answer == in_neo4j(neo4j_server, reply) == answer


def test_what_no_column_holds_is_skipped_with_a_note(neo4j_server, neo4j_uri):
    neo4j_server.run(
        """CREATE (:Doc {name: 'One', embedding: [n IN range(1, 384) | n / 7.0], size: [1.5, 2.0],
                         due: date('+12345-01-01'), blob: $blob})""",
        blob=b"\0\1",
    )
    graph = macgraph.load(neo4j_uri)
    assert graph.attributes == ["blob", "size"]
    assert "skipped the node properties 'due', 'embedding'" in graph.notes[0]


def test_so_is_the_vector_type_of_later_servers():
    notes = []
    table, _ = columns_of([{"v": Vector([1.0], "f32"), "n": 1}], ["v", "n"], [], "node", notes)
    assert table.columns == ["n"]
    assert "'v'" in notes[0]


@pytest.mark.parametrize("uri", ["neo4j://me:s3cret@127.0.0.1", "bolt://127.0.0.1?pw=s3cret"])
def test_a_password_in_a_uri_is_refused_without_being_repeated(uri):
    with pytest.raises(StoreError, match="URI") as raised:
        macgraph.load(uri)
    assert "s3cret" not in str(raised.value)


def test_a_file_of_questions_cannot_name_a_database(films, tmp_path):
    row = {"question": "How many films are there?", "answer": 3, "graph": films.uri}
    (tmp_path / "cases.jsonl").write_text(json.dumps(row))
    with pytest.raises(macgraph.MacGraphError, match="cannot name a database"):
        run("evaluate", tmp_path / "cases.jsonl")
