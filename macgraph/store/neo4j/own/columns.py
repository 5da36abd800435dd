"""Properties as a table's columns, and how a query gets each column's cells back."""

from collections.abc import Iterable, Sequence
from typing import Any

import polars as pl
from neo4j.time import DateTime
from neo4j.types import UnsupportedType
from neo4j.vector import Vector

from macgraph.formats.normalise.shape import without_clashes
from macgraph.formats.text.table import Notes, some
from macgraph.graph.database import Form, Property
from macgraph.plan.cypher.layout import is_plain
from macgraph.store.neo4j.own.records import Properties
from macgraph.store.neo4j.properties import inferred_column

_UNFIT = (dict, Vector, UnsupportedType)


def columns_of(
    rows: Sequence[Properties], keys: Iterable[str], taken: list[str], noun: str, notes: Notes
) -> tuple[pl.DataFrame, dict[str, Property]]:
    """A column for each key, under a name that is not taken; and those that Cypher can give."""
    values = {key: [row.get(key) for row in rows] for key in sorted(keys)}
    if unfit := [key for key in values if any(isinstance(it, _UNFIT) for it in values[key])]:
        notes.append(
            f"skipped the {noun} properties {some(unfit, len(unfit))}: "
            "no column holds vectors, unknown types, or years outside 1 to 9999"
        )
    kept = [key for key in values if key not in unfit]
    table = pl.DataFrame([inferred_column(key, values[key]) for key in kept])
    table = without_clashes(table, taken, noun, notes)
    return table, {
        column.name: Property(key=key, form=form)
        for key, column in zip(kept, table, strict=True)
        if (form := _form(column, values[key]))
    }


def _form(column: pl.Series, values: list[Any]) -> Form | None:
    dtype, types = column.dtype, {type(value) for value in values if value is not None}
    if dtype == pl.String:  # As is a property of several types.
        return "plain" if types == {str} else "as text" if types <= {str, int, bool} else None
    if isinstance(dtype, pl.List):
        items = column.explode().drop_nulls()
        return "list" if is_plain(items.dtype) and not _has_nan(items) else None
    if is_plain(dtype):
        return "maybe NaN" if _has_nan(column) else "plain"
    if isinstance(dtype, pl.Datetime) and types == {DateTime}:
        return "zoned time" if dtype.time_zone else "local time"
    return "as text" if dtype == pl.Date else None


def _has_nan(column: pl.Series) -> bool:
    return column.dtype.is_float() and bool(column.is_nan().any())
