from dataclasses import replace
from random import Random

import polars as pl
import pytest
import torch

import macgraph
from graph_gen import generate_graph
from graph_gen.grammar.questions import Questioner
from graph_gen.training.v1.sources import example
from graph_gen.transit.names import station_name
from macgraph.model.attention import attend
from macgraph.model.v1.checkpoint import load_checkpoint
from macgraph.model.v1.config import Config
from macgraph.parse.v1.lexicon import Lexicon
from macgraph.plan.v1.steps import Action, Op
from macgraph.reply.engine import Engine
from macgraph.reply.options import Options
from macgraph.training.loop import Recipe, fit
from macgraph.training.prepared import Listed
from macgraph.training.v1.course import Course
from macgraph.training.v1.pretrained import untrained
from tests.maps import LINES, TOWN, transit


def accuracy(checkpoint, graph, families, count=100):
    questioner, rng = Questioner(graph, families=families, depth=0), Random(1)
    asked = [questioner.ask(rng) for _ in range(count)]
    replies = Engine(checkpoint).answer([question.text for question, _ in asked], graph, Options())
    return (
        sum(reply.answer == truth.answer for reply, (_, truth) in zip(replies, asked, strict=True))
        / count
    )


def test_removing_a_link_flips_the_answer():
    question = "Is Quay adjacent to Mint?"
    cut = replace(TOWN, edges=TOWN.edges.filter(pl.col("source") != "Quay"))
    assert (macgraph.ask(question, TOWN).answer, macgraph.ask(question, cut).answer) == (
        True,
        False,
    )


def test_renaming_every_station_changes_nothing():
    rng = Random(0)
    old = LINES["Amber Line"] + LINES["Harbour Line"]
    new = {name: station_name(rng) for stops in LINES.values() for name in stops}
    renamed = transit({line: [new[name] for name in stops] for line, stops in LINES.items()})
    for wording in ("Is {} adjacent to {}?", "How many stops from {} to {}?"):
        for first, second in zip(old, old[1:] + old[:1], strict=True):
            before = macgraph.ask(wording.format(first, second), TOWN)
            after = macgraph.ask(wording.format(new[first], new[second]), renamed)
            assert (after.status, after.answer) == ("answered", before.answer)


@pytest.mark.parametrize("table", ["edges", "nodes"])
def test_scrambling_a_read_unit_ruins_accuracy(table):
    checkpoint, graph = load_checkpoint(), generate_graph(40, seed=3)
    families = ["adjacent", "neighbours", "lines_of"]
    assert accuracy(checkpoint, graph, families) > 0.95
    torch.manual_seed(0)
    for weight in getattr(checkpoint.network.cell, table).parameters():
        weight.data = weight.data.flatten()[torch.randperm(weight.numel())].view_as(weight)
    assert accuracy(checkpoint, graph, families) < 0.5


def test_a_missing_name_gives_low_focus_and_a_present_one_high():
    def focus(question):
        return macgraph.ask(question, TOWN, explain=True).steps[0]["focus"]["nodes"]

    assert focus("Is there a station called Quay?") > 3
    assert focus("Is there a station called Narnia?") < -3
    assert focus("Which lines serve Narnia?") < -3


def test_a_tiny_model_learns_existence_from_scratch(tmp_path):
    rng, examples = Random(0), []
    for seed in range(8):
        graph = generate_graph(30, seed=seed)
        questioner, lexicon = Questioner(graph, families=["exists"]), Lexicon(graph)
        examples += filter(None, (example(questioner.draft(rng), lexicon) for _ in range(200)))
    actions = (Action(Op.FIND), Action(Op.ANY))
    config = Config(
        ("station",), actions, tagger_width=32, word_width=16, control_width=16, trigrams=64
    )
    torch.manual_seed(0)
    checkpoint, unseen = untrained(config, lender=load_checkpoint()), generate_graph(30, seed=99)
    assert accuracy(checkpoint, unseen, ["exists"]) < 0.6
    fit(
        Course(checkpoint, Listed(examples)),
        Recipe(150, 24, 0.015),
        tmp_path,
        torch.device("cpu"),
        save_every=200,
    )
    assert accuracy(checkpoint, unseen, ["exists"]) > 0.8


def test_focus_tells_apart_what_softmax_cannot():
    rows = torch.eye(2)[None]
    (good, high), (bad, low) = (
        attend(torch.tensor([[5.0, 1.0]]) - shift, rows) for shift in (0, 10)
    )
    assert torch.allclose(good, bad)
    assert (high.item(), low.item()) == (5, -5)


def test_counts_stand_for_repeated_rows():
    scores, rows, counts = (
        torch.tensor([[1.0, 2.0, 9.0]]),
        torch.eye(3)[None],
        torch.tensor([3, 1, 0]),
    )
    for focus in ("sum", "maximum"):
        counted = attend(scores, rows, focus, counts[None].float())
        repeated = attend(
            scores.repeat_interleave(counts, 1), rows.repeat_interleave(counts, 1), focus
        )
        assert all(map(torch.allclose, counted, repeated))
