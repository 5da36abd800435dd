"""Maps of a graph: the whole of a small one, and of a huge one the part around given nodes."""

from functools import cached_property

import numpy as np
import polars as pl
from pydantic import BaseModel, Field

from api.page.layout import Pairs, computed_points, fill_gaps, recorded_points
from macgraph import Graph

MOST_NODES = 1000
MOST_EDGES = 8000
SURROUNDINGS = {"recorded": 400, "computed": 100}
"""How many further nodes a part shows. Without coordinates, more than a few are a tangle."""


class Place(BaseModel):
    id: str
    name: str
    kind: str
    x: float
    y: float


class Line(BaseModel):
    """A node that edges run via. It is drawn as their colour."""

    id: str
    name: str
    kind: str
    colour: str | None


class Link(BaseModel):
    source: str
    target: str
    relation: str
    directed: bool
    via: str | None


class Map(BaseModel):
    total: int = Field(description="How many nodes a map of the whole graph would have.")
    whole: bool
    nodes: list[Place]
    lines: list[Line]
    edges: list[Link]


class MapMaker:
    def __init__(self, graph: Graph) -> None:
        nodes, edges = graph.nodes, graph.edges
        line_kinds = nodes.filter(_among("id", edges["via"]))["kind"]
        is_end = _among("id", edges["source"]) | _among("id", edges["target"])
        places = nodes.filter(is_end | ~_among("kind", line_kinds))
        colour = pl.col("colour") if nodes.schema.get("colour") == pl.String else pl.lit(None)

        self._edges = edges.select(*Link.model_fields)
        self._lines = nodes.filter(_among("kind", line_kinds)).select(
            "id", "name", "kind", colour=colour
        )
        self._places = places.select("id", "name", "kind").with_row_index("row")
        self._whole: Map | None = None
        self._points = recorded_points(places)
        self._ends: Pairs = np.stack([self._rows(edges["source"]), self._rows(edges["target"])], 1)

    def draw(self, around: list[str]) -> Map:
        """Ids that the graph lacks are passed over: it may have been replaced since the answer."""
        if len(self._places) <= MOST_NODES and len(self._edges) <= MOST_EDGES:
            # No cached_property: its lock would be held while the layout gives way to other work.
            self._whole = self._whole or self._map_of(list(range(len(self._places))))
            return self._whole
        return self._map_of(self._surround(self._seeds(around)))

    def _rows(self, ids: pl.Series) -> Pairs:
        found = ids.to_frame("id").join(self._places, "id", maintain_order="left")
        return found["row"].to_numpy().astype(np.intp)

    def _seeds(self, around: list[str]) -> list[int]:
        """The nodes asked for; else some on the lines asked for; else the best-connected node."""
        ids = pl.Series(around, dtype=pl.String)
        rows = self._rows(ids)
        if not len(rows):
            rows = self._rows(self._edges.filter(_among("via", ids))["source"].head(100))
        return rows.tolist() or [int(np.diff(self._adjacency[0]).argmax())]

    def _surround(self, seeds: list[int]) -> list[int]:
        """The seeds, then the nodes nearest to them."""
        starts, neighbours = self._adjacency
        further = SURROUNDINGS["computed" if self._points is None else "recorded"]
        rows = list(dict.fromkeys(seeds))[: MOST_NODES - further]
        wanted, seen = len(rows) + further, set(rows)
        for row in rows:  # Breadth first: the list grows as it is read.
            # One hub must not take up all the room.
            for other in neighbours[starts[row] : starts[row + 1]][: further // 5].tolist():
                if len(rows) == wanted:
                    return rows
                if other not in seen:
                    seen.add(other)
                    rows.append(other)
        return rows

    @cached_property
    def _adjacency(self) -> tuple[Pairs, Pairs]:
        """Row r's neighbours are `neighbours[starts[r] : starts[r + 1]]`."""
        near, far = np.concatenate([self._ends, self._ends[:, ::-1]]).T
        degrees = np.bincount(near, minlength=len(self._places))
        return np.concatenate([[0], degrees.cumsum()]), far[near.argsort(kind="stable")]

    def _map_of(self, rows: list[int]) -> Map:
        position = np.full(len(self._places), -1)
        position[rows] = np.arange(len(rows))
        pairs = position[self._ends]
        inside = np.flatnonzero((pairs >= 0).all(axis=1))
        if len(inside) > MOST_EDGES:  # Keep those nearest to the seeds.
            inside = inside[pairs[inside].max(axis=1).argsort()[:MOST_EDGES]]
        if self._points is None:
            points = computed_points(len(rows), pairs[inside])
        else:
            points = fill_gaps(self._points[rows], pairs[inside])

        edges = self._edges[inside]
        lines = self._lines.filter(_among("id", edges["via"]))
        places = self._places[rows].with_columns(x=points[:, 0], y=points[:, 1])
        return Map(
            total=len(self._places),
            whole=len(places) == len(self._places) and len(edges) == len(self._edges),
            nodes=[Place(**row) for row in places.to_dicts()],
            lines=[Line(**row) for row in lines.to_dicts()],
            edges=[Link(**row) for row in edges.to_dicts()],
        )


def _among(column: str, values: pl.Series) -> pl.Expr:
    return pl.col(column).is_in(values.implode())
