"""Cheapest journeys, by networkx's Dijkstra over where a traveller is and what they are riding."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Sequence
from itertools import product
from typing import Any, NamedTuple, TypeGuard

import networkx as nx

from macgraph.plan import operations as op
from macgraph.plan.budget import Deadline
from macgraph.plan.reference.moves import Move

_SOURCE, _SINK = "source", "sink"
# Python's integers have no ceiling, so one of them can hold three costs in order of importance.
_FIRST, _SECOND = 1 << 128, 1 << 64


class State(NamedTuple):
    node: str
    aboard: str | None
    leg: int
    """How many of the waypoints are behind."""
    staying_from: str | None = None
    """The stop before, for a traveller who is only passing through, aboard."""


class Journeys:
    def __init__(
        self,
        moves: Sequence[Move],
        starts: Collection[str],
        waypoints: Sequence[Collection[str]],
        avoided: Collection[str],
        by: str,
        costs: Sequence[Any],
        deadline: Deadline,
    ) -> None:
        """`costs` has each edge's value of the attribute `by`, if it is one."""
        self._by, self._last_leg, self._deadline = by, len(waypoints), deadline
        self._weights: dict[tuple[Hashable, Hashable], int] = {}
        for start in starts:
            self._add(_SOURCE, State(start, None, 0), 0)
        comes_from = _stops_before(moves)
        for leg, origins in enumerate([starts, *waypoints]):
            for at, to, via, edge, may_start, may_end in deadline.timed(moves):
                cost = _ticks(costs[edge]) if costs else 1
                if cost is None or at == to or (at in avoided and at not in origins):
                    continue
                before = [State(at, each, leg) for each in dict.fromkeys([None, via]) if may_start]
                if at not in avoided:
                    passing = comes_from.get((at, via), ())
                    before += [State(at, via, leg, stop) for stop in passing if stop != to]
                after = [State(to, via, leg)] if may_end else []
                if (to, via) in comes_from:
                    after.append(State(to, via, leg, at))
                for one, other in product(before, after):
                    self._add(one, other, self._weight(cost, boards=one.aboard != via))
                if via is not None and may_end:
                    self._add(State(to, via, leg), State(to, None, leg), 0)
        for state in [to for _, to in self._weights if waypoints and _has_arrived(to)]:
            for leg in range(state.leg, len(waypoints)):
                if state.node not in waypoints[leg]:
                    break
                self._add(state._replace(leg=leg), state._replace(leg=leg + 1), 0)

    def costs(self) -> dict[str, float]:
        """The least cost of each node that can be reached."""
        least: dict[str, float] = {}
        for state, weight in self._search(exactly=True)[1].items():
            if _has_arrived(state) and state.leg == self._last_leg:
                least.setdefault(state.node, self._cost(weight // _FIRST))
        return least

    def best(self, ends: Collection[str], break_ties: bool = True) -> "BestRoutes | None":
        """Every best route to the nearest of the ends. It can be asked only once."""
        for end in ends:
            self._add(State(end, None, self._last_leg), _SINK, 0)
        previous, _ = self._search(break_ties)
        return BestRoutes(previous) if _SINK in previous else None

    def _weight(self, cost: int, boards: bool) -> int:
        if self._by == op.CHANGES:
            return boards * _FIRST + 1
        return cost * _FIRST + boards * _SECOND + 1

    def _cost(self, first: int) -> float:
        if self._by == op.CHANGES:
            return max(first - 1, 0)
        return first if self._by == op.STOPS else first / op.TICKS

    def _add(self, at: Hashable, to: Hashable, weight: int) -> None:
        if self._weights.setdefault((at, to), weight) > weight:
            self._weights[at, to] = weight

    def _search(self, exactly: bool) -> tuple[dict[Any, list[Any]], dict[Any, Any]]:
        def weight(_at: Hashable, _to: Hashable, edge: dict[str, Any]) -> int:
            self._deadline.check()
            return int(edge["weight"] if exactly else edge["weight"] // _FIRST)

        network: nx.DiGraph[Hashable] = nx.DiGraph()
        network.add_node(_SOURCE)
        edges = self._deadline.timed(self._weights.items())
        network.add_edges_from((at, to, {"weight": its}) for (at, to), its in edges)
        return nx.dijkstra_predecessor_and_distance(network, _SOURCE, weight=weight)


class BestRoutes:
    def __init__(self, previous: dict[Any, Any]) -> None:
        self._previous = previous

    def first(self) -> list[str]:
        nodes, state = list[str](), self._previous[_SINK][0]
        while state != _SOURCE:
            if nodes[-1:] != [state.node]:
                nodes.append(state.node)
            state = self._previous[state][0]
        return nodes[::-1]

    def include(self, pattern: Sequence[Collection[str] | None], is_whole: bool) -> bool:
        """Whether one of them starts with, or is, nodes out of these in turn. None fits any."""
        ahead: dict[Any, list[Any]] = defaultdict(list)
        for at, to in nx.edge_bfs(nx.from_dict_of_lists(self._previous, nx.DiGraph), _SINK):
            ahead[to].append(at)

        def staying(states: list[Any]) -> set[Any]:
            """Those states, and all that follow from them without moving."""
            for state in states:
                stays = (to for to in ahead[state] if to == _SINK or to.node == state.node)
                states += [to for to in stays if to not in states]
            return set(states)

        here: set[Any] = {_SOURCE}
        for fitting in pattern:
            moved = {
                to
                for at in here
                for to in ahead[at]
                if to != _SINK and (at == _SOURCE or to.node != at.node)
            }
            here = staying([to for to in moved if fitting is None or to.node in fitting])
        return _SINK in here if is_whole else bool(here)


def _has_arrived(state: Hashable) -> TypeGuard[State]:
    return isinstance(state, State) and state.staying_from is None


def _stops_before(moves: Sequence[Move]) -> dict[tuple[str, str | None], list[str]]:
    """Where a line comes from, at each node where it may not be joined or left."""
    closed = {(move.at, move.via) for move in moves if not move.may_start}
    closed |= {(move.to, move.via) for move in moves if not move.may_end}
    before: dict[tuple[str, str | None], list[str]] = {}
    for move in moves:
        if move.via is not None and (move.to, move.via) in closed:
            before.setdefault((move.to, move.via), []).append(move.at)
    return before


def _ticks(cost: float | None) -> int | None:
    return None if cost is None else round(cost * op.TICKS)
