"""The cell at serving time: sparse, in NumPy, or dense, in PyTorch, with the same weights."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import torch
from numpy.typing import NDArray

from macgraph.execute.arrays import Cases
from macgraph.model.cell import CASES, Cell
from macgraph.model.frozen import cell as frozen
from macgraph.model.frozen.layers import Array, array
from macgraph.plan.v1.steps import Action

EDGES, NODES = range(2)


@dataclass(frozen=True, eq=False)
class Memory:
    """The cell's state after a step. Compared by identity, so it stands for all steps so far."""

    state: Array
    edge_focus: float = 0.0
    node_focus: float = 0.0
    verdict: float = 0.0


@dataclass(frozen=True, eq=False)
class Scores:
    """The read unit's raw score for every case of both tables, at one step."""

    control: Array
    memory: Array
    raw: Array  # (2, CASES)
    selected: NDArray[np.bool_]  # (2, CASES)


class CellRunner:
    """Memory depends only on the actions taken and the cases met, so its steps can be cached."""

    def __init__(self, cell: Cell, cache_size: int) -> None:
        self.cell, self._frozen = cell, frozen.Cell(cell)
        self.blank = Memory(array(cell.first_memory[0]))
        self.score = lru_cache(cache_size)(self._score)
        self.write = lru_cache(cache_size)(self._write)

    def _score(self, action: Action, memory: Memory) -> Scores:
        control = self._frozen.control(action)
        raw = self._frozen.score(control, memory.state)
        return Scores(control, memory.state, raw, raw > 0)

    def _write(self, scores: Scores, operand: Memory, met: bytes) -> Memory:
        raw = np.where(np.frombuffer(met, bool).reshape(2, CASES), scores.raw, -np.inf)
        state, focus = self._frozen.write(scores.control, scores.memory, operand.state, raw)
        edge_focus, node_focus = focus.tolist()
        return Memory(state, edge_focus, node_focus, self._frozen.verdict(scores.control, state))


class CellStep:
    """One step under way. It sees only rows within reach, and rows of one case share a score."""

    def __init__(self, runner: CellRunner, action: Action, memory: Memory) -> None:
        self.runner, self.scores = runner, runner.score(action, memory)
        self._met = np.zeros((2, CASES), bool)
        # A blank row stands for all the rows not shown, and gives an empty table its low focus.
        self._met[:, 0] = True

    def select(self, table: int, cases: Cases) -> NDArray[np.bool_]:
        self._met[table].put(cases, True)
        selected: NDArray[np.bool_] = self.scores.selected[table]
        return selected.take(cases)

    def finish(self, operand: Memory) -> Memory:
        return self.runner.write(self.scores, operand, self._met.tobytes())


class DenseCellStep(CellStep):
    """A step that is shown every row, scores each by itself, and attends over them all."""

    def __init__(self, runner: CellRunner, action: Action, memory: Memory) -> None:
        super().__init__(runner, action, memory)
        self._units = (runner.cell.edges, runner.cell.nodes)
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
        cell, (control, memory) = self.runner.cell, self._given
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
