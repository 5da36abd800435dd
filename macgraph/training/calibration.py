"""Measures the language units on examples kept out of training, and makes their confidence fair."""

from collections.abc import Sequence
from typing import NamedTuple

import torch

from macgraph.model.checkpoint import Checkpoint, logit
from macgraph.parse.parser import Parser
from macgraph.plan.v1.soundness import is_sound
from macgraph.plan.v1.steps import Op
from macgraph.training.examples import Example

PULL_TO_NO_CHANGE = 4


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
    """Platt scaling, drawn a little towards no change so that a run with no errors stays sane."""
    given = [trial for trial in trials if trial.answers]
    logits = torch.tensor([logit(trial.confidence) for trial in given])
    right = torch.tensor([float(trial.right) for trial in given])
    unchanged = torch.tensor([1.0, 0.0])
    line = unchanged.clone().requires_grad_()
    search = torch.optim.LBFGS([line], max_iter=100, line_search_fn="strong_wolfe")

    def loss() -> torch.Tensor:
        search.zero_grad()
        fit = torch.nn.functional.binary_cross_entropy_with_logits(
            line[0] * logits + line[1], right, reduction="sum"
        )
        total = fit + PULL_TO_NO_CHANGE * (line - unchanged).square().sum()
        total.backward()  # type: ignore[no-untyped-call]
        return total

    search.step(loss)  # type: ignore[no-untyped-call]
    return round(line[0].item(), 4), round(line[1].item(), 4)
