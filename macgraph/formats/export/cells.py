"""Any column as CSV cells and back, losing nothing, and with no cell that a spreadsheet runs."""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import Any

import polars as pl
from polars.datatypes import DataType, DataTypeClass

from macgraph.errors import GraphError

AnyType = DataType | DataTypeClass

# A spreadsheet runs a cell that starts with one of these, unless an apostrophe comes first.
# Text that starts with an apostrophe gets another, so that exactly one can always be taken off.
_NEEDS_GUARD = r"^([=+\-@\t\r\n']|\s+[=+\-@])"
_PARAMETERS = {
    "Datetime": ("time_unit", "time_zone"),
    "Duration": ("time_unit",),
    "Decimal": ("precision", "scale"),
}
_DATETIME, _TIME = "%Y-%m-%dT%H:%M:%S%.f", "%H:%M:%S%.f"


def to_cells(column: pl.Series) -> pl.Series:
    text = column.to_frame("cell").select(_through(pl.first(), column.dtype, _to_text)).to_series()
    if column.dtype.is_nested():
        rows = text.to_list()
        dumped = [None if row is None else json.dumps(row, ensure_ascii=False) for row in rows]
        text = pl.Series(dumped, dtype=pl.String)
    elif column.dtype in (pl.String, pl.Categorical, pl.Enum):
        text = _guarded(text)
    return text.alias(_guarded(pl.Series([column.name]))[0])


def from_cells(text: pl.Series, dtype: AnyType) -> pl.Series:
    if dtype.is_nested():
        rows = [None if cell is None else json.loads(cell) for cell in text]
        text = pl.Series(text.name, rows, dtype=_of_text(dtype))
    else:
        text = text.str.strip_prefix("'")
    column = text.to_frame("cell").select(_through(pl.first(), dtype, _from_text)).to_series()
    return column.cast(dtype).alias(text.name)


def _guarded(text: pl.Series) -> pl.Series:
    return text.str.replace(_NEEDS_GUARD, "'${1}")


def _through(
    values: pl.Expr, dtype: AnyType, convert: Callable[[pl.Expr, AnyType], pl.Expr]
) -> pl.Expr:
    """Convert every single value, however deep in lists and structs it lies."""
    if isinstance(dtype, pl.Array) and convert is _to_text:
        values = values.arr.to_list()
    if isinstance(dtype, pl.List | pl.Array):
        return values.list.eval(_through(pl.element(), dtype.inner, convert))
    if isinstance(dtype, pl.Struct):
        fields = [
            _through(values.struct[at], field.dtype, convert).alias(field.name)
            for at, field in enumerate(dtype.fields)
        ]
        return pl.when(values.is_not_null()).then(pl.struct(fields))
    return convert(values, dtype)


def _of_text(dtype: AnyType) -> AnyType:
    if isinstance(dtype, pl.List | pl.Array):
        return pl.List(_of_text(dtype.inner))
    if isinstance(dtype, pl.Struct):
        return pl.Struct({field.name: _of_text(field.dtype) for field in dtype.fields})
    return pl.String


def _to_text(values: pl.Expr, dtype: AnyType) -> pl.Expr:
    if isinstance(dtype, pl.Datetime):
        if dtype.time_zone:
            return values.dt.convert_time_zone("UTC").dt.to_string(_DATETIME + "Z")
        return values.dt.to_string(_DATETIME)
    if dtype == pl.Time:
        return values.dt.to_string(_TIME)
    if dtype == pl.Binary:
        return values.bin.encode("hex")
    return (values.to_physical() if dtype == pl.Duration else values).cast(pl.String)


def _from_text(text: pl.Expr, dtype: AnyType) -> pl.Expr:
    if isinstance(dtype, pl.Datetime):
        moment = text.str.strip_suffix("Z").str.to_datetime(_DATETIME, time_unit=dtype.time_unit)
        if dtype.time_zone:
            return moment.dt.replace_time_zone("UTC").dt.convert_time_zone(dtype.time_zone)
        return moment
    if dtype == pl.Date:
        return text.str.to_date("%Y-%m-%d")
    if dtype == pl.Time:
        return text.str.to_time(_TIME)
    if dtype == pl.Binary:
        return text.str.decode("hex")
    if dtype == pl.Boolean:
        words = {"true": True, "false": False}
        return text.str.to_lowercase().replace_strict(words, return_dtype=pl.Boolean)
    return (text.cast(pl.Int64) if dtype == pl.Duration else text).cast(dtype)


def schema_to_json(schema: pl.Schema) -> dict[str, Any]:
    return {name: _type_to_json(dtype) for name, dtype in schema.items()}


def schema_from_json(columns: dict[str, Any]) -> dict[str, AnyType]:
    return {name: _type_from_json(spec) for name, spec in columns.items()}


def _type_to_json(dtype: AnyType) -> Any:
    """A type's name, or else {name: its arguments}."""
    name = dtype.base_type().__name__
    if dtype == pl.Object:
        raise GraphError("a column of arbitrary Python objects cannot be written")
    if isinstance(dtype, pl.List):
        return {name: [_type_to_json(dtype.inner)]}
    if isinstance(dtype, pl.Array):
        return {name: [_type_to_json(dtype.inner), dtype.size]}
    if isinstance(dtype, pl.Struct):
        return {name: [schema_to_json(pl.Schema(dtype.to_schema()))]}
    if isinstance(dtype, pl.Enum):
        return {name: [dtype.categories.to_list()]}
    if name in _PARAMETERS:
        return {name: [getattr(dtype, parameter) for parameter in _PARAMETERS[name]]}
    return name


def _type_from_json(spec: Any) -> AnyType:
    [(name, arguments)] = [(spec, [])] if isinstance(spec, str) else spec.items()
    kind = getattr(pl.datatypes, name, None)
    if not isinstance(kind, DataTypeClass) or kind is pl.Object:
        raise ValueError(f"{name!r} is no type")
    if kind in (pl.List, pl.Array):
        arguments = [_type_from_json(arguments[0]), *arguments[1:]]
    elif kind is pl.Struct:
        arguments = [schema_from_json(arguments[0])]
    dtype: AnyType = kind(*arguments)
    return dtype
