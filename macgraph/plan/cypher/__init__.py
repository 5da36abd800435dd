"""A plan as one Cypher query over the graph as Neo4j stores it."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Any
from weakref import WeakKeyDictionary

from macgraph.plan.cypher.layout import Layout
from macgraph.plan.cypher.patterns import Patterns, Shape, UnsayableError
from macgraph.plan.cypher.read_outs import write_query
from macgraph.plan.plan import NUMBER, Plan, Referent

if TYPE_CHECKING:
    from macgraph.graph.graph import Graph

UNNAMED = "default"

_Template = tuple[str, tuple[tuple[str, str, int], ...]]
"""A query, and for each of its parameters the referent's field and position."""


@dataclass(frozen=True)
class Cypher:
    """A query that gives the same answer, as one row of one column."""

    query: str
    parameters: dict[str, Any]


def compile_cypher(plan: Plan, referents: tuple[Referent, ...], graph: Graph) -> Cypher | None:
    """A query whose one cell is the plan's answer; None where Cypher has no way to say it."""
    compiler = _compilers.get(graph) or _compilers.setdefault(graph, _Compiler(graph))
    return compiler.compile(plan, referents)


class _Compiler:
    """Writes each shape of plan once for its graph; after that only the parameters change."""

    def __init__(self, graph: Graph) -> None:
        self._name = graph.origin.name if graph.origin else graph.name or UNNAMED
        self._layout = Layout(graph)
        self._attributes = graph.attributes
        names = graph.nodes.select("kind", "name")
        self._shared_names = set(names.filter(names.is_duplicated()).iter_rows())
        self._template = lru_cache(maxsize=4096)(self._write)

    def compile(self, plan: Plan, referents: tuple[Referent, ...]) -> Cypher | None:
        template = self._template(plan, tuple([self._shape(each) for each in referents]))
        if template is None:
            return None
        parameters: dict[str, Any] = {"graph": self._name}
        for parameter, field, at in template[1]:
            value = getattr(referents[at], field)
            parameters[parameter] = list(value) if field == "ids" else value
        return Cypher(template[0], parameters)

    def _shape(self, referent: Referent) -> Shape:
        label, name, ids, attribute, value = referent
        known = label in self._layout.labels
        by_name = known and len(ids) < 2 and (label, name) not in self._shared_names
        return Shape(label, by_name, attribute, int(value or 0) if label == NUMBER else None)

    def _write(self, plan: Plan, shapes: tuple[Shape, ...]) -> _Template | None:
        patterns = Patterns(self._layout, self._attributes, plan, shapes)
        try:
            return write_query(plan, patterns), tuple(sorted(patterns.parameters))
        except UnsayableError:
            return None


_compilers: WeakKeyDictionary[Graph, _Compiler] = WeakKeyDictionary()
