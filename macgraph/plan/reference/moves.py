"""Where a way may go, and what networkx can say about that without weighing an edge."""

import math
from collections import defaultdict, deque
from collections.abc import Collection, Hashable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple

import networkx as nx

from macgraph.plan.budget import Deadline, TooCostlyError

Leg = tuple[str, str]
MOST_ROUTES = 10_000
"""Through one block. The counts of the blocks along the way multiply, so the whole may be more."""

# A search starts from this node, which leads to all the real starts.
_SOURCE: Any = object()
_ONLY_SOURCE: Any = nx.empty_graph([_SOURCE])


class Move(NamedTuple):
    at: str
    to: str
    via: str | None
    edge: int
    """Its row in the edge table."""
    may_start: bool = True
    may_end: bool = True
    """Whether a rider may get on where it starts, and off where it ends."""


@dataclass(frozen=True, eq=False)
class Block:
    """A part of the graph that no one closed node would cut in two."""

    legs: tuple[Leg, ...]
    cycles: int


class Moves:
    """Searches hand networkx a function for neighbours: building its graph costs more than most."""

    def __init__(self, moves: Iterable[Move]) -> None:
        self.all: list[Move] = []
        self._onward: dict[str, dict[str, None]] = defaultdict(dict)
        for move in moves:
            self.all.append(move)
            if move.at != move.to:
                self._onward[move.at][move.to] = None
        self._blocks: dict[Leg, Block] | None = None

    def __getitem__(self, node: str) -> Collection[str]:
        """The other nodes one move away."""
        return self._onward.get(node, ())

    @cached_property
    def leaving(self) -> dict[str, list[Move]]:
        """The moves out of each node."""
        leaving = defaultdict(list)
        for move in self.all:
            leaving[move.at].append(move)
        return dict(leaving)

    @cached_property
    def are_all_open(self) -> bool:
        return all(move.may_start and move.may_end for move in self.all)

    def stops(
        self, starts: Collection[str], avoided: Collection[str], deadline: Deadline
    ) -> Iterator[tuple[str, int]]:
        """Each node within reach with its distance, the nearest first."""
        distances: dict[Hashable, int] = {_SOURCE: -1}
        for at, to in self._search(starts, avoided):
            deadline.check()
            distances[to] = distances[at] + 1
            yield to, distances[to]

    def changes(
        self, starts: Collection[str], avoided: Collection[str], deadline: Deadline
    ) -> Iterator[tuple[str, int]]:
        """Each node within reach with its fewest changes of line, the fewest first."""
        waiting = deque[tuple[str, str | None, int]]((start, None, 0) for start in starts)
        lines_at: dict[str, set[str | None]] = defaultdict(set)
        while waiting:
            deadline.check()
            node, aboard, boardings = waiting.popleft()
            if aboard in lines_at[node]:
                continue
            if not lines_at[node]:
                yield node, max(boardings - 1, 0)
            lines_at[node].add(aboard)
            if node in avoided and node not in starts:
                continue
            for move in self.leaving.get(node, ()):
                if move.via in (None, aboard):  # Walking and riding on are free, so they go first.
                    waiting.appendleft((move.to, move.via, boardings))
                else:
                    waiting.append((move.to, move.via, boardings + 1))

    def on_shortest_ways(
        self,
        starts: Collection[str],
        ends: Collection[str],
        avoided: Collection[str],
        deadline: Deadline,
    ) -> list[Move]:
        """Moves that each get one stop further from the starts, and lead on to a nearest end."""
        stops, least = dict[str, int](), math.inf
        for node, distance in self.stops(starts, avoided, deadline):
            if distance > least:
                break
            stops[node] = distance
            if node in ends:
                least = distance
        leading = {end for end in ends if end in stops}
        for node in deadline.timed(reversed(stops)):
            if any(to in leading and stops[to] == stops[node] + 1 for to in self[node]):
                leading.add(node)
        inside = (m for m in deadline.timed(self.all) if m.at in leading and m.to in leading)
        return [move for move in inside if stops[move.to] == stops[move.at] + 1]

    def on_cycle(self, deadline: Deadline) -> set[str]:
        return {node for leg in self._blocks_by_leg(deadline) for node in leg}

    def count_routes(self, start: str, end: str, most_cycles: float, deadline: Deadline) -> int:
        """Simple routes. Each passes through the same blocks, so the blocks' counts multiply."""
        previous = {to: at for at, to in deadline.timed(self._search([start], ()))}
        if end not in previous:
            return 0
        backwards = [end]
        while backwards[-1] != start:
            backwards.append(previous[backwards[-1]])
        blocks, stretches = self._blocks_by_leg(deadline), defaultdict[Block, list[str]](list)
        for leg in pairwise(reversed(backwards)):
            if leg in blocks:
                stretches[blocks[leg]] += leg
        count = 1
        for block, stretch in stretches.items():
            if block.cycles > most_cycles:
                raise TooCostlyError("there are too many cycles to count the routes")
            count *= _routes_through(block, stretch[0], stretch[-1], deadline)
        return count

    def largest_part(self, nodes: Collection[str], deadline: Deadline) -> set[str]:
        """Among these nodes alone. Of equal parts, the one that holds the first id."""
        network: nx.Graph[str] = nx.Graph()
        network.add_nodes_from(deadline.timed(nodes))
        legs = ((at, to) for at, to, *_ in deadline.timed(self.all))
        network.add_edges_from(leg for leg in legs if leg[0] in nodes and leg[1] in nodes)
        parts = nx.connected_components(network)
        return min(parts, key=lambda part: (-len(part), min(part)), default=set())

    def _search(self, starts: Collection[str], avoided: Collection[str]) -> Iterator[Leg]:
        """Breadth first: each node that can be reached, after the node that it is reached from."""
        onward = self._onward

        def neighbours(node: str) -> Iterable[str]:
            if node is _SOURCE:
                return starts
            return () if node in avoided and node not in starts else onward.get(node, ())

        return nx.generic_bfs_edges(_ONLY_SOURCE, _SOURCE, neighbours, len(onward) + 1)

    def _blocks_by_leg(self, deadline: Deadline) -> dict[Leg, Block]:
        """For each move on a cycle (whichever way its edges go), its biconnected component."""
        if self._blocks is None:
            network: nx.Graph[str] = nx.Graph()
            network.add_edges_from(
                move[:2] for move in deadline.timed(self.all) if move.at != move.to
            )
            blocks: dict[Leg, Block] = {}
            for edges in nx.biconnected_component_edges(_watched(network, deadline)):
                if len(edges) > 1:
                    both_ways = [*edges, *((to, at) for at, to in edges)]
                    legs = tuple((at, to) for at, to in both_ways if to in self[at])
                    cycles = len(edges) - len({at for at, _ in both_ways}) + 1
                    blocks |= dict.fromkeys(legs, Block(legs, cycles))
            self._blocks = blocks
        return self._blocks


def _routes_through(block: Block, start: str, end: str, deadline: Deadline) -> int:
    network = _watched(nx.DiGraph(list(block.legs)), deadline)
    count = 0
    for count, _ in enumerate(nx.all_simple_paths(network, start, end), 1):
        if count > MOST_ROUTES:
            raise TooCostlyError(f"there are more than {MOST_ROUTES:,} routes")
    return count


def _watched(network: "nx.Graph[str]", deadline: Deadline) -> "nx.Graph[str]":
    """A view that looks at the clock, as networkx may search for minutes between two results."""

    def in_time(_: str) -> bool:
        deadline.check()
        return True

    return nx.subgraph_view(network, filter_node=in_time) if deadline.is_set else network
