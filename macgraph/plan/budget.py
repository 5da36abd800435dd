"""The limits on the work that one plan may take, and the places where long work gives way."""

import math
import time
from collections.abc import Iterable, Iterator
from contextvars import ContextVar
from itertools import islice
from typing import TypeVar

Item = TypeVar("Item")
_CHECK_EVERY = 2048


class TooCostlyError(Exception):
    """Its message says which limit the work would pass."""


class Pace:
    """The clock of work that has the processor to itself. A scheduler sets a subclass in `PACE`."""

    def tick(self) -> float:
        """The time, less any spent paused. The work may be paused here, or ended."""
        return time.monotonic()

    def step_aside(self) -> None:
        """Says that the work is about to wait for another machine."""


PACE = ContextVar("pace", default=Pace())  # noqa: B039 (it holds nothing)


def give_way() -> None:
    """For a long loop that has no deadline to check."""
    PACE.get().tick()


class Deadline:
    def __init__(self, seconds: float = math.inf) -> None:
        self.is_set = seconds < math.inf
        self._at = PACE.get().tick() + seconds

    @property
    def seconds_left(self) -> float:
        return self._at - PACE.get().tick()

    def check(self) -> None:
        if PACE.get().tick() > self._at:
            raise TooCostlyError("it would take longer than the time allowed for a question")

    def timed(self, items: Iterable[Item]) -> Iterator[Item]:
        """The items, for as long as there is time."""
        return self._timed(iter(items)) if self.is_set else iter(items)

    def _timed(self, remaining: Iterator[Item]) -> Iterator[Item]:
        while some := list(islice(remaining, _CHECK_EVERY)):
            self.check()
            yield from some


NEVER = Deadline()
