"""Maps of a graph that is left in Neo4j: the part around given nodes, as it is now."""

from contextlib import suppress

import polars as pl

from api.page.maps import MOST_NODES, SURROUNDINGS, Map, MapMaker
from macgraph import Graph
from macgraph.graph.graph import EDGE_COLUMNS
from macgraph.plan.budget import TooCostlyError
from macgraph.store.neo4j.own.lookups import Link, Lookups

FIRST_NODES = 20
"""A map that is around nothing in particular starts from so many."""


class LiveMapMaker:
    def __init__(self, graph: Graph) -> None:
        assert graph.database is not None
        self._lookups, self._is_directed = Lookups(graph), graph.database.one_way == "all"
        self._nodes = graph.nodes.select("id", "name", "kind")
        self._first = graph.edges["source"].unique(maintain_order=True).head(FIRST_NODES).to_list()
        lines = self._with_ids(graph.edges["via"].drop_nulls().to_list())
        self._line_ids = dict(lines.select("name", "id").iter_rows())

    def draw(self, around: list[str]) -> Map:
        """A node that has come since the names were last read is passed over."""
        seeds = self._with_ids(around[: MOST_NODES // 2])
        if seeds.is_empty():
            seeds = self._with_ids(self._first) if self._first else self._nodes.head(FIRST_NODES)
        names, ids = dict(seeds.group_by("kind").agg("name").iter_rows()), seeds["id"].to_list()
        links: list[Link] = []
        with suppress(TooCostlyError):
            links = self._lookups.links(names, ids, SURROUNDINGS["computed"] // len(ids) + 1)
        rows = [(*it[:3], self._is_directed, self._line_ids.get(it.line)) for it in links]
        edges = pl.DataFrame(rows, EDGE_COLUMNS, orient="row")
        nodes = self._with_ids(
            [*ids, *edges["source"], *edges["target"], *edges["via"].drop_nulls()]
        )
        known = pl.col("source", "target").is_in(nodes["id"].implode())
        drawn = MapMaker(Graph(nodes, edges.filter(pl.all_horizontal(known)))).draw(ids)
        total = len(self._nodes) - len(self._line_ids)
        return drawn.model_copy(update={"total": total, "whole": False})

    def _with_ids(self, ids: list[str]) -> pl.DataFrame:
        return self._nodes.filter(pl.col("id").is_in(pl.Series(ids, dtype=pl.String).implode()))
