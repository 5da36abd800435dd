"""The knowledge base: a row per node and value, an edge row per link, membership and value."""

from bisect import bisect_right
from functools import cached_property
from typing import NamedTuple

import numpy as np
import polars as pl
from numpy.typing import NDArray

from macgraph.graph.graph import Graph
from macgraph.model.cell import BACKWARD, FORWARD
from macgraph.plan.plan import ATTRIBUTE, VIA, Scalar, plain

Indices = NDArray[np.int64]
Cases = NDArray[np.uint8]
NO_VIA = -1


class EdgeTable(NamedTuple):
    """The edges of one relation, each listed from both ends and sorted by the node it leaves."""

    relation: str
    starts: Indices
    """Node n's edges are rows starts[n] to starts[n + 1]."""
    to: Indices
    via: Indices
    """A node's row or NO_VIA; for an attribute's edges, that attribute's `scope`."""
    ways: Cases

    def leaving(self, nodes: Indices) -> tuple[Indices, Indices | slice]:
        """The edges that leave these nodes: where each starts, and its row."""
        if len(nodes) == 1:
            first, last = self.starts[nodes[0] : nodes[0] + 2]
            return nodes.repeat(last - first), slice(first, last)
        lasts = self.starts[nodes + 1]
        counts = lasts - self.starts[nodes]
        at = nodes.repeat(counts)
        return at, (lasts - counts.cumsum()).repeat(counts) + np.arange(len(at))


class Column:
    """One attribute: its distinct values, which are rows `offset` onwards, and who has which."""

    def __init__(self, cells: pl.Series, offset: int, scope: int) -> None:
        self.cells, self.offset, self.scope = cells, offset, scope

    @cached_property
    def values(self) -> pl.Series:
        return self.cells.drop_nulls().unique().sort()

    @cached_property
    def edges(self) -> EdgeTable:
        to = self.cells.drop_nulls().rank("dense").to_numpy().astype(np.int64) + self.offset - 1
        starts = np.concatenate([[0], self.cells.is_not_null().to_numpy().cumsum()])
        via, ways = (
            np.broadcast_to(self.scope, to.shape),
            np.broadcast_to(np.uint8(FORWARD), to.shape),
        )
        return EdgeTable(ATTRIBUTE, starts, to, via, ways)

    def row_of(self, value: Scalar | None) -> int:
        """The row of a value, or -1 if no node has it."""
        return self._rows.get(value, -1)

    @cached_property
    def _rows(self) -> dict[Scalar | None, int]:
        return {plain(value): row for row, value in enumerate(self.values, self.offset)}


class GraphArrays:
    def __init__(self, graph: Graph, row_of: dict[str, int]) -> None:
        self.size = len(row_of)
        self.row_of = row_of
        kinds = graph.nodes.select("kind").with_row_index().group_by("kind").agg("index")
        self.of_kind: dict[str, Indices] = {
            kind: rows.to_numpy().astype(np.int64) for kind, rows in zip(*kinds, strict=True)
        }
        # No attribute has more values than there are nodes, so each gets a block of rows that long.
        self.columns = {
            name: Column(graph.nodes[name], (at + 1) * self.size, NO_VIA - 1 - at)
            for at, name in enumerate(graph.attributes)
            if not graph.nodes[name].dtype.is_nested()
        }
        self.edges = {table.relation: table for table in self._edge_tables(graph)}

    def tables(self, relations: tuple[str, ...], attribute: str | None) -> list[EdgeTable]:
        """The only edges a step with these relations, and perhaps this attribute, could open."""
        if relations == (ATTRIBUTE,):
            return [
                column.edges for name, column in self.columns.items() if attribute in (name, None)
            ]
        return [self.edges[relation] for relation in relations if relation in self.edges]

    def every_table(self) -> list[EdgeTable]:
        return [*self.edges.values(), *(column.edges for column in self.columns.values())]

    def every_row(self) -> Indices:
        blocks = (column.offset + np.arange(len(column.values)) for column in self.columns.values())
        return np.concatenate([np.arange(self.size), *blocks])

    def value_at(self, row: int) -> tuple[str, Scalar]:
        """The attribute and value of a row that is no node."""
        columns = list(self.columns.values())
        column = columns[bisect_right(columns, row, key=lambda column: column.offset) - 1]
        return column.cells.name, plain(column.values[row - column.offset])

    def _edge_tables(self, graph: Graph) -> list[EdgeTable]:
        ids = graph.nodes["id"]
        rows = pl.int_range(self.size, eager=True)
        ends = pl.col("source", "target", "via").replace_strict(ids, rows, return_dtype=pl.Int64)
        edges = graph.edges.select(ends, "relation", "directed") if self.size else graph.edges
        carried = edges.drop_nulls("via")
        members = pl.concat(
            [carried.select(source=end, target="via") for end in ("source", "target")]
        )
        members = members.unique(maintain_order=True).with_columns(
            via=pl.lit(None, pl.Int64), relation=pl.lit(VIA), directed=True
        )
        every = (
            pl.concat([edges, members]).filter(pl.col("source") != pl.col("target"))
            if self.size
            else edges
        )
        return [self._edge_table(part) for part in every.partition_by("relation")]

    def _edge_table(self, edges: pl.DataFrame) -> EdgeTable:
        source, target = edges["source"].to_numpy(), edges["target"].to_numpy()
        via, two_way = edges["via"].fill_null(NO_VIA).to_numpy(), ~edges["directed"].to_numpy()
        ways = np.concatenate([FORWARD + BACKWARD * two_way, BACKWARD + FORWARD * two_way])
        at = np.concatenate([source, target])
        order = at.argsort(kind="stable")
        starts = np.concatenate([[0], np.bincount(at, minlength=self.size).cumsum()])
        to = np.concatenate([target, source])[order]
        return EdgeTable(
            edges["relation"][0], starts, to, np.tile(via, 2)[order], ways[order].astype(np.uint8)
        )
