"""Draws one part of a dataset, and writes its questions and graphs."""

import gc
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from copy import deepcopy
from dataclasses import replace
from functools import cached_property
from itertools import islice
from pathlib import Path
from random import Random

import polars as pl

from graph_gen.dataset.folder import EDGES, NODES, OWN_GRAPH, QUESTIONS, write_table
from graph_gen.dataset.lookalikes import lookalike_names
from graph_gen.dataset.options import (
    COMPOSITION,
    LARGER,
    SIZE,
    SPLITS,
    TEST,
    TRAIN,
    VALIDATION,
    WORDING,
    DatasetOptions,
    Part,
)
from graph_gen.dataset.records import Recorder, write_records
from graph_gen.dataset.summary import Summary
from graph_gen.grammar.grammar import Grammar, Split, transit_grammar
from graph_gen.grammar.questions import Given, Question, Questioner
from graph_gen.grammar.truth import Truth
from graph_gen.grammar.wording_files import QUESTION
from graph_gen.transit.network import generate_network
from macgraph.errors import DatasetError
from macgraph.graph.graph import Graph
from macgraph.plan.v1.steps import Op

Asked = tuple[Question, Truth]

SPARE_NAMES = 12
GRAPH_ATTEMPTS = 60
DRAWING = ("colour", "latitude", "longitude")
_GRAMMAR_SPLITS: dict[str, Split] = {WORDING: "wording", COMPOSITION: "composition"}
_BY_HASH = (VALIDATION, TEST, *[TRAIN] * 8)


@contextmanager
def _without_collecting() -> Iterator[None]:
    """Collecting garbage takes a tenth of a part's time, and can wait until its end."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


class _ReservedFirst(Grammar):
    """Held-out combinations are rare by chance, so their parts are drawn much more often."""

    @cached_property
    def _reserved(self) -> set[str]:
        return {sense for pair in self.wordings.reserved for side in pair for sense in side}

    def weight(self, category: str, sense: str) -> float:
        return super().weight(category, sense) * (30 if sense in self._reserved else 1)


class PartWriter:
    def __init__(self, options: DatasetOptions, graph: Graph | None) -> None:
        self.options, self.graph = options, graph
        self._grammar = transit_grammar()
        self._reserved_first = _ReservedFirst(self._grammar.wordings)
        self._recorder = Recorder()
        known = self._grammar.families
        if unknown := [family for family in options.families if family not in known]:
            raise DatasetError(
                f"there is no question family called {unknown[0]!r}; "
                f"choose from {', '.join(sorted(known))}"
            )
        # A generated line has no attribute to ask about.
        left_out = {"unsupported"} if graph else {"unsupported", "line_attribute"}
        self._families = options.families or [it for it in known if it not in left_out]

    @cached_property
    def held_out(self) -> list[str]:
        """The splits besides train that these options can fill."""
        is_possible = {
            WORDING: self._can_sketch(self._grammar, "wording"),
            COMPOSITION: self._can_sketch(self._reserved_first, "composition"),
            SIZE: self.graph is None,
        }
        return [split for split in SPLITS if split != TRAIN and is_possible.get(split, True)]

    @_without_collecting()
    def write(self, part: Part, folder: Path) -> Summary:
        name = self.options.file_name(part)
        rng = Random(f"{self.options.seed} {part.split} {part.number}")
        summary, records, graphs = Summary([name]), [], []
        places = iter(part.questions)
        for graph, asked in self._own(part, rng) if self.graph else self._generated(part, rng):
            graphs.append(graph)
            # Yes and no are drawn by turns, and their order must not tell.
            rng.shuffle(asked)
            for question, truth in asked:
                id = f"{part.split}-{next(places)}"
                records.append(self._recorder.record(id, graph, question, truth))
                summary.count(part.split, question.family, truth.answer)
        write_records(records, folder / QUESTIONS / name)
        if self.graph is None:
            for table in (NODES, EDGES):
                write_table(_stacked(graphs, table), folder / table / name)
        return summary

    def _generated(self, part: Part, rng: Random) -> Iterator[tuple[Graph, list[Asked]]]:
        size = self.options.questions_per_graph
        given: Given = defaultdict(Counter)
        for first in part.questions[::size]:
            count = min(size, part.questions.stop - first)
            yield self._new_graph(f"{part.split}-g{first // size}", part.split, count, given, rng)

    def _new_graph(
        self, name: str, split: str, count: int, given: Given, rng: Random
    ) -> tuple[Graph, list[Asked]]:
        """Draws again if a graph cannot give both answers: few have a stop with no route to it."""
        options = self.options
        before = {family: answers.copy() for family, answers in given.items()}
        for _ in range(GRAPH_ATTEMPTS):
            graph, spare_names = generate_network(
                LARGER * options.stations[1] if split == SIZE else rng.randint(*options.stations),
                rng.getrandbits(63),
                options.schema,
                options.integer_names,
                spare=max(SPARE_NAMES, count // len(self._families)),
                name=name,
            )
            questioner = self._questioner(graph, split, given, spare_names)
            with suppress(DatasetError):
                return graph, self._ask(questioner, split, count, rng)
            given.clear()
            given.update(deepcopy(before))
        raise DatasetError(
            f"cannot fill the split {split}: the graphs have too few stations or attributes to "
            f"give varied answers to {', '.join(self._families)}"
        )

    def _own(self, part: Part, rng: Random) -> Iterator[tuple[Graph, list[Asked]]]:
        graph = self._own_graph
        questioner = self._questioner(graph, part.split, defaultdict(Counter), self._lookalikes)
        yield graph, self._ask(questioner, part.split, len(part.questions), rng)

    @cached_property
    def _own_graph(self) -> Graph:
        assert self.graph is not None
        return replace(self.graph, name=self.graph.name or OWN_GRAPH)

    @cached_property
    def _lookalikes(self) -> dict[str, list[str]]:
        return lookalike_names(self._own_graph, Random(self.options.seed))

    @cached_property
    def _unasked(self) -> set[str]:
        """What draws the map, and text that differs from node to node, such as a display name."""
        nodes = self.graph.nodes.select(self.graph.attributes) if self.graph else pl.DataFrame()
        texts = (column for column in nodes if column.dtype == pl.String)
        return {*DRAWING, *(it.name for it in texts if it.n_unique() > max(20, it.count() // 2))}

    def _questioner(
        self, graph: Graph, split: str, given: Given, absent_names: dict[str, list[str]]
    ) -> Questioner:
        return Questioner(
            graph,
            self._reserved_first if split == COMPOSITION else self._grammar,
            families=self._families,
            depth=self.options.depth,
            split=_GRAMMAR_SPLITS.get(split, "train"),
            given=given,
            absent_names=absent_names,
        )

    def _ask(self, questioner: Questioner, split: str, count: int, rng: Random) -> list[Asked]:
        def fits(question: Question) -> bool:
            if question.plan[-1].op is Op.UNSUPPORTED and question.family != Op.UNSUPPORTED:
                return False
            if any(referent.attribute in self._unasked for referent in question.referents):
                return False
            # Splits that must share a graph share no question: its text says where it belongs.
            is_parted = self.graph is not None and split in _BY_HASH
            return not is_parted or split == _BY_HASH[zlib.crc32(question.text.encode()) % 10]

        return [questioner.ask(rng, fits) for _ in range(count)]

    def _can_sketch(self, grammar: Grammar, split: Split) -> bool:
        rng, families = Random(0), list(self._families)
        weights = [grammar.weight(QUESTION, family) for family in families]
        drawn = rng.choices(families, weights, k=2_000)
        sketches = (grammar.sketch(rng, family, self.options.depth, split) for family in drawn)
        return len(list(islice(filter(None, sketches), 20))) == 20


def _stacked(graphs: list[Graph], table: str) -> pl.DataFrame:
    """The graphs' node or edge tables as one, with each graph's id in the first column."""
    frames: list[pl.DataFrame] = [getattr(graph, table) for graph in graphs]
    ids = [
        graph.name for graph, frame in zip(graphs, frames, strict=True) for _ in range(len(frame))
    ]
    return pl.concat(frames, how="vertical_relaxed").insert_column(0, pl.Series("graph", ids))
