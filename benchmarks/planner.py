"""Scores a planner on the held-out writer's domains, and shows what its focus is worth.

python benchmarks/planner.py [CHECKPOINT]
"""

import sys
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from random import Random

from graph_gen.domains.domain import EXAMINER
from graph_gen.training.planner.absence import without_a_row
from graph_gen.training.planner.lessons import picks_for
from graph_gen.training.planner.subjects import written_by
from graph_gen.training.planner.trials import Trial, shares, trials
from macgraph.graph.schema import Schema
from macgraph.model.checkpoint import SHIPPED, PlannerCheckpoint, load_planner
from macgraph.model.planner.inputs import Step
from macgraph.parse.planner.scene import Stage
from macgraph.parse.planner.search import parse
from macgraph.parse.planner.words import words_of
from macgraph.plan.building import Choice
from macgraph.reply.options import THRESHOLD

BANDS = (0, 0.4, THRESHOLD, 0.8, 0.9, 1.01)


class WithoutFocus(Stage):
    """Softmax over the rows alone, which picks one whenever any has the right type."""

    def step(self, choice: Choice) -> Step:
        step = super().step(choice)
        return step._replace(may_be_absent=step.may_be_absent and not step.tokens)


def show_calibration(tried: list[Trial]) -> None:
    answered = [each for each in tried if each.reply.status == "answered"]
    for least, most in pairwise(BANDS):
        if band := [it.has_due_plan for it in answered if least <= it.reply.confidence < most]:
            print(
                f"confidence from {least}: {len(band)} answers, {sum(band) / len(band):.1%} right"
            )


def lacking_a_row() -> Iterator[tuple[Stage, Schema]]:
    """Answerable questions, each beside its schema less a row that it speaks of."""
    rng = Random(0)
    for written in written_by(EXAMINER):
        subject = written.subject
        for question in written.questions:
            if question.plan and all(span.literal is not None for span in question.spans):
                words, entries = words_of(question.text, subject.glossary), subject.glossary.entries
                picks = picks_for(question, words, subject.schema)
                if left := without_a_row(subject, words, list(entries), picks, rng):
                    yield Stage(words, left[0]), subject.schema


def show_focus(checkpoint: PlannerCheckpoint) -> None:
    cases = list(lacking_a_row())
    print(f"Of {len(cases)} questions that lack a row, the share answered all the same:")
    for name, staging in {"with focus": Stage, "without": WithoutFocus}.items():
        parses = [parse(checkpoint, staging(it.words, it.entries), its) for it, its in cases]
        chances = [
            (it.readings[0].chance * bool(it.readings[0].plan), max(it.unread)) for it in parses
        ]
        alone = sum(checkpoint.calibrated(chance) >= THRESHOLD for chance, _ in chances)
        helped = sum(checkpoint.calibrated(it * (1 - doubt)) >= THRESHOLD for it, doubt in chances)
        print(
            f"  {name}: {alone / len(cases):.1%}; heeding unread words, {helped / len(cases):.1%}"
        )


def main() -> None:
    checkpoint = load_planner(Path(sys.argv[1]) if sys.argv[1:] else SHIPPED)
    tried = list(trials(checkpoint, EXAMINER))
    print(f"{len(tried)} questions: {shares(tried)}")
    show_calibration(tried)
    show_focus(checkpoint)


if __name__ == "__main__":
    main()
