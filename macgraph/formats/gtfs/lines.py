"""GTFS routes.txt as lines. Feeds often split one by direction or by season."""

from __future__ import annotations

from typing import NamedTuple

import networkx as nx
import polars as pl

from macgraph.formats.gtfs.modes import mode_of
from macgraph.formats.normalise.shape import LINE
from macgraph.formats.normalise.spellings import spelling_key
from macgraph.formats.normalise.values import as_colours
from macgraph.formats.text.table import Notes, counted, some
from macgraph.graph.vocabulary import Aliases

COLUMNS = ("agency_id", "route_short_name", "route_long_name", "route_type", "route_color")
# The words for one direction, and then those for its opposite.
_OPPOSITES = (
    ("n nb north northbound", "s sb south southbound"),
    ("e eb east eastbound", "w wb west westbound"),
    ("in ib inbound", "out ob outbound"),
    ("up", "down"),
    ("cw clockwise", "ccw anticlockwise counterclockwise"),
    ("aller", "retour"),
    ("ida", "vuelta volta"),
    ("hin", "rück"),
    ("往 上り", "復 下り"),
)
_HEADINGS = {
    word: sign * axis
    for axis, sides in enumerate(_OPPOSITES, 1)
    for sign, words in zip((1, -1), sides, strict=True)
    for word in words.split()
}
# "Red-N", "12N", "Red (Northbound)", "Red North (via Quay)".
_DIRECTED = (
    r"(?i)^(?:(?<stem>.+?)[\s\-–_/:(（]+|(?<number>.*\d))"
    rf"(?<heading>{'|'.join(_HEADINGS)})[)）]?\s*(?:[(（].*[)）])?$"
)


class Lines(NamedTuple):
    nodes: pl.DataFrame
    of_route: dict[str, str]
    other_names: Aliases


def read_lines(routes: pl.DataFrame, hops: pl.DataFrame, prefix: str, notes: Notes) -> Lines:
    routes = routes.with_columns(
        name=pl.coalesce("route_short_name", "route_long_name", "route_id"),
        mode=pl.Series(map(mode_of, routes["route_type"]), dtype=pl.String),
    )
    if len(odd := routes.filter(pl.col("mode").is_null())["route_type"].drop_nulls()):
        notes.append(f"routes.txt: no mode is known for the route_type {some(odd.unique().sort())}")
    routes = routes.with_columns(stem=_without_directions(routes, hops))
    routes = routes.with_columns(key=spelling_key(routes["stem"]))
    routes = routes.with_columns(group=_groups(routes, hops, notes))
    is_joint = pl.col("name").n_unique().over("group") > 1
    routes = routes.with_columns(
        id=prefix + pl.col("route_id").first().over("group"),
        line=pl.when(is_joint).then("stem").otherwise("name").first().over("group"),
    )
    lines = routes.group_by("id", maintain_order=True).agg(
        name=pl.col("line").first(),
        kind=pl.lit(LINE),
        colour=pl.col("route_color").drop_nulls().first(),
        mode=pl.col("mode").first(),
    )
    if merged := len(routes) - len(lines):
        joint = routes.filter(pl.col("id").is_duplicated())
        names = some(joint["line"].unique(maintain_order=True))
        notes.append(f"merged {counted(merged, 'route')} into a line of the same name: {names}")
    lines = lines.with_columns(as_colours(lines["colour"]))
    return Lines(
        lines.drop(column for column in ("colour", "mode") if not lines[column].count()),
        dict(routes.select("route_id", "id").iter_rows()),
        _other_names(routes),
    )


def _without_directions(routes: pl.DataFrame, hops: pl.DataFrame) -> pl.Series:
    """Each route's name; but "Red" for "Red-N" and "Red-S", if each runs only its one way."""
    back = hops.select("route_id", source="target", target="source", is_run_back=True)
    both_ways = (
        hops.join(back, ["route_id", "source", "target"], how="left")
        .group_by("route_id")
        .agg(pl.col("is_run_back").is_not_null().mean() > 0.5)
        .filter("is_run_back")
    )
    parts = routes["name"].str.extract_groups(_DIRECTED).struct.unnest()
    stem = parts["stem"].fill_null(parts["number"])
    heading = parts["heading"].str.to_lowercase().replace_strict(_HEADINGS, default=0)
    is_one_way = ~pl.col("route_id").is_in(both_ways["route_id"].implode())
    routes = routes.with_columns(key=spelling_key(stem), heading=pl.lit(heading) * is_one_way)
    is_paired = pl.col("heading").n_unique().over("agency_id", "mode", "key", "axis") > 1
    return (
        routes.with_columns(axis=pl.col("heading").abs())
        .select(pl.when(is_paired).then(stem).otherwise("name"))
        .to_series()
    )


def _groups(routes: pl.DataFrame, hops: pl.DataFrame, notes: Notes) -> pl.Series:
    """New York's three S shuttles are three lines, so namesakes are one only where they meet."""
    namesake = ["agency_id", "mode", "key"]
    same_line: nx.utils.UnionFind[str] = nx.utils.UnionFind()
    calls = hops.unpivot(["source", "target"], index="route_id", value_name="station")
    meetings = calls.join(routes, "route_id").group_by(*namesake, "station")
    met = meetings.agg(pl.col("route_id").unique())["route_id"]
    for route_ids in met.filter(met.list.len() > 1).to_list():
        same_line.union(*route_ids)
    is_idle = ~pl.col("route_id").is_in(hops["route_id"].implode())
    if len(idle := routes.filter(is_idle)):
        notes.append(f"no trip runs on {counted(len(idle), 'route')}: {some(idle['name'])}")
        running = pl.col("route_id").sort_by(is_idle, maintain_order=True).first()
        namesakes = routes.with_columns(running=running.over(namesake)).filter(is_idle)
        for route_ids in namesakes.select("route_id", "running").iter_rows():
            same_line.union(*route_ids)
    return pl.Series([same_line[route] for route in routes["route_id"]], dtype=pl.String)


def _other_names(routes: pl.DataFrame) -> Aliases:
    """Its routes' names, after "bus 1" if there is a metro 1 as well."""
    is_shared = pl.col("mode").n_unique().over("key") > 1
    with_mode = pl.when(is_shared).then(pl.format("{} {}", "mode", "line"))
    names = routes.select("id", "line", with_mode.alias("mode"), "name", "route_long_name")
    names = names.unpivot(index=["id", "line"]).filter(pl.col("value") != pl.col("line"))
    others = pl.col("value").unique(maintain_order=True)
    return dict(names.group_by("id", maintain_order=True).agg(others).iter_rows())
