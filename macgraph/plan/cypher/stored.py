"""The patterns of a graph as a store lays it out in Neo4j."""

import polars as pl

from macgraph.graph.graph import Graph
from macgraph.graph.kinds import LABELS
from macgraph.graph.schema import ON
from macgraph.plan import operations as op
from macgraph.plan.cypher.layout import GRAPH, MEMBER, NODE, Layout, is_plain, quoted
from macgraph.plan.cypher.patterns import ANY, Kinds, Patterns, arrow
from macgraph.plan.cypher.query import Clauses, Query, UnsayableError
from macgraph.plan.types import Type

UNNAMED = "default"


class StoredPatterns(Patterns):
    def __init__(self, graph: Graph) -> None:
        super().__init__(graph)
        self._layout = Layout(graph, is_apart=bool(graph.origin and graph.origin.is_apart))
        self.has_ways_back, self.via_kind = self._layout.one_way, self._layout.via_kind
        self._name = graph.origin.name if graph.origin else graph.name or UNNAMED
        self._tables = {"nodes": graph.nodes, "edges": graph.edges}
        self._properties: dict[tuple[str, str], str | None] = {}
        # A stored node has the label of its first kind only, and lists the rest.
        self._listed_kinds = frozenset[str]().union(*self.schema.overlaps)

    def begin(self, plan: op.Plan) -> Query:
        return Query([f"MATCH (g:{GRAPH} {{name: $graph}})"], {"graph": self._name})

    def every(self, node: str, kind: str | None, query: Query) -> Clauses:
        label = self._label(kind)
        # The index is on version and id together, so it serves only a match that mentions the id.
        match = f"MATCH ({node}{label}:{NODE} {{_version: g.version}})"
        clauses = Clauses(match, f"WHERE {node}.id IS NOT NULL")
        if kind is not None and not label:
            clauses.where(self.is_a(node, kind, query))
        return clauses

    def found(self, node: str, find: op.Find, query: Query) -> Clauses:
        if (label := self._label(find.kind)) and self.is_named_alone(find):
            name = query.parameter("name", find.name)
            return Clauses(f"MATCH ({node}{label}:{NODE} {{_version: g.version, name: {name}}})")
        match = f"MATCH ({node}:{NODE} {{_version: g.version}})"
        return Clauses(match, f"WHERE {self.is_found(node, find, query)}")

    def is_a(self, node: str, kind: str, query: Query) -> str:
        if label := self._label(kind):
            return f"{node}{label}"
        labels = f"{node}.{quoted(self._layout.node_keys[LABELS])}"
        return f"{query.parameter('kind', kind)} IN coalesce({labels}, [])"

    def is_found(self, node: str, find: op.Find, query: Query) -> str:
        if not self.is_named_alone(find):
            return f"{node}.id IN {query.parameter('ids', list(find.id))}"
        name = query.parameter("name", find.name)
        return f"{self.is_a(node, find.kind, query)} AND {node}.name = {name}"

    def described(self, find: op.Find, query: Query) -> str | None:
        if (label := self._label(find.kind)) and self.is_named_alone(find):
            return f"{label} {{name: {query.parameter('name', find.name)}}}"
        return None

    def name(self, node: str, kinds: Kinds = ANY) -> str:
        return f"{node}.name"

    def id(self, node: str, kinds: Kinds = ANY) -> str:
        return f"{node}.id"

    def edge_order(self, edge: str) -> str:
        return f"{edge}._row"

    def cell(self, row: str, of: Type, attribute: str) -> str:
        key = of.sort, attribute
        if key not in self._properties:
            self._properties[key] = self._property(of.sort, self._tables[of.sort][attribute])
        if (form := self._properties[key]) is None:
            raise UnsayableError(f"Neo4j holds “{attribute}” in a form that Cypher cannot compare")
        return form.replace("\0", row)

    def types(self, along: tuple[str, ...]) -> str:
        types = self._layout.types
        names = (MEMBER if each == ON else quoted(types[each]) for each in along or types or [""])
        return ":" + "|".join(names)

    def arrow(self, way: op.Way, direction: str | None, inside: str) -> str:
        return arrow(direction if self._layout.one_way or ON in way.along else "either", inside)

    def may_loop(self, way: op.Way) -> bool:
        return self._layout.loops

    def via(self, edge: str) -> str:
        return f"{edge}.via"

    def via_name(self, edge: str) -> str:
        return f"{edge}.{quoted(self._layout.via_key)}"

    def add_via(self, clauses: Clauses, edge: str, line: str) -> None:
        clauses.add(f"MATCH ({line}:{NODE} {{_version: g.version, id: {edge}.via}})")

    def add_membership(
        self, clauses: Clauses, start: str, end: str, way: op.Way, query: Query
    ) -> None:
        clauses.match(start, f"{arrow(way.direction, f':{MEMBER}')}({end})")

    def most_states(self, is_ruled: bool) -> str:
        on_lines = f"COUNT {{ (:{NODE})-[:{MEMBER}]->() }}"
        aboard = f"2 * COUNT {{ (:{NODE})-->() }}" if is_ruled else on_lines
        return f"COUNT {{ (:{NODE}) }} + {aboard}"

    def _label(self, kind: str | None) -> str:
        """Empty unless one label marks the nodes of this kind."""
        if kind is None or kind in self._listed_kinds:
            return ""
        return f":{quoted(self._layout.labels[kind])}"

    def _property(self, sort: str, column: pl.Series) -> str | None:
        """With a NUL, which no name holds, for the row. None if it is stored in another form."""
        keys = self._layout.node_keys if sort == "nodes" else self._layout.edge_keys
        cell, dtype = f"\0.{quoted(keys[column.name])}", column.dtype
        if isinstance(dtype, pl.List):
            items = column.filter(column.list.len() > 0).explode()
            is_whole = is_plain(items.dtype) and not items.has_nulls() and not _has_nan(items)
            return f"nullIf({cell}, [])" if is_whole else None
        if _has_nan(column):
            return f"CASE WHEN NOT isNaN({cell}) THEN {cell} END"
        if is_plain(dtype) or dtype.to_python() is str:
            return cell
        if dtype == pl.Date:
            return f"toString({cell})"
        has_text = sort == "nodes" and not dtype.is_numeric()
        return f"\0.{quoted(self._layout.text_keys[column.name])}" if has_text else None


def _has_nan(column: pl.Series) -> bool:
    return column.dtype.is_float() and bool(column.is_nan().any())
