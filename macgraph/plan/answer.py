"""What a plan gives."""

from collections.abc import Iterable
from typing import Any

from macgraph.graph.cells import Scalar, plain

Cell = Scalar | list[Scalar] | None
Answer = Scalar | list[Scalar] | list[list[Cell]] | None
"""One value, a list, or a table's rows. Null is "not recorded" or "no route"."""


def as_answer(value: Any) -> Any:
    """A value with whole numbers as integers, however deep in lists they are."""
    if isinstance(value, list):
        return [as_answer(item) for item in value]
    return None if value is None else plain(value)


def listed(items: Iterable[Scalar]) -> list[Scalar]:
    """The order of a list that has none of its own."""
    return sorted(items, key=lambda item: (isinstance(item, str), item))
