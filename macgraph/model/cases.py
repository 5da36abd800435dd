"""What the cell is shown of a row, and the cell's shape. The executor needs no more than this."""

from dataclasses import dataclass
from typing import Literal

from macgraph.plan.v1.steps import DIRECTIONS, SCOPES, Action, Op

Focus = Literal["none", "sum", "maximum"]

# The cell sees a row only through six yes-or-no features, whose 64 combinations are its *cases*.
# No name is among them, which is why a new graph needs no training.
FEATURES = 6
CASES = 1 << FEATURES

# A row of the node table: it fits the step's query (a name, a kind or a number); earlier steps left
# attention on it; attention came to it along an open edge; this spread has been here before.
MATCH, FIRST, SECOND, BLOCKED, ARRIVED, SEEN = (1 << bit for bit in range(FEATURES))
# A row of the edge table: it starts at an attended row; it has the step's relation; it may be taken
# forwards, backwards; its line or attribute is the one mentioned; it ends at the value mentioned.
ATTENDED, RELATION, FORWARD, BACKWARD, SCOPE, TARGET = (1 << bit for bit in range(FEATURES))

FOCUS_SCALE = 8.0
"""Trained raw scores are about this size; the write unit gets them near 1."""


@dataclass(frozen=True, kw_only=True)
class CellConfig:
    ops: tuple[Op, ...] = tuple(Op)
    """What the cell was trained to do, so that a later release may add operations."""
    cell_width: int = 32
    focus: Focus = "maximum"
    gate: bool = True
    self_attention: bool = True

    def control_ids(self, action: Action) -> tuple[int, int, int]:
        """An action as the cell sees it. Kinds and relations reach it as features of the rows."""
        op = self.ops.index(action.op)
        return op, DIRECTIONS.index(action.direction), SCOPES.index(action.scope)
