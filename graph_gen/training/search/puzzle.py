"""A question whose plan is wanted: the ways to take its words, and whether a plan answers it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import combinations, pairwise

from graph_gen.domains.questions import Question, Span
from graph_gen.evaluation.cases import Case
from graph_gen.evaluation.scoring import is_right
from graph_gen.training.planner.lessons import literals_of, with_literals
from macgraph.execute.cell_runner import CellRunner
from macgraph.execute.executor import Executor
from macgraph.execute.outcome import read_out
from macgraph.graph.graph import Graph
from macgraph.model.planner.inputs import SLOT, Trait
from macgraph.parse.planner.literals import Literals
from macgraph.parse.planner.words import Word, words_of
from macgraph.plan import operations as op
from macgraph.plan.answer import Answer
from macgraph.plan.budget import Deadline, TooCostlyError
from macgraph.plan.building import Said
from macgraph.plan.text import plan_text
from macgraph.reply.indexed_graph import indexed_graph
from macgraph.reply.meaning import Meaning
from macgraph.reply.takings import Takings

BUDGET = 0.2
MOST_NAMESAKES = 4
MOST_SLOTS, MOST_MENTIONS = 3, 8
SMALL_NUMBER = 10

Wording = tuple[str, ...]
"""A question's words, with a slot for each mention."""


class Puzzle:
    def __init__(self, case: Case, runner: CellRunner) -> None:
        self.case, self._runner, self.indexed = case, runner, indexed_graph(case.graph)
        self.words = words_of(case.question, self.indexed.glossary)
        self._names = {at for at, word in enumerate(self.words) if word.shown == SLOT}

    @property
    def is_telling(self) -> bool:
        """Many a plan gives yes, no, nothing or a small number by chance."""
        answer = self.case.answer
        if isinstance(answer, int | float):
            return not float(answer).is_integer() or abs(answer) > SMALL_NUMBER
        return bool(answer or self.case.routes)

    @cached_property
    def mentions(self) -> list[Said]:
        """The runs of words that are a name, a value or an amount."""
        matches = (
            Said(first, last)
            for first in _having(Trait.STARTS_MATCH, self.words)
            for last in _having(Trait.ENDS_MATCH, self.words)
            if first <= last and self.indexed.glossary.look_up(self.typed(Said(first, last)))[0]
        )
        ends = (_having(it, self.words) for it in (Trait.STARTS_AMOUNT, Trait.ENDS_AMOUNT))
        found = dict.fromkeys([*matches, *map(Said, *ends)])
        return sorted(sorted(found, key=lambda each: each.first - each.last)[:MOST_MENTIONS])

    @cached_property
    def wordings(self) -> dict[Wording, tuple[Said, ...]]:
        """Any everyday word may happen to be a name, so each set of mentions gives one."""
        return {
            self.wording(some): some
            for size in range(MOST_SLOTS + 1)
            for some in combinations(self.mentions, size)
            if all(one.last < other.first for one, other in pairwise(some))
            if self._covers_names(some)
        }

    def wording(self, slots: Sequence[Said]) -> Wording:
        shown = [word.shown for word in self.words]
        for first, last in reversed(slots):
            shown[first : last + 1] = [SLOT]
        return tuple(word for word in shown if word == SLOT or word[-1].isalnum())

    def typed(self, said: Said) -> str:
        return self.case.question[self.words[said.first].start : self.words[said.last].end]

    def may_fit(self, plan: op.Plan) -> bool:
        """By its type alone, which saves running it."""
        answer = self.case.answer
        if isinstance(answer, bool) or plan.type.sort == "flag":
            return isinstance(answer, bool) == (plan.type.sort == "flag")
        is_several = isinstance(answer, list) and len(answer) > 1
        return not (is_several and isinstance(plan, op.Value) and not plan.type.is_list)

    def filled(self, plan: op.Plan) -> list[op.Plan]:
        """The plan for each way to take its names; none if it leaves out one or finds none."""
        if not self._covers_names(slots_of(plan)):
            return []
        literals = Literals(plan, self.case.question, self.words, self.indexed.glossary, {})
        meaning = Meaning(literals.mentions, literals.filled, literals.is_existence)
        taken = Takings(meaning, self.indexed.schema)
        return [] if taken.unmatched else [it.plan for it in taken.candidates[:MOST_NAMESAKES]]

    def holds(self, plan: op.Plan) -> bool | None:
        """None if the plan does not apply, as one about a river does not to a town."""
        holds = None
        for is_due in map(self._is_due, self.filled(plan)):
            if is_due:
                return True
            if is_due is not None:
                holds = False
        return holds

    def written(self, plan: op.Plan) -> str:
        """The text of a plan that holds."""
        *others, last = self.filled(plan)
        return plan_text(next(filter(self._is_due, others), last), self.indexed.needs_id)

    def answer(self, filled: op.Plan, graph: Graph) -> Answer:
        executor = Executor(self._runner, indexed_graph(graph).arrays, False, Deadline(BUDGET))
        return read_out(filled, executor).answer

    def question(self, plan: op.Plan) -> Question:
        """As training takes it, with what was typed for each literal."""
        spans = [
            Span(self.words[it.first].start, self.words[it.last].end, self.typed(it))
            for it in slots_of(plan)
        ]
        typed = with_literals(plan, lambda it: self.typed(it) if isinstance(it, Said) else it)
        return Question(self.case.question, spans, typed, 0)

    def _is_due(self, filled: op.Plan) -> bool | None:
        """None if it is too costly to tell."""
        with suppress(TooCostlyError):
            return is_right(self.case, self.answer(filled, self.case.graph))
        return None

    def _covers_names(self, slots: Sequence[Said]) -> bool:
        return self._names <= {at for first, last in slots for at in range(first, last + 1)}


def slots_of(plan: op.Plan) -> list[Said]:
    return sorted({each for each in literals_of(plan) if isinstance(each, Said)})


def _having(trait: Trait, words: Sequence[Word]) -> Iterator[int]:
    return (at for at, word in enumerate(words) if word.traits >> trait & 1)
