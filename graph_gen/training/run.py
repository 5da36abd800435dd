"""What `macgraph train` does: gathers examples, trains, then measures and calibrates."""

import platform
import time
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from importlib.metadata import version
from itertools import groupby
from pathlib import Path
from random import Random
from typing import Any

import torch

from graph_gen.evaluation.cases import Case, read_cases
from graph_gen.evaluation.scoring import judge
from graph_gen.training.data import Progress, TrainingData, is_transit
from graph_gen.training.digests import input_digests
from macgraph.errors import DatasetError, ModelError
from macgraph.graph.graph import Graph
from macgraph.model.checkpoint import DESCRIPTION
from macgraph.model.v1.checkpoint import SHIPPED, Checkpoint, load_checkpoint
from macgraph.model.v1.config import Config
from macgraph.output.folder import Output
from macgraph.parse.v1.parser import Parser
from macgraph.reply.engine import Engine
from macgraph.reply.options import Options
from macgraph.training import run_files
from macgraph.training.devices import is_first_process, pick_device
from macgraph.training.loop import Recipe, fit
from macgraph.training.prepared import EXAMPLES, PREPARED
from macgraph.training.v1.calibration import accuracy, calibration, try_out
from macgraph.training.v1.course import Course
from macgraph.training.v1.examples import Mixture, write_examples
from macgraph.training.v1.pretrained import SCRATCH, untrained

# Steps and learning rate.
FROM_SCRATCH, TUNING, NEW_KINDS = (5000, Recipe.learning_rate), (200, 8e-4), (300, 4e-3)
PASSES_OVER_DATA, MOST_DATA_STEPS = 2, 700
FEWEST_HELD_OUT, MOST_HELD_OUT = 100, 3000
GPU_WORKERS = 4
"""Workers pay for themselves only beside a GPU, or with cores to spare."""
CACHED_PARSES = 10_000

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
    graph_paths: Sequence[str | Path | None] = ()
    """What `graph` was read from."""

    @property
    def paths(self) -> list[str | Path | None]:
        """The inputs that writing into `out` must not replace. Only `start` may be replaced."""
        return [*self.graph_paths, *self.wordings, self.data]

    @property
    def start_folder(self) -> Path:
        return Path(self.start or SHIPPED)


def train(request: Request, show: Progress = lambda *_: None) -> dict[str, Scores]:
    """Trains into `request.out`, and gives held-out accuracy "before" and "after"."""
    device, out, started = pick_device(request.device), request.out, time.monotonic()
    check_folder(request)
    torch.manual_seed(request.seed)
    start = None if request.start == SCRATCH else load_checkpoint(request.start_folder)
    data, cases = _gather(request)
    inputs = _inputs(request, cases, start)
    if request.resume:  # Before the search for plans, which may take minutes.
        run_files.resumed_state(out).check_same(out, chosen_recipe(request), inputs)
    _add_cases(request, data, cases, start, show)

    recipe = _recipe(request, data, start)
    checkpoint = _first_checkpoint(data, start)
    checkpoint.training = {
        "recipe": asdict(recipe),
        "drill": request.drill,
        "from": SCRATCH if start is None else start.training,
        "versions": versions(),
    }
    usual_workers = 0 if device.type == "cpu" else GPU_WORKERS
    state = fit(
        Course(checkpoint, Mixture(data.shares)),
        recipe,
        out,
        device,
        inputs=inputs,
        workers=usual_workers if request.workers is None else request.workers,
        resume=request.resume,
        report=lambda row: show("Training", int(row["step"]), recipe.steps),
    )
    if not is_first_process():
        return {}

    with run_files.writing(out, state) as files:
        scores = _calibrate_and_score(checkpoint, start, data, recipe)
        checkpoint.training |= {
            "held_out": scores["after"],
            "minutes": round((time.monotonic() - started) / 60, 1),
        }
        reports = {run_files.CURVES: run_files.curves(state.metrics)}
        if data.unexplained:
            rows = ({"question": case.question, "answer": case.answer} for case in data.unexplained)
            reports[run_files.UNEXPLAINED] = run_files.json_lines(rows)
        files.finish(checkpoint, reports, keep_state=False)
    return scores


def prepare(request: Request, count: int, show: Progress = lambda *_: None) -> None:
    """Writes the examples that `train` would learn from, for a machine with nothing but PyTorch."""
    output = Output(request.out, PREPARED)
    output.check([EXAMPLES], request.paths)
    data, cases = _gather(request)
    _add_cases(request, data, cases, None, show)
    with output.drafting() as draft:
        write_examples(draft / EXAMPLES, Mixture(data.shares)(count, Random(request.seed)))
        output.switch([EXAMPLES])


def versions() -> dict[str, str]:
    libraries = {name: version(name) for name in ("macgraph", "torch", "spacy", "numpy")}
    return {"python": platform.python_version(), **libraries}


def check_folder(request: Request) -> None:
    out = request.out
    reports = [run_files.CURVES, run_files.UNEXPLAINED] if request.data else [run_files.CURVES]
    run_files.check_folder(out, reports, request.paths)
    is_unfinished = (out / run_files.STATE).exists()
    if request.resume and not is_unfinished:
        raise ModelError(f"{out} holds no unfinished run to resume")
    if (out / DESCRIPTION).exists() and not (request.resume or request.replace):
        remedy = "--resume to go on with it, or --replace" if is_unfinished else "--replace"
        raise ModelError(f"{out} already holds a checkpoint: add {remedy} to overwrite it")


def _gather(request: Request) -> tuple[TrainingData, list[Case]]:
    cases = list(read_cases(request.data, request.graph)) if request.data else []
    graph = request.graph
    if graph is None and cases and not is_transit(cases[0].graph):
        graph = cases[0].graph
    return TrainingData(graph, request.wordings, request.drill), cases


def _add_cases(
    request: Request,
    data: TrainingData,
    cases: list[Case],
    start: Checkpoint | None,
    show: Progress,
) -> None:
    if request.data:
        data.add_data(cases, Parser(start or load_checkpoint(), CACHED_PARSES), request.seed, show)
        if not data.examples:
            raise DatasetError(f"no plan explains any example in {request.data}")


def _inputs(request: Request, cases: list[Case], start: Checkpoint | None) -> dict[str, str]:
    origin = run_files.start_digest(start, request.start_folder, request.out) if start else SCRATCH
    learnt = input_digests(request.graph, cases, request.wordings, request.drill)
    return learnt | {"starting model": origin}


def chosen_recipe(request: Request) -> dict[str, Any]:
    """As much of the recipe as does not wait for the data."""
    chosen = {"batch_size": request.batch_size, "seed": request.seed}
    optional = {"steps": request.steps, "learning_rate": request.learning_rate}
    return chosen | {name: value for name, value in optional.items() if value}


def _recipe(request: Request, data: TrainingData, start: Checkpoint | None) -> Recipe:
    if start is None:
        steps, rate = FROM_SCRATCH
    else:
        steps, rate = TUNING if data.is_transit else NEW_KINDS
    steps_for_data = PASSES_OVER_DATA * len(data.examples) // request.batch_size
    steps = max(steps, min(steps_for_data, MOST_DATA_STEPS))
    return replace(Recipe(steps, learning_rate=rate), **chosen_recipe(request))


def _first_checkpoint(data: TrainingData, start: Checkpoint | None) -> Checkpoint:
    if start is None:
        return untrained(Config(tuple(dict.fromkeys(data.labels)), tuple(data.actions)))
    network = start.network.grown(data.labels, data.actions)
    return Checkpoint(network, start.speller, start.calibration)


def _calibrate_and_score(
    checkpoint: Checkpoint, start: Checkpoint | None, data: TrainingData, recipe: Recipe
) -> dict[str, Scores]:
    size = min(max(recipe.steps, FEWEST_HELD_OUT), MOST_HELD_OUT)
    held_out = {
        name: list(source(size, Random(f"held out {name}"))) for name, source in data.trials.items()
    }
    trials = {name: try_out(checkpoint, examples) for name, examples in held_out.items()}
    checkpoint.calibration = calibration(next(iter(trials.values())))
    after = {name: accuracy(each) for name, each in trials.items()}
    scores = {"after": after | _on_data(checkpoint, data.kept_aside)}
    if start is None:
        return scores
    before = {name: accuracy(try_out(start, examples)) for name, examples in held_out.items()}
    return {"before": before | _on_data(start, data.kept_aside), **scores}


def _on_data(checkpoint: Checkpoint, cases: list[Case]) -> Scores:
    """By family of the data kept aside: the share wholly right, and right at the first name."""
    engine, marks = Engine(checkpoint), dict[str, list[bool]]()
    for graph, run in groupby(cases, key=lambda case: case.graph):
        batch = list(run)
        replies = engine.answer([case.question for case in batch], graph, Options())
        for case, reply in zip(batch, replies, strict=True):
            row = f"your data, {case.family}"
            marks.setdefault(row, []).append(judge(case, reply) == "right")
            if isinstance(case.answer, list) and case.answer:
                first = reply.answer[:1] if isinstance(reply.answer, list) else [reply.answer]
                is_hit = any(str(name) in map(str, case.answer) for name in first)
                marks.setdefault(f"{row}, hits@1", []).append(is_hit)
    return {name: sum(marks[name]) / len(marks[name]) for name in sorted(marks)}
