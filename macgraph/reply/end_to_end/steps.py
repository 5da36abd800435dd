"""A reply's `steps`, from the attention and focus that the network really had."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from macgraph.execute.arrays import NO_VIA
from macgraph.graph.schema import LINK
from macgraph.graph.words import series
from macgraph.model.end_to_end.network import Read, Step
from macgraph.parse.end_to_end.questions import Asked
from macgraph.parse.end_to_end.tables import NO_ROW
from macgraph.reply.indexed_graph import IndexedGraph

LEAST_SHARE = 0.02
"""Every row has some of a softmax, and those with less than this are not listed."""
_MOST_NAMED = 3


def explained(
    text: str, question: Asked, steps: list[Step], indexed: IndexedGraph
) -> list[dict[str, Any]]:
    """`steps` are those of a batch that holds only this question."""
    return [_entry(text, question, step, indexed) for step in steps]


def _entry(text: str, question: Asked, step: Step, indexed: IndexedGraph) -> dict[str, Any]:
    lexicon, tables, (nodes, edges) = indexed.lexicon, question.tables, step.reads
    rows = [
        {"id": lexicon.ids[row], "name": lexicon.names[row], "kind": lexicon.kinds[row]} | share
        for row, share in _shares(nodes, tables.node_of_row)
    ]
    rows += [_edge(row, indexed) | share for row, share in _shares(edges, tables.edge_of_row)]
    weights = step.control.attention[0].mean(0).tolist()
    return {
        "op": "read",
        "does": "Attend to the node table and the edge table",
        "result": series([row["name"] for row in rows], most=_MOST_NAMED) or "no row stands out",
        "words": [
            {"text": text[start:end], "start": start, "end": end, "weight": round(weight, 4)}
            for (start, end), weight in zip(question.bounds, weights, strict=True)
        ],
        "rows": rows,
        "size": len(rows),
        "focus": {"nodes": round(nodes.focus.item(), 2), "edges": round(edges.focus.item(), 2)},
        "algorithm": False,
        "soft": True,
    }


def _shares(read: Read, origins: NDArray[np.int64]) -> list[tuple[int, dict[str, Any]]]:
    """Each node's or edge's attention, over all of its rows; the greatest first."""
    is_real = origins != NO_ROW
    shares = np.bincount(origins[is_real], read.attention[0].numpy()[is_real])
    listed = sorted(np.flatnonzero(shares >= LEAST_SHARE).tolist(), key=lambda row: -shares[row])
    return [(row, {"attention": round(float(shares[row]), 4)}) for row in listed]


def _edge(row: int, indexed: IndexedGraph) -> dict[str, Any]:
    """With the edge in the form that evidence has, so that a map can light it."""
    source, target, via = (indexed.arrays.edges[end][row] for end in ("source", "target", "via"))
    ids, names, kinds = indexed.lexicon.ids, indexed.lexicon.names, indexed.lexicon.kinds
    name = f"{names[source]} to {names[target]}"
    edge = {"source": ids[source], "target": ids[target], "relation": LINK}
    if via != NO_VIA:
        name, edge[kinds[via]] = f"{name} ({names[via]})", names[via]
    return {"id": f"edge={row}", "name": name, "kind": "edge", "edge": edge}
