"""A plan's run by the executor, whose arrays are quicker than the evaluator on a large graph."""

from collections.abc import Collection, Iterator
from typing import Any

from macgraph.asking import engine_for
from macgraph.execute.arrays import GraphArrays, Indices
from macgraph.execute.executor import Executor
from macgraph.execute.outcome import read_out
from macgraph.graph.graph import Graph
from macgraph.model.checkpoint import SHIPPED
from macgraph.plan import operations as op
from macgraph.plan.answer import Answer
from macgraph.reply.engine import Engine
from macgraph.reply.indexed_graph import indexed_graph


class Executing:
    def __init__(self, graph: Graph) -> None:
        engine = engine_for(SHIPPED)
        assert isinstance(engine, Engine)
        self._executor = Executor(engine.runner, indexed_graph(graph).arrays)

    def answer(self, plan: op.Plan) -> Answer:
        return read_out(plan, self._executor).answer

    def rows(self, plan: op.Rows) -> Collection[str]:
        return _Ids(self._executor.rows(plan).rows, self._executor.arrays)


class _Ids(Collection[str]):
    """Most sets are only measured, so their nodes' ids are looked up when asked for."""

    def __init__(self, rows: Indices, arrays: GraphArrays) -> None:
        self._rows, self._arrays = rows, arrays

    def __len__(self) -> int:
        return len(self._rows)

    def __iter__(self) -> Iterator[str]:
        return iter(self._arrays.ids[self._rows])

    def __contains__(self, node: Any) -> bool:
        return self._arrays.row_of[node] in self._rows
