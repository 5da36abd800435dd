"""Trains the planner from MiniLM on the shipped domains and grammars."""

import platform
from collections.abc import Callable
from dataclasses import asdict
from importlib.metadata import version
from pathlib import Path
from random import Random

import torch

from graph_gen.training.planner.sources import mixture
from graph_gen.training.planner.trials import calibrate
from macgraph.model.checkpoint import load_planner
from macgraph.model.v1.checkpoint import load_checkpoint
from macgraph.output.folder import Output
from macgraph.plan.building import symbols
from macgraph.training import run_files
from macgraph.training.devices import is_first_process
from macgraph.training.loop import Recipe, fit
from macgraph.training.planner.course import Course
from macgraph.training.planner.examples import write_examples
from macgraph.training.planner.pretrained import SOURCE, untrained
from macgraph.training.prepared import EXAMPLES, PREPARED

SAVE_EVERY = 250


def train_planner(
    out: Path,
    start: Path | None,
    recipe: Recipe,
    device: torch.device,
    report: Callable[[dict[str, float]], None],
) -> None:
    """From MiniLM, or from the planner in `start`. A run that `out` holds is resumed."""
    torch.manual_seed(recipe.seed)
    checkpoint = (
        load_planner(start) if start else untrained(symbols(), load_checkpoint().network.cell)
    )
    checkpoint.calibration = (1.0, 0.0)
    checkpoint.training = {
        "recipe": asdict(recipe),
        "from": checkpoint.training if start else SOURCE,
        "versions": {"python": platform.python_version()}
        | {name: version(name) for name in ("macgraph", "torch", "spacy", "numpy")},
    }
    resume = (out / run_files.STATE).exists()
    course = Course(checkpoint, mixture)
    state = fit(course, recipe, out, device, resume=resume, save_every=SAVE_EVERY, report=report)
    if is_first_process():
        with run_files.writing(out, state) as files:
            calibrate(checkpoint)
            files.finish(checkpoint, {}, keep_state=True)


def prepare(out: Path, count: int) -> None:
    """Writes the examples that it would learn from, for a machine with nothing but PyTorch."""
    output = Output(out, PREPARED)
    output.check([EXAMPLES], [])
    with output.drafting() as draft:
        write_examples(draft / EXAMPLES, mixture(count, Random(0)))
        output.switch([EXAMPLES])
