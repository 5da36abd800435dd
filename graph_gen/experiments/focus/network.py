"""The study's network: the product's attention, two residual layers and a two-way output."""

from typing import Literal, NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import embedding

from graph_gen.experiments.focus.tasks import Examples, Score
from macgraph.model.attention import attend
from macgraph.model.cases import Focus

Activation = Literal["tanh", "abs"]

WIDEST = 128
"""Layers are twice as wide as the vectors, as Octavian's are, up to this."""


class SetUp(NamedTuple):
    score: Score
    activation: Activation
    focus: Focus


class Classifiers(nn.Module):
    """One independent network for each seed, run side by side because each is tiny."""

    def __init__(self, vectors: Tensor, set_up: SetUp, seeds: range) -> None:
        super().__init__()
        self.vectors, self.set_up = vectors, set_up
        generators = [torch.Generator().manual_seed(seed) for seed in seeds]
        dimensions = vectors.shape[1]
        width = min(2 * dimensions, WIDEST)
        self.sharpness = nn.Parameter(torch.ones(len(seeds), 1, 1))
        self.entry = _Linear(2 * dimensions + 1, width, generators)  # The query, read and focus.
        self.residuals = nn.ModuleList(_Linear(width, width, generators) for _ in range(2))
        self.output = _Linear(width, 2, generators)

    def forward(self, examples: Examples) -> Tensor:
        activation = torch.tanh if self.set_up.activation == "tanh" else torch.abs
        query = embedding(examples.query, self.vectors)  # (S, B, D)
        rows = embedding(examples.items, self.vectors)  # (S, B, N, D)
        scores = self.sharpness * getattr(examples, self.set_up.score)  # (S, B, N)
        read, focus = attend(scores, rows, self.set_up.focus, examples.counts)
        hidden = activation(self.entry(torch.cat([query, read, focus], -1)))
        for layer in self.residuals:
            hidden = hidden + activation(layer(hidden))
        logits: Tensor = self.output(hidden)  # (S, B, 2)
        return logits


class _Linear(nn.Module):
    def __init__(self, inputs: int, outputs: int, generators: list[torch.Generator]) -> None:
        super().__init__()
        weights = [
            nn.init.xavier_uniform_(torch.empty(inputs, outputs), generator=generator)
            for generator in generators
        ]
        self.weight = nn.Parameter(torch.stack(weights))
        self.bias = nn.Parameter(torch.zeros(len(generators), 1, outputs))

    def forward(self, inputs: Tensor) -> Tensor:
        return torch.baddbmm(self.bias, inputs, self.weight)
