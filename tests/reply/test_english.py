from random import Random

import pytest

import macgraph
from graph_gen.grammar.grammar import transit_grammar
from macgraph.plan.from_text import from_text
from macgraph.plan.text import plan_text
from macgraph.reply.english.attribute_words import noun_of
from macgraph.reply.english.clause import IT, ITS
from macgraph.reply.english.verbs import saying
from tests.maps import transit
from tests.plan.random_plans import OPERATIONS, random_plan, transit_graph, typed_graph
from tests.reply.fixtures import FILES, entries, plans, rewritten


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_plans_get_the_replies_that_stand_beside_them(path):
    assert rewritten(path) == entries(path)


def test_the_fixtures_have_every_family_and_every_operation():
    headings = {each.removeprefix("# ") for path in FILES for each in entries(path)}
    assert set(transit_grammar().families) - headings == {"unsupported"}
    parts = (part for path in FILES for plan in plans(path) for part in from_text(plan).walk())
    assert {type(part) for part in parts} == set(OPERATIONS)


@pytest.mark.parametrize("make", [transit_graph, typed_graph])
def test_any_plan_can_be_said(make):
    rng = Random(0)
    for graph in (make(rng) for _ in range(3)):
        for plan in filter(None, (random_plan(rng, graph, each) for each in OPERATIONS)):
            reply = macgraph.ask("", graph, plan=plan_text(plan), explain=True, budget=60)
            said = " ".join([reply.reading, reply.text, *(step["does"] for step in reply.steps)])
            assert reply.status == "answered"
            assert not any(mark in said for mark in (IT, ITS, "  ", "None")), said


@pytest.mark.parametrize(
    ("phrase", "said"),
    [
        ("acted in", ("acted", "act", "in", "")),
        ("wrote", ("wrote", "write", "", "")),
        ("supplies", ("supplies", "supply", "", "")),
        ("work at", ("works", "work", "at", "")),
        ("located in", ("is", "", "located in", "")),
        ("written by", ("was", "", "written by", "")),
        ("part of", ("is", "", "part of", "")),
        ("in language", ("is", "", "in language", "")),
        ("has genre", ("is", "", "", "genre")),
        ("capital", ("is", "", "", "capital")),
        ("xq17", ("is", "", "", "xq17")),
    ],
)
def test_a_relations_name_is_a_verb_or_a_noun(phrase, said):
    found = saying(phrase)
    assert (found.verb.one, found.verb.base, found.link, found.noun) == said


@pytest.mark.parametrize(
    ("attribute", "noun"),
    [
        ("unitsinstock", "units in stock"),
        ("hireDate", "hire date"),
        ("length_km", "length"),
        ("price_min", "price min"),
        ("population", "population"),
    ],
)
def test_an_attributes_name_is_a_noun(attribute, noun):
    assert noun_of(attribute) == noun


def test_a_flag_is_said_once():
    town = transit({"Red": ["Ash", "Birch"]}, {"step_free": {"Ash": True, "Birch": False}})
    reply = macgraph.ask("Is Birch step-free?", town)
    assert (reply.reading, reply.text) == ("Is Birch step-free?", "No. Birch is not step-free.")
