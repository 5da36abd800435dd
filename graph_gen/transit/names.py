"""Names for stations and lines, as varied as those on real maps.

A style is a list of patterns, in `styles.yaml`. Each field of a pattern is filled afresh.
"""

import re
from collections.abc import Callable
from functools import cache
from importlib.resources import files
from itertools import count
from random import Random
from string import ascii_uppercase, capwords
from typing import Any

import yaml

from macgraph.errors import GraphError
from macgraph.parse.keys import folded_words, in_full

STYLES = {"british": 5, "american": 3, "continental": 2, "invented": 2, "japanese": 1, "mixed": 7}
"""Each style, with how often a network draws it."""

COLOURS = {
    "Red": "#d92b2b",
    "Blue": "#1f63c6",
    "Green": "#1e9448",
    "Yellow": "#e6b800",
    "Orange": "#ef7d1a",
    "Purple": "#7d3cb5",
    "Pink": "#e86aa6",
    "Brown": "#8d5a2b",
    "Silver": "#98a1a8",
    "Gold": "#c29a2e",
    "Grey": "#6f777d",
    "Teal": "#12908e",
    "Olive": "#7c8420",
    "Violet": "#9560d6",
    "Lime": "#7fbf26",
    "Magenta": "#c4238a",
}

CAPITALS_CHANCE = 0.6
"""That a continental network is named in capitals."""
LONGEST_STEM, MOST_STEM_WORDS = 15, 2
"""Only a short name goes inside other names."""
TRIES_IN_STYLE = 3
HIGHEST_NUMBER = 240

_FIELD = re.compile(r"\{(\w+)\}")
_IDLE_WORDS = frozenset({"and", "the", "line", "station"})


@cache
def words() -> dict[str, Any]:
    """The word lists of `words.yaml`."""
    return _read("words.yaml")


def station_name(rng: Random) -> str:
    """One station's name, in any style."""
    return Namer(rng, "mixed").station()


def line_name(rng: Random) -> str:
    """One line's name, in any style."""
    return Namer(rng, "mixed").line()


def demo_names() -> list[str]:
    """The demo network's stations, then its lines. They are fixed, as the docs quote them."""
    return list(_styles()["demo"])


class Namer:
    """Names one network. No two stations, and no two lines, get names that read alike."""

    def __init__(self, rng: Random, style: str | None = None) -> None:
        if style is None:
            style = rng.choices(list(STYLES), list(STYLES.values()))[0]
        if style not in STYLES:
            raise GraphError(f"there is no naming style {style!r}; choose from {', '.join(STYLES)}")
        self._rng = rng
        self._style = style
        self._capitals = style == "continental" and rng.random() < CAPITALS_CHANCE
        self._line_ending = rng.choice(_styles()["line_endings"][style])
        self._taken: set[tuple[str, str]] = set()
        self._stems: list[str] = []
        self._fields: dict[str, Callable[[], str]] = {
            "stem": self._stem,
            "invented": self._invented,
            "number": lambda: str(self._number()),
            "ordinal": lambda: _ordinal(self._number()),
            "line_ending": lambda: self._line_ending,
        }

    def station(self) -> str:
        name = self._fresh("stations", "{invented} {invented}")
        if len(name) <= LONGEST_STEM and name.count(" ") < MOST_STEM_WORDS:
            self._stems.append(name)
        return name

    def line(self) -> str:
        return self._fresh("lines", "{invented} {invented}{line_ending}")

    def _fresh(self, kind: str, longer_pattern: str) -> str:
        patterns = _patterns(kind, self._style)
        for tries in count():
            # A huge network uses up the short names, and goes on to longer ones.
            pattern = self._pick(patterns) if tries < TRIES_IN_STYLE else longer_pattern
            name = self._fill(pattern)
            folded = _fold(name)
            if folded and (kind, folded) not in self._taken:
                break
        self._taken.add((kind, folded))
        return name.upper() if self._capitals else name

    def _fill(self, pattern: str) -> str:
        return _FIELD.sub(self._field, pattern)

    def _field(self, match: re.Match[str]) -> str:
        if make := self._fields.get(match[1]):
            return make()
        choice = self._pick(_lists()[match[1]])
        return self._fill(choice) if "{" in choice else choice

    def _pick(self, choices: list[str]) -> str:
        return choices[int(self._rng.random() * len(choices))]

    def _stem(self) -> str:
        """An earlier station's name, to go inside another name or to be a line's."""
        if self._stems:
            return self._pick(self._stems)
        return self._fill("{kanji}{kanji}" if self._style == "japanese" else "{town}")

    def _invented(self) -> str:
        return self._fill(self._pick(_lists()["syllables"])).capitalize()

    def _number(self) -> int:
        """Low numbers are the commonest, as they are among streets."""
        return 1 + int(self._rng.random() ** 3 * HIGHEST_NUMBER)


def _ordinal(number: int) -> str:
    if number % 100 in (11, 12, 13):
        return f"{number}th"
    return str(number) + {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")


def _fold(name: str) -> str:
    """Names that a question could not tell apart fold to the same text."""
    return "".join(in_full([word for word in folded_words(name) if word not in _IDLE_WORDS]))


@cache
def _patterns(kind: str, style: str) -> list[str]:
    """A style's patterns, each as many times as its weight."""
    if style == "mixed":
        others = [
            _patterns(kind, other) * share for other, share in STYLES.items() if other != "mixed"
        ]
        return [pattern for patterns in others for pattern in patterns]
    weights = _styles()[kind][style]
    return [pattern for pattern, weight in weights.items() for _ in range(int(weight))]


@cache
def _lists() -> dict[str, list[str]]:
    """What each field of a pattern may be."""
    keys = ("ordinary", "prefixes", "suffixes", "given_names", "surnames", "foreign", "line_words")
    lists = {key: [capwords(word) for word in words()[key]] for key in keys}
    lists |= {"endings": words()["endings"], "colour": [*COLOURS], "letter": [*ascii_uppercase]}
    return lists | {key: text.split("|") for key, text in _styles()["fields"].items()}


@cache
def _styles() -> dict[str, Any]:
    return _read("styles.yaml")


def _read(name: str) -> dict[str, Any]:
    # The base loader keeps "no", "on" and "1" as text.
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    content: dict[str, Any] = yaml.load(
        files("graph_gen.transit").joinpath(name).read_bytes(), loader
    )
    return content
