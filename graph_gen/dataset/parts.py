"""Draws one part of a dataset, and writes its questions and graphs."""

import gc
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from random import Random

from graph_gen.dataset.asking import Asked, Given
from graph_gen.dataset.folder import FORMAT_VERSION, QUESTIONS, write_graphs
from graph_gen.dataset.options import SPLITS, TEST, TRAIN, VALIDATION, DatasetOptions, Part
from graph_gen.dataset.records import record, write_records
from graph_gen.dataset.summary import Summary
from graph_gen.dataset.topics import Setting, topic_of
from macgraph.errors import DatasetError
from macgraph.graph.graph import Graph

GRAPH_ATTEMPTS = 60
_FEW = 5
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


class PartWriter:
    def __init__(
        self, options: DatasetOptions, graph: Graph | None, version: int = FORMAT_VERSION
    ) -> None:
        self.options, self.graph, self.version = options, graph, version
        self._topic = topic_of(options, graph)

    @cached_property
    def held_out(self) -> list[str]:
        """The splits besides train that these options can fill."""
        splits = [split for split in SPLITS if split != TRAIN and self._topic.can_fill(split)]
        return [split for split in splits if self._has_texts(split)]

    def _has_texts(self, split: str) -> bool:
        """A tiny graph of the user's may allow too few questions to share out."""
        if self.graph and split in _BY_HASH:
            try:
                list(self._own(Part(split, 0, range(_FEW)), Random(0)))
            except DatasetError:
                return False
        return True

    @_without_collecting()
    def write(self, part: Part, folder: Path) -> Summary:
        name = self.options.file_name(part)
        rng = Random(f"{self.options.seed} {part.split} {part.number}")
        summary, records, graphs = Summary([name]), [], []
        places = iter(part.questions)
        for setting, asked in self._own(part, rng) if self.graph else self._generated(part, rng):
            graphs.append(setting.graph)
            # Yes and no are drawn by turns, and their order must not tell.
            rng.shuffle(asked)
            for each in asked:
                id = f"{part.split}-{next(places)}"
                records.append(record(id, each, setting.graph, setting.alike, self.version))
                summary.count(part.split, each.family, each.label.answer)
        write_records(records, folder / QUESTIONS / name)
        if self.graph is None:
            write_graphs(graphs, folder, name, are_alike=not self.options.domains)
        return summary

    def _generated(self, part: Part, rng: Random) -> Iterator[tuple[Setting, list[Asked]]]:
        size = self.options.questions_per_graph
        given: Given = defaultdict(Counter)
        for first in part.questions[::size]:
            count = min(size, part.questions.stop - first)
            yield self._new_graph(f"{part.split}-g{first // size}", part.split, count, given, rng)

    def _new_graph(
        self, name: str, split: str, count: int, given: Given, rng: Random
    ) -> tuple[Setting, list[Asked]]:
        """Draws again if a graph cannot give both answers: few have a stop with no route to it."""
        before = {family: dict(answers) for family, answers in given.items()}
        for _ in range(GRAPH_ATTEMPTS):
            setting = self._topic.setting(name, split, count, given, rng)
            with suppress(DatasetError):
                return setting, [setting.asker.ask(rng) for _ in range(count)]
            given.clear()
            given.update({family: Counter(answers) for family, answers in before.items()})
        raise DatasetError(
            f"cannot fill the split {split}: the graphs have too few nodes or attributes to "
            f"give varied answers to {', '.join(self._topic.families)}"
        )

    def _own(self, part: Part, rng: Random) -> Iterator[tuple[Setting, list[Asked]]]:
        def fits(text: str) -> bool:
            # Splits that must share a graph share no question: its text says where it belongs.
            return part.split == _BY_HASH[zlib.crc32(text.encode()) % len(_BY_HASH)]

        count, test = len(part.questions), fits if part.split in _BY_HASH else None
        setting = self._topic.setting("", part.split, count, defaultdict(Counter), rng)
        yield setting, [setting.asker.ask(rng, test) for _ in range(count)]
