"""Each line's stops in order, as nodes and edges."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

import polars as pl

from macgraph.errors import GraphError
from macgraph.formats.normalise import headers
from macgraph.formats.normalise.direction import ONE_WAY_HEADERS, TWO_WAY_HEADERS
from macgraph.formats.normalise.guess_columns import fitting_ends, given_name
from macgraph.formats.normalise.merge import first_rows
from macgraph.formats.normalise.values import NUMBER, as_text, folded, is_numeric
from macgraph.formats.options import ReadOptions
from macgraph.formats.text.table import Notes, Table, quoted, stem_of

_SEQUENCES = [
    *(
        noun + word
        for word in "sequence seq sequence_number sequence_no order position index".split()
        for noun in ("stop_", "station_", "")
    ),
    *"stop_number stop_no station_number pos".split(),
]
_IDS = "stop_id station_id stop_code station_code bus_stop_code".split()
_NAMES = "station stop station_name stop_name".split()
# Names come before ids, since questions use them.
_LINES = "line line_name route_name route_short_name route line_id route_id service_no".split()
_DIRECTIONS = "direction direction_id dir bound".split()
_RUNS = [*_DIRECTIONS, *"branch branch_id variant pattern pattern_id trip trip_id run".split()]
_WAYS = (*ONE_WAY_HEADERS, *TWO_WAY_HEADERS, "directed")
_LIST_MARKS = ("->", "→", ">", ";", "|", ",")
_NUMBERED_STOP = re.compile(r"(?:stop|station)_?(\d+)")
_OF_A_LINE = re.compile(r"(line|route)_.+|colou?r")
_OF_A_CALL = re.compile(
    r"(^|_)(minutes|mins?|seconds|time|km|miles|distance|arrival|departure)(_|$)"
)
_OF_A_LEG = re.compile(
    r"(?P<measure>.+)_((?P<next>to_next)|from_(previous|prev|last))(_stop|_station)?"
)
_OF_ANY_LINE = ("mode", "operator", "agency", "type")


class Parts(NamedTuple):
    """The columns that say which stop a row is, and of what."""

    key: str
    name: str | None
    order: str | None
    lines: list[str]
    runs: list[str]


def could_list_stops(table: Table, options: ReadOptions) -> bool:
    return not table.frame.is_empty() and _parts(_a_row_for_each_stop(table), options) is not None


def from_stops(
    table: Table, beside: list[Table], options: ReadOptions, notes: Notes
) -> tuple[Table, Table] | None:
    """The stations and the links, if the table lists stops in order."""
    table = _a_row_for_each_stop(table)
    parts = _parts(table, options)
    if parts is None or not _is_ordered(table, parts, beside, options):
        return None
    if not parts.lines and any(_all(other, _SEQUENCES) for other in beside):  # A table a line.
        table = replace(table, frame=table.frame.with_columns(line=pl.lit(stem_of(table.name))))
        parts = parts._replace(lines=["line"])
    for column in filter(None, (parts.key, parts.order, *parts.lines[:1])):
        table.refuse(table.frame[column].is_null(), f"the stop has no {quoted(column)}")
    table, follows = _in_order(table, parts)
    notes.append(f"{table.name}: linked each stop to the next (see --layout)")

    key, name, order, lines, runs = parts
    others = table.without(key, name, order, *lines, *runs).frame.columns
    has_stations = any(map(_lists_stations, beside))
    of_stops = [] if has_stations else [c for c in others if _describes_stops(table, c, parts)]
    links = _links(table, follows, parts, [column for column in others if column not in of_stops])
    stations = table.frame[list(dict.fromkeys([key, name or key, *of_stops]))]
    # With its line, a station that has an id on each line is known for one station.
    if lines and name not in (None, key):
        stations = stations.with_columns(line=table.frame[lines[0]])
    nodes = replace(table, frame=stations).filter(stations.to_struct().is_first_distinct())
    return nodes, replace(table, frame=links, numbers=table.numbers.filter(follows))


def _parts(table: Table, options: ReadOptions) -> Parts | None:
    lines = _all(table, [headers.plain(options.line_column or ""), *_LINES])
    names = [*_NAMES, "name"] if lines or options.layout else _NAMES
    name = given_name(table, options) or headers.find(table, names)
    key = headers.find(table, [headers.plain(options.id_column or ""), *_IDS]) or name
    if key is None or headers.usual_ends(table):
        return None
    numbered = (
        c for c in _all(table, _SEQUENCES) if as_text(table.frame[c]).str.contains(NUMBER).any()
    )
    order = next(numbered, None)
    return Parts(key, name, order, list(dict.fromkeys(lines)), _all(table, _RUNS))


def _lists_stations(table: Table) -> bool:
    is_of_lines = re.search(r"(?i)line|route", stem_of(table.name))
    return not (is_of_lines or _all(table, _SEQUENCES))


def _is_ordered(table: Table, parts: Parts, beside: list[Table], options: ReadOptions) -> bool:
    if parts.order:
        return True
    if options.layout == "stops":
        return bool(parts.lines) or not beside
    is_an_end = table.frame.width > 2 and any(parts.key in ends for ends in fitting_ends(table, []))
    if beside or not parts.lines or is_an_end:
        return False
    raise GraphError(
        f"{table.name} has stops and lines, but no edges and no column of numbers called "
        "`sequence`; if each line's rows are in order, give --layout stops"
    )


def _describes_stops(table: Table, column: str, parts: Parts) -> bool:
    header = headers.plain(column)
    if _OF_A_LINE.fullmatch(header) or _OF_A_CALL.search(header) or column in _all(table, _WAYS):
        return False
    if header in _OF_ANY_LINE and parts.lines and _is_fixed_by(table.frame, column, parts.lines[0]):
        return False
    return _is_fixed_by(table.frame, column, parts.key)


def _links(table: Table, follows: pl.Series, parts: Parts, columns: list[str]) -> pl.DataFrame:
    here, there = table.frame.shift(1).filter(follows), table.frame.filter(follows)
    links = {"~from": here[parts.key], "~to": there[parts.key]}
    links |= {line: here[line] for line in parts.lines[:1]}
    ways = _all(table, _WAYS)
    for column in columns:
        header = headers.plain(column)
        if column in ways:
            links[column] = here[column]
        elif leg := _OF_A_LEG.fullmatch(header):
            links[leg["measure"]] = (here if leg["next"] else there)[column]
        elif parts.lines and _is_fixed_by(table.frame, column, parts.lines[0]):
            links[header if _OF_A_LINE.fullmatch(header) else f"line_{header}"] = here[column]
        else:  # A time may be from the last stop, to the next or from the first: keep both.
            links |= {f"from_{header}": here[column], f"to_{header}": there[column]}
    frame = pl.DataFrame(links)
    is_stated = not ways and _lists_both_ways(table, parts.lines)
    return frame.with_columns(directed=True) if is_stated else frame


def _all(table: Table, names: Iterable[str]) -> list[str]:
    return [column for name in names if (column := headers.find(table, [name]))]


def _a_row_for_each_stop(table: Table) -> Table:
    """A line may have its stops in one row: listed in a cell, or under stop1, stop2, stop3."""
    matches = {c: _NUMBERED_STOP.fullmatch(headers.plain(c)) for c in table.frame.columns}
    numbered = sorted((int(match[1]), column) for column, match in matches.items() if match)
    listed = headers.find(table, ("stops", "stations"))
    if len(numbered) > 2:
        used = [column for _, column in numbered]
        stops = table.frame.select(pl.concat_list(pl.col(used).cast(pl.String))).to_series()
    elif listed and table.frame[listed].dtype == pl.String and not headers.usual_ends(table):
        used, text = [listed], table.frame[listed]
        mark = next((mark for mark in _LIST_MARKS if text.str.contains_any([mark]).any()), None)
        if mark is None or is_numeric(text):
            return table
        stops = text.str.split(mark)
    else:
        return table
    stops = stops.list.eval(pl.element().str.strip_chars().replace("", None).drop_nulls())
    rows = pl.DataFrame({"stop": stops}).with_row_index("run")
    rows = rows.explode("stop", empty_as_null=True).drop_nulls().with_row_index("stop_sequence")
    rows = rows.with_columns(pl.col("stop_sequence").rank().over("run"))
    frame = table.frame.drop(used)
    if not headers.find(table, _LINES) and (name := headers.find(table, ["name"])):
        frame = frame.rename({name: "line"})
    frame = frame[rows["run"]].with_columns(rows) if frame.width else rows
    return replace(table, frame=frame, numbers=table.numbers.gather(rows["run"]))


def _in_order(table: Table, parts: Parts) -> tuple[Table, pl.Series]:
    """The rows run by run, and whether each is a stop after the one above it."""
    key, _, order, lines, runs = parts
    places = table.numbers if order is None else as_text(table.frame[order]).str.replace(",", ".")
    calls = pl.DataFrame(
        {
            "line": _groups(table, lines),
            "run": _groups(table, lines + runs),
            "place": places.cast(pl.Float64, strict=False).fill_nan(None),
            "stop": table.frame[key],
        }
    )
    table.refuse(calls["place"].is_null(), f"the {quoted(order)} {{}} is no number", places)
    clash = ~calls.select(pl.struct("run", "place").is_first_distinct()).to_series()
    table.refuse(
        clash & calls.to_struct().is_first_distinct(),
        "an earlier stop of the line is number {} too; tell them apart in a column called "
        "`direction` or `branch`, or check --line-column",
        places,
    )
    place, stop = pl.col("place"), pl.col("stop")
    starts_late = (place == place.min().over("run")) & (place > place.min().over("line"))
    shares_none = (pl.col("run").n_unique().over("line", "stop") == 1).all().over("run")
    table.refuse(
        calls.select(starts_late & shares_none).to_series(),
        "a branch starts at {} and never meets its line; list the junction in it too",
        calls["stop"],
    )
    calls = calls.with_row_index().sort("run", "place", maintain_order=True)
    follows = (pl.col("run") == pl.col("run").shift(1)) & (stop != stop.shift(1))
    rows = calls["index"]
    table = replace(table, frame=table.frame[rows], numbers=table.numbers.gather(rows))
    return table, calls.select(follows.fill_null(False)).to_series()


def _groups(table: Table, columns: list[str]) -> pl.Series:
    if not columns:
        return table.numbers * 0
    return first_rows(pl.DataFrame([folded(table.frame[column]) for column in columns]))


def _is_fixed_by(frame: pl.DataFrame, column: str, key: str) -> bool:
    return frame[[key, column]].drop_nulls().unique()[key].is_unique().all()


def _lists_both_ways(table: Table, lines: list[str]) -> bool:
    """Where lines are listed each way, a link that is listed one way runs one way."""
    directions = _all(table, _DIRECTIONS)
    return _groups(table, lines + directions).n_unique() > _groups(table, lines).n_unique()
