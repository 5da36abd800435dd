"""Gathers questions with answers, trains an end-to-end network, then measures and calibrates."""

import time
from dataclasses import asdict, replace
from pathlib import Path
from random import Random

import torch

from graph_gen.evaluation.cases import Case, read_cases
from graph_gen.training.digests import input_digests
from graph_gen.training.end_to_end.cases import examples_of
from graph_gen.training.end_to_end.sources import GeneratedNetworks, Mixture, OneGraph
from graph_gen.training.request import (
    Progress,
    Report,
    Request,
    is_transit,
    quietly,
    report_of,
    set_aside,
    versions,
)
from macgraph.errors import DatasetError, ModelError
from macgraph.model.checkpoint import Checkpoint, EndToEndCheckpoint, load_checkpoint
from macgraph.model.end_to_end.network import Config, EndToEnd, Verdict
from macgraph.model.end_to_end.wordings import Wordings
from macgraph.training import run_files
from macgraph.training.devices import is_first_process
from macgraph.training.end_to_end.course import Course, Example, Pool, Source
from macgraph.training.end_to_end.trials import accuracy, calibration, try_out
from macgraph.training.loop import Recipe
from macgraph.training.v1.pretrained import SCRATCH

FROM_SCRATCH, TUNING = Recipe(3000, learning_rate=5e-3), Recipe(300, learning_rate=1e-3)
QUESTIONS_A_TRIAL, STEPS_A_TRIAL, MOST_TRIALS = 200, 100, 30
"""A longer run is measured on more networks."""
MOST_WORDINGS = 100_000
KEPT_ASIDE = 0.1

HeldOut = dict[str, list[Example]]


def train(request: Request, show: Progress = quietly) -> Report:
    out, started = request.out, time.process_time()
    _check_options(request)
    request.check()
    cases = (
        list(read_cases(request.data, request.graph, store=request.store)) if request.data else []
    )
    torch.manual_seed(request.seed)
    checkpoint, origin = _start(request)
    is_tuning = origin != SCRATCH
    recipe = replace(TUNING if is_tuning else FROM_SCRATCH, **request.chosen_recipe)
    source, held_out = _material(request, cases, recipe)

    scores = {"before": _scores(checkpoint, held_out)} if is_tuning else {}
    earlier = checkpoint.training if is_tuning else SCRATCH
    checkpoint.training = {"recipe": asdict(recipe), "from": earlier, "versions": versions()}
    inputs = input_digests(request.graph, cases, (), ()) | {"starting model": origin}
    state = request.fit(Course(checkpoint, source), recipe, inputs, show)
    if not is_first_process():
        return {}

    with run_files.writing(out, state) as files:
        every = [example for examples in held_out.values() for example in examples]
        checkpoint.calibration = calibration(try_out(checkpoint.network, every))
        checkpoint.speller = checkpoint.speller.with_those_of(_answerable(source, recipe))
        scores["after"] = _scores(checkpoint, held_out)
        minutes = round((time.process_time() - started) / 60, 1)
        checkpoint.training |= {"held_out": scores["after"], "processor_minutes": minutes}
        curves = {run_files.CURVES: run_files.curves(state.metrics)}
        files.finish(checkpoint, curves, keep_state=False)
    return report_of(scores)


def _check_options(request: Request) -> None:
    if request.wordings or request.drill:
        raise ModelError(
            "the end-to-end network takes neither --wordings nor --drill: "
            "give it questions with their answers, by --data"
        )
    if request.graph and not is_transit(request.graph):
        raise DatasetError("the end-to-end network is for transit, and this graph has no stations")


def _start(request: Request) -> tuple[EndToEndCheckpoint, str]:
    """And what tells it from any other. With nothing new to learn, there is nothing to tune."""
    start = request.start or (EndToEnd.ARCHITECTURE if request.graph or request.data else SCRATCH)
    if start == SCRATCH:
        return Checkpoint(EndToEnd(Config()), Wordings()), SCRATCH
    checkpoint = load_checkpoint(Path(start))
    if not isinstance(checkpoint.network, EndToEnd):
        raise ModelError(f"{start} holds another architecture, not an end-to-end network")
    return checkpoint, run_files.start_digest(checkpoint, Path(start), request.out)


def _material(request: Request, cases: list[Case], recipe: Recipe) -> tuple[Source, HeldOut]:
    """Generated networks are always in the mixture: they teach it what to decline."""
    sources: list[Source] = [GeneratedNetworks()]
    rng, draws = Random("held out"), min(1 + recipe.steps // STEPS_A_TRIAL, MOST_TRIALS)
    new = [it for _ in range(draws) for it in GeneratedNetworks("wording")(QUESTIONS_A_TRIAL, rng)]
    held_out = _parted("new wordings", new)
    if request.data:
        taught, aside = _data(request, cases)
        sources.append(Pool(taught))
        held_out |= _parted("your data", aside)
    elif request.graph:
        sources.append(OneGraph(request.graph))
        own = OneGraph(request.graph, "wording")(QUESTIONS_A_TRIAL, rng)
        held_out |= _parted("your graph", list(own))
    return Mixture(sources), held_out


def _data(request: Request, cases: list[Case]) -> tuple[list[Example], list[Example]]:
    examples = list(examples_of(case for case in cases if is_transit(case.graph)))
    if all(each.answer == Verdict.UNSUPPORTED for each in examples):
        raise DatasetError(
            f"nothing in {request.data} is a question about stations or lines whose answer is "
            "yes, no or an attribute's value"
        )
    return set_aside(examples, KEPT_ASIDE, request.seed)


def _answerable(source: Source, recipe: Recipe) -> list[list[str]]:
    """The words of such questions as it was taught to answer."""
    rng, count = Random("wordings"), min(recipe.steps * recipe.batch_size, MOST_WORDINGS)
    draws = (source(QUESTIONS_A_TRIAL, rng) for _ in range(0, count, QUESTIONS_A_TRIAL))
    return [it.asked.words for draw in draws for it in draw if it.answer != Verdict.UNSUPPORTED]


def _parted(name: str, examples: list[Example]) -> HeldOut:
    parts = {
        f"{name}, to answer": [each for each in examples if each.answer != Verdict.UNSUPPORTED],
        f"{name}, to decline": [each for each in examples if each.answer == Verdict.UNSUPPORTED],
    }
    return {name: part for name, part in parts.items() if part}


def _scores(checkpoint: EndToEndCheckpoint, held_out: HeldOut) -> dict[str, float]:
    return {name: accuracy(try_out(checkpoint.network, part)) for name, part in held_out.items()}
