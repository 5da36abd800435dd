"""A plan as one Cypher query over the graph as Neo4j stores it."""

from dataclasses import dataclass
from typing import Any
from weakref import WeakKeyDictionary

from macgraph.graph.graph import Graph
from macgraph.plan import operations as op
from macgraph.plan.cypher.patterns import Patterns
from macgraph.plan.cypher.query import UnsayableError
from macgraph.plan.cypher.writer import Writer

UNNAMED = "default"


@dataclass(frozen=True)
class Cypher:
    """A query that gives the same answer, as one row of one column."""

    query: str
    parameters: dict[str, Any]


_patterns: WeakKeyDictionary[Graph, Patterns] = WeakKeyDictionary()


def compile_cypher(plan: op.Plan, graph: Graph) -> Cypher | None:
    """The query for a checked plan; None where Cypher has no way to say it."""
    writer = Writer(_patterns.get(graph) or _patterns.setdefault(graph, Patterns(graph)))
    try:
        text = writer.whole(plan)
    except UnsayableError:
        return None
    name = graph.origin.name if graph.origin else graph.name or UNNAMED
    return Cypher(text, {"graph": name} | writer.query.parameters)
