"""A Graph as two tables and a manifest, from which `load` gives the same Graph back."""

from __future__ import annotations

import json
from collections.abc import Callable
from pathlib import Path

import polars as pl

from macgraph.errors import GraphError
from macgraph.formats.export import cells
from macgraph.formats.vocabulary_file import VOCABULARY, vocabulary_text
from macgraph.graph.graph import Graph
from macgraph.graph.vocabulary import Vocabulary

MANIFEST = "macgraph.json"
VERSION = 1
FORMATS = ("csv", "parquet")


def write_tables(graph: Graph, folder: str | Path, format: str = "csv") -> None:
    """Write nodes, edges, the manifest and any vocabulary, in place of any earlier export."""
    if format not in FORMATS:
        raise GraphError(f"tables are written as csv or parquet, not {format!r}")
    folder = Path(folder)
    tables = {"nodes": graph.nodes, "edges": graph.edges}
    manifest = {
        "version": VERSION,
        "format": format,
        "columns": {name: cells.schema_to_json(frame.schema) for name, frame in tables.items()},
    }
    write = _write_csv if format == "csv" else pl.DataFrame.write_parquet
    writers: dict[str, Callable[[Path], object]] = {
        f"nodes.{format}": lambda path: write(graph.nodes, path),
        f"edges.{format}": lambda path: write(graph.edges, path),
        MANIFEST: lambda path: path.write_text(json.dumps(manifest, indent=2) + "\n", "utf-8"),
    }
    if graph.vocabulary != Vocabulary():
        text = vocabulary_text(graph.vocabulary)
        writers[VOCABULARY] = lambda path: path.write_text(text, "utf-8")

    is_export = (folder / MANIFEST).exists()
    for name in writers:
        if not is_export and (folder / name).exists():
            raise GraphError(f"{folder} already holds {name}, and it is no earlier export")

    # Each file takes its name only when all are whole, so a full disk spoils no earlier export.
    drafts = {name: folder / f".{name}.part" for name in writers}
    try:
        folder.mkdir(parents=True, exist_ok=True)
        try:
            for name, draft in drafts.items():
                writers[name](draft)
            if is_export:
                stale = [f"{table}.{other}" for table in tables for other in FORMATS]
                for name in {*stale, VOCABULARY} - writers.keys():
                    (folder / name).unlink(missing_ok=True)
            for name, draft in drafts.items():
                draft.replace(folder / name)
        finally:
            for draft in drafts.values():
                draft.unlink(missing_ok=True)
    except OSError as error:
        raise GraphError(f"cannot write to {folder}: {error.strerror or error}") from error


def _write_csv(frame: pl.DataFrame, path: Path) -> None:
    text = pl.DataFrame({column.name: column for column in map(cells.to_cells, frame)})
    # Without the mark, Excel takes UTF-8 for the local code page.
    is_ascii = not any(column.str.contains(r"[^\x00-\x7f]").any() for column in text)
    text.write_csv(path, include_bom=not (is_ascii and "".join(text.columns).isascii()))
