"""A reply's `steps`: what each did, the words that control attended to, its rows and its focus."""

from typing import Any

from macgraph.execute.executor import Taken
from macgraph.model.frozen.layers import sigmoid
from macgraph.parse.parser import Parsed
from macgraph.parse.tokens import Token
from macgraph.plan.plan import ALGORITHMS, READ_OUTS, TESTS, Op, Step
from macgraph.reply.indexed_graph import IndexedGraph
from macgraph.reply.phrases import Phrase

MOST_ROWS = 200


def explained(
    text: str,
    tokens: list[Token],
    parsed: Parsed,
    taken: list[Taken],
    phrases: list[Phrase],
    indexed: IndexedGraph,
) -> list[dict[str, Any]]:
    """One entry for each step taken, which is fewer than the plan's if a name was not found."""
    bounds = _bounds(tokens, parsed)
    steps = []
    for at, (step, done) in enumerate(zip(parsed.parse.plan, taken, strict=False)):
        weights = parsed.parse.attention[at][1:]
        total = sum(weights) or 1
        reads_edges = bool(step.action.relations) or step.op in TESTS
        rows, attention = done.selected.rows[:MOST_ROWS], sigmoid(done.scores[:MOST_ROWS])
        phrase = phrases[(step.first or 0) if step.op in READ_OUTS else at]
        steps.append(
            {
                "op": str(step.op),
                "does": _does(step, phrase),
                "words": [
                    {
                        "text": text[start:end],
                        "start": start,
                        "end": end,
                        "weight": round(weight / total, 4),
                    }
                    for (start, end), weight in zip(bounds, weights, strict=True)
                ],
                "rows": [
                    indexed.describe(row) | {"attention": round(weight, 4)}
                    for row, weight in zip(rows.tolist(), attention.tolist(), strict=True)
                ],
                "size": len(done.selected.rows),
                "focus": {
                    "nodes": round(done.memory.node_focus, 2),
                    "edges": round(done.memory.edge_focus, 2) if reads_edges else None,
                },
                "algorithm": step.op in ALGORITHMS,
            }
        )
    return steps


def _bounds(tokens: list[Token], parsed: Parsed) -> list[tuple[int, int]]:
    """Where each word of the slotted question lies in the text; a mention is one word."""
    bounds = [(token.start, token.end) for token in tokens]
    for first, last, _ in reversed(parsed.mentions):
        bounds[first:last] = [(tokens[first].start, tokens[last - 1].end)]
    return bounds


def _does(step: Step, phrase: Phrase) -> str:
    if step.op in READ_OUTS:
        return f"read out: {step.op}"
    if step.op in ALGORITHMS:
        verb = "search, with a graph algorithm, for"
    elif step.op is Op.FIND:
        verb = "find"
    else:
        verb = "select"
    return f"{verb} {phrase.definite()}"
