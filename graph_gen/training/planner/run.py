"""Trains the planner: gathers what it is to learn, trains, then calibrates and measures."""

import time
from copy import deepcopy
from dataclasses import asdict, replace
from pathlib import Path
from random import Random

import torch

from graph_gen.evaluation.cases import Case, read_cases
from graph_gen.training.digests import input_digests
from graph_gen.training.planner import measuring, trials
from graph_gen.training.planner.material import Material
from graph_gen.training.request import Progress, Report, Request, quietly, versions
from macgraph.errors import DatasetError
from macgraph.model.checkpoint import SHIPPED, load_planner
from macgraph.output.folder import Output
from macgraph.plan.building import symbols
from macgraph.training import run_files
from macgraph.training.devices import is_first_process
from macgraph.training.loop import Recipe
from macgraph.training.planner.course import LEARNING_RATE, TUNING_RATE, Course, ready_to_tune
from macgraph.training.planner.examples import write_examples
from macgraph.training.planner.pretrained import untrained
from macgraph.training.prepared import EXAMPLES, PREPARED
from macgraph.training.v1.pretrained import SCRATCH

FROM_SCRATCH, TUNING = Recipe(4000, learning_rate=LEARNING_RATE), Recipe(60, 96, TUNING_RATE)
PASSES_OVER_DATA, MOST_EXAMPLES = 30, 30_000
"""A run with data is long enough to meet each row so often, if other examples did not dilute it."""
FEWEST_TRIALS, MOST_TRIALS, TRIALS_A_STEP = 10, 200, 4


def train(request: Request, show: Progress = quietly) -> Report:
    out, started = request.out, time.monotonic()
    request.check(run_files.UNEXPLAINED, run_files.PLANS)
    torch.manual_seed(request.seed)
    is_tuning, home = request.start != SCRATCH, Path(request.start or SHIPPED)
    checkpoint = load_planner(home if is_tuning else SHIPPED)
    material, cases = Material(request), _cases(request)
    origin = run_files.start_digest(checkpoint, home, out) if is_tuning else SCRATCH
    inputs = input_digests(request.graph, cases, request.wordings, request.drill)
    inputs["starting model"] = origin
    if request.resume:  # Before the search for plans, which may take minutes.
        run_files.resumed_state(out).check_same(out, request.chosen_recipe, inputs)
    material.add_data(cases, checkpoint, show)

    recipe = _recipe(request, len(cases))
    tests = material.tests(min(max(TRIALS_A_STEP * recipe.steps, FEWEST_TRIALS), MOST_TRIALS))
    report, teacher = Report(), None
    if is_tuning:
        report["before"] = measuring.scores(checkpoint, tests)
        checkpoint.own_calibrations = {}
        teacher = deepcopy(checkpoint.network).requires_grad_(False)
        ready_to_tune(checkpoint.network)
    else:
        torch.manual_seed(request.seed)
        checkpoint = untrained(symbols(), checkpoint.network.cell)
    earlier = checkpoint.training if is_tuning else SCRATCH
    checkpoint.training = {"recipe": asdict(recipe), "from": earlier, "versions": versions()}
    state = request.fit(Course(checkpoint, material.source(), teacher), recipe, inputs, show)
    if not is_first_process():
        return {}

    with run_files.writing(out, state) as files:
        if not is_tuning:
            trials.calibrate(checkpoint)
        measuring.calibrate_on(material.kept_aside, checkpoint)
        report["after"] = measuring.scores(checkpoint, tests)
        minutes = round((time.monotonic() - started) / 60, 1)
        checkpoint.training |= {"scores": report["after"], "minutes": minutes}
        curves = {run_files.CURVES: run_files.curves(state.metrics)}
        files.finish(checkpoint, curves | _listings(material), keep_state=False)
    return report


def prepare(request: Request, count: int, show: Progress = quietly) -> None:
    """Writes the examples that `train` would learn from, for a machine with nothing but PyTorch."""
    output = Output(request.out, PREPARED)
    output.check([EXAMPLES], request.paths)
    material = Material(request)
    if cases := _cases(request):
        start = SHIPPED if request.start in (None, SCRATCH) else Path(str(request.start))
        material.add_data(cases, load_planner(start), show)
    with output.drafting() as draft:
        write_examples(draft / EXAMPLES, material.source()(count, Random(request.seed)))
        output.switch([EXAMPLES])


def _cases(request: Request) -> list[Case]:
    if request.data is None:
        return []
    if not (cases := list(read_cases(request.data, request.graph, store=request.store))):
        raise DatasetError(f"{request.data} holds no questions")
    return cases


def _recipe(request: Request, rows: int) -> Recipe:
    usual = FROM_SCRATCH if request.start == SCRATCH else TUNING
    for_data = min(PASSES_OVER_DATA * rows, MOST_EXAMPLES)
    steps = max(usual.steps * usual.batch_size, for_data) // request.batch_size
    return replace(usual, **{"steps": max(steps, 1)} | request.chosen_recipe)


def _listings(material: Material) -> dict[str, bytes]:
    """Both are files that `--data` takes, so they can be corrected and given back."""
    rows = {
        run_files.PLANS: [
            {"question": case.question, "answer": case.answer, "plan": plan}
            for case, plan in material.found
        ],
        run_files.UNEXPLAINED: [
            {"question": case.question, "answer": case.answer} for case in material.unexplained
        ],
    }
    return {name: run_files.json_lines(its) for name, its in rows.items() if its}
