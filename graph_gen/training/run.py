"""What `macgraph train` does: gathers examples, trains, then measures and calibrates."""

import json
import platform
import time
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from importlib.metadata import version
from itertools import groupby
from pathlib import Path
from random import Random

import torch

from graph_gen.evaluation.cases import Case, read_cases
from graph_gen.evaluation.scoring import judge
from graph_gen.training.data import Progress, TrainingData, is_transit
from macgraph.errors import DatasetError, ModelError
from macgraph.graph.graph import Graph
from macgraph.model.checkpoint import DESCRIPTION, SHIPPED, Checkpoint, load_checkpoint
from macgraph.model.config import Config
from macgraph.parse.parser import Parser
from macgraph.reply.engine import Engine
from macgraph.reply.options import Options
from macgraph.training import run_files
from macgraph.training.calibration import accuracy, calibration, try_out
from macgraph.training.devices import is_first_process, pick_device
from macgraph.training.examples import Mixture, write_examples
from macgraph.training.loop import Recipe, fit
from macgraph.training.pretrained import untrained

SCRATCH = "scratch"
# Steps and learning rate.
FROM_SCRATCH, TUNING, NEW_KINDS = (5000, Recipe.learning_rate), (200, 8e-4), (300, 4e-3)
MOST_DATA_STEPS = 700
UNEXPLAINED = "unexplained.jsonl"

Scores = dict[str, float]


@dataclass(frozen=True)
class Request:
    out: Path
    graph: Graph | None = None
    wordings: Sequence[Path] = ()
    data: Path | None = None
    start: str | None = None
    """A checkpoint's folder, or SCRATCH; the shipped checkpoint by default."""
    steps: int | None = None
    batch_size: int = Recipe.batch_size
    learning_rate: float | None = None
    seed: int = 0
    device: str = "auto"
    workers: int | None = None
    resume: bool = False
    replace: bool = False
    drill: Sequence[str] = ()
    """Transit families to practise as much as all the rest together."""


def train(request: Request, show: Progress = lambda *_: None) -> dict[str, Scores]:
    """Trains into `request.out`, and gives held-out accuracy "before" and "after"."""
    device, out, started = pick_device(request.device), request.out, time.monotonic()
    _check_folder(request)
    torch.manual_seed(request.seed)
    start = None if request.start == SCRATCH else load_checkpoint(Path(request.start or SHIPPED))
    data = _training_data(request, start, show)
    if start is None:
        checkpoint = untrained(Config(tuple(dict.fromkeys(data.labels)), tuple(data.actions)))
    else:
        checkpoint = Checkpoint(
            start.network.grown(data.labels, data.actions), start.speller, start.calibration
        )
    recipe = _recipe(request, data, start)
    checkpoint.training = {
        "recipe": asdict(recipe),
        "drill": request.drill,
        "from": SCRATCH if start is None else start.training,
        "versions": {"python": platform.python_version()}
        | {name: version(name) for name in ("macgraph", "torch", "spacy", "numpy")},
    }
    # Workers pay for themselves only beside a GPU, or with cores to spare.
    workers = request.workers if request.workers is not None else 0 if device.type == "cpu" else 4
    fit(
        checkpoint,
        Mixture(data.shares),
        recipe,
        out,
        device,
        workers=workers,
        resume=request.resume,
        report=lambda row: show("Training", int(row["step"]), recipe.steps),
    )
    if not is_first_process():
        return {}

    size = min(max(recipe.steps, 100), 3000)
    held_out = {
        name: list(source(size, Random(f"held out {name}"))) for name, source in data.trials.items()
    }
    trials = {name: try_out(checkpoint, examples) for name, examples in held_out.items()}
    checkpoint.calibration = calibration(next(iter(trials.values())))
    scores = {
        "after": {name: accuracy(each) for name, each in trials.items()}
        | _on_data(checkpoint, data.kept_aside)
    }
    if start is not None:
        before = {name: accuracy(try_out(start, examples)) for name, examples in held_out.items()}
        scores = {"before": before | _on_data(start, data.kept_aside), **scores}
    checkpoint.training |= {
        "held_out": scores["after"],
        "minutes": round((time.monotonic() - started) / 60, 1),
    }
    checkpoint.save(out)
    run_files.plot_curves(out)
    if data.unexplained:
        rows = ({"question": case.question, "answer": case.answer} for case in data.unexplained)
        (out / UNEXPLAINED).write_text("".join(json.dumps(row) + "\n" for row in rows))
    (out / run_files.STATE).unlink()
    return scores


def prepare(request: Request, path: Path, count: int, show: Progress = lambda *_: None) -> None:
    """Writes the examples that `train` would learn from, for a machine with nothing but PyTorch."""
    data = _training_data(request, None, show)
    write_examples(path, Mixture(data.shares)(count, Random(request.seed)))


def _training_data(request: Request, start: Checkpoint | None, show: Progress) -> TrainingData:
    cases = list(read_cases(request.data, request.graph)) if request.data else []
    graph = request.graph
    if graph is None and cases and not is_transit(cases[0].graph):
        graph = cases[0].graph
    data = TrainingData(graph, request.wordings, request.drill)
    if request.data:
        data.add_data(cases, Parser(start or load_checkpoint(), 10_000), request.seed, show)
        if not data.examples:
            raise DatasetError(f"no plan explains any example in {request.data}")
    return data


def _check_folder(request: Request) -> None:
    out = request.out
    if out.exists() and not out.is_dir():
        raise ModelError(f"{out} is a file; --out names a folder")
    if request.resume and not (out / run_files.STATE).exists():
        raise ModelError(f"{out} holds no unfinished run to resume")
    if (out / DESCRIPTION).exists() and not (request.resume or request.replace):
        raise ModelError(
            f"{out} already holds a checkpoint: add --resume to go on with it, or --replace"
        )
    if not request.resume and is_first_process():
        for leftover in (run_files.STATE, UNEXPLAINED):
            (out / leftover).unlink(missing_ok=True)


def _recipe(request: Request, data: TrainingData, start: Checkpoint | None) -> Recipe:
    steps, rate = FROM_SCRATCH if start is None else TUNING if data.is_transit else NEW_KINDS
    steps = max(steps, min(2 * len(data.examples) // request.batch_size, MOST_DATA_STEPS))
    return Recipe(
        request.steps or steps, request.batch_size, request.learning_rate or rate, request.seed
    )


def _on_data(checkpoint: Checkpoint, cases: list[Case]) -> Scores:
    """By family of the data kept aside: the share wholly right, and right at the first name."""
    engine, marks = Engine(checkpoint), dict[str, list[bool]]()
    for graph, run in groupby(cases, key=lambda case: case.graph):
        batch = list(run)
        for case, reply in zip(
            batch, engine.answer([case.question for case in batch], graph, Options()), strict=True
        ):
            marks.setdefault(f"your data, {case.family}", []).append(judge(case, reply) == "right")
            if isinstance(case.answer, list) and case.answer:
                first = reply.answer[:1] if isinstance(reply.answer, list) else [reply.answer]
                marks.setdefault(f"your data, {case.family}, hits@1", []).append(
                    bool({*map(str, first)} & {*map(str, case.answer)})
                )
    return {name: sum(marks[name]) / len(marks[name]) for name in sorted(marks)}
