"""`load`: a graph from a path, a store, Neo4j or networkx. Unlike `ask`, it needs no model."""

from __future__ import annotations

import os
from contextlib import closing
from dataclasses import fields
from pathlib import Path
from typing import Any

import networkx as nx

from macgraph.errors import GraphError
from macgraph.formats.detect import SUFFIXES, read
from macgraph.formats.from_networkx import from_networkx
from macgraph.formats.options import ReadOptions
from macgraph.formats.text.files import single_file
from macgraph.formats.vocabulary_file import with_vocabulary
from macgraph.graph.graph import Graph
from macgraph.store import is_uri, open_store


def load(
    source: str | os.PathLike[str] | nx.Graph[Any],
    *,
    store: str | Path | None = None,
    live: bool = False,
    **read_options: Any,
) -> Graph:
    """Read a whole graph. `graph.notes` lists whatever was merged or skipped on the way.

    `source` is a path (a GTFS feed, tables, a workbook or a graph file), a networkx graph, the
    name of a graph in `store`, or a neo4j:// or bolt:// URI, whose database is only ever read.
    With `live`, that graph is left in Neo4j, and each question is answered there.

    `read_options` settle what a source leaves open: `source_column`, `labels`, `directed`,
    `vocabulary` and the other fields of `macgraph.formats.options.ReadOptions`.
    """
    known = [option.name for option in fields(ReadOptions)]
    for unknown in read_options.keys() - known:
        raise GraphError(f"{unknown!r} is no option of load; they are {', '.join(known)}")
    options = ReadOptions(**read_options)

    if isinstance(source, str) and is_uri(source):
        from macgraph.store.neo4j.own.reading import read_neo4j

        return _with_words(read_neo4j(source, options, live=live), options)
    options.check_fit_files()
    if live:
        raise GraphError("only a neo4j:// or bolt:// source can be live")
    if isinstance(source, nx.Graph):
        graph = from_networkx(source, options)
    elif isinstance(source, str) and not _is_path(source):
        graph = _stored(source, store)
    elif isinstance(source, str | os.PathLike):
        return read(Path(source), options)
    else:
        raise GraphError(f"load takes a path, a name or a networkx graph, not {type(source)}")
    return _with_words(graph, options)


def _with_words(graph: Graph, options: ReadOptions) -> Graph:
    if options.vocabulary is None:
        return graph
    return with_vocabulary(graph, single_file(Path(options.vocabulary), options), options.max_depth)


def _is_path(source: str) -> bool:
    looks_so = source.startswith((".", "~")) or source.lower().endswith(SUFFIXES)
    return looks_so or "/" in source or os.sep in source or os.path.exists(source)  # noqa: PTH110


def _stored(name: str, location: str | Path | None) -> Graph:
    with closing(open_store(location)) as store:
        return store.load(name)
