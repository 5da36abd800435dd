import pytest

import macgraph
from macgraph.parse.index import NameIndex
from macgraph.parse.keys import bare, name_key, number_in
from macgraph.parse.lexicon import Lexicon
from macgraph.parse.tokens import tokenise
from tests.formats.samples import load


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("King's Road", "kings rd"),
        ("St. Agnes", "Saint Agnes"),
        ("Hill & Dale", "hill and dale"),
        ("Weir-on-the-Wold", "weir on the wold"),
        ("Łódź Główna", "lodz glowna"),
        ("Große Straße", "GROSSE STRASSE"),
        ("5 Av/59 St", "5th Avenue - 59th Street"),
        ("Ｔｏｗｅｒ　１", "tower 1"),
    ],
)
def test_spellings_that_share_a_key(one, other):
    assert name_key(one) == name_key(other)


@pytest.mark.parametrize(
    ("one", "other"), [("1.5", "15"), ("がわ", "かわ"), ("🚉", "🚇"), ("किला", "कला")]
)
def test_names_that_stay_apart(one, other):
    assert name_key(one) != name_key(other)


def test_a_kinds_noun_is_no_part_of_a_name():
    names = ["Amber Line", "Line 4", "Line", "Line of Beauty"]
    assert [bare(name, ["line"]) for name in names] == ["Amber", "4", "Line", "Line of Beauty"]


def test_numbers():
    texts = ["7", "1,200", "twenty-five", "a hundred", "1.5", "²", "many"]
    assert [number_in(text) for text in texts] == [7, 1200, 25, 100, None, None, None]


def test_tokens_part_at_every_mark_and_keep_their_places():
    text = " isnt Quay/Mint->Oval's  (B)?"
    tokens = tokenise(text)
    assert " ".join(token.text for token in tokens) == "is nt Quay / Mint - > Oval 's ( B ) ?"
    assert all(text[token.start : token.end] == token.text for token in tokens)


NAMES = ["Paddock", "Kiln Cross Central", "23 St", "Avenue M", "Oval", "Terminal 1.5", "Fen Street"]


@pytest.mark.parametrize("padding", [0, 5000])
@pytest.mark.parametrize(
    ("typed", "near"),
    [
        ("Padock", ["Paddock"]),
        ("Baddock", ["Paddock"]),
        ("Fen Stret", ["Fen Street"]),
        ("Kiln Cross", ["Kiln Cross Central"]),
        ("Kiln Cro", []),
        ("28 St", []),
        ("Avenue N", []),
        ("Oval B", []),
        ("Terminal 1", []),
        ("Paddock East", []),
    ],
)
def test_near_names_in_small_and_large_indexes(typed, near, padding):
    names = NAMES + [f"{chr(97 + n % 26)}zz {n}" for n in range(padding)]
    assert NameIndex((name, name) for name in names).near(typed, lambda _: True) == near


def test_a_part_is_found_in_a_name_of_thousands_of_words():
    """Trying every run of its words would never end."""
    name = " ".join(f"Word{n}" for n in range(20_000)) + " Zebra Crossing 1.5"
    index = NameIndex([(name, "long")])
    typed = ["Zebra Crossing", "Word19999 Zebra", "ebra Crossing", "Crossing 1"]
    assert [index.holding(each, bool) for each in typed] == [["long"], ["long"], [], []]


PLACES = {
    "map.csv": "from,to\n4 St - Mill Sq,Mill Square East\nS Südkreuz Bhf,Moewenweg\n"
    "Köln,9 St - Herald Sq\nPier B,Millbank\n"
}


@pytest.mark.parametrize(
    ("typed", "match", "names"),
    [
        ("Herald Square", "near", ["9 St - Herald Sq"]),
        ("Mill Square", "several", ["4 St - Mill Sq", "Mill Square East"]),
        ("Koeln", "exact", ["Köln"]),
        ("Koln", "exact", ["Köln"]),
        ("Möwenweg", "exact", ["Moewenweg"]),
        ("Suedkreuz", "near", ["S Südkreuz Bhf"]),
        ("B", "none", []),
    ],
)
def test_a_name_as_riders_type_it(typed, match, names):
    found = Lexicon(load(PLACES)).find_node(typed, 0, len(typed), "station")
    assert (found.match, [each.name for each in found.options]) == (match, names)


def test_a_failed_question_of_existence_offers_the_near_name():
    reply = macgraph.ask("", load(PLACES), plan='find("station", "Herald Square").exists()')
    assert reply.answer is False
    assert reply.text.endswith("Did you mean 9 St - Herald Sq?")
