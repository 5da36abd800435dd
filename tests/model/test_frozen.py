"""The NumPy forward pass that serves gives the numbers of the PyTorch one that was trained."""

from random import Random

import numpy as np
import pytest
import torch

from graph_gen.grammar.grammar import transit_grammar
from graph_gen.training.v1.sources import GeneratedNetworks
from macgraph.execute.cell_runner import CellRunner, CellStep
from macgraph.execute.dense import DenseCellStep
from macgraph.model.cases import CASES
from macgraph.model.v1.checkpoint import load_checkpoint
from macgraph.model.v1.tagger import decode
from macgraph.parse.v1.parser import Parser
from macgraph.training.v1.batches import collate

CHECKPOINT = load_checkpoint()
NETWORK = CHECKPOINT.network


@torch.no_grad()
def test_tagger_and_control():
    examples = list(GeneratedNetworks(transit_grammar(), "wording")(60, Random(0)))
    parsed = Parser(CHECKPOINT, 0).understand(
        [each.words for each in examples], [each.matches for each in examples]
    )
    for example, (mentions, parse, confidence) in zip(examples, parsed, strict=True):
        batch = collate(
            [example._replace(mentions=mentions, plan=parse.plan)],
            CHECKPOINT.speller,
            NETWORK.config,
        )
        words = NETWORK.words(batch.spelling)
        logits = NETWORK.tagger(words, batch.spelling[..., -1], batch.word_hints, batch.span_hints)
        spans, tagging = decode(logits[0].softmax(-1).numpy(), NETWORK.config.labels)
        choices = NETWORK.control(
            NETWORK.control.encode(words[:, batch.places[0]], batch.roles),
            batch.actions,
            batch.slots,
        )
        best = [each.softmax(-1).max(-1) for each in choices]
        assert spans == mentions
        assert all(
            map(
                torch.equal,
                (each.indices for each in best),
                (batch.actions, batch.slots, batch.operands),
            )
        )
        assert confidence == pytest.approx(
            tagging * np.prod([each.values.prod() for each in best]), abs=1e-3
        )


def test_cell():
    runner, rng = CellRunner(NETWORK.cell.frozen(), 0), np.random.default_rng(0)
    memory = operand = runner.blank
    for action in NETWORK.config.actions:
        cell_steps = CellStep(runner, action, memory), DenseCellStep(runner, action, memory)
        for table in range(2):
            cases = rng.choice(np.arange(1, CASES, dtype=np.uint8), 5, replace=False)
            assert np.array_equal(*(cell.select(table, cases) for cell in cell_steps))
        sparse, dense = (cell.finish(operand) for cell in cell_steps)
        assert sparse.state == pytest.approx(dense.state, abs=1e-4)
        assert (sparse.node_focus, sparse.verdict) == pytest.approx(
            (dense.node_focus, dense.verdict), abs=1e-3
        )
        memory, operand = sparse, memory
