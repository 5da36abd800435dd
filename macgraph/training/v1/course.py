"""What the loop needs, to train a version 1 network."""

from dataclasses import dataclass

import numpy as np
import torch

from macgraph.model.v1.checkpoint import Checkpoint
from macgraph.training.cell_targets import CellBatch, cell_batch
from macgraph.training.optimiser import optimisers
from macgraph.training.v1.batches import Batch, Chunks, Losses
from macgraph.training.v1.examples import Source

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
