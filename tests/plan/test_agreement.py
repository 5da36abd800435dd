"""The executor, the networkx evaluator and Cypher on Neo4j give the same answers."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest

import macgraph
from graph_gen import generate_graph
from macgraph.execute import search
from macgraph.graph.schema import schema_of
from macgraph.plan import operations as op
from macgraph.plan.checking import check
from macgraph.plan.cypher import compile_cypher
from macgraph.plan.reference.evaluator import Evaluator
from macgraph.plan.text import plan_text
from macgraph.reply.verify import agrees, same, tables_of
from macgraph.store import open_store
from tests.maps import TOWN
from tests.plan.random_plans import OPERATIONS, random_plan, transit_graph, typed_graph
from tests.plan.running import execute, run_cypher

# With no one-way edge, a graph is laid out differently in Neo4j.
SORTS = [(transit_graph, 0.3), (typed_graph, 0.8), (transit_graph, 0), (typed_graph, 0)]
SEEDS = range(24)
# Neo4j plans each new query slowly, which is what keeps this number small.
NEO4J_SEEDS = SEEDS[:4]
NEEDS_A_MAP = {op.InOrder, op.Crow}


@cache
def trial(seed):
    """A graph, and for each operation that it allows a plan that ends in it."""
    rng, (make, one_way) = Random(seed), SORTS[seed % len(SORTS)]
    graph = replace(make(rng, one_way), name=f"random{seed}")
    plans = (random_plan(rng, graph, each, depth=rng.choice((1, 2, 2, 3))) for each in OPERATIONS)
    return graph, list(filter(None, plans))


@pytest.mark.parametrize(
    ("seeds", "absent"), [(NEO4J_SEEDS[::2], set()), (NEO4J_SEEDS[1::2], NEEDS_A_MAP)]
)
def test_the_trials_use_every_operation_on_transit_and_typed_graphs(seeds, absent):
    used = {type(part) for seed in seeds for plan in trial(seed)[1] for part in plan.walk()}
    assert set(OPERATIONS) - used == absent


@pytest.mark.parametrize("seed", SEEDS)
def test_executor_and_evaluator_agree(seed):
    graph, plans = trial(seed)
    for plan in plans:
        answer = execute(plan, graph)
        assert agrees(graph, plan, answer), (plan_text(plan), answer)
        assert execute(plan, graph, dense=True) == answer, plan_text(plan)


@pytest.mark.parametrize("seed", NEO4J_SEEDS)
def test_cypher_agrees(seed, neo4j_server):
    graph, plans = trial(seed)
    with open_store(neo4j_server.uri) as store:
        store.save(graph.name, graph, replace=True)
        stored = store.load(graph.name)  # Its labels depend on what else the server holds.
    for plan in plans:
        cypher = compile_cypher(plan, stored)
        assert (cypher is None) == any(isinstance(part, op.RouteCount) for part in plan.walk())
        if cypher and isinstance(plan, op.Route):
            route, evaluator = run_cypher(neo4j_server, cypher), Evaluator(tables_of(graph))
            assert evaluator.allows(plan, route, break_ties=plan.by != op.STOPS), plan_text(plan)
        elif cypher:
            assert same(run_cypher(neo4j_server, cypher), execute(plan, graph)), plan_text(plan)


def test_with_no_route_a_distance_is_within_no_bound(neo4j_server):
    with open_store(neo4j_server.uri) as store:
        store.save("apart", TOWN, replace=True)
        town = store.load("apart")
    none, some = (
        f'find("station", "Quay").distance(find("station", "{end}"))'
        for end in ("Puffin Point", "Mint")
    )
    for plan, due in {
        f"{none} <= 3": False,
        f"{none} != 3": True,
        f"{none} > 3": None,
        f"{some} > {none}": False,
        f'{none} < find("station", "Fen Street").zone': None,
    }.items():
        reply = macgraph.ask("", town, plan=plan)
        checked = macgraph.ask("", TOWN, plan=plan, verify=True).verified
        assert (reply.answer, run_cypher(neo4j_server, reply.cypher), checked) == (due, due, True)
        assert "no route from Quay to Puffin Point" in reply.text


@pytest.mark.parametrize("by", [op.STOPS, op.CHANGES])
def test_searches_that_prune_as_on_a_large_network_agree(by, monkeypatch):
    monkeypatch.setattr(search, "WORTH_PRUNING", 0)
    graph, rng = generate_graph(80, seed=3), Random(0)
    stations = graph.nodes.filter(kind="station").select("name", "id").rows()
    for _ in range(40):
        finds = [op.Find("station", name, (id_,)) for name, id_ in rng.choices(stations, k=6)]
        start, end, other, avoided, *via = finds
        ends = rng.choice([end, op.Join("|", end, other)])
        way = {"by": by, "avoiding": avoided, "via": tuple(via[: rng.randrange(3)])}
        for plan in (
            op.Route("route", start, ends, **way),
            op.Distance("distance", start, ends, **way),
        ):
            checked = check(plan, schema_of(graph)).plan
            assert agrees(graph, checked, execute(checked, graph)), plan_text(checked)
