"""A GTFS Schedule feed (https://gtfs.org/documentation/schedule/reference/) as a transit graph."""

from __future__ import annotations

import codecs
from dataclasses import replace

import networkx as nx
import polars as pl

from macgraph.errors import GraphError
from macgraph.formats.gtfs.stops import COLUMNS as STOP_COLUMNS
from macgraph.formats.gtfs.stops import read_stations
from macgraph.formats.normalise.merge import merge_edges
from macgraph.formats.normalise.shape import LINE, LINK, TRANSFER, line_prefix
from macgraph.formats.normalise.values import as_colours
from macgraph.formats.options import ReadOptions
from macgraph.formats.text.delimited import read_delimited
from macgraph.formats.text.files import File, only_file
from macgraph.formats.text.table import Notes, Table, counted, some
from macgraph.graph.graph import Graph
from macgraph.graph.vocabulary import Aliases, Vocabulary

# For each file: the columns that it must have, and the others that are read.
_COLUMNS = {
    "stops.txt": (("stop_id",), STOP_COLUMNS),
    "routes.txt": (
        ("route_id",),
        ("agency_id", "route_short_name", "route_long_name", "route_color"),
    ),
    "trips.txt": (("trip_id", "route_id"), ()),
    "stop_times.txt": (("trip_id", "stop_id", "stop_sequence"), ("pickup_type", "drop_off_type")),
    "transfers.txt": ((), ("from_stop_id", "to_stop_id", "transfer_type")),
}
_ATTRIBUTE_WORDS = {
    "zone_id": ["zone", "fare zone"],
    "wheelchair_boarding": ["wheelchair access", "wheelchair accessible", "step-free"],
}
_BLANK = codecs.BOM_UTF8 + b" \r\n"
# GTFS's codes: pickup_type and drop_off_type, then transfer_type.
_NOT_AVAILABLE, _LAST_PICKUP = 1, 3
_LAST_WALK, _LAST_TRANSFER = 2, 5
"""Transfer type 3 forbids a transfer, and 4 and 5 are about staying on board."""


def is_feed(files: list[File]) -> bool:
    names = {file.base for file in files}
    return "stop_times.txt" in names or len(names & {*_COLUMNS, "agency.txt", "calendar.txt"}) > 2


def read_feed(name: str, files: list[File], options: ReadOptions, notes: Notes) -> Graph:
    def table(base: str) -> Table:
        if (file := only_file(files, base)) is None:
            raise GraphError(f"{name} looks like a GTFS feed, but has no {base}")
        required, optional = _COLUMNS[base]
        found = read_delimited(file, replace(options, header=True), notes, {*required, *optional})
        for column in required:
            if column not in found.frame:
                raise GraphError(f"{file.name} has no {column} column, which GTFS requires")
        return found

    stations, stops = read_stations(table("stops.txt"), notes)
    if not len(stations):
        raise GraphError(f"{name} has no stations in stops.txt")
    routes = table("routes.txt").with_all(_COLUMNS["routes.txt"][1])
    routes = routes.without_repeats("route_id", notes)
    trips = table("trips.txt").without_repeats("trip_id", notes)
    trips.places_in("route_id", routes.frame["route_id"], "routes.txt")
    hops = _hops(table("stop_times.txt"), trips.frame, stops, notes)

    lines, line_of, other_names = _lines(routes.frame, hops, line_prefix(stations["id"]), notes)
    via = pl.col("route_id").replace_strict(line_of, return_dtype=pl.String)
    edges = [hops.select("source", "target", relation=pl.lit(LINK), via=via)]
    # Some agencies ship an empty file, without even a header, where they have no transfers.
    if (transfers := only_file(files, "transfers.txt")) and transfers.head().strip(_BLANK):
        edges.append(_walks(table("transfers.txt"), stops, notes))
    joined = pl.concat(edges).with_columns(directed=options.directed is not False)
    joined = joined.select("source", "target", "relation", "directed", "via")

    served = pl.concat([hops["source"], hops["target"]]).implode()
    if len(idle := stations.filter(~pl.col("id").is_in(served))):
        notes.append(f"no trip links {counted(len(idle), 'station')}: {some(idle['name'])}")
    words = {column: others for column, others in _ATTRIBUTE_WORDS.items() if column in stations}
    return Graph(
        pl.concat([stations, lines], how="diagonal"),
        merge_edges(joined, notes, transit=True),
        Vocabulary(names=other_names, attributes=words),
        notes=tuple(notes),
    )


def _hops(times: Table, trips: pl.DataFrame, stops: pl.DataFrame, notes: Notes) -> pl.DataFrame:
    """Each distinct source, target and route_id of two calls in a row."""
    times = times.with_all(("pickup_type", "drop_off_type"))
    if flexible := times.frame["stop_id"].null_count():
        notes.append(f"{times.name}: skipped {counted(flexible, 'row')} with no stop_id")
        times = times.filter(times.frame["stop_id"].is_not_null())
    passing = times.codes("pickup_type", _LAST_PICKUP).eq_missing(_NOT_AVAILABLE)
    passing &= times.codes("drop_off_type", _LAST_PICKUP).eq_missing(_NOT_AVAILABLE)
    if passing.any():
        skipped = counted(passing.sum(), "row")
        notes.append(f"{times.name}: skipped {skipped} with neither pick-up nor drop-off")
        times = times.filter(~passing)

    # From here on, millions of rows are small integers.
    stop = times.places_in("stop_id", stops["stop_id"], "stops.txt")
    station = stops["station"].rank("dense").gather(stop)
    times.refuse(station.is_null(), "the stop {} belongs to no station", times.frame["stop_id"])
    sequence = times.codes("stop_sequence")
    times.refuse(sequence.is_null(), "stop_sequence is empty")
    trip = times.places_in("trip_id", trips["trip_id"], "trips.txt")
    calls = pl.DataFrame({"trip": trip, "sequence": sequence, "station": station})
    calls = calls.with_row_index("row").sort("trip", "sequence", maintain_order=True)

    def same(column: str) -> pl.Expr:
        return pl.col(column) == pl.col(column).shift()

    if len(tied := calls.filter(same("trip") & same("sequence") & ~same("station"))):
        is_tied = pl.int_range(len(calls), eager=True).is_in(tied["row"].implode())
        cause = "the trip {} has two stops with stop_sequence {}, so their order is unknown"
        times.refuse(is_tied, cause, times.frame["trip_id"], sequence)
    if repeats := len(calls.filter(same("trip") & same("station"))):
        notes.append(f"{times.name}: skipped {counted(repeats, 'call')} at the previous station")
    pairs = (
        calls.with_columns(
            previous=pl.col("station").shift(),
            route=trips["route_id"].rank("min").gather(calls["trip"]),
        )
        .filter(same("trip") & ~same("station"))
        .unique(["route", "previous", "station"], keep="first", maintain_order=True)
    )
    ids = stops["station"].drop_nulls().unique().sort()
    return pl.DataFrame(
        {
            "source": ids.gather(pairs["previous"] - 1),
            "target": ids.gather(pairs["station"] - 1),
            "route_id": trips["route_id"].gather(pairs["trip"]),
        }
    )


def _lines(
    routes: pl.DataFrame, hops: pl.DataFrame, prefix: str, notes: Notes
) -> tuple[pl.DataFrame, dict[str, str], Aliases]:
    """The line nodes, each route's line, and the lines' other names."""
    routes = routes.with_columns(
        name=pl.coalesce("route_short_name", "route_long_name", "route_id")
    )
    # Feeds often split a line by direction or by season. New York's three S shuttles are three
    # lines, though, so namesakes are one line only where they meet.
    same_line: nx.utils.UnionFind[str] = nx.utils.UnionFind()
    calls = hops.unpivot(index="route_id", value_name="station").join(routes, "route_id")
    meetings = calls.group_by("agency_id", "name", "station").agg(pl.col("route_id").unique())
    for route_ids in meetings.filter(pl.col("route_id").list.len() > 1)["route_id"].to_list():
        same_line.union(*route_ids)
    is_idle = ~pl.col("route_id").is_in(hops["route_id"].implode())
    if len(idle := routes.filter(is_idle)):
        notes.append(f"no trip runs on {counted(len(idle), 'route')}: {some(idle['name'])}")
        running = pl.col("route_id").sort_by(is_idle, maintain_order=True).first()
        namesakes = routes.with_columns(running=running.over("agency_id", "name")).filter(is_idle)
        for route_ids in namesakes.select("route_id", "running").iter_rows():
            same_line.union(*route_ids)

    group = pl.Series([same_line[route] for route in routes["route_id"]], dtype=pl.String)
    routes = routes.with_columns(group=group)
    routes = routes.with_columns(id=prefix + pl.col("route_id").first().over("group"))
    lines = routes.unique("id", keep="first", maintain_order=True)
    if merged := len(routes) - len(lines):
        notes.append(f"merged {counted(merged, 'route')} into a line of the same name")
    long_names = routes.filter(pl.col("route_long_name") != pl.col("name"))
    long_names = long_names.group_by("id", maintain_order=True).agg(
        pl.col("route_long_name").unique(maintain_order=True)
    )
    colour = lines["route_color"]
    colours = [as_colours(colour).alias("colour")] if colour.count() else []
    return (
        lines.select("id", "name", pl.lit(LINE).alias("kind"), *colours),
        dict(routes.select("route_id", "id").iter_rows()),
        dict(long_names.iter_rows()),
    )


def _walks(transfers: Table, stops: pl.DataFrame, notes: Notes) -> pl.DataFrame:
    transfers = transfers.with_all(_COLUMNS["transfers.txt"][1])
    station = dict(stops.select("stop_id", "station").iter_rows())
    walks = transfers.frame.select(
        source=pl.col("from_stop_id").replace_strict(station, default=None),
        target=pl.col("to_stop_id").replace_strict(station, default=None),
        type=transfers.codes("transfer_type", _LAST_TRANSFER).fill_null(0),
    )
    for skip, why in (
        (pl.col("type") > _LAST_WALK, "forbidden or made on board"),
        (pl.col("source").is_null() | pl.col("target").is_null(), "to stops that the feed lacks"),
        (pl.col("source") == pl.col("target"), "within one station"),
    ):
        before, walks = len(walks), walks.filter(~skip)
        if skipped := before - len(walks):
            notes.append(f"{transfers.name}: skipped {counted(skipped, 'transfer')} {why}")
    return walks.select(
        "source", "target", relation=pl.lit(TRANSFER), via=pl.lit(None, pl.String)
    ).unique(maintain_order=True)
