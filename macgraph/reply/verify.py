"""Checks an answer against an evaluation that owes nothing to the network."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from macgraph.plan.cypher import compile_cypher
from macgraph.plan.plan import Answer, Op, Plan, Referent, Scalar
from macgraph.plan.reference.evaluator import Evaluation, Evaluator, TooManyRoutesError

if TYPE_CHECKING:
    from macgraph.graph.graph import Graph
    from macgraph.store.neo4j.store import Neo4jStore

_evaluators: WeakKeyDictionary[Graph, Evaluator] = WeakKeyDictionary()


def agrees(graph: Graph, plan: Plan, referents: tuple[Referent, ...], answer: Answer) -> bool:
    """Whether this is the plan's answer, by Neo4j if it holds the graph and else by networkx.

    Raises StoreUnavailableError when Neo4j is needed and does not respond.
    """
    is_route = plan[-1].op is Op.ROUTE and isinstance(answer, list)
    if cell := _ask_neo4j(graph, plan, referents):
        if _same(answer, cell[0]):
            return True
        if not (is_route and _equally_long(answer, cell[0])):
            return False
    try:
        evaluation = _evaluator(graph).run(plan, referents)
    except TooManyRoutesError:
        return False
    if is_route and isinstance(answer, list) and _equally_long(answer, evaluation.answer):
        return _leads_there(graph, plan, referents, evaluation, answer)
    return _same(answer, evaluation.answer)


def _ask_neo4j(graph: Graph, plan: Plan, referents: tuple[Referent, ...]) -> tuple[Answer] | None:
    if graph.origin is None or not (cypher := compile_cypher(plan, referents, graph)):
        return None
    return _store(graph.origin.location).answer(cypher, graph.origin)


@cache
def _store(location: str) -> Neo4jStore:
    """A graph outlives the store that loaded it, so checks keep a connection of their own."""
    from macgraph.store.neo4j.store import Neo4jStore

    return Neo4jStore(location)


def _evaluator(graph: Graph) -> Evaluator:
    # An evaluator holds its graph, which would keep the key alive; a shallow copy does not.
    return _evaluators.get(graph) or _evaluators.setdefault(graph, Evaluator(replace(graph)))


def _same(one: Answer, other: Answer) -> bool:
    return one == other and isinstance(one, bool) == isinstance(other, bool)


def _equally_long(one: Answer, other: Answer) -> bool:
    return isinstance(one, list) and isinstance(other, list) and len(one) == len(other)


def _leads_there(
    graph: Graph,
    plan: Plan,
    referents: tuple[Referent, ...],
    evaluation: Evaluation,
    route: list[Scalar],
) -> bool:
    """Whether the route goes from a start to an end by allowed moves and avoids what is blocked."""
    assert plan[-1].first is not None
    spread = plan[plan[-1].first]
    assert spread.first is not None
    moves, ends = _evaluator(graph).moves(spread, referents), evaluation.sets[-1]
    blocked = {} if spread.blocked is None else evaluation.sets[spread.blocked]
    stops = graph.nodes.filter(graph.nodes["name"].is_in([str(name) for name in route]))
    names: dict[Hashable, str] = dict(stops.select("id", "name").iter_rows())
    reached = {row for row in evaluation.sets[spread.first] if names.get(row) == route[0]}
    for name in route[1:]:
        ahead = {to for at in reached for to in moves[at] if names.get(to) == name}
        reached = {row for row in ahead if row not in blocked or row in ends}
    return not reached.isdisjoint(ends)
