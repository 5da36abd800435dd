"""CLEVR-graph's YAML (Mack and Jefferson): one document for each question, with its graph."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from macgraph.errors import GraphError
from macgraph.formats.node_link import from_node_link
from macgraph.formats.options import DEFAULTS, ReadOptions
from macgraph.formats.text.files import File, single_file
from macgraph.formats.text.safe_yaml import yaml_documents
from macgraph.formats.text.table import Notes, counted
from macgraph.graph.graph import Graph


class Document(NamedTuple):
    graph: Graph
    question: str
    answer: Any
    family: str
    """CLEVR-graph's own name for it, such as "StationAdjacent"."""


def clevr_documents(path: str | Path, options: ReadOptions = DEFAULTS) -> Iterator[Document]:
    """Every question of a file, read as it is needed. A run about one graph shares one Graph."""
    file = single_file(Path(path), options)
    last: tuple[Any, Graph] | None = None
    for number, document in enumerate(_documents(file, options), 1):
        where = f"{file.name}, document {number}"
        question = document.get("question") if isinstance(document, dict) else None
        if not isinstance(question, dict) or not isinstance(question.get("english"), str):
            raise GraphError(f"{where} has no question with an `english` text")
        if last is None or last[0] != document.get("graph"):
            last = document.get("graph"), _graph(document, where, options, [])
        family = str(question.get("type_string") or "unknown")
        yield Document(last[1], question["english"], document.get("answer"), family)


def read_clevr(file: File, options: ReadOptions, notes: Notes) -> Graph:
    wanted, seen = options.document or 1, 0
    documents = _documents(file, options)
    for seen, document in enumerate(islice(documents, wanted), 1):
        if seen == wanted:
            if options.document is None and next(documents, None) is not None:
                notes.append(f"{file.name} holds several graphs; read the first (see --document)")
            return _graph(document, f"{file.name}, document {wanted}", options, notes)
    raise GraphError(f"{file.name} holds {counted(seen, 'document')}, not {wanted}")


def _documents(file: File, options: ReadOptions) -> Iterator[Any]:
    return (each for each in yaml_documents(file, options.max_depth) if each is not None)


def _graph(document: Any, where: str, options: ReadOptions, notes: Notes) -> Graph:
    graph = document.get("graph", document) if isinstance(document, dict) else None
    if not isinstance(graph, dict) or not (graph.get("nodes") or document.get("nodes")):
        raise GraphError(f"{where} is not CLEVR-graph YAML: it has no graph with nodes")
    return from_node_link(document, where, options, notes)
