"""A network's weights as arrays, in which form they need no PyTorch."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from numpy.typing import DTypeLike, NDArray

if TYPE_CHECKING:
    from torch import nn

Weights = Mapping[str, NDArray[Any]]
"""By their names in a state dict."""
_Module = TypeVar("_Module", bound="nn.Module")


def weights_of(module: nn.Module) -> Weights:
    return {name: each.cpu().numpy().copy() for name, each in module.state_dict().items()}


def holding(module: _Module, weights: Weights) -> _Module:
    """The module with these weights, and out of training."""
    import torch

    module.load_state_dict({name: torch.tensor(each) for name, each in weights.items()})
    return module.eval()


def as_floats(weights: Weights, dtype: DTypeLike) -> dict[str, NDArray[Any]]:
    """With those that are floats in this precision."""
    return {name: it.astype(dtype) if it.dtype.kind == "f" else it for name, it in weights.items()}
