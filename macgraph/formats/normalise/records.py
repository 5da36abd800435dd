"""Nodes and edges as Python dictionaries, as formats other than tables hold them."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any

import numpy as np
import polars as pl

from macgraph.errors import GraphError
from macgraph.formats.normalise.values import YES_OR_NO
from macgraph.formats.text.delimited import MOST_COLUMNS
from macgraph.formats.text.table import Notes, Table, quoted

Record = Mapping[Any, Any]
MOST_CELLS = 200_000_000
_CONVERTERS: dict[str | None, Callable[[str], Any]] = {
    "boolean": lambda text: YES_OR_NO[text.lower()],
    **dict.fromkeys(("byte", "short", "int", "long", "integer", "biginteger"), int),
    **dict.fromkeys(("float", "double", "decimal", "bigdecimal"), float),
}


def tabulate(name: str, unit: str, records: Sequence[Record], notes: Notes) -> Table:
    """A column for every key. One whose values have no type in common becomes text."""
    keys = list(dict.fromkeys(key for record in records for key in record))
    if len(keys) > MOST_COLUMNS or len(keys) * len(records) > MOST_CELLS:
        raise GraphError(f"{name} has too many different {unit} attributes: {len(keys):,}")
    columns = {}
    for key in keys:
        values = [_plain(record.get(key)) for record in records]
        if (column := _typed(values)) is None:
            column = pl.Series([None if v is None else str(v) for v in values], dtype=pl.String)
            notes.append(f"{name}: read {quoted(key)} as text, since its values share no type")
        columns[str(key)] = column
    return Table.of(name, pl.DataFrame(columns), unit)


def as_declared(name: str, text: str | None, type_name: str | None) -> Any:
    """Text as a value of one of XML Schema's types, which GraphML and GEXF borrow."""
    if not (text := (text or "").strip()):
        return None
    try:
        return _CONVERTERS.get(type_name, str)(text)
    except (ValueError, KeyError):
        raise ValueError(f"{quoted(name)} is {quoted(text)}, which is no {type_name}") from None


def _plain(value: Any) -> Any:
    if isinstance(value, np.generic | np.ndarray):
        value = value.tolist()
    if isinstance(value, tuple | set):
        return list(value)
    return None if isinstance(value, float) and value != value else value


def _typed(values: list[Any]) -> pl.Series | None:
    types = {type(value) for value in values if value is not None}
    with suppress(TypeError, ValueError, OverflowError, pl.exceptions.PolarsError):
        if types == {int, float}:
            return pl.Series(values, dtype=pl.Float64)
        if len(types) <= 1:
            column = pl.Series(values, dtype=None if types else pl.String)
            # polars takes a nested type from the first value, and may drop what does not fit it.
            if column.dtype != pl.Object and (types - {list, dict} or column.to_list() == values):
                return column
    return None
