"""From a path to a Graph: tells the format, by content where it can, and calls its reader."""

from __future__ import annotations

import json
import re
from pathlib import Path

from macgraph.errors import GraphError
from macgraph.formats.clevr import read_clevr
from macgraph.formats.export.read import read_exported
from macgraph.formats.export.write import MANIFEST
from macgraph.formats.graphml import read_graphml
from macgraph.formats.gtfs.feed import is_feed, read_feed
from macgraph.formats.options import DEFAULTS, ReadOptions
from macgraph.formats.tables import TABLE_SUFFIXES, read_tables
from macgraph.formats.text.files import (
    PACKED_SUFFIXES,
    ZIP_START,
    File,
    files_at,
    only_file,
    single_file,
    workbook_error,
)
from macgraph.formats.text.table import Notes, some
from macgraph.formats.vocabulary_file import VOCABULARY, with_vocabulary
from macgraph.graph.graph import Graph

_XML, _YAML = (".graphml", ".xml"), (".yaml", ".yml")
_WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods", ".numbers")
SUFFIXES = (*TABLE_SUFFIXES, *_XML, *_YAML, *_WORKBOOKS, *PACKED_SUFFIXES, ".zip", ".json")
_OLD_WORKBOOK = b"\xd0\xcf\x11\xe0"
_XML_START = re.compile(r"\s*<(\?xml|!|graphml|gexf|html)", re.IGNORECASE)
_YAML_START = re.compile(r"(#.*\n|\s)*+(%YAML|---\s|(answer|graph|question|nodes|edges|lines):\s)")
_PAPERWORK = re.compile(r"readme|licen[cs]e|notes?\b|copying|changelog|requirements")


def read(path: str | Path, options: ReadOptions = DEFAULTS) -> Graph:
    path = Path(path).expanduser() if str(path).startswith("~/") else Path(path)
    with files_at(path, options) as files:
        graph = _read_files(path.name or str(path), files, options)
        words = only_file(files, VOCABULARY)
        if options.vocabulary is not None:
            words = single_file(Path(options.vocabulary), options)
        return graph if words is None else with_vocabulary(graph, words, options.max_depth)


def _read_files(name: str, files: list[File], options: ReadOptions) -> Graph:
    notes: Notes = []
    if manifest := only_file(files, MANIFEST):
        return read_exported(manifest, files, notes)
    if is_feed(files):
        return read_feed(name, files, options, notes)
    if len(files) == 1:
        return _read_file(files[0], options, notes)

    files = [file for file in files if file.base != VOCABULARY and not _PAPERWORK.match(file.base)]
    tables = [file for file in files if file.suffix in TABLE_SUFFIXES]
    others = [file for file in files if file.suffix in (*_XML, *_YAML, *_WORKBOOKS, ".zip")]
    if tables:
        notes += [f"skipped {file.name}, and read the tables beside it" for file in others]
        return read_tables(tables, options, notes)
    if len(others) == 1:
        return _read_file(others[0], options, notes)
    if others:
        raise GraphError(f"{name} holds {some(file.name for file in others)}: load one at a time")
    raise GraphError(f"{name} holds no graph: no GTFS feed, tables, GraphML or CLEVR-graph YAML")


def _read_file(file: File, options: ReadOptions, notes: Notes) -> Graph:
    head = file.head()
    text = head.decode(json.detect_encoding(head), errors="ignore")
    if file.suffix in _WORKBOOKS or head.startswith(_OLD_WORKBOOK):
        raise workbook_error(file)
    if head.startswith(ZIP_START):
        raise GraphError(f"{file.name} is a zip inside a folder or an archive: load it by itself")
    if file.suffix in _XML or _XML_START.match(text):
        return read_graphml(file, options, notes)
    if file.suffix in (*_YAML, ".json") or _YAML_START.match(text) or text.startswith("{"):
        return read_clevr(file, options, notes)
    return read_tables([file], options, notes)
