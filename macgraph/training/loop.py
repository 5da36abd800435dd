"""The training loop: one code path for CPU, MPS and CUDA, on one process or several."""

import math
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import asdict, dataclass, field
from functools import reduce
from itertools import chain, islice
from pathlib import Path
from typing import Any, Protocol

import numpy as np
import torch
from torch import Tensor, nn
from torch.utils.data import DataLoader, Dataset

from macgraph.errors import ModelError
from macgraph.model.checkpoint import DESCRIPTION, AnyCheckpoint
from macgraph.training import run_files
from macgraph.training.devices import Place, joined
from macgraph.training.optimiser import take_step
from macgraph.training.state import State, restore_tensors

REPORT_EVERY, SAVE_EVERY = 10, 100
BATCHES_A_CHUNK = 24
"""Examples are drawn a chunk at a time and sorted by length, so batches need little padding."""
FALLING_SHARE = 0.7
"""Of a run's steps, those in which the learning rate falls."""
TORCH_SEEDS = 1 << 62


@dataclass(frozen=True)
class Recipe:
    """What decides a run's result."""

    steps: int
    batch_size: int = 96
    learning_rate: float = 6e-3
    seed: int = 0

    def rate(self, step: int, longest_warm_up: int) -> float:
        """A short warm-up, a plateau, then a straight fall to nothing."""
        rising = (step + 1) / min(longest_warm_up, self.steps / 10)
        falling = (1 - step / self.steps) / FALLING_SHARE
        return self.learning_rate * min(rising, 1, falling)


class Course(Protocol):
    """All that differs from one architecture to another."""

    checkpoint: AnyCheckpoint
    longest_warm_up: int

    def chunks(self, size: int, seed: int, rank: int) -> Dataset[list[Any]]:
        """An endless run of batches. Chunk n is the same whichever process builds it, and when."""

    def inputs(self, batch: Any, rng: np.random.Generator) -> tuple[Any, ...]:
        """The arguments of the losses: named tuples of tensors."""

    def losses(self) -> nn.Module:
        """Gives each part of the loss by name. A module, for DistributedDataParallel to wrap."""

    def optimisers(self, rate: float) -> list[torch.optim.Optimizer]: ...

    def is_mixed(self, device: torch.device) -> bool:
        """Whether to multiply in bfloat16."""


def fit(
    course: Course,
    recipe: Recipe,
    out: Path,
    device: torch.device,
    *,
    inputs: dict[str, str] | None = None,
    workers: int = 0,
    resume: bool = False,
    save_every: int = SAVE_EVERY,
    report: Callable[[dict[str, float]], None] = lambda row: None,
) -> State:
    """Trains the course's network in place, saving into `out` as it goes.

    A checkpoint that `out` held before stays there, until `RunFiles.finish` replaces it. `inputs`
    are digests of what the run learns from, which must be the same when it is resumed.
    """
    checkpoint, state = course.checkpoint, _first_state(out, recipe, inputs or {}, resume)
    with joined(device) as place, ExitStack() as stack:
        network = checkpoint.network.to(device).train()
        steppers = course.optimisers(recipe.learning_rate)
        if resume:
            restore_tensors(out / run_files.STATE, network, steppers)
        losses = course.losses()
        if place.processes > 1:
            losses = nn.parallel.DistributedDataParallel(losses, broadcast_buffers=False)
        files = stack.enter_context(run_files.writing(out, state)) if place.rank == 0 else None

        tally = _Tally(recipe.batch_size * place.processes)
        batches = _batches(course, recipe, place, workers, state.step)
        for step, batch in zip(range(state.step, recipe.steps), batches, strict=False):
            # All chance follows from the step's number, so a resumed run is the same run.
            rng = np.random.default_rng([recipe.seed, place.rank, step])
            torch.manual_seed(int(rng.integers(TORCH_SEEDS)))
            given = [type(it)(*(t.to(device) for t in it)) for it in course.inputs(batch, rng)]
            with torch.autocast(device.type, torch.bfloat16, enabled=course.is_mixed(device)):
                parts = losses(*given)
            done, loss = step + 1, reduce(torch.add, parts.values())
            # The gradients are shared between processes, so all of them stop together.
            if not take_step(network, steppers, loss, recipe.rate(step, course.longest_warm_up)):
                raise ModelError(
                    f"the loss is not finite at step {done}; {out} keeps the last good checkpoint"
                )

            tally.add(parts)
            is_last = done == recipe.steps
            if files and (done % REPORT_EVERY == 0 or is_last):
                row = tally.row(done)
                files.log(row)
                report(row)
                tally = _Tally(tally.examples_a_step)
            if files and (done % save_every == 0 or is_last):
                files.save(done, checkpoint, steppers)
    checkpoint.network.cpu().eval()
    return state


def _first_state(out: Path, recipe: Recipe, inputs: dict[str, str], resume: bool) -> State:
    run_files.check_folder(out)
    if not resume:
        return State(0, asdict(recipe), inputs, is_replacing=(out / DESCRIPTION).exists())
    state = run_files.resumed_state(out)
    state.check_same(out, asdict(recipe), inputs)
    state.inputs = inputs
    return state


@dataclass
class _Tally:
    """The losses since the last report."""

    examples_a_step: int
    steps: int = 0
    sums: Counter[str] = field(default_factory=Counter)
    since: float = field(default_factory=time.monotonic)

    def add(self, parts: dict[str, Tensor]) -> None:
        self.steps += 1
        self.sums.update({name: part.item() for name, part in parts.items()})

    def row(self, step: int) -> dict[str, float]:
        seconds = time.monotonic() - self.since
        return {
            **{name: round(total / self.steps, 5) for name, total in self.sums.items()},
            "step": step,
            "examples": step * self.examples_a_step,
            "examples_a_second": round(self.steps * self.examples_a_step / seconds),
        }


def _batches(
    course: Course, recipe: Recipe, place: Place, workers: int, done: int
) -> Iterator[Any]:
    loader = DataLoader(
        course.chunks(recipe.batch_size, recipe.seed, place.rank),
        batch_size=None,
        sampler=range(done // BATCHES_A_CHUNK, math.ceil(recipe.steps / BATCHES_A_CHUNK)),
        num_workers=workers,
        # A forked process would inherit polars' thread pool in mid-use.
        multiprocessing_context="spawn" if workers else None,
    )
    return islice(chain.from_iterable(loader), done % BATCHES_A_CHUNK, None)
