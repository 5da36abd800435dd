import dataclasses
import gc
import json
import shutil
import weakref

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import macgraph
from macgraph.asking import ask_many
from macgraph.errors import QuestionError
from macgraph.graph.vocabulary import Vocabulary
from macgraph.model.v1.checkpoint import SHIPPED as RELEASED
from tests.maps import ATTRIBUTES, LINES, TOWN, transit


def ask(question, graph=TOWN, **options):
    return macgraph.ask(question, graph, **options)


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("Is there a station called Mint?", True),
        ("Is there a station called Mint West?", False),
        ("Is there a station called Amber?", False),
        ("Is there a line called Teal?", True),
        ("Is Quay adjacent to Mint?", True),
        ("Is Quay adjacent to Mint East?", False),
        ("Is Quay adjacent to Quay?", False),
        ("Is Mint next to Quay on the Harbour line?", False),
        ("Which stations are next to Mint?", ["Mint East", "Quay", "Rope & Anchor"]),
        ("How many neighbours does Harbour have?", 4),
        ("Which lines serve Harbour?", ["Amber Line", "Harbour Line"]),
        ("Is Harbour on the Harbour line?", True),
        ("Are Quay and Fen Street on the same line?", False),
        ("What zone is Mint East in?", 1.5),
        ("What zone is Quay in?", 1),
        ("Does Quay have toilets?", True),
        ("Is Quay step-free?", False),
        ("Which Amber line stops are in Saltby?", ["Mint", "Quay"]),
        ("How many stations are in zone 1?", 2),
        ("Which stations are in zone 1 and have toilets?", ["Quay"]),
        ("How many stations are in zone 2 or have toilets?", 4),
        ("Which stations on the Amber line don't have toilets?", ["Mint"]),
        ("Which stations are on both the Amber and Harbour lines?", ["Harbour", "Mint"]),
        ("Which line has the most stations with toilets?", ["Amber Line"]),
        ("How many stops is it from Quay to Larch Road?", 5),
        ("How many stations are between Quay and Larch Road?", 4),
        ("How many stops from Quay to Harbour without going through Mint East?", 4),
        ("How many stops from Quay to Puffin Point?", None),
        ("Are Quay and Mint East two stops apart?", True),
        ("How many stations are within 2 stops of Quay?", 3),
        ("What is the nearest station to Mint with toilets?", ["Mint East", "Quay"]),
        ("Can I get from Quay to Puffin Point?", False),
        ("How do I get from Quay to Harbour?", ["Quay", "Mint", "Mint East", "Harbour"]),
        ("Is Mint on a loop?", True),
        ("Is Quay on a loop?", False),
        ("How many different routes are there from Quay to Larch Road?", 2),
        ("How many changes do I need from Fen Street to 23 St?", 2),
        ("What are the termini of the Amber line?", ["Larch Road", "Quay"]),
        ("Does the Amber line have more stations than the Teal line?", True),
        ("How many lines are there?", 4),
    ],
)
def test_answers_and_the_evaluator_agrees(question, answer):
    reply = ask(question, verify=True)
    assert (reply.status, reply.answer, reply.verified) == ("answered", answer, True)
    assert type(reply.answer) is type(answer)
    assert ask(question, dense=True).answer == answer


def test_a_whole_reply():
    reply = ask("Is quay adjacent to Mint?").to_json()
    assert reply["text"] == "Yes. Quay and Mint are adjacent on the Amber Line."
    assert reply["reading"] == "Is Quay adjacent to Mint?"
    assert reply["mentions"][0] == {
        "text": "quay",
        "start": 3,
        "end": 7,
        "match": "exact",
        "candidates": [{"id": "Quay", "name": "Quay", "kind": "station", "hint": "Amber Line"}],
    }
    assert reply["evidence"] == {
        "nodes": ["Quay", "Mint"],
        "edges": [{"source": "Quay", "target": "Mint", "relation": "link", "line": "Amber Line"}],
    }
    assert json.loads(json.dumps(reply)) == reply


def test_a_route_says_which_line_to_take_and_where_to_change():
    assert ask("How do I get from Fen Street to Larch Road?").text == (
        "From Fen Street, take the Harbour Line for 1 stop to Harbour, "
        "then change to the Amber Line for 2 stops to Larch Road."
    )


def test_routes_take_one_way_links_only_forwards():
    ring = transit({"Ring": ["Ash", "Birch", "Cedar", "Damson", "Ash"]}, one_way={"Ring"})
    assert ask("How many stops from Ash to Birch?", ring).answer == 1
    assert ask("How many stops to Ash from Birch?", ring).answer == 3
    assert ask("Is Birch adjacent to Ash?", ring).answer is True


def test_distances_have_no_ceiling():
    long = transit({"Long": ["Alpha", *(f"Halt {n}" for n in range(1, 200)), "Omega"]})
    assert ask("How many stops from Alpha to Omega?", long).answer == 200


def test_counting_routes_stops_at_its_budget():
    rows = {f"Row {y}": [f"Cell {8 * y + x}" for x in range(8)] for y in range(8)}
    columns = {f"Column {x}": [f"Cell {8 * y + x}" for y in range(8)] for x in range(8)}
    grid = transit(rows | columns)
    reply = ask("How many different routes are there from Cell 0 to Cell 63?", grid, budget=0.2)
    assert (reply.status, reply.answer) == ("too_costly", None)


def test_missing_data_is_not_recorded_and_never_no():
    for question in ("Does Larch Road have toilets?", "What zone is Fen Street in?"):
        reply = ask(question)
        assert (reply.status, reply.answer) == ("answered", None)
        assert "not recorded" in reply.text
    reply = ask("Which stations on the Amber line have toilets?")
    assert (reply.answer, reply.missing) == (["Harbour", "Mint East", "Quay"], 2)
    assert "2 had no value" in reply.text


@pytest.mark.parametrize(
    ("typed", "name", "match"),
    [
        ("saint olaves yard", "St. Olave's Yard", "exact"),
        ("CATHEDRALE", "Cathédrale", "exact"),
        ("rope and anchor station", "Rope & Anchor", "exact"),
        ("Fen St", "Fen Street", "exact"),
        ("23rd Street", "23 St", "exact"),
        ("Mint East", "Mint East", "exact"),
        ("Pufin Point", "Puffin Point", "near"),
        ("Larch", "Larch Road", "near"),
    ],
)
def test_names_as_people_type_them(typed, name, match):
    reply = ask(f"Which lines serve {typed}?")
    [mention] = reply.mentions
    assert (reply.status, mention.match, mention.candidates[0].name) == ("answered", match, name)
    assert ("I took" in reply.text) == (match == "near")


@pytest.mark.parametrize("typed", ["28 St", "Quay East", "Zanzibar Parkway"])
def test_an_unknown_name_is_not_guessed(typed):
    reply = ask(f"Is {typed} adjacent to Mint?")
    assert (reply.status, reply.answer, reply.mentions[0].text) == ("unknown_name", None, typed)


def test_an_unknown_name_comes_with_suggestions_that_can_be_chosen():
    question = "Is 28 St adjacent to Larch Road?"
    assert ask(question).mentions[0].candidates[0].name == "23 St"
    assert ask(question, choices={"28 St": "23 St"}).answer is True


def test_existence_takes_only_an_exact_match():
    assert ask("Is there a station called Pufin Point?").answer is False


def test_a_shared_name_is_ambiguous_only_when_it_matters():
    question = "Which lines serve Mill Lane?"
    reply = ask(question)
    assert reply.status == "ambiguous"
    assert [each.id for each in reply.mentions[0].candidates] == [
        "Mill Lane#north",
        "Mill Lane#south",
    ]
    assert ask(question, choices={"Mill Lane": "Mill Lane#south"}).answer == ["Island Line"]
    assert ask("Is Mill Lane adjacent to Quay?").answer is False
    assert ask("Is Orchard Hill adjacent to Quay?").status == "ambiguous"
    with pytest.raises(QuestionError, match="the id of no station"):
        ask(question, choices={"Mill Lane": "nowhere"})


def test_a_graphs_vocabulary_adds_aliases():
    words = Vocabulary(names={"Quay": ["The Docks"]}, attributes={"toilets": ["loos"]})
    assert (
        ask("Does The Docks have loos?", transit(LINES, ATTRIBUTES, vocabulary=words)).answer
        is True
    )


@pytest.mark.parametrize(
    "question",
    [
        "How many minutes does it take from Quay to Harbour?",
        "How much is a ticket from Quay to Mint?",
        "Is the Amber line running today?",
        "Is Quay adjacent to Mint on Sundays?",
        "Does Quay have wifi?",
        "Delete Quay",
        "What is the capital of Peru?",
    ],
)
def test_declines_what_the_graph_cannot_say(question):
    reply = ask(question)
    assert (reply.status, reply.answer) == ("unsupported", None)


def test_under_the_threshold_it_is_unsure_and_shows_its_guess():
    reply = ask("Is Quay adjacent to Mint?", threshold=1.01)
    assert (reply.status, reply.answer, reply.reading) == (
        "unsure",
        None,
        "Is Quay adjacent to Mint?",
    )


def test_a_cut_list_states_its_total():
    reply = ask("Which stations are on the Amber line?", limit=2)
    assert (reply.answer, reply.total) == (["Harbour", "Larch Road"], 6)


@pytest.mark.parametrize(
    ("question", "cause"), [("", "empty"), (" \u200b\n", "empty"), ("a" * 501, "limit is 500")]
)
def test_a_non_question_is_one_clear_error(question, cause):
    with pytest.raises(macgraph.MacGraphError, match=cause):
        ask(question)


def test_a_batch_gives_what_single_questions_do():
    questions = [
        "Is Quay next to Mint?",
        "Hello",
        "Which stations on the Amber line are in zone 2?",
    ] * 2
    for together, question in zip(ask_many(questions, TOWN), questions, strict=True):
        alone = ask(question)
        assert together.confidence == pytest.approx(alone.confidence, abs=1e-3)
        assert dataclasses.replace(together, confidence=0) == dataclasses.replace(
            alone, confidence=0
        )


def test_a_graph_that_was_asked_about_can_be_freed():
    graph = transit(LINES)
    ask("Is Quay next to Mint?", graph, verify=True)
    gone = weakref.ref(graph)
    del graph
    gc.collect()
    assert gone() is None


WORDS = (
    "is are how many which not and or from to on line stops within 2 zone toilets "
    "Quay Mint Amber Saltby ? '"
)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(WORDS.split()) | st.text(max_size=4), min_size=1, max_size=14))
def test_any_text_gets_a_reply_and_any_answer_is_its_plans_true_one(words):
    reply = ask("x " + " ".join(words), threshold=0, explain=True, verify=True)
    assert reply.text
    assert reply.verified is (True if reply.status == "answered" else None)


def test_a_loaded_model_answers_after_its_folder_moves(tmp_path):
    folder = shutil.copytree(RELEASED, tmp_path / "model")
    assert ask("Is Quay adjacent to Mint?", model=folder).answer is True
    folder.rename(tmp_path / "moved")
    assert ask("Is Quay adjacent to Mint?", model=folder).answer is True
