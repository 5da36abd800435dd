"""Cycles, counts of routes, closures and lines in order, over the edges that the cell opens."""

import math
from collections import defaultdict, deque
from collections.abc import Iterable
from itertools import pairwise

import networkx as nx
import numpy as np

from macgraph.execute.arrays import NOTHING, GraphArrays, Indices, Mask, among, distinct
from macgraph.execute.edges import OpenEdges
from macgraph.model.cases import FORWARD
from macgraph.plan.budget import Deadline, TooCostlyError

MOST_ROUTES = 10_000
MOST_NODES_FOR_ROUTES = 20_000


def _moves(edges: OpenEdges, nodes: list[int]) -> list[tuple[int, int]]:
    moves = edges.leaving(np.array(nodes, np.int64))
    pairs = zip(edges.moves.at[moves].tolist(), edges.moves.to[moves].tolist(), strict=True)
    return [(at, to) for at, to in pairs if at != to]


def on_cycle(edges: OpenEdges, row: int) -> bool:
    """Spreads from each neighbour at once, without the row itself, until two spreads meet."""
    origin = {to: to for _, to in _moves(edges, [row])}
    frontier = list(origin)
    while len({origin[at] for at in frontier}) > 1:
        ahead = []
        for at, to in _moves(edges, frontier):
            if to != row and to not in origin:
                origin[to] = origin[at]
                ahead.append(to)
            elif to != row and origin[to] != origin[at]:
                return True
        frontier = ahead
    return False


def count_routes(edges: OpenEdges, start: int, end: int) -> int:
    """Every route passes the same cut nodes, so the routes of each block between them multiply."""
    moves: nx.DiGraph[int] = nx.DiGraph()
    moves.add_node(start)
    frontier = [start]
    while frontier:
        links = _moves(edges, frontier)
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
        _simple_routes(nx.DiGraph(moves.subgraph(block)), a, b, edges.deadline)
        for a, b, block in legs
    )


def _simple_routes(moves: "nx.DiGraph[int]", start: int, end: int, deadline: Deadline) -> int:
    # networkx's own generator may search for minutes between two routes, past any deadline.
    ahead = {row: list(moves[row]) for row in moves}
    count, path, on_path = 0, deque([(start, iter(ahead[start]))]), {start}
    while path:
        to = next(path[-1][1], None)
        if to is None:
            on_path.remove(path.pop()[0])
            deadline.check()
        elif to == end:
            count += 1
            if count > MOST_ROUTES:
                raise TooCostlyError(f"there are more than {MOST_ROUTES:,} routes")
        elif to not in on_path:
            path.append((to, iter(ahead[to])))
            on_path.add(to)
    return count


def cut_off(before: OpenEdges, after: OpenEdges, closed: Indices) -> Indices:
    """The nodes of the largest part that are outside the largest part of what is left of it."""
    moves, arrays = before.moves, before.arrays
    was_open = before.opens(slice(None))
    main = _largest_part(arrays, was_open, distinct(moves.at[was_open]))
    before.deadline.check()
    left = main[~among(main, closed)]
    return left[~among(left, _largest_part(arrays, after.opens(slice(None)), left))]


def _largest_part(arrays: GraphArrays, is_open: Mask, nodes: Indices) -> Indices:
    """Among these nodes alone. Of equal parts, the one that holds the first id."""
    from scipy.sparse import coo_array, csgraph

    if not len(nodes):
        return NOTHING
    inside, links = np.zeros(arrays.size, bool), arrays.links
    inside[nodes] = True
    kept = is_open & inside[links.at] & inside[links.to]
    ends = links.at[kept].astype(np.int32), links.to[kept].astype(np.int32)
    joined = coo_array((np.ones(len(ends[0])), ends), (arrays.size, arrays.size))
    parts = csgraph.connected_components(joined, directed=False)[1][nodes]
    sizes = np.bincount(parts)[parts]
    tied = np.flatnonzero(sizes == sizes.max())
    first = tied[arrays.ids[nodes[tied]].arg_min() or 0]
    largest: Indices = nodes[parts == parts[first]]
    return largest


def along_line(edges: OpenEdges, stops: Indices, starts: Indices) -> tuple[list[int], str]:
    """A line's stops, depth first, and its shape: "path", "both ways", "loop" or "branches"."""
    links, moves = edges.moves, edges.leaving(stops)
    moves = moves[links.at[moves] != links.to[moves]]
    labels = (column[stops] for column in (edges.arrays.names, edges.arrays.ids))
    label = dict(zip(stops.tolist(), zip(*labels, strict=True), strict=True))
    # For each neighbour, whether some link goes forwards to it.
    around: dict[int, dict[int, bool]] = {stop: {} for stop in label}
    for at, to, ways in zip(
        *(each[moves].tolist() for each in (links.at, links.to, links.ways)), strict=True
    ):
        around[at][to] = around[at].get(to, False) or bool(ways & FORWARD)

    def as_start(stop: int) -> tuple[object, ...]:
        return len(around[stop]) != 1, not any(around[stop].values()), label[stop]

    order: dict[int, None] = {}
    for first in [*starts.tolist(), *sorted(around, key=as_start)]:
        stack = [first]
        while stack:
            edges.deadline.check()
            if (at := stack.pop()) not in order:
                order[at] = None
                ranked = sorted(
                    (not is_ahead, label[to], to) for to, is_ahead in around[at].items()
                )
                stack += [to for *_, to in reversed(ranked)]
    degrees = [len(neighbours) for neighbours in around.values()]
    has_breaks = any(to not in around[at] for at, to in pairwise(order))
    if max(degrees, default=0) > 2 or degrees.count(1) > 2 or (has_breaks and 1 not in degrees):
        return list(order), "branches"
    if has_breaks:
        return list(order), "both ways"
    return list(order), "loop" if min(degrees, default=0) == 2 else "path"
