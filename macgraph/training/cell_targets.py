"""Supervision for the cell: which rows each step of a plan should select.

The cell knows a row only by its case, so at every step it can be taught all 64 cases of both
tables, the rare ones as well as the common. The networkx evaluator shares no code with these rules,
and the property tests hold the trained cell to it.
"""

from functools import cache
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional as F

from macgraph.model import cases as bits
from macgraph.model.cases import CASES
from macgraph.model.cell import Cell
from macgraph.plan.v1.steps import (
    ALGORITHMS,
    DIRECTIONS,
    KEEPS,
    READ_OUTS,
    SCOPES,
    TESTS,
    Action,
    Op,
)

RUNS, STEPS = 16, 4
"""A batch is so many runs, of so many steps each."""
DENSITIES = (0, 0.03, 0.03, 0.1, 0.4)
"""The share of the cases that a random table holds is one of these."""
KEEPS_WANTED_ROWS = 0.8
"""The other tables lose every row that the step wants, so that the verdict is often no."""
ROWS_WEIGHT = 4
"""Of the loss on rows, beside that on verdicts."""

WALKS = ALGORITHMS | {Op.FOLLOW, Op.SPREAD}
ACTIONS = [
    Action(op, direction=direction, scope=scope)
    for op in Op
    for direction in (DIRECTIONS if op in WALKS else DIRECTIONS[:1])
    for scope in (SCOPES if op in WALKS else SCOPES[:1])
]


def _has(feature: int) -> NDArray[np.bool_]:
    return np.arange(CASES) & feature > 0


@cache
def edges_to_open(action: Action) -> NDArray[np.bool_]:
    offered = _has(bits.ATTENDED) & _has(bits.RELATION)
    if action.op in TESTS:
        wanted = _has(bits.TARGET) if action.op is Op.HAVING else ~_has(bits.TARGET)
        return offered & _has(bits.SCOPE) & wanted
    if action.op not in WALKS:
        return np.zeros(CASES, bool)
    if action.direction != "either":
        offered &= _has(bits.FORWARD if action.direction == "forward" else bits.BACKWARD)
    return offered & (_has(bits.SCOPE) == (action.scope == "only")) if action.scope else offered


@cache
def nodes_to_select(op: Op) -> NDArray[np.bool_]:
    match, first, second = _has(bits.MATCH), _has(bits.FIRST), _has(bits.SECOND)
    if op in READ_OUTS:
        return first
    if op in KEEPS:
        return first & match
    return {
        Op.FIND: match,
        Op.ALL: match,
        Op.INTERSECT: first & second,
        Op.UNITE: first | second,
        Op.SUBTRACT: first & ~second,
        Op.SPREAD: _has(bits.ARRIVED) & ~_has(bits.SEEN) & (second | ~_has(bits.BLOCKED)),
    }.get(op, _has(bits.ARRIVED))


class CellBatch(NamedTuple):
    """Runs of random steps over random tables. The two tables are edges, then nodes."""

    controls: Tensor  # (B, S, 3)
    operands: Tensor  # (B, S): 0, or 1 + an earlier step
    counts: Tensor  # (B, S, 2, CASES): how many rows have each case
    wanted: Tensor  # (B, S, 2, CASES)
    verdicts: Tensor  # (B, S): 1 for yes, 0 for no, -1 where the step gives none


def cell_batch(cell: Cell, rng: np.random.Generator, most_rows: int) -> CellBatch:
    shape = (RUNS, STEPS)
    chances = np.array([_how_often(action.op) for action in ACTIONS])
    picks = rng.choice(len(ACTIONS), shape, p=chances / chances.sum())
    controls = np.array([cell.config.control_ids(action) for action in ACTIONS])[picks]
    targets = np.array([(edges_to_open(action), nodes_to_select(action.op)) for action in ACTIONS])
    wanted = targets[picks]

    present = rng.random((*shape, 2, CASES)) < rng.choice(DENSITIES, (*shape, 2, 1))
    present &= ~wanted | (rng.random((*shape, 2, 1)) < KEEPS_WANTED_ROWS)
    present[..., 0] = True
    # Sparse reads count each case once; dense reads meet it as often as the graph is large.
    sizes = rng.random(present.shape)
    is_dense = rng.integers(2, size=(*shape, 1, 1))
    counts = present * np.floor(most_rows ** (sizes * is_dense))
    found = (present & wanted)[:, :, 1].any(-1)
    ops = np.array([action.op for action in ACTIONS])[picks]
    verdicts = np.where(ops == Op.ANY, found, np.where(ops == Op.NONE, ~found, -1))
    operands = rng.integers(np.arange(STEPS) + 1, size=shape)
    floats = (torch.tensor(each, dtype=torch.float32) for each in (counts, wanted, verdicts))
    return CellBatch(torch.tensor(controls), torch.tensor(operands), *floats)


def _how_often(op: Op) -> float:
    """Only two actions give a verdict, and a walk has an action for each direction and scope."""
    if op in (Op.ANY, Op.NONE):
        return 12.0
    return 1.0 if op in WALKS else 2.0


def cell_loss(cell: Cell, batch: CellBatch) -> Tensor:
    controls = cell.control(batch.controls)
    units = [(unit, unit.rows()) for unit in (cell.edges, cell.nodes)]
    runs = torch.arange(len(controls))
    memories, scores = [cell.first_memory.expand(len(controls), -1)], []
    for step, control in enumerate(controls.unbind(1)):
        scored = [unit.score(control, memories[-1], rows) for unit, rows in units]
        reads = [
            unit.read(scored[table], rows, batch.counts[:, step, table])
            for table, (unit, rows) in enumerate(units)
        ]
        operand = torch.stack(memories, 1)[runs, batch.operands[:, step]]
        memories.append(cell.write(control, memories[-1], operand, *reads).float())
        scores.append(torch.stack(scored, 1))
    rows_loss = F.binary_cross_entropy_with_logits(torch.stack(scores, 1), batch.wanted)
    verdicts = cell.verdict(controls, torch.stack(memories[1:], 1))
    asked = batch.verdicts >= 0
    verdict_loss = F.binary_cross_entropy_with_logits(
        verdicts, batch.verdicts.clamp(min=0), asked.float()
    )
    return ROWS_WEIGHT * rows_loss + verdict_loss
