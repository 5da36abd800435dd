"""Cypher for what transit questions seldom need, and `agrees`."""

import datetime as dt
import gc
import weakref
from dataclasses import replace

import polars as pl
import pytest

from macgraph import Graph
from macgraph.graph.schema import schema_of
from macgraph.plan import operations as op
from macgraph.plan.checking import check
from macgraph.plan.cypher import compile_cypher
from macgraph.plan.from_text import from_text
from macgraph.reply.verify import agrees
from macgraph.store import open_store
from tests.plan.running import execute, run_cypher
from tests.store.samples import AWKWARD_TEXT, chain, edge_table

ODD = " ".join(AWKWARD_TEXT)
"""Serves as a kind, a relation, an attribute, a name and a value."""

OFFICE = Graph(
    pl.DataFrame(
        {
            "id": ["ann", "bo", "cy", "bo2", "odd", "apollo"],
            "name": ["Ann", "Bo", "Cy", "Bo", ODD, "Apollo"],
            "kind": ["team member"] * 4 + [ODD, "project"],
            "joined": [dt.date(2020, 1, 2), dt.date(2021, 3, 4), dt.date(2020, 1, 2), *[None] * 3],
            "floor": [2, 0, None, 2, None, None],
            "remote": [True, None, None, False, None, None],
            ODD: [None, None, None, None, ODD, None],
        }
    ),
    edge_table(
        ("ann", "bo", "works with", False, "apollo"),
        ("bo", "cy", "works with", False, None),
        ("cy", "bo2", "works with", False, None),
        ("odd", "ann", ODD, False, None),
    ),
    name="office",
)
ANN = op.Find("team member", "Ann", ("ann",))
BOTH_BOS = op.Find("team member", "Bo", ("bo", "bo2"))
ONE_BO = op.Find("team member", "Bo", ("bo2",))
IS_ODD = op.Compare("==", op.Get(op.It(), ODD), op.Constant(ODD))
NAMES = {"Ann": ANN, "Bo": ONE_BO, "Bos": BOTH_BOS, "Apollo": op.Find("team member", "Apollo")}
CASES = {
    "a shared name": ('find("", "Bos").follow("works with")', ["Ann", "Cy"]),
    "one of its nodes": ('find("", "Bo").follow("works with")', ["Cy"]),
    "a name of another kind": ('find("", "Apollo").exists()', False),
    "a date": ('all("team member").where(it.joined == "2020-01-02")', ["Ann", "Cy"]),
    "a date as an answer": ('all("team member").maximum(it.joined)', "2021-03-04"),
    "not recorded": ('find("", "Bo").where(it.joined > 2000).exists()', None),
    "a via that is no line": ('find("", "Ann").follow("@on")', ["Apollo"]),
    "a route to the nearest": (
        'find("", "Bo").route(all("team member").where(it.joined == 2020))',
        ["Bo", "Cy"],
    ),
    "awkward text": (
        op.One(op.Follow(op.Where(op.Find(ODD, ODD, ("odd",)), IS_ODD), along=(ODD,))),
        "Ann",
    ),
}


def checked(plan, graph, identify=lambda find: NAMES[find.name]):
    return check(
        from_text(plan, identify) if isinstance(plan, str) else plan, schema_of(graph)
    ).plan


@pytest.fixture(scope="module")
def office(neo4j_server):
    with open_store(neo4j_server.uri) as store:
        store.save("office", OFFICE, replace=True)
    return neo4j_server


@pytest.mark.parametrize("case", CASES)
def test_cypher_gives_the_answer(office, case):
    written, answer = CASES[case]
    plan = checked(written, OFFICE)
    assert run_cypher(office, compile_cypher(plan, OFFICE)) == execute(plan, OFFICE) == answer
    assert agrees(OFFICE, plan, answer)


def test_a_column_that_neo4j_holds_as_other_text_gets_no_query():
    graph = replace(OFFICE, nodes=OFFICE.nodes.with_columns(gaps=pl.lit([1, None])))
    assert compile_cypher(checked('find("", "Ann").gaps', graph), graph) is None


def test_a_simple_question_reads_as_one_would_write_it():
    plan = op.Count(op.Follow(op.Find("station", "Stop 1", ("1",)), along=("link",)))
    cypher = compile_cypher(checked(plan, chain(3)), chain(3))
    assert cypher.parameters == {"graph": "default", "name1": "Stop 1"}
    assert cypher.query.splitlines() == [
        "CYPHER 5",
        "MATCH (g:MacGraph {name: $graph})",
        "RETURN COUNT {",
        "  MATCH (a:Station:MacGraphNode {_version: g.version, name: $name1})-[:LINK]-(b)",
        "  WITH DISTINCT b",
        "} AS answer",
    ]


COUNT_STATIONS = checked('all("station").count()', chain(1))


def test_a_graph_from_neo4j_is_checked_there_while_it_is_current(neo4j_server):
    with open_store(neo4j_server.uri) as store:
        store.save("checked", chain(3), replace=True)
        graph = store.load("checked")
        assert agrees(graph, COUNT_STATIONS, 3)

        neo4j_server.run(
            "MATCH (s {_version: $version, id: '0'}) DETACH DELETE s", version=graph.origin.version
        )
        assert not agrees(graph, COUNT_STATIONS, 3)

        store.save("checked", chain(5), replace=True)
        assert agrees(graph, COUNT_STATIONS, 3)
        assert not agrees(graph, COUNT_STATIONS, 5)


@pytest.mark.parametrize("in_neo4j", [False, True])
def test_any_shortest_route_agrees_and_no_other(request, in_neo4j):
    ids = list("abcdez")
    nodes = pl.DataFrame({"id": ids, "name": ids, "kind": ["station"] * 6})
    pairs = ["ab", "bz", "ac", "cz", "ad", "dz", "ae", "eb"]
    graph = Graph(nodes, edge_table(*((*pair, "link", False, None) for pair in pairs)))
    if in_neo4j:
        with open_store(request.getfixturevalue("neo4j_server").uri) as store:
            store.save("routes", graph, replace=True)
            graph = store.load("routes")
    a, z, d = (op.Find("station", name, (name,)) for name in "azd")
    plan = checked(op.Route("route", a, z, avoiding=d), graph)
    routes = ["abz", "acz", "adz", "aez", "aebz", "zba", "aeb", ""]
    assert [each for each in routes if agrees(graph, plan, list(each))] == ["abz", "acz"]
    assert not agrees(graph, plan, None)


def test_yes_is_not_one():
    assert agrees(chain(1), COUNT_STATIONS, 1)
    assert not agrees(chain(1), COUNT_STATIONS, True)


def test_compiling_and_checking_keep_no_graph_alive():
    graph = chain(2)
    compile_cypher(COUNT_STATIONS, graph)
    agrees(graph, COUNT_STATIONS, 0)
    alive = weakref.ref(graph)
    del graph
    gc.collect()
    assert alive() is None
