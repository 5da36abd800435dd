"""Examples as tensors, and the loss of the whole network on them."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F
from torch.utils.data import Dataset

from macgraph.model.v1.config import Config
from macgraph.model.v1.control import OPERANDS, POINTERS, WORD, slotted
from macgraph.model.v1.network import Network
from macgraph.model.v1.tagger import hints, span_width
from macgraph.model.v1.words import SPELLING, Speller
from macgraph.training.cell_targets import CellBatch, cell_loss
from macgraph.training.loop import BATCHES_A_CHUNK
from macgraph.training.v1.examples import Example, Source

IGNORED = -100
BATCHES_A_BAND, SHORT_PLAN = 4, 6
"""Within a band of questions of like length, the short plans are put together."""


class Batch(NamedTuple):
    spelling: Tensor  # (B, T, SPELLING)
    word_hints: Tensor  # (B, T, 3K)
    span_hints: Tensor  # (B, T, W, K)
    span_labels: Tensor  # (B, T, W)
    places: Tensor  # (B, U): the word at each place of the slotted question
    roles: Tensor  # (B, U)
    actions: Tensor  # (B, S)
    slots: Tensor  # (B, S, POINTERS)
    operands: Tensor  # (B, S, OPERANDS)


def collate(examples: Sequence[Example], speller: Speller, config: Config) -> Batch:
    size, length = len(examples), max(len(example.words) for example in examples)
    width = span_width(
        [span for example in examples for span in example.mentions + example.matches]
    )
    questions = [slotted(len(each.words), each.mentions, config.labels) for each in examples]
    steps = max(len(example.plan) for example in examples)
    action_ids = {action: at for at, action in enumerate(config.actions)}

    spelling = np.zeros((size, length, SPELLING), np.int64)
    span_labels = np.zeros((size, length, width), np.int64)
    places, roles = np.zeros((2, size, max(len(roles) for _, roles in questions)), np.int64)
    actions = np.full((size, steps), IGNORED)
    slots = np.full((size, steps, POINTERS), IGNORED)
    operands = np.full((size, steps, OPERANDS), IGNORED)
    ends = np.arange(length)[:, None] + np.arange(1, width + 1)
    for at, (example, (own_places, own_roles)) in enumerate(zip(examples, questions, strict=True)):
        spelling[at, : len(example.words)] = speller(example.words)
        span_labels[at, ends > len(example.words)] = IGNORED
        for start, end, label in example.mentions:
            span_labels[at, start, end - start - 1] = 1 + config.labels.index(label)
        places[at, : len(own_places)], roles[at, : len(own_roles)] = own_places, own_roles
        slot_places = [place for place, role in enumerate(own_roles) if role > WORD]
        for n, step in enumerate(example.plan):
            actions[at, n] = action_ids[step.action]
            slots[at, n] = [0 if m is None else slot_places[m] for m in (step.mention, step.detail)]
            operands[at, n] = [
                0 if s is None else s + 1 for s in (step.first, step.second, step.blocked)
            ]
    found = hints([example.matches for example in examples], length, width, config.labels)
    arrays = (spelling, *found, span_labels, places, roles, actions, slots, operands)
    return Batch(*map(torch.from_numpy, arrays))


def in_batches(
    examples: Sequence[Example], size: int, speller: Speller, config: Config
) -> list[Batch]:
    """Batches of like length. A plan's length counts most: each step costs more than a word."""
    ordered = sorted(examples, key=lambda each: len(each.words))
    by_plan = [
        example
        for band in _in_runs(ordered, BATCHES_A_BAND * size)
        for example in sorted(band, key=lambda each: len(each.plan) > SHORT_PLAN)
    ]
    return [collate(batch, speller, config) for batch in _in_runs(by_plan, size)]


def _in_runs(examples: list[Example], size: int) -> list[list[Example]]:
    return [examples[at : at + size] for at in range(0, len(examples), size)]


@dataclass
class Chunks(Dataset[list[Batch]]):
    source: Source
    size: int
    seed: str
    speller: Speller
    config: Config

    def __getitem__(self, chunk: int) -> list[Batch]:
        rng = Random(f"{self.seed} {chunk}")
        examples = list(self.source(self.size * BATCHES_A_CHUNK, rng))
        batches = in_batches(examples, self.size, self.speller, self.config)
        rng.shuffle(batches)
        return batches


class Losses(nn.Module):
    """Every choice of every step is supervised."""

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(self, batch: Batch, cell_batch: CellBatch) -> dict[str, Tensor]:
        network = self.network
        words = network.words(batch.spelling)
        spans = network.tagger(words, batch.spelling[..., -1], batch.word_hints, batch.span_hints)
        question = network.control.encode(
            words[torch.arange(len(words))[:, None], batch.places], batch.roles
        )
        choices = network.control(question, batch.actions.clamp(min=0), batch.slots.clamp(min=0))
        truths = (batch.actions, batch.slots, batch.operands)
        return {
            "tagger": _per_example(spans, batch.span_labels),
            "control": torch.stack(
                [_per_example(*pair) for pair in zip(choices, truths, strict=True)]
            ).sum(),
            "cell": cell_loss(network.cell, cell_batch),
        }


def _per_example(logits: Tensor, truth: Tensor) -> Tensor:
    total = F.cross_entropy(logits.flatten(0, -2).float(), truth.flatten(), reduction="sum")
    return total / len(truth)
