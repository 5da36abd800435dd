"""A GTFS Schedule feed (https://gtfs.org/documentation/schedule/reference/) as a transit graph."""

from __future__ import annotations

import codecs
from dataclasses import replace

import polars as pl

from macgraph.errors import GraphError
from macgraph.formats.gtfs import calls, lines, links, modes, stations, stops, transfers
from macgraph.formats.normalise.merge import merge_edges
from macgraph.formats.normalise.shape import fixed_first, line_prefix
from macgraph.formats.options import ReadOptions
from macgraph.formats.text.delimited import read_delimited
from macgraph.formats.text.files import File, only_file
from macgraph.formats.text.table import Notes, Table, counted, some
from macgraph.graph.boarding import MAY_ALIGHT, MAY_BOARD
from macgraph.graph.graph import EDGE_COLUMNS, Graph
from macgraph.graph.vocabulary import Aliases, Vocabulary

# For each file: the columns that it must have, and the others that are read.
_COLUMNS = {
    "stops.txt": (("stop_id",), stops.COLUMNS),
    "routes.txt": (("route_id",), lines.COLUMNS),
    "trips.txt": (("trip_id", "route_id"), ()),
    "stop_times.txt": (("trip_id", "stop_id", "stop_sequence"), calls.COLUMNS),
    "transfers.txt": ((), transfers.COLUMNS),
}
_ATTRIBUTE_WORDS = {
    "zone_id": ["zone", "fare zone"],
    "wheelchair_boarding": ["wheelchair access", "wheelchair accessible", "step-free"],
    "stop_code": ["code", "stop number"],
    "mode": ["mode of transport", "vehicle"],
    "minutes": ["time", "travel time"],
}
_BLANK = codecs.BOM_UTF8 + b" \r\n"
_NO_WALKS = pl.DataFrame(schema={"source": pl.String, "target": pl.String, "minutes": pl.Float64})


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

    stop_table = table("stops.txt")
    places = stops.read_stops(stop_table, notes)
    if not places["station"].count():
        raise GraphError(f"{name} has no stations in stops.txt")
    routes = table("routes.txt").with_all(lines.COLUMNS).without_repeats("route_id", notes).frame
    trip_table = table("trips.txt").without_repeats("trip_id", notes)
    trip_table.places_in("route_id", routes["route_id"], "routes.txt")
    trips = trip_table.frame
    timetable = calls.read_calls(table("stop_times.txt"), trips, places, notes)
    walks = _NO_WALKS
    # Some agencies ship an empty file, without even a header, where they have no transfers.
    if (file := only_file(files, "transfers.txt")) and file.head().strip(_BLANK):
        walks = transfers.read_walks(table("transfers.txt"), timetable, trips, places, notes)

    places = stations.joined_by(walks, places, notes)
    station_nodes, station_names = stations.stations_of(places, stop_table.frame.columns, notes)
    hops = links.hops_of(timetable, trips, places, notes)
    line_nodes, line_of, line_names = lines.read_lines(
        routes, hops, line_prefix(station_nodes["id"]), notes
    )
    served = pl.concat([hops["source"], hops["target"]]).implode()
    if len(idle := station_nodes.filter(~pl.col("id").is_in(served))):
        notes.append(f"no trip links {counted(len(idle), 'station')}: {some(idle['name'])}")

    nodes = pl.concat([station_nodes, line_nodes], how="diagonal")
    one_way = [links.links_of(hops, line_of), transfers.transfers_of(walks, places, notes)]
    edges = _edges(pl.concat(one_way, how="diagonal"), options.directed is not False, notes)
    vocabulary = _vocabulary(nodes, edges, station_names | line_names)
    return Graph(nodes, edges, vocabulary, notes=tuple(notes))


def _edges(edges: pl.DataFrame, is_directed: bool, notes: Notes) -> pl.DataFrame:
    """Two-way where they can be: a rule for getting on or off holds in one direction."""
    edges = fixed_first(edges.with_columns(directed=is_directed), EDGE_COLUMNS)
    if not edges["minutes"].count():
        edges = edges.drop("minutes")
    is_ruled = (~edges[MAY_BOARD] | ~edges[MAY_ALIGHT]).fill_null(False)
    if not (is_directed and is_ruled.any()):
        if is_ruled.any():
            notes.append("made every link two-way, so ignored where one may not get on or off")
        return merge_edges(edges.drop(MAY_BOARD, MAY_ALIGHT), notes, transit=True)
    notes.append(f"found {counted(is_ruled.sum(), 'link')} with no pick-up or no drop-off")
    free = merge_edges(edges.filter(~is_ruled), notes, transit=True)
    return pl.concat([free, edges.filter(is_ruled)], rechunk=True)


def _vocabulary(nodes: pl.DataFrame, edges: pl.DataFrame, names: Aliases) -> Vocabulary:
    columns = {*nodes.columns, *edges.columns}
    used = set(nodes["mode"]) if "mode" in nodes else set()
    mode_words = {mode: words for mode, words in modes.OTHER_WORDS.items() if mode in used}
    return Vocabulary(
        names=names,
        attributes={column: its for column, its in _ATTRIBUTE_WORDS.items() if column in columns},
        values={"mode": mode_words} if mode_words else {},
    )
