"""Datasets and shards from before macgraph kept a record of its files."""

import json
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import macgraph
from graph_gen.dataset.card import card
from graph_gen.dataset.folder import CARD, MANIFEST, OWN_GRAPH, graph_digest, receipts, table_names
from macgraph.errors import GraphError
from macgraph.formats.export.v1 import named_by_manifest
from macgraph.formats.vocabulary_file import VOCABULARY

_NOT_OURS = (OSError, ValueError, KeyError, TypeError, AttributeError, RecursionError, GraphError)


def unrecorded_dataset(folder: Path) -> Iterator[str]:
    """The manifest and the shards' receipts, and what each of them shows to have been written."""
    for name in (MANIFEST, *receipts(folder)):
        with suppress(*_NOT_OURS):
            manifest = json.loads((folder / name).read_bytes())
            if manifest["version"] != 1 or "macgraph" not in manifest:
                continue
            parts = [part for split in manifest["splits"].values() for part in split["files"]]
            yield from (name, *table_names(parts, has_own_graph="graph" in manifest))
            if "graph" in manifest and _writes_graph(name):
                yield from _graph_files(folder / OWN_GRAPH, manifest)
            if name == MANIFEST and (folder / CARD).read_bytes() == card(manifest).encode():
                yield CARD


def _writes_graph(manifest_name: str) -> bool:
    return manifest_name == MANIFEST or Path(manifest_name).name.startswith("0-of-")


def _graph_files(folder: Path, manifest: dict[str, Any]) -> list[str]:
    names = named_by_manifest(folder)
    # The digest covers the vocabulary, so it tells macgraph's from one that was added or edited.
    with suppress(GraphError):
        has_words = (folder / VOCABULARY).exists()
        if has_words and graph_digest(macgraph.load(folder)) == manifest["graph"]["sha256"]:
            names.append(VOCABULARY)
    return [f"{OWN_GRAPH}/{name}" for name in names]
