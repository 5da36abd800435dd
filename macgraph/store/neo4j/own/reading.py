"""A user's database as a Graph: the whole of it, or its names and a sample of the rest."""

import os
from collections import Counter
from collections.abc import Iterable
from contextlib import closing
from dataclasses import replace
from typing import Literal

import polars as pl

from macgraph.errors import GraphError
from macgraph.formats.normalise.places import with_coordinates
from macgraph.formats.normalise.shape import (
    ENTITY,
    LINE,
    STATION,
    is_station,
    is_transit,
    shape,
    transit_relation,
)
from macgraph.formats.options import ReadOptions
from macgraph.formats.text.table import counted, some
from macgraph.graph.database import Address, Database, Kind, Property
from macgraph.graph.graph import Graph
from macgraph.graph.kinds import LABELS
from macgraph.store.neo4j.connection import Connection
from macgraph.store.neo4j.own import sampling
from macgraph.store.neo4j.own.columns import columns_of
from macgraph.store.neo4j.own.records import Edge, Properties, Reader
from macgraph.store.neo4j.properties import inferred_column

_NAME_KEYS = ("name", "title", "label")
_MOST_LISTED = 20


def read_neo4j(uri: str, options: ReadOptions, *, live: bool = False) -> Graph:
    """Graphs that macgraph stores in the database are left out."""
    prefix = "NEO4J_SOURCE" if os.environ.get("NEO4J_SOURCE_PASSWORD") else "NEO4J"
    with closing(Connection(uri, database=options.database, prefix=prefix)) as connection:
        reader = Reader(connection, options.labels or (), options.types or ())
        address = Address(uri=uri, database=connection.database, credentials=prefix)
        return _Reading(reader, address, options, live).graph()


class _Reading:
    def __init__(self, reader: Reader, address: Address, options: ReadOptions, live: bool) -> None:
        self._reader, self._address, self._live = reader, address, live
        self._name_key = options.name_property or options.name_column
        self._line_key = options.line_property or options.line_column
        self._name_keys = (self._name_key,) if self._name_key else _NAME_KEYS
        self._directed, self._notes = options.directed, list[str]()

    def graph(self) -> Graph:
        reader = self._reader
        names = reader.names(self._name_keys)
        _require(
            "node with the label", reader.labels, names[LABELS].explode().drop_nulls().unique()
        )
        if names.is_empty():
            raise GraphError(
                f"Neo4j at {self._address.uri} has no nodes besides the graphs that macgraph stores"
            )
        names = self._identified(names)
        if self._live:
            edges, counts = sampling.some_edges(reader, self._possible_line_key(names))
            properties = reader.properties(sampling.some_nodes(reader, names, edges))
        else:
            edges = reader.edges(f"MATCH {reader.any_edge}")
            properties = reader.properties(names["element"].to_list())
        _require("relationship between them of the type", reader.types, {it.type for it in edges})
        self._require_names(names, properties.values())

        # What was made or deleted between one read and the next is left out.
        is_read = names["element"].is_in(list(properties))
        graph = self._shaped(names, names.filter(is_read), properties, edges)
        return self._left_in_neo4j(graph, names.filter(~is_read), counts) if self._live else graph

    def _possible_line_key(self, names: pl.DataFrame) -> str | None:
        """Away from stations, a property called `line` may have as many values as edges."""
        kinds = names["kind"].drop_nulls().unique()
        has_stations = kinds.is_empty() or any(map(is_station, kinds))
        return (self._line_key or "line") if has_stations else None

    def _require_names(self, names: pl.DataFrame, properties: Iterable[Properties]) -> None:
        if not names["key"].count():
            keys = sorted({key for each in properties for key in each})
            _require("node with the property", filter(None, [self._name_key]), keys)
            offer = some(keys, _MOST_LISTED)
            raise GraphError(f"no node has a name; give --name-property one of {offer}")
        if nameless := names["key"].null_count():
            self._notes.append(
                f"named {counted(nameless, 'nameless node')} by id (see --name-property)"
            )

    def _identified(self, names: pl.DataFrame) -> pl.DataFrame:
        """With each node's `id`, `name`, chief `label` and `kind`."""
        own = names["own_id"]
        self._has_own_ids = not own.has_nulls() and own.n_unique() == len(own)
        # The rest of an element id names the database.
        ids = own if self._has_own_ids else names["element"].str.extract("([^:]*)$")
        sizes = dict(names[LABELS].explode().value_counts().iter_rows())

        key = names[LABELS].list.join("\0")
        # A label that every node has says the least, unless some have nothing else.
        empty = {it for it in sizes if sizes[it] == len(ids) and it not in key}

        def rank(label: str) -> tuple[bool, bool, bool, int, str]:
            is_chosen = label in self._reader.labels
            return not is_station(label), not is_chosen, label in empty, -sizes[label], label

        firsts = {each: min(each.split("\0"), key=rank) if each else None for each in key.unique()}
        kind = label = key.replace_strict(firsts, return_dtype=pl.String)
        if self._line_key and kind.n_unique() == 1:  # Whatever their label, lines join them.
            kind = pl.repeat(STATION, len(kind), eager=True)
        return names.with_columns(id=ids, name=names["name"].fill_null(ids), label=label, kind=kind)

    def _shaped(
        self,
        names: pl.DataFrame,
        read: pl.DataFrame,
        properties: dict[str, Properties],
        edges: list[Edge],
    ) -> Graph:
        """A Graph of the nodes that were `read`, of all those in `names`."""
        rows = [properties[element] for element in read["element"]]
        # A property that only ever serves as the name is no attribute too.
        keys = {
            key for row, own in zip(rows, read["key"], strict=True) for key in row if key != own
        }
        keys -= {"id"} if self._has_own_ids else set()
        taken = ["id", "name", "kind", LABELS]
        attributes, node_properties = columns_of(rows, keys, taken, "node", self._notes)
        fixed = ["id", "name", "kind", *[LABELS] * bool((read[LABELS].list.len() > 1).any())]
        nodes = pl.DataFrame([*read.select(fixed), *attributes])

        ids = dict(read.select("element", "id").iter_rows())
        edges = sorted(it for it in edges if it.source in ids and it.target in ids)
        table, edge_properties = self._edge_table(edges, ids)
        graph = shape(nodes, table, directed=self._directed, notes=self._notes, keep_repeats=True)

        self._is_transit = is_transit(nodes, table)
        types: dict[str, tuple[str, ...]] = {}
        for name in sorted({edge.type for edge in edges}):
            relation = transit_relation(name) if self._is_transit else name
            types[relation] = (*types.get(relation, ()), name)
        if self._is_transit:
            renamed = zip(attributes.columns, with_coordinates(attributes).columns, strict=True)
            node_properties = {
                new: node_properties[it] for it, new in renamed if it in node_properties
            }
        database = Database(
            address=self._address,
            kinds=self._kinds(names, read, graph),
            types=types,
            node_properties=node_properties,
            edge_properties=edge_properties,
            name_keys=self._name_keys,
            has_own_ids=self._has_own_ids,
            line_key=self._usable_line_key(table, read, graph),
            one_way=self._one_way(table),
            has_merged_edges=len(graph.edges) < len(table) or (self._live and self._is_transit),
            chosen_labels=self._reader.labels,
            holds_copies=self._reader.holds_copies,
        )
        return replace(graph, database=database)

    def _edge_table(
        self, edges: list[Edge], ids: dict[str, str]
    ) -> tuple[pl.DataFrame, dict[str, Property]]:
        rows = [edge.properties for edge in edges]
        keys = {key for row in rows for key in row}
        fixed = [
            pl.Series("source", [ids[edge.source] for edge in edges], pl.String),
            pl.Series("target", [ids[edge.target] for edge in edges], pl.String),
            pl.Series("relation", [edge.type for edge in edges], pl.String),
        ]
        if key := self._line_key:
            _require("relationship with the property", [key], keys)
            keys.remove(key)
            fixed.append(inferred_column("line", [row.get(key) for row in rows]))
        taken = [*(column.name for column in fixed), "via"]
        if not all(isinstance(row.get("directed"), bool | None) for row in rows):
            taken.append("directed")
        attributes, properties = columns_of(rows, keys, taken, "edge", self._notes)
        return pl.DataFrame([*fixed, *attributes]), properties

    def _kinds(self, names: pl.DataFrame, read: pl.DataFrame, graph: Graph) -> dict[str, Kind]:
        """None at all if stations that are spelt alike were merged, or only some have labels."""
        if not self._is_transit:
            members = names.select(LABELS, "key", "is_text").explode(LABELS, empty_as_null=True)
            groups = members.unique().partition_by(LABELS, as_dict=True).items()
            return {label or ENTITY: _kind(its, filter(None, [label])) for (label,), its in groups}
        if not read["id"].is_in(graph.nodes["id"].implode()).all():
            return {}
        stations = names.join(graph.nodes.filter(kind=LINE), "id", how="anti")
        labels = stations["label"].unique()
        is_mixed = labels.has_nulls() and len(labels) > 1
        return {} if is_mixed else {STATION: _kind(stations, labels.drop_nulls())}

    def _usable_line_key(self, table: pl.DataFrame, read: pl.DataFrame, graph: Graph) -> str | None:
        """Only where each line is just one value of that property."""
        lines = graph.nodes.filter(kind=LINE)
        if (
            not self._is_transit
            or "line" not in table
            or lines["id"].is_in(read["id"].implode()).any()
        ):
            return None
        values = table["line"].drop_nulls().unique()
        is_spelt = values.dtype == pl.String or values.dtype.is_integer()
        is_exact = is_spelt and {*lines["name"]} == {*values.cast(pl.String)}
        return (self._line_key or "line") if is_exact else None

    def _one_way(self, table: pl.DataFrame) -> Literal["all", "none", "some"]:
        if self._directed is None and "directed" in table:
            return "some"
        is_directed = not self._is_transit if self._directed is None else self._directed
        return "all" if is_directed else "none"

    def _left_in_neo4j(self, sample: Graph, others: pl.DataFrame, counts: Counter[str]) -> Graph:
        database = sample.database
        assert database is not None
        if not database.kinds:
            raise GraphError(
                "--live takes nodes as they are, but these stations lack labels or are spelt alike"
            )
        kind = pl.lit(STATION) if self._is_transit else pl.col("kind").fill_null(ENTITY)
        others = others.select("id", "name", *({LABELS} & {*sample.nodes.columns}), kind=kind)
        sizes = {name: sum(counts[it] for it in types) for name, types in database.types.items()}
        commonest_first = dict(sorted(sizes.items(), key=lambda pair: (-pair[1], pair[0])))
        return replace(
            sample,
            nodes=pl.concat([sample.nodes, others], how="diagonal"),
            notes=(*sample.notes, *sampling.missing_indexes(self._reader, database)),
            database=database.model_copy(update={"live_edges": commonest_first}),
        )


def _kind(nodes: pl.DataFrame, labels: Iterable[str]) -> Kind:
    return Kind(
        labels=tuple(sorted(labels)),
        name_keys=tuple(sorted(nodes["key"].drop_nulls().unique())),
        has_nameless=nodes["key"].has_nulls(),
        has_text_names=nodes["is_text"].all(),
    )


def _require(thing: str, wanted: Iterable[str], present: Iterable[str]) -> None:
    known = sorted(present)
    for name in wanted:
        if name not in known:
            hint = f"; there are {some(known, _MOST_LISTED)}" if known else ""
            raise GraphError(f"Neo4j has no {thing} {name!r}{hint}")
