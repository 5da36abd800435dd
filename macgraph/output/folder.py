"""Output: the files that a command keeps in a folder, which may hold the user's files as well.

    .macgraph-export.json                   the record of an export
    .macgraph-export.draft/                 its next files, until they are whole
    shards/.macgraph-dataset.2-of-8.json    one shard's record; no two shards write to one file

A file is in the record before it is in place, and until it is gone. So whatever a killed command
leaves, the next one knows it for macgraph's own. So does a shard that runs beside others, provided
that it looks at the folder first and at the records second.
"""

import os
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath

from macgraph.errors import MacGraphError
from macgraph.output.disk import draft_folder, explaining, flush_file, flush_folder
from macgraph.output.record import OutputFormat, Record, digest, joined, read_record, write_record

SHARDS = "shards"
"""Holds all that differs between output made in shards and the same output made at once."""


class Output:
    """Names are relative to the folder, with forward slashes."""

    def __init__(self, folder: Path, format: OutputFormat, shard: str = "") -> None:
        self.folder, self._format, self._shard = folder, format, shard
        self._prefix = f".macgraph-{format.name}"
        stem = f"{self._prefix}.{shard}" if shard else self._prefix
        self._draft = folder / f"{stem}.draft"
        self._main_record = f"{self._prefix}.json"
        self._own_record = f"{SHARDS}/{stem}.json" if shard else self._main_record

    @property
    def has_record(self) -> bool:
        return os.path.lexists(self.folder / self._main_record)

    def files(self) -> list[str]:
        """What macgraph wrote and is still there, changed since or not."""
        with self._explaining():
            return self._format.in_order(filter(self._holds, self._known()))

    def others(self) -> list[str]:
        """What else the top of the folder shows."""
        with self._explaining():
            shown = {path.name for path in self.folder.glob("[!.]*")}
            return sorted(shown - {name.partition("/")[0] for name in self._known()})

    def check(self, names: Iterable[str], inputs: Iterable[str | Path | None] = ()) -> None:
        """Raises now what writing or deleting these files would raise, or if one is an input."""
        names = list(names)
        with self._explaining():
            self._check_inputs(names, inputs)
            self._check(names)

    @contextmanager
    def drafting(self) -> Iterator[Path]:
        """A hidden folder in which to write new files, under the names that they are to have."""
        with self._explaining():
            self.folder.mkdir(parents=True, exist_ok=True)
            with draft_folder(self._draft):
                yield self._draft

    def write(
        self,
        files: Mapping[str, bytes],
        *,
        before: Collection[str] = (),
        after: Collection[str] = (),
    ) -> None:
        """`switch`, for files that are in memory."""
        for name, content in files.items():
            (self._draft / name).write_bytes(content)
        self.switch(files, before=before, after=after)

    def replace(self, new: Collection[str]) -> None:
        """Puts drafted files in place of all earlier ones. Old and new are never there together."""
        for shard_draft in self.folder.glob(f"{self._prefix}.*.draft"):
            with draft_folder(shard_draft):  # Clears a killed shard's, and stops at a live one's.
                pass
        self.switch(new, before=self.files())
        self._delete(self._shard_records())

    def switch(
        self,
        new: Collection[str],
        *,
        before: Collection[str] = (),
        after: Collection[str] = (),
        is_shared: bool = False,
    ) -> None:
        """Deletes `before`, moves in the drafted files `new`, then deletes `after`.

        If a file is in the way, or the disk is full, nothing is changed. `is_shared` is for the
        shard that completes the whole, and records it as if it had been made at once.
        """
        written = self._to_move_in(new)
        self._check([*before, *written, *after])

        record = self._main_record if is_shared else self._own_record
        held, gone = self._held(record), {*before, *after}
        kept = {name: digests for name, digests in held.items() if name not in gone}
        record_during = self._draft_record("during", joined(held, written))
        record_after = self._draft_record("after", kept | written)

        self._move_in({record: record_during})
        self._delete(self._format.in_order(before)[::-1])
        self._move_in({name: self._draft / name for name in self._format.in_order(written)})
        self._delete(self._format.in_order(after)[::-1])
        self._move_in({record: record_after})

    def _to_move_in(self, new: Collection[str]) -> Record:
        """A file of someone else's that has the very same bytes will do, and stays theirs."""
        there = [name for name in new if (self.folder / name).is_file()]
        foreign, written = set(there) - self._known().keys(), {}
        for name in new:
            flush_file(self._draft / name)
            drafted = digest(self._draft / name)
            if name not in foreign or digest(self.folder / name) != drafted:
                written[name] = {drafted}
        return written

    def _known(self) -> Record:
        """All that macgraph has written here. A file that no record lists has no digest."""
        known = joined(*map(self._read, [self._main_record, *self._shard_records()]))
        if self.has_record:
            return known
        unrecorded = filter(self._format.has, self._format.unrecorded(self.folder))
        return {name: set[str]() for name in unrecorded} | known

    def _held(self, record: str) -> Record:
        """What a record has to list: a shard's own files, or else all but those in SHARDS."""
        if record != self._main_record:
            return self._read(record)
        of_shards = joined(*map(self._read, self._shard_records()))
        return {
            name: digests or {digest(self.folder / name)}
            for name, digests in self._known().items()
            if (self.folder / name).is_file()
            and not (name in of_shards and name.startswith(f"{SHARDS}/"))
        }

    def _shard_records(self) -> list[str]:
        found = (self.folder / SHARDS).glob(f"{self._prefix}.*.json")
        names = [f"{SHARDS}/{path.name}" for path in found]
        self._check_folders(names)
        return names

    def _read(self, record: str) -> Record:
        return read_record(self.folder / record, self._format)

    def _holds(self, name: str) -> bool:
        return os.path.lexists(self.folder / name)

    def _check(self, names: list[str]) -> None:
        self._check_folders([*names, self._own_record])
        present = list(filter(self._holds, dict.fromkeys(names)))
        known = self._known()
        for name in present:
            path = self.folder / name
            if name not in known or path.is_symlink() or not path.is_file():
                raise self._in_the_way(path, "macgraph has no record of writing it")
            if known[name] and digest(path) not in known[name]:
                raise self._in_the_way(path, "it is not as macgraph wrote it")

    def _check_folders(self, names: list[str]) -> None:
        """A link could lead out of the folder, so nothing is written or deleted through one."""
        for name in filter(self._holds, _folders(names)):
            path = self.folder / name
            if path.is_symlink() or not path.is_dir():
                raise self._in_the_way(path, "macgraph needs a plain folder of that name")

    def _check_inputs(self, names: list[str], inputs: Iterable[str | Path | None]) -> None:
        present = list(filter(self._holds, names))
        places = [self.folder / name for name in (*present, *_folders(present))]
        for given in filter(None, inputs):
            source = Path(os.path.expanduser(given))  # noqa: PTH111
            if source.exists() and any(it.exists() and it.samefile(source) for it in places):
                raise self._format.error(
                    f"{given} is this command's input, and writing to {self.folder} would "
                    "replace it: copy it elsewhere, or choose another folder"
                )

    def _in_the_way(self, path: Path, why: str) -> MacGraphError:
        return self._format.error(f"{path} is in the way: {why}. Move it, or choose another folder")

    def _draft_record(self, name: str, record: Record) -> Path:
        path = self._draft / f".record-{name}"
        write_record(path, record)
        flush_file(path)
        return path

    def _move_in(self, drafts: dict[str, Path]) -> None:
        for name, draft in drafts.items():
            target = self.folder / name
            target.parent.mkdir(exist_ok=True)
            draft.replace(target)
            flush_folder(target.parent)

    def _delete(self, names: list[str]) -> None:
        for name in names:
            (self.folder / name).unlink(missing_ok=True)
        for name in _folders(names):
            with suppress(OSError):  # Only an empty folder goes.
                (self.folder / name).rmdir()

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        with explaining(self.folder, self._format.error):
            if self.folder.exists() and not self.folder.is_dir():
                raise NotADirectoryError("it is a file, not a folder")
            yield


def _folders(names: Iterable[str]) -> list[str]:
    """The folders that these files lie in, the deepest first."""
    folders = {str(folder) for name in names for folder in PurePosixPath(name).parents[:-1]}
    return sorted(folders, reverse=True)
