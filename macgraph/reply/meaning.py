"""What a question, or a plan's text, asks: its mentions, and the plan that they go into."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from macgraph.errors import PlanError
from macgraph.parse.parser import Parsed
from macgraph.parse.resolve import Resolved, resolve, resolve_find
from macgraph.parse.tokens import Token
from macgraph.plan import operations as op
from macgraph.plan.checking import check
from macgraph.plan.from_text import from_text
from macgraph.plan.v1.convert import convert
from macgraph.plan.v1.soundness import is_sound
from macgraph.plan.v1.steps import Op, Referent, is_existence
from macgraph.reply.indexed_graph import IndexedGraph
from macgraph.reply.reply import Status

Referents = tuple[Referent, ...]
Words = list[dict[str, Any]]
"""Each word of the question, with its share of control's attention."""


class Meaning(NamedTuple):
    mentions: list[Resolved]
    plan: Callable[[Referents], op.Plan]
    """The plan, once each mention stands for one thing. It may raise PlanError."""
    is_existence: bool = False
    """It asks only whether a name is there, so that a missing name is an answer."""
    attention: Callable[[Referents, op.Plan], Words] = lambda referents, step: []
    refusal: tuple[Status, str] | None = None
    confidence: float = 1.0


def of_question(
    text: str,
    tokens: list[Token],
    parsed: Parsed,
    indexed: IndexedGraph,
    choices: Mapping[str, str],
) -> Meaning:
    steps = parsed.parse.plan
    mentions = resolve(text, tokens, parsed.mentions, steps, indexed.lexicon, choices)
    refusal: tuple[Status, str] | None = None
    if steps[-1].op is Op.UNSUPPORTED:
        refusal = "unsupported", "That is not something this graph can answer."
    elif not is_sound(steps, tuple(mention.label for mention in mentions)):
        refusal = "unsure", "I could not make sense of every part of that question."

    def attention(referents: Referents, step: op.Plan) -> Words:
        try:
            became = convert(steps, referents, indexed.schema).steps
        except PlanError:
            became = []
        # The first weight is on no word, and what no step became is put down to the last.
        weights = parsed.parse.attention[became.index(step) if step in became else len(steps) - 1][
            1:
        ]
        total = sum(weights) or 1
        return [
            {
                "text": text[start:end],
                "start": start,
                "end": end,
                "weight": round(weight / total, 4),
            }
            for (start, end), weight in zip(_bounds(tokens, parsed), weights, strict=True)
        ]

    def plan(referents: Referents) -> op.Plan:
        return convert(steps, referents, indexed.schema).plan

    return Meaning(mentions, plan, is_existence(steps), attention, refusal)


def of_plan_text(text: str, indexed: IndexedGraph, choices: Mapping[str, str]) -> Meaning:
    """Its mentions are the names in it. Raises QuestionError if it is malformed."""
    written = from_text(text)
    finds = list(dict.fromkeys(each for each in written.walk() if isinstance(each, op.Find)))
    try:
        for find in finds:
            check(op.All(find.kind), indexed.schema)
    except PlanError as error:
        return Meaning([], lambda _: written, refusal=("unsupported", error.as_sentence()))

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


def _bounds(tokens: list[Token], parsed: Parsed) -> list[tuple[int, int]]:
    """Where each word of the slotted question lies in the text; a mention is one word."""
    bounds = [(token.start, token.end) for token in tokens]
    for first, last, _ in reversed(parsed.mentions):
        bounds[first:last] = [(tokens[first].start, tokens[last - 1].end)]
    return bounds
