"""On random plans, a user's database gives the executor's answers: by Cypher, and live."""

from random import Random

import polars as pl
import pytest

import macgraph
from macgraph.plan import operations as op
from macgraph.plan.cypher import compile_cypher
from macgraph.plan.reference.evaluator import Evaluator
from macgraph.plan.text import plan_text
from macgraph.reply.verify import same, tables_of
from macgraph.store.neo4j.own import sampling
from tests.plan.random_plans import OPERATIONS, random_plan, transit_graph, typed_graph
from tests.plan.running import execute

# Neo4j plans each new query slowly, which is what keeps this number small.
SEEDS = [2]


def fill(server, graph, rng):
    """As a user would hold it: a line is a property, and some people have further labels."""
    names = dict(graph.nodes.select("id", "name").iter_rows())
    nodes = graph.nodes.filter(pl.col("kind") != "line").to_dicts()
    edges = graph.edges.drop("directed").to_dicts()
    for node in nodes:
        kind = node.pop("kind").title()
        node["labels"] = [
            kind,
            *rng.sample(["Actor", "Agent"], rng.randrange(3) * (kind == "Person")),
        ]
    for edge in edges:
        edge["line"] = names.get(edge.pop("via"))
    server.run(
        """UNWIND $nodes AS node CREATE (n:$(node.labels)) SET n = node REMOVE n.labels
           WITH count(*) AS done UNWIND $edges AS edge
           MATCH (a {id: edge.source}), (b {id: edge.target}) CREATE (a)-[r:$(edge.relation)]->(b)
           SET r = edge REMOVE r.source, r.target, r.relation""",
        nodes=nodes,
        edges=edges,
    )


@pytest.mark.parametrize("seed", SEEDS)
def test_every_way_agrees(seed, neo4j_server, neo4j_uri, monkeypatch):
    monkeypatch.setattr(sampling, "NODES_A_KIND", 1)
    monkeypatch.setattr(sampling, "EDGES_A_TYPE", 1)
    rng = Random(seed)
    fill(neo4j_server, (transit_graph if seed % 2 else typed_graph)(rng), rng)
    held, live = (macgraph.load(neo4j_uri, live=it) for it in (False, True))
    evaluator, answered = Evaluator(tables_of(held)), 0

    def is_right(plan, answer):
        if isinstance(plan, op.Route):
            return evaluator.allows(plan, answer, break_ties=False)
        return same(answer, evaluator.answer(plan))

    for plan in filter(None, (random_plan(rng, held, each, depth=2) for each in OPERATIONS)):
        text = plan_text(plan, lambda find: True)
        assert is_right(plan, execute(plan, held)), text
        if cypher := compile_cypher(plan, held):
            assert is_right(plan, neo4j_server.run(cypher.query, **cypher.parameters)[0][0]), text
        reply = macgraph.ask("", live, plan=text, budget=60)
        if reply.status == "answered":
            answered += 1
            assert is_right(plan, reply.answer), text
        else:
            assert "Neo4j cannot be asked" in reply.text, text
    assert answered > len(OPERATIONS) / 3
