"""Gives each meaning one plan, in the shape that the transit domains write it in."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import reduce
from typing import Any

from macgraph.graph.schema import LINK, ON
from macgraph.plan import operations as op
from macgraph.plan.arguments import plan_arguments


def tidied(plan: op.Plan, said: list[str]) -> op.Plan:
    """`said` has the names in the order of the question. Of two neighbours, the first leads."""

    def tidy(part: Any) -> Any:
        return _in_order(_shaped(_with_parts(part, tidy)), said)

    tidy_plan: op.Plan = tidy(plan)
    return tidy_plan


def without_directions(plan: Any) -> Any:
    """Version 1 gives every step a direction, whether or not the question does."""
    plan = _with_parts(plan, without_directions)
    return replace(plan, direction=None) if isinstance(plan, op.Way) else plan


def _with_parts(plan: Any, change: Callable[[Any], Any], per_row: bool = True) -> Any:
    parts = {
        name: tuple(map(change, given)) if is_several else change(given)
        for name, slot, is_several in plan_arguments(type(plan))
        if (given := getattr(plan, name)) and (per_row or not slot.per_row)
    }
    return replace(plan, **parts) if parts else plan


def _shaped(plan: Any) -> Any:
    """One operation, whose parts are in shape already."""
    match plan:
        case op.OnCycle():
            return replace(plan, along=(LINK,))
        case op.Follow(op.Follow(line, along=[on]) as stops, only=only) if (on, only) == (ON, line):
            return stops
        case op.Where():
            return _narrowed(plan)
        case op.Join():
            return _joined(plan)
        case op.Exists(rows):
            return _whether(rows)
        case op.One(op.Groups(op.Find() as node, key)):
            return _of_node(key, node)
        case op.Not(op.Compare("==", op.Get(), op.Constant()) as test):
            return replace(test, verb="!=")
        case op.Not(op.Exists(op.Where(rows, op.Logic("and", first, last)))) if _is_denial(last):
            # "Are all the ... ?" keeps what is asked apart from what it is asked about.
            return op.Not(op.Exists(op.Where(op.Where(rows, first), last)))
    return plan


def _narrowed(plan: op.Where) -> op.Rows:
    match plan:
        case op.Where(op.Within(start, limit), op.Compare("==", op.Distance(of=of), number)) if (
            start == of and limit == number
        ):
            return op.Where(op.All("station"), plan.test)
        case op.Where(op.Where(rows, first), second):
            tests = [*_conjuncts(first), *_conjuncts(second)]
            return op.Where(rows, reduce(lambda left, right: op.Logic("and", left, right), tests))
    return plan


def _joined(plan: op.Join) -> op.Rows:
    """Sets are intersected before they are tested, and "neither" takes away a union."""
    match plan:
        case op.Join("&", op.All(), rows) | op.Join("&", rows, op.All()):
            return rows
        case op.Join("&", op.Where(rows, test), other) if not _is_count(test):
            return _narrowed(op.Where(_joined(op.Join("&", rows, other)), test))
        case op.Join("&", other, op.Where(rows, test)) if not _is_count(test):
            return _narrowed(op.Where(_joined(op.Join("&", other, rows)), test))
        case op.Join("-", op.Join("-", rows, op.Follow() as first), op.Follow() as second):
            return op.Join("-", rows, op.Join("|", first, second))
        case op.Join("|", op.Join("-", rows, first), op.Join("-", same, second)) if rows == same:
            return op.Join("-", rows, _joined(op.Join("&", first, second)))
    return plan


def _whether(rows: op.Rows) -> Any:
    match rows:
        case op.Where(op.Find() as node, test):
            return _of_node(test, node)
        case op.Where(op.Nearest(start, op.Find() as end), op.Compare("==") as test):
            return replace(test, left=op.Distance("distance", start, end))
        case op.Join("&", op.Groups(op.Find() as one, key), op.Groups(op.Find() as other)):
            return op.Compare("==", _of_node(key, one), _of_node(key, other))
        case op.Join("&", op.Find() as node, among) if not isinstance(among, op.Find):
            return _whether(op.Join("&", among, node))
        case op.Join("&", op.Within(start, limit, by=by), op.Find() as end) if limit:
            return op.Compare("<=", op.Distance("distance", start, end, by=by), limit)
    return op.Exists(rows)


def _in_order(plan: Any, said: list[str]) -> Any:
    match plan:
        case op.Exists(op.Join("&", op.Follow(op.Find() as one) as step, op.Find() as other)) if (
            step.along != (ON,)
            and not step.direction
            and said.index(other.name) < said.index(one.name)
        ):
            return op.Exists(op.Join("&", replace(step, of=other), one))
    return plan


def _of_node(value: Any, node: op.Find) -> Any:
    """The value with the node in place of `it`."""
    if isinstance(value, op.It):
        return node
    return _with_parts(value, lambda part: _of_node(part, node), per_row=False)


def _conjuncts(test: op.Value) -> Iterator[op.Value]:
    if isinstance(test, op.Logic) and test.verb == "and":
        yield from _conjuncts(test.left)
        yield from _conjuncts(test.right)
    else:
        yield test


def _is_denial(test: op.Value) -> bool:
    return isinstance(test, op.Not) or (isinstance(test, op.Compare) and test.verb == "!=")


def _is_count(test: op.Value) -> bool:
    """Such a test makes a set that has a name of its own: the termini, the interchanges."""
    return isinstance(test, op.Compare) and isinstance(test.left, op.Count)
