"""One graph's labels, properties and relationships, as a query spells them."""

import polars as pl

from macgraph.graph.boarding import MAY_ALIGHT, MAY_BOARD, closed_ends
from macgraph.graph.graph import Graph
from macgraph.graph.schema import ON
from macgraph.plan import operations as op
from macgraph.plan.cypher.layout import MEMBER, Layout, is_plain, quoted
from macgraph.plan.cypher.query import UnsayableError


class Patterns:
    def __init__(self, graph: Graph) -> None:
        self.layout = Layout(graph)
        self._tables = {"nodes": graph.nodes, "edges": graph.edges}
        self._properties: dict[tuple[str, str], str | None] = {}
        self._closing = set(closed_ends(graph.edges))
        names = graph.nodes.select("kind", "name")
        self._shared_names = set(names.filter(names.is_duplicated()).iter_rows())

    def is_named_alone(self, find: op.Find) -> bool:
        """Whether its kind and name pick out just its nodes."""
        return len(find.id) < 2 and (find.kind, find.name) not in self._shared_names

    def label(self, kind: str) -> str:
        return f":{quoted(self.layout.labels[kind])}"

    def types(self, along: tuple[str, ...]) -> str:
        types = self.layout.types
        names = (MEMBER if each == ON else quoted(types[each]) for each in along or types or [""])
        return ":" + "|".join(names)

    def arrow(self, way: op.Way, direction: str | None, inside: str) -> str:
        if direction == "either" or not (self.layout.one_way or ON in way.along):
            return f"-[{inside}]-"
        return f"-[{inside}]->" if direction == "forward" else f"<-[{inside}]-"

    def has_closed_ends(self, way: op.Way) -> bool:
        """Whether there are places where a rider may not get on, or off."""
        return bool(self._closing) and ON not in way.along

    def is_open(self, edge: str, end: str) -> str:
        """Whether a rider may get on or off at this end of an edge."""
        source, target = (
            f"coalesce({self.cell(edge, 'edges', name)}, true)" if name in self._closing else "true"
            for name in (MAY_BOARD, MAY_ALIGHT)
        )
        return f"CASE {end} WHEN startNode({edge}) THEN {source} ELSE {target} END"

    def cell(self, row: str, sort: str, attribute: str) -> str:
        """A node's or an edge's attribute, as questions see it."""
        if (sort, attribute) not in self._properties:
            self._properties[sort, attribute] = self._property(sort, self._tables[sort][attribute])
        if (form := self._properties[sort, attribute]) is None:
            raise UnsayableError
        return form.replace("\0", row)

    def _property(self, sort: str, column: pl.Series) -> str | None:
        """With a NUL, which no name holds, for the row. None if it is stored in another form."""
        keys = self.layout.node_keys if sort == "nodes" else self.layout.edge_keys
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
        return f"\0.{quoted(self.layout.text_keys[column.name])}" if has_text else None


def _has_nan(column: pl.Series) -> bool:
    return column.dtype.is_float() and bool(column.is_nan().any())
