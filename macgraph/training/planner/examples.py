"""The planner's examples: plain tuples, which need nothing but PyTorch to train on."""

from collections.abc import Callable, Iterable
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from macgraph.model.planner.inputs import Option, Scene, Step
from macgraph.training.prepared import FORMAT_VERSION, read_rows, write_rows


class Example(NamedTuple):
    scene: Scene
    steps: list[tuple[Step, Option]]
    """Each with the option that is due. They end early where a row is absent."""
    unread: list[int] | None
    """The tokens that matter and that no plan can settle; None where that is not known."""
    is_revision: bool = False
    """In tuning, whether it is there only so that the planner does not forget."""


Source = Callable[[int, Random], Iterable[Example]]
"""Gives so many examples; the same ones for a generator in the same state."""


def write_examples(path: Path, examples: Iterable[Example]) -> None:
    write_rows(path, FORMAT_VERSION, examples)


def read_examples(path: Path) -> list[Example]:
    return read_rows(path, _example)


def _example(scene: list[Any], steps: list[Any], *rest: Any) -> Example:
    due = [(Step(*_tupled(step)), option) for step, option in steps]
    return Example(Scene(*_tupled(scene)), due, *rest)


def _tupled(read: Any) -> Any:
    return tuple(map(_tupled, read)) if isinstance(read, list) else read
