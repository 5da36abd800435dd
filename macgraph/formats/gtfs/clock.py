"""The times of a trip's calls, in whole hundredths of a minute so that its parts add up exactly."""

from __future__ import annotations

import polars as pl

from macgraph.formats.text.table import Notes, Table, counted, quoted

PER_MINUTE = 100
_DAY = 24 * 60 * PER_MINUTE
_TIME = r"(?i)^([0-9]{1,3}):([0-5]?[0-9])(?::([0-5]?[0-9]))?(?:\s*([ap])m)?$"


def read_times(table: Table, column: str, notes: Notes) -> pl.Series:
    """Since the service day began, so hours may pass 24. Null where there is none."""
    text = table.frame[column]
    spellings = text.drop_nulls().unique()  # Far fewer than the rows.
    parts = spellings.str.extract_groups(_TIME).struct.unnest()
    hours, minutes, seconds = (pl.nth(at).cast(pl.Int32) for at in range(3))
    half = pl.nth(3).str.to_lowercase()  # As a spreadsheet saves it.
    hours = pl.when(half.is_null()).then(hours).otherwise(hours % 12 + 12 * (half == "p"))
    clock = (60 * hours + minutes + seconds.fill_null(0) / 60) * PER_MINUTE
    known = parts.select(clock.round().cast(pl.Int32)).to_series()
    times = known.gather(text.cast(pl.Enum(spellings)).to_physical())
    if (unread := text.is_not_null() & times.is_null()).any():
        at = unread.arg_true()[0]
        notes.append(
            f"{table.name}, row {table.numbers[at]}: {quoted(text[at])} is no time; "
            f"took {counted(unread.sum(), f'such {column}')} as blank"
        )
    return times


def elapsed(start: pl.Expr, end: pl.Expr) -> pl.Expr:
    """Null if time runs backwards, unless that is a clock which starts again at midnight."""
    span = end - start
    return pl.when(span >= 0).then(span).when(span < -_DAY // 2).then(span % _DAY)


def with_blanks_filled(calls: pl.DataFrame) -> pl.DataFrame:
    """Between two timed calls of a trip, time goes by `distance`, or else evenly by calls."""
    calls = calls.with_columns(
        arrival=pl.coalesce("arrival", "departure"), departure=pl.coalesce("departure", "arrival")
    )
    if calls["arrival"].count() in (0, len(calls)):
        return calls

    def before(value: pl.Expr) -> pl.Expr:
        return value.gather(pl.col("last_timed"))

    def after(value: pl.Expr) -> pl.Expr:
        return value.gather(pl.col("next_timed"))

    def share(progress: pl.Expr) -> pl.Expr:
        return (progress - before(progress)) / (after(progress) - before(progress))

    row, trip, distance = pl.int_range(pl.len()), pl.col("trip"), pl.col("distance")
    timed = pl.when(pl.col("arrival").is_not_null()).then(row)
    calls = calls.with_columns(last_timed=timed.forward_fill(), next_timed=timed.backward_fill())
    # One missing or falling distance would put the calls of its stretch out of order.
    faults = (distance.diff() > 0).fill_null(False).not_().cum_sum()
    done = pl.when(before(faults) == after(faults)).then(share(distance)).otherwise(share(row))
    left = before(pl.col("departure"))
    guess = left + (elapsed(left, after(pl.col("arrival"))) * done).round()
    guess = pl.when(before(trip) == after(trip)).then(guess.cast(pl.Int32, strict=False))
    return calls.with_columns(pl.col("arrival", "departure").fill_null(guess)).drop(
        "last_timed", "next_timed"
    )
