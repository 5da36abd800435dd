"""Prepared examples: plain words, spans and plans, which need nothing but PyTorch to train on."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from macgraph.model.v1.tagger import Span
from macgraph.plan.v1.steps import Plan, Step
from macgraph.training.prepared import read_rows, write_rows

FORMAT_VERSION = 1


class Example(NamedTuple):
    words: list[str]
    matches: list[Span]
    """What the graph's name index found."""
    mentions: list[Span]
    plan: Plan


Source = Callable[[int, Random], Iterable[Example]]
"""Gives so many examples; the same ones for a generator in the same state."""


@dataclass
class Mixture:
    shares: Sequence[tuple[float, Source]]

    def __call__(self, count: int, rng: Random) -> Iterator[Example]:
        weights = [share for share, _ in self.shares]
        picks = rng.choices(range(len(weights)), weights, k=count)
        for at, (_, source) in enumerate(self.shares):
            yield from source(picks.count(at), rng)


def write_examples(path: Path, examples: Iterable[Example]) -> None:
    rows = ([*each[:-1], [step.to_json() for step in each.plan]] for each in examples)
    write_rows(path, FORMAT_VERSION, rows)


def read_examples(path: Path) -> list[Example]:
    return read_rows(path, _example)


def _example(words: list[str], matches: list[Any], mentions: list[Any], plan: list[Any]) -> Example:
    spans = [Span(*each) for each in matches], [Span(*each) for each in mentions]
    return Example(words, *spans, tuple(map(Step.from_json, plan)))
