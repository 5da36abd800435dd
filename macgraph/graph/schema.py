"""Schema: a graph's kinds, its relations with the kinds at their ends, and its typed attributes."""

from __future__ import annotations

from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import Literal
from weakref import WeakKeyDictionary

import polars as pl

from macgraph.graph.cells import as_asked, is_askable, items_of
from macgraph.graph.graph import EDGE_COLUMNS, Graph, end_rows
from macgraph.graph.kinds import LABELS, has_several_kinds, kind_sets, memberships
from macgraph.graph.units import unit_of

ON = "@on"
"""The relation that no graph lists: from both ends of an edge to the node that it runs via."""
LINK = "link"
"""What readers call an edge that has no relation of its own, as between two stations."""
NAME = "name"
"""Every node has it, so plans may use it like an attribute."""

ValueSort = Literal["number", "date", "text", "flag"]
NEARLY_ALL = 0.8
ISO_DATE = r"^\d{4}-\d{2}-\d{2}([ T]\d{2}:\d{2}[-+:.\dZ]*)?$"


class Attribute:
    """One column of the node table or of the edge table."""

    def __init__(self, column: pl.Series, owners: pl.Series, rows: pl.Series | None = None) -> None:
        """`owners` has each row's kind or relation; or, where some have several, each of `rows`."""
        self.name = column.name
        self._column, self._owners, self._rows = column, owners, rows

    @cached_property
    def cells(self) -> pl.Series:
        return as_asked(self._column)

    @cached_property
    def is_list(self) -> bool:
        return isinstance(self._column.dtype, pl.List)

    @cached_property
    def sort(self) -> ValueSort:
        items = items_of(self.cells)
        if items.dtype == pl.Boolean:
            return "flag"
        if items.dtype.is_numeric():
            return "number"
        # The first cell settles nearly every column, however long.
        is_date = len(items) and all(
            some.str.contains(ISO_DATE).all() for some in (items[:1], items)
        )
        return "date" if is_date else "text"

    @cached_property
    def unit(self) -> str:
        return unit_of(self.name) if self.sort == "number" else ""

    @cached_property
    def is_measure(self) -> bool:
        """Whether it can be the cost of taking an edge."""
        if self.sort != "number" or self.is_list:
            return False
        return bool((self.cells.is_finite() & (self.cells >= 0)).all())

    @cached_property
    def holders(self) -> frozenset[str]:
        """The kinds or relations that have it. A column with nothing in it belongs to them all."""
        recorded = self._owners.filter(self._by_owner(self._column.is_not_null()))
        return frozenset((recorded if len(recorded) else self._owners).unique())

    @cached_property
    def identifies(self) -> frozenset[str]:
        """Those of the holders in which no two rows share a value, as with a code."""
        return frozenset(owner for owner, share in self._variety.items() if share == 1)

    @cached_property
    def nearly_identifies(self) -> frozenset[str]:
        """Those in which few do, as with an airport's city."""
        return frozenset(owner for owner, share in self._variety.items() if share >= NEARLY_ALL)

    def holders_of(self, text: str) -> frozenset[str]:
        """The kinds or relations in which some row has this text."""
        return frozenset(self._spellings.get(text, ()))

    def spelling(self, text: str) -> str | None:
        """The column's own text that differs from this only by case."""
        cells = self._table["cell"]
        return next(iter(cells.filter(cells.str.to_lowercase() == text.lower())), None)

    def _by_owner(self, column: pl.Series) -> pl.Series:
        return column if self._rows is None else column.gather(self._rows)

    @cached_property
    def _variety(self) -> dict[str, float]:
        cells = pl.col("cell")
        return dict(self._table.group_by("owner").agg(cells.n_unique() / cells.count()).iter_rows())

    @cached_property
    def _table(self) -> pl.DataFrame:
        table = pl.DataFrame({"owner": self._owners, "cell": self._by_owner(self.cells)})
        return (table.explode("cell") if self.is_list else table).drop_nulls()

    @cached_property
    def _spellings(self) -> dict[str, list[str]]:
        owners = self._table.unique().group_by("cell").agg("owner")
        return dict(zip(owners["cell"].to_list(), owners["owner"].to_list(), strict=True))


@dataclass(frozen=True)
class Relation:
    ends: frozenset[tuple[str, str]]
    """The kinds at the source and the target of its edges."""
    has_two_way: bool
    vias: frozenset[str] = frozenset()
    """The kinds of node that its edges run via."""
    other_sources: frozenset[tuple[str, str]] = frozenset()
    other_targets: frozenset[tuple[str, str]] = frozenset()
    """Like `ends`, with each further kind of the nodes at the source, or at the target."""

    def leads(self, kinds: frozenset[str], direction: str) -> set[str]:
        """The kinds one edge away from these."""
        ahead = {target for source, target in self.ends | self.other_sources if source in kinds}
        behind = {source for source, target in self.ends | self.other_targets if target in kinds}
        if direction == "either" or self.has_two_way:
            return ahead | behind
        return ahead if direction == "forward" else behind


@dataclass(frozen=True, eq=False)
class Schema:
    kinds: dict[str, int]
    """Each with its number of nodes."""
    relations: dict[str, Relation]
    node_attributes: dict[str, Attribute]
    edge_attributes: dict[str, Attribute]
    overlaps: frozenset[frozenset[str]] = frozenset()
    """The sets of several kinds that some node is of."""

    @cached_property
    def outline(self) -> str:
        """Its kinds and relations, which stay the same as a graph's rows come and go."""
        return ", ".join([*sorted(self.kinds), *sorted(self.relations)])

    def akin(self, kinds: frozenset[str]) -> frozenset[str]:
        """These kinds, and any other that a node of one of them may be of."""
        return kinds.union(*(each for each in self.overlaps if each & kinds))

    @cached_property
    def listed_relations(self) -> tuple[str, ...]:
        """Those of the edge table."""
        return tuple(name for name in self.relations if name != ON)

    def is_travelled(self, along: tuple[str, ...]) -> bool:
        """Whether these relations, or else all, are those of a network that one rides."""
        relations = along or self.listed_relations
        return not relations or any(name == LINK or self.relations[name].vias for name in relations)


_schemas: WeakKeyDictionary[Graph, Schema] = WeakKeyDictionary()


def schema_of(graph: Graph) -> Schema:
    """Worked out once for each graph."""
    if (schema := _schemas.get(graph)) is None:
        schema = _schemas[graph] = _schema(graph)
    return schema


def _schema(graph: Graph) -> Schema:
    nodes, edges = graph.nodes, graph.edges
    members, (keys, sets) = memberships(nodes), kind_sets(nodes)
    sizes = dict(sorted(members["kind"].value_counts().iter_rows()))
    columns, rows = [NAME, *graph.attributes], None
    if has_several_kinds(nodes):
        columns.remove(LABELS)
        rows = members["row"]
    edge_columns = [name for name in edges.columns if name not in EDGE_COLUMNS]
    return Schema(
        sizes,
        _relations(graph, keys, sets, sizes) if len(edges) else {},
        _attributes(nodes, columns, members["kind"], rows),
        _attributes(edges, edge_columns, edges["relation"]),
        frozenset(kinds for kinds in sets.values() if len(kinds) > 1),
    )


def _attributes(
    table: pl.DataFrame, names: list[str], owners: pl.Series, rows: pl.Series | None = None
) -> dict[str, Attribute]:
    columns = (table[name] for name in names)
    return {each.name: Attribute(each, owners, rows) for each in columns if is_askable(each.dtype)}


def _relations(
    graph: Graph, keys: pl.Series, sets: dict[str, frozenset[str]], sizes: dict[str, int]
) -> dict[str, Relation]:
    codes = keys.cast(pl.Enum(keys.unique()))  # Far quicker than text to gather and to compare.
    at_ends = (codes.gather(rows).alias(rows.name) for rows in end_rows(graph))
    ends: dict[str, set[tuple[frozenset[str], frozenset[str]]]] = defaultdict(set)
    vias: dict[str, set[str]] = defaultdict(set)
    two_way = set()
    signatures = graph.edges.select("relation", "directed", *at_ends).unique()
    for relation, directed, source, target, via in signatures.iter_rows():
        ends[relation].add((sets[source], sets[target]))
        if not directed:
            two_way.add(relation)
        if via is not None:
            vias[relation] |= sets[via]
            ends[ON] |= {(sets[source], sets[via]), (sets[target], sets[via])}

    def relation_called(name: str) -> Relation:
        pairs = ends[name]
        source, target = (_called({pair[side] for pair in pairs}, sizes) for side in (0, 1))
        return Relation(
            frozenset((source[a], target[b]) for a, b in pairs),
            name in two_way,
            frozenset(vias[name]),
            frozenset((kind, target[b]) for a, b in pairs for kind in a - {source[a]}),
            frozenset((source[a], kind) for a, b in pairs for kind in b - {target[b]}),
        )

    names = [*graph.edges["relation"].unique(maintain_order=True), ON]
    return {name: relation_called(name) for name in names if name in ends}


def _called(sets: set[frozenset[str]], sizes: dict[str, int]) -> dict[frozenset[str], str]:
    """One kind for each set at an end of a relation: the narrowest that the most of them share."""
    uses = Counter(kind for kinds in sets for kind in kinds)
    return {kinds: min(kinds, key=lambda it: (-uses[it], sizes[it], it)) for kinds in sets}
