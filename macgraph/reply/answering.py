"""From what was asked to its reply: the answer, or the reason for giving none."""

import math
from itertools import islice, product
from typing import Any, NamedTuple

from macgraph.errors import PlanError
from macgraph.execute.cell_runner import CellRunner
from macgraph.execute.executor import Executor
from macgraph.execute.outcome import Outcome, read_out
from macgraph.graph.graph import Graph
from macgraph.graph.words import series
from macgraph.parse.mention import Mention
from macgraph.parse.resolve import Resolved
from macgraph.plan import operations as op
from macgraph.plan.budget import Deadline, TooCostlyError
from macgraph.plan.checking import check
from macgraph.plan.cypher import compile_cypher
from macgraph.plan.text import plan_text
from macgraph.plan.v1.steps import NUMBER, VALUE, WORD_LABELS, Referent
from macgraph.reply.english.answers import answer_text
from macgraph.reply.english.questions import headings, reading
from macgraph.reply.evidence import Support
from macgraph.reply.indexed_graph import indexed_graph
from macgraph.reply.meaning import Meaning, Referents
from macgraph.reply.options import Options
from macgraph.reply.reply import Reply, Status
from macgraph.reply.steps import explained
from macgraph.reply.verify import agrees

MOST_COMBINATIONS = 100
"""A question whose names can be taken in more ways than this is ambiguous without trying them."""
_MOST_NAMED, _MOST_SUGGESTED = 6, 3


class Candidate(NamedTuple):
    """One way to take the mentions, which makes a well-typed plan."""

    referents: Referents
    plan: op.Plan
    notes: list[str]


def reply_to(meaning: Meaning, graph: Graph, runner: CellRunner, options: Options) -> Reply:
    return _Answering(meaning, graph, runner, options).reply()


class _Answering:
    def __init__(
        self, meaning: Meaning, graph: Graph, runner: CellRunner, options: Options
    ) -> None:
        self._meaning, self._graph, self._runner, self._options = meaning, graph, runner, options
        self._indexed, self._deadline = indexed_graph(graph), Deadline(options.budget)
        self._candidate: Candidate | None = None
        self._executor: Executor | None = None

    def reply(self) -> Reply:
        if self._meaning.refusal:
            return self._reply(*self._meaning.refusal)
        options = self._mention_options()
        candidates, error = self._candidates(options)
        self._candidate = next(iter(candidates), None)
        try:
            return self._refusal(error) or self._answer(candidates, options)
        except TooCostlyError as cost:
            return self._reply("too_costly", f"That is too much work: {cost}.")

    def _mention_options(self) -> list[list[Referent]]:
        """What each mention may stand for. One that names nothing stands for no rows."""
        options = [
            [Referent(each.label, each.text)]
            if each.resolution.match == "none"
            else each.resolution.options
            for each in self._meaning.mentions
        ]
        if self._meaning.is_existence:
            every_id = tuple(node for each in options[0] for node in each.ids)
            return [[options[0][0]._replace(ids=every_id)]]
        return options

    def _candidates(
        self, options: list[list[Referent]]
    ) -> tuple[list[Candidate], PlanError | None]:
        """Those that fit the graph; or, if none does, why the first does not."""
        candidates, errors = [], []
        is_too_many = math.prod(map(len, options)) > MOST_COMBINATIONS
        for referents in islice(product(*options), 1 if is_too_many else None):
            try:
                candidates.append(
                    Candidate(
                        referents, *check(self._meaning.plan(referents), self._indexed.schema)
                    )
                )
            except PlanError as error:
                errors.append(error)
        return candidates, None if candidates else errors[0]

    def _refusal(self, error: PlanError | None) -> Reply | None:
        unmatched = [each for each in self._meaning.mentions if each.resolution.match == "none"]
        for mention in unmatched:
            if mention.label == NUMBER:
                return self._reply("unsupported", f"I cannot read the number “{mention.text}”.")
            if mention.label in WORD_LABELS and mention.label != VALUE:
                return self._reply(
                    "unsupported", f"This graph records nothing called “{mention.text}”."
                )
        # With an unknown value in it, a plan fails for that reason whatever it says.
        if error and not any(mention.label == VALUE for mention in unmatched):
            return self._reply("unsupported", error.as_sentence())
        if unmatched and not self._meaning.is_existence:
            return self._unknown(unmatched[0])
        if not self._options.is_sure(self._meaning.confidence):
            return self._reply("unsure", "I am not sure that I understood; try other words.")
        return None

    def _unknown(self, mention: Resolved) -> Reply:
        if self._options.explain and self._candidate:
            # The steps go as far as the name whose focus is low.
            self._executor = self._new_executor()
            for step in self._candidate.plan.walk():
                if isinstance(step, op.Find) and not len(self._executor.rows(step).rows):
                    break
        noun = (
            "value" if mention.label == VALUE else self._indexed.words.kind(mention.label).singular
        )
        offers = list(
            dict.fromkeys(each.name for each in mention.resolution.options[:_MOST_SUGGESTED])
        )
        offer = f" Did you mean {series(offers, 'or')}?" if offers else ""
        return self._reply("unknown_name", f"There is no {noun} called “{mention.text}”.{offer}")

    def _answer(self, candidates: list[Candidate], options: list[list[Referent]]) -> Reply:
        several = [
            each for each, its in zip(self._meaning.mentions, options, strict=True) if len(its) > 1
        ]
        loose = [each for each in several if each.resolution.loose]
        if loose or math.prod(map(len, options)) > MOST_COMBINATIONS:
            return self._ambiguous([*loose, *several][0])
        first, *others = candidates
        executor = self._new_executor()
        outcome = read_out(first.plan, executor)
        if any(
            read_out(each.plan, self._new_executor()).answer != outcome.answer for each in others
        ):
            return self._ambiguous(several[0])
        self._executor = executor
        return self._answered(first, executor, outcome)

    def _ambiguous(self, mention: Resolved) -> Reply:
        options = mention.resolution.options
        offered = [self._indexed.candidate(option, True) for option in options[:_MOST_NAMED]]
        named = [f"{each.name} ({each.hint})" if each.hint else each.name for each in offered]
        if more := len(options) - len(named):
            named.append(f"{more} more")
        return self._reply("ambiguous", f"“{mention.text}” could be {series(named, 'or')}.")

    def _answered(self, candidate: Candidate, executor: Executor, outcome: Outcome) -> Reply:
        plan, answer, english = candidate.plan, outcome.answer, self._indexed.english
        missing, support = executor.missing, Support(plan, outcome, executor, self._indexed)
        text = answer_text(plan, answer, support.findings(), english)
        if missing and answer is not None:
            text += f" ({missing:,} had no value recorded.)"
        limit, total = self._options.limit, None
        if isinstance(answer, list) and limit is not None and len(answer) > limit:
            answer, total = answer[:limit], len(answer)
        verify, budget = self._options.verify, self._options.budget
        return self._reply(
            "answered",
            " ".join([text, *candidate.notes, *self._remarks(executor)]),
            answer=answer,
            columns=headings(plan, english) if isinstance(plan, op.Table) else None,
            evidence=support.evidence(),
            cypher=compile_cypher(plan, self._graph),
            total=total,
            missing=missing,
            verified=agrees(self._graph, plan, outcome.answer, budget) if verify else None,
        )

    def _remarks(self, executor: Executor) -> list[str]:
        remarks = [
            f"(I took “{each.text}” to mean {each.resolution.options[0].name}.)"
            for each in self._meaning.mentions
            if each.resolution.match == "near"
        ]
        if executor.cut_a_tie:
            remarks.append("Others tie for the last place, and were left out by name.")
        if count := executor.travel.unmeasured:
            edges = "1 edge has" if count == 1 else f"{count:,} edges have"
            remarks.append(f"{edges} no value to measure by, and could not be used.")
        return remarks

    def _new_executor(self) -> Executor:
        return Executor(self._runner, self._indexed.arrays, self._options.dense, self._deadline)

    def _reply(self, status: Status, text: str, **fields: Any) -> Reply:
        indexed, meaning = self._indexed, self._meaning
        if self._options.explain:
            fields["steps"] = []
        if self._candidate:
            referents, plan, _ = self._candidate
            fields |= {
                "reading": reading(plan, indexed.english),
                "plan": plan_text(plan, indexed.needs_id),
            }
            if self._options.explain and self._executor:
                root = plan if status == "answered" else None
                fields["steps"] = explained(
                    root,
                    self._executor.trace,
                    lambda step: meaning.attention(referents, step),
                    indexed,
                )
        mentions = [
            Mention(
                typed,
                start,
                end,
                match,
                [indexed.candidate(each, len(found) > 1) for each in found[:MOST_COMBINATIONS]],
            )
            for typed, start, end, label, (match, found, _) in meaning.mentions
            if label != NUMBER
        ]
        is_senseless = meaning.refusal is not None and status == "unsure"
        confidence = 0.0 if is_senseless else round(meaning.confidence, 4)
        return Reply(status, text=text, confidence=confidence, mentions=mentions, **fields)
