"""A graph laid out for the executor: nodes and edges by their row numbers, and who leads where."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray

from macgraph.graph.boarding import closed_ends
from macgraph.graph.graph import Graph, end_rows
from macgraph.graph.kinds import memberships
from macgraph.graph.schema import NAME, schema_of
from macgraph.model.cases import BACKWARD, FORWARD
from macgraph.plan.operations import TICKS

Indices = NDArray[np.signedinteger[Any]]
Cases = NDArray[np.uint8]
Mask = NDArray[np.bool_]
NOTHING: Indices = np.empty(0, np.int64)
NO_VIA = -1


@dataclass(frozen=True, eq=False)
class Moves:
    """Edges, each listed from both of its ends and sorted by the node that it leaves."""

    starts: Indices
    """Node n's moves are rows starts[n] to starts[n + 1]."""
    at: Indices
    to: Indices
    edge: Indices
    via: Indices
    relation: Indices
    ways: Cases
    """Whether the move takes its edge FORWARD, BACKWARD or, if that is two-way, both."""
    reverse: Indices
    """The move that takes the same edge the other way."""

    @classmethod
    def of(cls, size: int, edges: dict[str, Indices], two_way: Mask) -> "Moves":
        at = np.concatenate([edges["source"], edges["target"]])
        order = _stable_order(at)
        edge = (order % max(len(two_way), 1)).astype(np.int32)
        ways = np.concatenate([FORWARD + BACKWARD * two_way, BACKWARD + FORWARD * two_way])
        places = np.empty(len(order), np.int32)
        places[order] = np.arange(len(order))
        return cls(
            np.concatenate([[0], np.bincount(at, minlength=size).cumsum()]),
            at[order],
            np.concatenate([edges["target"], edges["source"]])[order],
            edge,
            edges["via"].astype(np.int32)[edge],
            edges["relation"].astype(np.int32)[edge],
            ways.astype(np.uint8)[order],
            np.roll(places, len(two_way))[order],
        )

    def degrees(self, nodes: Indices) -> Indices:
        return self.starts[nodes + 1] - self.starts[nodes]

    def leaving(self, nodes: Indices) -> Indices:
        """The moves out of each of these nodes in turn."""
        if len(nodes) == 1:
            return np.arange(*self.starts[nodes[0] : nodes[0] + 2])
        counts = self.degrees(nodes)
        firsts = (self.starts[nodes + 1] - counts.cumsum()).repeat(counts)
        moves: Indices = firsts + np.arange(len(firsts))
        return moves


class GraphArrays:
    def __init__(self, graph: Graph, row_of: Mapping[str, int]) -> None:
        self.size, self.row_of = len(row_of), row_of
        self.schema = schema_of(graph)
        self.ids, self.names = graph.nodes["id"], graph.nodes[NAME]
        self.relations = {name: code for code, name in enumerate(self.schema.listed_relations)}
        members = memberships(graph.nodes).cast({"row": pl.Int64}).group_by("kind")
        self.of_kind: dict[str, Indices] = {kind: its["row"].to_numpy() for (kind,), its in members}

        codes = graph.edges["relation"].cast(pl.Enum([*self.relations]), strict=False).to_physical()
        columns = end_rows(graph).with_columns(codes).cast(pl.Int64).fill_null(NO_VIA)
        self.edges: dict[str, Indices] = {each.name: each.to_numpy() for each in columns}
        self.links = Moves.of(self.size, self.edges, ~graph.edges["directed"].to_numpy())
        self.closed_ends = closed_ends(graph.edges)
        self._ticks: dict[str, NDArray[np.float64]] = {}

        carried = np.flatnonzero(self.edges["via"] != NO_VIA)
        stops = np.concatenate([self.edges[end][carried] for end in ("source", "target")])
        called_at = stops * self.size + np.tile(self.edges["via"][carried], 2)
        called_at = pl.Series(called_at).unique(maintain_order=True).to_numpy()
        self.platforms = np.sort(called_at)
        """Each pair of a node and a line that it is on, as node * size + line, in order."""
        member, line = np.divmod(called_at, max(self.size, 1))
        blank = np.full(len(member), NO_VIA)
        pairs = {"source": member, "target": line, "via": blank, "relation": blank}
        self.memberships = Moves.of(self.size, pairs, np.zeros(len(member), bool))

    def ticks(self, attribute: str) -> NDArray[np.float64]:
        """The cost of each of the `links`, in whole ticks; NaN where it has none."""
        if attribute not in self._ticks:
            costs = self.schema.edge_attributes[attribute].cells.cast(pl.Float64).to_numpy()
            self._ticks[attribute] = np.round(costs * TICKS)[self.links.edge]
        return self._ticks[attribute]


def distinct(numbers: Indices) -> Indices:
    """np.unique without its overhead, which is most of the cost of a small step. Sorts in place."""
    numbers.sort()
    is_new = np.empty(len(numbers), bool)
    is_new[:1] = True
    np.not_equal(numbers[1:], numbers[:-1], out=is_new[1:])
    return numbers[is_new]


def among(numbers: Indices, in_order: Indices) -> Mask:
    """np.isin, for a second array that is sorted."""
    if not len(in_order):
        return np.zeros(len(numbers), bool)
    found: Mask = in_order.take(in_order.searchsorted(numbers), mode="clip") == numbers
    return found


def _stable_order(numbers: Indices) -> Indices:
    """A stable argsort of numbers below 2**31, by NumPy's plain sort, which is far faster."""
    tagged = numbers.astype(np.int64) << 32 | np.arange(len(numbers))
    tagged.sort()
    return tagged & 0xFFFFFFFF
