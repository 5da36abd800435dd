"""Runs a checked plan on a graph's arrays.

Each operation offers rows to the cell, which selects them. A test, a rank or a search is worked
out here, and reaches the cell as a row's "match" or "arrived".
"""

from typing import assert_never

import numpy as np
import polars as pl

from macgraph.execute import columns
from macgraph.execute.arrays import NO_VIA, NOTHING, GraphArrays, Indices, Mask, among, distinct
from macgraph.execute.cell_runner import CellRunner
from macgraph.execute.sets import (
    TOP,
    Scope,
    Set,
    check_size,
    numbered,
    paired,
    scope_of,
    with_the_same_keys,
)
from macgraph.execute.trace import Trace
from macgraph.execute.travel import Travel
from macgraph.graph.units import ratio
from macgraph.model.cases import ARRIVED, FIRST, MATCH, SECOND
from macgraph.plan import operations as op
from macgraph.plan.budget import NEVER, Deadline
from macgraph.plan.choices import attribute_table
from macgraph.plan.v1.steps import Action, Op

_YES, _NO = pl.Series([True]), pl.Series([False])
_JOINS = {"&": Op.INTERSECT, "|": Op.UNITE, "-": Op.SUBTRACT}


class Executor:
    """Runs one plan."""

    def __init__(
        self,
        runner: CellRunner,
        arrays: GraphArrays,
        dense: bool = False,
        deadline: Deadline = NEVER,
    ) -> None:
        self.arrays, self.deadline = arrays, deadline
        self.trace = Trace(runner, arrays, dense)
        self.travel = Travel(arrays, self.trace, deadline, self.rows, self.value)
        self._sets: dict[op.Plan, Set] = {}
        self._values: dict[op.Plan, pl.Series] = {}
        self._missing: dict[str, list[Indices]] = {}
        self._unrecorded: set[op.Plan] = set()
        self.cut_a_tie = False
        """Whether the first few of a sort left out a row as good as the last of them."""

    @property
    def missing(self) -> int:
        """How many rows lacked a value that a test, a rank or an aggregate asked for."""
        return sum(len(distinct(np.concatenate(rows))) for rows in self._missing.values())

    def rows(self, plan: op.Rows, scope: Scope = TOP) -> Set:
        if plan.uses_it:
            self.deadline.check()
            return self._rows(plan, scope)
        if (known := self._sets.get(plan)) is None:
            self.deadline.check()
            known = self._sets[plan] = self._rows(plan, TOP)
        return known

    def value(self, plan: op.Value, scope: Scope = TOP) -> pl.Series:
        if plan.uses_it or isinstance(plan, op.Constant):
            self.deadline.check()
            return self._value(plan, scope)
        if (known := self._values.get(plan)) is None:
            self.deadline.check()
            known = self._values[plan] = self._value(plan, TOP)
        return known

    def labels(self, of: Set, sort: str) -> list[pl.Series]:
        """What rows are called, and last what tells apart those that are called the same."""
        arrays = self.arrays
        if of.keys is not None:
            return [of.keys[of.rows], pl.Series(of.rows)]
        if sort == "nodes":
            return [arrays.names[of.rows], arrays.ids[of.rows]]
        ends = (arrays.names[arrays.edges[end][of.rows]] for end in ("source", "target"))
        return [*ends, pl.Series(of.rows)]

    def _rows(self, plan: op.Rows, scope: Scope) -> Set:
        arrays = self.arrays
        match plan:
            case op.It():
                return scope.it
            case op.Find():
                found = np.array(sorted(arrays.row_of[node] for node in plan.id), np.int64)
                return self._select(plan, Op.FIND, Set(found), MATCH)
            case op.All():
                return self._select(plan, Op.ALL, Set(arrays.of_kind[plan.kind]), MATCH)
            case op.AllEdges():
                codes = [arrays.relations[name] for name in plan.type.names]
                edges = np.flatnonzero(np.isin(arrays.edges["relation"], codes))
                return self._select(plan, Op.ALL, Set(edges), MATCH)
            case op.Ends():
                edges_ = self.rows(plan.of, scope)
                ends = arrays.edges[plan.verb[:-1]][edges_.rows]
                places = np.flatnonzero(ends != NO_VIA)
                return self._select(plan, Op.FOLLOW, edges_.led_to(places, ends[places]), ARRIVED)
            case op.Join():
                return self._join(plan, scope)
            case op.Where():
                of = self.rows(plan.of, scope)
                passes = self._each(plan.test, of, plan.of.type.sort)
                if len(passes) and not passes.count():
                    self._unrecorded.add(plan)
                return self._keep(plan, of, columns.holds(passes))
            case op.Rank():
                of = self.rows(plan.of, scope)
                values = self._each(plan.by, of, plan.of.type.sort)
                return self._keep(plan, of, columns.ranked(plan, values, of.owners))
            case op.Sort():
                return self._sort(plan, self.rows(plan.of, scope))
            case op.Groups():
                return self._select(
                    plan, Op.FOLLOW, self._groups(plan, self.rows(plan.of, scope)), ARRIVED
                )
            case op.Follow() | op.Edges() | op.Within() | op.Nearest() | op.OnCycle() | op.CutOff():
                return self.travel.rows(plan, scope)
        assert_never(plan)

    def _value(self, plan: op.Value, scope: Scope) -> pl.Series:
        match plan:
            case op.Constant():
                return pl.Series([plan.value])
            case op.Get():
                return self._get(plan.of, plan.attribute, scope)
            case op.Count():
                return pl.Series(_sizes(self.rows(plan.of, scope), scope))
            case op.Aggregate():
                of = self.rows(plan.of, scope)
                values = self._each(plan.value, of, plan.of.type.sort)
                return columns.aggregated(plan.verb, values, of.owners, scope.size)
            case op.Year():
                return self.value(plan.of, scope).str.head(len("1997")).cast(pl.Int64)
            case op.Convert():
                times, over = ratio(plan.of.type.unit, plan.unit)
                # In NumPy, as polars would multiply by the reciprocal and miss 1.5 by a hair.
                amounts = self.value(plan.of, scope).cast(pl.Float64).to_numpy()
                return pl.Series(amounts * times / over, nan_to_null=True)
            case op.Distance() | op.RouteCount():
                return self.travel.value(plan, scope)
            case op.Crow():
                places = ((end, name) for end in (plan.of, plan.to) for name in op.COORDINATES)
                return columns.as_the_crow_flies(
                    plan.verb, [self._get(*each, scope) for each in places]
                )
            case op.Compare():
                return columns.compared(
                    plan, self.value(plan.left, scope), self.value(plan.right, scope)
                )
            case op.Logic():
                left, right = self.value(plan.left, scope), self.value(plan.right, scope)
                return left & right if plan.verb == "and" else left | right
            case op.Not():
                return ~self.value(plan.of, scope)
            case op.Missing():
                return self.value(plan.of, scope).is_null()
            case op.Exists():
                return self._exists(plan, self.rows(plan.of, scope), scope)
            case op.Only():
                of = self.rows(plan.of, scope)
                others = self.rows(op.Join("-", plan.of, plan.among, type=plan.of.type), scope)
                return pl.Series((_sizes(of, scope) > 0) & (_sizes(others, scope) == 0))
        assert_never(plan)

    def _select(self, plan: op.Plan, action: Op, offered: Set, cases: np.ndarray | int) -> Set:
        return self.trace.select(plan, self.trace.begin(Action(action)), offered, cases)

    def _keep(self, plan: op.Plan, of: Set, matches: Mask) -> Set:
        cases = matches * np.uint8(MATCH) | np.uint8(FIRST)
        return self._select(plan, Op.KEEP_EQUAL, of._replace(order=None), cases)

    def _each(self, value: op.Value, of: Set, sort: str | None = None) -> pl.Series:
        """The value for each row of a set. Given the set's sort, rows that lack one are counted."""
        rows = of.rows if of.owners is None else distinct(of.rows.copy())
        scope = scope_of(of, rows)
        values = columns.filled(self.value(value, scope), len(rows))
        if sort in ("nodes", "edges"):
            for cell in cells_needed(value):
                if (column := self.value(cell, scope)).has_nulls():
                    self._missing.setdefault(sort, []).append(rows[column.is_null().to_numpy()])
        return values if of.owners is None else values[rows.searchsorted(of.rows)]

    def _get(self, of: op.Rows, attribute: str, scope: Scope) -> pl.Series:
        found = self.rows(of, scope)
        cells = attribute_table(of.type, self.arrays.schema)[attribute].cells
        return columns.placed(cells[found.rows], found.owners, scope.size)

    def _join(self, plan: op.Join, scope: Scope) -> Set:
        left, right = with_the_same_keys(self.rows(plan.left, scope), self.rows(plan.right, scope))
        if plan.verb == "&" and left.owners is None and right.owners is not None:
            left, right = right, left
        if right.owners is None and left.owners is not None and plan.verb != "|":
            # What is only in the second set cannot be selected, so it is not written out for all.
            cases = among(left.rows, right.rows) * np.uint8(SECOND) | np.uint8(FIRST)
            return self._select(plan, _JOINS[plan.verb], left._replace(order=None), cases)
        if plan.uses_it:
            left, right = left.for_each(scope.size), right.for_each(scope.size)
        first, second = left.pairs, right.pairs
        shown = distinct(np.concatenate([first, second]))
        cases = np.zeros(len(shown), np.uint8)
        cases[shown.searchsorted(first)] = FIRST
        cases[shown.searchsorted(second)] |= SECOND
        return self._select(plan, _JOINS[plan.verb], left.with_pairs(shown), cases)

    def _sort(self, plan: op.Sort, of: Set) -> Set:
        sort = plan.of.type.sort
        values = self._each(plan.by, of, sort)
        places = columns.sorted_places(plan, values, of, lambda kept: self.labels(kept, sort))
        matches = np.zeros(len(of.rows), bool)
        matches[places] = True
        if of.owners is None and len(places):
            ties = columns.holds(values == values[int(places[-1])])
            self.cut_a_tie |= bool((ties & ~matches).any())
        kept, in_order = self._keep(plan, of, matches), of.pairs[places]
        return kept._replace(order=kept.pairs.searchsorted(in_order[among(in_order, kept.pairs)]))

    def _groups(self, plan: op.Groups, of: Set) -> Set:
        table = self._each(plan.by, of).to_frame("key").with_row_index()
        table = (table.explode("key") if plan.by.type.is_list else table).drop_nulls()
        check_size(len(table))
        places = table["index"].to_numpy()
        keys, groups = numbered(table["key"])
        if of.owners is not None:
            return of.led_to(places, groups)._replace(keys=keys)
        members = Set(owners=NOTHING).with_pairs(distinct(paired(groups, of.rows[places])))
        return Set(np.arange(len(keys)), None, keys, members)

    def _exists(self, plan: op.Exists, of: Set, scope: Scope) -> pl.Series:
        if plan.uses_it:
            return pl.Series(_sizes(of, scope) > 0)
        self._select(plan, Op.ANY, of, FIRST)
        if self._unrecorded and not len(of.rows) and not self._unrecorded.isdisjoint(plan.tests):
            return pl.Series([None], dtype=pl.Boolean)
        # Yes or no comes from the memory, which knows through the focus whether anything was found.
        return _YES if self.trace.steps[plan].memory.verdict > 0 else _NO


def _sizes(of: Set, scope: Scope) -> Indices:
    return (
        np.array([len(of.rows)])
        if of.owners is None
        else np.bincount(of.owners, minlength=scope.size)
    )


def cells_needed(value: op.Plan) -> list[op.Get]:
    """The attributes of `it` that a value reads, other than to see whether they are there."""
    if isinstance(value, op.Get) and isinstance(value.of, op.It):
        return [value]
    parts = [] if isinstance(value, op.Missing) else value.parts
    return [cell for part, slot in parts if not slot.per_row for cell in cells_needed(part)]
