"""What the operations on values mean, one value at a time. None is "not recorded"."""

import math
import operator
from collections.abc import Callable
from typing import Any

from macgraph.plan import operations as op

_TESTS: dict[str, Callable[[Any, Any], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "starts_with": lambda text, part: text.lower().startswith(part.lower()),
    "ends_with": lambda text, part: text.lower().endswith(part.lower()),
    "contains": lambda text, part: part.lower() in text.lower(),
}


def compared(test: op.Compare, left: Any, right: Any) -> bool | None:
    if left is None or right is None:
        sides = zip((left, right), test.capped, strict=True)
        left, right = (math.inf if it is None and is_capped else it for it, is_capped in sides)
    if left is None or right is None:
        return None
    if isinstance(left, list):
        results = (compared(test, item, right) for item in left)
        return all(results) if test.verb == "!=" else any(results)
    if isinstance(test.right, op.Constant) and test.right.unit == op.DATE:
        left, right = left[: len(right)].replace("T", " "), right.replace("T", " ")
    return _TESTS[test.verb](left, right)


def joined(verb: str, sides: list[bool | None]) -> bool | None:
    settles = verb == "or"
    if settles in sides:
        return settles
    return None if None in sides else not settles


def aggregated(verb: str, values: list[Any]) -> Any:
    recorded = [each for each in values if each is not None]
    if not recorded:
        return 0 if verb == "total" and not values else None
    if verb in ("minimum", "maximum"):
        return min(recorded) if verb == "minimum" else max(recorded)
    return sum(recorded) if verb == "total" else sum(recorded) / len(recorded)


def as_the_crow_flies(verb: str, *degrees: float | None) -> float | None:
    """From the latitude and longitude of one place, then of another."""
    angles = [math.radians(each) for each in degrees if each is not None]
    if len(angles) < len(degrees):
        return None
    north, east, other_north, other_east = angles
    across = other_east - east
    if verb == "bearing":
        x = math.cos(north) * math.sin(other_north)
        x -= math.sin(north) * math.cos(other_north) * math.cos(across)
        if (north, east) == (other_north, other_east):
            return None
        return math.degrees(math.atan2(math.sin(across) * math.cos(other_north), x)) % 360
    haversine = math.sin((other_north - north) / 2) ** 2
    haversine += math.cos(north) * math.cos(other_north) * math.sin(across / 2) ** 2
    return 2 * op.EARTH_RADIUS * math.asin(math.sqrt(min(haversine, 1)))
