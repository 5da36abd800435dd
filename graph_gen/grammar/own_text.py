"""The text of a user's own wordings or questions, in any encoding that a graph may have."""

import logging
from pathlib import Path

from macgraph.errors import DatasetError, GraphError
from macgraph.formats.text.decoding import as_utf8

log = logging.getLogger("macgraph.text")


def own_text(path: Path, data: bytes) -> str:
    notes: list[str] = []
    # What `as_utf8` says points to --encoding, which is for graphs alone.
    try:
        text = as_utf8(path.name, data, None, notes).decode()
    except GraphError:
        raise DatasetError(f"{path} is not UTF-8 or Windows-1252 text: save it as UTF-8") from None
    if notes:
        log.warning("%s is not UTF-8, so it was read as Windows-1252", path)
    return text
