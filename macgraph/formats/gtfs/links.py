"""From the calls of trips to the links of lines."""

from __future__ import annotations

import polars as pl

from macgraph.formats.gtfs.calls import same
from macgraph.formats.gtfs.clock import PER_MINUTE, elapsed
from macgraph.formats.normalise.shape import LINK
from macgraph.formats.text.table import Notes, counted
from macgraph.graph.boarding import MAY_ALIGHT, MAY_BOARD

_PAIR = ("lesser", "greater")
"""A link's two stations, whichever way it runs."""


def hops_of(
    calls: pl.DataFrame, trips: pl.DataFrame, stops: pl.DataFrame, notes: Notes
) -> pl.DataFrame:
    """Each `source`, `target` and `route_id` of two calls in a row, with every trip's `times`."""
    calls = calls.with_columns(
        station=stops["station"].rank("dense").gather(calls["stop"]),
        route=trips["route_id"].rank("min").gather(calls["trip"]),
    )
    stays = same("trip") & same("station")
    if repeats := len(calls.filter(stays)):
        notes.append(f"stop_times.txt: skipped {counted(repeats, 'call')} at the previous station")
        calls = calls.with_columns(visit=(~stays).cum_sum())
        calls = calls.with_columns(pl.col(MAY_BOARD, MAY_ALIGHT).any().over("visit"))
    hops = (
        calls.with_columns(
            pl.col(MAY_BOARD).shift(),
            previous=pl.col("station").shift(),
            times=elapsed(pl.col("departure").shift(), pl.col("arrival")),
        )
        .filter(same("trip") & ~stays)
        .group_by("route", "previous", "station", maintain_order=True)
        .agg(pl.col("trip").first(), pl.col(MAY_BOARD, MAY_ALIGHT).any(), "times")
    )
    ids = stops["station"].drop_nulls().unique().sort()
    return hops.select(
        "times",
        MAY_BOARD,
        MAY_ALIGHT,
        source=ids.gather(hops["previous"] - 1),
        target=ids.gather(hops["station"] - 1),
        route_id=trips["route_id"].gather(hops["trip"]),
    )


def links_of(hops: pl.DataFrame, line_of: dict[str, str]) -> pl.DataFrame:
    """One-way links, each with the `minutes` that its line takes in both directions."""
    ends = pl.col("source", "target")
    hops = hops.with_columns(
        via=pl.col("route_id").replace_strict(line_of, return_dtype=pl.String),
        lesser=pl.min_horizontal(ends),
        greater=pl.max_horizontal(ends),
    )
    return (
        hops.group_by(ends, "via", *_PAIR, maintain_order=True)
        .agg(pl.col(MAY_BOARD, MAY_ALIGHT).any())
        .join(_minutes(hops), ["via", *_PAIR], maintain_order="left")
        .select(ends, pl.lit(LINK).alias("relation"), "via", "minutes", MAY_BOARD, MAY_ALIGHT)
    )


def _minutes(hops: pl.DataFrame) -> pl.DataFrame:
    """Each line's median between each pair of stations.

    Timetables round to minutes, so lines on one track can have medians a minute apart, and the
    quickest route would change trains to gain it. Such lines take the median of all the trips.
    """
    times = pl.col("times").explode(empty_as_null=True)
    of_line = hops.group_by("via", *_PAIR).agg(
        own=times.median(), least=times.min(), most=times.max()
    )
    of_all = hops.group_by(_PAIR).agg(shared=times.median())
    own, shared = pl.col("own"), pl.col("shared")
    is_rounding = shared.is_between("least", "most") & ((shared - own).abs() <= PER_MINUTE)
    minutes = pl.when(is_rounding).then(shared).otherwise(own) / PER_MINUTE
    return of_line.join(of_all, _PAIR).select("via", *_PAIR, minutes=minutes)
