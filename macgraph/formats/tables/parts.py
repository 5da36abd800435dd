"""Files as tables. neo4j-admin's may have their header in another file, or in the first part."""

from __future__ import annotations

import re
from dataclasses import replace

from macgraph.errors import GraphError
from macgraph.formats.normalise import headers
from macgraph.formats.options import ReadOptions
from macgraph.formats.tables.parquet import read_parquet
from macgraph.formats.tables.text_table import text_table, without_repeated_headers
from macgraph.formats.tables.workbook import is_workbook, read_sheets
from macgraph.formats.text.delimited import (
    delimiter_of,
    opening_rows,
    parse_delimited,
    read_delimited,
    read_text,
)
from macgraph.formats.text.files import File
from macgraph.formats.text.table import Notes, Table, series_of

_HEADER_FILE = re.compile(r"(.+?)[-_.]headers?\.\w+|headers?[-_.](.+)\.\w+")


def read_parts(files: list[File], options: ReadOptions, notes: Notes) -> list[Table]:
    """stops_header.csv heads stops_1.csv and on. Without it, stops_1.csv may head stops_2.csv."""
    header_files = {
        match[1] or match[2]: file
        for file in files
        if len(files) > 1 and (match := _HEADER_FILE.fullmatch(file.base))
    }
    tables: list[Table] = []
    first_parts: dict[str, Table] = {}
    for file in sorted(files, key=_first_parts_first):
        if file in header_files.values():
            continue
        if is_workbook(file):
            tables += read_sheets(file, options, notes)
        elif file.head().startswith(b"PAR1") or file.suffix in (".parquet", ".pq"):
            tables.append(Table.of(file.name, read_parquet(file)))
        elif stem := max(filter(file.base.startswith, header_files), key=len, default=None):
            data = read_text(file, options, notes)
            head = read_delimited(header_files[stem], options, notes)
            tables += _headed(file.name, data, head, options, notes)
        else:
            data = read_text(file, options, notes)
            first = first_parts.get(series_of(file.name))
            if first and _continues(first, file.name, data, options):
                notes.append(f"{file.name} has no header, so it took that of {first.name}")
                tables += _headed(file.name, data, first, options, notes)
            else:
                tables.append(text_table(file.name, data, options, notes, alone=len(files) == 1))
                first_parts.setdefault(series_of(file.name), tables[-1])
    return tables


def _first_parts_first(file: File) -> tuple[str, int, str]:
    return series_of(file.name), len(file.name), file.name


def _continues(first: Table, name: str, data: bytes, options: ReadOptions) -> bool:
    if options.header is not None or not headers.is_usual(first):
        return False
    if not data.strip():
        return True
    own = text_table(name, data, replace(options, header=True), [], alone=False)
    return not headers.is_usual(own)


def _headed(name: str, data: bytes, head: Table, options: ReadOptions, notes: Notes) -> list[Table]:
    if not data.strip():  # An export's last part may be empty.
        return []
    header = list(head.spellings.values())
    if max(map(len, opening_rows(data, delimiter_of(data, options))), default=0) < len(header):
        raise GraphError(f"{name} lacks the {len(header)} columns of {head.name}")
    table = parse_delimited(name, data, options, notes, header=header)
    return [without_repeated_headers(table, notes)]
