"""GTFS stop_times.txt as the calls of each trip, in order."""

from __future__ import annotations

import polars as pl

from macgraph.formats.gtfs.clock import read_times, with_blanks_filled
from macgraph.formats.text.table import Notes, Table, counted
from macgraph.graph.boarding import MAY_ALIGHT, MAY_BOARD

COLUMNS = ("arrival_time", "departure_time", "pickup_type", "drop_off_type", "shape_dist_traveled")
# The codes of pickup_type and drop_off_type. The last two are by arrangement.
_NOT_AVAILABLE, _LAST_CODE = 1, 3


def read_calls(
    times: Table, trips: pl.DataFrame, stops: pl.DataFrame, notes: Notes
) -> pl.DataFrame:
    """Each call's `trip` and `stop` as row numbers, its times, and who may get on and off."""
    times = times.with_all(COLUMNS)
    if flexible := times.frame["stop_id"].null_count():
        notes.append(f"{times.name}: skipped {counted(flexible, 'row')} with no stop_id")
        times = times.filter(times.frame["stop_id"].is_not_null())
    may_board = times.codes("pickup_type", _LAST_CODE).ne_missing(_NOT_AVAILABLE)
    may_alight = times.codes("drop_off_type", _LAST_CODE).ne_missing(_NOT_AVAILABLE)
    is_call = may_board | may_alight
    if passing := (~is_call).sum():
        skipped = counted(passing, "row")
        notes.append(f"{times.name}: skipped {skipped} with neither pick-up nor drop-off")

    # From here on, millions of rows are small integers.
    stop = times.frame["stop_id"].cast(pl.Enum(stops["id"]), strict=False).to_physical()
    station = stops["station"].rank("dense").gather(stop)
    for bad, cause in (
        (stop.is_null(), "the stop_id {} is not in stops.txt"),
        (station.is_null(), "the stop {} belongs to no station"),
    ):
        times.refuse(bad & is_call, cause, times.frame["stop_id"])
    sequence = times.codes("stop_sequence")
    times.refuse(sequence.is_null() & is_call, "stop_sequence is empty")
    calls = pl.DataFrame(
        {
            "trip": times.places_in("trip_id", trips["trip_id"], "trips.txt"),
            "sequence": sequence,
            "stop": stop,
            "station": station,
            "arrival": read_times(times, "arrival_time", notes),
            "departure": read_times(times, "departure_time", notes),
            "distance": times.frame["shape_dist_traveled"].cast(pl.Float64, strict=False),
            MAY_BOARD: may_board,
            MAY_ALIGHT: may_alight,
        }
    )
    calls = calls.with_row_index("row").sort("trip", "sequence", maintain_order=True)
    # A place that the trip only passes may still be one of its timing points.
    calls = with_blanks_filled(calls).filter(pl.col(MAY_BOARD) | pl.col(MAY_ALIGHT))

    if len(tied := calls.filter(same("trip") & same("sequence") & ~same("station"))):
        is_tied = pl.int_range(len(sequence), eager=True).is_in(tied["row"].implode())
        cause = "the trip {} has two stops with stop_sequence {}, so their order is unknown"
        times.refuse(is_tied, cause, times.frame["trip_id"], sequence)
    return calls.drop("row", "sequence", "station", "distance")


def same(column: str) -> pl.Expr:
    """Whether a call has the value of the call before."""
    return pl.col(column).eq_missing(pl.col(column).shift())
