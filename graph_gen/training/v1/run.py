"""Trains the version 1 network: gathers examples, trains, then measures and calibrates."""

import time
from dataclasses import asdict, replace
from itertools import groupby
from pathlib import Path
from random import Random

import torch

from graph_gen.evaluation.cases import Case, read_cases
from graph_gen.evaluation.scoring import judge
from graph_gen.training.digests import input_digests
from graph_gen.training.request import (
    Progress,
    Report,
    Request,
    is_transit,
    quietly,
    report_of,
    versions,
)
from graph_gen.training.v1.data import TrainingData
from macgraph.errors import DatasetError
from macgraph.model.v1.checkpoint import SHIPPED, Checkpoint, load_checkpoint
from macgraph.model.v1.config import Config
from macgraph.output.folder import Output
from macgraph.parse.v1.parser import Parser
from macgraph.reply.engine import Engine
from macgraph.reply.options import Options
from macgraph.training import run_files
from macgraph.training.devices import is_first_process
from macgraph.training.loop import Recipe
from macgraph.training.prepared import EXAMPLES, PREPARED
from macgraph.training.v1.calibration import accuracy, calibration, try_out
from macgraph.training.v1.course import Course
from macgraph.training.v1.examples import Mixture, write_examples
from macgraph.training.v1.pretrained import SCRATCH, untrained

# Steps and learning rate.
FROM_SCRATCH, TUNING, NEW_KINDS = (5000, Recipe.learning_rate), (200, 8e-4), (300, 4e-3)
PASSES_OVER_DATA, MOST_DATA_STEPS = 2, 700
FEWEST_HELD_OUT, MOST_HELD_OUT = 100, 3000
CACHED_PARSES = 10_000


def train(request: Request, show: Progress = quietly) -> Report:
    out, started = request.out, time.monotonic()
    request.check(run_files.UNEXPLAINED)
    torch.manual_seed(request.seed)
    start = None if request.start == SCRATCH else load_checkpoint(_start_folder(request))
    data, cases = _gather(request)
    inputs = _inputs(request, cases, start)
    if request.resume:  # Before the search for plans, which may take minutes.
        run_files.resumed_state(out).check_same(out, request.chosen_recipe, inputs)
    _add_cases(request, data, cases, start, show)

    recipe = _recipe(request, data, start)
    checkpoint = _first_checkpoint(data, start)
    checkpoint.training = {
        "recipe": asdict(recipe),
        "drill": request.drill,
        "from": SCRATCH if start is None else start.training,
        "versions": versions(),
    }
    state = request.fit(Course(checkpoint, Mixture(data.shares)), recipe, inputs, show)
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
    return report_of(scores)


def prepare(request: Request, count: int, show: Progress = quietly) -> None:
    """Writes the examples that `train` would learn from, for a machine with nothing but PyTorch."""
    output = Output(request.out, PREPARED)
    output.check([EXAMPLES], request.paths)
    data, cases = _gather(request)
    _add_cases(request, data, cases, None, show)
    with output.drafting() as draft:
        write_examples(draft / EXAMPLES, Mixture(data.shares)(count, Random(request.seed)))
        output.switch([EXAMPLES])


def _start_folder(request: Request) -> Path:
    return Path(request.start or SHIPPED)


def _gather(request: Request) -> tuple[TrainingData, list[Case]]:
    cases = (
        list(read_cases(request.data, request.graph, store=request.store)) if request.data else []
    )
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
    origin = (
        run_files.start_digest(start, _start_folder(request), request.out) if start else SCRATCH
    )
    learnt = input_digests(request.graph, cases, request.wordings, request.drill)
    return learnt | {"starting model": origin}


def _recipe(request: Request, data: TrainingData, start: Checkpoint | None) -> Recipe:
    if start is None:
        steps, rate = FROM_SCRATCH
    else:
        steps, rate = TUNING if data.is_transit else NEW_KINDS
    steps_for_data = PASSES_OVER_DATA * len(data.examples) // request.batch_size
    steps = max(steps, min(steps_for_data, MOST_DATA_STEPS))
    return replace(Recipe(steps, learning_rate=rate), **request.chosen_recipe)


def _first_checkpoint(data: TrainingData, start: Checkpoint | None) -> Checkpoint:
    if start is None:
        return untrained(Config(tuple(dict.fromkeys(data.labels)), tuple(data.actions)))
    network = start.network.grown(data.labels, data.actions)
    return Checkpoint(network, start.speller, start.calibration)


def _calibrate_and_score(
    checkpoint: Checkpoint, start: Checkpoint | None, data: TrainingData, recipe: Recipe
) -> dict[str, dict[str, float]]:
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


def _on_data(checkpoint: Checkpoint, cases: list[Case]) -> dict[str, float]:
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
