"""Prepared examples: plain words, spans and plans, which need nothing but PyTorch to train on."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import NamedTuple

from macgraph.errors import DatasetError, ModelError
from macgraph.model.v1.tagger import Span
from macgraph.output.record import OutputFormat
from macgraph.plan.v1.steps import Plan, Step
from macgraph.training.v1.unrecorded import unrecorded_examples

FORMAT_VERSION = 1
EXAMPLES = "examples.jsonl"
PREPARED = OutputFormat("examples", ModelError, (re.escape(EXAMPLES),), unrecorded_examples)


class Example(NamedTuple):
    words: list[str]
    matches: list[Span]
    """What the graph's name index found."""
    mentions: list[Span]
    plan: Plan


Source = Callable[[int, Random], Iterable[Example]]
"""Gives so many examples; the same ones for a generator in the same state."""


@dataclass
class Listed:
    examples: Sequence[Example]

    def __call__(self, count: int, rng: Random) -> list[Example]:
        return rng.choices(self.examples, k=count)


@dataclass
class Mixture:
    shares: Sequence[tuple[float, Source]]

    def __call__(self, count: int, rng: Random) -> Iterator[Example]:
        weights = [share for share, _ in self.shares]
        picks = rng.choices(range(len(weights)), weights, k=count)
        for at, (_, source) in enumerate(self.shares):
            yield from source(picks.count(at), rng)


def write_examples(path: Path, examples: Iterable[Example]) -> None:
    with path.open("w", encoding="utf-8") as file:
        print(json.dumps({"format_version": FORMAT_VERSION}), file=file)
        for words, matches, mentions, plan in examples:
            steps = [step.to_json() for step in plan]
            print(json.dumps([words, matches, mentions, steps]), file=file)


def read_examples(path: Path) -> list[Example]:
    try:
        with path.open(encoding="utf-8") as file:
            if json.loads(next(file))["format_version"] > FORMAT_VERSION:
                raise DatasetError(f"{path} has a newer format than this macgraph reads")
            return [
                Example(
                    words,
                    [Span(*span) for span in matches],
                    [Span(*span) for span in mentions],
                    tuple(map(Step.from_json, plan)),
                )
                for words, matches, mentions, plan in map(json.loads, file)
            ]
    except (OSError, ValueError, KeyError, TypeError, StopIteration) as error:
        raise DatasetError(f"{path} does not hold prepared examples: {error}") from error
