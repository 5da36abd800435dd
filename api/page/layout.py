"""Where to draw each node: at its own coordinates, or else where its neighbours suggest."""

import networkx as nx
import numpy as np
import polars as pl
from numpy.typing import NDArray

from macgraph.plan.budget import give_way

Points = NDArray[np.float64]
"""One row a node: x to the right and y downwards, as on a screen."""
Pairs = NDArray[np.intp]
"""One row an edge: the positions of its two ends."""

ENOUGH_PLACED = 0.8
STRESS_ROUNDS = 80


def recorded_points(nodes: pl.DataFrame) -> Points | None:
    """The nodes' own coordinates, NaN for the few without; None if too many have none."""
    for columns in (["longitude", "latitude"], ["x", "y"]):
        if not all(name in nodes and nodes[name].dtype.is_numeric() for name in columns):
            continue
        points = nodes.select(pl.col(columns).cast(pl.Float64)).to_numpy(writable=True)
        placed = np.isfinite(points).all(axis=1)
        if placed.sum() < ENOUGH_PLACED * len(points) or not placed.any():
            continue
        if not np.ptp(points[placed], axis=0).any():
            continue
        points[~placed] = np.nan
        if "latitude" in columns:  # Meridians draw together towards the poles.
            points[:, 0] *= np.cos(np.radians(np.nanmean(points[:, 1])))
        points[:, 1] *= -1
        return points
    return None


def fill_gaps(points: Points, pairs: Pairs) -> Points:
    """Puts each node without coordinates among its neighbours, or else in the middle."""
    points = points.copy()
    near, far = np.concatenate([pairs, pairs[:, ::-1]]).T
    while (helping := np.isnan(points[near, 0]) & ~np.isnan(points[far, 0])).any():
        for node in np.unique(near[helping]):
            points[node] = points[far[helping & (near == node)]].mean(axis=0)
    unplaced = np.isnan(points[:, 0])
    points[unplaced] = 0 if unplaced.all() else points[~unplaced].mean(axis=0)
    return points


def computed_points(count: int, pairs: Pairs) -> Points:
    """A layout in which distance on the page follows distance in the graph.

    This is stress majorisation (Gansner, Koren and North), started from classical scaling. Unlike a
    spring layout, it keeps lines straight and untangled.
    """
    if count < 2:
        return np.zeros((count, 2))
    hops = _hops(count, pairs)
    squares = hops**2
    centred = squares - squares.mean(axis=0) - squares.mean(axis=1, keepdims=True) + squares.mean()
    sizes, axes = np.linalg.eigh(-centred / 2)
    points: Points = axes[:, [-1, -2]] * np.sqrt(np.abs(sizes[[-1, -2]]))
    # Nodes with the same neighbours would otherwise stay on top of each other.
    points += np.random.default_rng(0).normal(scale=0.05, size=points.shape)

    weights = np.divide(1, squares, out=np.zeros_like(squares), where=squares > 0)
    totals = weights.sum(axis=1, keepdims=True)
    for _ in range(STRESS_ROUNDS):
        give_way()
        norms = (points**2).sum(axis=1)
        apart = np.sqrt(np.maximum(norms[:, None] + norms - 2 * points @ points.T, 1e-9))
        push = weights * hops / apart
        points = ((weights - push) @ points + push.sum(axis=1, keepdims=True) * points) / totals
    return points


def _hops(count: int, pairs: Pairs) -> NDArray[np.float64]:
    graph = nx.empty_graph(count)
    graph.add_edges_from(pairs.tolist())
    hops = np.full((count, count), -1.0)
    for start, reached in nx.all_pairs_shortest_path_length(graph):
        give_way()
        hops[start, list(reached)] = list(reached.values())
    # Separate parts sit side by side.
    hops[hops < 0] = max(0.7 * hops.max(), 2)
    return hops
