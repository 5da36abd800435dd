"""Reads what `write_tables` wrote. The manifest gives every type, so nothing is guessed."""

from __future__ import annotations

import json
from dataclasses import replace

import polars as pl

from macgraph.errors import GraphError
from macgraph.formats.export import cells
from macgraph.formats.export.write import MANIFEST, VERSION
from macgraph.formats.normalise.values import inferred
from macgraph.formats.tables.parquet import read_parquet
from macgraph.formats.text.decoding import as_utf8
from macgraph.formats.text.files import File, only_file
from macgraph.formats.text.table import Notes, Table, quoted
from macgraph.graph.graph import Graph

_MISFIT = (ValueError, TypeError, RecursionError, pl.exceptions.PolarsError)
_ADVICE = f"if it was edited, delete {MANIFEST} to read it like any other table"


def read_exported(manifest: File, files: list[File], notes: Notes) -> Graph:
    try:
        content = json.loads(manifest.read())
        if content["version"] > VERSION:
            raise GraphError(
                f"{manifest.name} is in format version {content['version']}, "
                f"and this macgraph reads up to {VERSION}: upgrade macgraph"
            )
        schemas = {
            f"{table}.{content['format']}": cells.schema_from_json(content["columns"][table])
            for table in ("nodes", "edges")
        }
    except (*_MISFIT, LookupError, AttributeError) as error:
        raise GraphError(f"{manifest.name} is damaged: {error!r}") from None

    frames = []
    for name, schema in schemas.items():
        if (file := only_file(files, name)) is None:
            raise GraphError(f"{manifest.name} lists {quoted(name)}, which is missing")
        is_parquet = file.suffix == ".parquet"
        frames.append(read_parquet(file) if is_parquet else _read_csv(file, schema, notes))
    return Graph(frames[0], frames[1], notes=tuple(notes))


def _read_csv(file: File, schema: dict[str, cells.AnyType], notes: Notes) -> pl.DataFrame:
    data = as_utf8(file.name, file.read(), None, notes)
    try:
        text = pl.read_csv(data, has_header=False, infer_schema=False)
    except pl.exceptions.PolarsError as error:
        cause = str(error).partition("\n")[0]
        raise GraphError(f"{file.name} cannot be read ({cause}); {_ADVICE}") from None

    table, columns = Table.of(file.name, text[1:]), {}
    for column in text:
        name = (column[0] or "").removeprefix("'")
        body = column[1:].alias(name)
        if name not in schema:  # Someone added it in a spreadsheet.
            columns[name] = inferred(replace(table, numbers=table.numbers + 1), body, notes)
            continue
        try:
            columns[name] = cells.from_cells(body, schema[name])
        except _MISFIT:
            raise GraphError(
                f"{file.name}: the column {quoted(name)} no longer holds {schema[name]}; {_ADVICE}"
            ) from None
    return pl.DataFrame(columns)
