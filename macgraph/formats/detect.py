"""From a path to a Graph: tells the format, by content where it can, and calls its reader."""

from __future__ import annotations

import json
import re
from pathlib import Path

from macgraph.errors import GraphError
from macgraph.formats.clevr import read_clevr
from macgraph.formats.export.read import read_exported
from macgraph.formats.export.write import MANIFEST
from macgraph.formats.gexf import read_gexf
from macgraph.formats.gml import read_gml
from macgraph.formats.graphml import read_graphml
from macgraph.formats.gtfs.feed import is_feed, read_feed
from macgraph.formats.node_link import read_json
from macgraph.formats.options import DEFAULTS, ReadOptions
from macgraph.formats.rdf import read_rdf
from macgraph.formats.tables.folder import TABLE_SUFFIXES, read_tables
from macgraph.formats.text.files import (
    PACKED_SUFFIXES,
    WORKBOOK_SUFFIXES,
    File,
    files_at,
    only_file,
    single_file,
)
from macgraph.formats.text.safe_xml import xml_elements
from macgraph.formats.text.table import Notes, quoted, some
from macgraph.formats.unread import refuse_by_content, refuse_by_suffix
from macgraph.formats.vocabulary_file import VOCABULARY, with_vocabulary
from macgraph.graph.graph import Graph


def _read_xml(file: File, options: ReadOptions, notes: Notes) -> Graph:
    _, root, _ = next(xml_elements(file, options.max_depth))
    if reader := {"graphml": read_graphml, "gexf": read_gexf}.get(root):
        return reader(file, options, notes)
    raise GraphError(f"{file.name} is XML, but {quoted(root)} and neither GraphML nor GEXF")


_COMMENTS = r"(#.*\n|\s)*+"
_IRI = r"(<[^<>\s]*>|_:\S+)"
# Each reader, its suffixes, and how its files start.
_FORMATS = (
    (_read_xml, (".graphml", ".gexf", ".xml"), r"(?i)\s*<(\?xml|!|graphml|gexf)"),
    (
        read_rdf,
        (".ttl", ".nt", ".nq", ".trig"),
        rf"(?im){_COMMENTS}(@?(prefix\s+\S*:|base)\s*<|{_IRI}\s+(a\s|<\w+:.*[.;,]\s*$))",
    ),
    (read_gml, (".gml",), rf'{_COMMENTS}(\w+\s+("[^"]*"|[\d.]+)\s+)*+graph\s*\['),
    (read_json, (".json", ".cyjs"), r'\s*(\[\s*)?\{\s*"'),
    (
        read_clevr,
        (".yaml", ".yml"),
        rf"{_COMMENTS}(%YAML|---\s|\{{|(answer|graph|question|nodes|edges|lines|directed):\s)",
    ),
)
_GRAPH_SUFFIXES = tuple(suffix for _, suffixes, _ in _FORMATS for suffix in suffixes)
SUFFIXES = (*TABLE_SUFFIXES, *_GRAPH_SUFFIXES, *WORKBOOK_SUFFIXES, *PACKED_SUFFIXES, ".zip")
_PAPERWORK = re.compile(r"readme|licen[cs]e|notes?\b|copying|changelog|requirements")


def read(path: str | Path, options: ReadOptions = DEFAULTS) -> Graph:
    path = Path(path).expanduser() if str(path).startswith("~/") else Path(path)
    if path.is_file():
        refuse_by_suffix(single_file(path, options))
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
    workbooks = [file for file in files if file.suffix in WORKBOOK_SUFFIXES]
    others = [file for file in files if file.suffix in (*_GRAPH_SUFFIXES, ".zip")]
    if tables:
        notes += [f"skipped {it.name}, and read the tables beside it" for it in workbooks + others]
        return read_tables(tables, options, notes)
    # Beside another format, JSON is more often a description than a graph.
    others = workbooks + [file for file in others if file.suffix != ".json"] or others
    if len(others) == 1:
        return _read_file(others[0], options, notes)
    if others and others == workbooks:
        return read_tables(workbooks, options, notes)
    if others:
        raise GraphError(f"{name} holds {some(file.name for file in others)}: load one at a time")
    for file in files:
        refuse_by_suffix(file)
    raise GraphError(f"{name} holds no graph: no GTFS feed, tables, workbook or graph file")


def _read_file(file: File, options: ReadOptions, notes: Notes) -> Graph:
    head = file.head()
    start = head.decode(json.detect_encoding(head), errors="ignore")
    refuse_by_suffix(file)
    refuse_by_content(file, start)
    by_start = [reader for reader, _, sign in _FORMATS if re.match(sign, start)]
    by_suffix = [reader for reader, suffixes, _ in _FORMATS if file.suffix in suffixes]
    # The content says more than the suffix, which chooses among the formats that it allows.
    if readers := [each for each in by_suffix if each in by_start] or by_start or by_suffix:
        return readers[0](file, options, notes)
    return read_tables([file], options, notes)
