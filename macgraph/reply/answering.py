"""From what was asked to its reply: the answer, or the reason for giving none."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from macgraph.execute.cell_runner import CellRunner
from macgraph.execute.executor import Executor
from macgraph.graph.graph import Graph
from macgraph.parse.resolve import Resolved
from macgraph.plan import operations as op
from macgraph.plan.budget import Deadline, TooCostlyError
from macgraph.plan.cypher import compile_cypher
from macgraph.plan.cypher.query import UnsayableError
from macgraph.plan.referent import LITERAL, VALUE
from macgraph.reply import lacks, naming
from macgraph.reply.english.answers import answer_text
from macgraph.reply.english.questions import headings
from macgraph.reply.indexed_graph import indexed_graph
from macgraph.reply.live import InNeo4j
from macgraph.reply.meaning import Meaning
from macgraph.reply.options import Options
from macgraph.reply.reply import Alternative, Reply, Status
from macgraph.reply.steps import Attention, Steps
from macgraph.reply.takings import Candidate, Takings
from macgraph.reply.verify import agrees
from macgraph.reply.work import InMemory, Work

RIVALS_SHARE = 0.25
"""Of the time budget, for trying the other readings."""
MOST_ALTERNATIVES = 3


def reply_to(
    meaning: Meaning,
    calibrated: Callable[[float], float],
    graph: Graph,
    runner: CellRunner,
    options: Options,
) -> Reply:
    return _Answering(meaning, calibrated, graph, runner, options).reply()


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
        self._taken: Takings | None = None

    def reply(self) -> Reply:
        meaning = self._meaning
        if meaning.refusal:
            return self._reply(*meaning.refusal, suggestions=[*meaning.suggestions])
        taken = self._taken = Takings(meaning, self._indexed.schema)
        try:
            return self._refusal(taken) or self._doubt(taken) or self._answer(taken)
        except TooCostlyError as cost:
            return self._reply("too_costly", f"That is too much work: {cost}.")
        except UnsayableError as cause:
            return self._reply("unsupported", f"Neo4j cannot be asked that: {cause}.")

    def _refusal(self, taken: Takings) -> Reply | None:
        unmatched = taken.unmatched
        if unread := [each for each in unmatched if each.label == LITERAL]:
            return self._refused("unsupported", f"I cannot read the number “{unread[0].text}”.")
        # With an unknown value in it, a plan fails for that reason whatever it says.
        if taken.error and not any(mention.label == VALUE for mention in unmatched):
            return self._refused("unsupported", taken.error.as_sentence())
        if unmatched:
            text = naming.unknown(unmatched[0], self._indexed)
            return self._refused("unknown_name", text, **self._steps_to_the_unknown(taken))
        return None

    def _refused(self, status: Status, text: str, **fields: Any) -> Reply:
        """Readings that are all refused add up. If they are still in doubt, the reply says so."""
        others = []
        for rival, its in self._rivals():
            if its.can_run:
                others.append(its)
            else:
                self._chance += rival.chance
        if self._is_sure:
            return self._reply(status, text, **fields)
        return self._reply(status, lacks.in_doubt(text), alternatives=self._offer(others), **fields)

    def _doubt(self, taken: Takings) -> Reply | None:
        """Readings that give one answer are no cause for doubt, so their chances add up."""
        if self._graph.is_live and self._is_sure:
            return None  # Each other reading would take a query.
        others = []
        if rivals := [(rival, its) for rival, its in self._rivals() if its.can_run]:
            deadline = Deadline(self._options.budget * RIVALS_SHARE)
            own = self._glance(taken.candidates[0].plan, deadline)
            for rival, its in rivals:
                if own is not None and self._glance(its.candidates[0].plan, deadline) == own:
                    self._chance += rival.chance
                else:
                    others.append(its)
        if self._is_sure:
            return None
        text = lacks.for_doubt(self._meaning.unread)
        return self._reply("unsure", text, alternatives=self._offer(others))

    @property
    def _is_sure(self) -> bool:
        return self._options.is_sure(self._calibrated(self._chance))

    def _rivals(self) -> list[tuple[Meaning, Takings]]:
        schema = self._indexed.schema
        return [(it, Takings(it, schema)) for it in self._meaning.rivals() if not it.refusal]

    def _offer(self, others: list[Takings]) -> list[Alternative]:
        worded = (self._indexed.in_words(it.candidates[0].plan, it.unsettled) for it in others)
        return list(dict.fromkeys(worded))[:MOST_ALTERNATIVES]

    def _glance(self, plan: op.Plan, deadline: Deadline) -> str | None:
        """The answer in a form that keeps True apart from 1, if it comes quickly."""
        with suppress(TooCostlyError, UnsayableError):
            return repr(self._work(plan, deadline).answer)
        return None

    def _steps_to_the_unknown(self, taken: Takings) -> dict[str, Any]:
        """They go as far as the name whose focus is low."""
        if not (self._options.explain and taken.candidates) or self._graph.is_live:
            return {}
        executor = self._executor(self._deadline, self._options.dense)
        for step in taken.candidates[0].plan.walk():
            if isinstance(step, op.Find) and not len(executor.rows(step).rows):
                break
        attention = self._attention(taken.candidates[0])
        return {"steps": Steps(executor, self._indexed).explained(attention)}

    def _attention(self, candidate: Candidate) -> Attention:
        return partial(self._meaning.attention, candidate.referents, candidate.plan)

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
        return self._answered(taken.candidates[0], work)

    def _ambiguous(self, mention: Resolved) -> Reply:
        text = naming.ambiguous(mention, self._meaning.mentions, self._indexed)
        return self._reply("ambiguous", text)

    def _answered(self, candidate: Candidate, work: Work) -> Reply:
        plan, answer, english = candidate.plan, work.answer, self._indexed.english
        missing = work.missing()
        text = answer_text(plan, answer, work.findings(), english)
        if missing and answer is not None:
            text += f" ({missing:,} had no value recorded.)"
        limit, total = self._options.limit, None
        if isinstance(answer, list) and limit is not None and len(answer) > limit:
            answer, total = answer[:limit], len(answer)
        verify, left = self._options.verify, self._deadline.seconds_left
        return self._reply(
            "answered",
            " ".join([text, *candidate.notes, *self._meaning.notes, *self._remarks(work)]),
            answer=answer,
            columns=headings(plan, english) if isinstance(plan, op.Table) else None,
            evidence=work.evidence(),
            cypher=compile_cypher(plan, self._graph),
            total=total,
            missing=missing,
            verified=agrees(self._graph, plan, work.answer, left) if verify else None,
            steps=work.steps(self._attention(candidate)) if self._options.explain else None,
        )

    def _remarks(self, work: Work) -> list[str]:
        mentions = self._meaning.mentions
        remarks = [*naming.remarks(mentions, self._indexed), *naming.offers(mentions)]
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
        indexed, meaning, taken = self._indexed, self._meaning, self._taken
        if self._options.explain:
            fields.setdefault("steps", [])
        if taken and taken.candidates:
            unsettled = taken.unsettled if status == "unsure" else set()
            fields |= vars(indexed.in_words(taken.candidates[0].plan, unsettled))
        mentions = naming.shown(meaning.mentions, indexed)
        is_senseless = meaning.refusal is not None and status == "unsure"
        confidence = 0.0 if is_senseless else round(self._calibrated(self._chance), 4)
        fields |= {"confidence": confidence, "mentions": mentions, "unread": [*meaning.unread]}
        return Reply(status, text=text, **fields)
