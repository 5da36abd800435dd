"""Values for every `it` at once, as columns. One that is the same for all has a single cell."""

import operator
from collections.abc import Callable
from typing import Any

import numpy as np
import polars as pl

from macgraph.execute.arrays import Indices, Mask
from macgraph.execute.sets import Set
from macgraph.plan import operations as op

_TESTS: dict[str, Callable[[Any, Any], Any]] = {
    "==": operator.eq,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "starts_with": lambda text, part: text.str.starts_with(part),
    "ends_with": lambda text, part: text.str.ends_with(part),
    "contains": lambda text, part: text.str.contains(part, literal=True),
}
_AGGREGATES = {"total": "sum", "average": "mean", "minimum": "min", "maximum": "max"}


def filled(column: pl.Series, size: int) -> pl.Series:
    return column if len(column) == size else column.new_from_index(0, size)


def placed(column: pl.Series, owners: Indices | None, size: int) -> pl.Series:
    """The cells at their owners' places, of which each has one at most, and null at the rest."""
    if len(column) == (1 if owners is None else size):
        return column
    places = pl.repeat(None, 1 if owners is None else size, dtype=pl.Int64, eager=True)
    if owners is not None and len(owners):
        places.scatter(owners, np.arange(len(owners)))
    return column.extend_constant(None, 1).gather(places)


def holds(column: pl.Series) -> Mask:
    mask: Mask = (column.fill_null(False) if column.has_nulls() else column).to_numpy()
    return mask


def compared(test: op.Compare, left: pl.Series, right: pl.Series) -> pl.Series:
    if test.verb == "!=":
        return ~compared(op.Compare("==", test.left, test.right), left, right)
    sides = zip((left, right), test.capped, strict=True)
    left, right = (it.fill_null(np.inf) if is_capped else it for it, is_capped in sides)
    if isinstance(left.dtype, pl.List):
        size = len(right) if len(left) == 1 else len(left)
        items = pl.DataFrame({"left": filled(left, size), "right": filled(right, size)})
        items = items.with_row_index().explode("left")
        passes = items.select("index", passes=compared(test, items["left"], items["right"]))
        return passes.group_by("index", maintain_order=True).max()["passes"]
    if isinstance(test.right, op.Constant) and test.right.unit == op.DATE:
        left = left.str.head(len(str(test.right.value)))
        left, right = (side.str.replace("T", " ", literal=True) for side in (left, right))
    if test.verb.isidentifier():
        size = len(right) if len(left) == 1 else len(left)
        left, right = filled(left.str.to_lowercase(), size), right.str.to_lowercase()
    passed: pl.Series = _TESTS[test.verb](left, right)
    return passed


def aggregated(verb: str, values: pl.Series, owners: Indices | None, size: int) -> pl.Series:
    if (
        verb == "total"
        and values.dtype.is_integer()
        and values.cast(pl.Float64).abs().sum() > 2**62
    ):
        values = values.cast(pl.Float64)  # Whole numbers would wrap around.
    value = pl.col("value")
    result = pl.when(value.count() > 0).then(getattr(value, _AGGREGATES[verb])())
    if owners is None:
        found, is_empty = (
            values.to_frame("value").select(result)["value"],
            np.array([not len(values)]),
        )
    else:
        each = (
            pl.DataFrame({"owner": owners, "value": values})
            .group_by("owner", maintain_order=True)
            .agg(result)
        )
        found = placed(each["value"], each["owner"].to_numpy(), size)
        is_empty = np.bincount(owners, minlength=size) == 0
    return found.set(pl.Series(is_empty), 0) if verb == "total" else found


def ranked(plan: op.Rank, values: pl.Series, owners: Indices | None) -> Mask:
    is_falling = plan.verb == "highest"
    if owners is None and plan.place == 1:
        best = values.max() if is_falling else values.min()
        return np.zeros(len(values), bool) if best is None else holds(values == best)
    place = pl.col("value").rank("dense", descending=is_falling).over("owner")
    table = pl.DataFrame({"value": values}).with_columns(owner=0 if owners is None else owners)
    return holds(table.select(place == plan.place).to_series())


def sorted_places(
    plan: op.Sort, values: pl.Series, of: Set, labels: Callable[[Set], list[pl.Series]]
) -> Indices:
    """The places of the rows that a sort keeps, first to last for each owner."""
    is_falling, running = plan.verb == "descending", values.is_not_null()
    if of.owners is None and plan.count is not None and plan.count < values.count():
        # Only those that could be among the first few need their names looked up.
        few = values.top_k(plan.count) if is_falling else values.bottom_k(plan.count)
        running = values >= few.min() if is_falling else values <= few.max()
    places = np.flatnonzero(holds(running))
    kept = of.kept(places)
    keys = [
        pl.Series(np.zeros(len(places)) if kept.owners is None else kept.owners),
        values[places],
        *labels(kept),
    ]
    table = pl.DataFrame({str(at): key for at, key in enumerate(keys)})
    table = table.with_columns(place=places).sort(
        table.columns, descending=[at == 1 and is_falling for at in range(len(keys))]
    )
    if plan.count is not None:
        table = table.filter(pl.int_range(pl.len()).over("0") < plan.count)
    return table["place"].to_numpy()


def as_the_crow_flies(verb: str, degrees: list[pl.Series]) -> pl.Series:
    """From the latitudes and longitudes of one end, then of the other."""
    north, east, other_north, other_east = (
        np.radians(each.cast(pl.Float64).to_numpy()) for each in degrees
    )
    across = other_east - east
    if verb == "bearing":
        y = np.sin(across) * np.cos(other_north)
        x = np.cos(north) * np.sin(other_north) - np.sin(north) * np.cos(other_north) * np.cos(
            across
        )
        result = np.where(
            (north == other_north) & (across == 0), np.nan, np.degrees(np.arctan2(y, x)) % 360
        )
    else:
        haversine = np.sin((other_north - north) / 2) ** 2
        haversine = haversine + np.cos(north) * np.cos(other_north) * np.sin(across / 2) ** 2
        result = 2 * op.EARTH_RADIUS * np.arcsin(np.sqrt(np.minimum(haversine, 1)))
    return pl.Series(result, nan_to_null=True)
