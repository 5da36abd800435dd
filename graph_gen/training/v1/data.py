"""What a training run learns from, and what it keeps aside to measure itself on."""

from collections.abc import Iterable, Sequence
from itertools import groupby, pairwise
from pathlib import Path

from graph_gen.evaluation.cases import Case
from graph_gen.grammar.grammar import Grammar, transit_grammar, transit_wordings
from graph_gen.grammar.questions import Question
from graph_gen.grammar.relational import relational_wordings
from graph_gen.training.request import Progress, is_transit, set_aside
from graph_gen.training.v1.plan_search import PlanSearch
from graph_gen.training.v1.sources import GeneratedNetworks, OwnGraph, example
from macgraph.errors import DatasetError
from macgraph.graph.graph import Graph
from macgraph.parse.v1.lexicon import Lexicon
from macgraph.parse.v1.parser import Parser
from macgraph.plan.v1.steps import WORD_LABELS, Action
from macgraph.training.prepared import Listed
from macgraph.training.v1.examples import Example, Source

KEPT_ASIDE = 0.1
TRANSIT_RELATIONS = {"link", "transfer"}

# Shares of the mixture, in which generated networks, or else a graph with no stations, have 1.
WORDINGS_SHARE, TRANSIT_GRAPH_SHARE = 0.4, 0.3
LEAST_DATA_SHARE, MOST_TRANSIT_DATA_SHARE, MOST_OTHER_DATA_SHARE = 0.1, 0.5, 4
EXAMPLES_A_SHARE = 500


class TrainingData:
    def __init__(self, graph: Graph | None, wordings: Sequence[Path], drill: Sequence[str]) -> None:
        self.is_transit = graph is None or is_transit(graph)
        self.shares: list[tuple[float, Source]] = []
        self.trials: dict[str, Source] = {}
        """Where to draw questions that training has not seen."""
        self.labels = [*WORD_LABELS]
        self.examples: list[Example] = []
        self.kept_aside: list[Case] = []
        self.unexplained: list[Case] = []
        self._grammars: list[Grammar] = []

        if self.is_transit:
            self._add_transit(drill)
        elif drill:
            raise DatasetError("--drill names transit families, and this graph has no stations")
        if graph is not None:
            self._add_graph(graph)
        if wordings:
            if graph is None or self.is_transit:
                known = transit_wordings()
            else:
                known = relational_wordings(graph)
            known.read_as_own(wordings)
            self._add_own("your wordings", WORDINGS_SHARE, graph, Grammar(known))

    @property
    def actions(self) -> list[Action]:
        planned = {step.action for each in self.examples for step in each.plan}
        return sorted(planned.union(*(grammar.actions() for grammar in self._grammars)))

    def add_data(self, cases: list[Case], parser: Parser, seed: int, show: Progress) -> None:
        """Keeps some cases aside, and finds plans for those of the rest that have none."""
        taught, self.kept_aside = set_aside(cases, KEPT_ASIDE, seed)
        self.examples = list(_planned_examples(case for case in taught if case.plan))
        if unplanned := [case for case in taught if not case.plan]:
            search = PlanSearch(self._grammars[0], parser)
            found, self.unexplained = search(unplanned, lambda *at: show("Finding plans", *at))
            self.examples += found
        # Enough to be learnt, but a handful of examples must not crowd out the rest.
        most = MOST_TRANSIT_DATA_SHARE if self.is_transit else MOST_OTHER_DATA_SHARE
        share = min(len(self.examples) / EXAMPLES_A_SHARE, most)
        self.shares.append((max(share, LEAST_DATA_SHARE), Listed(self.examples)))
        self.labels += sorted({span.label for each in self.examples for span in each.mentions})

    def _add_transit(self, drill: Sequence[str]) -> None:
        grammar = transit_grammar()
        self.labels = ["station", "line", *self.labels]
        self._grammars.append(grammar)
        self.shares.append((1, GeneratedNetworks(grammar)))
        if drill:
            self.shares.append((1, GeneratedNetworks(grammar, families=drill)))
        self.trials["new wordings"] = GeneratedNetworks(grammar, "wording")
        self.trials["new combinations"] = GeneratedNetworks(grammar, "composition")

    def _add_graph(self, graph: Graph) -> None:
        self.labels += graph.nodes["kind"].unique().sort().to_list()
        share = TRANSIT_GRAPH_SHARE if self.is_transit else 1
        if self.is_transit:
            self._add_own("your graph", share, graph, transit_grammar())
        if not self.is_transit or set(graph.edges["relation"].unique()) - TRANSIT_RELATIONS:
            grammar = Grammar(relational_wordings(graph))
            self._add_own("your graph's relations", share, graph, grammar)

    def _add_own(self, name: str, share: float, graph: Graph | None, grammar: Grammar) -> None:
        source = GeneratedNetworks(grammar) if graph is None else OwnGraph(graph, grammar)
        self._grammars.append(grammar)
        self.shares.append((share, source))
        self.trials[name] = source


def _planned_examples(cases: Iterable[Case]) -> Iterable[Example]:
    for graph, run in groupby(cases, key=lambda case: case.graph):
        lexicon = Lexicon(graph)
        for case in run:
            cuts = [0, *(at for span in case.spans for at in span), len(case.question)]
            pieces = [case.question[start:end] for start, end in pairwise(cuts)]
            assert case.plan is not None
            question = Question(pieces, case.referents, case.plan, case.family)
            if made := example(question, lexicon):
                yield made
