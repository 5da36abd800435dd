"""The cell's part in running a plan: it selects each step's rows, and remembers what it found."""

from dataclasses import dataclass, field

import numpy as np

from macgraph.execute.arrays import NOTHING, Cases, GraphArrays, Indices, Mask
from macgraph.execute.cell_runner import NODES, CellRunner, CellStep, Memory
from macgraph.execute.sets import Set
from macgraph.model.frozen.layers import Array
from macgraph.plan import operations as op
from macgraph.plan.v1.steps import Action


@dataclass
class Step:
    """What one operation did. Those that are worked out for each row of a set leave none."""

    plan: op.Plan
    selected: Set
    scores: Array
    """The read unit's raw score for each selected row."""
    memory: Memory
    holds_edges: bool
    moves: Indices = field(default_factory=lambda: NOTHING)
    """The moves that a `follow` took."""


class Trace:
    def __init__(self, runner: CellRunner, arrays: GraphArrays, dense: bool) -> None:
        self._runner, self._size, self._dense = runner, arrays.size, dense
        self._memory = runner.blank
        self.steps: dict[op.Plan, Step] = {}

    def begin(self, action: Action) -> CellStep:
        if not self._dense:
            return CellStep(self._runner, action, self._memory)
        from macgraph.execute.dense import DenseCellStep

        return DenseCellStep(self._runner, action, self._memory)

    def select(self, plan: op.Plan, cell: CellStep, offered: Set, cases: Cases | int) -> Set:
        """The read of the node table. Rows with no feature at all are shown only when dense."""
        if isinstance(cases, int):
            cases = np.full(len(offered.rows), cases, np.uint8)
        chosen: Mask = cell.select(NODES, cases)
        if self._dense:
            cell.select(NODES, np.zeros(max(self._size - len(cases), 0), np.uint8))
        selected = offered if chosen.all() else offered.kept(chosen)
        if not plan.uses_it:
            first = next((self.steps.get(part) for part, _ in plan.parts), None)
            self._memory = cell.finish(first.memory if first else self._runner.blank)
            scores = cell.scores.raw[NODES].take(cases[chosen])
            rows = plan.of if isinstance(plan, op.Exists) else plan
            self.steps[plan] = Step(plan, selected, scores, self._memory, rows.type.sort == "edges")
        return selected
