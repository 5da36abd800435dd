"""What can befall a folder: a full disk, a kill, and a user."""

import os
import resource
import shutil
import sys
from contextlib import contextmanager

import pytest

FULL = "File too large$"


@contextmanager
def disk_full_at(size):
    """The system refuses to let any file grow past this many bytes."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "dont_write_bytecode", True)  # Python would keep a torn .pyc.
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
        try:
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def left_by_kills(folder, command):
    """Runs the command, and copies the folder as it is before each renaming or deletion.

    Unlike an exception, which lets the command tidy up, each copy is just what `kill -9` leaves.
    """
    copies = []

    def copying_first(change):
        def changed(*arguments, **options):
            if folder.exists() and "dir_fd" not in options:
                copy = folder.with_name(f"{folder.name}-killed-{len(copies)}")
                copies.append(shutil.copytree(folder, copy))
            return change(*arguments, **options)

        return changed

    with pytest.MonkeyPatch.context() as patch:
        for name in ("replace", "unlink", "rmdir"):
            patch.setattr(os, name, copying_first(getattr(os, name)))
        command()
    assert copies
    return copies


def contents(folder, pattern="*"):
    """With the hidden files, unless the pattern leaves them out."""
    files = (path for path in folder.rglob(pattern) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def put(folder, *names):
    """Files of the user's own."""
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text("mine")
    return dict.fromkeys(names, b"mine")


def forget(folder):
    """Leaves the folder as the first release wrote it: with no records."""
    for record in list(folder.rglob(".macgraph-*.json")):
        record.unlink()


@contextmanager
def refused(folder, error, words):
    """The block must raise, and change no file."""
    before = contents(folder)
    with pytest.raises(error, match=words):
        yield
    assert contents(folder) == before
