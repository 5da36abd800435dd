"""Graph: a node table and an edge table."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

import polars as pl

from macgraph.errors import GraphError
from macgraph.graph.database import Database
from macgraph.graph.vocabulary import Vocabulary

if TYPE_CHECKING:
    import networkx as nx

NODE_COLUMNS = pl.Schema({"id": pl.String, "name": pl.String, "kind": pl.String})
EDGE_COLUMNS = pl.Schema(
    {
        "source": pl.String,
        "target": pl.String,
        "relation": pl.String,
        "directed": pl.Boolean,
        "via": pl.String,
    }
)


@dataclass(frozen=True)
class Origin:
    """One version of a stored graph."""

    location: str
    name: str
    version: str
    is_apart: bool = False
    """Its labels and types have a prefix, since the user's own data has the plain ones."""


@dataclass(frozen=True, eq=False, repr=False)
class Graph:
    """A property graph. Every column beyond the fixed ones is an attribute; null is "not recorded".

    An edge may run *via* a third node, as a link between two stations runs via a line. Both of its
    ends are then members of that node.
    """

    nodes: pl.DataFrame
    """id, name, kind, then attributes."""
    edges: pl.DataFrame
    """source, target, relation, directed, via (a node's id, or null), then attributes."""
    vocabulary: Vocabulary = field(default_factory=Vocabulary)
    name: str | None = None
    """What a store or a service calls this graph."""
    notes: tuple[str, ...] = ()
    """What the reader merged or skipped."""
    origin: Origin | None = None
    """Where Neo4j holds this graph, if it was loaded from there."""
    database: Database | None = None
    """The user's own Neo4j that it was read from, if it was."""

    def __post_init__(self) -> None:
        _check_columns("node", self.nodes, NODE_COLUMNS)
        _check_columns("edge", self.edges, EDGE_COLUMNS)
        ids = self.nodes["id"]
        if ids.n_unique() < len(ids):
            raise GraphError(f"two nodes have the id {ids.filter(ids.is_duplicated())[0]!r}")
        for end, rows in end_rows(self).to_dict().items():
            if len(unknown := self.edges[end].filter(rows.is_null()).drop_nulls()):
                raise GraphError(f"an edge's {end} is {unknown[0]!r}, which is no node's id")

    @property
    def attributes(self) -> list[str]:
        """The names of the nodes' attributes."""
        return [column for column in self.nodes.columns if column not in NODE_COLUMNS]

    @property
    def is_live(self) -> bool:
        """Whether it is left in Neo4j. Its tables then hold all names, but samples of the rest."""
        return self.database is not None and self.database.live_edges is not None

    def require_whole(self) -> None:
        if self.is_live:
            raise GraphError("that needs the whole graph in memory: load it without live=True")

    def to_networkx(self) -> nx.MultiGraph[str]:
        """A MultiGraph; or, if any edge is one-way, a MultiDiGraph with two-way edges both ways."""
        from macgraph.graph.to_networkx import to_networkx

        self.require_whole()
        return to_networkx(self.nodes, self.edges, self.vocabulary)

    def __repr__(self) -> str:
        if self.is_live:
            return f"<Graph of {len(self.nodes):,} nodes, live in Neo4j>"
        return f"<Graph of {len(self.nodes):,} nodes and {len(self.edges):,} edges>"


_end_rows: WeakKeyDictionary[Graph, pl.DataFrame] = WeakKeyDictionary()


def end_rows(graph: Graph) -> pl.DataFrame:
    """For each edge, the rows of its `source`, `target` and `via`. Worked out once for a graph."""
    if graph not in _end_rows:
        names, count = ("source", "target", "via"), len(graph.edges)
        ends = pl.concat(graph.edges.select(id=each) for each in names)
        ids = graph.nodes.select("id").with_row_index("row")
        rows = ends.join(ids, "id", "left", maintain_order="left")["row"]
        columns = {each: rows.slice(at * count, count) for at, each in enumerate(names)}
        _end_rows[graph] = pl.DataFrame(columns)
    return _end_rows[graph]


def _check_columns(noun: str, table: pl.DataFrame, required: pl.Schema) -> None:
    for column, dtype in required.items():
        if table.schema.get(column) != dtype:
            raise GraphError(f"the {noun} table needs a {dtype} column called {column!r}")
        if column != "via" and table[column].has_nulls():
            raise GraphError(f"{noun} {table[column].is_null().arg_max()} has no {column}")
