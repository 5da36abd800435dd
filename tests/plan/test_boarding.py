"""Journeys where riders may not get on, or off, at some calls."""

import re
from dataclasses import replace
from random import Random

import polars as pl
import pytest

import macgraph
from graph_gen import generate_graph
from macgraph.execute import search
from macgraph.graph.boarding import MAY_ALIGHT, MAY_BOARD
from macgraph.graph.graph import EDGE_COLUMNS, Graph
from macgraph.graph.schema import schema_of
from macgraph.plan import operations as op
from macgraph.plan.checking import check
from macgraph.plan.text import plan_text
from macgraph.reply.verify import agrees, same
from macgraph.store import open_store
from tests.plan.random_plans import random_plan, transit_graph
from tests.plan.running import execute, run_cypher

JOURNEYS = (op.Distance, op.Route, op.Within, op.Nearest)
# The coach only picks up at B and C on its way out, and only drops off there on its way back.
COACH = Graph(
    pl.DataFrame(
        {"id": [*"ABCDExy"], "name": [*"ABCDExy"], "kind": ["station"] * 5 + ["line"] * 2}
    ),
    pl.DataFrame(
        [
            ("A", "B", "link", True, "x", 1, True, False),
            ("B", "C", "link", True, "x", 2, True, False),
            ("C", "D", "link", True, "x", 3, True, True),
            ("D", "C", "link", True, "x", 3, True, True),
            ("C", "B", "link", True, "x", 2, False, True),
            ("B", "A", "link", True, "x", 1, False, True),
            ("B", "E", "link", False, "y", 5, None, None),
        ],
        EDGE_COLUMNS | {"minutes": pl.Int64, MAY_BOARD: pl.Boolean, MAY_ALIGHT: pl.Boolean},
        orient="row",
    ),
    name="coach",
)
CASES = {
    "A.route(B)": [*"ABCDCB"],
    "A.distance(E)": 6,
    'B.distance(A, by="time")': 11,
    'E.distance(D, by="changes")': 1,
    "A.distance(D, via=C)": 5,
    "A.distance(D, avoiding=C)": None,
    "A.within(3)": ["D"],
    'B.within(2, direction="backward")': ["D", "E"],
    "A.nearest(B | D)": ["D"],
}


def ask(plan):
    plan = re.sub(r"\b([A-E])\b", r'find("station", "\1")', plan)
    return macgraph.ask("", COACH, plan=plan, verify=True)


def with_rules(graph, rng, cells=(True, True, False, None)):
    rules = {
        name: pl.Series(rng.choices(cells, k=len(graph.edges)), dtype=pl.Boolean)
        for name in (MAY_BOARD, MAY_ALIGHT)
    }
    return replace(graph, edges=graph.edges.with_columns(**rules))


def trial(seed):
    rng = Random(seed)
    graph = with_rules(transit_graph(rng, one_way=(0.6, 0)[seed % 2]), rng)
    plans = (random_plan(rng, graph, each, depth) for each in JOURNEYS for depth in (1, 1, 2))
    return graph, list(filter(None, plans))


@pytest.mark.parametrize("seed", range(12))
def test_executor_and_evaluator_agree(seed):
    graph, plans = trial(seed)
    for plan in plans:
        answer = execute(plan, graph)
        assert agrees(graph, plan, answer), (plan_text(plan), answer)
        assert execute(plan, graph, dense=True) == answer, plan_text(plan)


@pytest.mark.parametrize("by", [op.STOPS, op.CHANGES])
def test_searches_that_prune_as_on_a_large_network_agree(by, monkeypatch):
    monkeypatch.setattr(search, "WORTH_PRUNING", 0)
    rng = Random(0)
    graph = with_rules(generate_graph(80, seed=3), rng, [True] * 5 + [False])
    stations = graph.nodes.filter(kind="station").select("name", "id").rows()
    for _ in range(30):
        finds = [op.Find("station", name, (id_,)) for name, id_ in rng.choices(stations, k=5)]
        start, end, avoided, *via = finds
        way = {"by": by, "avoiding": avoided, "via": tuple(via[: rng.randrange(3)])}
        plan = check(op.Route("route", start, end, **way), schema_of(graph)).plan
        assert agrees(graph, plan, execute(plan, graph)), plan_text(plan)


@pytest.mark.parametrize(("plan", "answer"), CASES.items())
def test_known_journeys(plan, answer):
    reply = ask(plan)
    assert (reply.answer, reply.verified) == (answer, True)


def test_cypher_agrees(neo4j_server):
    with open_store(neo4j_server.uri) as store:
        store.save(COACH.name, COACH, replace=True)
    for plan, answer in CASES.items():
        assert same(run_cypher(neo4j_server, ask(plan).cypher), answer), plan
