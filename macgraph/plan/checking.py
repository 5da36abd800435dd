"""Types a plan against a graph's schema, and fills in what it leaves open."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar, assert_never

from macgraph.errors import PlanError
from macgraph.graph.schema import LINK, NAME, ON, Schema
from macgraph.graph.units import KILOMETRES, UNITS
from macgraph.graph.words import kinds_in_words, series, spoken, with_article
from macgraph.plan import operations as op
from macgraph.plan.arguments import Argument
from macgraph.plan.choices import attribute_table, attributes_of, names_for, reached, time_of
from macgraph.plan.comparing import as_number, comparison, constant, in_unit
from macgraph.plan.text import name_of
from macgraph.plan.types import FLAG, NUMBER, REPORT, Name, Slot, Type

MOST_OPERATIONS, MOST_DEPTH = 200, 30
_Operation = TypeVar("_Operation", bound=op.Operation)


class Checked(NamedTuple):
    plan: op.Plan
    """With the `type` of each operation filled in."""
    notes: list[str]
    """Where it does something other than what was asked."""


def check(plan: op.Plan, schema: Schema) -> Checked:
    """Raises PlanError with the reason. Checking a checked plan changes nothing."""
    checker = _Checker(schema)
    checked = checker.check(plan, None, depth=1)
    if checked.type.sort == "edges":  # Edges have no names to list.
        checked = checker.check(op.Table(checked), None, depth=1)
    return Checked(checked, checker.notes)


def typed(part: op.Plan, schema: Schema, it: Type | str | None) -> op.Plan:
    """A part of a plan, checked. Where it is worked out for each row, `it` is from `row_of`."""
    checked: op.Plan = _Checker(schema).check(part, it, depth=1)
    return checked


def type_of(plan: op.Plan, schema: Schema, it: Type | str | None) -> Type:
    """The type of one operation, whose parts have theirs."""
    its: Type = _Checker(schema, checks_parts=False).check(plan, it, depth=1).type
    return its


class _Checker:
    def __init__(self, schema: Schema, checks_parts: bool = True) -> None:
        self._schema, self._size, self._checks_parts = schema, 0, checks_parts
        self.notes: list[str] = []

    def check(self, plan: Any, it: Type | str | None, depth: int) -> Any:
        if depth > 1 and not self._checks_parts:
            return plan
        self._size += 1
        if self._size > MOST_OPERATIONS or depth > MOST_DEPTH:
            raise PlanError(
                f"a plan may have at most {MOST_OPERATIONS} operations, nested {MOST_DEPTH} deep"
            )
        given: dict[str, Any] = {}
        for argument in plan.arguments:
            values, role = [], argument.role
            for value in argument.given(plan):
                if isinstance(role, Slot):
                    scope = row_of(given["of"]) if role.per_row else it
                    value = _fitted(self.check(value, scope, depth + 1), role, argument, plan)
                elif isinstance(role, Name):
                    value = self._name(value, role, plan, given)
                values.append(value)
            given[argument.name] = tuple(values) if argument.several else next(iter(values), None)
        if isinstance(plan, op.Way):
            usual = self._direction(plan, given)
            given["direction"] = plan.direction or usual
            given["has_usual_direction"] = given["direction"] == usual
        return self._typed(type(plan)(**given), it)

    def _name(self, name: str, role: Name, plan: op.Plan, given: Mapping[str, Any]) -> str:
        if role is Name.MEASURE and name == op.STOPS:  # Always there, and by far the commonest.
            return name
        if role is Name.MEASURE and name == op.TIME:
            name = time_of(given["along"], self._schema) or name
        options = names_for(type(plan), role, given, self._schema)
        # Whether a name is there can be asked even of a kind that the graph lacks.
        if name in options or (isinstance(plan, op.Find) and not plan.id):
            return name
        # Readers put a header in lower case, and a user may well write it as their file does.
        if role in (Name.ATTRIBUTE, Name.MEASURE) and name.lower() in options:
            return name.lower()
        if role is Name.MEASURE and name == op.TIME:
            if not isinstance(plan, op.Route):
                raise PlanError("this graph does not record how long its edges take")
            self.notes.append("No times are recorded, so this is the route with the fewest stops.")
            return op.STOPS
        raise PlanError(self._lack(name, role, given, options))

    def _lack(self, name: str, role: Name, given: Mapping[str, Any], options: list[str]) -> str:
        needs_lines = name == ON or (role is Name.MEASURE and name == op.CHANGES)
        if needs_lines and ON not in self._schema.relations:
            return "this graph has no lines"
        offer = series([f"“{each}”" for each in options]) or "none"
        if role is Name.MEASURE:
            return f"a route here cannot be measured by “{name}”, only by {offer}"
        is_in_graph = name in (*self._schema.kinds, *self._schema.relations)
        if "of" not in given or not (is_in_graph or role is Name.ATTRIBUTE):
            return f"this graph has no {role.value} “{name}”; it has {offer}"
        rows: Type = given["of"].type
        noun = kinds_in_words(rows.names) + (" edge" if rows.sort == "edges" else "")
        if role is Name.KIND:
            return f"that leads from {with_article(noun)} to no {spoken(name)}, only to {offer}"
        return f"{with_article(noun)} has no {role.value} “{name}”; it has {offer}"

    def _direction(self, plan: op.Way, given: Mapping[str, Any]) -> op.Direction:
        if not isinstance(plan, op.Follow | op.Edges):
            # A vehicle keeps to one-way links, where a path through a typed graph is just a chain.
            is_journey = isinstance(plan, op.Search | op.RouteCount)
            return (
                "forward" if is_journey and self._schema.is_travelled(given["along"]) else "either"
            )
        start, along = given["of"].type, given["along"]
        if not along or any(
            name == LINK or self._schema.relations[name].has_two_way for name in along
        ):
            return "either"
        ahead = self._schema.akin(reached(start, along, "forward", self._schema))
        return "forward" if ahead and given.get("kind") in (None, *ahead) else "backward"

    def _typed(self, plan: op.Plan, it: Type | str | None) -> op.Plan:
        """The operation, whose arguments are checked, with its own type."""
        if isinstance(plan, op.Way):
            self._check_way(plan)
        match plan:
            case op.It():
                if not isinstance(it, Type):
                    raise PlanError(it or "“it” needs a set to be a row of, as in where(it.x > 1)")
                return _as(plan, it)
            case op.Find():
                return _as(plan, Type("nodes", frozenset([plan.kind]), single=len(plan.id) < 2))
            case op.All():
                return _as(plan, Type("nodes", frozenset([plan.kind])))
            case op.AllEdges():
                return _as(plan, Type("edges", frozenset(self._along(plan))))
            case op.Follow():
                return _as(plan, Type("nodes", self._followed(plan, plan.kind)))
            case op.Edges():
                self._followed(plan, None)
                return _as(plan, Type("edges", frozenset(self._along(plan))))
            case op.Ends():
                return _as(plan, self._ends(plan))
            case op.Join() | op.Only():
                return _as(plan, _joined(plan, self._schema))
            case op.Where() | op.Rank() | op.Sort() | op.OnCycle():
                return _as(plan, plan.of.type)
            case op.Groups():
                members = None if plan.uses_it else plan.of.type._replace(single=False)
                return _as(
                    plan, Type("groups", members=members, key=plan.by.type._replace(is_list=False))
                )
            case op.Within():
                limited = replace(plan, limit=plan.limit and self._limit(plan.limit, plan))
                return _as(limited, Type("nodes", self._kinds_along(plan) or plan.of.type.names))
            case op.Nearest():
                return _as(plan, plan.among.type)
            case op.CutOff():
                if plan.closed is None and plan.without is None:
                    raise PlanError("cut_off needs something to close: nodes, or `without` a line")
                return _as(plan, Type("nodes", self._kinds_along(plan)))
            case op.Constant():
                return constant(plan.value, plan.unit)
            case op.Get():
                cell = attribute_table(plan.of.type, self._schema)[plan.attribute]
                return _as(plan, Type(cell.sort, is_list=cell.is_list, unit=cell.unit))
            case op.Count() | op.Year() | op.RouteCount():
                return _as(plan, NUMBER)
            case op.Aggregate():
                if plan.verb in ("total", "average") and plan.value.type.sort != "number":
                    raise PlanError(f"only numbers have {with_article(plan.verb)}")
                return _as(plan, plan.value.type)
            case op.Convert():
                if not plan.of.type.unit:
                    raise PlanError(
                        f"the graph gives that no unit, so it cannot be put in {plan.unit}"
                    )
                return in_unit(plan.of, plan.unit)
            case op.Distance():
                if plan.verb == "count_between" and plan.by != op.STOPS:
                    raise PlanError("count_between counts along a route with the fewest stops")
                unit = self._unit(plan)
                return in_unit(_as(plan, Type("number", unit=unit)), unit and UNITS[unit].standard)
            case op.Crow():
                self._check_placed(plan.of.type, plan.to.type)
                return _as(plan, Type("number", unit=KILOMETRES if plan.verb == "apart" else ""))
            case op.Compare():
                return comparison(plan, self._schema)
            case op.Logic() | op.Not() | op.Missing() | op.Exists():
                return _as(plan, FLAG)
            case op.InOrder():
                self._check_lines(plan.of.type, self._schema.listed_relations)
                return _as(plan, REPORT)
            case op.Table():
                return _as(plan if plan.columns else self._with_every_column(plan), REPORT)
            case op.Route() | op.One():
                return _as(plan, REPORT)
        assert_never(plan)

    def _along(self, plan: op.Way | op.AllEdges) -> tuple[str, ...]:
        return plan.along or self._schema.listed_relations

    def _kinds_along(self, plan: op.Way) -> frozenset[str]:
        relations = (self._schema.relations[name] for name in self._along(plan))
        return frozenset(kind for each in relations for ends in each.ends for kind in ends)

    def _check_way(self, plan: op.Way) -> None:
        if ON in plan.along and (len(plan.along) > 1 or plan.only or plan.without):
            raise PlanError(f"“{ON}” is followed by itself, with no other relation or line")
        for lines in (plan.only, plan.without):
            if lines is not None:
                self._check_lines(lines.type, self._along(plan))

    def _check_lines(self, lines: Type, along: tuple[str, ...]) -> None:
        if not any(self._schema.relations[name].vias & lines.names for name in along):
            raise PlanError(f"no such edge runs via {with_article(kinds_in_words(lines.names))}")

    def _check_placed(self, *ends: Type) -> None:
        for end in ends:
            numeric = {
                each.name for each in attributes_of(end, self._schema) if each.sort == "number"
            }
            if not numeric.issuperset(op.COORDINATES):
                noun = with_article(kinds_in_words(end.names))
                raise PlanError(f"{noun} has no latitude and longitude here")

    def _followed(self, plan: op.Follow | op.Edges, kind: str | None) -> frozenset[str]:
        start = plan.of.type
        if not self._schema.relations:  # With no edges, nothing is known of where they lead.
            return start.names
        kinds = reached(start, plan.along, plan.direction or "either", self._schema)
        if kinds := kinds if kind is None else self._schema.akin(kinds) & {kind}:
            return kinds
        relations = series([f"“{each}”" for each in self._along(plan)], "or")
        noun = with_article(kinds_in_words(start.names))
        way = "" if plan.direction == "either" else f" {plan.direction}"
        to = f" to {with_article(spoken(kind))}" if kind else ""
        raise PlanError(f"no {relations} edge leads{way} from {noun}{to}")

    def _ends(self, plan: op.Ends) -> Type:
        relations = [self._schema.relations[name] for name in plan.of.type.names]
        if plan.verb == "vias":
            kinds = {kind for each in relations for kind in each.vias}
        else:
            kinds = {ends[plan.verb == "targets"] for each in relations for ends in each.ends}
        if not kinds:
            raise PlanError(f"those edges have no {plan.verb}")
        return Type("nodes", frozenset(kinds), plan.of.type.single)

    def _unit(self, plan: op.Search) -> str:
        is_counted = plan.by in (op.STOPS, op.CHANGES)
        return "" if is_counted else self._schema.edge_attributes[plan.by].unit

    def _limit(self, limit: op.Value, plan: op.Within) -> op.Value:
        unit = self._unit(plan)
        if unit and isinstance(limit, op.Constant) and not limit.unit:
            limit = constant(limit.value, UNITS[unit].standard)
        if limit.type.unit and not unit:
            raise PlanError(
                f"a limit in {limit.type.unit} does not fit a route measured by {plan.by}"
            )
        return in_unit(limit, unit)

    def _with_every_column(self, plan: op.Table) -> op.Table:
        rows = plan.of.type
        if rows.sort == "groups":
            columns: list[op.Value] = [op.Count(op.It())]
        else:
            names = [each.name for each in attributes_of(rows, self._schema)]
            is_shown = (name for name in names if name != NAME or rows.sort == "edges")
            columns = [op.Get(op.It(), name) for name in is_shown]
        if rows.sort == "edges" and any(self._schema.relations[name].vias for name in rows.names):
            columns.insert(0, op.Get(op.Ends("vias", op.It()), NAME))
        checked = (_Checker(self._schema).check(each, row_of(plan.of), 1) for each in columns)
        return op.Table(plan.of, tuple(checked))


def _as(plan: _Operation, its: Type) -> _Operation:
    # The checker has only just made this operation, so nothing else can see it change.
    object.__setattr__(plan, "type", its)
    return plan


def row_of(rows: op.Rows) -> Type | str:
    """The type of `it` for a row of this set, or the reason why it has none."""
    if rows.type.sort != "groups":
        return rows.type._replace(single=True)
    return rows.type.members or "groups that are joined, or made for each row, have no members"


def _fitted(part: op.Plan, slot: Slot, argument: Argument, plan: op.Plan) -> op.Plan:
    if isinstance(part, op.Constant) and slot.sorts == ("number",):
        part = as_number(part)
    if not slot.takes(part.type):
        gives = "a list" if part.type.is_list else _SORTS[part.type.sort]
        raise PlanError(
            f"“{argument.name}” of {name_of(plan)} must be {slot.wanted}, "
            f"and {name_of(part)} gives {gives}"
        )
    return part


def _joined(plan: op.Join | op.Only, schema: Schema) -> Type:
    left, right = (part.type for part, _ in plan.parts)
    if left.sort != right.sort:
        raise PlanError(f"{left.sort} cannot be joined with {right.sort}")
    if left.key and right.key:
        if left.key.sort != right.key.sort:
            raise PlanError("groups of different sorts of value cannot be joined")
        return Type("groups", key=left.key)
    verb = plan.verb if isinstance(plan, op.Join) else "&"
    if verb == "|":
        return Type(left.sort, left.names | right.names)
    if verb == "-":
        return left
    shared = left.names & right.names
    if left.sort == "nodes":  # A node may be in both as two kinds.
        shared |= schema.akin(left.names - shared) & right.names
        shared |= schema.akin(right.names - shared) & left.names
    if not shared:
        one, other = (with_article(kinds_in_words(each.names)) for each in (left, right))
        raise PlanError(f"nothing is both {one} and {other}")
    return (
        FLAG if isinstance(plan, op.Only) else Type(left.sort, shared, left.single or right.single)
    )


_SORTS = {
    "nodes": "a set of nodes",
    "edges": "a set of edges",
    "groups": "groups",
    "report": "a finished answer",
    "number": "a number",
    "date": "a date",
    "text": "text",
    "flag": "a yes or no",
}
