"""The read, write and output units, for one question. Both tables are read in one pass."""

from functools import lru_cache

import numpy as np
import torch

from macgraph.model import cell
from macgraph.model.cell import FOCUS_SCALE
from macgraph.model.frozen.layers import Array, Linear, array, relu, sigmoid, softmax
from macgraph.plan.v1.steps import Action


class Cell:
    @torch.no_grad()
    def __init__(self, module: cell.Cell) -> None:
        self._module = module
        self.control = lru_cache(maxsize=None)(self._control)
        units, width = (module.edges, module.nodes), module.first_memory.shape[1]
        self.rows = array(torch.stack([unit.rows() for unit in units]))  # (2, CASES, D)

        # A score is linear in the row, so all that does not depend on the step is worked out here.
        self.from_memory = array(torch.stack([unit.from_memory.weight for unit in units]))
        self.memory_bias = array(torch.stack([unit.from_memory.bias for unit in units]))
        self.keyed = array(torch.stack([unit.from_row(unit.rows()) for unit in units]))
        weighed = [unit.weigh.weight.T * unit.combine.weight for unit in units]  # each (D, 2D)
        self.on_interaction = array(torch.stack([each[:, :width] for each in weighed]))
        offsets = [
            each[:, width:] @ unit.rows().T + unit.weigh.weight.T * unit.combine.bias[:, None]
            for each, unit in zip(weighed, units, strict=True)
        ]
        self.on_row = array(torch.stack(offsets))
        self.bias = array(torch.stack([unit.weigh.bias for unit in units]))

        write = module.write
        self.inform = Linear(write.inform)
        self.recall, self.gate = (layer and Linear(layer) for layer in (write.recall, write.gate))
        self.output = Linear(module.output[0]), Linear(module.output[2])

    @torch.no_grad()
    def _control(self, action: Action) -> Array:
        return array(self._module.control(torch.tensor(self._module.control_ids(action))))

    def score(self, control: Array, memory: Array) -> Array:
        """Raw scores (2, CASES)."""
        query = (self.from_memory @ memory + self.memory_bias) * (control @ self.on_interaction)
        scores: Array = (self.keyed @ query[..., None])[..., 0] + control @ self.on_row + self.bias
        return scores

    def write(
        self, control: Array, memory: Array, operand: Array, scores: Array
    ) -> tuple[Array, Array]:
        """The new memory, and each table's focus. The score of a case that no row has is -inf."""
        summaries, focus = softmax(scores)[:, None] @ self.rows, scores.max(-1)
        new = self.inform(np.concatenate([summaries.ravel(), focus / FOCUS_SCALE, memory]))
        if self.recall:
            new = new + self.recall(operand)
        new = np.tanh(new)
        if self.gate:
            new = new + sigmoid(self.gate(control)) * (memory - new)
        return new, focus

    def verdict(self, control: Array, memory: Array) -> float:
        hidden, last = self.output
        return float(last(relu(hidden(np.concatenate([control, memory]))))[0])
