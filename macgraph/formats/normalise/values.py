"""The types of columns: text as the numbers and yes/no values that it stands for, and back."""

from __future__ import annotations

import json
import re
from collections import Counter
from itertools import compress

import polars as pl

from macgraph.formats.text import numbers
from macgraph.formats.text.table import Notes, Table, quoted

NULLS = ["", "NULL", "null", r"\N"]
# R and spreadsheets write these for a missing number. Among whole numbers, NA may be a code.
_GAPS = ["NA", "N/A", "n/a", "#N/A", "NaN", "nan"]
YES_OR_NO = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
_QUANTITY = re.compile(
    r"(^|[\W_])([xyz]|lat|lon|lng|latitude|longitude|id|zone|weight|time|seconds|minutes|distance"
    r"|length|km|cost|level|floor|platforms|lines|count|total|number|num|rank|order|size"
    r"|quantity|qty|price|amount|discount)$"
    r"|^(total|num|number|n)[\W_]|^(value|group)$"
)
NUMBER = r"^[-+]?[.,]?\d[\d.,]*([eE][-+]?\d+)?$"
_COLOUR = re.compile(r"colou?r$")
_EXACT_IN_FLOAT = 2**53
_ITEM_TYPES = {
    frozenset([str]): pl.String,
    frozenset([int]): pl.Int64,
    frozenset([float]): pl.Float64,
    frozenset([int, float]): pl.Float64,
}


def inferred(table: Table, column: pl.Series, notes: Notes) -> pl.Series:
    """A text column as Boolean, lists or numbers if every value allows it, or else as it is."""
    column = column.replace(NULLS, None)
    if not column.count() or _COLOUR.search(column.name):
        return column
    if (flags := as_flags(column)) is not None:
        return flags
    if (lists := _as_lists(column)) is not None:
        return lists
    if not column.str.contains(r"^[-−.,]{0,2}\d").any():
        return column

    def remark(rows: pl.Series, text: str) -> None:
        at = rows.arg_true()[0]
        place = f"{table.name}, {table.unit} {table.numbers[at]}"
        notes.append(f"{place}: {quoted(column[at])} in {quoted(column.name)} {text}")

    filled = column.replace(_GAPS, None)
    if table.decimal_comma is None:
        points = ",." if filled.str.contains(",").any() else ".,"
    else:
        points = ",." if table.decimal_comma else "."
    # The decimal mark that makes numbers of the most cells; the first, if they tie.
    plain = max((numbers.parsed(filled, point) for point in points), key=pl.Series.count)
    if plain.count() < filled.count():
        if 2 * plain.count() > filled.count():
            remark(plain.is_null() & filled.is_not_null(), "is no number, so the column is text")
        return column
    values = numbers.as_numbers(plain)
    if values is None or (values.dtype.is_integer() and (column == "NA").any()):
        return column
    marked = filled.str.contains("[.,]")
    either = filled.str.contains(numbers.EITHER_WAY)
    if table.decimal_comma is None and either.any() and either.equals(marked):
        remark(either, f"was read as {values.filter(either)[0]} (see --decimal-comma)")
    return values


def _as_lists(column: pl.Series) -> pl.Series | None:
    """JSON arrays, as Neo4j and pandas export lists, if all hold text or all hold numbers."""
    if not column.str.contains(r"(?s)^\[[^\[{].*\]$|^\[\]$").all():
        return None
    try:
        lists = [None if cell is None else json.loads(cell) for cell in column]
        types = {type(item) for each in lists for item in each or ()}
        inner = _ITEM_TYPES[frozenset(types)]
        return pl.Series(column.name, lists, pl.List(inner))
    except (ValueError, KeyError, TypeError, OverflowError, RecursionError):
        return None


def as_flags(column: pl.Series) -> pl.Series | None:
    """Yes and no as Boolean. A zone or a weight that is only ever 1 is still a number."""
    if not column.count() or str(column.drop_nulls()[0]).lower() not in YES_OR_NO:
        return None
    words = column.cast(pl.String).str.to_lowercase()
    if not words.is_in(list(YES_OR_NO)).all():
        return None
    if _QUANTITY.search(column.name.lower()) and words.is_in(["0", "1"]).all():
        return None
    return words.replace_strict(YES_OR_NO, default=None, return_dtype=pl.Boolean)


def is_numeric(column: pl.Series) -> bool:
    """Whether all that is recorded looks like a number, however it is written."""
    text = as_text(column).replace([*NULLS, *_GAPS], None)
    return bool(text.count()) and text.str.contains(NUMBER).all()


def folded(column: pl.Series) -> pl.Series:
    """Text without its case, spacing or Unicode form, to compare by."""
    return as_text(column).str.normalize("NFKC").str.to_lowercase().str.replace_all(r"\s", "")


def as_text(column: pl.Series) -> pl.Series:
    """Ids and names as text. pandas turns whole numbers into floats, so 7.0 is "7"."""
    if column.dtype == pl.String:
        return column
    if column.dtype.is_float():
        is_whole = (column == column.round()) & (column.abs() < _EXACT_IN_FLOAT)
        if is_whole.all():
            column = column.cast(pl.Int64)
    if column.dtype.is_nested() or column.dtype in (pl.Binary, pl.Object, pl.Duration):
        cells = [None if cell is None else str(cell) for cell in column.to_list()]
        return pl.Series(column.name, cells, dtype=pl.String)
    return column.cast(pl.String)


def with_text(frame: pl.DataFrame, *columns: str) -> pl.DataFrame:
    """The frame with these columns as text. One that it lacks is added, with nothing recorded."""
    blank = pl.repeat(None, len(frame), dtype=pl.String, eager=True)
    return frame.with_columns(as_text(frame.get_column(c, default=blank)).alias(c) for c in columns)


def stacked(frames: list[pl.DataFrame]) -> pl.DataFrame:
    """One table under another. A column whose types disagree, beyond number sizes, becomes text."""
    uses = Counter(column for frame in frames for column in frame.columns)
    for column in (column for column, tables in uses.items() if tables > 1):
        filled = [column in frame and frame[column].count() > 0 for frame in frames]
        types = {frame[column].dtype for frame in compress(frames, filled)}
        if len(types) > 1 and not all(dtype.is_numeric() for dtype in types):
            frames = [with_text(frame, column) for frame in frames]
        elif types:  # A column with nothing in it has no say in the type.
            frames = [
                frame if has_values else frame.with_columns(pl.lit(None).alias(column))
                for frame, has_values in zip(frames, filled, strict=True)
            ]
    return pl.concat(frames, how="diagonal_relaxed")


def as_colours(column: pl.Series) -> pl.Series:
    """Hexadecimal colours as #rrggbb. Other values, such as "purple", stay as they are."""
    text = as_text(column)
    digits = text.str.extract(r"^#?([0-9a-fA-F]{6})$").str.to_lowercase()
    return ("#" + digits).fill_null(text).alias(column.name)


def declared(table: Table, column: pl.Series, type_name: str, is_list: bool) -> pl.Series:
    """A column whose header names its type, as neo4j-admin's and Neptune's do: `zone:int`."""

    def convert(text: pl.Expr) -> pl.Expr:
        if type_name in ("boolean", "bool"):
            return text.str.to_lowercase().replace_strict(YES_OR_NO, default=None)
        if type_name in ("float", "double"):
            if table.decimal_comma is not False:
                text = text.str.replace(",", ".", literal=True)
            return text.cast(pl.Float64, strict=False)
        is_integer = type_name in ("byte", "short", "int", "long")
        return text.cast(pl.Int64, strict=False) if is_integer else text

    if is_list:
        values = column.str.split(";").list.eval(convert(pl.element()))
        lost = values.list.eval(pl.element().is_null()).list.any()
    else:
        values = column.to_frame().select(convert(pl.first())).to_series()
        lost = values.is_null() & ~column.is_in(NULLS)
    table.refuse(lost, f"{{}} does not fit the column {quoted(column.name)}", column)
    return values
