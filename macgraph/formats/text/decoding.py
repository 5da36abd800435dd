"""Bytes in whatever encoding, as UTF-8."""

from __future__ import annotations

import codecs
import json
import math

from charset_normalizer import from_bytes

from macgraph.errors import GraphError
from macgraph.formats.text.table import Notes, quoted

UTF_8, WINDOWS = "utf_8", "cp1252"
MOST_CHAOS = 0.2
"""Nearly any bytes decode as Windows-1252. Past this score they are another alphabet, garbled."""


def as_utf8(name: str, data: bytes, encoding: str | None, notes: Notes) -> bytes:
    """The text without its byte order mark. With no `encoding`, it is Unicode or Windows-1252."""
    if not encoding:
        encoding = _encoding_of(name, data, notes)
        if encoding == UTF_8:  # Known to be sound, so a large file is spared two copies.
            return data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode(encoding).encode().removeprefix(codecs.BOM_UTF8)
    except LookupError:
        raise GraphError(f"--encoding {quoted(encoding)} is no known encoding") from None
    except UnicodeError:
        raise GraphError(f"{name} is not {encoding} text; check --encoding") from None


def check_is_text(name: str, data: bytes) -> None:
    if b"\0" in data:
        raise GraphError(f"{name} is not a text file, nor in any other format that macgraph reads")


def _encoding_of(name: str, data: bytes, notes: Notes) -> str:
    # The first bytes leave one form of Unicode in question: the one that JSON's rule names.
    candidates = [json.detect_encoding(data).removesuffix("-sig"), WINDOWS]
    # Left to choose, the library takes some short UTF-8 tables for Windows-1252. With no threshold
    # it lists every candidate that decodes, and Unicode comes first here whatever its score.
    matches = from_bytes(
        data, cp_isolation=candidates, threshold=math.inf, preemptive_behaviour=False
    )
    match = min(matches, key=lambda each: each.encoding == WINDOWS, default=None)
    if match is None or (match.encoding == WINDOWS and match.chaos > MOST_CHAOS):
        check_is_text(name, data)
        raise GraphError(
            f"{name} is neither UTF-8 nor Windows-1252; "
            "name its encoding with --encoding (such as cp1251 or shift_jis)"
        )
    if match.encoding == WINDOWS:
        notes.append(f"{name} is not UTF-8, so it was read as Windows-1252 (see --encoding)")
    return match.encoding
