"""A checkpoint, ready to answer: from questions, or plans, to replies."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Protocol

from macgraph.execute.cell_runner import CellRunner
from macgraph.graph.graph import Graph
from macgraph.model.checkpoint import AnyCheckpoint, for_serving
from macgraph.model.planner.exported import Exported
from macgraph.model.planner.inputs import Encoding
from macgraph.reply import reader
from macgraph.reply.answering import reply_to
from macgraph.reply.indexed_graph import IndexedGraph, indexed_graph
from macgraph.reply.meaning import Meaning, of_plan_text
from macgraph.reply.options import Options
from macgraph.reply.reply import Reply


class Reader(Protocol):
    def meanings(
        self, questions: Sequence[str], indexed: IndexedGraph, choices: Mapping[str, str]
    ) -> list[Meaning]: ...


class Engine:
    def __init__(self, checkpoint: AnyCheckpoint, cache_size: int = 10_000) -> None:
        self.checkpoint = checkpoint = for_serving(checkpoint)
        self.reader, network = _reader(checkpoint, cache_size), checkpoint.network
        cell = network.cell if isinstance(network, Exported) else network.cell.frozen()
        self.runner = CellRunner(cell, cache_size)

    def answer(self, questions: list[str], graph: Graph, options: Options) -> list[Reply]:
        indexed = indexed_graph(graph)
        if options.plan is not None:
            meaning = of_plan_text(options.plan, indexed, options.choices)
            options = options._replace(threshold=0)  # Nothing was read, so nothing is in doubt.
            return [reply_to(meaning, float, graph, self.runner, options) for _ in questions]
        calibrated = partial(self.checkpoint.calibrated, outline=indexed.schema.outline)
        return [
            reply_to(meaning, calibrated, graph, self.runner, options)
            for meaning in self.reader.meanings(questions, indexed, options.choices)
        ]


def _reader(checkpoint: AnyCheckpoint, cache_size: int) -> Reader:
    if isinstance(checkpoint.speller, Encoding):
        return reader.Reader(checkpoint, cache_size)
    from macgraph.reply import v1  # It imports PyTorch.

    return v1.Reader(checkpoint, cache_size)
