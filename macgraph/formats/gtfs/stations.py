"""The stations that riders know, out of a feed's stops."""

from __future__ import annotations

from collections.abc import Collection

import networkx as nx
import polars as pl

from macgraph.formats.normalise.merge import single_if_possible
from macgraph.formats.normalise.shape import STATION
from macgraph.formats.normalise.spellings import spelling_key
from macgraph.formats.text.table import Notes, counted, some
from macgraph.graph.vocabulary import Aliases


def joined_by(walks: pl.DataFrame, stops: pl.DataFrame, notes: Notes) -> pl.DataFrame:
    """The stops, with one `station` for stations of one name that a walk joins."""
    tops = stops.filter(pl.col("id") == pl.col("station"))
    # "14 St - Union Sq" is "Union Sq - 14 St".
    parts = spelling_key(tops["name"].str.replace_all(r"\s[-–]|[-–]\s|[&@,]", "/")).str.split("/")
    keys = tops.select("station", key=parts.list.sort().list.join("/"))
    keys = stops.select("id", "station").join(keys, "station")
    pairs = walks.join(keys, left_on="source", right_on="id").join(
        keys, left_on=["target", "key"], right_on=["id", "key"], suffix="_reached"
    )
    pairs = pairs.filter(pl.col("station") != pl.col("station_reached"))
    if pairs.is_empty():
        return stops

    row_of = {station: row for row, station in enumerate(tops["id"])}
    first: dict[str, str] = {}
    joined: nx.Graph[str] = nx.Graph(pairs["station", "station_reached"].rows())
    for place in nx.connected_components(joined):
        kept, *others = sorted(place, key=row_of.__getitem__)
        first |= dict.fromkeys(others, kept)
    names = tops.filter(pl.col("id").is_in(list(first)))["name"].unique(maintain_order=True)
    notes.append(
        f"merged {counted(len(first), 'station')} into one of the same name "
        f"that a transfer joins: {some(names)}"
    )
    return stops.with_columns(pl.col("station").replace(first))


def stations_of(
    stops: pl.DataFrame, columns: Collection[str], notes: Notes
) -> tuple[pl.DataFrame, Aliases]:
    """The station nodes, and the other names of merged ones. `columns` are those of stops.txt."""

    def every(values: pl.Expr) -> pl.Expr:
        return values.drop_nulls().unique(maintain_order=True)

    # The station's own row comes first, so that its name and position win over its platforms'.
    members = stops.filter("is_place").sort(pl.col("id") != pl.col("station"), maintain_order=True)
    access, zone = pl.col("access").filter("is_platform"), pl.col("zone_id")
    stations = members.group_by(id="station", maintain_order=True).agg(
        pl.col("name").drop_nulls().first(),
        pl.lit(STATION).alias("kind"),
        pl.col("latitude", "longitude").drop_nulls().first(),
        # Yes if any platform is, and no only if all are known not to be.
        wheelchair_boarding=access.any(ignore_nulls=False),
        zone_id=every(zone.filter("is_platform")),
        stop_code=every(pl.col("stop_code")),
        parent_zone=every(zone),
        is_mixed=every(access).len() > 1,
        names=every(pl.col("name").filter(pl.col("parent").is_null())),
    )
    stations = stations.with_columns(
        name=pl.coalesce("name", "id"),
        zone_id=pl.when(zone.list.len() > 0).then(zone).otherwise("parent_zone"),
    )
    for is_so, remark in (
        (zone.list.len() > 1, "lie in several zones; all were kept, as lists"),
        (pl.col("is_mixed"), "take wheelchairs only in part; that counts as yes"),
    ):
        if len(mixed := stations.filter(is_so)):
            notes.append(f"the platforms of {some(mixed['name'])} {remark}")
    renamed = stations.filter(pl.col("names").list.len() > 1)
    other_names = dict(renamed.select("id", pl.col("names").list.slice(1)).iter_rows())

    stations = stations.with_columns(map(single_if_possible, stations["zone_id", "stop_code"]))
    absent = [column for column in ("wheelchair_boarding", "zone_id") if column not in columns]
    absent += [] if stations["stop_code"].count() else ["stop_code"]
    return stations.drop("parent_zone", "is_mixed", "names", *absent), other_names
