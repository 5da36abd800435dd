"""Questions about a graph: words, mentions, plan and, from the evaluator, the true answer."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import accumulate, islice
from random import Random
from typing import NamedTuple

import polars as pl

from graph_gen.grammar.grammar import Grammar, Sketch, Split, example_grammar, transit_grammar
from graph_gen.grammar.slot_filler import Filling, SlotFiller
from graph_gen.grammar.truth import Truth
from graph_gen.grammar.wording_files import QUESTION
from macgraph.errors import DatasetError, PlanError
from macgraph.graph.cells import Scalar
from macgraph.graph.graph import Graph
from macgraph.graph.words import nouns
from macgraph.parse.keys import bare
from macgraph.plan.answer import Answer
from macgraph.plan.budget import TooCostlyError
from macgraph.plan.referent import Referent
from macgraph.plan.v1.steps import COMPARISONS, Op, Plan, is_existence

ATTEMPTS = 5000
MOST_CYCLES = 6
"""Routes are counted only where there are few enough to count quickly."""
YES_OR_NO = COMPARISONS | {Op.ANY, Op.NONE, Op.SEVERAL}

Given = defaultdict[str, Counter[Scalar | None]]
"""How often each family has had each answer so far; a list goes by its length."""


class Question(NamedTuple):
    pieces: list[str]
    """Plain words and mentions by turns, starting and ending with plain words."""
    referents: tuple[Referent, ...]
    plan: Plan
    family: str
    composition: tuple[str, ...] = ()
    """The phrases beyond plain ones that it is built from."""
    wording: str = ""

    @property
    def text(self) -> str:
        return "".join(self.pieces)

    @property
    def spans(self) -> list[tuple[int, int]]:
        """Where each mention starts and ends in the text."""
        ends = list(accumulate(map(len, self.pieces)))
        return list(zip(ends[:-1:2], ends[1::2], strict=True))


class Questioner:
    """Draws questions about one graph."""

    def __init__(
        self,
        graph: Graph,
        grammar: Grammar | None = None,
        *,
        families: Collection[str] | None = None,
        depth: int = 3,
        split: Split = "train",
        given: Given | None = None,
        absent_names: Mapping[str, Sequence[str]] | None = None,
    ) -> None:
        """Questioners that share `given` balance their answers together.

        `absent_names` gives each kind's names for "is there a ...?" to which the answer is no.
        """
        self.graph = graph
        self.grammar = grammar or transit_grammar()
        if unknown := sorted(set(families or ()) - set(self.grammar.families)):
            raise DatasetError(f"there is no question family called {unknown[0]!r}")
        self.filler = SlotFiller(graph)
        self._families = [
            name for name in self.grammar.families if not families or name in families
        ]
        self._weights = list(
            accumulate(self.grammar.weight(QUESTION, name) for name in self._families)
        )
        self._depth, self._split = depth, split
        self._given: Given = defaultdict(Counter) if given is None else given
        self._absent_names = absent_names
        self._failures: Counter[tuple[str, bool]] = Counter()

    def draft(self, rng: Random) -> Question:
        """A question without its answer, which is all that the language units need."""
        for attempt in range(ATTEMPTS):
            # Keep to a family for a while, or those that few graphs can fill would be rare.
            if attempt % 6 == 0:
                family = rng.choices(self._families, cum_weights=self._weights)[0]
            sketch = self.grammar.sketch(rng, family, self._depth, self._split)
            if sketch and (question := self._fill(sketch, rng)):
                return question
        raise DatasetError("this graph has too few nodes or attributes for the families asked for")

    def ask(self, rng: Random, fits: Callable[[Question], bool] = bool) -> tuple[Question, Truth]:
        """A question that `fits`, with its answer. Yes and no stay level in each family."""
        for _ in range(ATTEMPTS):
            family = rng.choices(self._families, cum_weights=self._weights)[0]
            # The answer is fixed before the wording is drawn, so no wording gives it away.
            given = self._given[family]
            lead = given[True] - given[False]
            wanted = lead < 0 if lead else rng.random() < 0.5
            # What this graph seems unable to give, such as "no route", is soon tried only rarely.
            if rng.random() * 4 ** self._failures[family, wanted] > 1 and rng.random() > 0.01:
                continue
            for _ in range(12):
                sketch = self.grammar.sketch(rng, family, self._depth, self._split)
                if sketch and (found := self._answered(sketch, wanted, fits, rng)):
                    given[_measure(found[1].answer)] += 1
                    self._failures[family, wanted] = 0
                    return found
            self._failures[family, wanted] = min(self._failures[family, wanted] + 1, 4)
        raise DatasetError("this graph has too few nodes or attributes for the families asked for")

    def _answered(
        self, sketch: Sketch, wanted: bool, fits: Callable[[Question], bool], rng: Random
    ) -> tuple[Question, Truth] | None:
        for _ in range(4):
            if not (question := self._fill(sketch, rng)):
                return None
            if not fits(question):
                continue
            with suppress(TooCostlyError, PlanError):
                truth = Truth(self.graph, question.plan, question.referents, MOST_CYCLES)
                op = question.plan[-1].op
                if op is Op.UNSUPPORTED:
                    return question, truth
                if op in YES_OR_NO:
                    is_kept = truth.answer is wanted
                else:
                    is_kept = rng.random() < self._appeal(question, truth.answer)
                if is_kept and truth.plan:
                    return question, truth
        return None

    def _appeal(self, question: Question, answer: Answer) -> float:
        """The chance that an answer is kept: low if it is empty, or common in its family."""
        given = self._given[question.family]
        return 0.15 if not answer else 0.3 if 3 * given[_measure(answer)] > given.total() else 1

    def _absent(self, filling: Filling, rng: Random) -> Filling:
        kind = filling[1].label
        if not (self._absent_names and self._absent_names.get(kind)):
            return self.filler.absent(filling, rng)
        name = bare(rng.choice(self._absent_names[kind]), nouns(self.graph, kind)[::2])
        return name, Referent(kind, name)

    def _fill(self, sketch: Sketch, rng: Random) -> Question | None:
        if (fillings := self.filler.fill(sketch.slots, rng)) is None:
            return None
        if is_existence(sketch.plan) and rng.random() < 0.5:
            fillings = [self._absent(fillings[0], rng)]
            # "Does Amber exist?" names no kind, so a line called Amber makes its answer yes.
            words = "".join(piece for piece in sketch.pieces if isinstance(piece, str)).lower()
            says_kind = any(noun in words for noun in nouns(self.graph, fillings[0][1].label))
            if not says_kind and self.filler.has_name(fillings[0][0]):
                return None
        referents = tuple(referent for _, referent in fillings)
        pieces = _worded(sketch, fillings)
        return Question(
            pieces, referents, sketch.plan, sketch.family, sketch.composition, sketch.wording
        )


def example_questions(graph: Graph, count: int = 6) -> list[str]:
    """A few plain questions to try on a transit graph."""
    if "station" not in graph.nodes["kind"]:
        return []
    # A corner of a large graph is enough, and quick.
    edges = graph.edges.head(2000)
    near = pl.concat([edges[end] for end in ("source", "target", "via")]).implode()
    corner = (
        replace(graph, nodes=graph.nodes.filter(pl.col("id").is_in(near)), edges=edges)
        if len(edges)
        else graph
    )
    filler, rng, examples = SlotFiller(corner), Random(0), list[str]()
    # Colours and display names are attributes too, but make poor examples.
    filler.columns = [
        each for each in filler.columns if "station" in each.kinds and len(each.values) < 10
    ]
    grammar = example_grammar()
    for family in grammar.families:
        sketches = (grammar.sketch(rng, family, depth=0) for _ in range(20))
        filled = ((each, filler.fill(each.slots, rng)) for each in sketches if each)
        examples += islice(
            ("".join(_worded(each, fillings)) for each, fillings in filled if fillings), 1
        )
    return examples[:count]


def _measure(answer: Answer) -> Scalar | None:
    return len(answer) if isinstance(answer, list) else answer


def _worded(sketch: Sketch, fillings: list[Filling]) -> list[str]:
    pieces = [""]
    for piece in sketch.pieces:
        if isinstance(piece, str):
            pieces[-1] += piece
        else:
            pieces += [fillings[piece.position][0], ""]
    # Empty choices leave spaces behind, and "a" cannot know what will follow it.
    for at in range(0, len(pieces), 2):
        pieces[at] = re.sub(r" +(?=[ ,.?!])", "", pieces[at])
        if pieces[at].endswith(" a ") and pieces[at + 1 :] and pieces[at + 1][0] in "aeiouAEIO":
            pieces[at] = pieces[at][:-1] + "n "
    pieces[0] = pieces[0].lstrip()
    pieces[-1] = pieces[-1].rstrip()
    return pieces
