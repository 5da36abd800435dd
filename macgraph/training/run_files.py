"""What a run leaves in its folder as it goes: metrics, and the state from which it can resume."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import safetensors.torch
import torch
from safetensors import SafetensorError, safe_open
from torch.optim import Optimizer

from macgraph.errors import ModelError
from macgraph.model.checkpoint import write_atomically
from macgraph.model.network import Network

FORMAT_VERSION = 1
STATE, METRICS, CURVES = "resume.safetensors", "metrics.jsonl", "curves.png"


def save_state(
    folder: Path,
    network: Network,
    optimisers: Sequence[Optimizer],
    step: int,
    recipe: dict[str, Any],
) -> None:
    """Full-precision weights, optimiser state and step, in one file so that they always agree."""
    tensors = {f"network/{name}": tensor for name, tensor in network.state_dict().items()}
    for at, optimiser in enumerate(optimisers):
        for weight, state in optimiser.state_dict()["state"].items():
            tensors |= {f"{at}/{weight}/{name}": tensor for name, tensor in state.items()}
    run = json.dumps({"format_version": FORMAT_VERSION, "step": step, "recipe": recipe})
    copies = {name: tensor.detach().cpu().clone() for name, tensor in tensors.items()}
    write_atomically(folder / STATE, safetensors.torch.save(copies, {"run": run}))


def load_state(
    folder: Path, network: Network, optimisers: Sequence[Optimizer], recipe: dict[str, Any]
) -> int:
    """Restores a run, and gives the number of steps that it had taken."""
    try:
        with safe_open(folder / STATE, "pt") as file:
            run = json.loads(file.metadata()["run"])
            tensors = {name: file.get_tensor(name) for name in file.keys()}  # noqa: SIM118
        if run["format_version"] > FORMAT_VERSION:
            raise ModelError(f"the run in {folder} was started by a newer macgraph")
        if changed := [name for name in recipe if run["recipe"].get(name) != recipe[name]]:
            was = run["recipe"].get(changed[0])
            raise ModelError(
                f"the run in {folder} had {changed[0]} {was}: resume it with the same options"
            )
        weights = {name: tensors.pop(f"network/{name}") for name in network.state_dict()}
        network.load_state_dict(weights)
        states: list[dict[int, dict[str, torch.Tensor]]] = [{} for _ in optimisers]
        for name, tensor in tensors.items():
            at, weight, part = name.split("/")
            states[int(at)].setdefault(int(weight), {})[part] = tensor
    except (OSError, ValueError, KeyError, RuntimeError, SafetensorError) as error:
        raise ModelError(f"cannot resume from {folder / STATE}: {error}") from error
    for optimiser, state in zip(optimisers, states, strict=True):
        optimiser.load_state_dict(optimiser.state_dict() | {"state": state})
    return int(run["step"])


def read_metrics(folder: Path) -> list[dict[str, float]]:
    """Whole lines only: a killed run may have left half of its last."""
    path = folder / METRICS
    lines = path.read_text().splitlines(keepends=True) if path.exists() else []
    return [json.loads(line) for line in lines if line.endswith("\n")]


def rewind_metrics(folder: Path, step: int) -> None:
    kept = (json.dumps(row) + "\n" for row in read_metrics(folder) if row["step"] <= step)
    write_atomically(folder / METRICS, "".join(kept).encode())


def append_metrics(folder: Path, row: dict[str, float]) -> None:
    with (folder / METRICS).open("a") as file:
        print(json.dumps(row), file=file)


def plot_curves(folder: Path) -> None:
    from matplotlib.figure import Figure

    rows = read_metrics(folder)
    figure = Figure(figsize=(7, 4), layout="constrained")
    axes = figure.add_subplot(xlabel="step", ylabel="loss", yscale="log")
    for part in ("tagger", "control", "cell"):
        axes.plot([row["step"] for row in rows], [row[part] for row in rows], label=part)
    axes.legend()
    figure.savefig(folder / CURVES)
