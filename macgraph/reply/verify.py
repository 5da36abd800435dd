"""Checks an answer against an evaluation that owes nothing to the network or the executor."""

from __future__ import annotations

import math
from functools import cache
from typing import TYPE_CHECKING, Any
from weakref import WeakKeyDictionary

from macgraph.errors import StoreError
from macgraph.graph.graph import Graph
from macgraph.plan import operations as op
from macgraph.plan.answer import Answer
from macgraph.plan.budget import Deadline, TooCostlyError
from macgraph.plan.cypher import compile_cypher
from macgraph.plan.reference.evaluator import Evaluator
from macgraph.plan.reference.tables import Tables
from macgraph.store.neo4j.own.asking import run

if TYPE_CHECKING:
    from macgraph.store.neo4j.store import Neo4jStore

_tables: WeakKeyDictionary[Graph, Tables] = WeakKeyDictionary()


def agrees(graph: Graph, plan: op.Plan, answer: Answer, seconds: float = math.inf) -> bool | None:
    """Whether this is the plan's answer, by Neo4j if it holds the graph and else by networkx.

    None if the check gives up. Raises StoreUnavailableError when Neo4j does not respond.
    """
    # Neo4j gets half of the time, and networkx the other half if Neo4j cannot settle it.
    share = seconds / 2 if graph.origin or graph.database else seconds
    cell = _ask_neo4j(graph, plan, share)
    if cell and (same(answer, cell[0]) or not isinstance(plan, op.Route)):
        return same(answer, cell[0])
    if graph.is_live:  # Nothing else holds the graph.
        return None
    evaluator = Evaluator(tables_of(graph), Deadline(share))
    try:
        if not isinstance(plan, op.Route):
            return same(answer, evaluator.answer(plan))
        # Neo4j's route may be another one that is just as short.
        fits_neo4j = not cell or evaluator.allows(plan, cell[0], break_ties=False)
        return fits_neo4j and evaluator.allows(plan, answer)
    except TooCostlyError:
        return None


def tables_of(graph: Graph) -> Tables:
    return _tables.get(graph) or _tables.setdefault(graph, Tables(graph))


def same(one: Any, other: Any) -> bool:
    """Yes is not 1, and fractions may differ by the order in which they were added up."""
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(map(same, one, other))
    if isinstance(one, bool) or isinstance(other, bool):
        return one is other
    if {type(one), type(other)} in ({float}, {float, int}):
        return math.isclose(one, other, rel_tol=1e-9, abs_tol=1e-9)
    return bool(one == other)


def _ask_neo4j(graph: Graph, plan: op.Plan, seconds: float) -> tuple[Answer] | None:
    origin, database = graph.origin, graph.database
    if not (origin or database) or not (cypher := compile_cypher(plan, graph)):
        return None
    if database is None:
        return _store(origin.location).answer(cypher, origin, seconds) if origin else None
    try:
        return (run(cypher, database.address, seconds),)
    except TooCostlyError:
        return None
    except StoreError:
        if database.is_imported:  # A copy may well outlive its source.
            return None
        raise


@cache
def _store(location: str) -> Neo4jStore:
    """A graph outlives the store that loaded it, so checks keep a connection of their own."""
    from macgraph.store.neo4j.store import Neo4jStore

    return Neo4jStore(location)
