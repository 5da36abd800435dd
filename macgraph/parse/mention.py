"""A mention, as a reply shows it."""

from dataclasses import dataclass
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
