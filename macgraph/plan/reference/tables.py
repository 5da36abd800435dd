"""A graph as plain Python lists and dictionaries, each made when it is first needed."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import polars as pl
from cachetools import LRUCache

from macgraph.graph.boarding import MAY_ALIGHT, MAY_BOARD, closed_ends
from macgraph.graph.cells import as_asked
from macgraph.graph.graph import Graph
from macgraph.graph.kinds import memberships
from macgraph.graph.schema import ON
from macgraph.plan.budget import Deadline
from macgraph.plan.reference.moves import Move, Moves

_SLICE = 20_000
_MOST_WAYS = 128


class Tables:
    def __init__(self, graph: Graph) -> None:
        graph.require_whole()
        self._nodes, self._edges = graph.nodes, graph.edges
        self._node_columns: dict[str, dict[str, Any]] = {}
        self._edge_columns: dict[str, list[Any]] = {}
        self._kinds: dict[str, dict[str, None]] = {}
        self._ways = LRUCache[tuple[Any, ...], Moves](_MOST_WAYS)

    def of_nodes(self, column: str, deadline: Deadline) -> Mapping[str, Any]:
        """Each node's cell, by its id."""
        if column not in self._node_columns:
            ids, cells = (_cells(self._nodes[name], deadline) for name in ("id", column))
            self._node_columns[column] = dict(zip(ids, cells, strict=True))
        return self._node_columns[column]

    def of_edges(self, column: str, deadline: Deadline) -> Sequence[Any]:
        if column not in self._edge_columns:
            self._edge_columns[column] = list(_cells(self._edges[column], deadline))
        return self._edge_columns[column]

    def of_kind(self, kind: str, deadline: Deadline) -> Mapping[str, None]:
        if kind not in self._kinds:
            rows = memberships(self._nodes).filter(kind=kind)["row"]
            self._kinds[kind] = dict.fromkeys(_cells(self._nodes["id"][rows], deadline))
        return self._kinds[kind]

    def moves(
        self,
        along: tuple[str, ...],
        direction: str,
        deadline: Deadline,
        only: frozenset[str] | None = None,
        without: frozenset[str] = frozenset(),
    ) -> Moves:
        way = along, direction, only, without
        if (moves := self._ways.get(way)) is None:
            moves = self._ways[way] = Moves(self._each_move(*way, deadline))
        return moves

    def _each_move(
        self,
        along: tuple[str, ...],
        direction: str,
        only: frozenset[str] | None,
        without: frozenset[str],
        deadline: Deadline,
    ) -> Iterator[Move]:
        columns = ("source", "target", "relation", "directed", "via")
        edges = zip(*(self.of_edges(name, deadline) for name in columns), strict=True)
        closed = {} if ON in along else closed_ends(self._edges)
        no_boarding, no_alighting = (
            set(closed[name].arg_true()) if name in closed else set()
            for name in (MAY_BOARD, MAY_ALIGHT)
        )
        for edge, (source, target, relation, directed, via) in deadline.timed(enumerate(edges)):
            if ON in along:
                pairs, directed, via = [(source, via), (target, via)] if via else [], True, None
            elif (along and relation not in along) or via in without:
                continue
            else:
                pairs = [(source, target)] if only is None or via in only else []
            boards, alights = edge not in no_boarding, edge not in no_alighting
            for at, to in pairs:
                if not directed or direction != "backward":
                    yield Move(at, to, via, edge, boards, alights)
                if not directed or direction != "forward":
                    yield Move(to, at, via, edge, alights, boards)


def _cells(column: pl.Series, deadline: Deadline) -> Iterator[Any]:
    column = as_asked(column)
    for start in range(0, len(column), _SLICE):
        deadline.check()
        yield from column.slice(start, _SLICE).to_list()
