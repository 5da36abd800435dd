"""A plan as a run of choices, each among only what the table of operations allows there.

Choices come in the order of the text form: a first set or value, then each operation that takes it.
`picks_of` takes a plan apart and `build` puts it together, so training and reading see one order.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import Any, Literal, NamedTuple, get_args

from macgraph.errors import PlanError
from macgraph.graph.schema import Schema
from macgraph.plan import operations as op
from macgraph.plan.arguments import VERB, Argument, arguments_of
from macgraph.plan.checking import row_of, type_of
from macgraph.plan.choices import names_for
from macgraph.plan.from_text import names_of
from macgraph.plan.text import name_of
from macgraph.plan.types import FLAG, NUMBER, REPORT, Given, Name, Slot, Sort, Type

END, SAID, NO_QUESTION = "end", "said", "no question"
UNSPOKEN: dict[str, Any] = {"0": 0, "1": 1, "True": True, "False": False}
"""Constants that a question can mean with no word for them, as "any" means more than 0."""
MOST_CHOICES = 120
_TAKE_CONSTANTS = ("Compare.right", "Within.limit")
OPERATIONS = {name: each for each in get_args(op.Plan) for name in names_of(each)}
Table = Literal["kind", "relation", "node attribute", "edge attribute"]


class Row(NamedTuple):
    """One thing in a schema."""

    table: Table
    name: str


class Said(NamedTuple):
    """Stands in a plan for the name, value or number that these words of the question give."""

    first: int
    last: int


Pick = str | Row | int
"""An action, a row of the schema, or the place of a word."""


class Choice(NamedTuple):
    cues: tuple[str, ...]
    """Where in the plan it is made."""
    held: Type | None = None
    """The set or value that it is about."""
    actions: tuple[str, ...] = ()
    table: Table | None = None
    """Where the plan needs a row of the schema, which may be absent."""
    rows: tuple[Row, ...] = ()
    first_word: int | None = None
    """Any word from this one on may be picked."""


def build(schema: Schema, choose: Callable[[Choice], Any]) -> op.Plan | None:
    """The plan that `choose` picks, or None for no question. Raises PlanError at a dead end."""
    return _Builder(schema, choose).whole()


def picks_of(plan: op.Plan | None) -> Iterator[Pick]:
    """What `build` must be told, to make this plan."""
    yield from _picks(plan) if plan else [NO_QUESTION]


def in_order_chosen(plan: op.Plan) -> Iterator[op.Plan]:
    """Each operation comes after its first argument, and before its others."""
    parts = [in_order_chosen(part) for part, _ in plan.parts]
    yield from parts.pop(0) if _first_slot(type(plan)) else ()
    yield plan
    for part in parts:
        yield from part


def choices_made(schema: Schema, picks: Sequence[Any]) -> list[tuple[str, list[int]]]:
    """Each operation of these picks, with the places of those that chose it and its arguments."""
    due, made, unfinished = enumerate(picks), list[tuple[str, list[int]]](), list[list[int]]()

    def choose(choice: Choice) -> Any:
        at, pick = next(due)
        if "then" in choice.cues:
            unfinished.pop()
        if pick in OPERATIONS and not {"start", "then"}.isdisjoint(choice.cues):
            unfinished.append([])
            made.append((pick, unfinished[-1]))
        if pick != END:
            unfinished[-1].append(at)
        return pick

    build(schema, choose)
    return made


def symbols() -> list[str]:
    """Every action and cue."""
    found = [END, SAID, NO_QUESTION, *UNSPOKEN, op.CHANGES, op.TIME, *OPERATIONS]
    found += ["whole", "start", "then", "option", "first word", "last word", "one row"]
    found += [sort for each in get_args(Sort) for sort in get_args(each)]
    for operation in get_args(op.Plan):
        found.append(operation.__name__)
        for each in _arguments(operation):
            found += [f"{each.name}=", _site(operation, each)]
            found += () if isinstance(each.role, Slot | Name | Given) else each.role
    return list(dict.fromkeys(found))


def rewritten(plan: op.Plan, change: Callable[[op.Plan], op.Plan]) -> op.Plan:
    """The plan with `change` made to each operation, after its parts."""
    parts = {}
    for each in plan.arguments:
        if isinstance(each.role, Slot) and (given := each.given(plan)):
            changed = tuple(rewritten(part, change) for part in given)
            parts[each.name] = changed if each.several else changed[0]
    return change(replace(plan, **parts) if parts else plan)  # type: ignore[arg-type]


class _Builder:
    def __init__(self, schema: Schema, choose: Callable[[Choice], Any]) -> None:
        self._schema, self._chooser, self._count = schema, choose, 0

    def whole(self) -> op.Plan | None:
        name = self._choose(Choice(("whole", "start"), None, (NO_QUESTION, *_STARTS)))
        return None if name == NO_QUESTION else self._chain(name, "whole", None, None)

    def _choose(self, choice: Choice) -> Any:
        self._count += 1
        if self._count > MOST_CHOICES:
            raise PlanError("that needs too long a plan")
        return self._chooser(choice)

    def _part(self, site: str, slot: Slot, it: Type | str | None) -> op.Plan:
        held = it if isinstance(it, Type) else None
        starts = _STARTS + ("it",) * bool(held) + (SAID, *UNSPOKEN) * (site in _TAKE_CONSTANTS)
        name = self._choose(Choice((site, "start"), held, starts))
        if name == SAID or name in UNSPOKEN:
            return op.Constant(self._literal(name, site), type=NUMBER)
        return self._chain(name, site, slot, it)

    def _chain(self, name: str, site: str, slot: Slot | None, it: Type | str | None) -> op.Plan:
        plan = self._operation(name, None, it)
        while plan.type != REPORT:
            its = plan.type
            cues = (site, "then", its.sort, *["one row"] * its.single)
            name = self._choose(Choice(cues, its, _next(its.sort, its.single, its.is_list, slot)))
            if name == END:
                break
            plan = self._operation(name, plan, it)
        return plan

    def _operation(self, name: str, first: op.Plan | None, it: Type | str | None) -> op.Plan:
        operation = OPERATIONS[name]
        required, optional = _split(operation)
        given: dict[str, Any] = {each.name: each.default for each in optional}
        if arguments_of(operation)[:1] and arguments_of(operation)[0].name == VERB:
            given[VERB] = name
        if first is not None:
            given[required[0].name], required = first, required[1:]
        for each in required:
            given[each.name] = self._argument(operation, each, given, it)
        while optional:
            options = tuple(f"{each.name}=" for each in optional)
            choice = Choice(
                (operation.__name__, "option"), first.type if first else None, (END, *options)
            )
            if (picked := self._choose(choice)) == END:
                break
            each = optional[at := options.index(picked)]
            value = self._argument(operation, each, given, it)
            given[each.name] = (*given[each.name], value) if each.several else value
            optional = optional[at + (not each.several) :]
        return self._typed(operation(**given), it)

    def _argument(
        self, operation: type, argument: Argument, given: dict[str, Any], it: Type | str | None
    ) -> Any:
        site, role = _site(operation, argument), argument.role
        held = given["of"].type if "of" in given else None
        if isinstance(role, Slot):
            return self._part(site, role, row_of(given["of"]) if role.per_row else it)
        if role is Given.TEXT:
            return self._literal(SAID, site)
        if isinstance(role, Given):
            return self._literal(self._choose(Choice((site,), held, (SAID, "1"))), site)
        if isinstance(role, Name):
            names = names_for(operation, role, given, self._schema)
            actions = (op.CHANGES, op.TIME) if role is Name.MEASURE else ()
            table, said_otherwise = _table(role, held), (op.STOPS, *actions) if actions else ()
            rows = tuple(Row(table, name) for name in names if name not in said_otherwise)
            picked = self._choose(Choice((site,), held, actions, table, rows))
            return picked.name if isinstance(picked, Row) else picked
        return self._choose(Choice((site,), held, role))

    def _literal(self, action: str, site: str) -> Any:
        if action != SAID:
            return UNSPOKEN[action]
        first = self._choose(Choice((site, "first word"), first_word=0))
        return Said(first, self._choose(Choice((site, "last word"), first_word=first)))

    def _typed(self, plan: op.Plan, it: Type | str | None) -> op.Plan:
        """What the question's own words and times settle is checked later, with the whole plan."""
        if isinstance(plan, op.Compare) and isinstance(plan.right, op.Constant):
            return replace(plan, type=FLAG)
        if isinstance(plan, op.Convert):
            return replace(plan, type=NUMBER._replace(unit=plan.unit))
        plain = replace(plan, limit=None) if isinstance(plan, op.Within) else plan
        if isinstance(plain, op.Search) and plain.by in (op.TIME, op.CHANGES):
            plain = replace(plain, by=op.STOPS)
        return replace(plan, type=type_of(plain, self._schema, it))


def _picks(plan: Any) -> Iterator[Pick]:
    if isinstance(plan, op.Constant):
        yield from _literal_picks(plan.value)
        return
    yield from _links(plan)
    if not isinstance(plan, op.Report):
        yield END


def _links(plan: Any) -> Iterator[Pick]:
    required, optional = _split(plan.__class__)
    if _first_slot(type(plan)):
        yield from _links(getattr(plan, required[0].name))
        required = required[1:]
    yield name_of(plan)
    for each in required:
        yield from _argument_picks(plan, each, getattr(plan, each.name))
    is_open = bool(optional)
    for each in optional:
        for value in each.given(plan) if getattr(plan, each.name) != each.default else ():
            yield f"{each.name}="
            yield from _argument_picks(plan, each, value)
            is_open = each.several or each is not optional[-1]
    if is_open:
        yield END


def _argument_picks(plan: Any, argument: Argument, value: Any) -> Iterator[Pick]:
    role = argument.role
    if isinstance(role, Slot):
        yield from _picks(value)
    elif isinstance(role, Given):
        yield from value if role is Given.TEXT else _literal_picks(value)
    elif isinstance(role, Name) and not (role is Name.MEASURE and value in (op.CHANGES, op.TIME)):
        # Which table an attribute is in is known only as the plan is built.
        yield Row(_table(role, None), value)
    else:
        yield value


def _literal_picks(value: Any) -> tuple[Pick, ...]:
    return (SAID, *value) if isinstance(value, Said) else (str(value),)


def _table(role: Name, held: Type | None) -> Table:
    if role in (Name.KIND, Name.RELATION):
        return "kind" if role is Name.KIND else "relation"
    is_of_edges = role is Name.MEASURE or (held is not None and held.sort == "edges")
    return "edge attribute" if is_of_edges else "node attribute"


def _site(operation: type, argument: Argument) -> str:
    return f"{operation.__name__}.{argument.name}"


def _arguments(operation: type) -> list[Argument]:
    """Those that are chosen. A name comes before its kind, and which node it is comes later."""
    chosen = [each for each in arguments_of(operation) if each.name not in (VERB, "id")]
    return chosen[::-1] if operation is op.Find else chosen


@cache
def _split(operation: Any) -> tuple[list[Argument], list[Argument]]:
    """The required arguments, and the rest."""
    chosen = _arguments(operation)
    return [it for it in chosen if it.is_required], [it for it in chosen if not it.is_required]


def _first_slot(operation: Any) -> Slot | None:
    required, _ = _split(operation)
    return required[0].role if required and isinstance(required[0].role, Slot) else None


@cache
def _next(sort: Sort, single: bool, is_list: bool, slot: Slot | None) -> tuple[str, ...]:
    """What can be done with a set or a value that is to fill this slot, or else be the answer."""
    held = Type(sort, single=single, is_list=is_list)
    takers = [
        name
        for name, operation in OPERATIONS.items()
        if (first := _first_slot(operation)) and first.takes(held)
        if slot is None or operation not in get_args(op.Report)
    ]
    return (*takers, END) if slot is None or slot.takes(held) else tuple(takers)


_STARTS = tuple(
    name
    for name, operation in OPERATIONS.items()
    if not _first_slot(operation) and operation not in (op.It, op.Constant)
)
