"""Arrays, and the few functions on them that a frozen network needs."""

import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn

Array = NDArray[np.float32]


def array(tensor: torch.Tensor) -> Array:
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
    def __init__(self, module: nn.Module) -> None:
        assert isinstance(module, nn.Linear)
        self.weight = array(module.weight.T)
        self.bias = np.zeros(1, np.float32) if module.bias is None else array(module.bias)

    def __call__(self, x: Array) -> Array:
        # As one matrix product; `@` would make one for each question of a batch.
        flat: Array = x.reshape(-1, x.shape[-1]).dot(self.weight)
        flat += self.bias
        return flat.reshape(*x.shape[:-1], -1)
