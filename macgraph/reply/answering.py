"""From what was asked to its reply: the answer, or the reason for giving none."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from macgraph.execute.cell_runner import CellRunner
from macgraph.execute.executor import Executor
from macgraph.execute.trace import Trace
from macgraph.graph.graph import Graph
from macgraph.graph.words import series
from macgraph.parse.mention import Mention
from macgraph.parse.resolve import Resolved
from macgraph.plan import operations as op
from macgraph.plan.budget import Deadline, TooCostlyError
from macgraph.plan.cypher import compile_cypher
from macgraph.plan.cypher.query import UnsayableError
from macgraph.plan.referent import LITERAL, VALUE
from macgraph.plan.text import plan_text
from macgraph.reply import lacks
from macgraph.reply.english.answers import answer_text
from macgraph.reply.english.questions import headings, reading
from macgraph.reply.indexed_graph import indexed_graph
from macgraph.reply.live import InNeo4j
from macgraph.reply.meaning import Meaning
from macgraph.reply.options import Options
from macgraph.reply.reply import Alternative, Reply, Status
from macgraph.reply.steps import explained
from macgraph.reply.takings import MOST_COMBINATIONS, Candidate, Takings
from macgraph.reply.verify import agrees
from macgraph.reply.work import InMemory, Work

RIVALS_SHARE = 0.25
"""Of the time budget, for trying the other readings."""
MOST_ALTERNATIVES = 3
_MOST_NAMED, _MOST_SUGGESTED = 6, 3


def reply_to(
    meaning: Meaning,
    calibrated: Callable[[float], float],
    graph: Graph,
    runner: CellRunner,
    options: Options,
) -> Reply:
    return _Answering(meaning, calibrated, graph, runner, options).reply()


def _offer(mention: Resolved) -> list[str]:
    """The sentence, if there is one, that offers names near one that matched nothing."""
    names = dict.fromkeys(each.name for each in mention.resolution.options[:_MOST_SUGGESTED])
    return [f"Did you mean {series(list(names), 'or')}?"] if names else []


class _Answering:
    def __init__(
        self,
        meaning: Meaning,
        calibrated: Callable[[float], float],
        graph: Graph,
        runner: CellRunner,
        options: Options,
    ) -> None:
        self._meaning, self._graph, self._runner, self._options = meaning, graph, runner, options
        self._indexed, self._deadline = indexed_graph(graph), Deadline(options.budget)
        self._calibrated, self._chance = calibrated, meaning.chance
        self._candidate: Candidate | None = None
        self._trace: Trace | None = None

    def reply(self) -> Reply:
        if self._meaning.refusal:
            return self._reply(*self._meaning.refusal)
        taken = Takings(self._meaning, self._indexed.schema)
        self._candidate = next(iter(taken.candidates), None)
        try:
            return self._refusal(taken) or self._doubt(taken) or self._answer(taken)
        except TooCostlyError as cost:
            return self._reply("too_costly", f"That is too much work: {cost}.")
        except UnsayableError as cause:
            return self._reply("unsupported", f"Neo4j cannot be asked that: {cause}.")

    def _refusal(self, taken: Takings) -> Reply | None:
        unmatched = taken.unmatched
        if unread := [each for each in unmatched if each.label == LITERAL]:
            return self._reply("unsupported", f"I cannot read the number “{unread[0].text}”.")
        # With an unknown value in it, a plan fails for that reason whatever it says.
        if taken.error and not any(mention.label == VALUE for mention in unmatched):
            return self._reply("unsupported", taken.error.as_sentence())
        return self._unknown(unmatched[0]) if unmatched else None

    def _doubt(self, taken: Takings) -> Reply | None:
        """Readings that give one answer are no cause for doubt, so their chances add up."""
        if self._graph.is_live and self._options.is_sure(self._calibrated(self._chance)):
            return None  # Each other reading would take a query.
        schema, others = self._indexed.schema, list[op.Plan]()
        if rivals := [(it, Takings(it, schema)) for it in self._meaning.rivals() if not it.refusal]:
            deadline = Deadline(self._options.budget * RIVALS_SHARE)
            own = self._glance(taken.candidates[0].plan, deadline)
            for rival, its in rivals:
                if its.candidates and not its.unmatched:
                    plan = its.candidates[0].plan
                    if own is not None and self._glance(plan, deadline) == own:
                        self._chance += rival.chance
                    else:
                        others.append(plan)
        if self._options.is_sure(self._calibrated(self._chance)):
            return None
        alternatives = [Alternative(*self._in_words(plan)) for plan in dict.fromkeys(others)]
        text = lacks.for_doubt(self._meaning.unread)
        return self._reply("unsure", text, alternatives=alternatives[:MOST_ALTERNATIVES])

    def _glance(self, plan: op.Plan, deadline: Deadline) -> str | None:
        """The answer in a form that keeps True apart from 1, if it comes quickly."""
        with suppress(TooCostlyError, UnsayableError):
            return repr(self._work(plan, deadline).answer)
        return None

    def _in_words(self, plan: op.Plan) -> tuple[str, str]:
        return reading(plan, self._indexed.english), plan_text(plan, self._indexed.needs_id)

    def _unknown(self, mention: Resolved) -> Reply:
        if self._options.explain and self._candidate and not self._graph.is_live:
            # The steps go as far as the name whose focus is low.
            executor = self._executor(self._deadline, self._options.dense)
            self._trace = executor.trace
            for step in self._candidate.plan.walk():
                if isinstance(step, op.Find) and not len(executor.rows(step).rows):
                    break
        noun = (
            "value" if mention.label == VALUE else self._indexed.words.kind(mention.label).singular
        )
        text = f"There is no {noun} called “{mention.text}”."
        return self._reply("unknown_name", " ".join([text, *_offer(mention)]))

    def _answer(self, taken: Takings) -> Reply:
        several = taken.several
        loose = [each for each in several if each.resolution.loose]
        if loose or taken.are_too_many:
            return self._ambiguous([*loose, *several][0])
        works = (
            self._work(it.plan, self._deadline, self._options.dense) for it in taken.candidates
        )
        work = next(works)
        if any(each.answer != work.answer for each in works):
            return self._ambiguous(several[0])
        self._trace = work.trace
        return self._answered(taken.candidates[0], work)

    def _ambiguous(self, mention: Resolved) -> Reply:
        options = mention.resolution.options
        offered = [self._indexed.candidate(option, True) for option in options[:_MOST_NAMED]]
        named = [f"{each.name} ({each.hint})" if each.hint else each.name for each in offered]
        if more := len(options) - len(named):
            named.append(f"{more} more")
        return self._reply("ambiguous", f"“{mention.text}” could be {series(named, 'or')}.")

    def _answered(self, candidate: Candidate, work: Work) -> Reply:
        plan, answer, english = candidate.plan, work.answer, self._indexed.english
        missing = work.missing()
        text = answer_text(plan, answer, work.findings(), english)
        if missing and answer is not None:
            text += f" ({missing:,} had no value recorded.)"
        limit, total = self._options.limit, None
        if isinstance(answer, list) and limit is not None and len(answer) > limit:
            answer, total = answer[:limit], len(answer)
        verify, budget = self._options.verify, self._options.budget
        return self._reply(
            "answered",
            " ".join([text, *candidate.notes, *self._meaning.notes, *self._remarks(work)]),
            answer=answer,
            columns=headings(plan, english) if isinstance(plan, op.Table) else None,
            evidence=work.evidence(),
            cypher=compile_cypher(plan, self._graph),
            total=total,
            missing=missing,
            verified=agrees(self._graph, plan, work.answer, budget) if verify else None,
        )

    def _remarks(self, work: Work) -> list[str]:
        remarks = [
            f"(I took “{each.text}” to mean {each.resolution.options[0].name}.)"
            for each in self._meaning.mentions
            if each.resolution.match == "near"
        ]
        for mention in self._meaning.mentions:
            if mention.resolution.match == "none":  # As only a question of existence may have.
                remarks += _offer(mention)
        if work.cut_a_tie():
            remarks.append("Others tie for the last place, and were left out by name.")
        if count := work.unmeasured():
            edges = "1 edge has" if count == 1 else f"{count:,} edges have"
            remarks.append(f"{edges} no value to measure by, and could not be used.")
        return remarks

    def _work(self, plan: op.Plan, deadline: Deadline, dense: bool = False) -> Work:
        if self._graph.is_live:
            return InNeo4j(plan, self._graph, self._indexed, deadline)
        return InMemory(plan, self._executor(deadline, dense), self._indexed)

    def _executor(self, deadline: Deadline, dense: bool) -> Executor:
        return Executor(self._runner, self._indexed.arrays, dense, deadline)

    def _reply(self, status: Status, text: str, **fields: Any) -> Reply:
        indexed, meaning = self._indexed, self._meaning
        if self._options.explain:
            fields["steps"] = []
        if self._candidate:
            referents, plan, _ = self._candidate
            fields["reading"], fields["plan"] = self._in_words(plan)
            if self._options.explain and self._trace:
                root = plan if status == "answered" else None
                fields["steps"] = explained(
                    root,
                    self._trace,
                    lambda step: meaning.attention(referents, plan, step),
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
            if label != LITERAL
        ]
        is_senseless = meaning.refusal is not None and status == "unsure"
        confidence = 0.0 if is_senseless else round(self._calibrated(self._chance), 4)
        fields |= {"confidence": confidence, "mentions": mentions, "unread": [*meaning.unread]}
        return Reply(status, text=text, **fields)
