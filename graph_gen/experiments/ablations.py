"""Two studies of the real model: what each part of the cell is for, and how much data it needs."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import torch

from graph_gen.grammar.grammar import transit_grammar
from graph_gen.grammar.questions import Questioner
from graph_gen.training.sources import GeneratedNetworks
from graph_gen.transit.network import generate_graph
from macgraph.model.cell import Cell
from macgraph.model.v1.checkpoint import load_checkpoint
from macgraph.model.v1.config import Config
from macgraph.reply.engine import Engine
from macgraph.reply.options import Options
from macgraph.training.cell_targets import cell_batch, cell_loss
from macgraph.training.loop import Recipe, fit
from macgraph.training.optimiser import optimisers, take_step
from macgraph.training.prepared import Listed
from macgraph.training.v1.calibration import accuracy, try_out
from macgraph.training.v1.course import Course
from macgraph.training.v1.pretrained import untrained

ABLATIONS: dict[str, dict[str, Any]] = {
    "focus: maximum": {},
    "focus: sum": {"focus": "sum"},
    "focus: none": {"focus": "none"},
    "no gate": {"gate": False},
    "no self-attention": {"self_attention": False},
}
YES_OR_NO = ("exists", "adjacent", "on_line", "same_line")
SMALL_TABLE = 32
SECONDS_A_QUESTION = 60
BATCH_SIZE = 64
LARGEST_EXAM = 1000


def by_ablation(
    sizes: Sequence[int], steps: int, questions: int
) -> Iterator[tuple[str, list[float]]]:
    """Each cell learns on small tables, then reads every row of graphs of each size.

    The language units share no weights with the cell, so the shipped ones serve every variant.
    """
    exams = []
    for size in sizes:
        questioner = Questioner(generate_graph(size, seed=size), families=YES_OR_NO, depth=0)
        rng = Random(0)
        exams.append((questioner.graph, [questioner.ask(rng) for _ in range(questions)]))
    checkpoint, options = (
        load_checkpoint(),
        Options(dense=True, threshold=0, budget=SECONDS_A_QUESTION),
    )
    for name, changes in ABLATIONS.items():
        config = replace(checkpoint.network.config, **changes)
        checkpoint.network.cell = _trained_cell(config, steps)
        engine, shares = Engine(checkpoint), []
        for graph, asked in exams:
            replies = engine.answer([question.text for question, _ in asked], graph, options)
            right = (
                reply.answer is truth.answer
                for reply, (_, truth) in zip(replies, asked, strict=True)
            )
            shares.append(sum(right) / questions)
        yield name, shares


def by_examples(counts: Sequence[int], steps: int) -> Iterator[tuple[int, float]]:
    """The same number of steps each time, so that only the number of different examples varies."""
    shipped, grammar = load_checkpoint(), transit_grammar()
    pool = list(GeneratedNetworks(grammar)(max(counts), Random(0)))
    Random(0).shuffle(pool)
    new_wordings = GeneratedNetworks(grammar, "wording")
    exam = list(new_wordings(min(max(counts), LARGEST_EXAM), Random(1)))
    config = replace(shipped.network.config, actions=tuple(grammar.actions()))
    recipe = Recipe(steps, BATCH_SIZE)
    for count in counts:
        torch.manual_seed(0)
        checkpoint = untrained(config, shipped)
        with TemporaryDirectory() as out:
            fit(Course(checkpoint, Listed(pool[:count])), recipe, Path(out), torch.device("cpu"))
        yield count, accuracy(try_out(checkpoint, exam))


def _trained_cell(config: Config, steps: int) -> Cell:
    torch.manual_seed(0)
    cell, rng, recipe = Cell(config), np.random.default_rng(0), Recipe(steps)
    steppers = optimisers(cell, recipe.learning_rate)
    for step in range(steps):
        loss = cell_loss(cell, cell_batch(cell, rng, SMALL_TABLE))
        take_step(cell, steppers, loss, recipe.rate(step, Course.longest_warm_up))
    return cell.eval()
