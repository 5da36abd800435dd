"""Finds things by name: exactly, by some of its words, or through a typo."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import islice
from typing import Generic, TypeVar

from rapidfuzz import process
from rapidfuzz.distance import OSA

from macgraph.parse.keys import JOINING_WORDS, folded_words, in_full, joined, keys_of
from macgraph.plan.budget import give_way

Item = TypeVar("Item")

NEIGHBOURHOOD = 300
"""A big index compares a typo only with this many keys on each side, sorted from either end."""
BIG_INDEX = 10 * NEIGHBOURHOOD
ONE_SLIP, TWO_SLIPS = 4, 6
"""How long a key must be to have that many letters wrong."""
MOST_CLOSE = 50
LEAST_SIMILARITY = 0.5
KEYS_PER_SUGGESTION = 4
"""More keys are fetched than suggestions are wanted, since some name nothing that fits."""
SHORT_WORD = 2
FEWEST_LETTERS, SHORTEST_NUMBER = 2, 4
"""A part such as "Li" or "2049" picks out a name, where "B" or "12" does not."""


class NameIndex(Generic[Item]):
    def __init__(self, entries: Iterable[tuple[str, Item]]) -> None:
        by_key: dict[str, tuple[tuple[str, Item], ...]] = {}
        shared: dict[str, list[tuple[str, Item]]] = {}
        for entry in entries:
            alone = (entry,)
            for key in keys_of(entry[0]):
                if (known := by_key.setdefault(key, alone)) is not alone:
                    shared.setdefault(key, [*known]).append(entry)
        by_key |= {key: tuple(several) for key, several in shared.items()}
        by_key.pop("", None)
        self._entries: Mapping[str, tuple[tuple[str, Item], ...]] = by_key
        self._keys: Sequence[str] = sorted(by_key)
        self._keys_backwards: Sequence[str] = sorted([key[::-1] for key in by_key])

    def exact(self, key: str) -> list[Item]:
        return list(dict.fromkeys(item for _, item in self._entries.get(key, ())))

    def continues(self, key: str) -> bool:
        """Whether some longer key starts with this one."""
        at = bisect_left(self._keys, key + "\0")
        return at < len(self._keys) and self._keys[at].startswith(key)

    def near(self, text: str, fits: Callable[[Item], bool]) -> list[Item]:
        """What the text is the opening words of; failing that, the closest within two letters."""
        words = in_full(folded_words(text))
        key = joined(words)
        if not key:
            return []
        at = bisect_left(self._keys, key)
        opened = [
            item
            for longer in self._keys[at : at + NEIGHBOURHOOD]
            if longer.startswith(key)
            for name, item in self._entries[longer]
            if fits(item) and _opens(key, in_full(folded_words(name)))
        ]
        if opened:
            return list(dict.fromkeys(opened))
        edits = (len(key) >= ONE_SLIP) + (len(key) >= TWO_SLIPS)
        close = process.extract(
            key, self._rivals(key), scorer=OSA.distance, score_cutoff=edits, limit=MOST_CLOSE
        )
        found = [
            (distance, item)
            for other, distance, _ in close
            if _digits(other) == _digits(key)
            for name, item in self._entries[other]
            if fits(item) and not _differs_by_word(words, in_full(folded_words(name)))
        ]
        return list(dict.fromkeys(item for distance, item in found if distance == found[0][0]))

    def holding(self, text: str, fits: Callable[[Item], bool]) -> list[Item]:
        """What has these words in a run, as "34 St - Herald Sq" has "Herald Square"."""
        key = joined(in_full(folded_words(text)))
        is_slight = sum(map(str.isalpha, key)) < FEWEST_LETTERS and len(key) < SHORTEST_NUMBER
        if is_slight or key in JOINING_WORDS:
            return []
        found = (
            item
            for longer in self._containing(key)
            for name, item in self._entries[longer]
            if fits(item) and _holds(key, in_full(folded_words(name)))
        )
        return list(dict.fromkeys(islice(found, NEIGHBOURHOOD)))

    def suggestions(self, text: str, fits: Callable[[Item], bool], count: int = 5) -> list[Item]:
        key = joined(in_full(folded_words(text)))
        alike = process.extract(
            key,
            self._rivals(key),
            scorer=OSA.normalized_similarity,
            score_cutoff=LEAST_SIMILARITY,
            limit=KEYS_PER_SUGGESTION * count,
        )
        items = (item for other, _, _ in alike for item in self.exact(other) if fits(item))
        return list(dict.fromkeys(items))[:count]

    def _containing(self, part: str) -> Iterable[str]:
        return [key for key in self._keys if part in key]

    def _rivals(self, key: str) -> list[str]:
        if len(self._keys) < BIG_INDEX:
            return list(self._keys)
        endings = _around(self._keys_backwards, key[::-1])
        return _around(self._keys, key) + [backwards[::-1] for backwards in endings]


def _around(keys: Sequence[str], key: str) -> list[str]:
    at = bisect_left(keys, key)
    return list(keys[max(at - NEIGHBOURHOOD, 0) : at + NEIGHBOURHOOD])


def _opens(key: str, words: list[str]) -> bool:
    """Whether the key is some first words of the name, but not all."""
    return 0 in _places_of(key, words) and key != joined(words)


def _holds(key: str, words: list[str]) -> bool:
    return bool(_places_of(key, words))


def _places_of(key: str, words: list[str]) -> list[int]:
    """Where in a name's key this one is a run of words that cuts no number such as 1.5."""
    give_way()
    whole, starts, ends, at = joined(words), [], set(), 0
    for word in words:
        starts.append(at := whole.index(word, at))
        at += len(word)
        if not whole.startswith(".", at):
            ends.add(at)
    return [start for start in starts if start + len(key) in ends and whole.startswith(key, start)]


def _digits(key: str) -> list[str]:
    return re.findall(r"\d+", key)


def _differs_by_word(typed: list[str], name: list[str]) -> bool:
    """Whether they differ by a short word added or swapped ("Oval B", "Avenue X"), not a slip."""
    added = [word for word in typed if word not in name]
    dropped = [word for word in name if word not in typed]
    if not added or len(typed) < len(name):
        return False
    return all(len(word) <= SHORT_WORD for word in added + dropped)
