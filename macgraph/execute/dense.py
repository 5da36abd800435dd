"""The cell as in training: in PyTorch, and over every row."""

import numpy as np
import torch
from numpy.typing import NDArray

from macgraph.execute.arrays import Cases
from macgraph.execute.cell_runner import CellRunner, CellStep, Memory
from macgraph.model.cases import CASES
from macgraph.model.frozen.layers import Array, array
from macgraph.plan.v1.steps import Action


class DenseCellStep(CellStep):
    """A step that is shown every row, scores each by itself, and attends over them all."""

    is_dense = True

    def __init__(self, runner: CellRunner, action: Action, memory: Memory) -> None:
        super().__init__(runner, action, memory)
        self._units = (runner.cell.module.edges, runner.cell.module.nodes)
        self._given = (
            torch.from_numpy(self.scores.control[None]),
            torch.from_numpy(memory.state[None]),
        )
        self._counts = torch.from_numpy(self._met).float()

    @torch.no_grad()
    def select(self, table: int, cases: Cases) -> NDArray[np.bool_]:
        unit, shown = self._units[table], torch.from_numpy(cases.astype(np.int64))
        self._counts[table] += shown.bincount(minlength=CASES)
        raw: Array = unit.score(*self._given, unit.rows()[shown])[0].numpy()
        return raw > 0

    @torch.no_grad()
    def finish(self, operand: Memory) -> Memory:
        cell, (control, memory) = self.runner.cell.module, self._given
        edges, nodes = (
            unit.read(unit.score(control, memory, unit.rows()), unit.rows(), counts[None])
            for unit, counts in zip(self._units, self._counts, strict=True)
        )
        state = cell.write(control, memory, torch.from_numpy(operand.state[None]), edges, nodes)
        return Memory(
            array(state[0]),
            float(edges.focus),
            float(nodes.focus),
            float(cell.verdict(control, state)),
        )
