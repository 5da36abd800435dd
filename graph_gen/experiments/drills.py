"""What the studies of the end-to-end network share: plain questions, and short runs on them."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import Any

import torch
from torch import nn

from graph_gen.grammar.grammar import plain_grammar
from graph_gen.grammar.questions import Questioner
from graph_gen.training.end_to_end.sources import example, numbered
from graph_gen.transit.network import generate_graph
from macgraph.graph.graph import NODE_COLUMNS
from macgraph.model.checkpoint import Checkpoint
from macgraph.parse.end_to_end.tables import Tables
from macgraph.training.end_to_end.course import Course, Example, Pool
from macgraph.training.end_to_end.trials import try_out
from macgraph.training.loop import Recipe, fit

BATCH_SIZE, LEARNING_RATE = 32, 3e-3
FEWEST_STATIONS, MOST_STATIONS = 10, 40
QUESTIONS_A_NETWORK = 96
ALL = "all"

Exam = list[tuple[str, Example]]
"""Each question with its family."""


def lessons(count: int) -> list[Example]:
    """About small networks. A longer list starts with the shorter one."""
    rng, drawn = Random("lessons"), list[Example]()
    while len(drawn) < count:
        stations = rng.randint(FEWEST_STATIONS, MOST_STATIONS)
        drawn += (each for _, each in _questions(stations, QUESTIONS_A_NETWORK, rng))
    return drawn[:count]


def exam(stations: int, count: int) -> Exam:
    """About networks that no lesson is about, and about several if they are small."""
    rng, drawn = Random(f"exam {stations}"), Exam()
    while len(drawn) < count:
        share = min(max(stations, QUESTIONS_A_NETWORK), count - len(drawn))
        drawn += _questions(stations, share, rng)
    return drawn


def trained(build: Callable[[], Any], pool: Sequence[Example], steps: int, seed: int) -> nn.Module:
    torch.manual_seed(seed)
    course = _AdamCourse(Checkpoint(build(), None), Pool(pool, run=QUESTIONS_A_NETWORK))
    recipe = Recipe(steps, BATCH_SIZE, LEARNING_RATE, seed)
    with TemporaryDirectory() as out:
        fit(course, recipe, Path(out), torch.device("cpu"), save_every=steps)
    network: nn.Module = course.checkpoint.network
    return network


def marks(network: nn.Module, questions: Exam) -> dict[str, float]:
    """The share right in each family, and in ALL."""
    by_family = defaultdict(list)
    trials = try_out(network, [each for _, each in questions])
    for (family, _), trial in zip(questions, trials, strict=True):
        by_family[ALL].append(trial.is_right)
        by_family[family].append(trial.is_right)
    return {family: fmean(rights) for family, rights in by_family.items()}


def _questions(stations: int, count: int, rng: Random) -> Exam:
    whole = generate_graph(stations, seed=rng.getrandbits(48))
    graph = replace(whole, nodes=whole.nodes.select(*NODE_COLUMNS))  # None asks for an attribute.
    questioner, tables = Questioner(graph, plain_grammar(), depth=0), Tables(graph)
    return [
        (question.family, example(question, numbered(truth.answer, tables), tables))
        for question, truth in (questioner.ask(rng) for _ in range(count))
    ]


class _AdamCourse(Course):
    """In batches this small, Muon's own work would be a third of each step."""

    def optimisers(self, rate: float) -> list[torch.optim.Optimizer]:
        weights = self.checkpoint.network.parameters()
        return [torch.optim.Adam(weights, rate, betas=(0.9, 0.98), fused=True)]
