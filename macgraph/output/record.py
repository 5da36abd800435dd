"""The record of what macgraph wrote into a folder: each file's name and SHA-256."""

import hashlib
import json
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from macgraph.errors import MacGraphError

VERSION = 1

Record = dict[str, set[str]]
"""The digests that each file may have: two, old and new, while it is being switched."""


@dataclass(frozen=True)
class OutputFormat:
    """What one sort of output, such as an export, is made of."""

    name: str
    error: type[MacGraphError]
    patterns: tuple[str, ...]
    """Regular expressions for its files' names. Files arrive in this order and go in the reverse,
    so the last should be one without which nothing loads."""
    unrecorded: Callable[[Path], Iterable[str]]
    """The files that macgraph can be shown to have written into a folder that has no record."""

    def has(self, name: str) -> bool:
        return any(re.fullmatch(pattern, name) for pattern in self.patterns)

    def in_order(self, names: Iterable[str]) -> list[str]:
        chosen = sorted(set(names))
        return [name for each in self.patterns for name in chosen if re.fullmatch(each, name)]


def digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def joined(*records: Record) -> Record:
    whole: Record = {}
    for record in records:
        for name, digests in record.items():
            whole.setdefault(name, set()).update(digests)
    return whole


def write_record(path: Path, record: Record) -> None:
    files = {name: sorted(record[name]) for name in sorted(record)}
    path.write_bytes(json.dumps({"version": VERSION, "files": files}, indent=1).encode() + b"\n")


def read_record(path: Path, format: OutputFormat) -> Record:
    """Empty if there is none. It can name only the format's files, so none outside the folder."""
    if not path.exists():
        return {}
    try:
        content = json.loads(path.read_bytes())
        if content["version"] > VERSION:
            raise format.error(
                f"{path} is in format version {content['version']}, "
                f"and this macgraph reads up to {VERSION}: upgrade macgraph"
            )
        record = {name: set(digests) for name, digests in content["files"].items()}
        if not all(format.has(name) and digests for name, digests in record.items()):
            raise ValueError
        if not all(isinstance(each, str) for digests in record.values() for each in digests):
            raise TypeError
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise format.error(
            f"{path}, the record of what macgraph wrote there, is damaged: "
            "delete it, or choose another folder"
        ) from None
    return record
