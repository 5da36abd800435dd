"""A plan's true answer, unless its question would presuppose something false."""

import math
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple, Protocol

from macgraph.graph.graph import Graph
from macgraph.graph.schema import Schema
from macgraph.plan import operations as op
from macgraph.plan.answer import Answer
from macgraph.plan.checking import check
from macgraph.plan.reference.evaluator import Evaluator
from macgraph.plan.text import plan_text
from macgraph.reply.verify import agrees, tables_of

MOST_CYCLES = 6
"""Routes are counted only where there are few enough to count quickly."""
MOST_TIES = 3
LARGE = 20_000
"""With this many nodes and edges, the executor is quicker than the evaluator."""
CHECKED_ONE_IN = 100


class Label(NamedTuple):
    plan: op.Plan | None
    """Checked against the schema. None if the question has no answer."""
    answer: Answer = None
    nodes: Collection[str] = ()
    """The ids of those that the answer is read from."""


class Run(Protocol):
    """Of one plan. It keeps what it has worked out."""

    def answer(self, plan: op.Plan) -> Answer: ...

    def rows(self, plan: op.Rows) -> Collection[Any]: ...


class BeyondError(Exception):
    """A quick way to run plans cannot run this one."""


class Labeller:
    """The evaluator has the last word: it checks a sample of what any other run gives."""

    def __init__(
        self,
        graph: Graph,
        schema: Schema,
        quick: Callable[[], Run] | None = None,
        most_rows: float = math.inf,
    ) -> None:
        """`quick` is tried first, on the plan unchecked. No list is longer than `most_rows`."""
        self._graph, self._schema, self._quick, self._most_rows = graph, schema, quick, most_rows
        self._is_large, self._unchecked = len(graph.nodes) + len(graph.edges) >= LARGE, 0

    def label(self, plan: op.Plan, is_wanted: Callable[[Answer], bool]) -> Label | None:
        """Raises PlanError if the plan does not fit the graph, and TooCostlyError."""
        if self._quick:
            with suppress(BeyondError):
                return self._label(plan, None, self._quick(), is_wanted)
        checked, notes = check(plan, self._schema)
        return None if notes else self._label(checked, checked, self._run(checked), is_wanted)

    def _label(
        self, plan: op.Plan, checked: op.Plan | None, run: Run, is_wanted: Callable[[Answer], bool]
    ) -> Label | None:
        read = list(_read(plan))
        sets = [run.rows(each) for each in read]
        is_long = any(len(rows) > self._most_rows for rows in sets)
        if is_long and not isinstance(plan, op.Value):
            return None
        answer = run.answer(plan)
        if answer is None or _size(answer) > self._most_rows or not is_wanted(answer):
            return None
        if not _is_fair(plan, run, read):
            return None
        checked = checked or check(plan, self._schema).plan
        if not isinstance(run, Evaluator):
            self._check_some(checked, answer)
        sorts = (each.type.sort for each in _read(checked))
        nodes = (rows for rows, sort in zip(sets, sorts, strict=True) if sort == "nodes")
        return Label(checked, answer, set() if is_long else set().union(*nodes))

    def _check_some(self, plan: op.Plan, answer: Answer) -> None:
        self._unchecked = (self._unchecked + 1) % CHECKED_ONE_IN
        if not self._unchecked and agrees(self._in_memory, plan, answer) is False:
            raise RuntimeError(f"the evaluator has another answer to {plan_text(plan)}")

    @cached_property
    def _in_memory(self) -> Graph:
        """So that a check asks networkx, and not the Neo4j that the graph came from."""
        graph = self._graph
        return (
            replace(graph, origin=None, database=None) if graph.origin or graph.database else graph
        )

    def _run(self, plan: op.Plan) -> Run:
        if self._is_large and not isinstance(plan, op.RouteCount):
            # It loads a model, which most datasets can spare.
            from graph_gen.dataset.executing import Executing

            return Executing(self._graph)
        return Evaluator(tables_of(self._graph), most_cycles=MOST_CYCLES)


def _size(answer: Any) -> int:
    """A table's row counts as one, or as the longest list in it."""
    if not (isinstance(answer, list) and answer and isinstance(answer[0], list)):
        return 1
    return sum(max(len(cell) if isinstance(cell, list) else 1 for cell in row) for row in answer)


def _read(plan: op.Plan) -> Iterator[op.Rows]:
    """The sets that the answer is read from."""
    if isinstance(plan, op.Rows):
        yield plan
    else:
        for part, slot in plan.parts:
            if not slot.per_row:
                yield from _read(part)


def _is_fair(plan: op.Plan, run: Run, read: list[op.Rows]) -> bool:
    """Whether all that its words take for granted is so."""
    return all(_holds(step, run, any(step is each for each in read)) for step in plan.steps())


def _holds(step: op.Operation, run: Run, is_read: bool) -> bool:
    match step:
        case op.Find():
            return True
        case op.Rank(of=among):
            most = min(MOST_TIES if is_read else 1, len(run.rows(among)) - 1)
            return 0 < len(run.rows(step)) <= most
        case op.Sort(of=among, count=count):
            return len(run.rows(among)) > (count or 1) and not (count and _cuts_a_tie(step, run))
        case op.Aggregate(of=among):
            return len(run.rows(among)) > 1
        case op.Nearest(start):
            nearest = run.rows(step)
            return 0 < len(nearest) <= MOST_TIES and set(run.rows(start)).isdisjoint(nearest)
        case op.Join("-", among, op.Find(id=[node])) if node not in run.rows(among):
            return False
        case op.Table(of=rows):
            return len(run.rows(rows)) > 0
    return is_read or not isinstance(step, op.Rows) or len(run.rows(step)) > 0


def _cuts_a_tie(first_few: op.Sort, run: Run) -> bool:
    count = first_few.count or 0
    rows: Any = run.answer(op.Table(replace(first_few, count=count + 1), (first_few.by,)))
    return len(rows) <= count or rows[-1][-1] == rows[-2][-1]
