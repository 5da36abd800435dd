from random import Random

import pytest

import macgraph
from graph_gen.grammar.grammar import transit_grammar
from macgraph.plan.from_text import from_text
from macgraph.plan.text import plan_text
from macgraph.reply.english.attribute_words import flag, noun_of
from macgraph.reply.english.clause import Subject
from macgraph.reply.english.nouns import plural, singular
from macgraph.reply.english.relation_words import saying
from macgraph.reply.english.writing import has_pronoun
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
            assert not (has_pronoun(said) or "  " in said or "None" in said), said


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("acted in", "acted in"),
        ("wrote", "wrote"),
        ("beat", "beat"),
        ("supplies", "supplies"),
        ("phosphorylates", "phosphorylates"),
        ("interacts", "interacts with"),
        ("work at", "works at"),
        ("flew by", "flew by"),
        ("landed on", "landed on"),
        ("found in", "is found in"),
        ("located in", "is located in"),
        ("written by", "was written by"),
        ("ownedby", "is owned by"),
        ("has ridden", "has ridden"),
        ("can access", "can access"),
        ("part of", "is part of"),
        ("retry of", "is a retry of"),
        ("is parent of", "is a parent of"),
        ("at crag", "is at"),
        ("in language", "is linked by “in language” to"),
        ("xq17", "is linked by “xq17” to"),
    ],
)
def test_a_relations_name_may_be_a_verb(name, said):
    found = saying(name, frozenset(["crag"]))
    assert f"{found.verb.said(is_many=False)} {found.link}".strip() == said


@pytest.mark.parametrize(
    ("name", "noun"),
    [("has genre", "genre"), ("capital", "capital"), ("dam id", "dam"), ("cragid", "crag")],
)
def test_a_relations_name_may_be_a_noun(name, noun):
    assert saying(name, frozenset(["crag"])).noun == noun


def test_a_noun_for_edges_with_details_is_not_that_for_their_targets():
    found = saying("rating", frozenset(["film"]), has_details=True)
    assert (found.noun, found.edge) == ("", "rating")


@pytest.mark.parametrize("name", ["booked", "recorded", "stocks", "causes", "rated", "plays"])
def test_an_edge_is_not_called_by_a_noun_that_only_looks_like_its_verb(name):
    assert saying(name).edge in ("", "booking", "rating")


@pytest.mark.parametrize(
    ("attribute", "noun"),
    [
        ("unitsinstock", "units in stock"),
        ("hireDate", "hire date"),
        ("length_km", "length"),
        ("cook_minutes", "cook time"),
        ("customer_id", "customer id"),
        ("zone_id", "zone"),
        ("price_min", "price min"),
        ("population", "population"),
        ("boardings", "boardings"),
        ("ridership", "ridership"),
        ("dietshare", "dietshare"),
    ],
)
def test_an_attributes_name_is_a_noun(attribute, noun):
    assert noun_of(attribute) == noun


@pytest.mark.parametrize(
    ("attribute", "said"),
    [
        ("has_rail", "has rail"),
        ("toilets", "has toilets"),
        ("exothermic", "is exothermic"),
        ("in_prod", "is in prod"),
        ("is_rookie", "is a rookie"),
        ("needsChoir", "needs choir"),
        ("emigrated", "has emigrated"),
        ("sla_breached", "is marked “sla breached”"),
    ],
)
def test_a_flag_is_a_clause(attribute, said):
    assert flag(attribute).predicate(Subject()) == said


@pytest.mark.parametrize(
    ("one", "many"),
    [
        ("hero", "heroes"),
        ("movie", "movies"),
        ("company", "companies"),
        ("bus", "buses"),
        ("child", "children"),
        ("species", "species"),
        ("unit in stock", "units in stock"),
        ("year built", "years built"),
    ],
)
def test_nouns_change_number_either_way(one, many):
    assert (plural(one), plural(many), singular(many), singular(one)) == (many, many, one, one)


def test_a_flag_is_said_once():
    town = transit({"Red": ["Ash", "Birch"]}, {"step_free": {"Ash": True, "Birch": False}})
    reply = macgraph.ask("Is Birch step-free?", town)
    assert (reply.reading, reply.text) == ("Is Birch step-free?", "No. Birch is not step-free.")
