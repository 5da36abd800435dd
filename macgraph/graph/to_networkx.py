"""A graph's tables as a networkx graph."""

from __future__ import annotations

from typing import Any

import networkx as nx
import polars as pl

from macgraph.graph.vocabulary import Vocabulary

VOCABULARY_KEY = "macgraph_vocabulary"
"""A graph attribute that also marks the graph as ours. It is JSON text, which GraphML can hold."""


def to_networkx(
    nodes: pl.DataFrame, edges: pl.DataFrame, vocabulary: Vocabulary
) -> nx.MultiGraph[str]:
    one_way = edges["directed"].any()
    result: nx.MultiGraph[str] = nx.MultiDiGraph() if one_way else nx.MultiGraph()
    result.graph[VOCABULARY_KEY] = vocabulary.model_dump_json(exclude_defaults=True)
    result.add_nodes_from((node.pop("id"), node) for node in _recorded(nodes))
    for edge in _recorded(edges):
        source, target = edge.pop("source"), edge.pop("target")
        result.add_edges_from([(source, target, edge)])
        if one_way and not edge["directed"] and source != target:
            result.add_edges_from([(target, source, edge)])
    return result


def _recorded(frame: pl.DataFrame) -> list[dict[str, Any]]:
    rows = frame.iter_rows(named=True)
    return [{key: value for key, value in row.items() if value is not None} for row in rows]
