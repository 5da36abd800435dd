"""Tries the planner on whole domains by writers that it never met, to calibrate and to score it."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from graph_gen.domains.domain import EXAMINER
from graph_gen.domains.populating import populated
from graph_gen.domains.questions import Question
from graph_gen.training.planner.lessons import is_answerable
from graph_gen.training.planner.subjects import CALIBRATOR, written_by
from macgraph.graph.graph import Graph
from macgraph.model.checkpoint import PlannerCheckpoint
from macgraph.plan.text import plan_text
from macgraph.reply.engine import Engine
from macgraph.reply.options import THRESHOLD, Options
from macgraph.reply.reply import Reply
from macgraph.training.calibration import platt

GRAPHS_A_DOMAIN = 4
"""Two plans are taken to be one if they agree on this many random graphs."""
CAUTION = 1.1
"""Taken off the logit: real schemas and people's questions are rougher than the calibrator's."""


class Trial(NamedTuple):
    question: Question
    reply: Reply
    """At no threshold."""
    is_answerable: bool
    has_due_plan: bool

    def verdict(self, threshold: float = THRESHOLD) -> str:
        if self.reply.status == "answered" and self.reply.confidence >= threshold:
            return "right" if self.has_due_plan else "wrong"
        return "declined" if self.is_answerable else "right"


def calibrate(checkpoint: PlannerCheckpoint) -> None:
    """Fits its confidence on one writer's domains, and records its scores on another's."""
    checkpoint.calibration = (1.0, 0.0)
    answered = (it for it in trials(checkpoint, CALIBRATOR) if it.reply.status == "answered")
    slope, offset = platt([(it.reply.confidence, it.has_due_plan) for it in answered])
    checkpoint.calibration = slope, round(offset - CAUTION, 4)
    checkpoint.training["held_out"] = shares(list(trials(checkpoint, EXAMINER)))


def shares(tried: Sequence[Trial]) -> dict[str, float]:
    verdicts = [each.verdict() for each in tried]
    return {it: round(verdicts.count(it) / len(tried), 4) for it in ("right", "declined", "wrong")}


def trials(checkpoint: PlannerCheckpoint, writer: str) -> Iterator[Trial]:
    engine = Engine(checkpoint)
    for written in written_by(writer):
        graphs = [populated(written.domain, Random(seed)) for seed in range(GRAPHS_A_DOMAIN)]
        yield from (_trial(engine, question, graphs) for question in written.questions)


def _trial(engine: Engine, question: Question, graphs: list[Graph]) -> Trial:
    def answers(plan: str) -> list[str]:
        replies = (engine.answer([""], graph, Options(plan=plan))[0] for graph in graphs)
        return [repr(_as_list(each.answer)) for each in replies]

    # A small graph may happen to lack the value that is asked about.
    for graph in graphs:
        [reply] = engine.answer([question.text], graph, Options(threshold=0))
        if reply.status != "unknown_name":
            break
    if question.plan is None or not is_answerable(question):
        return Trial(question, reply, is_answerable=False, has_due_plan=False)
    due = plan_text(question.plan, needs_id=lambda _: False)
    is_due = reply.plan is not None and (reply.plan == due or answers(reply.plan) == answers(due))
    return Trial(question, reply, is_answerable=True, has_due_plan=is_due)


def _as_list(answer: object) -> object:
    return answer if isinstance(answer, list) else [] if answer is None else [answer]
