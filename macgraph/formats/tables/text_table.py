"""A text table as people and tools save it: finds its comments, its cells and its header."""

from __future__ import annotations

import re
from dataclasses import replace

import polars as pl

from macgraph.errors import GraphError
from macgraph.formats.normalise import headers
from macgraph.formats.normalise.records import tabulate
from macgraph.formats.normalise.values import NUMBER, is_numeric
from macgraph.formats.options import ReadOptions
from macgraph.formats.tables import edge_list
from macgraph.formats.tables.matrix import is_like_a_matrix, is_square
from macgraph.formats.text.delimited import (
    SAMPLE_BYTES,
    delimiter_of,
    opening_rows,
    parse_delimited,
)
from macgraph.formats.text.table import Notes, Table, counted, some

FEW_ROWS = 20
"""In more rows than this, the names of a first edge would nearly always come up again."""
_EDGE_LIST_NAME = re.compile(r"(?i)edges?(list)?\b")


def text_table(name: str, data: bytes, options: ReadOptions, notes: Notes, *, alone: bool) -> Table:
    uncommented, comments, further = edge_list.without_comments(data)
    data, dictionaries = edge_list.without_dictionaries(name, uncommented)
    is_edge_list = bool(comments or dictionaries or _EDGE_LIST_NAME.search(name))
    if is_spaced := edge_list.is_spaced(data, options, is_edge_list=is_edge_list):
        data, options = _with_corner(edge_list.with_tabs(data)), replace(options, delimiter="\t")
        _check_even(name, data)
    header = _header_in(comments, name, data, options, is_spaced)
    if skipped := len(comments) - bool(header) + further:
        notes.append(f"{name}: skipped {counted(skipped, 'comment')}")

    if dictionaries:
        header = ["source", "target"]
    if header:
        table = parse_delimited(name, data, options, notes, header=header)
    else:
        table = headed_table(name, data, options, notes, alone=alone, is_spaced=is_spaced)
    if dictionaries:
        records = [dictionaries.get(number, {}) for number in table.numbers]
        attributes = tabulate(name, "row", records, notes).frame
        ends = table.frame.rename({"source": "~from", "target": "~to"})
        table = replace(table, frame=attributes.with_columns(ends) if attributes.width else ends)
        table = replace(table, untyped=False)
    elif is_spaced:
        table = _with_usual_names(table, options, notes)
    # Among spaces, a title of two words passes for a header.
    titles = [*comments, table.title, " ".join(table.spellings.values()) if is_spaced else ""]
    return replace(table, title="\n".join(titles))


def headed_table(
    name: str,
    data: bytes,
    options: ReadOptions,
    notes: Notes,
    *,
    alone: bool,
    is_spaced: bool = False,
) -> Table:
    """The table under its header, or under 1, 2 and so on if its first row is data."""
    table = parse_delimited(name, data, options, notes)
    if options.header is False:
        return table
    skipped: Notes = []
    table = without_repeated_headers(table, skipped)
    # Other tables, or an option that names a column, would show up a header that is none.
    must_be_sure = alone and not (options.source_column or options.line_column or options.layout)
    if options.header is None and _lacks_header(table, is_spaced, must_be_sure):
        notes.append(f"{name} has no header, so its columns are 1, 2 and so on (see --header)")
        return parse_delimited(name, data, replace(options, header=False), [])
    notes += skipped
    return table


def without_repeated_headers(table: Table, notes: Notes) -> Table:
    """Files that were joined end to end keep a header each."""
    spelt = [table.spelt(column).lower() for column in table.frame.columns]
    cells = (
        pl.all().str.strip_prefix("\ufeff").str.strip_chars('"').str.to_lowercase().fill_null("")
    )
    if len(spelt) < 2 or not table.frame[:, :1].select(cells.is_in(spelt).any()).item():
        return table
    rows = table.frame.select(pl.concat_list(cells)).to_series()
    repeats = rows.list.join("\0") == "\0".join(spelt)
    if headers.is_usual(table):
        reordered = ~repeats & (rows.list.sort().list.join("\0") == "\0".join(sorted(spelt)))
        table.refuse(reordered, "the header comes again in another order; split the file there")
    if repeats.any():
        notes.append(f"{table.name}: skipped {counted(repeats.sum(), 'repeated header')}")
    return table.filter(~repeats)


def _lacks_header(table: Table, is_spaced: bool, must_be_sure: bool) -> bool:
    if not table.frame.width or is_like_a_matrix(table):
        return False
    first = {column: table.spelt(column) for column in table.frame.columns}
    if headers.is_usual(table):
        # "v1,v2" is a header, but not above "v2,v3".
        ends = [first[end] for end in headers.usual_ends(table) or () if first[end][-1].isdigit()]
        return bool(ends) and _recur(ends, table)
    numbers = [column for column, cell in first.items() if re.match(NUMBER, cell)]
    like_the_rest = [c for c in numbers if is_numeric(table.frame[c]) or table.frame.is_empty()]
    if len(like_the_rest) == len(first):
        _check_is_no_count(table)
        return not _numbers_a_matrix(table)
    if _recur(list(first.values()), table):
        return True
    stands_out = any(_stands_out(cell, table.frame[column]) for column, cell in first.items())
    if is_spaced:  # An edge list seldom has a header.
        return not stands_out
    is_unsure = like_the_rest or (len(first) > 1 and 0 < len(table.frame) < FEW_ROWS)
    if must_be_sure and is_unsure and not stands_out:
        raise GraphError(
            f"{table.name}: the first row, {some(first.values())}, may be a header or an edge; "
            "say which with --header or --no-header"
        )
    return False


def _numbers_a_matrix(table: Table) -> bool:
    """pandas heads the columns of a matrix 0, 1, 2."""
    first = list(map(table.spelt, table.frame.columns))
    counts = ([str(start + at) for at in range(len(first))] for start in (0, 1))
    return first in counts and is_square(table)


def _recur(cells: list[str], table: Table) -> bool:
    wanted = [cell.lower() for cell in cells]
    return any(column.str.to_lowercase().is_in(wanted).any() for column in table.frame)


def _stands_out(cell: str, below: pl.Series) -> bool:
    """A word above numbers, or small letters above capitals."""
    if below.is_empty() or re.match(NUMBER, cell):
        return False
    return is_numeric(below) or (cell.islower() and below.str.contains(r"^\p{Lu}").all())


def _check_is_no_count(table: Table) -> None:
    """Some edge lists open with their numbers of nodes and of edges."""
    first = [table.spelt(column) for column in table.frame.columns]
    if len(first) != 2 or not first[0].isdecimal() or first[1] != str(len(table.frame)):
        return
    if 0 <= float(first[0]) - pl.concat(table.frame).n_unique() <= 1 and len(table.frame) > 1:
        raise GraphError(
            f"{table.name}: its first row may count the nodes and edges; "
            "skip it with --header, or keep it as an edge with --no-header"
        )


def _header_in(
    comments: list[str], name: str, data: bytes, options: ReadOptions, is_spaced: bool
) -> list[str] | None:
    """The last comment may be the header, as SNAP's "# FromNodeId ToNodeId" is."""
    if not comments or options.header is False:
        return None
    line = comments[-1].lstrip("#%").strip(" ").encode()
    delimiter = delimiter_of(data, options)
    cells = next(
        iter(opening_rows(edge_list.with_tabs(line) if is_spaced else line, delimiter)), []
    )
    first = next(filter(any, opening_rows(data, delimiter)), [])
    cells = cells[1:] if len(cells) > len(first) and not cells[0] else cells
    if len(cells) != len(first) or len(cells) < 2 or headers.is_usual(_empty(name, first)):
        return None
    could_be_prose = is_spaced or b", " in line
    return cells if headers.usual_ends(_empty(name, cells)) or not could_be_prose else None


def _empty(name: str, header: list[str]) -> Table:
    return Table.of(name, pl.DataFrame(schema=dict.fromkeys(filter(None, header), pl.String)))


def _with_corner(data: bytes) -> bytes:
    """R and pandas leave the column of row names without a header."""
    widths = [len(row) for row in opening_rows(data, "\t") if any(row)]
    if len(widths) < 3 or set(widths[1:]) != {widths[0] + 1} or data.lstrip()[:1].isdigit():
        return data
    blank = len(data) - len(data.lstrip())
    return data[:blank] + b"\t" + data[blank:]


def _check_even(name: str, data: bytes) -> None:
    rows = opening_rows(data, "\t")[:-1] if len(data) > SAMPLE_BYTES else opening_rows(data, "\t")
    widths = {number: len(row) for number, row in enumerate(rows, 1) if any(row)}
    usual = next(iter(widths.values()), 0)
    for number, width in widths.items():
        if width != usual or rows[number - 1][-1].startswith("{"):
            raise GraphError(
                f"{name}, row {number}: it is not an edge like the first row; put quotes around "
                "names with spaces, and give each edge a row, for adjacency lists are not read"
            )


def _with_usual_names(table: Table, options: ReadOptions, notes: Notes) -> Table:
    """By convention, an edge list is two ends and perhaps a weight."""
    given = (options.source_column, options.line_column, options.relation_column)
    if any(given) or options.direction_column or table.frame.columns[:3] != ["1", "2", "3"]:
        return table
    if not all(map(is_numeric, table.frame[:, 2:])) or is_square(table):
        return table
    notes.append(f"{table.name}: took the third column as weights (see --line-column)")
    return replace(table, frame=table.frame.rename({"1": "source", "2": "target", "3": "weight"}))
