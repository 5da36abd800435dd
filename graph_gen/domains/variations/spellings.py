"""Writes a schema's names as other databases might."""

import re
from collections.abc import Callable
from random import Random

from graph_gen.domains.variations.phrases import swaps
from macgraph.graph.units import unit_of

ABBREVIATION_CHANCE = 0.35
CLIP_CHANCE = 0.06
STYLE_WEIGHTS: dict[Callable[[list[str]], str], int] = {
    "_".join: 28,
    lambda words: words[0] + "".join(map(str.capitalize, words[1:])): 20,
    lambda words: "".join(map(str.capitalize, words)): 14,
    lambda words: "_".join(words).upper(): 14,
    " ".join: 9,
    lambda words: " ".join(words).title(): 8,
    "".join: 7,
}

_BOUNDARY = re.compile(r"[\W_]+|(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")
_CLIPPED = re.compile(r"[a-z]{2,}?[aeiou][^aeiou](?=[a-z]{3})")
_READ_BY_PLANS = frozenset({"name", "latitude", "longitude"})


def respelt(name: str, rng: Random) -> str:
    """Two names may come out alike. Each keeps its unit, since plans convert by it."""
    if not (words := [word.lower() for word in _BOUNDARY.split(name) if word]):
        return name
    [style] = rng.choices(list(STYLE_WEIGHTS), list(STYLE_WEIGHTS.values()))
    spelt = style([word if word in _READ_BY_PLANS else _shortened(word, rng) for word in words])
    return spelt if unit_of(spelt) == unit_of(name) else name


def _shortened(word: str, rng: Random) -> str:
    if (short := swaps("schema_abbreviation").get(word)) and rng.random() < ABBREVIATION_CHANCE:
        return rng.choice(short)
    if rng.random() < CLIP_CHANCE and (clipped := _CLIPPED.match(word)):
        return clipped[0]
    return word
