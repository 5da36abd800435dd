"""A plan's answer, read out of what the executor works out."""

from typing import Any, NamedTuple, assert_never

import numpy as np
import polars as pl

from macgraph.execute import columns
from macgraph.execute.arrays import Indices
from macgraph.execute.changes import Route
from macgraph.execute.executor import Executor
from macgraph.execute.sets import Scope, Set, check_size, scope_of
from macgraph.plan import operations as op
from macgraph.plan.answer import Answer, as_answer

_FEW = 100
"""Python picks out and sorts so many names in less time than polars takes to start."""


class Outcome(NamedTuple):
    answer: Answer
    route: Route | None = None
    """The whole of a route, of which the answer may be a part."""
    shape: str = ""
    """Of a line in order: "path", "loop" or "branches"."""


def read_out(plan: op.Plan, executor: Executor) -> Outcome:
    if isinstance(plan, op.Value):
        return Outcome(as_answer(executor.value(plan).to_list()[0]))
    if isinstance(plan, op.Rows):
        return Outcome(_names(executor.rows(plan), executor))
    match plan:
        case op.Route():
            route, nodes = executor.travel.route(plan)
            if route is None:
                return Outcome(None)
            return Outcome(part_of_route(plan, _picked(executor.arrays.names, nodes)), route)
        case op.InOrder():
            stops, shape = executor.travel.in_order(plan)
            return Outcome(_picked(executor.arrays.names, np.array(stops, np.int64)), shape=shape)
        case op.Table():
            return Outcome(_table(plan, executor))
        case op.One():
            names = _names(executor.rows(plan.of)._replace(order=None), executor)
            return Outcome(names[0] if len(names) == 1 else names or None)
    assert_never(plan)


def part_of_route(plan: op.Route, names: list[Any]) -> Any:
    parts = {"route": names, "between": names[1:-1], "next_stop": next(iter(names[1:]), None)}
    return parts[plan.verb]


def _names(of: Set, executor: Executor) -> list[Any]:
    names = executor.arrays.names if of.keys is None else of.keys
    if of.order is not None:
        return _picked(names, of.rows[of.order])
    return sorted(_picked(names, of.rows)) if len(of.rows) < _FEW else _cells(names[of.rows].sort())


def _picked(column: pl.Series, rows: Indices) -> list[Any]:
    if len(rows) < _FEW:
        return [as_answer(column.item(row)) for row in rows.tolist()]
    return _cells(column[rows])


def _table(plan: op.Table, executor: Executor) -> list[Any]:
    of = executor.rows(plan.of)
    scope, labels = scope_of(of, of.rows), executor.labels(of, plan.of.type.sort)
    check_size(scope.size * len(plan.columns))
    order = of.order
    if order is None:
        table = pl.DataFrame({str(at): label for at, label in enumerate(labels)})
        order = table.select(pl.arg_sort_by(table.columns)).to_series().to_numpy()
    cells = []
    for column in [*labels[:-1], *(_column(each, scope, executor) for each in plan.columns)]:
        executor.deadline.check()
        cells.append(_cells(column[order]))
    return [list(row) for row in executor.deadline.timed(zip(*cells, strict=True))]


def _column(plan: op.Value | op.Rows, scope: Scope, executor: Executor) -> pl.Series:
    if isinstance(plan, op.Value):
        return columns.filled(executor.value(plan, scope), scope.size)
    of = executor.rows(plan, scope)
    if of.owners is None:
        check_size(scope.size * len(of.rows))
        return columns.filled(pl.Series([_names(of, executor)], strict=False), scope.size)
    names = (executor.arrays.names if of.keys is None else of.keys)[of.rows]
    table = pl.DataFrame({"owner": of.owners, "name": names})
    table = table.sort("owner", "name") if of.order is None else table[of.order]
    lists = table.group_by("owner", maintain_order=True).agg("name")
    return columns.placed(lists["name"], lists["owner"].to_numpy(), scope.size).fill_null([])


def _cells(column: pl.Series) -> list[Any]:
    cells: list[Any] = column.to_list()
    return as_answer(cells) if column.dtype.is_float() or column.dtype.is_nested() else cells
