"""The network, the networkx evaluator and Cypher on Neo4j give the same answers."""

from dataclasses import replace
from random import Random

import polars as pl
import pytest

from graph_gen.evaluation.random_plans import random_graph, random_plan
from macgraph.asking import run_plan
from macgraph.plan.cypher import compile_cypher
from macgraph.plan.plan import Op
from macgraph.reply.verify import agrees
from macgraph.store import open_store
from tests.plan.running import run_cypher

# Neo4j plans each new query slowly, which is what keeps these numbers small.
SEEDS = range(4, 8)
PLANS = 20


def trial(seed):
    rng = Random(seed)
    graph = replace(random_graph(rng), name=f"random{seed}")
    if seed % 2:  # With no one-way edge, a graph is laid out differently.
        graph = replace(graph, edges=graph.edges.with_columns(directed=pl.lit(False)))
    return graph, [random_plan(rng, graph) for _ in range(PLANS)]


def test_the_trials_use_every_operation():
    used = {step.op for seed in SEEDS for plan, _ in trial(seed)[1] for step in plan}
    assert used == set(Op) - {Op.UNSUPPORTED}


@pytest.mark.parametrize("seed", SEEDS)
def test_network_evaluator_and_cypher_agree(seed, neo4j_server):
    graph, plans = trial(seed)
    with open_store(neo4j_server.uri) as store:
        store.save(graph.name, graph, replace=True)
    for plan, referents in plans:
        # This graph was not loaded from Neo4j, so `agrees` asks the evaluator.
        answer = run_plan(plan, referents, graph).answer
        assert agrees(graph, plan, referents, answer), (plan, referents, answer)

        cypher = compile_cypher(plan, referents, graph)
        assert (cypher is None) == any(step.op is Op.ROUTES for step in plan)
        if cypher:
            assert agrees(graph, plan, referents, run_cypher(neo4j_server, cypher)), cypher
