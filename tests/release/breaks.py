"""Which changes to an interface would break a program that was written against it."""

from math import inf

LOWER_LIMITS = ("minimum", "exclusiveMinimum", "minLength", "minItems")
UPPER_LIMITS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems")

# For each fact that may change: its value where it is not stated, and which changes are safe.
# Any other fact, such as a default or a position, stays as the release stated it.
FREEDOMS = {
    "required": (False, lambda was, now: was or not now),
    **dict.fromkeys(("by_name", "repeats", "always"), (False, lambda was, now: now or not was)),
    **dict.fromkeys(("accepts", "bases"), ((), lambda was, now: set(was) <= set(now))),
    "gives": ((), lambda was, now: set(now) <= set(was)),
    "values": (None, lambda was, now: now is None or (was is not None and set(was) <= set(now))),
    **dict.fromkeys(LOWER_LIMITS, (-inf, lambda was, now: now <= was)),
    **dict.fromkeys(UPPER_LIMITS, (inf, lambda was, now: now >= was)),
}


def breaks(released, current):
    """A sentence for each break. Both are descriptions from `interface.py` or `openapi.py`."""
    found = []
    for path in released | current:
        owner = path.rpartition(" > ")[0]
        if path not in current:
            if owner in current or owner not in released:
                found.append(f"{path} is gone")
        elif path not in released:
            if owner in released and current[path].get("required"):
                found.append(f"{path} is new and required")
        else:
            found += (f"{path}: {change}" for change in _changes(released[path], current[path]))
    return found


def _changes(released, current):
    for fact in released | current:
        if fact in FREEDOMS:
            unstated, is_safe = FREEDOMS[fact]
            was, now = released.get(fact, unstated), current.get(fact, unstated)
            if not is_safe(was, now):
                yield f"{fact} was {was!r} and is {now!r}"
        elif fact in released and fact not in current:
            yield f"{fact} was {released[fact]!r} and is gone"
        elif fact in released and released[fact] != current[fact]:
            yield f"{fact} was {released[fact]!r} and is {current[fact]!r}"
