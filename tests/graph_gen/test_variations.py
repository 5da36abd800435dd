import re
from collections.abc import Iterator
from random import Random

import pytest

from graph_gen.domains.domain import SHIPPED, read_domain
from graph_gen.domains.populating import populated
from graph_gen.domains.questions import Question, Span, read_questions
from graph_gen.domains.variations import (
    no_question,
    respelt,
    roughened,
    with_chatter,
    with_unsettled,
)
from graph_gen.domains.variations.phrases import lists
from macgraph.graph.units import unit_of
from macgraph.reply.english.graph_words import GraphWords

NOUNS = frozenset("station stations line lines recipe recipes dish dishes".split())


@pytest.fixture(scope="module")
def questions() -> list[Question]:
    found = []
    for name in ("transit_metro", "recipes"):
        domain = read_domain(SHIPPED / f"{name}.yaml")
        schema = GraphWords(populated(domain, Random(0))).schema
        found += read_questions(SHIPPED / f"{name}.txt", domain, schema)
    return [question for question in found if question.plan] * 10


def marked(question: Question) -> list[tuple[str, str | None]]:
    return [(question.text[start:end].lower(), literal) for start, end, literal in question.spans]


def added(questions: list[Question], graph_words: frozenset[str]) -> Iterator[str]:
    rng = Random(0)
    for question in questions:
        varied = with_unsettled(question, graph_words, NOUNS, rng.random() < 0.5, rng)
        spans = marked(varied)
        for span in marked(question):
            spans.remove(span)
        [(words, literal)] = spans
        assert literal is None
        assert varied.plan is question.plan
        assert not re.search(r"[{}|~]|<\w+>|  ", varied.text)
        yield words


def test_unsettled_words_gain_one_span_and_seldom_repeat(questions: list[Question]) -> None:
    assert len(set(added(questions, frozenset()))) > len(questions) / 2


def test_nothing_that_the_graph_settles_is_called_unsettled(questions: list[Question]) -> None:
    words = " ".join(added(questions, frozenset({"beaches", "price", "safe", "night"})))
    assert not re.search(r"\b(beach|cheap|cheapest|affordable|safest|night)\b", words)


def test_chatter_and_roughening_keep_every_span(questions: list[Question]) -> None:
    rng = Random(0)
    for question in questions:
        chatty = with_chatter(question, rng.random() < 0.5, rng)
        assert len(chatty.text) > len(question.text)
        assert "|" not in chatty.text
        for varied in (chatty, roughened(chatty, rng)):
            assert marked(varied) == marked(question)
            assert varied.plan is question.plan


def test_a_stop_that_ends_a_name_stays() -> None:
    question = Question("Who owns Straße Inc.", [Span(9, 20, "Straße Inc.")], None, 0)
    for seed in range(300):
        assert marked(roughened(question, Random(seed))) == marked(question)


def test_no_question_has_words_and_nothing_else() -> None:
    drawn = [no_question(Random(seed)) for seed in range(2000)]
    assert all(each.text and not each.spans and each.plan is None for each in drawn)
    assert not any("|" in each.text for each in drawn)
    assert len({each.text for each in drawn}) > 1000


def test_every_slot_names_a_list() -> None:
    entries = [entry for each in lists().values() for entry in each]
    assert all(entries)
    assert set(re.findall(r"<(\w+)>", " ".join(entries))) <= set(lists())


def test_names_are_respelt_and_keep_their_units() -> None:
    rng = Random(0)
    spellings = {respelt("orderQuantity", rng) for _ in range(500)}
    assert {"order_quantity", "OrderQuantity", "ORDER_QTY", "order quantity"} <= spellings
    for name in ("length_km", "travel_time", "duration_min", "section"):
        assert {unit_of(respelt(name, rng)) for _ in range(200)} == {unit_of(name)}
