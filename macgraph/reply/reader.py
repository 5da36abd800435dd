"""What the planner takes a question to mean, or what it finds missing."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from macgraph.errors import PlanError
from macgraph.model.checkpoint import PlannerCheckpoint
from macgraph.model.planner.inputs import SLOT
from macgraph.parse.mention import Unread
from macgraph.parse.planner.literals import Literals
from macgraph.parse.planner.parser import Parser
from macgraph.parse.planner.search import Parse, Reading
from macgraph.parse.planner.words import Word
from macgraph.plan import operations as op
from macgraph.plan.building import OPERATIONS, in_order_chosen
from macgraph.plan.text import name_of
from macgraph.reply import lacks
from macgraph.reply.indexed_graph import IndexedGraph
from macgraph.reply.meaning import Meaning, Words, refused
from macgraph.reply.reply import Status

MAY_MATTER, MATTERS = 0.25, 0.5
"""The chances of being unread from which a word is listed, and from which it stops an answer."""
PASSED_OVER = 0.7
"""About how often a plan is wrong that has no use for a figure or an attribute that was typed."""


class Reader:
    def __init__(self, checkpoint: PlannerCheckpoint, cache_size: int) -> None:
        self._parser = Parser(checkpoint, cache_size)

    def meanings(
        self, questions: Sequence[str], indexed: IndexedGraph, choices: Mapping[str, str]
    ) -> list[Meaning]:
        return [
            _Question(text, *self._parser.parse(text, indexed.glossary), indexed).meaning(choices)
            for text in questions
        ]


class _Question:
    def __init__(self, text: str, words: list[Word], parse: Parse, indexed: IndexedGraph) -> None:
        self._text, self._words, self._parse, self._indexed = text, words, parse, indexed

    def meaning(self, choices: Mapping[str, str]) -> Meaning:
        best, *others = self._parse.readings
        rivals = (self._of(each, choices) for each in others if each.plan)
        return self._of(best, choices)._replace(rivals=lambda: list(rivals))

    def _of(self, reading: Reading, choices: Mapping[str, str]) -> Meaning:
        if reading.plan is None:
            return self._without_plan(reading)
        literals = Literals(reading.plan, self._text, self._words, self._indexed.glossary, choices)
        pointed = literals.places
        unsettled = [0 if at in pointed else it for at, it in enumerate(self._parse.unread)]
        chances = list(map(max, unsettled, self._left_out(reading, pointed)))
        refusal: tuple[Status, str] | None = None
        if max(unsettled, default=0) > MATTERS:
            refusal = "unsupported", lacks.for_words(self._unread(unsettled), self._indexed)
        return Meaning(
            literals.mentions,
            literals.filled,
            literals.is_existence,
            lambda _, plan, step: self._attention(reading, plan, step),
            refusal,
            reading.chance * (1 - max(chances, default=0)),
            self._unread(chances),
            literals.notes,
        )

    def _without_plan(self, reading: Reading) -> Meaning:
        unread = self._unread(self._parse.unread) if reading.obstacle else []
        if reading.obstacle is None:
            text = lacks.no_question(self._indexed)
        elif not isinstance(reading.obstacle, PlanError):
            text = lacks.for_row(reading.obstacle, unread, self._indexed)
        elif unread:
            text = lacks.for_words(unread, self._indexed)
        else:
            text = reading.obstacle.as_sentence()
        return refused("unsupported", text)._replace(chance=reading.chance, unread=unread)

    def _left_out(self, reading: Reading, pointed: set[int]) -> list[float]:
        """For each word, the doubt that it casts as a name, figure or attribute of no step."""
        typed = [self._text[word.start : word.end] for word in self._words]
        used = {"0", "1", *(typed[at] for at in pointed)}

        def doubt(at: int) -> float:
            if typed[at] in used:
                return 0
            if self._words[at].shown == SLOT:
                return 1
            return PASSED_OVER * (at in reading.passed_over or typed[at].isdigit())

        return list(map(doubt, range(len(typed))))

    def _unread(self, chances: list[float]) -> list[Unread]:
        marked = groupby(zip(self._words, chances, strict=True), lambda it: it[1] >= MAY_MATTER)
        runs = ([word for word, _ in run] for is_unread, run in marked if is_unread)
        return [
            Unread(self._text[it[0].start : it[-1].end], it[0].start, it[-1].end) for it in runs
        ]

    def _attention(self, reading: Reading, plan: op.Plan, step: op.Plan) -> Words:
        """Control's, over the choices that made this step of the plan and filled its arguments."""
        name, trail = name_of(step), reading.trail
        starts = [at for at, each in enumerate(trail) if each.pick in OPERATIONS]
        alike = [each for each in in_order_chosen(plan) if name_of(each) == name]
        own = [at for at in starts if trail[at].pick == name] or starts[-1:]
        start = own[min(alike.index(step) if step in alike else 0, len(own) - 1)]
        end = next((at for at in starts if at > start), len(trail))
        sums = [sum(each) for each in zip(*(it.words for it in trail[start:end]), strict=True)]
        return [
            {
                "text": self._text[word.start : word.end],
                "start": word.start,
                "end": word.end,
                "weight": round(weight / (sum(sums) or 1), 4),
            }
            for word, weight in zip(self._words, sums, strict=True)
        ]
