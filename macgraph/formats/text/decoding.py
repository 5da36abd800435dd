"""Bytes in whatever encoding, as UTF-8."""

from __future__ import annotations

import codecs
from contextlib import suppress

from charset_normalizer import from_bytes

from macgraph.errors import GraphError
from macgraph.formats.text.table import Notes, quoted

# UTF-32's little-endian mark starts with UTF-16's, so it comes first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


def as_utf8(name: str, data: bytes, encoding: str | None, notes: Notes) -> bytes:
    encoding = encoding or marked_encoding(data)
    if encoding is None and not _is_utf8(data):
        _check_text(name, data)
        # The library's best guess is often wrong for a few short names, so it only has a veto.
        if not from_bytes(data, cp_isolation=["cp1252"]) and (guess := from_bytes(data).best()):
            raise GraphError(
                f"{name} is neither UTF-8 nor Windows-1252; "
                f"name its encoding with --encoding (it may be {guess.encoding})"
            )
        encoding = "cp1252"
        notes.append(f"{name} is not UTF-8, so it was read as Windows-1252 (see --encoding)")
    if encoding is not None:
        try:
            data = data.decode(encoding).encode()
        except LookupError:
            raise GraphError(f"--encoding {quoted(encoding)} is no known encoding") from None
        except UnicodeError:
            raise GraphError(f"{name} is not {encoding} text; check --encoding") from None
    _check_text(name, data)
    return data.removeprefix(codecs.BOM_UTF8)


def marked_encoding(data: bytes) -> str | None:
    """UTF-16 or UTF-32, if a byte order mark or the zeros in the first letters show it."""
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    zeros = "".join("x" if byte else "0" for byte in data[:4])
    return {"x0x0": "utf-16-le", "0x0x": "utf-16-be"}.get(zeros)


def _is_utf8(data: bytes) -> bool:
    decoder, step = codecs.getincrementaldecoder("utf-8")(), 1 << 20
    with suppress(UnicodeError):
        for start in range(0, len(data), step):
            decoder.decode(data[start : start + step])
        decoder.decode(b"", final=True)
        return True
    return False


def _check_text(name: str, data: bytes) -> None:
    if b"\0" in data:
        raise GraphError(f"{name} is not a text file, nor in any other format that macgraph reads")
