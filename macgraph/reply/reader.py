"""What the planner takes a question to mean, or what it finds missing."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from weakref import WeakKeyDictionary

from macgraph.errors import PlanError, QuestionError
from macgraph.model.checkpoint import PlannerCheckpoint
from macgraph.model.planner.inputs import SLOT
from macgraph.parse.mention import Unread, unread_runs
from macgraph.parse.planner.literals import Literals
from macgraph.parse.planner.parser import Parser
from macgraph.parse.planner.search import Attended, Parse, Reading
from macgraph.parse.planner.words import Word
from macgraph.plan import operations as op
from macgraph.plan.building import choices_made, in_order_chosen
from macgraph.plan.text import name_of
from macgraph.reply import lacks, suggesting
from macgraph.reply.indexed_graph import IndexedGraph
from macgraph.reply.meaning import Meaning, Words, refused
from macgraph.reply.options import DEFAULTS
from macgraph.reply.reply import Alternative, Status
from macgraph.reply.takings import Takings

MAY_MATTER, MATTERS = 0.25, 0.5
"""The chances of being unread from which a word is listed, and from which it stops an answer."""
PASSED_OVER = 0.7
"""About how often a plan is wrong that has no use for a typed figure, value or attribute."""
TOSS_UP = 0.5
"""About how often it takes a relation such as `referred_by`, within one kind, the right way."""


class Reader:
    def __init__(self, checkpoint: PlannerCheckpoint, cache_size: int) -> None:
        self._parser, self._calibrated = Parser(checkpoint, cache_size), checkpoint.calibrated
        self._examples = WeakKeyDictionary[IndexedGraph, list[Alternative]]()

    def meanings(
        self, questions: Sequence[str], indexed: IndexedGraph, choices: Mapping[str, str]
    ) -> list[Meaning]:
        return [self._meaning(text, indexed, choices) for text in questions]

    def _meaning(self, text: str, indexed: IndexedGraph, choices: Mapping[str, str]) -> Meaning:
        question = self._read(text, indexed)
        if question.is_one and not question.is_only_a_name:
            return question.meaning(choices)
        return self._help(text, indexed)._replace(chance=question.best.chance)

    def _read(self, text: str, indexed: IndexedGraph) -> "_Question":
        return _Question(text, *self._parser.parse(text, indexed.glossary), indexed)

    def _help(self, text: str, indexed: IndexedGraph) -> Meaning:
        is_read = partial(self._is_read_as_it_says, indexed=indexed)
        if (row := suggesting.node_called(text, indexed)) is not None:
            offered = suggesting.about_node(row, indexed, is_read)
            said = lacks.only_a_name(row, indexed, offered)
        else:
            if indexed not in self._examples:
                self._examples[indexed] = suggesting.about_graph(indexed, is_read)
            offered = self._examples[indexed]
            said = lacks.no_question(indexed, offered)
        return refused("unsupported", said)._replace(suggestions=offered)

    def _is_read_as_it_says(self, text: str, indexed: IndexedGraph) -> bool:
        if not (question := self._read(text, indexed)).is_one:
            return False
        meaning = question.meaning({})
        if meaning.refusal or not DEFAULTS.is_sure(self._calibrated(meaning.chance)):
            return False
        taken = Takings(meaning, indexed.schema)
        return taken.can_run and indexed.in_words(taken.candidates[0].plan).reading == text


class _Question:
    def __init__(self, text: str, words: list[Word], parse: Parse, indexed: IndexedGraph) -> None:
        self._text, self._words, self._parse, self._indexed = text, words, parse, indexed
        self.best = parse.readings[0]
        self.is_one = self.best.plan is not None or self.best.obstacle is not None
        """Whether the planner takes it for a question about the graph at all."""

    @property
    def is_only_a_name(self) -> bool:
        """Then no word says what is asked, and any plan but "is it there?" would be a guess."""
        return (
            all(word.ties or not word.shown.isalnum() for word in self._words)
            and not isinstance(self.best.plan, op.Exists)
            and suggesting.node_called(self._text, self._indexed) is not None
        )

    def meaning(self, choices: Mapping[str, str]) -> Meaning:
        return self._of(self.best, choices)._replace(rivals=lambda: list(self._rivals(choices)))

    def _rivals(self, choices: Mapping[str, str]) -> Iterator[Meaning]:
        for reading in self._parse.readings[1:]:
            # One in which the name cannot be what the asker chose is ruled out.
            with suppress(QuestionError):
                if reading.plan:
                    yield self._of(reading, choices)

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
            reading.chance * (1 - max(chances, default=0)) * self._trust(reading.plan),
            self._unread(chances),
            literals.notes,
        )

    def _without_plan(self, reading: Reading) -> Meaning:
        assert reading.obstacle
        unread = self._unread(self._parse.unread)
        if not isinstance(reading.obstacle, PlanError):
            text = lacks.for_row(reading.obstacle, unread, self._indexed)
        elif unread:
            text = lacks.for_words(unread, self._indexed)
        else:
            text = reading.obstacle.as_sentence()
        return refused("unsupported", text)._replace(chance=reading.chance, unread=unread)

    def _trust(self, plan: op.Plan) -> float:
        ways = (each for each in plan.walk() if isinstance(each, op.Follow | op.Edges))
        return TOSS_UP if any(map(self._indexed.words.is_easily_reversed, ways)) else 1

    def _left_out(self, reading: Reading, pointed: set[int]) -> list[float]:
        """The doubt that each word casts as a name, figure, value or attribute of no step."""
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
        places = {at for at, chance in enumerate(chances) if chance >= MAY_MATTER}
        return unread_runs(self._text, [(it.start, it.end) for it in self._words], places)

    def _attention(self, reading: Reading, plan: op.Plan, step: op.Plan) -> Words:
        """Over the choices that made this step of the plan and filled its arguments."""
        name, trail = name_of(step), reading.trail
        made = choices_made(self._indexed.schema, [each.pick for each in trail])
        alike = [each for each in in_order_chosen(plan) if name_of(each) == name]
        own = [places for picked, places in made if picked == name] or [made[-1][1]]
        places = own[min(alike.index(step) if step in alike else 0, len(own) - 1)]
        sums = [sum(each) for each in zip(*(_heeded(trail[at]) for at in places), strict=True)]
        return [
            {
                "text": self._text[word.start : word.end],
                "start": word.start,
                "end": word.end,
                "weight": round(weight / (sum(sums) or 1), 4),
            }
            for word, weight in zip(self._words, sums, strict=True)
        ]


def _heeded(choice: Attended) -> list[float]:
    """Control's attention, unless the choice was itself of a word."""
    if isinstance(choice.pick, int):
        return [float(at == choice.pick) for at in range(len(choice.words))]
    return choice.words
