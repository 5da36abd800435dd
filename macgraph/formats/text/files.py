"""The files behind a path, be it a folder, a zip or one file, unpacked within the size limits."""

from __future__ import annotations

import bz2
import gzip
import lzma
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import IO, Any

from macgraph.errors import GraphError
from macgraph.formats.options import ReadOptions

CHUNK = 1 << 20
HEAD_BYTES = 4096
MOST_MEMBERS = 10_000
# Real tables pack about 30 to 1 at best. Small files may do better, and do no harm.
MOST_RATIO, HARMLESS_BYTES = 300, 50_000_000

_DECOMPRESSORS: dict[bytes, Callable[[IO[bytes]], Any]] = {
    b"\x1f\x8b": gzip.open,
    b"\xfd7zXZ": lzma.open,
    **{b"BZh%d1AY&SY" % level: bz2.open for level in range(1, 10)},
}
PACKED_SUFFIXES = (".gz", ".xz", ".bz2")
WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
ZIP_START, _EMPTY_ZIP = b"PK\x03\x04", b"PK\x05\x06"
# zipfile raises RuntimeError for a password or an unknown method, ValueError for a bad offset.
_DAMAGE = (
    OSError,
    EOFError,
    RuntimeError,
    ValueError,
    zipfile.BadZipFile,
    zlib.error,
    lzma.LZMAError,
)


@dataclass
class Allowance:
    """How many more bytes may come out of decompressors, shared by all the files of one source."""

    source: str
    packed: int
    limit: int
    used: int = 0

    @property
    def most(self) -> int:
        return min(self.limit, max(HARMLESS_BYTES, MOST_RATIO * self.packed))

    def spend(self, size: int) -> None:
        self.used += size
        if self.used > self.limit:
            raise GraphError(
                f"{self.source} unpacks to more than the limit of {self.limit:,} bytes"
            )
        if self.used > self.most:
            raise GraphError(
                f"{self.source} unpacks to more than {MOST_RATIO} times its size, "
                "as only a decompression bomb does"
            )


@dataclass(frozen=True)
class Stream:
    """As much of a file object as the XML and YAML parsers need. They take chunks of any size."""

    chunks: Iterator[bytes]

    def read(self, _size: int = -1, /) -> bytes:
        return next(self.chunks, b"")


@dataclass(frozen=True)
class File:
    name: str
    """What messages call it: never a full path, which an HTTP client has no business seeing."""
    size: int
    opener: Callable[[], IO[bytes]]
    allowance: Allowance
    max_bytes: int

    @property
    def base(self) -> str:
        """The name in lower case, without folders or a compression suffix."""
        path = PurePosixPath(self.name.lower())
        return path.stem if path.suffix in PACKED_SUFFIXES else path.name

    @property
    def suffix(self) -> str:
        return PurePosixPath(self.base).suffix

    def head(self) -> bytes:
        """The first few bytes, to tell the format by."""
        with self._open() as (stream, _):
            return stream.read(HEAD_BYTES)

    def chunks(self) -> Iterator[bytes]:
        with self._open() as (stream, compressed):
            while chunk := stream.read(CHUNK):
                if compressed:
                    self.allowance.spend(len(chunk))
                yield chunk

    def stream(self) -> Stream:
        return Stream(self.chunks())

    def read(self) -> bytes:
        whole = BytesIO()  # Unlike bytes.join, this never holds the content twice.
        whole.writelines(self.chunks())
        return whole.getvalue()

    @contextmanager
    def _open(self) -> Iterator[tuple[IO[bytes], bool]]:
        _check_size(self.name, self.size, self.max_bytes)
        with explaining(self.name), ExitStack() as stack:
            stream = stack.enter_context(self.opener())
            start = stream.read(max(map(len, _DECOMPRESSORS)))
            stream.seek(0)
            for magic, decompressor in _DECOMPRESSORS.items():
                if start.startswith(magic):
                    yield stack.enter_context(decompressor(stream)), True
                    return
            yield stream, False


def single_file(path: Path, options: ReadOptions) -> File:
    with explaining(path):
        size = path.stat().st_size
    allowance = Allowance(path.name, size, options.max_unpacked_bytes)
    return File(path.name, size, lambda: path.open("rb"), allowance, options.max_bytes)


@contextmanager
def files_at(path: Path, options: ReadOptions) -> Iterator[list[File]]:
    """Nothing is ever extracted to disk, so the names inside a zip can do no harm."""
    if path.is_dir():
        yield [single_file(child, options) for child in _folder_files(path)]
        return
    file = single_file(path, options)
    is_zip = file.head().startswith((ZIP_START, _EMPTY_ZIP)) or file.suffix == ".zip"
    if not is_zip or file.suffix in WORKBOOK_SUFFIXES:
        yield [file]
        return
    with explaining(file.name):
        archive = zipfile.ZipFile(path)
    with archive:
        yield [file] if is_office_file(archive) else _members(archive, file)


def _folder_files(folder: Path) -> list[Path]:
    with explaining(folder):
        children = sorted(child for child in folder.iterdir() if not _is_litter(child.name))
        if len(children) == 1 and children[0].is_dir() and not children[0].is_symlink():
            return _folder_files(children[0])
        return [child for child in children if child.is_file()]


def _members(archive: zipfile.ZipFile, file: File) -> list[File]:
    members = archive.infolist()
    if len(members) > MOST_MEMBERS:
        raise GraphError(f"{file.name} holds more than the limit of {MOST_MEMBERS:,} files")
    # zipfile never yields more than a member declares, so a bomb is refused before it is unpacked.
    file.allowance.spend(sum(member.file_size for member in members))
    files = []
    for member in members:
        name = member.filename.replace("\\", "/")
        if name.endswith("/") or any(map(_is_litter, PurePosixPath(name).parts)):
            continue
        shown = f"{file.name}/{name if name.isprintable() else ascii(name)[1:-1]}"
        opener = partial(archive.open, member)
        files.append(File(shown, member.file_size, opener, file.allowance, file.allowance.limit))
    return sorted(files, key=lambda member: member.name)


def is_office_file(archive: zipfile.ZipFile) -> bool:
    """Excel's and OpenDocument's workbooks are zips too."""
    return not {"[Content_Types].xml", "mimetype"}.isdisjoint(archive.namelist())


def only_file(files: list[File], base: str) -> File | None:
    """The file with that name, in whichever folder of an archive it lies."""
    found = [file for file in files if file.base == base]
    if len(found) > 1:
        raise GraphError(f"there is both {found[0].name} and {found[1].name}: load one at a time")
    return found[0] if found else None


def _is_litter(name: str) -> bool:
    return name.startswith((".", "~$")) or name == "__MACOSX"


def _check_size(name: str, size: int, limit: int) -> None:
    if size > limit:
        raise GraphError(f"{name} has {size:,} bytes, more than the limit of {limit:,}")


@contextmanager
def explaining(name: str | Path) -> Iterator[None]:
    try:
        yield
    except FileNotFoundError:
        raise GraphError(f"no such file or folder: {name}") from None
    except _DAMAGE as error:
        cause = getattr(error, "strerror", None) or error
        raise GraphError(f"{name} cannot be read: {cause}") from error
