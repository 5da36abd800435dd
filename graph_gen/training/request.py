"""What a training run is asked to do, and the parts of that which all architectures share."""

import platform
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from random import Random
from typing import Any, TypeVar

from macgraph.errors import ModelError
from macgraph.graph.graph import Graph
from macgraph.model.checkpoint import DESCRIPTION
from macgraph.training import run_files
from macgraph.training.devices import pick_device
from macgraph.training.loop import Course, Recipe, fit
from macgraph.training.state import State

MOST_KEPT_ASIDE = 3000
GPU_WORKERS = 4

Progress = Callable[[str, int, int], None]
"""Is told what is being done, how much of it is done, and how much there is."""
Scores = dict[str, dict[str, float]]
"""For each set of questions, the share `right`, and for the planner more."""
Report = dict[str, Scores]
"""The scores "after" training, and "before" it unless it was from scratch."""
_Item = TypeVar("_Item")


def quietly(what: str, done: int, total: int) -> None:
    pass


@dataclass(frozen=True)
class Request:
    """`graph_gen.train` describes the fields."""

    out: Path
    graph: Graph | None = None
    wordings: Sequence[Path] = ()
    data: Path | None = None
    start: str | None = None
    steps: int | None = None
    batch_size: int = Recipe.batch_size
    learning_rate: float | None = None
    seed: int = 0
    device: str = "auto"
    workers: int | None = None
    resume: bool = False
    replace: bool = False
    drill: Sequence[str] = ()
    graph_paths: Sequence[str | Path | None] = ()
    """What `graph` was read from."""
    store: str | None = None

    @property
    def paths(self) -> list[str | Path | None]:
        """The inputs that writing into `out` must not replace. Only `start` may be replaced."""
        return [*self.graph_paths, *self.wordings, self.data]

    @property
    def chosen_recipe(self) -> dict[str, Any]:
        """As much of the recipe as does not wait for the data."""
        chosen = {"batch_size": self.batch_size, "seed": self.seed}
        optional = {"steps": self.steps, "learning_rate": self.learning_rate}
        return chosen | {name: value for name, value in optional.items() if value}

    def fit(self, course: Course, recipe: Recipe, inputs: dict[str, str], show: Progress) -> State:
        device = pick_device(self.device)
        # Workers pay for themselves only beside a GPU, or with cores to spare.
        usual_workers = 0 if device.type == "cpu" else GPU_WORKERS
        return fit(
            course,
            recipe,
            self.out,
            device,
            inputs=inputs,
            workers=usual_workers if self.workers is None else self.workers,
            resume=self.resume,
            report=lambda row: show("Training", int(row["step"]), recipe.steps),
        )

    def check(self, *data_reports: str) -> None:
        """Raises before any long work, if the device is not there or the folder is not free."""
        pick_device(self.device)
        out, reports = self.out, [run_files.CURVES, *(data_reports if self.data else ())]
        run_files.check_folder(out, reports, self.paths)
        is_unfinished = (out / run_files.STATE).exists()
        if self.resume and not is_unfinished:
            raise ModelError(f"{out} holds no unfinished run to resume")
        if (out / DESCRIPTION).exists() and not (self.resume or self.replace):
            remedy = "--resume to go on with it, or --replace" if is_unfinished else "--replace"
            raise ModelError(f"{out} already holds a checkpoint: add {remedy} to overwrite it")


def set_aside(items: Sequence[_Item], share: float, seed: int) -> tuple[list[_Item], list[_Item]]:
    """Those to learn from and those to be measured on, each in their order."""
    order = list(range(len(items)))
    Random(seed).shuffle(order)
    aside = set(order[: min(int(share * len(items)), MOST_KEPT_ASIDE)])
    taught = [item for at, item in enumerate(items) if at not in aside]
    return taught, [items[at] for at in sorted(aside)]


def is_transit(graph: Graph) -> bool:
    return "station" in graph.nodes["kind"]


def report_of(accuracies: dict[str, dict[str, float]]) -> Report:
    return {
        when: {name: {"right": share} for name, share in shares.items()}
        for when, shares in accuracies.items()
    }


def versions() -> dict[str, str]:
    libraries = {name: version(name) for name in ("macgraph", "torch", "spacy", "numpy")}
    return {"python": platform.python_version(), **libraries}
