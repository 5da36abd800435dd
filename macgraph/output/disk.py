"""Drafts, flushing, and one message for a write that fails."""

import os
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from io import BytesIO
from pathlib import Path

from macgraph.errors import MacGraphError


@contextmanager
def explaining(place: Path, error: type[MacGraphError]) -> Iterator[None]:
    """Turns what the system says about a write into an error that names the place."""
    try:
        yield
    except BrokenPipeError:  # That is stdout's, not the disk's.
        raise
    except BlockingIOError:
        raise error(f"another macgraph command is writing to {place}") from None
    except OSError as cause:
        raise error(f"cannot write to {place}: {cause.strerror or cause}") from cause


def write_via_memory(path: Path, write: Callable[[BytesIO], object]) -> bytes:
    """For a library that would report a full disk in its own words, with its own exception."""
    content = BytesIO()
    write(content)
    path.write_bytes(written := content.getvalue())
    return written


@contextmanager
def draft_folder(path: Path) -> Iterator[Path]:
    """An empty folder that is gone afterwards. What a killed process left in it is cleared.

    Raises BlockingIOError if a live process is using it.
    """
    path.mkdir(exist_ok=True)
    with _locked(path):
        for leftover in path.iterdir():
            if leftover.is_dir() and not leftover.is_symlink():
                shutil.rmtree(leftover)
            else:
                leftover.unlink()
        try:
            yield path
        finally:
            shutil.rmtree(path, ignore_errors=True)


def flush_file(path: Path) -> None:
    with path.open("r+b") as file:
        os.fsync(file.fileno())


def flush_folder(folder: Path) -> None:
    """Make a folder's entries survive a power cut, on systems that can open a folder."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """The system drops the lock of a process that is killed. Windows cannot lock a folder."""
    if folder.is_symlink():
        raise FileExistsError(f"{folder} is a link, and is in the way")
    if sys.platform == "win32":
        yield
        return
    import fcntl

    handle = os.open(folder, os.O_RDONLY)
    try:
        try:
            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise
        except OSError:  # Some clusters' file systems have no locks, and must still be usable.
            pass
        yield
    finally:
        os.close(handle)
