"""A reply that declines says what would work instead."""

import pytest

import macgraph
from graph_gen.demos import load_demo
from macgraph.errors import QuestionError
from tests.maps import TOWN, transit
from tests.reply.graphs import GRAPHS, graph_of

FILMS = GRAPHS["films"]
TWICE = "How many stops from Mill Lane to Mill Lane?"
FIRST, SECOND = f"@{TWICE.index('Mill')}", f"@{TWICE.rindex('Mill')}"


@pytest.mark.parametrize("text", ["Help", "What can I ask?"])
@pytest.mark.parametrize(("graph", "held"), [("town", "12 stations"), ("films", "“financed by”")])
def test_help_says_what_is_held_and_offers_questions_that_are_answered(text, graph, held):
    reply = macgraph.ask(text, GRAPHS[graph])
    assert (reply.status, held in reply.text) == ("unsupported", True)
    assert len(reply.suggestions) >= 3
    for each in reply.suggestions:
        typed = macgraph.ask(each.reading, GRAPHS[graph])
        assert each.reading in reply.text
        assert typed.answer
        assert typed.answer == macgraph.ask("", GRAPHS[graph], plan=each.plan).answer


def test_a_bare_name_gets_questions_about_it():
    reply = macgraph.ask("Quay", TOWN)
    assert reply.text.startswith("This graph has a station called Quay.")
    assert "Which lines serve Quay?" in [each.reading for each in reply.suggestions]


@pytest.mark.parametrize("kind", ["award", "film", "person", "studio"])
def test_no_question_is_guessed_from_a_bare_name(kind):
    films = load_demo("demo-films")
    name = films.nodes.filter(kind=kind)["name"][0]
    assert f"{kind} called {name}." in macgraph.ask(name, films, threshold=0).text


def test_a_value_that_the_plan_drops_is_not_passed_over():
    reply = macgraph.ask("Which dramas were released after 2000?", load_demo("demo-films"))
    assert "drama" in reply.plan or (reply.status, reply.unread[0].text) == ("unsure", "dramas")


def test_help_on_a_graph_with_nothing_in_it():
    empty = transit({"Red Line": ["Ash", "Birch"]})
    empty = type(empty)(empty.nodes.clear(), empty.edges.clear())
    reply = macgraph.ask("Help", empty)
    assert ("It holds nothing." in reply.text, reply.suggestions) == (True, [])


def test_an_offered_plan_is_never_in_doubt_and_chooses_no_namesake():
    unsure = macgraph.ask("Which lines serve Mill Lane?", TOWN, threshold=1.01)
    assert unsure.status == "unsure"
    assert macgraph.ask("", TOWN, plan=unsure.plan, threshold=1.01).status == "ambiguous"


def test_an_unknown_name_in_a_doubtful_reading_says_so():
    question = "Who directed Zanzibar Nights?"
    sure, doubtful = (macgraph.ask(question, FILMS, threshold=each) for each in (0, 1.01))
    assert sure.status == doubtful.status == "unknown_name"
    assert sure.text.startswith("There is no film called “Zanzibar Nights”.")
    assert doubtful.text.startswith("I am not sure") and doubtful.text.endswith(sure.text)


def test_each_mention_is_chosen_apart_and_the_reply_says_which():
    half = macgraph.ask(TWICE, TOWN, choices={FIRST: "Mill Lane#north"})
    assert (half.status, half.text[:30]) == ("ambiguous", "The second “Mill Lane” could b")
    reply = macgraph.ask(TWICE, TOWN, choices={FIRST: "Mill Lane#north", SECOND: "Mill Lane#south"})
    assert (reply.status, reply.answer) == ("answered", None)
    assert "The first “Mill Lane” is Mill Lane (Teal Line;" in reply.text
    assert "The second “Mill Lane” is Mill Lane (Island Line;" in reply.text


@pytest.mark.parametrize("key", [FIRST, "Mill Lane"])
def test_an_id_that_was_never_offered_is_refused(key):
    with pytest.raises(QuestionError, match="could be 'Mill Lane#north' or 'Mill Lane#south'"):
        macgraph.ask(TWICE, TOWN, choices={key: "Quay"})


def test_a_name_in_a_plan_is_chosen_by_its_place():
    plan = 'find("station", "Mill Lane").follow("@on")'
    choices = {f"@{plan.index('Mill')}": "Mill Lane#south"}
    assert macgraph.ask("", TOWN, plan=plan, choices=choices).answer == ["Island Line"]


def test_a_station_named_like_a_line_is_the_station():
    reply = macgraph.ask("Is Harbour on the Amber line?", TOWN)
    assert (reply.answer, reply.mentions[0].candidates[0].kind) == (True, "station")


@pytest.mark.parametrize("name", ["referred_by_id", "referredby_id", "referred_by_user_id"])
def test_a_passive_relation_within_a_kind_is_offered_both_ways_and_never_guessed(name):
    nodes = [{"name": each, "kind": "customer"} for each in ("Ann Lee", "Bob Ray", "Cy Fox")]
    pairs = [("Bob Ray", "Ann Lee"), ("Cy Fox", "Bob Ray")]
    graph = graph_of(nodes, [(*pair, name, True, None) for pair in pairs], {})
    reply = macgraph.ask("Who did Bob Ray refer?", graph, threshold=0.35)
    offered = {each.reading: each.plan for each in [reply, *reply.alternatives]}
    assert reply.status == "unsure"
    assert {it: macgraph.ask("", graph, plan=offered[it]).answer for it in offered} == {
        "Which customers referred Bob Ray?": ["Ann Lee"],
        "Which customers were referred by Bob Ray?": ["Cy Fox"],
    }
