"""SciPy's Dijkstra, over arrays of weighted steps."""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from macgraph.execute.arrays import Indices
from macgraph.plan.budget import Deadline

Costs = NDArray[np.float64]
"""One for each node, and infinite where it is not reached."""


class Adjacency(NamedTuple):
    starts: Indices
    """The steps from node n are rows starts[n] to starts[n + 1]."""
    to: Indices
    weights: Costs


def adjacency(at: Indices, to: Indices, weights: Costs, size: int) -> Adjacency:
    order = at.argsort(kind="stable")
    starts = np.concatenate([[0], np.bincount(at, minlength=size).cumsum()])
    return Adjacency(starts, to[order], weights[order])


def dijkstra(
    network: Adjacency, sources: Indices, deadline: Deadline, limit: float = math.inf
) -> tuple[Costs, Indices]:
    """Each node's cost from the nearest source, and the node before it: negative if none is."""
    # SciPy takes a while to import, and most questions need no route.
    from scipy.sparse import csgraph, csr_array

    deadline.check()
    starts, to, weights = network
    size = len(starts) - 1
    if not len(sources) or limit < 0:
        return np.full(size, math.inf), np.full(size, -1)
    # Built whole, because SciPy would add up the weights of parallel edges.
    matrix = csr_array((weights, to.astype(np.int32), starts.astype(np.int32)), (size, size))
    found: Any = csgraph.dijkstra(
        matrix, indices=sources, limit=limit, min_only=True, return_predecessors=True
    )
    deadline.check()
    return found[0], found[1]


def nearest(costs: Costs, goals: Indices) -> Indices:
    """The goals that are reached at the least cost."""
    theirs = costs[goals]
    return goals.compress((theirs == theirs.min(initial=math.inf)) & (theirs < math.inf))
