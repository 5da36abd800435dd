"""Comparisons and great circles as Cypher expressions, from those for their arguments."""

from macgraph.plan import operations as op
from macgraph.plan.cypher.query import Query

_SIGNS = {
    "==": "=",
    "!=": "<>",
    "starts_with": "STARTS WITH",
    "ends_with": "ENDS WITH",
    "contains": "CONTAINS",
}


def compared(test: op.Compare, left: str, right: str, query: Query) -> str:
    sides = zip((left, right), test.capped, strict=True)
    left, right = (f"coalesce({it}, 1.0 / 0)" if is_capped else it for it, is_capped in sides)
    if not test.left.type.is_list:
        return _test(test, test.verb, left, right)
    quantifier, verb = ("none", "==") if test.verb == "!=" else ("any", test.verb)
    item = query.variable("item")
    return f"{quantifier}({item} IN {left} WHERE {_test(test, verb, item, right)})"


def _test(test: op.Compare, verb: str, left: str, right: str) -> str:
    if isinstance(test.right, op.Constant) and test.right.unit == op.DATE:
        left = f"left({left}, size({right}))"
        if len(str(test.right.value)) > len("1997-03-31"):
            left, right = f"replace({left}, 'T', ' ')", f"replace({right}, 'T', ' ')"
    if verb.isidentifier():
        left, right = f"toLower({left})", f"toLower({right})"
    return f"{left} {_SIGNS.get(verb, verb)} {right}"


def as_the_crow_flies(verb: str, degrees: list[str]) -> str:
    """From the latitude and longitude of one place, then of another."""
    north, east, other_north, other_east = (f"radians({each})" for each in degrees)
    across = f"{other_east} - {east}"
    if verb == "bearing":
        y = f"sin({across}) * cos({other_north})"
        x = f"cos({north}) * sin({other_north})"
        x += f" - sin({north}) * cos({other_north}) * cos({across})"
        has_moved = f"{north} <> {other_north} OR {east} <> {other_east}"
        return f"CASE WHEN {has_moved} THEN (degrees(atan2({y}, {x})) + 360) % 360 END"
    # Not point.distance, which takes the Earth to be as large as it is at the equator.
    haversine = f"sin(({other_north} - {north}) / 2) ^ 2"
    haversine += f" + cos({north}) * cos({other_north}) * sin(({across}) / 2) ^ 2"
    return f"(2 * {op.EARTH_RADIUS} * asin(sqrt({haversine})))"
