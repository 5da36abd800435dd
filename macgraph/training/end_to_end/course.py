"""What the loop needs, to train an end-to-end network. Its one loss is on the answer."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.utils.data import Dataset

from macgraph.model.checkpoint import AnyCheckpoint
from macgraph.model.end_to_end.network import Knowledge, Question, Verdict
from macgraph.parse.end_to_end.questions import Asked, collate
from macgraph.training.loop import BATCHES_A_CHUNK
from macgraph.training.optimiser import optimisers

BATCHES_A_BAND = 3
"""Only so many are sorted by length together, since neighbours share a graph's tables."""


class Example(NamedTuple):
    asked: Asked
    answer: int
    """A Verdict, or after those a value, by its place among the keys of the question's graph."""


Source = Callable[[int, Random], Iterable[Example]]
"""Draws so many examples, with those about one graph together."""


class Due(NamedTuple):
    answers: Tensor  # (B,)


Batch = tuple[Question, Knowledge, Due]


def batch_of(examples: Sequence[Example]) -> Batch:
    question, knowledge, starts = collate([each.asked for each in examples])
    answers = [
        answer if answer < len(Verdict) else answer + start
        for (_, answer), start in zip(examples, starts, strict=True)
    ]
    return question, knowledge, Due(torch.tensor(answers))


@dataclass
class Pool:
    """A fixed set of examples, drawn in short runs so that a batch needs few graphs."""

    examples: Sequence[Example]
    run: int = 32

    def __call__(self, count: int, rng: Random) -> Iterable[Example]:
        for done in range(0, count, self.run):
            start = rng.randrange(len(self.examples))
            for at in range(start, start + min(self.run, count - done)):
                yield self.examples[at % len(self.examples)]


@dataclass
class Chunks(Dataset[list[Batch]]):
    source: Source
    size: int
    seed: str

    def __getitem__(self, chunk: int) -> list[Batch]:
        rng, size, batches = Random(f"{self.seed} {chunk}"), self.size, list[Batch]()
        while len(batches) < BATCHES_A_CHUNK:
            band = sorted(self.source(BATCHES_A_BAND * size, rng), key=lambda it: len(it[0].words))
            batches += [batch_of(band[at : at + size]) for at in range(0, len(band), size)]
        rng.shuffle(batches)
        return batches


class Losses(nn.Module):
    def __init__(self, network: nn.Module) -> None:
        super().__init__()
        self.network = network

    def forward(self, question: Question, knowledge: Knowledge, due: Due) -> dict[str, Tensor]:
        chances, _ = self.network(question, knowledge)
        return {"answer": nn.functional.nll_loss(chances, due.answers)}


@dataclass
class Course:
    checkpoint: AnyCheckpoint
    source: Source
    longest_warm_up: int = 50

    def chunks(self, size: int, seed: int, rank: int) -> Chunks:
        return Chunks(self.source, size, f"{seed} {rank}")

    def inputs(self, batch: Batch, rng: np.random.Generator) -> Batch:
        return batch

    def losses(self) -> Losses:
        return Losses(self.checkpoint.network)

    def optimisers(self, rate: float) -> list[torch.optim.Optimizer]:
        return optimisers(self.checkpoint.network, rate)

    def is_mixed(self, device: torch.device) -> bool:
        return False  # The products are too small to gain by it.
