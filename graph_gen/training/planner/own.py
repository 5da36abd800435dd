"""Streams of questions about what a user gave: a graph, wordings, or questions of their own."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import count, repeat
from random import Random

from graph_gen.domains.from_graph import domain_of
from graph_gen.domains.grammar import DomainGrammar
from graph_gen.domains.questions import Question
from graph_gen.grammar.grammar import SHIPPED, Grammar
from graph_gen.grammar.questions import Questioner
from graph_gen.grammar.terms import UNSUPPORTED
from graph_gen.training.planner.given import from_steps
from graph_gen.training.planner.lessons import is_answerable
from graph_gen.training.planner.sources import Asked
from graph_gen.training.planner.subjects import Subject
from graph_gen.training.transit.networks import random_network
from macgraph.errors import PlanError
from macgraph.graph.graph import Graph

QUESTIONS_A_NETWORK = 50
FAMILIES = ("", "", "", "whether", "same_kind")
"""Any at all, or those that turn on a relation's direction, which a schema leaves most in doubt."""


@dataclass(eq=False)
class AboutGraph:
    """From the words of the graph's own schema."""

    graph: Graph

    def __call__(self, rng: Random) -> Asked:
        subject, grammar = _worded(self.graph)
        while True:
            drawn = grammar.draw(rng, rng.choice(FAMILIES))
            yield from ((subject, each) for each in drawn if is_answerable(each))


@dataclass(eq=False)
class Worded:
    """From a grammar of wordings, about this graph or else about generated networks."""

    grammar: Grammar
    graph: Graph | None = None
    families: Sequence[str] = ()

    def __call__(self, rng: Random) -> Asked:
        for subject, questioner in self._rounds(rng):
            for draft in (questioner.draft(rng) for _ in range(QUESTIONS_A_NETWORK)):
                # Much of what the shipped wordings mark as unanswerable has a plan today.
                if draft.plan != UNSUPPORTED or not _is_shipped(draft.wording):
                    with suppress(PlanError):
                        parts = draft.text, draft.spans, draft.referents, draft.plan
                        yield subject, from_steps(*parts, subject.schema)

    def _rounds(self, rng: Random) -> Iterator[tuple[Subject, Questioner]]:
        def about(subject: Subject) -> tuple[Subject, Questioner]:
            return subject, Questioner(subject.graph, self.grammar, families=self.families)

        if self.graph:
            return repeat(about(_subject(self.graph)))
        return (about(Subject(random_network(rng).plain)) for _ in count())


@dataclass(eq=False)
class Taught:
    """A user's questions. Those of one wording are a group, and a large group counts for less."""

    groups: Sequence[Sequence[tuple[Graph, Question]]]

    def __call__(self, rng: Random) -> Asked:
        deck = [group for group in self.groups for _ in range(round(len(group) ** 0.5))]
        while True:
            for group in rng.sample(deck, len(deck)):
                graph, question = rng.choice(group)
                yield _subject(graph), question


def _is_shipped(wording: str) -> bool:
    return (SHIPPED / "transit" / wording.rpartition(":")[0]).is_file()


@lru_cache(maxsize=256)
def _subject(graph: Graph) -> Subject:
    return Subject(graph, is_own=True)


@lru_cache(maxsize=1)
def _worded(graph: Graph) -> tuple[Subject, DomainGrammar]:
    domain = domain_of(graph)
    return Subject(graph, domain, is_own=True), DomainGrammar(domain)
