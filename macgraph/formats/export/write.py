"""A Graph as two tables and a manifest, from which `load` gives the same Graph back."""

from __future__ import annotations

import json
import re
from pathlib import Path

import polars as pl

from macgraph.errors import GraphError
from macgraph.formats.export import cells
from macgraph.formats.export.v1 import keep_vocabulary, unrecorded_export
from macgraph.formats.vocabulary_file import VOCABULARY, vocabulary_text
from macgraph.graph.graph import Graph
from macgraph.graph.vocabulary import Vocabulary
from macgraph.output.disk import write_via_memory
from macgraph.output.folder import Output
from macgraph.output.record import OutputFormat

MANIFEST = "macgraph.json"
VERSION = 1
FORMATS = ("csv", "parquet")
EXPORT = OutputFormat(
    "export",
    GraphError,
    # The manifest comes first. Without it, half an export would load as someone's plain tables.
    (re.escape(MANIFEST), re.escape(VOCABULARY), r"nodes\.(csv|parquet)", r"edges\.(csv|parquet)"),
    unrecorded_export,
)


def write_tables(graph: Graph, folder: str | Path, format: str = "csv") -> list[str]:
    """Write nodes, edges, the manifest and any vocabulary, in place of any earlier export.

    Returns notes for the user, on what became of a vocabulary file that was there.
    """
    folder, names, notes = Path(folder), export_names(graph, format), []
    check_export(folder, format)
    output, words = Output(folder, EXPORT), folder / VOCABULARY
    with output.drafting() as draft:
        draft_export(graph, draft, format)
        if not output.has_record and VOCABULARY in output.files():
            notes.append(f"the earlier {VOCABULARY} is kept as {keep_vocabulary(folder, draft)}")
        output.replace(names)
    if VOCABULARY not in names and words.exists():
        notes.append(f"{words} was there before, and still adds its words")
    return notes


def check_export(folder: Path, format: str) -> None:
    """Raise now what `write_tables` would raise about any graph."""
    if format not in FORMATS:
        raise GraphError(f"tables are written as csv or parquet, not {format!r}")
    output = Output(folder, EXPORT)
    output.check([*_fixed_names(format), *output.files()])


def holds_whole_export(folder: Path) -> bool:
    return any(name.startswith("edges.") for name in Output(folder, EXPORT).files())


def export_names(graph: Graph, format: str) -> list[str]:
    has_words = graph.vocabulary != Vocabulary()
    return [*_fixed_names(format), VOCABULARY] if has_words else _fixed_names(format)


def draft_export(graph: Graph, draft: Path, format: str) -> None:
    """Write the files of `export_names` into a folder that holds nothing else."""
    draft.mkdir(exist_ok=True)
    tables = {"nodes": graph.nodes, "edges": graph.edges}
    write = _write_csv if format == "csv" else _write_parquet
    for name, frame in tables.items():
        write(frame, draft / f"{name}.{format}")
    manifest = {
        "version": VERSION,
        "format": format,
        "columns": {name: cells.schema_to_json(frame.schema) for name, frame in tables.items()},
    }
    (draft / MANIFEST).write_text(json.dumps(manifest, indent=2) + "\n", "utf-8")
    if VOCABULARY in export_names(graph, format):
        (draft / VOCABULARY).write_text(vocabulary_text(graph.vocabulary), "utf-8")


def _fixed_names(format: str) -> list[str]:
    return [f"nodes.{format}", f"edges.{format}", MANIFEST]


def _write_parquet(frame: pl.DataFrame, path: Path) -> None:
    write_via_memory(path, frame.write_parquet)


def _write_csv(frame: pl.DataFrame, path: Path) -> None:
    text = pl.DataFrame({column.name: column for column in map(cells.to_cells, frame)})
    # Without the mark, Excel takes UTF-8 for the local code page.
    cells_are_ascii = not any(column.str.contains(r"[^\x00-\x7f]").any() for column in text)
    needs_mark = not (cells_are_ascii and "".join(text.columns).isascii())
    write_via_memory(path, lambda file: text.write_csv(file, include_bom=needs_mark))
