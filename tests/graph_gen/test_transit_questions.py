"""The transit questions that the network is trained on have sound plans and spans."""

from contextlib import suppress
from itertools import islice
from random import Random

import pytest

from graph_gen.domains.questions import Question, _check_marks
from graph_gen.grammar.questions import Questioner
from graph_gen.grammar.terms import UNSUPPORTED
from graph_gen.training.transit import transit_questions
from graph_gen.training.transit.converted import ConvertedQuestions
from graph_gen.training.transit.frames import QUESTION, FramedQuestions, UnfitError, frames
from graph_gen.training.transit.networks import random_network
from macgraph.errors import PlanError
from macgraph.graph.graph import Graph
from macgraph.graph.schema import schema_of
from macgraph.plan import operations as op
from macgraph.plan.checking import check
from macgraph.plan.from_text import from_text
from macgraph.plan.reference.evaluator import Evaluator
from macgraph.plan.text import plan_text
from macgraph.plan.v1.convert import convert
from macgraph.reply.verify import tables_of

Sample = list[tuple[Graph, Question]]
NULL_OR_NOT = [(None, False), (None, True), (False, None), (True, None)]


@pytest.fixture(scope="module")
def sample() -> Sample:
    return list(islice(transit_questions(Random(0)), 3000))


def test_plans_fit_their_graphs_but_for_times(sample: Sample) -> None:
    for graph, question in sample:
        if question.plan:
            try:
                check(question.plan, schema_of(graph))
            except PlanError as error:
                assert "how long its edges take" in str(error), question.text


def test_plans_are_as_written(sample: Sample) -> None:
    for _, question in sample:
        if plan := question.plan:
            assert from_text(plan_text(plan)) == plan, question.text
            for each in plan.walk():
                if isinstance(each, op.Way) and each.direction:
                    assert isinstance(each, op.Follow) and each.along == ("link",), question.text


def test_spans_mark_what_the_plan_has(sample: Sample) -> None:
    for _, (text, spans, plan, _) in sample:
        assert all(text[start:end] == text[start:end].strip() != "" for start, end, _ in spans)
        literals = [span.literal for span in spans if span.literal is not None]
        if plan:
            _check_marks(literals, plan)
        else:
            assert not spans or len(literals) < len(spans), text


def test_held_out_wordings_are_not_trained_on(sample: Sample) -> None:
    held_out = islice(transit_questions(Random(0), held_out=True), 600)
    assert not {each.block for _, each in held_out} & {each.block for _, each in sample}


def test_a_seed_gives_the_same_questions(sample: Sample) -> None:
    again = islice(transit_questions(Random(0)), 400)
    assert [each for _, each in again] == [each for _, each in sample[:400]]


def test_every_frame_fits_some_network() -> None:
    rng, unused = Random(0), sorted(set(frames()[QUESTION]))
    for _ in range(40):
        source = FramedQuestions(random_network(rng), held_out=False)
        for frame in list(unused):
            with suppress(UnfitError, PlanError):
                source.fill(frame, rng)
                unused.remove(frame)
    assert not unused


def test_reshaped_plans_give_the_answers_of_version_1() -> None:
    # These mean more today: they take transfers and one-way links, or rank lines that score 0.
    widened = {"same_line", "shared_lines", "interchanges", "interchange_count", "lines_meet"}
    widened |= {"line_with_most", "set_line_with_most", "route_count"}
    widened |= {
        "adjacent",
        "adjacent_on_line",
        "neighbours",
        "neighbours_on_line",
        "neighbour_count",
    }
    rng = Random(0)
    for _ in range(4):
        network = random_network(rng)
        schema, evaluator = schema_of(network.graph), Evaluator(tables_of(network.graph))
        source, questioner = ConvertedQuestions(network, held_out=False), Questioner(network.plain)
        for draft in (questioner.draft(rng) for _ in range(300)):
            if draft.plan != UNSUPPORTED and draft.family not in widened:
                with suppress(PlanError):
                    plans = convert(draft.plan, draft.referents, schema).plan, source.plan(draft)
                    old, new = (evaluator.answer(check(each, schema).plan) for each in plans)
                    # Joined tests of values that are not recorded may differ in what is null.
                    assert new == old or (old, new) in NULL_OR_NOT, draft.text
