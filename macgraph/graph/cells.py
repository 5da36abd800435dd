"""A table's cells as questions see them: numbers, yes or no, text, and lists of those."""

from typing import Any

import polars as pl

Scalar = bool | int | float | str

MOST_VALUES = 50_000
MOST_FRACTIONS = 50
"""A column of more fractions than this is a measurement, such as latitude, and names nothing."""


def plain(cell: Any) -> Scalar:
    """A cell as an answer: zone 2.0 is 2, and a date is its text."""
    if isinstance(cell, float) and cell.is_integer():
        return int(cell)
    return cell if isinstance(cell, bool | int | float | str) else str(cell)


def is_askable(dtype: pl.DataType) -> bool:
    if isinstance(dtype, pl.List):
        return not dtype.inner.is_nested()
    return not dtype.is_nested()


def as_asked(column: pl.Series) -> pl.Series:
    """The column in one of those types. NaN and an empty list are null: not recorded."""
    if isinstance(column.dtype, pl.List):
        return _lists_as_asked(column)
    if column.dtype.is_float():
        return column.cast(pl.Float64).fill_nan(None)
    if column.dtype.is_integer():
        whole = column.cast(pl.Int64, strict=False)
        return whole if whole.count() == column.count() else column.cast(pl.Float64)
    if column.dtype.is_decimal():
        return column.cast(pl.Float64)
    if column.dtype in (pl.String, pl.Boolean):
        return column
    if column.dtype in (pl.Date, pl.Null):
        return column.cast(pl.String)
    texts = [None if cell is None else str(cell) for cell in column.to_list()]
    return pl.Series(column.name, texts, pl.String)


def items_of(column: pl.Series) -> pl.Series:
    """Every value in a column, with those of its lists one by one."""
    return (column.explode() if isinstance(column.dtype, pl.List) else column).drop_nulls()


def values_of(column: pl.Series) -> list[Scalar]:
    """The values of a column that a question can name."""
    if column.dtype.is_nested():
        return []
    values = column.drop_nulls().unique(maintain_order=True)
    most = MOST_FRACTIONS if column.dtype.is_float() and (values % 1 != 0).any() else MOST_VALUES
    return [plain(value) for value in values] if len(values) <= most else []


def _lists_as_asked(column: pl.Series) -> pl.Series:
    items = column.to_frame("item").with_row_index("row").explode("item")
    items = items.with_columns(item=as_asked(items["item"])).drop_nulls()
    rows = pl.DataFrame({"row": pl.int_range(len(column), eager=True).cast(items["row"].dtype)})
    lists = rows.join(items.group_by("row").agg("item"), "row", "left", maintain_order="left")
    return lists["item"].alias(column.name)
