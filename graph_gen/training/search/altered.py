"""Altered copies of a graph, on which plans that agree by chance part ways."""

from dataclasses import replace
from functools import lru_cache

import polars as pl

from macgraph.graph.graph import NODE_COLUMNS, Graph
from macgraph.graph.kinds import LABELS

COPIES = 2


@lru_cache(maxsize=4)
def altered_copies(graph: Graph) -> list[Graph]:
    return [_altered(graph, seed) for seed in range(COPIES)]


def _altered(graph: Graph, seed: int) -> Graph:
    """With the same names and schema, but with values and the ends of edges dealt out afresh."""
    nodes, edges = graph.nodes, graph.edges
    attributes = [name for name in nodes.columns if name not in (*NODE_COLUMNS, LABELS)]
    dealt = (
        pl.col(name).shuffle(seed + COPIES * at).over("kind") for at, name in enumerate(attributes)
    )
    kinds = [
        pl.col(end).replace_strict(nodes["id"], nodes["kind"]).alias(f"{end} kind")
        for end in ("source", "target")
    ]
    targets = pl.col("target").shuffle(seed).over("relation", *kinds)
    return replace(graph, nodes=nodes.with_columns(dealt), edges=edges.with_columns(targets))
