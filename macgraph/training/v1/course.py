"""What the loop needs, to train a version 1 network."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch

from macgraph.model.v1.checkpoint import SHIPPED, Checkpoint, load_checkpoint
from macgraph.training.cell_targets import CellBatch, cell_batch
from macgraph.training.optimiser import optimisers
from macgraph.training.prepared import Listed
from macgraph.training.run_files import start_digest
from macgraph.training.v1.batches import Batch, Chunks, Losses
from macgraph.training.v1.examples import Source, read_examples
from macgraph.training.v1.pretrained import SCRATCH, untrained

MOST_ROWS = 4_000_000
"""The largest tables that the cell's batches stand for."""


@dataclass
class Course:
    checkpoint: Checkpoint
    source: Source
    longest_warm_up: int = 50

    def chunks(self, size: int, seed: int, rank: int) -> Chunks:
        speller, config = self.checkpoint.speller, self.checkpoint.network.config
        return Chunks(self.source, size, f"{seed} {rank}", speller, config)

    def inputs(self, batch: Batch, rng: np.random.Generator) -> tuple[Batch, CellBatch]:
        return batch, cell_batch(self.checkpoint.network.cell, rng, MOST_ROWS)

    def losses(self) -> Losses:
        return Losses(self.checkpoint.network)

    def optimisers(self, rate: float) -> list[torch.optim.Optimizer]:
        return optimisers(self.checkpoint.network, rate)

    def is_mixed(self, device: torch.device) -> bool:
        return device.type == "cuda"


def prepared_course(path: Path, start: str | None, out: Path) -> tuple[Course, str]:
    """On a file of prepared examples, with what tells its starting model from another."""
    home = Path(start) if start and start != SCRATCH else SHIPPED
    examples, lender = read_examples(path), load_checkpoint(home)
    labels = sorted({span.label for each in examples for span in each.mentions})
    actions = sorted({step.action for each in examples for step in each.plan})
    network = lender.network.grown(labels, actions)
    if start == SCRATCH:
        return Course(untrained(network.config, lender), Listed(examples)), SCRATCH
    origin = start_digest(lender, home, out)
    return Course(Checkpoint(network, lender.speller), Listed(examples)), origin
