"""A plan as one Cypher query: over a user's own database, or over the graph as a store holds it."""

from dataclasses import dataclass
from typing import Any
from weakref import WeakKeyDictionary

from macgraph.graph.graph import Graph
from macgraph.plan import operations as op
from macgraph.plan.cypher.own import OwnPatterns
from macgraph.plan.cypher.patterns import Patterns
from macgraph.plan.cypher.query import UnsayableError
from macgraph.plan.cypher.stored import StoredPatterns
from macgraph.plan.cypher.writer import Writer


@dataclass(frozen=True)
class Cypher:
    """A query that gives the same answer, as one row of one column."""

    query: str
    parameters: dict[str, Any]


_patterns: WeakKeyDictionary[Graph, Patterns] = WeakKeyDictionary()


def patterns_of(graph: Graph) -> Patterns:
    if (patterns := _patterns.get(graph)) is None:
        made = OwnPatterns(graph, graph.database) if graph.database else StoredPatterns(graph)
        patterns = _patterns.setdefault(graph, made)
    return patterns


def write_cypher(plan: op.Plan, patterns: Patterns) -> Cypher:
    """The query for a checked plan. Raises UnsayableError, with the reason."""
    writer = Writer(patterns, plan)
    return Cypher(writer.whole(), writer.query.parameters)


def compile_cypher(plan: op.Plan, graph: Graph) -> Cypher | None:
    """The same; None where Cypher has no way to say it."""
    try:
        return write_cypher(plan, patterns_of(graph))
    except UnsayableError:
        return None
