"""Nodes found by a part of their name, or by its initials."""

import polars as pl
import pytest

from macgraph.graph.graph import EDGE_COLUMNS, Graph
from macgraph.graph.schema import schema_of
from macgraph.model.planner.inputs import Link, Trait
from macgraph.parse.lexicon import Lexicon
from macgraph.parse.planner import acronyms
from macgraph.parse.planner.glossary import Glossary
from macgraph.parse.planner.words import words_of
from macgraph.plan.building import Row

MOMA, MOMI = "Museum of Modern Art", "Museum of the Moving Image"
NAMES = {
    "person": ["Greta Gerwig", "Ang Lee", "Lee Marvin", "Tommy Lee Jones", "Jet Li", "Mo Momi"],
    "film": ["Blade Runner 2049", "The Grand Budapest Hotel", "Wild Hot Ocean"],
    "museum": [MOMA, MOMI, "Mona", "Royal Air Force Museum", "RAF Cosford"],
    "line": ["Hammersmith & City Line", "Docklands Light Railway", "Dale Lake Ring"],
    "station": ["King's Cross St Pancras", "North Park Gate", "NPG"],
}


def glossary_of(names):
    rows = [(f"{kind}:{name}", name, kind) for kind in names for name in names[kind]]
    nodes = pl.DataFrame(rows, ["id", "name", "kind"], orient="row")
    graph = Graph(nodes, pl.DataFrame(schema=EDGE_COLUMNS))
    return Glossary(graph, schema_of(graph), Lexicon(graph))


def find(glossary, typed, kind, exactly=False):
    found = glossary.find_node(typed, 0, len(typed), kind, exactly)
    return found.match, sorted(each.name for each in found.options)


def hint(*kinds):
    return {(Link.NEARLY_NAMES, Row("kind", kind)) for kind in kinds}


@pytest.fixture(scope="module")
def glossary():
    return glossary_of(NAMES)


@pytest.mark.parametrize(
    ("typed", "kind", "name"),
    [
        ("Gerwig", "person", "Greta Gerwig"),
        ("Li", "person", "Jet Li"),
        ("grand budapest", "film", "The Grand Budapest Hotel"),
        ("2049", "film", "Blade Runner 2049"),
        ("Pancras", "station", "King's Cross St Pancras"),
        ("MOMA", "museum", MOMA),
        ("MMA", "museum", MOMA),
        ("MoMA", "museum", MOMA),
        ("momi", "museum", MOMI),
        ("GBH", "film", "The Grand Budapest Hotel"),
        ("TGBH", "film", "The Grand Budapest Hotel"),
        ("WHO", "film", "Wild Hot Ocean"),
        ("HCL", "line", "Hammersmith & City Line"),
        ("the HAC line", "line", "Hammersmith & City Line"),
        ("KCSP", "station", "King's Cross St Pancras"),
    ],
)
def test_a_part_or_the_initials_are_a_near_name(glossary, typed, kind, name):
    assert find(glossary, typed, kind) == ("near", [name])


@pytest.mark.parametrize(
    ("typed", "kind", "names"),
    [
        ("Lee", "person", ["Ang Lee", "Lee Marvin", "Tommy Lee Jones"]),
        ("DLR", "line", ["Dale Lake Ring", "Docklands Light Railway"]),
        ("RAF", "museum", ["RAF Cosford", "Royal Air Force Museum"]),
    ],
)
def test_several_fits_are_all_offered(glossary, typed, kind, names):
    assert find(glossary, typed, kind) == ("several", names)


@pytest.mark.parametrize(
    ("typed", "kind"),
    [("Gerwig", "film"), ("of", "museum"), ("DLR", "film"), ("GG", "person"), ("who", "film")],
)
def test_what_finds_nothing(glossary, typed, kind):
    assert find(glossary, typed, kind)[0] == "none"


def test_a_name_comes_before_initials(glossary):
    assert find(glossary, "NPG", "station") == ("exact", ["NPG"])


def test_a_question_of_existence_only_offers_them(glossary):
    assert find(glossary, "MOMA", "museum", exactly=True) == ("none", [MOMA])
    assert find(glossary, "Gerwig", "person", exactly=True) == ("none", ["Greta Gerwig"])


def test_initials_are_a_hint_and_a_match(glossary):
    assert glossary.look_up("who")[0] == set()
    assert glossary.look_up("MOMI")[0] == hint("museum", "person")
    word = words_of("Where is the DLR", glossary)[-1]
    assert word.ties == hint("line")
    assert all(word.traits >> trait & 1 for trait in (Trait.STARTS_MATCH, Trait.ENDS_MATCH))


@pytest.mark.parametrize(
    ("size", "known"), [(200, ["MMA", "mma"]), (201, ["MMA"]), (300, ["MMA"]), (301, [])]
)
def test_a_large_kind_needs_capitals_and_a_huge_one_has_no_initials(size, known, monkeypatch):
    monkeypatch.setattr(acronyms, "MOST_INDEXED", 300)
    glossary = glossary_of({"museum": [MOMA, *(f"Hall {n}" for n in range(size - 1))]})
    for typed in ("MMA", "mma"):
        assert (glossary.look_up(typed)[0] == hint("museum")) == (typed in known)
        assert (find(glossary, typed, "museum")[0] == "near") == (typed in known)
