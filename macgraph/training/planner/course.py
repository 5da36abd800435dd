"""What the loop needs, to train the planner: batches, the loss and the optimiser."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F
from torch.utils.data import Dataset

from macgraph.model.checkpoint import SHIPPED, Checkpoint, PlannerCheckpoint, load_planner
from macgraph.model.planner.inputs import Encoding, Scenes, Step, Steps
from macgraph.model.planner.network import Planner
from macgraph.training.loop import BATCHES_A_CHUNK
from macgraph.training.planner.examples import Example, Source, read_examples
from macgraph.training.prepared import Listed
from macgraph.training.run_files import start_digest

IGNORED = -100
BATCH_SIZE, LEARNING_RATE = 32, 1.2e-3
PRETRAINED_SHARE = 0.15
"""Of the learning rate, for the weights that already know English."""
BATCHES_A_BAND = 3
_NO_STEP = Step((), (), (), (), may_be_absent=True)


class Due(NamedTuple):
    options: Tensor  # (B, S)
    unread: Tensor  # (B, N): 1, 0, or IGNORED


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
    return scenes, encoding.steps(shifted, length), Due(*map(torch.from_numpy, (options, unread)))


class Losses(nn.Module):
    """Every choice is supervised, and so is each word's being read."""

    def __init__(self, network: Planner) -> None:
        super().__init__()
        self.network = network

    def forward(self, scenes: Scenes, steps: Steps, due: Due) -> dict[str, Tensor]:
        tables, unread = self.network(scenes)
        scores, known = self.network.decoder(tables, steps).scores, due.unread != IGNORED
        choices = F.cross_entropy(scores.flatten(0, 1), due.options.flatten(), reduction="sum")
        words = F.binary_cross_entropy_with_logits(
            unread[known], due.unread[known], reduction="sum"
        )
        return {"choices": choices / len(scores), "unread": words / 2 / len(scores)}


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
    longest_warm_up: int = 200

    def chunks(self, size: int, seed: int, rank: int) -> Chunks:
        return Chunks(self.source, size, seed, rank, self.checkpoint.speller)

    def inputs(self, batch: Batch, rng: np.random.Generator) -> Batch:
        return batch

    def losses(self) -> Losses:
        return Losses(self.checkpoint.network)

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


def prepared_course(path: Path, start: str | None, out: Path) -> tuple[Course, str]:
    """On a file of prepared examples, with what tells its starting model from another."""
    home = Path(start or SHIPPED)
    checkpoint = load_planner(home)
    uncalibrated = Checkpoint(checkpoint.network, checkpoint.speller)
    return Course(uncalibrated, Listed(read_examples(path))), start_digest(checkpoint, home, out)
