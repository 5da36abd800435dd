"""Packed names are found just as those in a plain index are."""

from random import Random

import polars as pl
import pytest

from macgraph.parse.index import NameIndex
from macgraph.parse.keys import name_key
from macgraph.parse.packed import PackedIndex, Places


def made_up(count, rng):
    words = ["Ann", "St", "Émile", "Mill", "北", "Yard", "12", "Zoo", "Baker", "?"]
    return [" ".join(rng.choices(words, k=rng.randint(1, 3))) for _ in range(count)]


@pytest.mark.parametrize("count", [0, 1, 300])
def test_both_indexes_agree(count):
    rng = Random(count)
    entries = [(name, row) for row, name in enumerate(made_up(count, rng))]
    plain, packed = NameIndex(entries), PackedIndex(entries)
    for typed in [*made_up(100, rng), "Bakre Yard", ""]:
        key = name_key(typed)
        assert packed.exact(key) == plain.exact(key)
        assert packed.continues(key) == plain.continues(key)
        for search in (NameIndex.near, NameIndex.holding):
            assert search(packed, typed, bool) == search(plain, typed, bool)


def test_places_are_rows():
    texts = list(dict.fromkeys(["", *made_up(100, Random(0))]))
    places = Places(pl.Series(texts))
    assert dict(places) == {text: row for row, text in enumerate(texts)}
    assert [text in places for text in ("!", "Mil", "龍")] == [False] * 3
