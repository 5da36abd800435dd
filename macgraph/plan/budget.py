"""The limits on the work that one plan may take."""

import math
import time
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TypeVar

Item = TypeVar("Item")
_CHECK_EVERY = 2048


class TooCostlyError(Exception):
    """Its message says which limit the work would pass."""


class Deadline:
    def __init__(self, seconds: float = math.inf) -> None:
        self.is_set = seconds < math.inf
        self._at = time.monotonic() + seconds

    @property
    def seconds_left(self) -> float:
        return self._at - time.monotonic()

    def check(self) -> None:
        if time.monotonic() > self._at:
            raise TooCostlyError("it would take longer than the time allowed for a question")

    def timed(self, items: Iterable[Item]) -> Iterator[Item]:
        """The items, for as long as there is time."""
        return self._timed(iter(items)) if self.is_set else iter(items)

    def _timed(self, remaining: Iterator[Item]) -> Iterator[Item]:
        while some := list(islice(remaining, _CHECK_EVERY)):
            self.check()
            yield from some


NEVER = Deadline()
