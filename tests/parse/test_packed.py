"""Packed names are found just as those in a plain index are."""

from dataclasses import replace
from random import Random

import polars as pl
import pytest

import macgraph
from graph_gen import generate_graph
from macgraph.graph.graph import EDGE_COLUMNS, NODE_COLUMNS, Graph
from macgraph.parse import packed
from macgraph.parse.index import NameIndex
from macgraph.parse.key_columns import with_keys
from macgraph.parse.keys import keys_of, name_key
from macgraph.parse.packed import NAMES, PackedIndex, Places


def made_up(count, rng):
    words = ["Ann", "St", "Émile", "Mill", "北", "Yard", "12", "Zoo", "Baker", "?", "हिंदी"]
    return [" ".join(rng.choices(words, k=rng.randint(1, 3))) for _ in range(count)]


@pytest.mark.parametrize("count", [0, 1, 300])
def test_both_indexes_agree(count):
    rng = Random(count)
    entries = [(name, row) for row, name in enumerate(made_up(count, rng))]
    plain, big = NameIndex(entries), PackedIndex(pl.DataFrame(entries, NAMES, orient="row"))
    for typed in [*made_up(100, rng), "Bakre Yard", ""]:
        key = name_key(typed)
        assert big.exact(key) == plain.exact(key)
        assert big.continues(key) == plain.continues(key)
        for search in (NameIndex.near, NameIndex.holding):
            assert search(big, typed, bool) == search(plain, typed, bool)


def test_places_are_rows():
    texts = list(dict.fromkeys(["", *made_up(100, Random(0))]))
    places = Places(pl.Series(texts))
    assert dict(places) == {text: row for row, text in enumerate(texts)}
    assert [text in places for text in ("!", "Mil", "龍")] == [False] * 3


def test_a_column_has_the_keys_of_its_names():
    parts = [*"aZ12 .-_&'\n\0é", "st", "St", " St ", "nd", "th", "Ave", "saint", " 3 ", "centre"]
    rng = Random(0)
    names = list({"".join(rng.choices(parts, k=rng.randint(0, 7))) for _ in range(5000)})
    names += [f"1{chr(code)}st {chr(code)}" for code in range(0x80, 0x400)]
    keyed = with_keys(pl.DataFrame({"name": names}))
    assert sorted(keyed.rows()) == sorted((name, key) for name in names for key in keys_of(name))


def test_a_packed_graph_gives_the_same_replies(monkeypatch):
    graph = generate_graph(3500)  # Enough that a typo is compared with only some names.
    names = graph.nodes["name"].gather_every(250)
    typed = [it for name in names for it in (name, name.lower(), name[1:], name.split()[0])]

    def replies():
        fresh = replace(graph)
        return [macgraph.ask(f"Which stations are next to {it}?", fresh) for it in typed]

    plain = replies()
    monkeypatch.setattr(packed, "FEWEST_PACKED", 0)
    assert replies() == plain
    assert {it.match for each in plain for it in each.mentions} >= {"exact", "near", "several"}


@pytest.mark.parametrize("fewest", [0, 1])
def test_an_empty_graph_is_indexed(monkeypatch, fewest):
    monkeypatch.setattr(packed, "FEWEST_PACKED", fewest)
    graph = Graph(NODE_COLUMNS.to_frame(), EDGE_COLUMNS.to_frame())
    assert macgraph.ask("Is there a station called Quay?", graph).status == "unsupported"
