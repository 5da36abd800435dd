"""Arrays, and the few functions on them that a frozen network needs."""

from typing import TYPE_CHECKING, Self

import numpy as np
from numpy.typing import NDArray

from macgraph.model.weights import Weights, weights_of

if TYPE_CHECKING:
    from torch import Tensor, nn

Array = NDArray[np.float32]


def array(tensor: "Tensor") -> Array:
    return tensor.detach().cpu().numpy().copy()


def sigmoid(x: Array) -> Array:
    result: Array = 0.5 * np.tanh(0.5 * x) + 0.5
    return result


def softmax(x: Array) -> Array:
    x = np.exp(x - x.max(-1, keepdims=True))
    result: Array = x / x.sum(-1, keepdims=True)
    return result


def relu(x: Array) -> Array:
    return np.maximum(x, 0)


class Linear:
    def __init__(self, weights: Weights, prefix: str) -> None:
        self.weight: Array = weights[f"{prefix}weight"].T.copy()
        self.bias: Array = weights.get(f"{prefix}bias", np.zeros(1, np.float32))

    @classmethod
    def of(cls, module: "nn.Module") -> Self:
        return cls(weights_of(module), "")

    def __call__(self, x: Array) -> Array:
        # As one matrix product; `@` would make one for each question of a batch.
        flat: Array = x.reshape(-1, x.shape[-1]).dot(self.weight)
        flat += self.bias
        return flat.reshape(*x.shape[:-1], -1)
