"""The shipped planner, on graphs whose schemas it has never met."""

from dataclasses import replace
from unittest.mock import Mock

import polars as pl
import pytest

import macgraph
from macgraph.graph.vocabulary import Vocabulary
from macgraph.model.checkpoint import SHIPPED, load_checkpoint, load_planner
from macgraph.parse.planner.parser import MOST_ROWS
from macgraph.reply.engine import Engine
from macgraph.reply.options import Options
from tests.reply.graphs import GRAPHS

FILMS, TOWN = GRAPHS["films"], GRAPHS["town"]


def ask(question, graph=FILMS, **options):
    return macgraph.ask(question, graph, **options)


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("Who directed Night Ferry?", ["Ada Quill"]),
        ("Who starred in the oldest film?", ["Ada Quill", "Bram Osei"]),
        ("which films did ada quill direct", ["Night Ferry", "The Salt Road"]),
        ("Which films did Ada Quill not direct?", ["Paper Moons", "The Long Thaw"]),
        ("How many films has Osei acted in?", 3),
        ("When did Paper Moons come out?", 2015),
        ("Who reports to Ada Quill?", ["Dev Anand"]),
        ("Who does Dev Anand report to?", ["Ada Quill"]),
        ("Which films were released after 1999?", ["Paper Moons", "The Long Thaw"]),
        (
            "Which films were released in 1999 or later?",
            ["Night Ferry", "Paper Moons", "The Long Thaw"],
        ),
        ("Which films run longer than two hours?", ["Night Ferry", "The Long Thaw"]),
        ("What is the second longest film?", ["Night Ferry"]),
        ("What is the average runtime of the films?", 112.5),
        ("Which films are comedies?", ["Paper Moons"]),
        ("Number of films financed by each studio", [["Lantern", 2], ["Northlight", 1]]),
    ],
)
def test_a_graph_that_is_not_transit(question, answer):
    reply = ask(question, verify=True, threshold=0.3)  # The scores hold it to the default.
    assert (reply.status, reply.answer, reply.verified) == ("answered", answer, True)


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("How long does it take from Quay to Yard?", 12),
        ("How many stops from Quay to Yard?", 3),
        ("How many stops from Quay to Yard via Oakfield?", 5),
        ("How many stops from Quay to Larch Road avoiding the Express?", 5),
        ("Will I have to change trains going from Quay to Abbey?", True),
        ("Can I get from Quay to Abbey without changing?", False),
        ("Which lines don't go to Harbour?", ["F"]),
        ("Which stations are fewer than 2 stops from Quay?", ["Mint"]),
        ("How many stations are in zone 3 or higher?", 4),
        ("What is the most westerly station?", ["Quay"]),
    ],
)
def test_each_word_of_a_journey_counts(question, answer):
    reply = ask(question, TOWN)
    assert (reply.status, reply.answer) == ("answered", answer)


def test_a_missing_relation_is_named_beside_those_that_are_there():
    reply = ask("Who composed the music for Night Ferry?")
    assert reply.status == "unsupported"
    assert all(word in reply.text for word in ("relation", "composed", "“directed”", "“acted in”"))


def test_a_question_is_answered_only_while_its_row_is_in_the_schema():
    question = "Who directed Night Ferry?"
    renamed = FILMS.edges.with_columns(pl.col("relation").replace("DIRECTED", "INSURED"))
    assert ask(question).status == "answered"
    assert ask(question, replace(FILMS, edges=renamed)).status == "unsupported"


def test_words_that_nothing_settles_are_unread_and_chatter_is_not():
    question = "How do I get from Quay to Yard on a Sunday?"
    reply = ask(question, TOWN)
    [unread] = reply.unread
    assert (reply.status, reply.answer) == ("unsupported", None)
    assert "Sunday" in unread.text == question[unread.start : unread.end]
    chatty = ask("Hi there! Quick one: how do I get from Quay to Yard? Thanks", TOWN)
    assert (chatty.status, chatty.unread) == ("answered", [])


def test_an_unsure_reply_offers_other_readings_that_can_be_asked():
    vague = ["Ada Quill films", "Night Ferry people", "Dev Anand's films", "best film"]
    replies = [ask(each, threshold=1.01) for each in vague]
    offers = [(reply, each) for reply in replies for each in reply.alternatives]
    assert offers
    for reply, offer in offers:
        assert reply.status == "unsure" and len(reply.alternatives) <= 3
        assert offer.plan != reply.plan
        assert ask("", plan=offer.plan).reading == offer.reading


def test_a_node_is_found_by_its_code():
    codes = pl.col("name").replace_strict({"Lantern": "LTN", "Northlight": "NRL"}, default=None)
    coded = replace(FILMS, nodes=FILMS.nodes.with_columns(ticker=codes))
    assert ask("Which films were financed by NRL?", coded).answer == ["The Long Thaw"]


def test_the_kind_that_fits_the_question_wins():
    twins = FILMS.nodes.with_columns(pl.col("name").replace("Lantern", "Paper Moons"))
    graph = replace(FILMS, nodes=twins)
    assert ask("Who directed Paper Moons?", graph).answer == ["Dev Anand"]
    assert ask("What country is Paper Moons in?", graph).answer == "Ireland"


def test_a_vocabulary_gives_a_cryptic_column_its_words():
    words = Vocabulary(attributes={"xq7": ["takings"]})
    graph = replace(FILMS, nodes=FILMS.nodes.rename({"box_office": "xq7"}), vocabulary=words)
    assert ask("Which film has the highest takings?", graph).answer == ["Night Ferry"]


def test_a_large_schema_is_narrowed_to_its_likely_rows():
    clutter = {f"sensor_{at}": pl.lit(at) for at in range(3 * MOST_ROWS)}
    graph = replace(FILMS, nodes=FILMS.nodes.with_columns(**clutter))
    assert ask("Which film has the highest box office?", graph).answer == ["Night Ferry"]


def test_one_parse_serves_a_wording_whatever_its_names():
    engine = Engine(load_checkpoint(to_serve=True))
    engine.checkpoint.network = network = Mock(wraps=engine.checkpoint.network)
    questions = [f"Who directed {film}?" for film in ("Night Ferry", "Paper Moons")]
    replies = engine.answer(questions, FILMS, Options())
    assert [each.answer for each in replies] == [["Ada Quill"], ["Dev Anand"]]
    assert [each.args[0] for each in network.run.call_args_list].count("scene") == 1


def test_the_checkpoint_is_small_and_calibrated():
    assert sum(file.stat().st_size for file in SHIPPED.iterdir()) < 50_000_000
    assert load_planner().calibration != (1, 0)
