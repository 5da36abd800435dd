"""A reply says the same part of its plan several times: in its reading, its text and its steps."""

from collections.abc import Callable
from typing import Generic, TypeVar

_Plan = TypeVar("_Plan")
_Said = TypeVar("_Said")
_MOST_KEPT = 512


class Memo(Generic[_Plan, _Said]):
    """Goes by identity, since plans are slow to hash, and equal ones may differ in their types."""

    def __init__(self, say: Callable[[_Plan], _Said]) -> None:
        self._say = say
        # Each plan is kept too, so that no other can take its id.
        self._kept: dict[int, tuple[_Plan, _Said]] = {}

    def __call__(self, plan: _Plan) -> _Said:
        if (kept := self._kept.get(id(plan))) is None:
            if len(self._kept) >= _MOST_KEPT:
                self._kept.clear()
            kept = self._kept[id(plan)] = plan, self._say(plan)
        return kept[1]
