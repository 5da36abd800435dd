"""What a graph holds, in numbers."""

from __future__ import annotations

from dataclasses import dataclass

import polars as pl

from macgraph.graph.graph import Graph
from macgraph.graph.kinds import memberships


@dataclass(frozen=True)
class Summary:
    kinds: dict[str, int]
    """How many nodes there are of each kind, the commonest first."""
    relations: dict[str, int]
    """How many edges there are of each relation, the commonest first."""
    attributes: list[str]

    def __str__(self) -> str:
        """As in "302 stations, 13 lines; 406 links; attributes: rail, zone"."""
        parts = [_phrase(self.kinds, "node"), _phrase(self.relations, "edge")]
        if self.attributes:
            parts.append("attributes: " + ", ".join(self.attributes))
        return "; ".join(parts)


def summarise(graph: Graph) -> Summary:
    return Summary(_tally(memberships(graph.nodes)["kind"]), _relations(graph), graph.attributes)


def edge_count(graph: Graph) -> int:
    return sum(_relations(graph).values())


def _relations(graph: Graph) -> dict[str, int]:
    return (graph.database and graph.database.live_edges) or _tally(graph.edges["relation"])


def _tally(column: pl.Series) -> dict[str, int]:
    counts = column.value_counts().sort("count", column.name, descending=[True, False])
    return dict(counts.iter_rows())


def _phrase(counts: dict[str, int], noun: str) -> str:
    """Only the transit words are known to take an s."""
    phrases = []
    for name, count in counts.items():
        word = name if name in ("station", "line", "link", "transfer") else f"{name} {noun}"
        phrases.append(f"{count:,} {word}{'' if count == 1 else 's'}")
    return ", ".join(phrases) or f"no {noun}s"
