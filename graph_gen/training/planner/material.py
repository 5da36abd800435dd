"""What a run of the planner learns from, and what it is measured on."""

from collections import defaultdict
from collections.abc import Iterable
from copy import deepcopy
from dataclasses import replace
from functools import partial
from random import Random

import torch

from graph_gen.domains.questions import Question
from graph_gen.evaluation.cases import Case
from graph_gen.grammar.grammar import Grammar, transit_grammar, transit_wordings
from graph_gen.grammar.relational import relational_wordings
from graph_gen.training.planner.given import given_question
from graph_gen.training.planner.measuring import cases_from
from graph_gen.training.planner.own import AboutGraph, Taught, Worded
from graph_gen.training.planner.sources import ANY_GRAPH, Mixture, Stream, on_networks
from graph_gen.training.request import Progress, Request, is_transit, set_aside
from graph_gen.training.search.search import Found, Search
from macgraph.errors import DatasetError
from macgraph.graph.graph import Graph
from macgraph.model.checkpoint import PlannerCheckpoint
from macgraph.training.planner.course import practise

YOUR_DATA = "your data"
GENERATED = "generated"
KEPT_ASIDE, MOST_TAUGHT = 0.2, 40_000
# Shares of the mixture, in which all that the shipped planner learnt from has 1.
GRAPH_SHARE, GRAPH_SHARE_BESIDE_DATA, WORDINGS_SHARE, DRILL_SHARE = 1, 0.2, 0.4, 1
LEAST_DATA_SHARE, MOST_DATA_SHARE, ROWS_A_SHARE = 0.1, 1.5, 300
PASSES_A_ROUND, MOST_PRACTICE = 3, 1500


class Material:
    def __init__(self, request: Request) -> None:
        self._request, graph = request, request.graph
        self._shares = dict(ANY_GRAPH.shares)
        self._tested: dict[str, Stream] = {"transit": partial(on_networks, held_out=True)}
        self.kept_aside: list[Case] = []
        self.unexplained: list[Case] = []
        self.found: list[tuple[Case, str]] = []
        """The cases that came with no plan, each with the text of the one that was found."""

        has_stations = graph is None or is_transit(graph)
        if request.drill:
            if not has_stations:
                raise DatasetError("--drill names transit families, and this graph has no stations")
            self._add("drilled", DRILL_SHARE, Worded(transit_grammar(), families=request.drill))
        if graph:
            share = GRAPH_SHARE_BESIDE_DATA if request.data else GRAPH_SHARE
            self._add("your graph", share, AboutGraph(graph))
        if request.wordings:
            known = relational_wordings(graph) if graph and not has_stations else transit_wordings()
            known.read_as_own(request.wordings)
            self._add("your wordings", WORDINGS_SHARE, Worded(Grammar(known), graph))

    def add_data(self, cases: list[Case], start: PlannerCheckpoint, show: Progress) -> None:
        """Keeps some cases aside, and finds plans for those of the rest that have none."""
        if not cases:
            return
        taught, self.kept_aside = set_aside(cases, KEPT_ASIDE, self._request.seed)
        if len(taught) > MOST_TAUGHT:
            taught = Random(self._request.seed).sample(taught, MOST_TAUGHT)
        given = [(case, given_question(case)) for case in taught]
        questions = [(case.graph, question) for case, question in given if question]
        if wanted := [case for case, it in given if not it and case.status == "answered"]:
            questions += self._searched(wanted, start, show)
        if not questions:
            raise DatasetError(f"no plan explains any example in {self._request.data}")
        # Enough to be learnt, but a handful of examples must not crowd out the rest.
        share = min(max(len(questions) / ROWS_A_SHARE, LEAST_DATA_SHARE), MOST_DATA_SHARE)
        self._shares[_taught(questions)] = share

    def source(self) -> Mixture:
        has_news = self._shares != ANY_GRAPH.shares
        return Mixture(self._shares, list(ANY_GRAPH.shares) if has_news else ())

    def tests(self, size: int) -> dict[str, list[Case]]:
        """The user's own questions first, in all and by family; then so many of each stream."""
        families = defaultdict(list)
        for case in self.kept_aside:
            families[f"{YOUR_DATA}, {case.family}"].append(case)
        tests = {YOUR_DATA: self.kept_aside} if self.kept_aside else {}
        tests |= dict(sorted(families.items())) if len(families) > 1 else {}
        for name, stream in reversed(self._tested.items()):
            tests[f"{GENERATED}: {name}"] = cases_from(stream(Random(f"test {name}")), size)
        return tests

    def _add(self, name: str, share: float, stream: Stream) -> None:
        next(stream(Random(0)))  # What is wrong with it shows now, and not after a long search.
        self._shares[stream], self._tested[name] = share, stream

    def _searched(
        self, cases: list[Case], start: PlannerCheckpoint, show: Progress
    ) -> list[tuple[Graph, Question]]:
        # A copy learns from each round's finds. It may forget all else, as it is thrown away.
        scout, rng = replace(start, network=deepcopy(start.network)), Random(self._request.seed)

        def learn(found: Found) -> None:
            count = min(PASSES_A_ROUND * len(found), MOST_PRACTICE)
            practise(scout, Mixture({_taught(_questions(found)): 1})(count, rng), rng)

        torch.manual_seed(self._request.seed)
        found = Search(cases, scout)(learn, show)
        self.found = [(puzzle.case, puzzle.written(plan)) for puzzle, plan in found]
        explained = {id(case) for case, _ in self.found}
        self.unexplained = [case for case in cases if id(case) not in explained]
        return _questions(found)


def _questions(found: Found) -> list[tuple[Graph, Question]]:
    return [(puzzle.case.graph, puzzle.question(plan)) for puzzle, plan in found]


def _taught(questions: Iterable[tuple[Graph, Question]]) -> Taught:
    groups = defaultdict(list)
    for graph, question in questions:
        cuts = [0, *(at for span in question.spans for at in span[:2]), None]
        wording = tuple(
            question.text[start:end] for start, end in zip(cuts[::2], cuts[1::2], strict=True)
        )
        groups[wording].append((graph, question))
    return Taught(list(groups.values()))
