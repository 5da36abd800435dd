"""Three things attention cannot express. Each searches only edges that the read unit opens."""

import math
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise

import networkx as nx
import numpy as np

from macgraph.execute.arrays import NO_VIA, Indices
from macgraph.execute.edges import Crossed

Cross = Callable[[Indices], list[Crossed]]
"""The open edges out of some rows. It raises once the question's time is up."""

MOST_ROUTES = 10_000
MOST_NODES_FOR_ROUTES = 20_000


class TooCostlyError(Exception):
    """Its message says which budget the work would pass."""


def _moves(cross: Cross, rows: list[int]) -> Iterator[tuple[int, int, int]]:
    for part in cross(np.array(rows, np.int64)):
        yield from zip(part.at.tolist(), part.to.tolist(), part.via.tolist(), strict=True)


def on_cycle(cross: Cross, row: int) -> bool:
    """Spreads from each neighbour at once, without the row itself, until two spreads meet."""
    origin = {to: to for _, to, _ in _moves(cross, [row])}
    frontier = list(origin)
    while len({origin[at] for at in frontier}) > 1:
        ahead = []
        for at, to, _ in _moves(cross, frontier):
            if to != row and to not in origin:
                origin[to] = origin[at]
                ahead.append(to)
            elif to != row and origin[to] != origin[at]:
                return True
        frontier = ahead
    return False


def fewest_changes(cross: Cross, starts: list[int], ends: list[int]) -> dict[int, int]:
    """Round n finds every row within n boardings. An edge with no via is a walk, and is free."""
    boardings = dict.fromkeys(starts, 0)
    ridden: set[tuple[int, int]] = set()
    reached, rides = list(starts), 0
    while reached:
        walking = reached
        while walking:
            walks = (
                to for _, to, via in _moves(cross, walking) if via == NO_VIA and to not in boardings
            )
            walking = list(dict.fromkeys(walks))
            boardings |= dict.fromkeys(walking, rides)
            reached = reached + walking
        if all(end in boardings for end in ends):
            break
        rides += 1
        aboard = {(to, via) for _, to, via in _moves(cross, reached) if via != NO_VIA} - ridden
        reached = []
        while aboard:
            ridden |= aboard
            rows = list({row for row, _ in aboard})
            new = [row for row in rows if row not in boardings]
            boardings |= dict.fromkeys(new, rides)
            reached += new
            aboard = {
                (to, via) for at, to, via in _moves(cross, rows) if (at, via) in aboard
            } - ridden
    return {end: max(boardings[end] - 1, 0) for end in ends if end in boardings}


def count_routes(cross: Cross, start: int, end: int, check_time: Callable[[], None]) -> int:
    """Every route passes the same cut nodes, so the routes of each block between them multiply."""
    moves: nx.DiGraph[int] = nx.DiGraph()
    moves.add_node(start)
    frontier = [start]
    while frontier:
        links = [(at, to) for at, to, _ in _moves(cross, frontier)]
        frontier = list({to for _, to in links if to not in moves})
        moves.add_edges_from(links)
        if len(moves) > MOST_NODES_FOR_ROUTES:
            raise TooCostlyError(
                f"routes are counted among at most {MOST_NODES_FOR_ROUTES:,} nodes"
            )
    if end not in moves:
        return 0
    blocks_of: dict[int, list[set[int]]] = defaultdict(list)
    # networkx yields sets of nodes; its stubs say lists of sets.
    blocks: Iterable[set[int]] = nx.biconnected_components(nx.Graph(moves.edges))  # type: ignore[assignment]
    for block in blocks:
        for row in block:
            blocks_of[row].append(block)
    legs: list[tuple[int, int, set[int]]] = []
    for at, to in pairwise(nx.shortest_path(moves, start, end)):
        block = next(block for block in blocks_of[at] if to in block)
        legs.append((legs.pop()[0] if legs and legs[-1][2] is block else at, to, block))
    return math.prod(
        _simple_routes(nx.DiGraph(moves.subgraph(block)), a, b, check_time) for a, b, block in legs
    )


def _simple_routes(
    moves: "nx.DiGraph[int]", start: int, end: int, check_time: Callable[[], None]
) -> int:
    # networkx's own generator may search for minutes between two routes, past any deadline.
    ahead = {row: list(moves[row]) for row in moves}
    count, path, on_path = 0, deque([(start, iter(ahead[start]))]), {start}
    while path:
        to = next(path[-1][1], None)
        if to is None:
            on_path.remove(path.pop()[0])
            check_time()
        elif to == end:
            count += 1
            if count > MOST_ROUTES:
                raise TooCostlyError(f"there are more than {MOST_ROUTES:,} routes")
        elif to not in on_path:
            path.append((to, iter(ahead[to])))
            on_path.add(to)
    return count
