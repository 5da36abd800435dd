"""What a question, or a plan's text, asks: its mentions, and the plan that they go into."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from macgraph.errors import PlanError
from macgraph.parse.mention import Unread
from macgraph.parse.resolve import Resolved, resolve_find
from macgraph.plan import operations as op
from macgraph.plan.checking import check
from macgraph.plan.from_text import from_text
from macgraph.plan.referent import Referent
from macgraph.reply.indexed_graph import IndexedGraph
from macgraph.reply.reply import Alternative, Status

Referents = tuple[Referent, ...]
Words = list[dict[str, Any]]
"""Each word of the question, with its share of control's attention."""


class Meaning(NamedTuple):
    mentions: list[Resolved]
    plan: Callable[[Referents], op.Plan]
    """The plan, once each mention stands for one thing. It may raise PlanError."""
    is_existence: bool = False
    """It asks only whether a name is there, so that a missing name is an answer."""
    attention: Callable[[Referents, op.Plan, op.Plan], Words] = lambda referents, plan, step: []
    refusal: tuple[Status, str] | None = None
    chance: float = 1.0
    """The network's own, before calibration."""
    unread: Sequence[Unread] = ()
    notes: Sequence[str] = ()
    rivals: Callable[[], list[Any]] = list
    """The Meanings of the network's other readings, likeliest first."""
    suggestions: Sequence[Alternative] = ()


def refused(status: Status, text: str) -> Meaning:
    return Meaning([], lambda _: op.It(), refusal=(status, text))


def of_plan_text(text: str, indexed: IndexedGraph, choices: Mapping[str, str]) -> Meaning:
    """Its mentions are the names in it. Raises QuestionError if it is malformed."""
    written = from_text(text)
    finds = list(dict.fromkeys(each for each in written.walk() if isinstance(each, op.Find)))
    try:
        for find in finds:
            check(op.All(find.kind), indexed.schema)
    except PlanError as error:
        return refused("unsupported", error.as_sentence())

    def plan(referents: Referents) -> op.Plan:
        found = {
            find: op.Find(find.kind, its.name, its.ids)
            for find, its in zip(finds, referents, strict=True)
        }
        return from_text(text, found.__getitem__)

    mentions = [resolve_find(find, text, indexed.lexicon, choices) for find in finds]
    return Meaning(
        mentions, plan, isinstance(written, op.Exists) and isinstance(written.of, op.Find)
    )
