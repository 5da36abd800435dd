"""Scores a planner in training on a run's own questions, and calibrates it on the user's."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

import macgraph
from graph_gen.domains.questions import Question
from graph_gen.evaluation.cases import Case
from graph_gen.evaluation.scoring import VERDICTS, judge
from graph_gen.training.planner.lessons import is_answerable
from graph_gen.training.planner.sources import Asked
from graph_gen.training.request import Scores
from macgraph.graph.graph import Graph
from macgraph.graph.schema import schema_of
from macgraph.model.checkpoint import PlannerCheckpoint
from macgraph.plan.text import plan_text
from macgraph.reply.engine import Engine
from macgraph.reply.options import Options
from macgraph.training.calibration import platt

FEWEST_TO_CALIBRATE = 20


def cases_from(asked: Asked, count: int) -> list[Case]:
    cases = (_case(subject.graph, question) for subject, question in asked)
    return list(islice(filter(None, cases), count))


def scores(checkpoint: PlannerCheckpoint, tests: dict[str, list[Case]]) -> Scores:
    engine = Engine(checkpoint)
    distinct = {id(case): case for cases in tests.values() for case in cases}
    verdicts = {
        key: judge(case, *engine.answer([case.question], case.graph, Options()))
        for key, case in distinct.items()
    }
    counts = {name: Counter(verdicts[id(case)] for case in tests[name]) for name in tests}
    return {
        name: {"asked": its.total()} | {it: round(its[it] / its.total(), 4) for it in VERDICTS}
        for name, its in counts.items()
    }


def calibrate_on(cases: Sequence[Case], checkpoint: PlannerCheckpoint) -> None:
    """For each schema that enough of them are about."""
    engine, answers = Engine(replace(checkpoint, calibration=(1.0, 0.0))), defaultdict(list)
    for case in cases:
        [reply] = engine.answer([case.question], case.graph, Options(threshold=0))
        if reply.status == "answered":
            is_right = judge(case, reply) == "right"
            answers[schema_of(case.graph).outline].append((reply.confidence, is_right))
    checkpoint.own_calibrations = {
        outline: platt(its) for outline, its in answers.items() if len(its) >= FEWEST_TO_CALIBRATE
    }


def _case(graph: Graph, question: Question) -> Case | None:
    if question.plan is None or not is_answerable(question):
        return Case(graph, question.text, None, status="unsupported")
    text = plan_text(question.plan, needs_id=lambda _: False)
    reply = macgraph.ask("", graph, plan=text)
    return (
        Case(graph, question.text, reply.answer, plan_text=text)
        if reply.status == "answered"
        else None
    )
