"""GTFS's route_type as a mode of transport, in a rider's words."""

from __future__ import annotations

from macgraph.graph.vocabulary import Aliases

_BY_CODE = {
    0: "tram",
    1: "metro",
    2: "rail",
    3: "bus",
    4: "ferry",
    5: "cable tram",
    6: "aerial lift",
    7: "funicular",
    11: "trolleybus",
    12: "monorail",
    405: "monorail",
}
# The extended route types, which many European feeds use, go by hundreds.
_BY_HUNDRED = {
    1: "rail",
    2: "coach",
    3: "rail",
    4: "metro",
    5: "metro",
    6: "metro",
    7: "bus",
    8: "trolleybus",
    9: "tram",
    10: "ferry",
    11: "air",
    12: "ferry",
    13: "aerial lift",
    14: "funicular",
    15: "taxi",
}
OTHER_WORDS: Aliases = {
    "tram": ["streetcar", "light rail"],
    "metro": ["subway", "underground"],
    "rail": ["train", "railway"],
    "ferry": ["boat"],
    "cable tram": ["cable car"],
    "aerial lift": ["gondola", "cable car"],
}


def mode_of(route_type: str | None) -> str | None:
    digits = (route_type or "").removesuffix(".0")
    if not digits.isdecimal() or len(digits) > len("1500"):
        return None
    return _BY_CODE.get(int(digits)) or _BY_HUNDRED.get(int(digits) // 100)
