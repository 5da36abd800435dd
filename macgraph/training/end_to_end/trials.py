"""Tries a network on examples, to score it and to calibrate it."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

import torch
from torch import nn

from macgraph.model.end_to_end.network import Verdict
from macgraph.training.calibration import platt
from macgraph.training.end_to_end.course import Example, batch_of

BATCH = 64


class Trial(NamedTuple):
    chance: float
    is_answered: bool
    is_right: bool


@torch.no_grad()
def try_out(network: nn.Module, examples: Sequence[Example]) -> list[Trial]:
    trials = list[Trial]()
    for _, run in groupby(examples, key=lambda each: each.asked.tables):
        about_one_graph = list(run)
        for at in range(0, len(about_one_graph), BATCH):
            question, knowledge, due = batch_of(about_one_graph[at : at + BATCH])
            best, answers = network(question, knowledge)[0].max(-1)
            columns = best.exp(), answers != Verdict.UNSUPPORTED, answers == due.answers
            trials += map(Trial, *(column.tolist() for column in columns))
    return trials


def accuracy(trials: Sequence[Trial]) -> float:
    return sum(trial.is_right for trial in trials) / len(trials)


def calibration(trials: Sequence[Trial]) -> tuple[float, float]:
    """Of the answers alone, since a refusal stands however sure it is."""
    return platt([(trial.chance, trial.is_right) for trial in trials if trial.is_answered])
