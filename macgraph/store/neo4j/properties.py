"""Table columns as Neo4j property values, and back."""

import json
from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any, Literal

import polars as pl
import pytz
from neo4j.spatial import CartesianPoint, Point, WGS84Point
from neo4j.time import Date, DateTime, Duration, Time

from macgraph.formats.export import cells
from macgraph.plan.cypher.layout import is_plain

Form = Literal["plain", "typed", "text"]
"""How a column is stored: as it is; as Neo4j's dates, points and lists; or as lossless text."""

LARGEST_INTEGER = 2**63 - 1

_POINTS: dict[tuple[str, ...], type[Point]] = {
    ("x", "y"): CartesianPoint,
    ("x", "y", "z"): CartesianPoint,
    ("longitude", "latitude"): WGS84Point,
    ("longitude", "latitude", "height"): WGS84Point,
}
_CARTESIAN_SRIDS = (7203, 9157)  # In two dimensions, and in three.
_LARGEST_COORDINATE = 1e300
_UNFIT = (KeyError, TypeError, ValueError, OverflowError, pl.exceptions.PolarsError)


def to_properties(column: pl.Series) -> tuple[Form, list[Any]]:
    if is_plain(column.dtype):
        return "plain", column.to_list()
    try:
        values = column.to_list()
        if pl.Series(values, dtype=column.dtype).equals(column):  # Python's times lack nanoseconds.
            return "typed", [None if value is None else _property(value) for value in values]
    except (*_UNFIT, pl.exceptions.PanicException):
        pass
    return "text", cells.to_cells(column).to_list()


def from_properties(values: Sequence[Any], form: Form, dtype: cells.AnyType) -> pl.Series:
    if form == "text":
        return cells.from_cells(pl.Series(values, dtype=pl.String), dtype)
    return pl.Series(values if form == "plain" else [_cell(each) for each in values], dtype=dtype)


def inferred_column(name: str, values: Sequence[Any]) -> pl.Series:
    """A property of someone else's nodes, as the one type that loses nothing, or else as text."""
    try:
        wanted = [_cell(each) for each in values]
        column = pl.Series(name, wanted, strict=False)
        if all(map(_unchanged, wanted, column.to_list())):
            return column
    except _UNFIT:
        pass
    return pl.Series(name, [None if each is None else _text(each) for each in values], pl.String)


def _property(cell: Any, *, in_list: bool = False) -> Any:
    """Raises ValueError for what no property can hold."""
    if isinstance(cell, list) and not in_list:
        return [_property(item, in_list=True) for item in cell]
    if isinstance(cell, dict) and _is_point(cell):
        return _POINTS[tuple(cell)](cell.values())
    if isinstance(cell, int) and abs(cell) > LARGEST_INTEGER:
        raise ValueError
    if isinstance(cell, datetime) and cell.tzinfo:
        return cell.astimezone(pytz.timezone(str(cell.tzinfo)))  # The driver crashes on a ZoneInfo.
    is_time = hasattr(cell, "isoformat") or isinstance(cell, timedelta)
    if is_time or isinstance(cell, str | int | float) or (isinstance(cell, bytes) and not in_list):
        return cell
    raise ValueError


def _is_point(cell: dict[str, Any]) -> bool:
    if tuple(cell) not in _POINTS:
        return False
    on_earth = abs(cell.get("longitude") or 0) <= 180 and abs(cell.get("latitude") or 0) <= 90
    return on_earth and all(
        isinstance(each, float) and abs(each) < _LARGEST_COORDINATE for each in cell.values()
    )


def _cell(value: Any) -> Any:
    """Raises ValueError for a time that Python's types would change."""
    if isinstance(value, Point):
        is_cartesian = value.srid in _CARTESIAN_SRIDS
        axes = ("x", "y", "z") if is_cartesian else ("longitude", "latitude", "height")
        return dict(zip(axes, value, strict=False))
    if isinstance(value, Duration):
        if value.months or value.nanoseconds % 1000:
            raise ValueError
        return timedelta(value.days, value.seconds, value.nanoseconds // 1000)
    if isinstance(value, Time | DateTime) and value.nanosecond % 1000:
        raise ValueError
    if isinstance(value, Date | Time | DateTime):
        return value.to_native()
    if isinstance(value, bytearray):
        return bytes(value)
    return [_cell(item) for item in value] if isinstance(value, list) else value


def _unchanged(before: Any, after: Any) -> bool:
    if isinstance(before, list):
        return isinstance(after, list) and all(map(_unchanged, before, after))
    if hasattr(before, "isoformat"):  # Equal instants may still differ in their offsets.
        return hasattr(after, "isoformat") and bool(before.isoformat() == after.isoformat())
    both_nan = before != before and after != after
    return both_nan or (before == after and isinstance(before, bool) == isinstance(after, bool))


def _text(value: Any) -> str:
    def simple(item: Any) -> Any:
        if isinstance(item, Date | Time | DateTime | Duration):
            zone = getattr(getattr(item, "tzinfo", None), "zone", None)
            return item.iso_format() + (f"[{zone}]" if zone and zone != "UTC" else "")
        if isinstance(item, list):
            return [simple(each) for each in item]
        return item.hex() if isinstance(item, bytes | bytearray) else _cell(item)

    value = simple(value)
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
