"""Ways with the fewest changes of line, and then the fewest stops."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

import numpy as np

from macgraph.execute.arrays import NO_VIA, Indices, Mask, Moves, among, distinct
from macgraph.execute.dijkstra import Costs, adjacency, dijkstra, nearest
from macgraph.execute.network import Network
from macgraph.execute.sets import check_size
from macgraph.plan.budget import Deadline

_BOARDING = float(1 << 26)
"""More than any route's stops, so one number orders routes by boardings and then by stops."""
_UNREACHED, _BARRED = np.int32(1 << 30), np.int32(-1)


class Route(NamedTuple):
    start: int
    moves: Indices
    """Rows of the graph's `links`."""


class _Steps(NamedTuple):
    """From each of some states to another, all at one cost."""

    at: Indices
    to: Indices
    cost: float


class Rides:
    """A search over states: on each leg, on foot at a node or aboard a line at a platform."""

    def __init__(
        self,
        network: Network,
        legs: Sequence[Indices],
        choices: Sequence[Indices],
        deadline: Deadline,
    ) -> None:
        """Each leg has the nodes that it starts at, and the moves that it may take."""
        self._network, self._choices = network, choices
        self._per_leg = network.size + len(network.platforms)
        self._last_leg = (len(legs) - 1) * self._per_leg
        steps = [each for leg in range(len(legs)) for each in self._along(leg)]
        steps += [self._on_to(leg, legs[leg]) for leg in range(1, len(legs))]
        states = adjacency(
            np.concatenate([each.at for each in steps]),
            np.concatenate([each.to for each in steps]),
            np.repeat([each.cost for each in steps], [len(each.at) for each in steps]),
            len(legs) * self._per_leg,
        )
        self._costs, self._previous = dijkstra(states, legs[0], deadline)

    def changes(self) -> Costs:
        on_foot = self._costs[self._last_leg :][: self._network.size]
        changes: Costs = np.maximum(np.floor(on_foot / _BOARDING) - 1, 0)
        return changes

    def route(self, goals: Indices) -> Route | None:
        if not len(arrivals := nearest(self._costs, self._last_leg + goals)):
            return None
        states = [int(arrivals[0])]
        while (previous := int(self._previous[states[-1]])) >= 0:
            states.append(previous)
        return self._as_route(np.array(states[::-1]))

    def _along(self, leg: int) -> list[_Steps]:
        size, platforms, links = self._network.size, self._network.platforms, self._network.moves
        moves = self._choices[leg]
        is_ride = links.via[moves] != NO_VIA
        walks, rides = moves[~is_ride], moves[is_ride]
        left = platforms.searchsorted(links.at[rides] * size + links.via[rides])
        reached = platforms.searchsorted(links.to[rides] * size + links.via[rides])
        boarded, alighted = distinct(left.copy()), distinct(reached.copy())
        on_foot = leg * self._per_leg
        aboard = on_foot + size
        return [
            _Steps(on_foot + platforms[boarded] // size, aboard + boarded, _BOARDING),
            _Steps(on_foot + links.at[walks], on_foot + links.to[walks], 1.0),
            _Steps(aboard + left, aboard + reached, 1.0),
            _Steps(aboard + alighted, on_foot + platforms[alighted] // size, 0.0),
        ]

    def _on_to(self, leg: int, waypoint: Indices) -> _Steps:
        """At a waypoint one starts its leg as one is, on foot or aboard."""
        size = self._network.size
        aboard = size + np.flatnonzero(among(self._network.platforms // size, waypoint))
        states = leg * self._per_leg + np.concatenate([waypoint, aboard])
        return _Steps(states - self._per_leg, states, 0.0)

    def _as_route(self, states: Indices) -> Route:
        size, platforms, links = self._network.size, self._network.platforms, self._network.moves
        legs, nodes = np.divmod(states, self._per_leg)
        aboard, lines = nodes >= size, np.full(len(states), NO_VIA)
        nodes[aboard], lines[aboard] = np.divmod(platforms[nodes[aboard] - size], size)
        moved = np.flatnonzero(nodes[:-1] != nodes[1:])
        # Every move out of a node on the way, beside the place in `states` that it would follow.
        moves, places = links.leaving(nodes[moved]), moved.repeat(links.degrees(nodes[moved]))
        fits = (links.to[moves] == nodes[places + 1]) & (links.via[moves] == lines[places])
        for leg, choices in enumerate(self._choices):
            fits &= (legs[places] != leg) | among(moves, choices)
        taken = moves[fits][places[fits].searchsorted(moved)]
        return Route(int(nodes[0]), self._network.as_links(taken))


def with_few_boardings(
    network: Network, usable: Mask, starts: Indices, goals: Indices, spare: int, deadline: Deadline
) -> Indices:
    """The moves that may lie on a way to a goal with the fewest boardings, or `spare` more.

    They are a narrow band of a large network, and `Rides` would take seconds over the whole.
    """
    links, backwards = network.moves, network.backwards
    allowed = np.where(usable, _UNREACHED, _BARRED)
    there, fewest = _flood(links, starts, allowed, deadline, goals, spare)
    # Back from the goals, on what is left. The ride that a move is part of counts in both floods.
    left = np.where(there < _UNREACHED, fewest + spare + 1 - there, _BARRED)
    back, _ = _flood(backwards, goals, left[backwards.reverse], deadline, starts, spare)
    return np.sort(backwards.reverse[back < _UNREACHED]).astype(np.int64)


def _flood(
    links: Moves, starts: Indices, allowed: Indices, deadline: Deadline, goals: Indices, spare: int
) -> tuple[Indices, int]:
    """The fewest boardings by which each move is taken, and by which any goal is reached.

    No move is taken after more boardings than it is `allowed`.
    """
    taken = np.full(len(links.to), _UNREACHED)
    reached = np.full(len(links.starts) - 1, _UNREACHED)
    reached[starts] = 0
    moves = links.leaving(starts)
    moves = moves[links.via[moves] == NO_VIA]
    for boardings in count():
        # Stay aboard, or walk on, for as long as that leads anywhere new.
        while len(moves := moves[(taken[moves] > boardings) & (allowed[moves] >= boardings)]):
            deadline.check()
            taken[moves] = boardings
            moves = moves[reached[links.to[moves]] >= boardings]
            reached[links.to[moves]] = boardings
            moves = _without_boarding(links, moves)
        fewest = int(reached[goals].min(initial=_UNREACHED))
        moves = links.leaving(np.flatnonzero(reached == boardings))
        if boardings >= fewest + spare or not len(moves):
            break
    return taken, fewest


def _without_boarding(links: Moves, moves: Indices) -> Indices:
    """The moves that can follow these: on the same line, or on foot."""
    ahead = links.to[moves]
    degrees = links.degrees(ahead)
    check_size(int(degrees.sum()))
    onward = links.leaving(ahead)
    lines = links.via[onward]
    return distinct(onward[(lines == NO_VIA) | (lines == links.via[moves].repeat(degrees))])
