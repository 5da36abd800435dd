"""A graph's `vocabulary.yaml`."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from difflib import get_close_matches
from typing import Any

import polars as pl
import yaml
from pydantic import ValidationError

from macgraph.errors import GraphError
from macgraph.formats.text.files import File
from macgraph.formats.text.safe_yaml import yaml_documents
from macgraph.formats.text.table import quoted, some
from macgraph.graph.graph import Graph
from macgraph.graph.kinds import memberships
from macgraph.graph.vocabulary import Vocabulary

VOCABULARY = "vocabulary.yaml"
VERSION = 1
SECTIONS = [section for section in Vocabulary.model_fields if section != "version"]
MOST_COMPARED = 10_000
"""Among more names than this, looking for a near one takes too long."""
_WANTED = {"dict_type": "a mapping", "list_type": "a list of words"}


def vocabulary_text(vocabulary: Vocabulary) -> str:
    content = {"version": VERSION} | vocabulary.model_dump(exclude_defaults=True)
    # PyYAML writes a raw NEL that reads back as a space, so unprintable text goes out escaped.
    return yaml.safe_dump(
        content, allow_unicode="\\" not in repr(content), sort_keys=False, default_flow_style=None
    )


def read_vocabulary(file: File, max_depth: int) -> Vocabulary:
    documents = list(yaml_documents(file, max_depth, typed=False))
    content = (documents[0] if documents else None) or {}
    if len(documents) > 1 or not isinstance(content, dict):
        raise GraphError(f"{file.name} must be one mapping, with sections such as {some(SECTIONS)}")
    if (version := content.pop("version", str(VERSION))) != str(VERSION):
        raise GraphError(
            f"{file.name} is in format version {quoted(version)}, "
            f"and this macgraph reads version {VERSION}: upgrade macgraph"
        )
    for section in content.keys() - SECTIONS:
        raise GraphError(f"{file.name}: {quoted(section)} is not one of {', '.join(SECTIONS)}")
    try:
        return Vocabulary.model_validate(
            {section: _listed(entries or {}) for section, entries in content.items()}
        )
    except ValidationError as error:
        first = error.errors()[0]
        place = " > ".join(map(str, first["loc"]))
        wanted = _WANTED.get(first["type"], "text")
        raise GraphError(f"{file.name}: {quoted(place)} must be {wanted}") from None


def with_vocabulary(graph: Graph, file: File, max_depth: int) -> Graph:
    """The graph with the file's words, beside any that its reader found."""
    vocabulary = read_vocabulary(file, max_depth)
    words = Vocabulary.model_validate(
        _joined(vocabulary.model_dump(), graph.vocabulary.model_dump())
    )
    notes = [f"{file.name}: {stray}" for stray in _strays(vocabulary, graph)]
    return replace(graph, vocabulary=words, notes=(*graph.notes, *notes))


def _joined(first: Any, second: Any) -> Any:
    if isinstance(first, dict):
        shared = {key: _joined(first[key], second[key]) for key in first.keys() & second.keys()}
        return first | second | shared
    if isinstance(first, list):
        return first + [word for word in second if word not in first]
    return first


def _listed(entry: Any) -> Any:
    """One word may stand without brackets."""
    if isinstance(entry, dict):
        return {key: _listed(value) for key, value in entry.items()}
    return [entry] if isinstance(entry, str) and entry else entry


def _strays(vocabulary: Vocabulary, graph: Graph) -> list[str]:
    """Entries for things that the graph lacks: no error, since one file may serve many graphs."""

    def distinct(*columns: pl.Series) -> set[str]:
        return set(pl.concat(columns).unique())

    checks: dict[str, tuple[Iterable[str], set[str]]] = {
        "node": (vocabulary.names, distinct(graph.nodes["id"], graph.nodes["name"])),
        "attribute": ([*vocabulary.attributes, *vocabulary.values], set(graph.attributes)),
        "kind": (vocabulary.kinds, distinct(memberships(graph.nodes)["kind"])),
        "relation": (vocabulary.relations, distinct(graph.edges["relation"])),
    }
    strays = []
    for noun, (entries, known) in checks.items():
        if unknown := [entry for entry in entries if entry not in known]:
            near = get_close_matches(unknown[0], known, n=1) if len(known) < MOST_COMPARED else []
            hint = f" (but has {quoted(near[0])})" if near else ""
            strays.append(f"the graph has no {noun} {some(unknown)}{hint}")
    return strays
