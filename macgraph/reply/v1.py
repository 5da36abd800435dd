"""What a version 1 checkpoint takes a question to mean."""

from collections.abc import Mapping, Sequence
from weakref import WeakKeyDictionary

from macgraph.errors import PlanError
from macgraph.model.v1.checkpoint import Checkpoint
from macgraph.parse.resolve import Resolved
from macgraph.parse.tokens import Token
from macgraph.parse.v1.lexicon import Lexicon
from macgraph.parse.v1.parser import Parsed, Parser
from macgraph.parse.v1.resolve import resolve
from macgraph.plan import operations as op
from macgraph.plan.v1.convert import convert
from macgraph.plan.v1.soundness import is_sound
from macgraph.plan.v1.steps import FLAG, PROPERTY, Op, is_existence
from macgraph.reply import lacks
from macgraph.reply.indexed_graph import IndexedGraph
from macgraph.reply.meaning import Meaning, Referents, Words
from macgraph.reply.naming import unrecorded
from macgraph.reply.reply import Status

_lexicons: WeakKeyDictionary[IndexedGraph, Lexicon] = WeakKeyDictionary()


class Reader:
    def __init__(self, checkpoint: Checkpoint, cache_size: int) -> None:
        self._parser = Parser(checkpoint, cache_size)

    def meanings(
        self, questions: Sequence[str], indexed: IndexedGraph, choices: Mapping[str, str]
    ) -> list[Meaning]:
        if (lexicon := _lexicons.get(indexed)) is None:
            lexicon = _lexicons[indexed] = Lexicon(indexed.graph, indexed.lexicon)
        parses = zip(questions, self._parser.parse(questions, lexicon), strict=True)
        return [_meaning(text, *parsed, lexicon, indexed, choices) for text, parsed in parses]


def _meaning(
    text: str,
    tokens: list[Token],
    parsed: Parsed,
    lexicon: Lexicon,
    indexed: IndexedGraph,
    choices: Mapping[str, str],
) -> Meaning:
    steps = parsed.parse.plan
    mentions = resolve(text, tokens, parsed.mentions, steps, lexicon, choices)
    refusal: tuple[Status, str] | None = None
    if steps[-1].op is Op.UNSUPPORTED:
        refusal = "unsupported", lacks.no_question(indexed)
    elif not is_sound(steps, tuple(mention.label for mention in mentions)):
        refusal = "unsure", "I could not make sense of every part of that question."
    else:
        refusal = _unrecorded(mentions)

    def attention(referents: Referents, _: op.Plan, step: op.Plan) -> Words:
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

    return Meaning(mentions, plan, is_existence(steps), attention, refusal, parsed.confidence)


def _unrecorded(mentions: list[Resolved]) -> tuple[Status, str] | None:
    for each in mentions:
        if each.label in (FLAG, PROPERTY) and each.resolution.match == "none":
            return "unsupported", unrecorded(each)
    return None


def _bounds(tokens: list[Token], parsed: Parsed) -> list[tuple[int, int]]:
    """Where each word of the slotted question lies in the text; a mention is one word."""
    bounds = [(token.start, token.end) for token in tokens]
    for first, last, _ in reversed(parsed.mentions):
        bounds[first:last] = [(tokens[first].start, tokens[last - 1].end)]
    return bounds
