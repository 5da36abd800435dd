"""GTFS stops.txt, and each stop's station: its parent, or a namesake that lies close by."""

from __future__ import annotations

import polars as pl

from macgraph.formats.normalise.places import NEARBY_METRES, same_places
from macgraph.formats.normalise.spellings import spelling_key
from macgraph.formats.text.table import Notes, Table, counted, some

COLUMNS = (
    "stop_id",
    "stop_name",
    "stop_code",
    "stop_lat",
    "stop_lon",
    "location_type",
    "parent_station",
    "wheelchair_boarding",
    "zone_id",
)
# GTFS's codes: location_type, then wheelchair_boarding.
_PLATFORM, _STATION, _LAST_LOCATION = "0", "1", 4
_ACCESS = {1: True, 2: False}


def read_stops(table: Table, notes: Notes) -> pl.DataFrame:
    """Every stop with its `station`, which is null for a stray entrance.

    `is_place` leaves out entrances and the like, and `is_platform` the parents as well.
    """
    stops = _with_stations(_checked(table, notes), table.name, notes)
    is_place = pl.col("type").is_in([_PLATFORM, _STATION])
    if others := len(stops.filter(~is_place)):
        notes.append(f"{table.name}: skipped {counted(others, 'entrance')} or other inner places")
    parents = stops.filter(is_place, pl.col("id") != pl.col("station"))["parent"].drop_nulls()
    inherited = pl.col("parent").replace_strict(stops["id"], stops["access"], default=None)
    return stops.with_columns(
        is_place=is_place,
        is_platform=is_place & ~pl.col("id").is_in(parents.implode()),
        access=pl.coalesce("access", inherited),
    )


def _checked(table: Table, notes: Notes) -> pl.DataFrame:
    table = table.with_all(COLUMNS).without_repeats("stop_id", notes)
    stops = table.frame.select(
        id="stop_id",
        name="stop_name",
        latitude=_degrees(table, "stop_lat"),
        longitude=_degrees(table, "stop_lon"),
        type=table.codes("location_type", _LAST_LOCATION).fill_null(0).cast(pl.String),
        parent="parent_station",
        access=table.codes("wheelchair_boarding", max(_ACCESS)).replace_strict(
            _ACCESS, default=None, return_dtype=pl.Boolean
        ),
        zone_id="zone_id",
        stop_code="stop_code",
    )
    if unnamed := len(stops.filter(pl.col("name").is_null() & pl.col("parent").is_null())):
        notes.append(f"{table.name}: {counted(unnamed, 'stop')} had no name, and took their ids")
    return stops


def _degrees(table: Table, column: str) -> pl.Series:
    text = table.frame[column]
    degrees = text.str.replace(",", ".", literal=True).cast(pl.Float64, strict=False)
    table.refuse(text.is_not_null() & degrees.is_null(), f"{column} {{}} is no number", text)
    return degrees.fill_nan(None)


def _with_stations(stops: pl.DataFrame, file: str, notes: Notes) -> pl.DataFrame:
    is_orphan = ~pl.col("parent").is_in(stops["id"].implode())
    if len(orphans := stops.filter(is_orphan)):
        notes.append(f"{file}: ignored parent stations that it lacks: {some(orphans['parent'])}")
    has_parent = ~is_orphan & (pl.col("type") != _STATION) & (pl.col("parent") != pl.col("id"))
    stops = stops.with_columns(parent=pl.when(has_parent).then("parent"))

    is_top = pl.col("parent").is_null()
    is_parent = pl.col("id").is_in(stops["parent"].drop_nulls().implode())
    alone = stops.filter(is_top & (pl.col("type") == _PLATFORM) & ~is_parent)
    names = spelling_key(alone["name"]).fill_null(alone["id"])
    firsts = alone["id"].gather(same_places(alone.with_columns(name=names)))
    if merged := int((firsts != alone["id"]).sum()):
        notes.append(
            f"merged {counted(merged, 'stop')} into a stop of the same name "
            f"within {NEARBY_METRES} m"
        )
    tops = stops.filter(is_top & pl.col("type").is_in([_PLATFORM, _STATION]))["id"]
    station = dict(zip(tops, tops, strict=True)) | dict(zip(alone["id"], firsts, strict=True))
    # Twice, because a boarding area's parent is a platform, whose parent is the station.
    for _ in range(2):
        children = stops.select("id", "parent").iter_rows()
        station |= {child: station[parent] for child, parent in children if parent in station}
    # Platforms that are each other's parents reach no station, so each is its own.
    found = pl.Series([station.get(stop) for stop in stops["id"]], dtype=pl.String)
    return stops.with_columns(
        station=pl.coalesce(found, pl.when(pl.col("type") == _PLATFORM).then("id"))
    )
