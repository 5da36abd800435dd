"""A version 1 plan, with the things that its mentions stand for, as a plan of today."""

from dataclasses import replace
from typing import Any, NamedTuple

from macgraph.errors import PlanError
from macgraph.graph.schema import NAME, ON, Schema
from macgraph.plan import operations as op
from macgraph.plan.choices import reached
from macgraph.plan.referent import Referent
from macgraph.plan.types import Type
from macgraph.plan.v1.steps import ATTRIBUTE, VIA, Op, Plan, Step, number_of, tested


class Converted(NamedTuple):
    plan: op.Plan
    steps: list[op.Plan]
    """What each step became."""


def convert(plan: Plan, referents: tuple[Referent, ...], schema: Schema) -> Converted:
    """The plan must be sound. Raises PlanError for the few that mean nothing on this graph."""
    converter = _Converter(plan, referents, schema)
    steps: list[op.Plan] = [*converter.sets, converter.read_out(plan[-1])]
    return Converted(steps[-1], steps)


class _Converter:
    """In version 1 each row of a set carries a number. That becomes a value of `it`."""

    def __init__(self, plan: Plan, referents: tuple[Referent, ...], schema: Schema) -> None:
        self._plan, self._referents, self._schema = plan, referents, schema
        self.sets: list[op.Rows] = []
        for step in plan[:-1]:
            self.sets.append(self._rows(step))

    def read_out(self, step: Step) -> op.Plan:
        if step.op is Op.UNSUPPORTED:
            raise PlanError("that is not something this graph can answer")
        rows, made_by = self._set(step.first), self._step(step.first)
        is_journey = isinstance(rows, op.Nearest)
        match step.op:
            case Op.ANY if is_journey and isinstance(self._set(made_by.second), op.Find):
                return op.Not(op.Missing(self._least(step.first)))
            case Op.ANY:
                return op.Exists(rows)
            case Op.NONE:
                return op.Not(op.Exists(rows))
            case Op.SEVERAL:
                return op.Compare(">", op.Count(rows), op.Constant(1))
            case Op.MORE:
                return op.Compare(">", op.Count(rows), self._other_size(step))
            case Op.FEWER:
                return op.Compare("<", op.Count(rows), self._other_size(step))
            case Op.EQUAL:
                return op.Compare("==", op.Count(rows), self._other_size(step))
            case Op.LIST:
                return rows
            case Op.COUNT:
                return op.Count(rows)
            case Op.VALUE:
                match rows:
                    case op.Groups(op.Find(id=[_]) as node, op.Get(attribute=attribute)):
                        return op.Get(node, attribute)
                return op.One(rows)
            case Op.DISTANCE:
                return self._least(step.first)
            case Op.BETWEEN if is_journey:
                return op.Distance("count_between", *self._ends(made_by), **self._search(made_by))
            case Op.TOTAL if made_by.op is Op.ROUTES:
                return op.RouteCount(*self._ends(made_by), **self._way(made_by))
            case Op.TOTAL:
                return op.Aggregate("total", rows, self._number(step.first))
            case Op.ROUTE:
                return op.Route("route", *self._ends(made_by), **self._search(made_by))
        raise PlanError(f"a version 1 “{step.op}” of “{made_by.op}” has no meaning")

    def _rows(self, step: Step) -> op.Rows:
        if step.op is Op.FIND:
            return self._find(step)
        if step.op is Op.ALL:
            return op.All(step.action.kind)
        first = self._set(step.first)
        match step.op:
            case Op.FOLLOW if ATTRIBUTE in step.action.relations:
                return op.Groups(first, op.Get(op.It(), self._mention(step).attribute or ""))
            case Op.FOLLOW:
                return op.Follow(first, **self._way(step))
            case Op.HAVING:
                return op.Where(first, self._test(step))
            case Op.LACKING:
                return op.Where(first, op.Not(self._test(step)))
            case Op.INTERSECT:
                return op.Join("&", first, self._set(step.second))
            case Op.SUBTRACT:
                return op.Join("-", first, self._set(step.second))
            case Op.UNITE:
                return _united(first, self._set(step.second))
            case Op.SPREAD if step.second is None:
                return op.Within(first, self._detail(step), **self._search(step))
            case Op.SPREAD:
                nearest = op.Nearest(*self._ends(step), **self._search(step))
                if (limit := self._detail(step)) is None:
                    return nearest
                return op.Where(nearest, op.Compare("<=", self._own_number(step), limit))
            case Op.KEEP_MOST:
                return op.Rank("highest", first, self._number(step.first))
            case Op.KEEP_LEAST:
                return op.Rank("lowest", first, self._number(step.first))
            case Op.KEEP_ONE | Op.KEEP_TWO | Op.KEEP_EQUAL:
                wanted = self._detail(step) or op.Constant(1 if step.op is Op.KEEP_ONE else 2)
                return op.Where(first, op.Compare("==", self._number(step.first), wanted))
            case Op.CYCLES:
                return op.OnCycle(first, **self._way(step))
            case Op.ROUTES:
                return self._set(step.second)
            case Op.CHANGES:
                return op.Where(self._set(step.second), op.Not(op.Missing(self._own_number(step))))
        raise PlanError(f"“{step.op}” can only be the last step of a version 1 plan")

    def _number(self, at: int | None) -> op.Value:
        step = self._step(at)
        if step.op is Op.UNITE:
            raise PlanError("the rows of a union cannot be ranked or measured")
        if step.op in (Op.FIND, Op.ALL, Op.CYCLES):
            raise PlanError(f"the rows of “{step.op}” have no number")
        return self._own_number(step) if step.action.relations else self._number(step.first)

    def _own_number(self, step: Step) -> op.Value:
        first = self._set(step.first)
        if step.op is Op.ROUTES:
            return op.RouteCount(first, op.It(), **self._way(step))
        if step.op is not Op.FOLLOW:
            return op.Distance("distance", first, op.It(), **self._search(step))
        if ATTRIBUTE in step.action.relations:
            return op.Count(op.It())
        there = op.Follow(op.It(), **self._way(step))
        back = replace(there, direction=op.OPPOSITE[there.direction])
        return op.Count(self._among(back, first))

    def _among(self, back: op.Follow, rows: op.Rows) -> op.Rows:
        """The rows that are also in a set, said without it where it is sure to hold them all."""
        match rows:
            case op.Where(inner, test):
                return op.Where(self._among(back, inner), test)
            case op.All(kind) if self._schema.relations.keys() >= set(back.along):
                anything = Type("nodes", frozenset(self._schema.kinds))
                kinds = reached(anything, back.along, back.direction or "", self._schema)
                return back if kinds == {kind} else replace(back, kind=kind)
            case op.Follow(line, along=(along,), direction="backward") if (
                along == ON and line == back.only
            ):
                return back
        return op.Join("&", back, rows)

    def _least(self, at: int | None) -> op.Value:
        step = self._step(at)
        if step.op in (Op.SPREAD, Op.CHANGES) and step.second is not None and step.detail is None:
            return op.Distance("distance", *self._ends(step), **self._search(step))
        return op.Aggregate("minimum", self._set(at), self._number(at))

    def _test(self, step: Step) -> op.Value:
        wanted = tested(step, self._referents)
        if wanted.value is None:
            raise PlanError(f"say which {wanted.name} you mean: it is not a yes or no")
        cell = op.Get(op.It(), wanted.attribute or NAME)
        if isinstance(wanted.value, bool):
            return cell if wanted.value else op.Not(cell)
        return op.Compare("==", cell, op.Constant(wanted.value))

    def _way(self, step: Step) -> dict[str, Any]:
        wanted = [ON if name == VIA else name for name in step.action.relations]
        # A version 1 journey always names transfers, and any step suits a graph with no edges.
        along = [name for name in wanted if name in self._schema.relations]
        if not along and (self._schema.relations or ON in wanted):
            along = wanted
        if step.op is not Op.FOLLOW and set(along) == set(self._schema.listed_relations):
            along = []
        way = {"along": tuple(along), "direction": step.action.direction}
        return way | ({step.action.scope: self._find(step)} if step.action.scope else {})

    def _search(self, step: Step) -> dict[str, Any]:
        avoiding = None if step.blocked is None else self._set(step.blocked)
        by = op.CHANGES if step.op is Op.CHANGES else op.STOPS
        return self._way(step) | {"avoiding": avoiding, "by": by}

    def _other_size(self, step: Step) -> op.Value:
        return self._detail(step) or op.Count(self._set(step.second))

    def _ends(self, step: Step) -> tuple[op.Rows, op.Rows]:
        return self._set(step.first), self._set(step.second)

    def _find(self, step: Step) -> op.Find:
        label, name, ids, *_ = self._mention(step)
        return op.Find(label, name, ids)

    def _mention(self, step: Step) -> Referent:
        assert step.mention is not None
        return self._referents[step.mention]

    def _detail(self, step: Step) -> op.Constant | None:
        number = number_of(step, self._referents)
        return None if number is None else op.Constant(number)

    def _set(self, at: int | None) -> op.Rows:
        assert at is not None
        return self.sets[at]

    def _step(self, at: int | None) -> Step:
        assert at is not None
        return self._plan[at]


def _united(left: op.Rows, right: op.Rows) -> op.Rows:
    """Version 1 had no "or" of tests, so it tested one set twice and united the results."""
    if isinstance(left, op.Where) and isinstance(right, op.Where) and left.of == right.of:
        return op.Where(left.of, op.Logic("or", left.test, right.test))
    return op.Join("|", left, right)
