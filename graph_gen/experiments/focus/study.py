"""Trains every set-up on every task, at a rate from a learning-rate finder."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product, starmap
from typing import Any, get_args

import numpy as np
import torch
from torch.nn.functional import cross_entropy

from graph_gen.experiments.focus.network import Activation, Classifiers, SetUp
from graph_gen.experiments.focus.tasks import Examples, Score, Task, draw_examples
from macgraph.model.cases import Focus

SET_UPS = list(starmap(SetUp, product(get_args(Score), get_args(Activation), get_args(Focus))))
BATCH = 32
TEST_EXAMPLES = 2_000

# The learning-rate finder:
LOWEST_RATE, HIGHEST_RATE = 1e-4, 1
STEPS_A_TRIAL_RATE = 8
"""It tries one rate for this many steps of the training to come."""
OLD_LOSS_WEIGHT, NEW_LOSS_WEIGHT = 0.9, 0.1
LOSS_TOLERANCE = 0.03
"""A rate still helps while the smoothed loss is this near its best."""


@dataclass(frozen=True)
class Result:
    task: str
    set_up: SetUp
    learning_rate: float
    accuracies: list[float]
    """On fresh examples, for each seed."""

    @property
    def mean(self) -> float:
        return sum(self.accuracies) / len(self.accuracies)

    def to_json(self) -> dict[str, Any]:
        fields = {"learning_rate": self.learning_rate, "accuracies": self.accuracies}
        return {"data": self.task, **self.set_up._asdict(), **fields}


def run_task(task: Task, set_ups: list[SetUp], *, seeds: int, steps: int) -> Iterator[Result]:
    """A seed fixes the examples and the first weights, which all set-ups then share."""
    generators = [np.random.default_rng(seed) for seed in range(seeds)]
    train = draw_examples(task, min(task.examples, steps * BATCH), generators)
    test = draw_examples(task, min(TEST_EXAMPLES, steps * BATCH), generators)
    for set_up in set_ups:
        rate = find_learning_rate(Classifiers(task.vectors, set_up, range(seeds)), train, steps)
        networks = Classifiers(task.vectors, set_up, range(seeds))
        # The rate falls to nothing over the last third, so that the result is not one noisy step's.
        rates = rate * np.minimum(1, np.linspace(3, 0, steps))
        for _ in _train(networks, train, rates):
            pass
        yield Result(task.name, set_up, rate, _accuracies(networks, test))


def find_learning_rate(networks: Classifiers, examples: Examples, steps: int) -> float:
    """Smith's range test: raise the rate at each step, and take a tenth of the last that helped."""
    rates = np.geomspace(LOWEST_RATE, HIGHEST_RATE, max(steps // STEPS_A_TRIAL_RATE, 2))
    best, smoothed, usable = np.inf, None, rates[0]
    for rate, loss in zip(rates, _train(networks, examples, rates), strict=True):
        smoothed = loss if smoothed is None else OLD_LOSS_WEIGHT * smoothed + NEW_LOSS_WEIGHT * loss
        best = min(best, smoothed)
        if smoothed < best + LOSS_TOLERANCE:
            usable = rate
    return float(usable / 10)


def _train(networks: Classifiers, examples: Examples, rates: np.ndarray) -> Iterator[float]:
    """Takes one Adam step at each rate, and yields its loss."""
    optimiser = torch.optim.Adam(networks.parameters(), fused=True)
    order = torch.Generator().manual_seed(0)
    for rate in rates:
        optimiser.param_groups[0]["lr"] = float(rate)
        batch = examples.pick(torch.randint(examples.query.shape[1], (BATCH,), generator=order))
        loss = cross_entropy(networks(batch).flatten(0, 1), batch.present.flatten())
        optimiser.zero_grad()
        loss.backward()  # type: ignore[no-untyped-call]
        optimiser.step()
        yield loss.item()


@torch.no_grad()
def _accuracies(networks: Classifiers, examples: Examples) -> list[float]:
    batches = map(examples.pick, torch.split(torch.arange(examples.query.shape[1]), BATCH))
    right = torch.cat([networks(batch).argmax(-1) == batch.present for batch in batches], dim=1)
    return right.double().mean(dim=1).tolist()
