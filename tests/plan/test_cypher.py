"""Cypher for what transit questions seldom need, and `agrees`."""

import datetime as dt
import gc
import weakref
from dataclasses import replace

import polars as pl
import pytest

from macgraph import Graph
from macgraph.plan.cypher import compile_cypher
from macgraph.plan.plan import ATTRIBUTE, PROPERTY, VALUE, VIA, Action, Op, Referent, Step
from macgraph.reply.verify import agrees
from macgraph.store import open_store
from tests.plan.running import run_cypher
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
ANN, BOTH_BOS, ONE_BO, ODD_NODE, NOBODY, JOINED, DAY, ODD_VALUE, UNKNOWN_VALUE = range(9)
REFERENTS = (
    Referent("team member", "Ann", ("ann",)),
    Referent("team member", "Bo", ("bo", "bo2")),
    Referent("team member", "Bo", ("bo2",)),
    Referent(ODD, ODD, ("odd",)),
    Referent("team member", "Apollo"),
    Referent(PROPERTY, "joined", attribute="joined"),
    Referent(VALUE, "2020-01-02", attribute="joined", value="2020-01-02"),
    Referent(VALUE, ODD, attribute=ODD, value=ODD),
    Referent(VALUE, "x", attribute="_row", value=0),
)


def step(op, first=None, second=None, *, along=(), way="either", scope="", kind="", **operands):
    return Step(Action(op, kind, tuple(along), way, scope), first, second, **operands)


def find(mention):
    return step(Op.FIND, mention=mention)


EVERYONE = step(Op.ALL, kind="team member")
COLLEAGUES = {"along": ["works with"]}
WHEN_JOINED = {"along": [ATTRIBUTE], "scope": "only", "mention": JOINED}
CASES = {
    "a shared name": ([find(BOTH_BOS), step(Op.FOLLOW, 0, **COLLEAGUES)], Op.LIST, ["Ann", "Cy"]),
    "one of its nodes": ([find(ONE_BO), step(Op.FOLLOW, 0, **COLLEAGUES)], Op.LIST, ["Cy"]),
    "a name of another kind": ([find(NOBODY)], Op.ANY, False),
    "a kind that is not there": ([step(Op.ALL, kind="TeamMember")], Op.COUNT, 0),
    "awkward text": (
        [find(ODD_NODE), step(Op.HAVING, 0, mention=ODD_VALUE), step(Op.FOLLOW, 1, along=[ODD])],
        Op.VALUE,
        "Ann",
    ),
    "a date": ([EVERYONE, step(Op.HAVING, 0, mention=DAY)], Op.LIST, ["Ann", "Cy"]),
    "not recorded": ([find(ONE_BO), step(Op.LACKING, 0, mention=DAY)], Op.NONE, None),
    "an attribute that is not there": (
        [EVERYONE, step(Op.HAVING, 0, mention=UNKNOWN_VALUE)],
        Op.COUNT,
        0,
    ),
    "values of all attributes": (
        [EVERYONE, step(Op.FOLLOW, 0, along=[ATTRIBUTE], way="forward")],
        Op.COUNT,
        6,
    ),
    "values of mixed types in order": (
        [find(ANN), step(Op.FOLLOW, 0, along=[ATTRIBUTE])],
        Op.LIST,
        [True, 2, "2020-01-02"],
    ),
    "back from a value": (
        [find(ANN), step(Op.FOLLOW, 0, **WHEN_JOINED), step(Op.FOLLOW, 1, **WHEN_JOINED)],
        Op.LIST,
        ["Ann", "Cy"],
    ),
    "edges and memberships at once": (
        [find(ONE_BO), step(Op.SPREAD, 0, along=["works with", VIA], way="backward")],
        Op.LIST,
        ["Ann", "Bo", "Cy"],
    ),
    "anything within reach": ([find(ANN), step(Op.SPREAD, 0, **COLLEAGUES)], Op.ANY, True),
    "nothing within reach": ([find(ANN), step(Op.SPREAD, 0, **COLLEAGUES)], Op.NONE, False),
    "a union keeps its numbers": (
        [find(ANN), step(Op.SPREAD, 0, **COLLEAGUES), EVERYONE, step(Op.UNITE, 1, 2)],
        Op.TOTAL,
        6,
    ),
    "a route to the nearest": (
        [
            find(ONE_BO),
            EVERYONE,
            step(Op.HAVING, 1, mention=DAY),
            step(Op.SPREAD, 0, 2, **COLLEAGUES),
        ],
        Op.ROUTE,
        ["Bo", "Cy"],
    ),
}


@pytest.fixture(scope="module")
def office(neo4j_server):
    with open_store(neo4j_server.uri) as store:
        store.save("office", OFFICE, replace=True)
    return neo4j_server


@pytest.mark.parametrize("case", CASES)
def test_cypher_gives_the_answer(office, case):
    steps, read_out, answer = CASES[case]
    plan = (*steps, step(read_out, len(steps) - 1))
    assert run_cypher(office, compile_cypher(plan, REFERENTS, OFFICE)) == answer
    assert agrees(OFFICE, plan, REFERENTS, answer)


def test_a_simple_question_reads_as_one_would_write_it():
    plan = (find(0), step(Op.FOLLOW, 0, along=["link"]), step(Op.COUNT, 1))
    cypher = compile_cypher(plan, (Referent("station", "Stop 1", ("1",)),), chain(3))
    assert cypher.parameters == {"graph": "default", "name1": "Stop 1"}
    assert cypher.query.splitlines() == [
        "MATCH (g:MacGraph {name: $graph})",
        "RETURN COUNT {",
        "  MATCH (a:Station:MacGraphNode {_version: g.version, name: $name1})",
        "  MATCH (a)-[:LINK]-(b)",
        "  WITH DISTINCT b",
        "} AS answer",
    ]


COUNT_STATIONS = (step(Op.ALL, kind="station"), step(Op.COUNT, 0))


def test_a_graph_from_neo4j_is_checked_there_while_it_is_current(neo4j_server):
    with open_store(neo4j_server.uri) as store:
        store.save("checked", chain(3), replace=True)
        graph = store.load("checked")
        assert agrees(graph, COUNT_STATIONS, (), 3)

        neo4j_server.run(
            "MATCH (s {_version: $version, id: '0'}) DETACH DELETE s", version=graph.origin.version
        )
        assert not agrees(graph, COUNT_STATIONS, (), 3)

        store.save("checked", chain(5), replace=True)
        assert agrees(graph, COUNT_STATIONS, (), 3)
        assert not agrees(graph, COUNT_STATIONS, (), 5)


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
    referents = tuple(Referent("station", name, (name,)) for name in "azd")
    travel = step(Op.SPREAD, 0, 1, along=["link"], blocked=2)
    plan = (find(0), find(1), find(2), travel, step(Op.ROUTE, 3))
    routes = ["abz", "acz", "adz", "aez", "aebz", "zba", "aeb", ""]
    assert [each for each in routes if agrees(graph, plan, referents, list(each))] == ["abz", "acz"]
    assert not agrees(graph, plan, referents, None)


def test_yes_is_not_one():
    assert agrees(chain(1), COUNT_STATIONS, (), 1)
    assert not agrees(chain(1), COUNT_STATIONS, (), True)


def test_compiling_and_checking_keep_no_graph_alive():
    graph = replace(OFFICE)
    compile_cypher(COUNT_STATIONS, (), graph)
    agrees(graph, COUNT_STATIONS, (), 0)
    alive = weakref.ref(graph)
    del graph
    gc.collect()
    assert alive() is None
