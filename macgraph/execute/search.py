"""Cheapest ways, over the edges that the cell opens. A way has a leg from each waypoint."""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from macgraph.execute.arrays import NOTHING, Indices, Mask, among, distinct
from macgraph.execute.changes import Rides, Route, with_few_boardings
from macgraph.execute.dijkstra import Adjacency, Costs, adjacency, dijkstra, nearest
from macgraph.execute.edges import OpenEdges
from macgraph.execute.network import network_of
from macgraph.plan import operations as op

WORTH_PRUNING = 5000
"""With fewer moves than this, a search to drop those that lead nowhere costs more than it saves."""


class Search:
    def __init__(self, edges: OpenEdges, by: str, avoided: Indices) -> None:
        self._arrays, self._by, self._deadline = edges.arrays, by, edges.deadline
        self._network = network_of(edges.arrays, edges.moves)
        self._links = self._network.moves
        self._edges, self._avoided = edges.over(self._links), self._network.with_seats(avoided)
        # The route that bears out a distance asks for the same searches again.
        self._costs: dict[bytes, Costs] = {}
        self._bands: dict[tuple[bytes, bytes], Indices] = {}
        self.unmeasured = 0
        """How many open edges could not be used, for want of a cost."""

    def costs(
        self, legs: Sequence[Indices], goals: Indices | None = None, limit: float = math.inf
    ) -> Costs:
        """From the first leg's start, by way of the rest.

        They are true only up to the limit and, if there are goals, only for the nearest of those.
        """
        if self._by == op.CHANGES:
            rides = Rides(self._network, legs, self._with_few_changes(legs, goals), self._deadline)
            return rides.changes()[: self._arrays.size]
        spent = sum(self._from(a, b)[b].min(initial=math.inf) for a, b in pairwise(legs))
        costs = self._from(legs[-1], goals, limit)[: self._arrays.size] + spent
        return costs if self._by == op.STOPS else costs / op.TICKS

    def route(self, legs: Sequence[Indices], goals: Indices) -> Route | None:
        """The cheapest to the nearest goal. Ties go to fewer changes, then to fewer stops."""
        if self._by == op.CHANGES:
            choices = self._with_few_changes(legs, goals)
        else:
            choices = []
            for starts, ends in pairwise([*legs, goals]):
                costs = self._from(starts, ends)
                goals = nearest(costs, ends)
                choices.append(self._on_cheapest_ways(costs, starts, goals))
        return Rides(self._network, legs, choices, self._deadline).route(goals)

    def _from(self, starts: Indices, goals: Indices | None, limit: float = math.inf) -> Costs:
        """In stops or in ticks."""
        known = self._costs.get(starts.tobytes())
        if known is not None and goals is not None and len(goals) and known[goals].max() < math.inf:
            return known
        if self._by == op.STOPS:
            costs = self._breadth_first(starts, goals, limit)
        else:
            costs = self._cheapest_first(starts, limit)
        self._costs[starts.tobytes()] = costs
        return costs

    def _cheapest_first(self, starts: Indices, limit: float) -> Costs:
        weights = np.where(self._usable(starts), self._ticks(slice(None)), math.inf)
        network = Adjacency(self._links.starts, self._links.to, weights)
        # A tick to spare, as the limit may not be a whole number of them.
        costs, _ = dijkstra(network, starts, self._deadline, limit * op.TICKS + 1)
        return costs

    def _breadth_first(self, starts: Indices, goals: Indices | None, limit: float) -> Costs:
        """A layer at a time, so that a short way costs little however large the graph is."""
        costs = np.full(self._network.size, math.inf)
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
        if len(self._avoided):
            closed = self._avoided[~among(self._avoided, starts)]
            usable &= ~among(self._links.at[moves], closed)
        if self._by not in (op.STOPS, op.CHANGES):
            has_no_cost = usable & np.isnan(self._ticks(moves))
            edges = distinct(self._links.edge[moves][has_no_cost])
            self.unmeasured = max(self.unmeasured, len(edges))
            usable &= ~has_no_cost
        return usable

    def _ticks(self, moves: Indices | slice) -> Costs:
        origins = self._network.origins
        return self._arrays.ticks(self._by)[moves if origins is None else origins[moves]]

    def _with_few_changes(self, legs: Sequence[Indices], goals: Indices | None) -> list[Indices]:
        """For each leg, the moves that a way with the fewest changes might take."""
        if goals is None or len(self._links.to) < WORTH_PRUNING:
            return [np.flatnonzero(self._usable(starts)) for starts in legs]
        # One more boarding on a leg may save one at either end, by riding on through the waypoint.
        spare, bands = min(len(legs) - 1, 2), []
        for starts, ends in pairwise([*legs, goals]):
            if (leg := (starts.tobytes(), ends.tobytes())) not in self._bands:
                self._bands[leg] = with_few_boardings(
                    self._network, self._usable(starts), starts, ends, spare, self._deadline
                )
            bands.append(self._bands[leg])
        return bands

    def _on_cheapest_ways(self, costs: Costs, starts: Indices, ends: Indices) -> Indices:
        """Moves that lie on cheapest ways, among them all that lead to these equally near ends."""
        if not len(ends):
            return NOTHING
        links = self._links
        moves = links.leaving(np.flatnonzero(costs <= costs[ends[0]]))
        step = 1 if self._by == op.STOPS else self._ticks(moves)
        moves = moves.compress(costs[links.at[moves]] + step == costs[links.to[moves]])
        moves = moves.compress(self._usable(starts, moves))
        if len(moves) < WORTH_PRUNING:
            return moves
        free = np.zeros(len(moves))
        backwards = adjacency(links.to[moves], links.at[moves], free, self._network.size)
        from_ends, _ = dijkstra(backwards, ends, self._deadline)
        return moves.compress(from_ends[links.to[moves]] < math.inf)
