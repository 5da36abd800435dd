"""Exports from before macgraph kept a record of its files.

Their manifest names the tables, but does not say who wrote `vocabulary.yaml`. One in just the form
that macgraph writes is most likely macgraph's, and would lend its words to the next export. As a
user may have typed the same, it is replaced only once a copy has been kept.
"""

import json
import os
from pathlib import Path

from macgraph.errors import GraphError
from macgraph.formats.options import DEFAULTS
from macgraph.formats.text.files import single_file
from macgraph.formats.vocabulary_file import VOCABULARY, read_vocabulary, vocabulary_text
from macgraph.output.disk import flush_file

VOCABULARY_COPY = f"{VOCABULARY}.bak"


def named_by_manifest(folder: Path) -> list[str]:
    try:
        manifest = json.loads((folder / "macgraph.json").read_bytes())
        if manifest["version"] == 1 and manifest["columns"].keys() == {"nodes", "edges"}:
            return ["macgraph.json", f"nodes.{manifest['format']}", f"edges.{manifest['format']}"]
    except (OSError, ValueError, KeyError, TypeError, AttributeError, RecursionError):
        pass
    return []


def unrecorded_export(folder: Path) -> list[str]:
    names = named_by_manifest(folder)
    return [*names, VOCABULARY] if names and _is_as_written(folder / VOCABULARY) else names


def keep_vocabulary(folder: Path, draft: Path) -> Path:
    """Makes the copy, unless a killed run already has."""
    copy, content = folder / VOCABULARY_COPY, (folder / VOCABULARY).read_bytes()
    if not os.path.lexists(copy):
        (draft / VOCABULARY_COPY).write_bytes(content)
        flush_file(draft / VOCABULARY_COPY)
        (draft / VOCABULARY_COPY).replace(copy)
    elif copy.is_symlink() or copy.read_bytes() != content:
        raise GraphError(f"{copy} is in the way of a copy of {VOCABULARY}: move one of them")
    return copy


def _is_as_written(path: Path) -> bool:
    if path.is_symlink() or not path.is_file():
        return False
    try:
        vocabulary = read_vocabulary(single_file(path, DEFAULTS), DEFAULTS.max_depth)
        return path.read_text("utf-8") == vocabulary_text(vocabulary)
    except (GraphError, UnicodeError):
        return False
