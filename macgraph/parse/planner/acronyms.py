"""Finds nodes by the initials of their names."""

import re
from collections.abc import Collection
from itertools import product

import polars as pl
from spacy.lang.en.stop_words import STOP_WORDS

from macgraph.parse.keys import JOINING_WORDS, folded_words
from macgraph.parse.lexicon import Lexicon

MOST_INDEXED = 50_000
"""A larger kind is slow to index, and any few letters are the initials of something in it."""
MOST_IN_ANY_CASE = 200
"""In a larger kind, too many ordinary words would be initials by chance."""
FEWEST_WORDS, MOST_WORDS = 3, 10
_APOSTROPHE = re.compile("['’ʼ]")


class Acronyms:
    def __init__(self, kinds: pl.Series, lexicon: Lexicon) -> None:
        self._kinds = lexicon.kinds
        sizes = dict(kinds.value_counts().iter_rows())
        self._small = {kind for kind, size in sizes.items() if size <= MOST_IN_ANY_CASE}
        optional = {
            kind: JOINING_WORDS.union(*map(folded_words, lexicon.nouns[kind][::2]))
            for kind, size in sizes.items()
            if size <= MOST_INDEXED
        }
        self._rows: dict[str, list[int]] = {}
        for row in kinds.is_in(list(optional)).arg_true():
            for initials in _initials(lexicon.names[row], optional[self._kinds[row]]):
                self._rows.setdefault(initials, []).append(row)

    def rows(self, typed: str) -> list[int]:
        """The nodes, of any kind, whose initials these are."""
        if not typed.isalpha():
            return []
        rows = self._rows.get("".join(folded_words(typed)), [])
        if typed.isupper():
            return rows
        is_common = typed.lower() in STOP_WORDS
        return [] if is_common else [row for row in rows if self._kinds[row] in self._small]


def _initials(name: str, optional: Collection[str]) -> set[str]:
    """With and without each optional word: "Museum of Modern Art" is "moma" and "mma"."""
    words = folded_words(_APOSTROPHE.sub("", name))  # "King's" is one word.
    if not FEWEST_WORDS <= len(words) <= MOST_WORDS:
        return set()
    letters = ((word[0], "") if word in optional else (word[0],) for word in words)
    return {each for each in map("".join, product(*letters)) if len(each) > 1 and each.isalpha()}
