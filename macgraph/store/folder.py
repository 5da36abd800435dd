"""Graphs as Parquet tables in a local folder.

    city.graph/current.json             names the version that counts
    city.graph/VERSION/nodes.parquet    and edges.parquet

A save writes a new version beside the old one, then renames a new `current.json` into place.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from uuid import uuid4

import polars as pl
from filelock import FileLock
from pydantic import BaseModel, ValidationError

from macgraph.errors import StoreError
from macgraph.graph.database import Database
from macgraph.graph.graph import Graph
from macgraph.graph.vocabulary import Vocabulary
from macgraph.output.disk import flush_file, flush_folder, write_via_memory
from macgraph.store.store import FORMAT, Store, check_format, check_name, is_name, remembered

_CURRENT = "current.json"
_VERSION_FILES = ("nodes.parquet", "edges.parquet", _CURRENT)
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
        self._root = root
        self.location = str(root)

    def versions(self) -> dict[str, str]:
        with self._explaining():
            names = sorted(home.stem for home in self._root.glob("*.graph"))
            return {name: stamp.version for name in names if (stamp := self._stamp(name))}

    def load(self, name: str) -> Graph:
        with self._explaining():
            while stamp := self._stamp(name):
                check_format(name, stamp.format)
                try:
                    return self._read(name)
                except (FileNotFoundError, ValidationError, pl.exceptions.PolarsError) as error:
                    if self._stamp(name) == stamp:  # Otherwise it was replaced meanwhile.
                        raise StoreError(
                            f"the stored graph in {self._home(name)} is damaged: import it again"
                        ) from error
        raise self._unknown(name)

    def save(self, name: str, graph: Graph, *, replace: bool = False) -> None:
        check_name(name)
        manifest = _Manifest(
            format=FORMAT,
            version=uuid4().hex,
            vocabulary=graph.vocabulary,
            notes=graph.notes,
            database=remembered(graph),
        )
        text = manifest.model_dump_json(
            indent=2, exclude=None if graph.database else {"database"}
        ).encode()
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
            write_via_memory(draft / "nodes.parquet", graph.nodes.write_parquet)
            write_via_memory(draft / "edges.parquet", graph.edges.write_parquet)
            (draft / _CURRENT).write_bytes(text)
            for file in _VERSION_FILES:
                flush_file(draft / file)
            flush_folder(draft)
            (draft / _CURRENT).replace(draft.parent / _CURRENT)
            flush_folder(draft.parent)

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
        except ValidationError:
            # A damaged graph is still listed, replaced and removed. With no tables, it is no graph.
            has_tables = any(self._home(name).glob(f"{_ANY_VERSION}/*.parquet"))
            return _Stamp(format=FORMAT) if has_tables else None

    def _read(self, name: str) -> Graph:
        home = self._home(name)
        manifest = _Manifest.model_validate_json((home / _CURRENT).read_bytes())
        nodes, edges = (
            pl.read_parquet((home / manifest.version / f"{table}.parquet").read_bytes())
            for table in ("nodes", "edges")
        )
        return Graph(
            nodes, edges, manifest.vocabulary, name, manifest.notes, None, manifest.database
        )

    @contextmanager
    def _changing(self) -> Iterator[None]:
        """One writer at a time. The system drops the lock of a writer that is killed."""
        with self._explaining():
            self._root.mkdir(parents=True, exist_ok=True)
            with FileLock(self._root / ".macgraph.lock"):
                try:
                    yield
                finally:
                    self._clear_leftovers()

    def _clear_leftovers(self) -> None:
        for home in self._root.glob("*.graph"):
            stamp = self._stamp(home.stem)
            if stamp and (stamp.format > FORMAT or not stamp.version):
                continue
            for version in home.glob(_ANY_VERSION):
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


def _delete_version(folder: Path) -> None:
    """Only what a save writes: anything else in there is the user's, and so is a link's target."""
    if not folder.is_symlink():
        with suppress(OSError):
            for file in _VERSION_FILES:
                (folder / file).unlink(missing_ok=True)
            folder.rmdir()
