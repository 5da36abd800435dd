"""The layers that the tagger and the control unit are made of."""

from functools import lru_cache

import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn

from macgraph.model.frozen.layers import Array, Linear, array, relu, sigmoid
from macgraph.model.v1 import words
from macgraph.model.v1.words import Speller, Words

CACHED_VECTORS = 20_000


class Norm:
    def __init__(self, module: nn.Module) -> None:
        assert isinstance(module, nn.LayerNorm)
        self.scale, self.shift, self.epsilon = array(module.weight), array(module.bias), module.eps
        self.mean = np.full((len(self.scale), 1), 1 / len(self.scale), np.float32)

    def __call__(self, x: Array) -> Array:
        x = x - x @ self.mean
        deviation = np.sqrt(np.square(x) @ self.mean + self.epsilon)
        result: Array = x / deviation * self.scale + self.shift
        return result


class Neighbourhood:
    def __init__(self, module: nn.Module) -> None:
        assert isinstance(module, words.Neighbourhood)
        self.gap, self.mix, self.norm = module.gap, Linear.of(module.mix), Norm(module.norm)

    def __call__(self, x: Array) -> Array:
        normed, gap = self.norm(x), self.gap
        around = np.zeros((*x.shape[:2], 3, x.shape[2]), np.float32)
        around[:, gap:, 0] = normed[:, :-gap]
        around[:, :, 1] = normed
        around[:, :-gap, 2] = normed[:, gap:]
        return x + relu(self.mix(around.reshape(*x.shape[:2], -1)))


class Recurrence:
    """A GRU. Its directions lie along a leading axis, so that both advance in one step."""

    def __init__(self, module: nn.GRU) -> None:
        ways = ["", "_reverse"] if module.bidirectional else [""]

        def stacked(name: str) -> Array:
            tensors = [getattr(module, f"{name}_l0{way}") for way in ways]
            return array(torch.stack([t[None] if t.ndim == 1 else t.T for t in tensors]))

        self.width = module.hidden_size
        self.from_input, self.input_bias = stacked("weight_ih"), stacked("bias_ih")
        self.from_state, self.state_bias = stacked("weight_hh"), stacked("bias_hh")

    def inputs(self, x: Array) -> Array:  # (N, D) -> (directions, N, 3H)
        return x @ self.from_input + self.input_bias

    def step(self, inputs: Array, state: Array) -> Array:  # (directions, B, 3H), (directions, B, H)
        width, recalled = self.width, state @ self.from_state + self.state_bias
        gates = sigmoid(inputs[..., : 2 * width] + recalled[..., : 2 * width])
        new = np.tanh(inputs[..., 2 * width :] + gates[..., :width] * recalled[..., 2 * width :])
        result: Array = new + gates[..., width:] * (state - new)
        return result


class Vectors:
    """Each word's vector and shape, worked out once."""

    def __init__(self, module: Words, speller: Speller) -> None:
        self._pieces, self._trigrams = module.pieces.numpy(), array(module.trigrams.weight)
        self._speller = speller
        self._of = lru_cache(CACHED_VECTORS)(self._look_up)

    def __call__(self, questions: list[list[str]]) -> tuple[Array, NDArray[np.int64]]:
        """Vectors (B, T, D) and shapes (B, T)."""
        found = [[self._of(word) for word in question] for question in questions]
        vectors = np.array([[vector for vector, _ in each] for each in found])
        return vectors, np.array([[shape for _, shape in each] for each in found])

    def _look_up(self, word: str) -> tuple[Array, int]:
        ids = self._speller.spell(word)
        pieces, trigrams = ids[: words.PIECES], ids[words.PIECES : -1]
        count = np.count_nonzero(pieces) or 1
        meaning = self._pieces[pieces].sum(0) / (count * words.STEPS_PER_UNIT)
        vector = np.concatenate([meaning, self._trigrams[trigrams].sum(0)], dtype=np.float32)
        return vector, int(ids[-1])
