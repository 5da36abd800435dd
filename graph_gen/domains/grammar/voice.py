"""Random choices that can be made again with one changed, and the frames that they fill."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from random import Random
from typing import TypeVar

import yaml

from graph_gen.domains.questions import Span
from macgraph.graph.words import with_article

T = TypeVar("T")
Site = tuple[str, int]
"""A choice's name, and how many of that name came before it."""

_MARK = re.compile("\x01(.*?)\x02(.*?)\x03")
_ARTICLE = re.compile("a~ (?=\x01?(\\S+))")
_OPTIONS = re.compile(r"\(([^()]*)\)|<([^<>]+)>")
_SLOT = re.compile(r"\{(\w+)\}")


class UnsayableError(Exception):
    """The domain has no words for what was drawn."""


class Voice:
    """Keeps each choice under its name, so that changing one leaves the others as they were."""

    is_natural = False
    """Whether it keeps to the careful English of natural.yaml."""

    def __init__(
        self, rng: Random, drawn: dict[Site, float] | None = None, turn: Site | None = None
    ) -> None:
        self._rng, self._drawn, self._turn = rng, drawn or {}, turn
        self._counts: dict[str, int] = {}
        self.pivots: list[Site] = []
        self.frame, self.has_other_frames = "", False
        """The last that it has filled, which is a question's outermost; and if it had rivals."""

    def turned(self, pivot: Site) -> Voice:
        return Voice(self._rng, self._drawn, pivot)

    def chance(self, name: str, share: float) -> bool:
        share = _shares("chances").get(name, share) if self.is_natural else share
        return self.fraction(name) < share

    def fraction(self, name: str) -> float:
        before = self._counts.get(name, 0)
        self._counts[name] = before + 1
        drawn = self._drawn.setdefault((name, before), self._rng.random())
        return drawn * _shares("leanings").get(name, 1) if self.is_natural else drawn

    def shun(self, is_awkward: object) -> None:
        """Gives up on what is fit to train on, but is not good English."""
        if self.is_natural and is_awkward:
            raise UnsayableError("it would be awkward")

    def lean(self, name: str, low: float, high: float) -> None:
        """Keeps the next choice of this name between two fractions."""
        self._drawn.setdefault((name, self._counts.get(name, 0)), self._rng.uniform(low, high))

    def pick(self, name: str, options: Sequence[T]) -> T:
        if not options:
            raise UnsayableError(name)
        return options[int(self.fraction(name) * len(options))]

    def name(self, kind: str, options: Sequence[str]) -> str:
        return self.pick("name", options)

    def any_of(self, name: str, options: Sequence[T]) -> T | None:
        return self.pick(name, options) if options else None

    def pivot(self, name: str, options: Sequence[T]) -> T:
        """A choice that changes the meaning, and that a near neighbour may make otherwise."""
        site, chosen = (name, self._counts.get(name, 0)), self.pick(name, options)
        self.pivots.append(site)
        if site == self._turn:
            return self.pick("turn", [each for each in options if each != chosen])
        return chosen

    def say(self, key: str, /, **slots: str | None) -> str:
        """One of the key's frames, among those whose slots are all given."""
        given = frozenset(name for name, text in slots.items() if text is not None)
        frames = _frames(key, given, self.is_natural)
        frame = self.pick(key, frames)
        text = _OPTIONS.sub(self._option, frame).format_map(slots)
        self.frame, self.has_other_frames = frame, frames[0] != frames[-1]
        return text

    def _option(self, found: re.Match[str]) -> str:
        if found[2]:
            return self.say(found[2])
        return _OPTIONS.sub(self._option, self.pick(found[1], found[1].split("|")))


def mark(said: str, literal: object) -> str:
    """Words that stand for a name, value or number of the plan."""
    return f"\x01{said}\x02{literal}\x03"


def unsettled(said: str) -> str:
    """Words that matter, and have no place in a plan."""
    return mark(said, "")


def unmarked(marked: str) -> tuple[str, list[Span]]:
    marked = re.sub(r" (?=[,?.:](?: |$))", "", " ".join(marked.split()))
    marked = _ARTICLE.sub(lambda found: with_article(found[1]).split()[0] + " ", marked)
    text, spans, done = "", list[Span](), 0
    for found in _MARK.finditer(marked):
        text += marked[done : found.start()]
        spans.append(Span(len(text), len(text) + len(found[1]), found[2] or None))
        text, done = text + found[1], found.end()
    return text + marked[done:], spans


@cache
def wordings(key: str, is_natural: bool = False) -> tuple[str, ...]:
    """The lines under a key. One that starts with "3* " comes three times."""
    text = (is_natural and _file("natural.yaml").get(key)) or _file()[key]
    lines = (re.fullmatch(r"(?:(\d+)\* )?(.*)", each) for each in text.splitlines())
    return tuple(line[2] for line in lines if line for _ in range(int(line[1] or 1)))


@cache
def words(key: str) -> frozenset[str]:
    return frozenset(_file()[key].split())


@cache
def _frames(key: str, given: frozenset[str], is_natural: bool) -> tuple[str, ...]:
    frames = wordings(key, is_natural)
    return tuple(each for each in frames if given.issuperset(_SLOT.findall(each)))


@cache
def _shares(key: str) -> dict[str, float]:
    lines = (each.split(": ") for each in wordings(key, is_natural=True))
    return {name: float(share) for name, share in lines}


@cache
def _file(name: str = "wordings.yaml") -> dict[str, str]:
    text = Path(__file__).with_name(name).read_bytes()
    return dict(yaml.load(text, yaml.CSafeLoader))
