"""Stops that share a name and lie close together are one place."""

from __future__ import annotations

import math
from collections import defaultdict
from itertools import product

import networkx as nx
import polars as pl

NEARBY_METRES = 400
_EARTH_METRES = 6_371_000
_COORDINATES = {
    "latitude": ("lat", "stop_lat"),
    "longitude": ("lon", "lng", "long", "stop_lon"),
}

Point = tuple[float, ...]


def is_coordinate(column: str) -> bool:
    return any(column.lower() in (name, *others) for name, others in _COORDINATES.items())


def with_coordinates(stations: pl.DataFrame) -> pl.DataFrame:
    for name, others in _COORDINATES.items():
        found = [column for column in stations.columns if column.lower() in (name, *others)]
        if found and name not in stations:
            stations = stations.rename({found[0]: name})
    return stations


def same_places(stops: pl.DataFrame) -> pl.Series:
    """For each row, the number of the first row at its place.

    A place is a chain of stops with one `name`, each near the next. Without a `latitude` and a
    `longitude`, the name alone decides.
    """
    located = all(c in stops and stops[c].dtype.is_numeric() for c in ("latitude", "longitude"))
    if not located:
        numbered = stops.select("name").with_row_index()
        return numbered.select(pl.col("index").first().over("name")).to_series()
    namesakes = stops.select("name", "latitude", "longitude").with_row_index()
    namesakes = namesakes.filter(pl.col("name").is_duplicated())

    # Only stops in touching cells of a grid can be near, which spares comparing every pair.
    places: nx.utils.UnionFind[int] = nx.utils.UnionFind()
    grids: dict[str, dict[Point, dict[Point, int]]] = defaultdict(dict)
    for row, name, latitude, longitude in namesakes.iter_rows():
        point, grid = _in_space(latitude, longitude), grids[name]
        cell = tuple(metres // NEARBY_METRES for metres in point)
        if point in grid.get(cell, {}):
            places.union(row, grid[cell][point])
            continue
        for near in product(*((at - 1, at, at + 1) for at in cell)):
            for other, other_row in grid.get(near, {}).items():
                if math.dist(point, other) <= NEARBY_METRES:
                    places.union(row, other_row)
        grid.setdefault(cell, {})[point] = row

    first = list(range(len(stops)))
    for rows in places.to_sets():
        least = min(rows)
        for row in rows:
            first[row] = least
    return pl.Series(first, dtype=pl.Int64)


def _in_space(latitude: float | None, longitude: float | None) -> Point:
    """Metres from the Earth's centre, which is also where stops without a position meet."""
    if latitude is None or longitude is None or not math.isfinite(latitude + longitude):
        return (0.0, 0.0, 0.0)
    north, east = math.radians(latitude), math.radians(longitude)
    unit = (math.cos(north) * math.cos(east), math.cos(north) * math.sin(east), math.sin(north))
    # Rounding bounds how many different points one cell can hold.
    return tuple(round(_EARTH_METRES * part, -1) for part in unit)
