"""The planner's examples: plain tuples, which need nothing but PyTorch to train on."""

from collections.abc import Callable, Iterable
from random import Random
from typing import NamedTuple

from macgraph.model.planner.inputs import Option, Scene, Step


class Example(NamedTuple):
    scene: Scene
    steps: list[tuple[Step, Option]]
    """Each with the option that is due. They end early where a row is absent."""
    unread: list[int] | None
    """The tokens that matter and that no plan can settle; None where that is not known."""


Source = Callable[[int, Random], Iterable[Example]]
"""Gives so many examples; the same ones for a generator in the same state."""
