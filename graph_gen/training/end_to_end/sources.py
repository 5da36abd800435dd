"""Questions from the grammar with their answers. Plans serve only to work those answers out."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cache, cached_property
from random import Random

from graph_gen.grammar.grammar import Split, transit_grammar
from graph_gen.grammar.noise import roughen
from graph_gen.grammar.questions import Question, Questioner
from graph_gen.grammar.truth import Truth
from graph_gen.transit.network import generate_graph
from graph_gen.transit.schema import CLEVR_SCHEMA, Schema, random_schema
from macgraph.graph.graph import Graph
from macgraph.model.end_to_end.network import Verdict
from macgraph.parse.end_to_end.questions import asked
from macgraph.parse.end_to_end.tables import Tables
from macgraph.plan.answer import Answer
from macgraph.plan.v1.steps import FLAG, NUMBER, VALUE, Op, Plan
from macgraph.training.end_to_end.course import Example, Source

YES_OR_NO = ("exists", "line_exists", "adjacent", "adjacent_on_line", "on_line", "same_line")
LOOK_UPS = ("attribute", "line_attribute", "has_facility")
NETWORK_SIZES = (15, 20, 30, 40, 60, 100)
SEED_BITS = 48
RANDOM_SCHEMA_CHANCE = 0.7
MISSING_SHARE = 0.15
MOST_NAMES = 3
OBVIOUS_CHANCE = 0.25
"""That a question is kept when its names alone show that it must be declined."""


class Part(Enum):
    """Of the questions, with its share of them."""

    YES_OR_NO = 0.48
    LOOK_UP = 0.2
    OTHER = 0.32


def example(question: Question, answer: int, tables: Tables) -> Example:
    return Example(asked(question.text, question.spans, question.referents, tables), answer)


def numbered(answer: Answer, tables: Tables) -> int:
    """An answer as the network gives it. One that it has no way to give is to be declined."""
    if answer is None:
        return Verdict.NOT_RECORDED
    if isinstance(answer, bool):
        return Verdict(answer)
    place = tables.place_of_value(answer)
    return Verdict.UNSUPPORTED if place is None else len(Verdict) + place


@dataclass
class OneGraph:
    """The network's families in all their wordings, among questions that it must decline."""

    graph: Graph
    split: Split = "train"

    def __reduce__(self) -> tuple[object, ...]:
        return OneGraph, (self.graph, self.split)

    def __call__(self, count: int, rng: Random) -> Iterator[Example]:
        # Questioners remember their answers, so a run that is resumed needs new ones each time.
        questioners = {
            part: Questioner(self.graph, families=families, depth=depth, split=self.split)
            for part, families, depth in (
                (Part.YES_OR_NO, YES_OR_NO, 0),
                (Part.LOOK_UP, LOOK_UPS, 0),
                (Part.OTHER, None, 1),
            )
        }
        for part in rng.choices(list(Part), [part.value for part in Part], k=count):
            question, answer = self._draw(part, questioners[part], rng)
            rough = roughen(question, questioners[part], rng)
            is_spoilt = rough.plan != question.plan
            yield example(rough, Verdict.UNSUPPORTED if is_spoilt else answer, self._tables)

    def _draw(self, part: Part, questioner: Questioner, rng: Random) -> tuple[Question, int]:
        if part is Part.OTHER:
            return _unanswerable(questioner, rng), Verdict.UNSUPPORTED
        if part is Part.YES_OR_NO:
            question, truth = questioner.ask(rng)
            return question, numbered(truth.answer, self._tables)
        # `ask` would level the answers, and so leave out those that are not recorded.
        question = questioner.draft(rng)
        if not _is_answerable(question):
            return question, Verdict.UNSUPPORTED
        truth = Truth(self.graph, question.plan, question.referents)
        return question, numbered(truth.answer, self._tables)

    @cached_property
    def _tables(self) -> Tables:
        return Tables(self.graph)


@dataclass
class GeneratedNetworks:
    """A new network for each draw, with its own names and attributes."""

    split: Split = "train"

    def __call__(self, count: int, rng: Random) -> Iterator[Example]:
        whole = random_schema(rng) if rng.random() < RANDOM_SCHEMA_CHANCE else CLEVR_SCHEMA
        gaps = {"missing": MISSING_SHARE}
        schema = Schema(
            attributes={name: it.model_copy(update=gaps) for name, it in whole.attributes.items()}
        )
        stations, seed = rng.choice(NETWORK_SIZES), rng.getrandbits(SEED_BITS)
        return OneGraph(generate_graph(stations, seed=seed, schema=schema), self.split)(count, rng)


@dataclass
class Mixture:
    """Each draw is from one of the sources."""

    sources: Sequence[Source]

    def __call__(self, count: int, rng: Random) -> Iterator[Example]:
        return iter(rng.choice(self.sources)(count, rng))


def _is_answerable(question: Question) -> bool:
    """A yes-or-no column is looked up like any other; a test of a named value is not."""
    labels = {referent.label for referent in question.referents}
    return VALUE not in labels and _shape(question.plan) in _own_shapes()


def _unanswerable(questioner: Questioner, rng: Random) -> Question:
    """Mostly one with names like those of an answerable question, which only its words betray."""
    while True:
        question = questioner.draft(rng)
        labels = [referent.label for referent in question.referents]
        is_obvious = not 0 < len(labels) <= MOST_NAMES or VALUE in labels or NUMBER in labels
        is_obvious |= FLAG in labels and sorted(labels) != [FLAG, "station"]
        if (not is_obvious or rng.random() < OBVIOUS_CHANCE) and not _is_answerable(question):
            return question


@cache
def _own_shapes() -> set[Hashable]:
    """Other families can come to the same plan: "Is A among the stations next to B?"."""
    grammar, rng = transit_grammar(), Random(0)
    sketches = (grammar.sketch(rng, family, depth=0) for family in (YES_OR_NO + LOOK_UPS) * 10)
    return {_shape(sketch.plan) for sketch in sketches if sketch}


def _shape(plan: Plan, at: int = -1) -> Hashable:
    """A plan without its names, or the order in which it says things."""
    step = plan[at]
    parts = [_shape(plan, part) for part in (step.first, step.second) if part is not None]
    return step.action, frozenset(parts) if step.op is Op.INTERSECT else tuple(parts)
