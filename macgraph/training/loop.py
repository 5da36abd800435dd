"""The training loop: one code path for CPU, MPS and CUDA, on one process or several."""

import math
import time
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass
from functools import reduce
from itertools import chain, islice
from pathlib import Path

import numpy as np
import torch
from torch import nn
from torch.utils.data import DataLoader

from macgraph.errors import ModelError
from macgraph.model.checkpoint import Checkpoint
from macgraph.training import run_files
from macgraph.training.batches import BATCHES_A_CHUNK, Batch, Chunks, Losses
from macgraph.training.cell_targets import CellBatch, cell_batch
from macgraph.training.devices import Place, joined
from macgraph.training.examples import Source
from macgraph.training.optimiser import optimisers

REPORT_EVERY = 10
MOST_ROWS = 4_000_000
"""The largest tables that the cell's batches stand for."""


@dataclass(frozen=True)
class Recipe:
    """What decides a run's result."""

    steps: int
    batch_size: int = 96
    learning_rate: float = 6e-3
    seed: int = 0

    def rate(self, step: int) -> float:
        """A short warm-up, a plateau, then a straight fall to nothing."""
        warm = (step + 1) / min(50, self.steps / 10)
        return self.learning_rate * min(1, warm, (1 - step / self.steps) / 0.7)


def fit(
    checkpoint: Checkpoint,
    source: Source,
    recipe: Recipe,
    out: Path,
    device: torch.device,
    *,
    workers: int = 0,
    resume: bool = False,
    save_every: int = 100,
    report: Callable[[dict[str, float]], None] = lambda row: None,
) -> None:
    """Trains the checkpoint's network in place, saving into `out` as it goes."""
    with joined(device) as place:
        network = checkpoint.network.to(device).train()
        steppers = optimisers(network, recipe.learning_rate)
        done = run_files.load_state(out, network, steppers, asdict(recipe)) if resume else 0
        losses: nn.Module = Losses(network)
        if place.processes > 1:
            losses = nn.parallel.DistributedDataParallel(losses, broadcast_buffers=False)
        if place.rank == 0:
            out.mkdir(parents=True, exist_ok=True)
            run_files.rewind_metrics(out, done)

        sums, since, last = Counter[str](), time.monotonic(), done
        batches = _batches(checkpoint, source, recipe, place, workers, done)
        for step, batch in zip(range(done, recipe.steps), batches, strict=False):
            # All chance follows from the step's number, so a resumed run is the same run.
            rng = np.random.default_rng([recipe.seed, place.rank, step])
            torch.manual_seed(int(rng.integers(1 << 62)))
            taught = cell_batch(network.cell, rng, runs=16, steps=4, most_rows=MOST_ROWS)
            with torch.autocast("cuda", torch.bfloat16, enabled=device.type == "cuda"):
                parts = losses(
                    Batch(*(t.to(device) for t in batch)),
                    CellBatch(*(t.to(device) for t in taught)),
                )
            network.zero_grad()
            loss = reduce(torch.add, parts.values())
            loss.backward()
            # The gradients are shared between processes, so all of them stop together.
            if not math.isfinite(nn.utils.clip_grad_norm_(network.parameters(), 1.0)):
                raise ModelError(
                    f"the loss is not finite at step {step + 1}; "
                    f"{out} keeps the last good checkpoint"
                )
            for stepper in steppers:
                stepper.param_groups[0]["lr"] = recipe.rate(step)
                stepper.step()

            done = step + 1
            sums.update({name: part.item() for name, part in parts.items()})
            if place.rank == 0 and (done % REPORT_EVERY == 0 or done == recipe.steps):
                a_step, seconds = recipe.batch_size * place.processes, time.monotonic() - since
                row = {name: round(total / (done - last), 5) for name, total in sums.items()}
                row |= {"step": done, "examples": done * a_step}
                row["examples_a_second"] = round((done - last) * a_step / seconds)
                run_files.append_metrics(out, row)
                report(row)
                sums, since, last = Counter[str](), time.monotonic(), done
            if place.rank == 0 and (done % save_every == 0 or done == recipe.steps):
                checkpoint.save(out)
                run_files.save_state(out, network, steppers, done, asdict(recipe))
    checkpoint.network.cpu().eval()


def _batches(
    checkpoint: Checkpoint, source: Source, recipe: Recipe, place: Place, workers: int, done: int
) -> Iterator[Batch]:
    seed = f"{recipe.seed} {place.rank}"
    chunks = Chunks(source, recipe.batch_size, seed, checkpoint.speller, checkpoint.network.config)
    loader = DataLoader(
        chunks,
        batch_size=None,
        sampler=range(done // BATCHES_A_CHUNK, math.ceil(recipe.steps / BATCHES_A_CHUNK)),
        num_workers=workers,
        # A forked process would inherit polars' thread pool in mid-use.
        multiprocessing_context="spawn" if workers else None,
    )
    return islice(chain.from_iterable(loader), done % BATCHES_A_CHUNK, None)
