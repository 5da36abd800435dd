"""A networkx graph as a Graph."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

import networkx as nx
import polars as pl
from pydantic import ValidationError

from macgraph.errors import GraphError
from macgraph.formats.normalise.assemble import assemble
from macgraph.formats.normalise.merge import merge_edges
from macgraph.formats.normalise.records import tabulate
from macgraph.formats.normalise.shape import fixed_first
from macgraph.formats.options import ReadOptions
from macgraph.formats.text.table import Notes, quoted
from macgraph.graph.graph import EDGE_COLUMNS, NODE_COLUMNS, Graph
from macgraph.graph.to_networkx import VOCABULARY_KEY
from macgraph.graph.vocabulary import Vocabulary

_NAME = "the networkx graph"


def from_networkx(graph: nx.Graph[Any], options: ReadOptions) -> Graph:
    ids: dict[str, Any] = {}
    for node in graph:
        if ids.setdefault(str(node), node) is not node:
            raise GraphError(f"two nodes of {_NAME} would both have the id {quoted(node)}")
    if not ids:
        raise GraphError(f"{_NAME} has no nodes")

    notes: Notes = []
    nodes = [{**data, "~id": str(node)} for node, data in graph.nodes(data=True)]
    edges = [
        {"directed": graph.is_directed(), **data, "~from": str(source), "~to": str(target)}
        for source, target, data in graph.edges(data=True)
    ]
    node_table = tabulate(_NAME, "node", nodes, notes)
    edge_tables = [tabulate(_NAME, "edge", edges, notes)] if edges else []
    result = None
    if edges and VOCABULARY_KEY in graph.graph and options.directed is None:
        result = _as_it_left(node_table.frame, edge_tables[0].frame)
    if result is None:
        result = assemble([node_table], edge_tables, None, options, notes)
    try:
        vocabulary = Vocabulary.model_validate_json(graph.graph.get(VOCABULARY_KEY, "{}"))
    except ValidationError:
        raise GraphError(f"{_NAME} has a damaged or newer {VOCABULARY_KEY!r}") from None
    return replace(result, vocabulary=vocabulary, notes=result.notes or tuple(notes))


def _as_it_left(nodes: pl.DataFrame, edges: pl.DataFrame) -> Graph | None:
    """A graph from `to_networkx` has all that a Graph needs, so nothing about it is guessed."""
    if "id" in nodes or "source" in edges or "target" in edges or "relation" not in edges:
        return None
    nodes = nodes.rename({"~id": "id"})
    edges = edges.rename({"~from": "source", "~to": "target"})
    if "via" not in edges:
        edges = edges.with_columns(via=pl.lit(None, pl.String))
    try:
        graph = Graph(nodes, edges)
    except GraphError:
        return None
    edges = merge_edges(graph.edges, [], transit=False)
    return Graph(fixed_first(nodes, NODE_COLUMNS), fixed_first(edges, EDGE_COLUMNS))
