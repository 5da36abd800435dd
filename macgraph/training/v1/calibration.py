"""Measures the language units on examples kept out of training, and makes their confidence fair."""

from collections.abc import Sequence
from typing import NamedTuple

from macgraph.model.v1.checkpoint import Checkpoint
from macgraph.parse.v1.parser import Parser
from macgraph.plan.v1.soundness import is_sound
from macgraph.plan.v1.steps import Op
from macgraph.training.calibration import platt
from macgraph.training.v1.examples import Example


class Trial(NamedTuple):
    right: bool
    """The very plan and mentions that were due, or a refusal where one was."""
    answers: bool
    confidence: float


def try_out(checkpoint: Checkpoint, examples: Sequence[Example]) -> list[Trial]:
    parser = Parser(checkpoint, cache_size=0)
    parsed = parser.understand(
        [each.words for each in examples], [each.matches for each in examples]
    )
    trials = []
    for example, (mentions, parse, confidence) in zip(examples, parsed, strict=True):
        labels = tuple(span.label for span in mentions)
        answers = parse.plan[-1].op is not Op.UNSUPPORTED and is_sound(parse.plan, labels)
        due = example.plan[-1].op is not Op.UNSUPPORTED
        right = (parse.plan, mentions) == (example.plan, example.mentions) if due else not answers
        trials.append(Trial(right, answers, confidence))
    return trials


def accuracy(trials: Sequence[Trial]) -> float:
    return sum(trial.right for trial in trials) / len(trials)


def calibration(trials: Sequence[Trial]) -> tuple[float, float]:
    given = [trial for trial in trials if trial.answers]
    return platt([(trial.confidence, trial.right) for trial in given])
