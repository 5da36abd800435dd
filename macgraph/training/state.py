"""The state of an unfinished run: all that it needs to go on, in one file so that it agrees."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import safetensors.torch
import torch
from safetensors import SafetensorError, safe_open
from torch import nn
from torch.optim import Optimizer

from macgraph.errors import ModelError

FORMAT_VERSION = 1

Metrics = list[dict[str, float]]


@dataclass
class State:
    """The part that is not tensors. An older file has only the first two fields."""

    step: int
    recipe: dict[str, Any]
    inputs: dict[str, str] = field(default_factory=dict)
    """A digest of each thing that the run learns or starts from, under a name fit for a message."""
    metrics: Metrics = field(default_factory=list)
    is_replacing: bool = False
    """Whether the folder holds an earlier checkpoint, which must last until this run ends."""

    def check_same(self, folder: Path, recipe: Mapping[str, Any], inputs: dict[str, str]) -> None:
        """Raises if resuming with these would make it another run."""
        advice = "resume it with the same options, or start anew without --resume"
        for name, value in recipe.items():
            if (was := self.recipe.get(name)) != value:
                raise ModelError(f"the run in {folder} had {name} {was}: {advice}")
        for name in self.inputs:
            if self.inputs.get(name) != inputs.get(name):
                raise ModelError(f"the run in {folder} did not have the same {name}: {advice}")


def state_bytes(state: State, network: nn.Module, optimisers: Sequence[Optimizer]) -> bytes:
    """With full-precision weights, and the optimisers' own state."""
    tensors = {f"network/{name}": tensor for name, tensor in network.state_dict().items()}
    for at, optimiser in enumerate(optimisers):
        for weight, parts in optimiser.state_dict()["state"].items():
            tensors |= {f"{at}/{weight}/{name}": tensor for name, tensor in parts.items()}
    copies = {name: tensor.detach().cpu().clone() for name, tensor in tensors.items()}
    run = json.dumps({"format_version": FORMAT_VERSION, **asdict(state)})
    return safetensors.torch.save(copies, {"run": run})


def read_state(path: Path) -> State:
    if not path.exists():
        raise ModelError(f"{path.parent} holds no unfinished run to resume")
    with _explaining(path), safe_open(path, "pt") as file:
        run = json.loads(file.metadata()["run"])
        if run.pop("format_version") > FORMAT_VERSION:
            raise ModelError(f"the run in {path.parent} was started by a newer macgraph")
        return State(**run)


def weight_names(path: Path) -> list[str]:
    with _explaining(path), safe_open(path, "pt") as file:
        names = file.keys()
    return [name.removeprefix("network/") for name in names if name.startswith("network/")]


def restore_tensors(path: Path, network: nn.Module, optimisers: Sequence[Optimizer]) -> None:
    with _explaining(path):
        tensors = safetensors.torch.load(path.read_bytes())
        weights = {name: tensors.pop(f"network/{name}") for name in network.state_dict()}
        if any(weights[name].shape != own.shape for name, own in network.state_dict().items()):
            raise ValueError("its network has another shape, so its graph or its data differed")
        network.load_state_dict(weights)
        states: list[dict[int, dict[str, torch.Tensor]]] = [{} for _ in optimisers]
        for name, tensor in tensors.items():
            at, weight, part = name.split("/")
            states[int(at)].setdefault(int(weight), {})[part] = tensor
    for optimiser, state in zip(optimisers, states, strict=True):
        optimiser.load_state_dict(optimiser.state_dict() | {"state": state})


@contextmanager
def _explaining(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError, KeyError, TypeError, RuntimeError, SafetensorError) as error:
        raise ModelError(f"cannot resume from {path}: {error}") from error
