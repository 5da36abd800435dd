"""Graphs as Parquet tables in a local folder.

    city.graph/current.json             names the version that counts, with its checksum
    city.graph/VERSION/nodes.parquet    and edges.parquet

A save writes a new version beside the old one, then renames a new `current.json` into place.
"""

import hashlib
import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any
from uuid import uuid4

import polars as pl
from filelock import FileLock
from pydantic import BaseModel, ValidationError

from macgraph.errors import GraphError, StoreError, StoreUnavailableError
from macgraph.graph.database import Database
from macgraph.graph.graph import Graph
from macgraph.graph.vocabulary import Vocabulary
from macgraph.output.disk import flush_file, flush_folder, write_via_memory
from macgraph.store.store import FORMAT, Saved, Store, check_format, check_name, is_name, remembered

_CURRENT = "current.json"
_TABLES = ("nodes.parquet", "edges.parquet")
_VERSION_FILES = (*_TABLES, _CURRENT)
_CHECKSUM = "sha256"
_DAMAGE = (OSError, ValueError, GraphError, pl.exceptions.PolarsError, pl.exceptions.PanicException)
_ANY_VERSION = "[0-9a-f]" * len(uuid4().hex)


class _Stamp(BaseModel):
    """The part of `current.json` that every format keeps."""

    format: int
    version: str = ""


class _Manifest(_Stamp):
    vocabulary: Vocabulary
    notes: tuple[str, ...]
    database: Database | None = None


class FolderStore(Store):
    def __init__(self, root: Path) -> None:
        self._root, self._was_there = root, False
        self.location = str(root)

    def versions(self) -> dict[str, str]:
        with self._explaining():
            self._check_still_there()
            names = sorted(home.stem for home in self._root.glob("*.graph"))
            return {name: stamp.version for name in names if (stamp := self._stamp(name))}

    def load(self, name: str) -> Graph:
        with self._explaining():
            while stamp := self._stamp(name):
                check_format(name, stamp.format)
                try:
                    return self._read(name)
                except _DAMAGE as error:
                    if self._stamp(name) == stamp:  # Otherwise it was replaced meanwhile.
                        raise self._unreadable(name, error) from error
        raise self._unknown(name)

    def save(self, name: str, graph: Graph, *, replace: bool = False) -> Saved:
        check_name(name)
        manifest = _Manifest(
            format=FORMAT,
            version=uuid4().hex,
            vocabulary=graph.vocabulary,
            notes=graph.notes,
            database=remembered(graph),
        )
        fields = manifest.model_dump(mode="json", exclude=None if graph.database else {"database"})
        with self._changing():
            if stamp := self._stamp(name):
                if not replace:
                    raise self._in_use(name)
                check_format(name, stamp.format)
            elif (theirs := self._home(name) / _CURRENT).exists():
                raise StoreError(
                    f"{theirs} is in the way: it describes no stored graph. "
                    "Move it, or choose another name"
                )
            draft = self._home(name) / manifest.version
            draft.mkdir(parents=True)
            tables = [
                write_via_memory(draft / file, table.write_parquet)
                for file, table in zip(_TABLES, (graph.nodes, graph.edges), strict=True)
            ]
            fields[_CHECKSUM] = _checksum(fields, tables)
            (draft / _CURRENT).write_bytes(json.dumps(fields, indent=2).encode())
            for file in _VERSION_FILES:
                flush_file(draft / file)
            flush_folder(draft)
            (draft / _CURRENT).replace(draft.parent / _CURRENT)
            flush_folder(draft.parent)
        return Saved(manifest.version, is_new=stamp is None)

    def remove(self, name: str) -> None:
        if name not in self.versions():
            raise self._unknown(name)
        with self._changing():
            if stamp := self._stamp(name):
                check_format(name, stamp.format)
                (self._home(name) / _CURRENT).unlink()

    def _home(self, name: str) -> Path:
        return self._root / f"{name}.graph"

    def _stamp(self, name: str) -> _Stamp | None:
        if not is_name(name):
            return None
        try:
            return _Stamp.model_validate_json((self._home(name) / _CURRENT).read_bytes())
        except (FileNotFoundError, NotADirectoryError):
            return None
        except (OSError, ValidationError):
            # A damaged graph is still listed, replaced and removed. With no tables, it is no graph.
            has_tables = any(self._home(name).glob(f"{_ANY_VERSION}/*.parquet"))
            return _Stamp(format=FORMAT) if has_tables else None

    def _read(self, name: str) -> Graph:
        home = self._home(name)
        text = (home / _CURRENT).read_bytes()
        manifest, fields = _Manifest.model_validate_json(text), json.loads(text)
        tables = [(home / manifest.version / table).read_bytes() for table in _TABLES]
        # 0.1.0 wrote none.
        if (due := fields.pop(_CHECKSUM, None)) and due != _checksum(fields, tables):
            raise ValueError("the checksum differs")
        nodes, edges = map(pl.read_parquet, tables)
        return Graph(
            nodes, edges, manifest.vocabulary, name, manifest.notes, None, manifest.database
        )

    def _unreadable(self, name: str, error: BaseException) -> StoreError:
        graph = f"the stored graph in {self._home(name)}"
        if isinstance(error, OSError) and not isinstance(error, FileNotFoundError):
            return StoreError(f"{graph} cannot be read: {error.strerror}")
        return StoreError(f"{graph} is damaged: import it again")

    def _check_still_there(self) -> None:
        """A folder not yet made is an empty store. One that has gone may be on a lost disk."""
        was_there = self._was_there  # Read first: another thread may be making the folder.
        if self._root.exists():
            self._was_there = True
        elif was_there:
            raise StoreUnavailableError(f"the store's folder {self.location} has gone")

    @contextmanager
    def _changing(self) -> Iterator[None]:
        """One writer at a time. The system drops the lock of a writer that is killed."""
        with self._explaining():
            self._check_still_there()
            self._root.mkdir(parents=True, exist_ok=True)
            self._was_there = True
            with FileLock(self._root / ".macgraph.lock"):
                try:
                    yield
                finally:
                    self._clear_leftovers()

    def _clear_leftovers(self) -> None:
        for home in self._root.glob("*.graph"):
            stamp = self._stamp(home.stem)
            versions = {each.name: each for each in home.glob(_ANY_VERSION)}
            # What a damaged `current.json` ought to name may be the only copy.
            if stamp and (stamp.format > FORMAT or stamp.version not in versions):
                continue
            for version in versions.values():
                if not stamp or version.name != stamp.version:
                    _delete_version(version)
            with suppress(OSError):  # Only an empty folder goes.
                home.rmdir()

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except (OSError, pl.exceptions.PolarsError) as error:
            cause = getattr(error, "strerror", None) or error
            raise StoreError(f"cannot use the store in {self.location}: {cause}") from error


def _checksum(fields: dict[str, Any], tables: Sequence[bytes]) -> str:
    digest = hashlib.sha256(json.dumps(fields, sort_keys=True).encode())
    for table in tables:
        digest.update(table)
    return digest.hexdigest()


def _delete_version(folder: Path) -> None:
    """Only what a save writes: anything else in there is the user's, and so is a link's target."""
    if not folder.is_symlink():
        with suppress(OSError):
            for file in _VERSION_FILES:
                (folder / file).unlink(missing_ok=True)
            folder.rmdir()
