"""The read, write and output units, for one question. Both tables are read in one pass."""

from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

import numpy as np

from macgraph.model.cases import CASES, FEATURES, FOCUS_SCALE, CellConfig
from macgraph.model.frozen.layers import Array, Linear, relu, sigmoid, softmax
from macgraph.model.weights import Weights, holding
from macgraph.plan.v1.steps import Action

if TYPE_CHECKING:
    from macgraph.model import cell


class Cell:
    def __init__(self, config: CellConfig, weights: Weights) -> None:
        self._config, self._weights = config, weights
        self.control = lru_cache(maxsize=None)(self._control)
        self.first_memory: Array = weights["first_memory"][0]

        def both(name: str) -> Array:
            return np.stack([weights[f"edges.{name}"], weights[f"nodes.{name}"]])

        bits = (np.arange(CASES)[:, None] >> np.arange(FEATURES) & 1).astype(np.float32) * 2 - 1
        self.rows = np.stack(
            [_Perceptron(weights, f"{it}.embed")(bits) for it in ("edges", "nodes")]
        )

        # A score is linear in the row, so all that does not depend on the step is worked out here.
        self.from_memory, self.memory_bias = both("from_memory.weight"), both("from_memory.bias")
        self.keyed = self.rows @ both("from_row.weight").mT + both("from_row.bias")[:, None]
        weigh, self.bias = both("weigh.weight").mT, both("weigh.bias")  # (2, D, 1), (2, 1)
        self.on_interaction, on_row = np.split(weigh * both("combine.weight"), 2, -1)
        self.on_row = on_row @ self.rows.mT + weigh * both("combine.bias")[..., None]

        self.inform = Linear(weights, "write.inform.")
        self.recall = Linear(weights, "write.recall.") if config.self_attention else None
        self.gate = Linear(weights, "write.gate.") if config.gate else None
        self.mix, self.output = _Perceptron(weights, "mix"), _Perceptron(weights, "output")

    @cached_property
    def module(self) -> "cell.Cell":
        """The same weights in PyTorch, which only dense attention needs."""
        from macgraph.model import cell

        return holding(cell.Cell(self._config), self._weights)

    def _control(self, action: Action) -> Array:
        tables = (self._weights[f"{it}.weight"] for it in ("ops", "directions", "scopes"))
        ids = self._config.control_ids(action)
        return self.mix(np.sum([table[at] for table, at in zip(tables, ids, strict=True)], 0))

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
        return float(self.output(np.concatenate([control, memory]))[0])


class _Perceptron:
    def __init__(self, weights: Weights, name: str) -> None:
        self._hidden, self._last = Linear(weights, f"{name}.0."), Linear(weights, f"{name}.2.")

    def __call__(self, x: Array) -> Array:
        return self._last(relu(self._hidden(x)))
