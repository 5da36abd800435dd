"""Version 1 datasets: how to finish one, and to know its files where no record lists them."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import macgraph
from graph_gen.dataset.card import card
from graph_gen.dataset.folder import (
    CARD,
    FORMAT_VERSION,
    MANIFEST,
    OWN_GRAPH,
    graph_digest,
    receipts,
    table_names,
)
from graph_gen.dataset.options import DatasetOptions
from graph_gen.transit.schema import CLEVR_SCHEMA, DEFAULT_SCHEMA
from macgraph.errors import DatasetError, GraphError
from macgraph.formats.export.v1 import named_by_manifest
from macgraph.formats.vocabulary_file import VOCABULARY

_NOT_OURS = (OSError, ValueError, KeyError, TypeError, AttributeError, RecursionError, GraphError)


LATER_OPTIONS = ("domains", "rough")


def has_shards(folder: Path) -> bool:
    with suppress(*_NOT_OURS):
        return any(
            json.loads((folder / it).read_bytes())["version"] == 1 for it in receipts(folder)
        )
    return False


def as_begun(options: DatasetOptions) -> DatasetOptions:
    """What the same command meant when version 1 was written."""
    if options.domains:
        raise DatasetError("the folder holds shards of another dataset, which has no domains")
    schema = CLEVR_SCHEMA.model_copy() if options.schema is DEFAULT_SCHEMA else options.schema
    return replace(options, rough=True, schema=schema)


def unrecorded_dataset(folder: Path) -> Iterator[str]:
    """The manifest and the shards' receipts, and what each of them shows to have been written."""
    for name in (MANIFEST, *receipts(folder)):
        with suppress(*_NOT_OURS):
            manifest = json.loads((folder / name).read_bytes())
            if manifest["version"] > FORMAT_VERSION or "macgraph" not in manifest:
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
