"""Streams of questions, and the mixture of them that the planner is trained on."""

from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from random import Random

from graph_gen.domains.questions import Question
from graph_gen.domains.variations import no_question, roughened, with_chatter, with_unsettled
from graph_gen.training.planner.absence import without_a_row
from graph_gen.training.planner.disguises import disguised, narrowed, with_noisy_hints
from graph_gen.training.planner.lessons import UnteachableError, example, picks_for, places
from graph_gen.training.planner.naming import renamed
from graph_gen.training.planner.subjects import Subject, Written, written_by
from graph_gen.training.transit import transit_questions
from macgraph.parse.planner.scene import Stage
from macgraph.parse.planner.words import words_of
from macgraph.plan.building import Row
from macgraph.plan.operations import COORDINATES
from macgraph.training.planner.examples import Example

Asked = Iterator[tuple[Subject, Question]]
Stream = Callable[[Random], Asked]
"""It has no end, and it pickles, as a loader's workers need."""

# The chances of each change.
RENAMED, UNSETTLED, CHATTER, ROUGH, ABSENT = 0.15, 0.08, 0.12, 0.35, 0.11


@dataclass
class Mixture:
    shares: dict[Stream, float]
    revised: Collection[Stream] = ()

    def __call__(self, count: int, rng: Random) -> list[Example]:
        streams = [(stream(rng), stream in self.revised) for stream in self.shares]
        examples: list[Example] = []
        while len(examples) < count:
            [(stream, is_revision)] = rng.choices(streams, list(self.shares.values()))
            with suppress(UnteachableError):
                made = varied_example(*next(stream), rng)
                examples.append(made._replace(is_revision=is_revision))
        return examples


def varied_example(subject: Subject, question: Question, rng: Random) -> Example:
    question = _reworded(subject, question, rng)
    words = words_of(question.text, subject.glossary)
    picks = picks_for(question, words, subject.schema)
    needed = {pick.name for pick in picks if isinstance(pick, Row)}
    if "apart" in picks or "bearing" in picks:
        needed.update(COORDINATES)
    entries = (
        narrowed(subject, needed, words, rng) if subject.is_own else disguised(subject, needed, rng)
    )
    unread = [at for span in question.spans if span.literal is None for at in places(span, words)]
    if needed and not subject.is_own and rng.random() < ABSENT:
        entries, lacking = without_a_row(subject, words, entries, picks, rng) or (entries, [])
        unread += lacking
    stage = Stage(with_noisy_hints(question, words, entries, rng), entries)
    return example(stage, subject.schema, picks, unread)


def _reworded(subject: Subject, question: Question, rng: Random) -> Question:
    if subject.domain and rng.random() < RENAMED:
        question = renamed(question, subject.domain, rng)
    if not subject.is_own and rng.random() < UNSETTLED:
        question = with_unsettled(
            question, subject.every_word, subject.nouns, subject.is_transit, rng
        )
    if rng.random() < CHATTER:
        question = with_chatter(question, subject.is_transit, rng)
    return roughened(question, rng) if rng.random() < ROUGH else question


def _whole(rng: Random) -> Asked:
    while True:
        written, question = rng.choice(_whole_questions())
        yield written.subject, question


@cache
def _whole_questions() -> list[tuple[Written, Question]]:
    return [(each, question) for each in written_by() for question in each.questions]


def _from_grammar(rng: Random) -> Asked:
    while True:
        written = rng.choice(written_by())
        yield from ((written.subject, question) for question in written.grammar.draw(rng))


def on_networks(rng: Random, held_out: bool = False) -> Asked:
    for graph, asked in groupby(transit_questions(rng, held_out), key=lambda each: each[0]):
        subject = Subject(graph)
        yield from ((subject, question) for _, question in asked)


def _no_questions(rng: Random) -> Asked:
    while True:
        yield rng.choice(written_by()).subject, no_question(rng)


ANY_GRAPH = Mixture({_whole: 0.3, _from_grammar: 0.32, on_networks: 0.37, _no_questions: 0.01})
"""What the shipped planner learnt from."""
