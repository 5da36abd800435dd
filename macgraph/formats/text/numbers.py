"""Numbers as people write them: 1,234.5 in London, 1.234,5 in Madrid and 1 234,5 in Paris."""

from __future__ import annotations

import re
from collections.abc import Iterable

import polars as pl

_SPACES = "'’ \u00a0\u202f"
_DIGITS_AND_SIGNS = dict(zip("０１２３４５６７８９．−", "0123456789.-", strict=True))
_MOST_DIGITS = 15
"""More than this before the point would not survive as a float."""
EITHER_WAY = r"^-?[1-9][0-9]{0,2}[.,][0-9]{3}$"
"""1.234 and 1,234, which mean a thousand times more or less in another country."""


def _pattern(point: str, group: str) -> str:
    """No leading zero or plus sign, for 007 and +44 are codes; nor 1E5, which is one too."""
    whole = f"0|[1-9][0-9]{{0,17}}|[1-9][0-9]{{0,2}}([{group}{_SPACES}][0-9]{{3}}){{1,5}}"
    fraction = f"[{point}][0-9]+([eE][-+]?[0-9]{{1,2}})?"
    return f"^-?(({whole})({fraction}|[eE][-+][0-9]{{1,2}})?|{fraction})$"


_PATTERNS = {".": _pattern(".", ","), ",": _pattern(",", ".")}


def parsed(text: pl.Series, point: str) -> pl.Series:
    """Each cell's number in plain digits, with `point` as the decimal mark; null if it is none."""
    text = text.str.replace_many(_DIGITS_AND_SIGNS)
    marks = dict.fromkeys(_SPACES + ".,", "") | {point: "."}
    plain = pl.when(pl.first().str.contains(_PATTERNS[point])).then(
        pl.first().str.replace_many(marks)
    )
    return text.to_frame().select(plain).to_series()


def as_numbers(plain: pl.Series) -> pl.Series | None:
    """What `parsed` gave, as integers or floats; None if digits would be lost."""
    if not plain.str.contains("[.eE]").any():
        return plain.cast(pl.Int64)
    too_long = plain.str.contains(f"^-?[0-9]{{{_MOST_DIGITS + 1}}}").any()
    return None if too_long else plain.cast(pl.Float64)


def uses_decimal_commas(cells: Iterable[str], delimiter: str) -> bool | None:
    """What a sample of a table shows, if anything."""
    telling = [cell for cell in cells if not re.match(EITHER_WAY, cell)]
    # Between commas, a quoted "1,2" is more often a list. "51,5028" can only be a number.
    fraction = "{4,}" if delimiter == "," else "+"
    commas = any(re.fullmatch(f"-?[0-9]+,[0-9]{fraction}", cell) for cell in telling)
    points = any(re.fullmatch(r"-?[0-9]+\.[0-9]+", cell) for cell in telling)
    if commas != points:
        return commas
    return False if delimiter == "," else None
