"""From an understood question to its reply: the answer, or the reason for giving none."""

import math
import time
from itertools import product
from typing import Any

from macgraph.execute.algorithms import TooCostlyError
from macgraph.execute.cell_runner import CellRunner
from macgraph.execute.executor import Executor
from macgraph.execute.outcome import Outcome, evidence, read_out
from macgraph.graph.graph import Graph
from macgraph.model.checkpoint import Checkpoint
from macgraph.parse.mention import Mention
from macgraph.parse.parser import Parsed, Parser
from macgraph.parse.resolve import Resolved, resolve
from macgraph.parse.tokens import Token
from macgraph.plan.cypher import compile_cypher
from macgraph.plan.plan import (
    NUMBER,
    TESTS,
    VALUE,
    WORD_LABELS,
    Op,
    Plan,
    Referent,
    is_existence,
    tested,
)
from macgraph.plan.soundness import is_sound
from macgraph.reply.indexed_graph import IndexedGraph, indexed_graph
from macgraph.reply.options import Options
from macgraph.reply.phrases import series
from macgraph.reply.reply import Evidence, Reply, Status
from macgraph.reply.sentences import Sentences
from macgraph.reply.steps import explained
from macgraph.reply.verify import agrees

MOST_COMBINATIONS = 100
"""A question whose names can be read in more ways than this is ambiguous without trying them."""


class Engine:
    """A checkpoint, ready to answer."""

    def __init__(self, checkpoint: Checkpoint, cache_size: int = 10_000) -> None:
        self.checkpoint = checkpoint
        self.parser = Parser(checkpoint, cache_size)
        self.runner = CellRunner(checkpoint.network.cell, cache_size)

    def answer(self, questions: list[str], graph: Graph, options: Options) -> list[Reply]:
        indexed = indexed_graph(graph)
        parsed = self.parser.parse(questions, indexed.lexicon)
        return [
            _Question(self, graph, indexed, options, text, *understood).reply()
            for text, understood in zip(questions, parsed, strict=True)
        ]

    def run(
        self,
        plan: Plan,
        referents: tuple[Referent, ...],
        indexed: IndexedGraph,
        dense: bool = False,
        deadline: float = math.inf,
    ) -> Outcome:
        executor = Executor(self.runner, indexed.arrays, referents, dense, deadline)
        for step in plan:
            executor.take(step)
        return read_out(plan, executor, indexed.name)


class _Question:
    """One question on its way to a reply."""

    def __init__(
        self,
        engine: Engine,
        graph: Graph,
        indexed: IndexedGraph,
        options: Options,
        text: str,
        tokens: list[Token],
        parsed: Parsed,
    ) -> None:
        self.engine, self.graph, self.indexed, self.options = engine, graph, indexed, options
        self.text, self.tokens, self.parsed, self.plan = text, tokens, parsed, parsed.parse.plan
        self.deadline = time.monotonic() + options.budget
        self.mentions = resolve(
            text, tokens, parsed.mentions, self.plan, indexed.lexicon, options.choices
        )
        self.confidence = engine.checkpoint.calibrated(parsed.confidence)
        self.sentences: Sentences | None = None
        self.executor: Executor | None = None

    def reply(self) -> Reply:
        if self.plan[-1].op is Op.UNSUPPORTED:
            return self._reply("unsupported", "That is not something this graph can answer.")
        if not is_sound(self.plan, tuple(mention.label for mention in self.mentions)):
            self.confidence = 0.0
            return self._reply("unsure", "I could not make sense of every part of that question.")
        options = self._options()
        first = tuple(each[0] for each in options)
        self.sentences = Sentences(self.indexed.phraser, self.plan, first)
        try:
            return self._refusal(first) or self._answer(options)
        except TooCostlyError as error:
            return self._reply("too_costly", f"That is too much work: {error}.")

    def _options(self) -> list[list[Referent]]:
        """What each mention may stand for. One that names nothing stands for no rows."""
        options = [
            [Referent(each.label, each.text)]
            if each.resolution.match == "none"
            else each.resolution.options
            for each in self.mentions
        ]
        if is_existence(self.plan):
            return [
                [options[0][0]._replace(ids=tuple(at for each in options[0] for at in each.ids))]
            ]
        return options

    def _refusal(self, referents: tuple[Referent, ...]) -> Reply | None:
        if lacked := self.indexed.lacks(self.plan):
            return self._reply("unsupported", f"This graph has no {lacked}.")
        unmatched = [mention for mention in self.mentions if mention.resolution.match == "none"]
        for mention in unmatched:
            if mention.label in WORD_LABELS and mention.label != VALUE:
                what = (
                    "I cannot read the number"
                    if mention.label == NUMBER
                    else "This graph records nothing called"
                )
                return self._reply("unsupported", f"{what} “{mention.text}”.")
        if unmatched and not is_existence(self.plan):
            return self._unknown(unmatched, referents)
        for step in self.plan:
            if step.op in TESTS and (wanted := tested(step, referents)).value is None:
                return self._reply(
                    "unsupported", f"Say which {wanted.name} you mean: it is not a yes or no."
                )
        if not self.options.is_sure(self.confidence):
            return self._reply("unsure", "I am not sure that I understood; try other words.")
        return None

    def _unknown(self, unmatched: list[Resolved], referents: tuple[Referent, ...]) -> Reply:
        """Walks as far as the first find with low focus. A value or a scope has no find to fail."""
        mention = unmatched[0]
        self.executor = Executor(
            self.engine.runner, self.indexed.arrays, referents, self.options.dense, self.deadline
        )
        for step in self.plan:
            if (
                step.op is not Op.FIND
                and step.mention is not None
                and self.mentions[step.mention] in unmatched
            ):
                break
            if self.executor.take(step).memory.node_focus < 0 and step.op is Op.FIND:
                mention = self.mentions[step.mention or 0]
                break
        noun = (
            "value" if mention.label == VALUE else self.indexed.phraser.kind(mention.label).singular
        )
        offers = list(dict.fromkeys(option.name for option in mention.resolution.options[:3]))
        offer = f" Did you mean {series(offers, 'or')}?" if offers else ""
        return self._reply("unknown_name", f"There is no {noun} called “{mention.text}”.{offer}")

    def _answer(self, options: list[list[Referent]]) -> Reply:
        several = [
            mention for mention, each in zip(self.mentions, options, strict=True) if len(each) > 1
        ]
        if (
            any(each.resolution.loose for each in several)
            or math.prod(map(len, options)) > MOST_COMBINATIONS
        ):
            return self._ambiguous(max(several, key=lambda mention: mention.resolution.loose))
        outcomes = (
            self.engine.run(self.plan, referents, self.indexed, self.options.dense, self.deadline)
            for referents in product(*options)
        )
        outcome = next(outcomes)
        if any(other.answer != outcome.answer for other in outcomes):
            return self._ambiguous(several[0])
        return self._answered(outcome)

    def _ambiguous(self, mention: Resolved) -> Reply:
        candidates = [
            self.indexed.candidate(option, True) for option in mention.resolution.options[:6]
        ]
        named = [f"{each.name} ({each.hint})" if each.hint else each.name for each in candidates]
        if more := len(mention.resolution.options) - len(named):
            named.append(f"{more} more")
        return self._reply("ambiguous", f"“{mention.text}” could be {series(named, 'or')}.")

    def _answered(self, outcome: Outcome) -> Reply:
        assert self.sentences is not None
        answer, self.executor, _ = outcome
        nodes, hops = evidence(self.plan, outcome)
        missing, referents = len(self.executor.missing), self.executor.referents
        text = self.sentences.text(
            answer, [self.indexed.leg(hop) for hop in outcome.route or hops], missing
        )
        for mention in self.mentions:
            if mention.resolution.match == "near":
                text += f" (I took “{mention.text}” to mean {mention.resolution.options[0].name}.)"
        limit, total = self.options.limit, None
        if isinstance(answer, list) and limit is not None and len(answer) > limit:
            answer, total = answer[:limit], len(answer)
        ids, verify = self.indexed.lexicon.ids, self.options.verify
        return self._reply(
            "answered",
            text,
            answer=answer,
            evidence=Evidence([ids[row] for row in nodes], [*map(self.indexed.edge, hops)]),
            cypher=compile_cypher(self.plan, referents, self.graph),
            total=total,
            missing=missing,
            verified=agrees(self.graph, self.plan, referents, outcome.answer) if verify else None,
        )

    def _reply(self, status: Status, text: str, **fields: Any) -> Reply:
        if self.options.explain:
            taken = self.executor.taken if self.executor else []
            phrases = self.sentences.phrases if self.sentences else []
            fields["steps"] = explained(
                self.text, self.tokens, self.parsed, taken, phrases, self.indexed
            )
        mentions = [
            Mention(
                typed,
                start,
                end,
                match,
                [
                    self.indexed.candidate(each, len(found) > 1)
                    for each in found[:MOST_COMBINATIONS]
                ],
            )
            for typed, start, end, label, (match, found, _) in self.mentions
            if label != NUMBER
        ]
        reading = self.sentences.reading() if self.sentences else None
        confidence = round(self.confidence, 4)
        return Reply(
            status, text=text, reading=reading, confidence=confidence, mentions=mentions, **fields
        )
