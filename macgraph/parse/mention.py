"""A mention, as a reply shows it."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

Match = Literal["exact", "near", "several", "none"]


@dataclass(frozen=True)
class Candidate:
    """Something in the graph that a mention may stand for."""

    id: str
    name: str
    kind: str
    hint: str


@dataclass(frozen=True)
class Mention:
    """A name or value in the question. With no match, the candidates are suggestions."""

    text: str
    start: int
    end: int
    match: Match
    candidates: list[Candidate]


@dataclass(frozen=True)
class Unread:
    """Words of the question that played no part in its plan, and may matter."""

    text: str
    start: int
    end: int


def unread_runs(
    text: str, bounds: Sequence[tuple[int, int]], places: Container[int]
) -> list[Unread]:
    """The words at these places, with neighbours joined. `bounds` has every word's."""
    marked = groupby(range(len(bounds)), places.__contains__)
    runs = (list(run) for is_unread, run in marked if is_unread)
    spans = ((bounds[run[0]][0], bounds[run[-1]][1]) for run in runs)
    return [Unread(text[start:end], start, end) for start, end in spans]
