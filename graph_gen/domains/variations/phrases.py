"""Draws phrases from the files in words/.

`[name]` starts a list, whose entries end at a semicolon or at the end of a line. In an entry,
`<name>` is a draw from that list and `(a|b|)` is a choice. On a transit network most draws from
`[name]` come from `[transit_name]`, where there is one.
"""

import re
from collections import defaultdict
from functools import cache
from pathlib import Path
from random import Random

WORDS = Path(__file__).parent / "words"
TRANSIT_CHANCE = 0.7

_SLOT = re.compile(r"<(\w+)>")
_INNERMOST_CHOICE = re.compile(r"\(([^()|]*\|[^()]*)\)")
_A_BEFORE_VOWEL = re.compile(r"\ba(?= (?!uni|use|eu|one)[aeiou])")


@cache
def lists() -> dict[str, list[str]]:
    found, name = defaultdict[str, list[str]](list), ""
    for path in sorted(WORDS.glob("*.txt")):
        for line in path.read_text(encoding="utf-8").splitlines():
            if heading := re.fullmatch(r"\[(\w+)\]", line):
                name = heading[1]
            elif line and not line.startswith("#"):
                found[name] += map(str.strip, line.split(";"))
    return dict(found)


@cache
def swaps(name: str) -> dict[str, list[str]]:
    """A list whose entries are `word = another, another`."""
    pairs = (entry.split(" = ") for entry in lists()[name])
    return {word: others.split(", ") for word, others in pairs}


def phrase(name: str, rng: Random, is_transit: bool = False) -> str:
    words = " ".join(_drawn(name, rng, is_transit).split())
    return _A_BEFORE_VOWEL.sub("an", words).replace(" ?", "?")


def _drawn(name: str, rng: Random, is_transit: bool) -> str:
    if is_transit and f"transit_{name}" in lists() and rng.random() < TRANSIT_CHANCE:
        name = f"transit_{name}"
    entry = rng.choice(lists()[name])
    while choice := _INNERMOST_CHOICE.search(entry):
        entry = entry[: choice.start()] + rng.choice(choice[1].split("|")) + entry[choice.end() :]
    return _SLOT.sub(lambda slot: _drawn(slot[1], rng, is_transit), entry)
