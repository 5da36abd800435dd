"""Where one step of a plan may go, and what networkx can say about it."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, pairwise

import networkx as nx

Rows = dict[Hashable, int]
"""Node ids or ValueRows, each with its number."""
Move = tuple[Hashable, Hashable, str | None]
"""From, to, and the node that the edge runs via."""
Leg = tuple[Hashable, Hashable]

MOST_ROUTES = 10_000

# A search starts from this row, which leads to all the real starts.
_SOURCE = object()
_ONLY_SOURCE = nx.empty_graph([_SOURCE])


class TooManyRoutesError(Exception):
    """Counting the routes one by one would take too long."""


@dataclass(frozen=True, eq=False)
class Block:
    """A part of the graph that no one closed node would cut in two."""

    legs: tuple[Leg, ...]
    cycles: int


class Moves:
    """Searches hand networkx a function for neighbours: building its graph costs more than most."""

    def __init__(self, moves: list[Move]) -> None:
        self._moves = moves
        self._onward: dict[Hashable, dict[Hashable, None]] = defaultdict(dict)
        for at, to, _ in moves:
            self._onward[at][to] = None

    def __getitem__(self, row: Hashable) -> Collection[Hashable]:
        """The rows one move away."""
        return self._onward.get(row, ())

    def spread(self, starts: Rows, until: Rows | None, blocked: Rows, limit: int | None) -> Rows:
        """The nearest rows of `until`, or else all others within `limit`, with their distances."""
        distances: Rows = {_SOURCE: -1}
        found: Rows = {}
        for at, to in self._search(starts, blocked.keys() - starts.keys() - (until or {}).keys()):
            distance = distances[to] = distances[at] + 1
            if limit is not None and distance > limit:
                break
            if distance > 0 if until is None else to in until:
                found[to] = distance
                limit = limit if until is None else distance
        return found

    def route(self, starts: Rows, end: Hashable, blocked: Rows) -> list[Hashable]:
        """A shortest way to a row that can be reached."""
        previous = {}
        for at, to in self._search(starts, blocked.keys() - starts.keys() - {end}):
            previous[to] = at
            if to == end:
                break
        route = [end]
        while previous[route[-1]] is not _SOURCE:
            route.append(previous[route[-1]])
        return route[::-1]

    @cached_property
    def on_cycle(self) -> set[Hashable]:
        return {row for leg in self._blocks for row in leg}

    def count_routes(self, start: Hashable, end: Hashable, most_cycles: int | None) -> int:
        """Simple routes. Each passes through the same blocks, so the blocks' counts multiply."""
        if not self.spread({start: 0}, {end: 0}, {}, None):
            return 0
        stretches: dict[Block, list[Hashable]] = defaultdict(list)
        for leg in pairwise(self.route({start: 0}, end, {})):
            if leg in self._blocks:
                stretches[self._blocks[leg]] += leg
        count = 1
        for block, stretch in stretches.items():
            if most_cycles is not None and block.cycles > most_cycles:
                raise TooManyRoutesError
            routes = nx.all_simple_paths(nx.DiGraph(list(block.legs)), stretch[0], stretch[-1])
            count *= sum(1 for _ in islice(routes, MOST_ROUTES))
            if count >= MOST_ROUTES:
                raise TooManyRoutesError
        return count

    def fewest_changes(self, starts: Rows, ends: Rows) -> Rows:
        """Each round boards once more. Walking, along an edge with no via, is free."""
        rides = dict(self._by_via)
        walks = rides.pop(None, Moves([]))
        changes: Rows = {}
        fresh, boardings = walks._reach(starts), 0
        while fresh and not ends.keys() <= changes.keys():
            changes |= dict.fromkeys(fresh, max(boardings - 1, 0))
            ridden = (ride._reach(fresh & ride._onward.keys()) for ride in rides.values())
            fresh, boardings = walks._reach(set().union(*ridden)) - changes.keys(), boardings + 1
        return {end: changes[end] for end in ends if end in changes}

    def _reach(self, starts: Collection[Hashable]) -> set[Hashable]:
        return {to for _, to in self._search(starts, ())} if starts else set()

    def _search(self, starts: Iterable[Hashable], closed: Collection[Hashable]) -> Iterator[Leg]:
        """Breadth first: each row that can be reached, after the row that it is reached from."""
        onward = self._onward

        def neighbours(row: Hashable) -> Iterable[Hashable]:
            rows = starts if row is _SOURCE else onward.get(row, ())
            return [to for to in rows if to not in closed] if closed else rows

        return nx.generic_bfs_edges(_ONLY_SOURCE, _SOURCE, neighbours, len(onward) + 1)

    @cached_property
    def _by_via(self) -> dict[str | None, "Moves"]:
        moves: dict[str | None, list[Move]] = defaultdict(list)
        for move in self._moves:
            moves[move[2]].append(move)
        return {via: Moves(own) for via, own in moves.items()}

    @cached_property
    def _blocks(self) -> dict[Leg, Block]:
        """For each move on a cycle (whichever way its edges go), its biconnected component."""
        network: nx.Graph[Hashable] = nx.Graph()
        network.add_edges_from({frozenset(move[:2]): move[:2] for move in self._moves}.values())
        blocks: dict[Leg, Block] = {}
        for edges in nx.biconnected_component_edges(network):
            if len(edges) > 1:
                both_ways = [*edges, *((to, at) for at, to in edges)]
                legs = tuple((at, to) for at, to in both_ways if to in self[at])
                cycles = len(edges) - len({at for at, _ in both_ways}) + 1
                blocks |= dict.fromkeys(legs, Block(legs, cycles))
        return blocks
