"""What comes back from a question: the same fields in Python, in JSON and over HTTP."""

from dataclasses import dataclass, field
from typing import Any, Literal

from macgraph.parse.mention import Mention, Unread
from macgraph.plan.answer import Answer
from macgraph.plan.cypher import Cypher

Status = Literal["answered", "unknown_name", "ambiguous", "unsupported", "unsure", "too_costly"]


@dataclass(frozen=True)
class Evidence:
    """The nodes (by id) and edges that bear the answer out."""

    nodes: list[str] = field(default_factory=list)
    edges: list[dict[str, str]] = field(default_factory=list)


@dataclass(frozen=True)
class Alternative:
    """A question to ask instead. Asking by its plan gets its answer."""

    reading: str
    plan: str


@dataclass(frozen=True)
class Reply:
    status: Status
    answer: Answer = None
    text: str = ""
    reading: str | None = None
    confidence: float = 0.0
    mentions: list[Mention] = field(default_factory=list)
    evidence: Evidence = field(default_factory=Evidence)
    cypher: Cypher | None = None
    total: int | None = None
    missing: int = 0
    verified: bool | None = None
    steps: list[dict[str, Any]] | None = None
    plan: str | None = None
    columns: list[str] | None = None
    unread: list[Unread] = field(default_factory=list)
    alternatives: list[Alternative] = field(default_factory=list)
    suggestions: list[Alternative] = field(default_factory=list)

    def to_json(self) -> dict[str, Any]:
        """The reply as plain dicts and lists."""
        mentions = [
            vars(mention) | {"candidates": [dict(vars(each)) for each in mention.candidates]}
            for mention in self.mentions
        ]
        cypher = self.cypher and dict(vars(self.cypher))
        evidence = dict(vars(self.evidence))
        return vars(self) | {
            "mentions": mentions,
            "evidence": evidence,
            "cypher": cypher,
            "unread": [dict(vars(each)) for each in self.unread],
            "alternatives": [dict(vars(each)) for each in self.alternatives],
            "suggestions": [dict(vars(each)) for each in self.suggestions],
        }
