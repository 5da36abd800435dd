"""What the loop needs, to train the planner: batches, the loss and the optimiser."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import torch
from torch import nn
from torch.utils.data import Dataset

from macgraph.model.checkpoint import SHIPPED, PlannerCheckpoint, load_planner
from macgraph.model.planner.inputs import Encoding, Scenes, Step, Steps
from macgraph.model.planner.network import Planner
from macgraph.training.loop import BATCHES_A_CHUNK, Recipe
from macgraph.training.optimiser import take_step
from macgraph.training.planner.examples import Example, Source, read_examples
from macgraph.training.planner.losses import IGNORED, Due, Losses
from macgraph.training.planner.pretrained import untrained
from macgraph.training.prepared import Listed
from macgraph.training.run_files import start_digest
from macgraph.training.v1.pretrained import SCRATCH

BATCH_SIZE, LEARNING_RATE, TUNING_RATE = 32, 1.2e-3, 5e-4
PRETRAINED_SHARE = 0.15
"""Of the learning rate, for the weights that already know English."""
BATCHES_A_BAND, PRACTICE_BATCH = 3, 16
_NO_STEP = Step((), (), (), (), may_be_absent=True)


Batch = tuple[Scenes, Steps, Due]


def collate(examples: Sequence[Example], encoding: Encoding) -> Batch:
    scenes = encoding.scenes([each.scene for each in examples])
    length = scenes.positions.shape[1]
    runs = [each.steps or [(_NO_STEP, None)] for each in examples]
    shifted = [
        [(step, run[at - 1][1] if at else None) for at, (step, _) in enumerate(run)] for run in runs
    ]
    options = np.full((len(runs), max(map(len, runs))), IGNORED)
    unread = np.full((len(runs), length), IGNORED, np.float32)
    for at, each in enumerate(examples):
        options[at, : len(each.steps)] = [encoding.index(due, length) for _, due in each.steps]
        if each.unread is not None:
            unread[at, each.scene.words], unread[at, each.unread] = 0, 1
    due = options, unread, np.array([each.is_revision for each in examples])
    return scenes, encoding.steps(shifted, length), Due(*map(torch.from_numpy, due))


@dataclass
class Chunks(Dataset[list[Batch]]):
    source: Source
    size: int
    seed: int
    rank: int
    encoding: Encoding

    def __getitem__(self, chunk: int) -> list[Batch]:
        drawn = self.source(self.size * BATCHES_A_CHUNK, Random(f"{self.seed} {self.rank} {chunk}"))
        by_tokens = sorted(drawn, key=lambda each: len(each.scene.tokens))
        bands = _in_runs(by_tokens, BATCHES_A_BAND * self.size)
        ordered = [it for band in bands for it in sorted(band, key=lambda each: len(each.steps))]
        batches = [collate(batch, self.encoding) for batch in _in_runs(ordered, self.size)]
        # In one order for all processes, so that none waits on another's longer batch.
        Random(f"{self.seed} {chunk}").shuffle(batches)
        return batches


def _in_runs(examples: list[Example], size: int) -> list[list[Example]]:
    return [examples[at : at + size] for at in range(0, len(examples), size)]


@dataclass
class Course:
    checkpoint: PlannerCheckpoint
    source: Source
    teacher: Planner | None = None
    longest_warm_up: int = 200

    def chunks(self, size: int, seed: int, rank: int) -> Chunks:
        return Chunks(self.source, size, seed, rank, self.checkpoint.speller)

    def inputs(self, batch: Batch, rng: np.random.Generator) -> Batch:
        return batch

    def losses(self) -> Losses:
        return Losses(self.checkpoint.network, self.teacher)

    def optimisers(self, rate: float) -> list[torch.optim.Optimizer]:
        network = self.checkpoint.network
        pretrained = network.encoder.pretrained()
        known = set(map(id, pretrained))
        new = [it for it in network.parameters() if it.requires_grad and id(it) not in known]
        groups: list[dict[str, Any]] = [
            {"params": pretrained, "share": PRETRAINED_SHARE},
            {"params": new},
        ]
        return [torch.optim.AdamW(groups, rate, betas=(0.9, 0.98), weight_decay=0.02, fused=True)]

    def is_mixed(self, device: torch.device) -> bool:
        # Other processors only emulate bfloat16, which is slower than not using it.
        return device.type == "cuda" or (
            device.type == "cpu" and torch.cpu._is_avx512_bf16_supported()
        )


def practise(checkpoint: PlannerCheckpoint, examples: list[Example], rng: Random) -> None:
    """One quick pass on the CPU, which leaves no files."""
    course, network = Course(checkpoint, Listed(examples)), checkpoint.network.train()
    ready_to_tune(network)
    steppers, losses = course.optimisers(TUNING_RATE), course.losses()
    batches = _in_runs(sorted(examples, key=lambda each: len(each.steps)), PRACTICE_BATCH)
    recipe = Recipe(len(batches), learning_rate=TUNING_RATE)
    for step, batch in enumerate(rng.sample(batches, len(batches))):
        with torch.autocast("cpu", torch.bfloat16, enabled=course.is_mixed(torch.device("cpu"))):
            loss = reduce(torch.add, losses(*collate(batch, checkpoint.speller)).values())
        take_step(network, steppers, loss, recipe.rate(step, course.longest_warm_up))
    network.eval()


def ready_to_tune(network: Planner) -> None:
    """Freezes the encoder's lower half, for speed, and ends dropout, which would pass for drift."""
    for module in network.modules():
        if isinstance(module, nn.Dropout):
            module.p = 0
    layers = network.encoder.layers
    network.encoder.requires_grad_(False)
    layers[len(layers) // 2 :].requires_grad_(True)


def prepared_course(path: Path, start: str | None, out: Path) -> tuple[Course, str]:
    """On a file of prepared examples, with what tells its starting model from another."""
    source = Listed(read_examples(path))
    if start == SCRATCH:
        torch.manual_seed(0)
        shipped = load_planner().network
        return Course(untrained(shipped.config.symbols, shipped.cell), source), SCRATCH
    home = Path(start or SHIPPED)
    checkpoint = load_planner(home)
    checkpoint.own_calibrations = {}
    return Course(checkpoint, source), start_digest(checkpoint, home, out)
