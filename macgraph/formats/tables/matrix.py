"""An adjacency matrix as nodes and edges. A cell is the edge from its row to its column."""

from __future__ import annotations

import re
from dataclasses import replace

import polars as pl

from macgraph.errors import GraphError
from macgraph.formats.normalise import headers
from macgraph.formats.normalise.values import NUMBER, as_text, folded, is_numeric
from macgraph.formats.options import ReadOptions
from macgraph.formats.text.table import Notes, Table, some

_NO_EDGE = r"(?i)^(-?0*[.,]?0*(e\+0+)?|[–—∞]|inf|nan?|n/a|null|false|no)$"
_PLAIN_EDGE = r"(?i)^(1([.,]0*)?(e\+0+)?|x|true|yes)$"


def from_matrix(
    table: Table, options: ReadOptions, notes: Notes, *, alone: bool
) -> tuple[Table, Table] | None:
    """The nodes and the edges, if the table is a matrix."""
    found = None if options.layout == "stops" else _labelled_cells(table, options, alone)
    if found is None:
        return None
    names, cells = found
    if (twice := names.filter(names.is_duplicated())).len():
        raise GraphError(f"{table.name}: two columns of the matrix are called {some(twice[:1])}")
    entries = (
        cells.rename({column: str(at) for at, column in enumerate(cells.columns)})
        .select(pl.all().cast(pl.String).str.normalize("NFKC"))
        .with_row_index("row")
        .unpivot(index="row", variable_name="column", value_name="weight")
        .with_columns(pl.col("column").cast(pl.UInt32))
        .drop_nulls()
    )
    is_half = _is_half(entries, len(names), table.name, options)
    entries = entries.filter(~pl.col("weight").str.contains(_NO_EDGE)).sort("row", "column")
    mirrored = entries.rename({"row": "column", "column": "row"})
    is_symmetric = entries.join(mirrored, entries.columns, how="anti").is_empty()
    if is_symmetric and not options.directed:
        entries = entries.filter(pl.col("row") <= pl.col("column"))

    frame = pl.DataFrame(
        {"~from": names.gather(entries["row"]), "~to": names.gather(entries["column"])}
    ).with_columns(entries["weight"], directed=not (is_symmetric or is_half))
    edges = replace(table, frame=frame, numbers=table.numbers.gather(entries["row"]), untyped=True)
    if (is_plain := frame["weight"].str.contains(_PLAIN_EDGE)).all():
        edges = edges.without("weight")
    else:
        is_number = frame["weight"].str.contains(NUMBER)
        edges.refuse(~(is_plain | is_number), "the matrix has {}, not a number", frame["weight"])
    notes.append(f"{table.name}: read an adjacency matrix (see --layout)")
    return replace(table, frame=names.alias("id").to_frame()), edges


def is_like_a_matrix(table: Table) -> bool:
    """Whether it is one, or would be but for a few labels."""
    if _columns_by_row(table):
        return True
    labels = list(map(table.spelt, table.frame.columns[1:]))
    if len(labels) < 2 or not _is_names_then_numbers(table):
        return False
    return 2 * len(set(labels).intersection(as_text(table.frame[:, 0]))) >= len(labels)


def _is_names_then_numbers(table: Table) -> bool:
    first, *cells = table.frame
    return not is_numeric(first) and all(is_numeric(each) for each in cells if each.count())


def _columns_by_row(table: Table) -> list[str] | None:
    """Each row's column, if the header names the same things as the first column."""
    corner, *columns = table.frame.columns
    if len(columns) < 2 or re.match(NUMBER, corner) or len(table.frame) != len(columns):
        return None
    labels = pl.Series(list(map(table.spelt, columns)))
    for form in (as_text, folded):
        named, rows = dict(zip(form(labels), columns, strict=True)), form(table.frame[corner])
        if len(named) == len(columns) and named.keys() == set(rows):
            return [named[row] for row in rows]
    return None


def is_square(table: Table) -> bool:
    """Whether it could be a matrix with no column of labels: all numbers, and no loops."""
    frame = table.frame
    if frame.width < 3 or frame.width != frame.height or not all(map(is_numeric, frame)):
        return False
    is_zero = frame.select(pl.all().cast(pl.String).str.contains(_NO_EDGE).fill_null(True))
    is_binary = all(
        as_text(column).str.contains(f"{_NO_EDGE}|{_PLAIN_EDGE}").all() for column in frame
    )
    return is_binary or all(is_zero[at, at] for at in range(frame.width))


def _labelled_cells(
    table: Table, options: ReadOptions, alone: bool
) -> tuple[pl.Series, pl.DataFrame] | None:
    """The nodes' names, and the cells with their columns in that order."""
    frame = table.frame
    if frame.width < 2 or frame.is_empty():
        return None
    if columns := _columns_by_row(table):
        return as_text(frame[:, 0]), pl.DataFrame([frame[column] for column in columns])
    if headers.usual_ends(table):
        return None
    is_said_to_be = options.layout == "matrix" and frame.width == frame.height
    if is_said_to_be or (is_square(table) and not headers.is_usual(table)):
        return pl.Series(list(map(table.spelt, frame.columns))), frame
    _check_is_no_near_miss(table, alone)
    return None


def _check_is_no_near_miss(table: Table, alone: bool) -> None:
    corner, *labels = map(table.spelt, table.frame.columns)
    is_a_grid = alone and not corner and len(labels) > 1 and _is_names_then_numbers(table)
    if is_a_grid or is_like_a_matrix(table):
        odd = sorted(set(as_text(table.frame[:, 0]).drop_nulls()).symmetric_difference(labels))
        raise GraphError(
            f"{table.name} looks like an adjacency matrix, but its rows and columns differ"
            f"{' on ' + some(odd) if odd else ' in number'}; if it is none, give --layout edges"
        )


def _is_half(entries: pl.DataFrame, size: int, name: str, options: ReadOptions) -> bool:
    """A table of distances fills one triangle, and leaves its mirror image blank."""
    row, column = entries["row"], entries["column"]
    fewer, more = sorted([int((row < column).sum()), int((row > column).sum())])
    if fewer or not more:
        return False
    if more < size * (size - 1) // 2 and options.directed is None:
        raise GraphError(
            f"{name} is blank on one side of its diagonal, so its edges may be one-way or not; "
            "say which with --directed or --no-directed"
        )
    return True
