"""GTFS transfers.txt as walks between stations."""

from __future__ import annotations

import polars as pl

from macgraph.formats.normalise.shape import TRANSFER
from macgraph.formats.text.table import Notes, Table, counted

COLUMNS = (
    "from_stop_id",
    "to_stop_id",
    "from_trip_id",
    "to_trip_id",
    "transfer_type",
    "min_transfer_time",
)
# The codes of transfer_type. The first three are walks too.
_FORBIDDEN, _IN_SEAT, _RE_BOARD = 3, 4, 5


def read_walks(
    table: Table, calls: pl.DataFrame, trips: pl.DataFrame, stops: pl.DataFrame, notes: Notes
) -> pl.DataFrame:
    """Each walk's `source` and `target`, which are stops, and its `minutes`."""
    table = table.with_all(COLUMNS)
    kind = table.codes("transfer_type", _RE_BOARD).fill_null(0)
    seconds = table.frame["min_transfer_time"].cast(pl.Float64, strict=False)
    walks = table.frame.with_columns(
        type=kind,
        source="from_stop_id",
        target="to_stop_id",
        minutes=pl.when(seconds.is_finite() & (seconds >= 0)).then(seconds / 60),
    )
    if unread := seconds.len() - walks["minutes"].count() - walks["min_transfer_time"].null_count():
        ignored = counted(unread, "min_transfer_time")
        notes.append(f"{table.name}: ignored {ignored} that gave no number of seconds")
    if (kind == _RE_BOARD).any():
        walks = _between_trips(walks, calls, trips, stops)

    known = stops.filter(pl.col("station").is_not_null())["id"].implode()
    is_known = pl.all_horizontal(pl.col("source", "target").is_in(known).fill_null(False))
    for skip, why in (
        (pl.col("type").is_in([_FORBIDDEN, _IN_SEAT]), "forbidden or made on board"),
        (~is_known, "to stops that the feed lacks"),
    ):
        before, walks = len(walks), walks.filter(~skip)
        if skipped := before - len(walks):
            notes.append(f"{table.name}: skipped {counted(skipped, 'transfer')} {why}")
    return walks.select("source", "target", "minutes")


def transfers_of(walks: pl.DataFrame, stops: pl.DataFrame, notes: Notes) -> pl.DataFrame:
    """One-way edges between stations. Where several rows time one, it has their median."""
    ends = pl.col("source", "target")
    station = ends.replace_strict(stops["id"], stops["station"], return_dtype=pl.String)
    between = walks.with_columns(station).filter(pl.col("source") != pl.col("target"))
    if skipped := len(walks) - len(between):
        notes.append(f"transfers.txt: skipped {counted(skipped, 'transfer')} within one station")
    transfers = between.group_by(ends, maintain_order=True).agg(pl.col("minutes").median())
    return transfers.with_columns(relation=pl.lit(TRANSFER))


def _between_trips(
    walks: pl.DataFrame, calls: pl.DataFrame, trips: pl.DataFrame, stops: pl.DataFrame
) -> pl.DataFrame:
    """A re-boarding need name no stops: it is from one trip's last to the next one's first."""
    ends = calls.group_by("trip").agg(source=pl.col("stop").last(), target=pl.col("stop").first())
    trip_ids = trips["trip_id"].gather(ends["trip"])
    for end, trip in (("source", "from_trip_id"), ("target", "to_trip_id")):
        stop = pl.col(trip).replace_strict(trip_ids, stops["id"].gather(ends[end]), default=None)
        implied = pl.when(pl.col("type") == _RE_BOARD).then(stop)
        walks = walks.with_columns(pl.coalesce(end, implied))
    return walks
