"""A name could hold an escape sequence, which a terminal would obey."""

import re


def harmless(text: str) -> str:
    """With a space for each control character but the line feed."""
    return re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff]", " ", text)
