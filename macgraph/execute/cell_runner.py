"""The cell at serving time: in NumPy, and shown only the rows within reach."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from macgraph.execute.arrays import Cases
from macgraph.model.cases import CASES
from macgraph.model.frozen.cell import Cell
from macgraph.model.frozen.layers import Array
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
        self.cell, self.blank = cell, Memory(cell.first_memory)
        self.score = lru_cache(cache_size)(self._score)
        self.write = lru_cache(cache_size)(self._write)

    def _score(self, action: Action, memory: Memory) -> Scores:
        control = self.cell.control(action)
        raw = self.cell.score(control, memory.state)
        return Scores(control, memory.state, raw, raw > 0)

    def _write(self, scores: Scores, operand: Memory, met: bytes) -> Memory:
        raw = np.where(np.frombuffer(met, bool).reshape(2, CASES), scores.raw, -np.inf)
        state, focus = self.cell.write(scores.control, scores.memory, operand.state, raw)
        edge_focus, node_focus = focus.tolist()
        return Memory(state, edge_focus, node_focus, self.cell.verdict(scores.control, state))


class CellStep:
    """One step under way. It sees only rows within reach, and rows of one case share a score."""

    is_dense = False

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
