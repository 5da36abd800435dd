"""CSV and its kin, as spreadsheets and agencies write them. Every cell comes out as text."""

from __future__ import annotations

import csv
import io
import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain, islice

import polars as pl

from macgraph.errors import GraphError
from macgraph.formats.options import ReadOptions
from macgraph.formats.text.decoding import as_utf8, check_is_text
from macgraph.formats.text.files import File
from macgraph.formats.text.numbers import uses_decimal_commas
from macgraph.formats.text.table import Notes, Table, counted, free_name, quoted

DELIMITERS = ",\t;|"
SAMPLE_BYTES, SAMPLE_ROWS = 200_000, 100
BLOCK_BYTES = 8_000_000
MOST_COLUMNS, MOST_MISSING = 2_000, 10_000_000
CELLS_PER_BYTE = 4
"""Short rows are padded, so a small file could otherwise swell to a huge table."""
WIDE = 4
"""The fewest columns of a table whose title may fill more than one cell."""
_EXCEL_HINT = re.compile(rb'"?sep=(.)"?\r?\n')
_SPELT_OUT = {"tab": "\t", r"\t": "\t", "space": " "}


def read_delimited(
    file: File, options: ReadOptions, notes: Notes, columns: Collection[str] | None = None
) -> Table:
    """The table, or only those of `columns` that it has. "Step Free" becomes `step_free`."""
    return parse_delimited(file.name, read_text(file, options, notes), options, notes, columns)


def read_text(file: File, options: ReadOptions, notes: Notes) -> bytes:
    """The file as UTF-8, with line feeds."""
    data = as_utf8(file.name, file.read(), options.encoding, notes)
    check_is_text(file.name, data)
    return _with_line_feeds(data)


def _with_line_feeds(data: bytes) -> bytes:
    return data if b"\n" in data[:SAMPLE_BYTES] else data.replace(b"\r", b"\n")


def delimiter_of(data: bytes, options: ReadOptions) -> str:
    hint = _EXCEL_HINT.match(data)
    return _chosen(options.delimiter) or (hint[1].decode() if hint else _likeliest(data))


def parse_delimited(
    source: str,
    data: bytes,
    options: ReadOptions,
    notes: Notes,
    columns: Collection[str] | None = None,
    header: Sequence[str] | None = None,
) -> Table:
    """`read_delimited` for text in hand. With a `header` from elsewhere, every row is data."""
    data = _with_line_feeds(data)
    hint = _EXCEL_HINT.match(data)
    delimiter = delimiter_of(data, options)
    opening = opening_rows(data, delimiter)
    if not any(map(any, opening)):
        raise GraphError(f"{source} is empty")

    start = int(bool(hint)) if header else _first_full_row(opening)
    if titles := [" ".join(row).strip() for row in opening[bool(hint) : start] if any(row)]:
        notes.append(f"{source}: skipped the title {quoted(titles[0])} above the header")
    if not header and options.header is False:
        header = [str(place + 1) for place in range(len(opening[start]))]
    elif not header:
        header, start = opening[start], start + 1
    names = _column_names(header)
    if len(names) > MOST_COLUMNS:
        raise GraphError(f"{source} has more than the limit of {MOST_COLUMNS:,} columns")

    if data.count(b"\n") * len(names) > max(CELLS_PER_BYTE * len(data), MOST_MISSING):
        raise GraphError(
            f"{source} has {len(names):,} columns, but nearly all its cells are missing"
        )

    wanted = [name for name in names if columns is None or name in columns]
    frames, numbers, done = [], [], 0
    for block in _blocks(data):
        frame = _parse(block, delimiter, names, source, done)
        number = pl.int_range(done + 1, done + len(frame) + 1, dtype=pl.UInt32, eager=True)
        done += len(frame)
        frame = pl.DataFrame([frame[name].str.strip_chars().replace("", None) for name in wanted])
        if wanted:
            keep = frame.select(pl.any_horizontal(pl.all().is_not_null())).to_series()
            keep &= number > start
            frames.append(frame.filter(keep))
            numbers.append(number.filter(keep))
    if not frames:
        return Table.of(source, pl.DataFrame())
    frame = pl.concat(frames)
    unused = [name for name in wanted if name.startswith("unnamed") and not frame[name].count()]
    comma = options.decimal_comma
    if comma is None:
        comma = uses_decimal_commas(chain(*opening[start:]), delimiter)
        if comma:
            notes.append(f"{source}: read commas in numbers as decimal marks (see --decimal-comma)")
    table = Table(source, frame.drop(unused), pl.concat(numbers), True, comma)
    return replace(table, spellings=dict(zip(names, header, strict=True)), title="\n".join(titles))


def _chosen(delimiter: str | None) -> str | None:
    delimiter = delimiter and _SPELT_OUT.get(delimiter, delimiter)
    if delimiter is not None and (len(delimiter.encode()) != 1 or delimiter in '"\r\n'):
        raise GraphError(f"--delimiter takes one plain character, not {quoted(delimiter)}")
    return delimiter


def _likeliest(data: bytes) -> str:
    """The delimiter that splits the most rows into the same number of cells."""

    def evenness(delimiter: str) -> int:
        widths = Counter(len(row) for row in opening_rows(data, delimiter) if len(row) > 1)
        return max(widths.values(), default=0)

    def splits_the_header(delimiter: str) -> bool:
        # Decimal commas can split the data evenly too, but a header has none.
        rows = opening_rows(data, delimiter)
        return any(len(row) > 1 for row in islice(filter(any, rows), 1))

    return max(DELIMITERS, key=lambda each: (evenness(each), splits_the_header(each)))


def opening_rows(data: bytes, delimiter: str) -> list[list[str]]:
    sample = data[:SAMPLE_BYTES].decode(errors="ignore")
    rows: list[list[str]] = []
    with suppress(csv.Error):  # The full parse reports it, with its row.
        blank = sample.count("\n", 0, len(sample) - len(sample.lstrip()))
        for row in islice(_reader(sample, delimiter, strict=False), blank + SAMPLE_ROWS):
            rows.append([cell.strip() for cell in row])
    return rows


def _first_full_row(rows: list[list[str]]) -> int:
    """A title fills one cell of its row, or two of a wide table; a header fills about as many as
    any row does."""
    filled = [sum(map(bool, row)) for row in rows]
    fullest = max(filled)
    enough = fullest // 2 + 1 if fullest >= WIDE else min(2, fullest)
    return next(at for at, cells in enumerate(filled) if cells >= enough)


def _column_names(header: Sequence[str]) -> list[str]:
    names: list[str] = []
    for cell in header[: MOST_COLUMNS + 1]:
        names.append(free_name("_".join(cell.lower().split()) or "unnamed", names))
    return names


def _blocks(data: bytes) -> Iterator[bytes]:
    """Whole rows, a few megabytes at a time, so that unwanted columns never pile up."""

    def line_end(position: int) -> int:
        return data.find(b"\n", position) + 1 or len(data)

    start = 0
    while start < len(data):
        end = further = line_end(start + BLOCK_BYTES)
        quotes = data.count(b'"', start, end)
        # An open quote is a cell with a line break, unless it outlasts any cell.
        while quotes % 2 and further < min(len(data), end + csv.field_size_limit()):
            line_start, further = further, line_end(further)
            quotes += data.count(b'"', line_start, further)
        end = end if quotes % 2 else further
        yield data[start:end]
        start = end


def _parse(block: bytes, delimiter: str, names: list[str], file: str, done: int) -> pl.DataFrame:
    """polars is fast but takes only well-formed text; the csv module is patient, and knows rows."""
    schema = dict.fromkeys(names, pl.String)
    if _is_well_formed(block, delimiter):
        with suppress(pl.exceptions.PolarsError):
            frame = pl.read_csv(block, has_header=False, separator=delimiter, infer_schema=False)
            if frame.width == len(names):
                return frame.rename(dict(zip(frame.columns, names, strict=True)))

    rows: list[list[str]] = []
    try:
        for row in _reader(block.decode(), delimiter, strict=True):
            if any(cell.strip() for cell in row[len(names) :]):
                raise csv.Error(
                    f"it has {counted(len(row), 'cell')} but the header has {len(names)}; "
                    f"put quotes around text that holds a {delimiter!r}, or give --delimiter"
                )
            rows.append(row[: len(names)] + [""] * (len(names) - len(row)))
    except csv.Error as error:
        unclosed = "end of data" in str(error) or "field limit" in str(error)
        cause = "a quote is never closed, or a cell is far too long" if unclosed else error
        raise GraphError(f"{file}, row {done + len(rows) + 1}: {cause}") from None
    return pl.DataFrame(rows, schema=schema, orient="row")


def _is_well_formed(block: bytes, delimiter: str) -> bool:
    """Whether every quote opens or closes a cell, and every carriage return ends a line."""
    inner = b'[^%s\r\n"]' % re.escape(delimiter.encode())
    stray_quote = re.compile(b'"(?<=%s")%s|"(?<= ")' % (inner, inner))
    return (
        block.count(b'"') % 2 == 0
        and block.count(delimiter.encode(), 0, block.find(b"\n")) < MOST_COLUMNS
        and not stray_quote.search(block)
        and block.count(b"\r") == block.count(b"\r\n")
    )


def _reader(text: str, delimiter: str, *, strict: bool) -> Iterator[list[str]]:
    lines = io.StringIO(text, newline="")
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)
