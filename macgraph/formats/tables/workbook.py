"""Excel's and OpenDocument's workbooks: each sheet is a table, read as its CSV would be."""

from __future__ import annotations

import json
import subprocess
import sys
import zipfile
from dataclasses import replace
from io import BytesIO
from pathlib import Path

from macgraph.errors import GraphError
from macgraph.formats.options import ReadOptions
from macgraph.formats.tables.text_table import headed_table
from macgraph.formats.text.files import (
    WORKBOOK_SUFFIXES,
    ZIP_START,
    File,
    explaining,
    is_office_file,
)
from macgraph.formats.text.table import Notes, Table, counted, quoted

_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_PROGRAM = Path(__file__).with_name("sheets.py")
_MEMORY_PER_BYTE, _MEMORY_TO_START = 8, 100_000_000
_PAPERWORK = ("readme", "read me", "notes", "about", "info", "instructions", "licence", "license")


def is_workbook(file: File) -> bool:
    """Web pages offer CSV as .xls, so the suffix alone shows nothing."""
    return file.head().startswith((ZIP_START, _OLD_EXCEL))


def read_sheets(file: File, options: ReadOptions, notes: Notes) -> list[Table]:
    sheets = _sheets(file)
    if options.document:
        if len(sheets) < options.document:
            raise GraphError(
                f"{file.name} has {counted(len(sheets), 'sheet')}, not {options.document}"
            )
        sheets = dict([list(sheets.items())[options.document - 1]])
    shown = {}
    for name, text in sheets.items():
        if text is None or (name.lower() in _PAPERWORK and len(sheets) > 1):
            notes.append(
                f"{file.name}: skipped the {'' if text else 'hidden '}sheet {quoted(name)}"
            )
        elif text.strip('",\r\n '):
            shown[name] = text.encode()
    if not shown:
        raise GraphError(f"{file.name} is empty")
    options = replace(options, delimiter=",", decimal_comma=False)
    alone = len(shown) == 1
    return [
        headed_table(
            file.name if alone else f"{file.name}/{name}", data, options, notes, alone=alone
        )
        for name, data in shown.items()
    ]


def _sheets(file: File) -> dict[str, str | None]:
    """Each sheet as CSV, or None if it is hidden."""
    data = file.read()
    if data.startswith(ZIP_START):
        with explaining(file.name), zipfile.ZipFile(BytesIO(data)) as archive:
            if not is_office_file(archive) and file.suffix not in WORKBOOK_SUFFIXES:
                raise GraphError(
                    f"{file.name} is a zip inside a folder or an archive: load it by itself"
                )
            file.allowance.spend(sum(member.file_size for member in archive.infolist()))
    memory = _MEMORY_TO_START + _MEMORY_PER_BYTE * file.allowance.most
    command = [sys.executable, "-P", str(_PROGRAM), str(memory)]
    result = subprocess.run(command, input=data, capture_output=True, check=False)
    if result.returncode:
        raise _failure(file, result.stderr.decode(errors="replace"))
    file.allowance.spend(len(result.stdout))
    sheets: dict[str, str | None] = json.loads(result.stdout)
    return sheets


def _failure(file: File, stderr: str) -> GraphError:
    if any(sign in stderr for sign in ("MemoryError", "memory allocation", "Cell limit")):
        return GraphError(
            f"{file.name} has a sheet that unpacks past the limit; delete any stray, far cells"
        )
    cause = stderr.strip().rpartition("\n")[2].partition(": ")[2]
    return GraphError(
        f"{file.name} is no Excel or OpenDocument workbook that can be read: {quoted(cause)}"
    )
