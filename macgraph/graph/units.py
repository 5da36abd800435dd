"""Units of time and length, and the one that an attribute's name declares."""

from functools import lru_cache
from typing import NamedTuple

from macgraph.graph.words import spoken


class Unit(NamedTuple):
    standard: str
    """The unit that answers come in, unless another is asked for."""
    size: int
    """In seconds or millimetres: whole numbers, so that 90 minutes is exactly 1.5 hours."""
    spellings: tuple[str, ...]


MINUTES, KILOMETRES = "minutes", "kilometres"
UNITS = {
    "seconds": Unit(MINUTES, 1, ("second", "sec", "secs", "s")),
    MINUTES: Unit(MINUTES, 60, ("minute", "min", "mins")),
    "hours": Unit(MINUTES, 3600, ("hour", "hr", "hrs", "h")),
    "metres": Unit(KILOMETRES, 1000, ("metre", "meter", "meters", "m")),
    KILOMETRES: Unit(KILOMETRES, 1_000_000, ("kilometre", "kilometer", "kilometers", "km", "kms")),
    "miles": Unit(KILOMETRES, 1_609_344, ("mile", "mi")),
}
SPELLINGS = {word: name for name, unit in UNITS.items() for word in (name, *unit.spellings)}

# At the end of a name these may mean something else: `price_min`, `start_hour`, `size_m`.
_DOUBTFUL = frozenset({"s", "h", "m", "min", "second", "minute", "hour"})
_TIMES = frozenset({"time", "travel time", "journey time", "running time"})
_SPANS = frozenset({"time", "duration", "length", "distance", "height", "elevation", "runtime"})


@lru_cache(maxsize=4096)
def unit_of(attribute: str) -> str:
    """`length_km` is in kilometres, and a bare `time` in minutes. "" if the name does not say."""
    name = spoken(attribute)
    *before, last = name.replace("(", " ").replace(")", " ").split() or [""]
    if last in _DOUBTFUL and _SPANS.isdisjoint(before):
        return ""
    return MINUTES if name in _TIMES else SPELLINGS.get(last, "")


def ratio(source: str, target: str) -> tuple[int, int]:
    """What to multiply an amount by, and then divide it by, to have it in the target unit."""
    return UNITS[source].size, UNITS[target].size


def converted(amount: float, source: str, target: str) -> float:
    if not source or source == target:
        return amount
    times, over = ratio(source, target)
    return amount * times / over
