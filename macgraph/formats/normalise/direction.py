"""Which edges a table says are one-way, in a column or in its title."""

from __future__ import annotations

import re

import polars as pl

from macgraph.errors import GraphError
from macgraph.formats.normalise import headers
from macgraph.formats.normalise.values import NULLS, YES_OR_NO, as_text
from macgraph.formats.options import ReadOptions
from macgraph.formats.text.table import Table, quoted

ONE_WAY_HEADERS = ("oneway", "is_oneway", "unidirectional")
TWO_WAY_HEADERS = ("twoway", "is_twoway", "bidirectional", "is_bidirectional", "undirected")
_DIRECTED_HEADERS = ("directed", "is_directed")
_FLAGS = YES_OR_NO | {"y": True, "t": True, "n": False, "f": False}
_WORDS = {
    **dict.fromkeys(("directed", "oneway", "unidirectional"), True),
    **dict.fromkeys(("undirected", "mutual", "twoway", "both", "bothways", "bidirectional"), False),
}
_BACKWARD = ["-1", "reverse"]
"""OpenStreetMap's `oneway`, for a way that runs against the order of its ends."""
# SNAP writes "# Directed graph", and KONECT "% asym" or "% sym".
_TITLE = re.compile(
    r"(?im)^\W*((?P<one_way>directed|asym)|undirected|sym)"
    r"( graph| network| \w*weighted| positive|\s*$)"
)


def direction_column(table: Table, options: ReadOptions) -> str | None:
    if options.direction_column is not None:
        column = headers.find(table, (), options.direction_column, "--direction-column")
        return column and _checked(table, column)
    general = _general_column(table)
    column = headers.find(table, (*ONE_WAY_HEADERS, *TWO_WAY_HEADERS))
    if column is None or options.directed is not None:
        return general
    # `oneway` refines a directed graph. In an undirected one, the ends may be in either order.
    if general and (_one_way(table, _checked(table, column)) & ~_one_way(table, general)).any():
        raise GraphError(
            f"{table.name}: {quoted(column)} calls edges one-way that {quoted(general)} does not; "
            "choose with --direction-column"
        )
    return _checked(table, column)


def with_direction(edges: pl.DataFrame, table: Table, column: str | None) -> pl.DataFrame:
    """`edges`, whose rows are the table's, with a Boolean `directed` if the table says."""
    if column is None:
        title = _TITLE.search(table.title)
        return edges.with_columns(directed=bool(title["one_way"])) if title else edges
    one_way = _one_way(table, column)
    general = _general_column(table)
    if general and general != column:
        one_way = one_way.fill_null(_one_way(table, general))
        edges = edges.drop(general, "edge_directed", strict=False)
    backward = _said(table, column).is_in(_BACKWARD).fill_null(False)
    return edges.with_columns(
        source=edges["target"].zip_with(backward, edges["source"]),
        target=edges["source"].zip_with(backward, edges["target"]),
        directed=one_way,
    )


def gephi_type(table: Table) -> str | None:
    """Gephi's `Type` is a direction. Anyone else's is a relation or a mode of transport."""
    return _in_words(table, "type")


def _general_column(table: Table) -> str | None:
    if (column := headers.find(table, _DIRECTED_HEADERS)) is not None:
        said = _said(table, column)
        if not said.count() or said.is_in([*_FLAGS, *_WORDS]).any():
            return _checked(table, column)
    return gephi_type(table) or _in_words(table, "direction")


def _in_words(table: Table, header: str) -> str | None:
    column = headers.find(table, [header])
    return column if column and _said(table, column).is_in(list(_WORDS)).all() else None


def _checked(table: Table, column: str) -> str:
    known = _said(table, column).is_in([*_FLAGS, *_WORDS, *_BACKWARD])
    cause = f'{quoted(column)} is {{}}, not yes or no; mend it, or give --direction-column ""'
    table.refuse(~known, cause, table.frame[column])
    return column


def _said(table: Table, column: str) -> pl.Series:
    text = as_text(table.frame[column]).replace(NULLS, None).str.to_lowercase()
    return text.str.strip_suffix(".0").str.replace_all(r"\b[-_ ]\b|_", "")


def _one_way(table: Table, column: str) -> pl.Series:
    said = _said(table, column)
    flags = said.replace_strict(_FLAGS, default=None, return_dtype=pl.Boolean)
    if flags.count() == said.count() > 0 and flags.all():
        flags = flags.fill_null(False)  # Only the exceptions are marked.
    if column == headers.find(table, TWO_WAY_HEADERS):
        flags = ~flags
    words = _WORDS | dict.fromkeys(_BACKWARD, True)
    return flags.fill_null(said.replace_strict(words, default=None, return_dtype=pl.Boolean))
