"""Transit questions from the grammar that training uses, whose English is often rough."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cache, cached_property
from itertools import islice
from random import Random

import polars as pl

from graph_gen.dataset.asking import Asked, Given
from graph_gen.dataset.labels import Label
from graph_gen.dataset.options import COMPOSITION, WORDING
from graph_gen.grammar.grammar import Grammar, Split, transit_grammar
from graph_gen.grammar.questions import Question, Questioner
from graph_gen.grammar.wording_files import QUESTION
from macgraph.graph.graph import Graph
from macgraph.plan.v1.steps import Op

_DRAWING = ("colour", "latitude", "longitude")
_SPLITS: dict[str, Split] = {WORDING: "wording", COMPOSITION: "composition"}


class _ReservedFirst(Grammar):
    """Held-out combinations are rare by chance, so their parts are drawn much more often."""

    @cached_property
    def _reserved(self) -> set[str]:
        return {sense for pair in self.wordings.reserved for side in pair for sense in side}

    def weight(self, category: str, sense: str) -> float:
        return super().weight(category, sense) * (30 if sense in self._reserved else 1)


@cache
def _grammar(split: str) -> Grammar:
    grammar = transit_grammar()
    return _ReservedFirst(grammar.wordings) if split == COMPOSITION else grammar


class RoughAsker:
    def __init__(
        self,
        graph: Graph,
        families: Collection[str],
        depth: int,
        split: str,
        given: Given,
        absent: Mapping[str, Sequence[str]],
    ) -> None:
        self._questioner = Questioner(
            graph,
            _grammar(split),
            families=families,
            depth=depth,
            split=_SPLITS.get(split, "train"),
            given=given,
            absent_names=absent,
        )
        # What draws the map, and text that differs from node to node, such as a display name.
        texts = (each for each in graph.nodes.select(graph.attributes) if each.dtype == pl.String)
        codes = (each.name for each in texts if each.n_unique() > max(20, each.count() // 2))
        self._unasked = {*_DRAWING, *codes}

    def ask(self, rng: Random, fits: Callable[[str], bool] | None = None) -> Asked:
        def is_fit(question: Question) -> bool:
            if question.plan[-1].op is Op.UNSUPPORTED and question.family != Op.UNSUPPORTED:
                return False
            if any(referent.attribute in self._unasked for referent in question.referents):
                return False
            return fits is None or fits(question.text)

        question, truth = self._questioner.ask(rng, is_fit)
        return Asked(
            question.family,
            question.text,
            [(*span, it) for span, it in zip(question.spans, question.referents, strict=True)],
            Label(truth.plan, truth.answer, truth.nodes),
            question.wording,
            " ".join(question.composition),
            question.plan,
        )


def can_fill(split: str, families: Sequence[str], depth: int) -> bool:
    """Whether these families have enough wordings, or combinations, to hold some out."""
    grammar, rng = _grammar(split), Random(0)
    weights = [grammar.weight(QUESTION, family) for family in families]
    drawn = rng.choices(families, weights, k=2_000)
    sketches = (grammar.sketch(rng, family, depth, _SPLITS[split]) for family in drawn)
    return len(list(islice(filter(None, sketches), 20))) == 20
