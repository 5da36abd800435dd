"""A checkpoint, ready to answer: from questions, or plans, to replies."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from macgraph.execute.cell_runner import CellRunner
from macgraph.graph.graph import Graph
from macgraph.model.checkpoint import AnyCheckpoint
from macgraph.model.planner.network import Planner
from macgraph.reply import reader, v1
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
        self.checkpoint = checkpoint
        architecture = reader if isinstance(checkpoint.network, Planner) else v1
        self.reader: Reader = architecture.Reader(checkpoint, cache_size)
        self.runner = CellRunner(checkpoint.network.cell, cache_size)

    def answer(self, questions: list[str], graph: Graph, options: Options) -> list[Reply]:
        indexed = indexed_graph(graph)
        if options.plan is not None:
            meaning = of_plan_text(options.plan, indexed, options.choices)
            options = options._replace(threshold=0)  # Nothing was read, so nothing is in doubt.
            return [reply_to(meaning, float, graph, self.runner, options) for _ in questions]
        return [
            reply_to(meaning, self.checkpoint.calibrated, graph, self.runner, options)
            for meaning in self.reader.meanings(questions, indexed, options.choices)
        ]
