"""What edge lists have that CSV has not: comments, spaces between cells, networkx's dictionaries.

Each function keeps every line in its place, so that a row's number is still its line's.
"""

from __future__ import annotations

import ast
import re
from typing import Any

from macgraph.errors import GraphError
from macgraph.formats.normalise.values import NUMBER
from macgraph.formats.options import ReadOptions
from macgraph.formats.text.delimited import SAMPLE_BYTES, delimiter_of, opening_rows
from macgraph.formats.text.table import quoted

# In a table, "#1" and "#ff0000" may be cells.
_COMMENT = re.compile(rb"^(?:[#%]+(?:[ \t].*)?\r?|[#%][^,;|\t\n]*)$", re.MULTILINE)
_DICTIONARY = re.compile(rb"[ \t,;|](\{(?:'.*)?\})\s*$")


def without_comments(data: bytes) -> tuple[bytes, list[str], int]:
    """The text, the comments that it opens with, and how many more lie further down."""
    if not (data.startswith((b"#", b"%")) or b"\n#" in data or b"\n%" in data):
        return data, [], 0
    kept, opening, further = [], [], 0
    end, is_opening, quotes = 0, True, 0
    for comment in _COMMENT.finditer(data):
        before = data[end : comment.start()]
        quotes += before.count(b'"')
        is_opening = is_opening and not before.strip()
        kept.append(before)
        end = comment.start() if quotes % 2 else comment.end()  # A cell may have several lines.
        if is_opening:
            opening.append(comment[0].decode().strip())
        else:
            further += end == comment.end()
    return b"".join([*kept, data[end:]]), opening, further


def without_dictionaries(name: str, data: bytes) -> tuple[bytes, dict[int, dict[str, Any]]]:
    """networkx ends each line with the edge's attributes: `a b {'weight': 3}`."""
    if not _DICTIONARY.search(data[:SAMPLE_BYTES].lstrip().partition(b"\n")[0]):
        return data, {}
    lines, attributes = data.split(b"\n"), {}
    for at, line in enumerate(lines):
        if match := _DICTIONARY.search(line):
            lines[at] = line[: match.start()]
            try:
                attributes[at + 1] = dict(ast.literal_eval(match[1].decode()))
            except (ValueError, SyntaxError, TypeError, MemoryError, RecursionError):
                cause = f"{quoted(match[1].decode())} is not plain data"
                raise GraphError(f"{name}, row {at + 1}: {cause}") from None
    return b"\n".join(lines), attributes


def is_spaced(data: bytes, options: ReadOptions, *, is_edge_list: bool) -> bool:
    """Whether spaces part the cells. Without some sign of that, they may be part of names."""
    delimiter = delimiter_of(data, options)
    if options.delimiter is not None:
        return delimiter == " "
    is_split = [len(row) > 1 for row in opening_rows(data, delimiter) if any(row)]
    if all(is_split) or (any(is_split) and delimiter != "\t"):
        return False
    rows = [row for row in opening_rows(with_tabs(data[:SAMPLE_BYTES]), "\t") if any(row)]
    if max(map(len, rows), default=0) < 2:
        return False
    if any(is_split):  # Tabs on some lines and spaces on others, unless the others are titles.
        return all(re.match(NUMBER, cell) for row in rows for cell in row)
    if is_edge_list or all(re.match(NUMBER, cell) for row in rows[1:] or rows for cell in row[-2:]):
        return True
    starts, others = {row[0] for row in rows}, {cell for row in rows for cell in row[1:]}
    is_even = len(set(map(len, rows))) == 1
    return is_even and (bool(starts & others) or rows[0][0].lower() in ("source", "from"))


def with_tabs(data: bytes) -> bytes:
    """One tab for each run of spaces outside quotes, and no comments at the ends of lines."""
    pieces = re.sub(rb"(?m)^[ \t]+", b"", data).split(b'"')
    pieces[::2] = [re.sub(rb"[ \t]+(# .*)?", b"\t", piece) for piece in pieces[::2]]
    tabbed = b'"'.join(pieces).replace(b"\r\n", b"\n")
    return tabbed.replace(b"\t\n", b"\n").removesuffix(b"\t")
