"""Cheapest ways, over the edges that the cell opens."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from macgraph.execute.arrays import NO_VIA, NOTHING, Indices, Mask, among, distinct
from macgraph.execute.edges import OpenEdges
from macgraph.plan import operations as op

Costs = NDArray[np.float64]
"""One for each node, and infinite where it is not reached."""
_BOARDING = float(1 << 26)
"""More than any route's stops, so one number orders routes by boardings and then by stops."""
_WORTH_PRUNING = 5000
"""With fewer moves than this, a search to drop those that lead nowhere costs more than it saves."""


class Route(NamedTuple):
    start: int
    moves: Indices
    """Rows of the graph's `links`."""


class Search:
    def __init__(self, edges: OpenEdges, by: str, avoided: Indices) -> None:
        self._edges, self._by, self._avoided = edges, by, avoided
        self._arrays, self._links = edges.arrays, edges.moves
        self._costs: dict[bytes, Costs] = {}
        self.unmeasured = 0
        """How many open edges could not be used, for want of a cost."""

    def costs(
        self, legs: Sequence[Indices], goals: Indices | None = None, limit: float = math.inf
    ) -> Costs:
        """From the first leg's start, by way of the rest. It may stop at a goal or at the limit."""
        if self._by == op.CHANGES:
            weights, _ = self._ride(legs, [np.flatnonzero(self._usable(each)) for each in legs])
            on_foot = weights[len(weights) - self._states :][: self._arrays.size]
            changes: Costs = np.maximum(np.floor(on_foot / _BOARDING) - 1, 0)
            return changes
        spent = sum(self._from(a, b)[b].min(initial=math.inf) for a, b in pairwise(legs))
        costs = self._from(legs[-1], goals, limit) + spent
        return costs if self._by == op.STOPS else costs / op.TICKS

    def route(self, legs: Sequence[Indices], goals: Indices) -> Route | None:
        """The cheapest to the nearest goal. Ties go to fewer changes, then to fewer stops."""
        if self._by == op.CHANGES:
            choices = [np.flatnonzero(self._usable(starts)) for starts in legs]
        else:
            choices = []
            for starts, ends in pairwise([*legs, goals]):
                costs = self._from(starts, ends)
                goals = nearest(costs, ends)
                choices.append(self._on_cheapest_ways(costs, starts, goals))
        weights, previous = self._ride(legs, choices)
        last_leg = len(weights) - self._states
        if not len(arrivals := nearest(weights, last_leg + goals)):
            return None
        states = [int(arrivals[0])]
        while previous[states[-1]] >= 0:
            states.append(int(previous[states[-1]]))
        return self._as_route(np.array(states[::-1]), choices)

    def _from(self, starts: Indices, goals: Indices | None, limit: float = math.inf) -> Costs:
        """In stops or in ticks. The route that bears out a distance asks for the same again."""
        known = self._costs.get(starts.tobytes())
        if known is not None and goals is not None and len(goals) and known[goals].max() < math.inf:
            return known
        costs = self._costs[starts.tobytes()] = self._search(starts, goals, limit)
        return costs

    def _search(self, starts: Indices, goals: Indices | None, limit: float) -> Costs:
        if self._by == op.STOPS:
            return self._breadth_first(starts, goals, limit)
        weights = np.where(self._usable(starts), self._ticks(slice(None)), math.inf)
        # A tick to spare, as the limit may not be a whole number of them.
        costs, _ = self._dijkstra(
            self._links.starts, self._links.to, weights, starts, limit * op.TICKS + 1
        )
        return costs

    def _breadth_first(self, starts: Indices, goals: Indices | None, limit: float) -> Costs:
        """A layer at a time, so that a short way costs little however large the graph is."""
        costs = np.full(self._arrays.size, math.inf)
        costs[starts], frontier, stops = 0, starts, 0
        while len(frontier) and stops < limit:
            if goals is not None and among(frontier, goals).any():
                break
            if stops and len(self._avoided):
                frontier = frontier[~among(frontier, self._avoided)]
            ahead = self._links.to[self._edges.leaving(frontier)]
            frontier, stops = distinct(ahead[costs[ahead] == math.inf]), stops + 1
            costs[frontier] = stops
        return costs

    def _usable(self, starts: Indices, moves: Indices | slice = slice(None)) -> Mask:
        """Which moves are open, and do not lead on from a node that is avoided."""
        usable = self._edges.opens(moves)
        if len(closed := np.setdiff1d(self._avoided, starts) if len(self._avoided) else NOTHING):
            usable &= ~among(self._links.at[moves], closed)
        if self._by not in (op.STOPS, op.CHANGES):
            unmeasured = usable & np.isnan(self._ticks(moves))
            self.unmeasured = max(
                self.unmeasured, len(distinct(self._links.edge[moves][unmeasured]))
            )
            usable &= ~unmeasured
        return usable

    def _ticks(self, moves: Indices | slice) -> Costs:
        return self._arrays.ticks(self._by)[moves]

    def _on_cheapest_ways(self, costs: Costs, starts: Indices, ends: Indices) -> Indices:
        """Moves that lie on cheapest ways, among them all that lead to these equally near ends."""
        if not len(ends):
            return NOTHING
        links = self._links
        moves = links.leaving(np.flatnonzero(costs <= costs[ends[0]]))
        step = 1 if self._by == op.STOPS else self._ticks(moves)
        moves = moves.compress(costs[links.at[moves]] + step == costs[links.to[moves]])
        moves = moves.compress(self._usable(starts, moves))
        if len(moves) < _WORTH_PRUNING:
            return moves
        behind = _adjacency(
            links.to[moves], links.at[moves], np.zeros(len(moves)), self._arrays.size
        )
        leads_there, _ = self._dijkstra(*behind, ends)
        return moves.compress(leads_there[links.to[moves]] == 0)

    @property
    def _states(self) -> int:
        """A traveller is on foot at a node, or aboard a line at one of its platforms."""
        return self._arrays.size + len(self._arrays.platforms)

    def _ride(self, legs: Sequence[Indices], choices: Sequence[Indices]) -> tuple[Costs, Indices]:
        """Boardings and then stops to every state, on each leg in turn, by that leg's moves."""
        size, platforms, links = self._arrays.size, self._arrays.platforms, self._links
        parts: list[tuple[Indices, Indices, float]] = []
        for leg, moves in enumerate(choices):
            first, is_ride = leg * self._states, links.via[moves] != NO_VIA
            walks, rides = moves[~is_ride], moves[is_ride]
            left, reached = (
                platforms.searchsorted(end[rides] * size + links.via[rides])
                for end in (links.at, links.to)
            )
            boarded, alighted = distinct(left.copy()), distinct(reached.copy())
            aboard = first + size
            parts += [
                (first + platforms[boarded] // size, aboard + boarded, _BOARDING),
                (first + links.at[walks], first + links.to[walks], 1),
                (aboard + left, aboard + reached, 1),
                (aboard + alighted, first + platforms[alighted] // size, 0),
            ]
            if leg + 1 < len(legs):  # At a waypoint one goes on to the next leg as one is.
                at_waypoint = np.flatnonzero(among(platforms // size, legs[leg + 1]))
                states = np.concatenate([first + legs[leg + 1], aboard + at_waypoint])
                parts.append((states, states + self._states, 0))
        at, to = (np.concatenate([part[end] for part in parts]) for end in (0, 1))
        weights = np.concatenate([np.full(len(part[0]), part[2], float) for part in parts])
        return self._dijkstra(*_adjacency(at, to, weights, len(legs) * self._states), legs[0])

    def _as_route(self, states: Indices, choices: Sequence[Indices]) -> Route:
        size, links = self._arrays.size, self._links
        legs, nodes = np.divmod(states, self._states)
        aboard, lines = nodes >= size, np.full(len(states), NO_VIA)
        nodes[aboard], lines[aboard] = np.divmod(self._arrays.platforms[nodes[aboard] - size], size)
        taken = []
        for at in np.flatnonzero(nodes[:-1] != nodes[1:]).tolist():
            moves = links.leaving(nodes[at : at + 1])
            moves = moves[(links.to[moves] == nodes[at + 1]) & (links.via[moves] == lines[at])]
            taken.append(moves[among(moves, choices[legs[at]])][0])
        return Route(int(nodes[0]), np.array(taken, np.int64))

    def _dijkstra(
        self,
        starts: Indices,
        to: Indices,
        weights: Costs,
        sources: Indices,
        limit: float = math.inf,
    ) -> tuple[Costs, Indices]:
        # SciPy takes a while to import, and most questions need no route.
        from scipy.sparse import csgraph, csr_array

        self._edges.deadline.check()
        size = len(starts) - 1
        if not len(sources) or limit < 0:
            return np.full(size, math.inf), np.full(size, -1)
        # Built whole, because SciPy would add up the weights of parallel edges.
        matrix = csr_array((weights, to.astype(np.int32), starts.astype(np.int32)), (size, size))
        found: Any = csgraph.dijkstra(
            matrix, indices=sources, limit=limit, min_only=True, return_predecessors=True
        )
        self._edges.deadline.check()
        return found[0], found[1]


def nearest(costs: Costs, goals: Indices) -> Indices:
    """The goals that are reached at the least cost."""
    theirs = costs[goals]
    return goals.compress((theirs == theirs.min(initial=math.inf)) & (theirs < math.inf))


def _adjacency(
    at: Indices, to: Indices, weights: Costs, size: int
) -> tuple[Indices, Indices, Costs]:
    order = at.argsort(kind="stable")
    starts = np.concatenate([[0], np.bincount(at, minlength=size).cumsum()])
    return starts, to[order], weights[order]
