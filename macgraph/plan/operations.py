"""The table of operations. A plan is a tree of them.

Each class declares its arguments once, with their roles. Checking, the text form and the choices
open to a network all come from these declarations. Whatever gives a plan a meaning matches on
the unions at the foot of this file, so an operation that it forgets is a type error.

A `verb` lists the names that one operation goes by in the text form.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Annotated, Literal

from macgraph.graph.cells import Scalar
from macgraph.plan.arguments import IN_PLACE, Argument, arguments_of, plan_arguments
from macgraph.plan.types import REPORT, ROW_SORTS, VALUE_SORTS, Given, Name, Slot, Type

_ORDERED = ("number", "date", "text")

# What an argument may be.
AnyRows = Annotated["Rows", Slot("a set", ROW_SORTS)]
Nodes = Annotated["Rows", Slot("nodes", ("nodes",))]
OneNode = Annotated["Rows", Slot("one node", ("nodes",), single=True)]
SomeEdges = Annotated["Rows", Slot("edges", ("edges",))]
Things = Annotated["Rows", Slot("nodes or edges", ("nodes", "edges"))]
OneThing = Annotated["Rows", Slot("one node or edge", ("nodes", "edges"), single=True)]
Named = Annotated["Rows", Slot("nodes or groups", ("nodes", "groups"))]
AnyValue = Annotated["Value", Slot("one value", VALUE_SORTS)]
Values = Annotated["Value", Slot("a value", VALUE_SORTS, lists=True)]
Number = Annotated["Value", Slot("a number", ("number",))]
Date = Annotated["Value", Slot("a date", ("date",))]
Condition = Annotated["Value", Slot("a condition", ("flag",))]
Test = Annotated["Value", Slot("a condition", ("flag",), per_row=True)]
Quantity = Annotated["Value", Slot("a number, a date or text", _ORDERED, per_row=True)]
Key = Annotated["Value", Slot("a value", VALUE_SORTS, lists=True, per_row=True)]
Column = Annotated[
    "Value | Rows",
    Slot("a value, nodes or groups", (*VALUE_SORTS, "nodes", "groups"), lists=True, per_row=True),
]
Kind = Annotated[str, Name.KIND]
Relations = tuple[Annotated[str, Name.RELATION], ...]
Text = Annotated[str, Given.TEXT]
Whole = Annotated[int, Given.COUNT]
Direction = Literal["forward", "backward", "either"]
Unit = Literal["seconds", "minutes", "hours", "metres", "kilometres", "miles"]

OPPOSITE: dict[Direction | None, Direction] = {
    "forward": "backward",
    "backward": "forward",
    "either": "either",
}
STOPS, CHANGES, TIME = "stops", "changes", "time"
TICKS = 1_000_000
"""Costs are added up in millionths, so that 0.1 and 0.2 tie with 0.3."""
COORDINATES = ("latitude", "longitude")
EARTH_RADIUS = 6371.0088
DATE = "date"
"""The unit of a constant that is a year, a month or a day. It stands for all of that time."""


@dataclass(frozen=True)
class Operation:
    type: Type = field(default=REPORT, kw_only=True, compare=False, repr=False)
    """Filled in by the checker."""
    parts: list[tuple[Plan, Slot]] = field(init=False, compare=False, repr=False)
    """The arguments that are plans themselves."""
    uses_it: bool = field(init=False, compare=False, repr=False)
    """Whether it differs from row to row of the set that it is asked about."""

    @property
    def arguments(self) -> tuple[Argument, ...]:
        return arguments_of(type(self))

    def __post_init__(self) -> None:
        # Every reader of a plan asks for these, so they are worked out once, and early.
        parts = [
            (part, slot)
            for name, slot, is_several in plan_arguments(type(self))
            if (given := getattr(self, name))
            for part in (given if is_several else (given,))
        ]
        uses_it = any(part.uses_it for part, slot in parts if not slot.per_row)
        vars(self).update(parts=parts, uses_it=uses_it or isinstance(self, It))

    def steps(self) -> Iterator[Operation]:
        """Its operations, each after its parts, less those that are worked out for each row."""
        for part, slot in self.parts:
            if not slot.per_row:
                yield from part.steps()
        yield self

    def walk(self) -> Iterator[Operation]:
        """Every operation in it, each after its parts."""
        for part, _ in self.parts:
            yield from part.walk()
        yield self


@dataclass(frozen=True, kw_only=True)
class Way(Operation):
    """Which edges an operation may take."""

    along: Relations = ()
    """Any relation, if none is given."""
    direction: Direction | None = None
    """Which way one-way edges may be taken. Two-way edges fit every direction."""
    only: Nodes | None = None
    without: Nodes | None = None
    """Take only the edges, or none of the edges, that run via these nodes."""
    has_usual_direction: bool = field(default=False, compare=False, repr=False)
    """Set by the checker: the text form need not give the direction."""


@dataclass(frozen=True, kw_only=True)
class Search(Way):
    """A way over many edges, at the least cost."""

    avoiding: Nodes | None = None
    """Nodes that may be its ends, but are never passed through."""
    by: Annotated[str, Name.MEASURE] = STOPS
    """What it costs: stops, changes, time, or a numeric attribute of the edges."""


# Sets


@dataclass(frozen=True)
class It(Operation):
    """The row being tested, ranked or listed. For a group, its members."""


@dataclass(frozen=True)
class Find(Operation):
    """The node of this kind and name."""

    kind: Kind
    name: Text
    id: tuple[Text, ...] = ()
    """Which of the nodes with that name. With none, there is no such node."""


@dataclass(frozen=True)
class All(Operation):
    """Every node of a kind."""

    kind: Kind


@dataclass(frozen=True)
class AllEdges(Operation):
    """Every edge of these relations."""

    along: Relations = field(default=(), metadata=IN_PLACE)


@dataclass(frozen=True)
class Follow(Way):
    """The other nodes one edge away."""

    of: Nodes
    along: Relations = field(default=(), kw_only=True, metadata=IN_PLACE)
    kind: Kind | None = None


@dataclass(frozen=True)
class Edges(Way):
    """The edges that leave these nodes."""

    of: Nodes
    along: Relations = field(default=(), kw_only=True, metadata=IN_PLACE)


@dataclass(frozen=True)
class Ends(Operation):
    """The nodes that these edges start at, end at, or run via."""

    verb: Literal["sources", "targets", "vias"]
    of: SomeEdges


@dataclass(frozen=True)
class Join(Operation):
    """The rows in both sets, in either, or in the first alone."""

    verb: Literal["&", "|", "-"]
    left: AnyRows
    right: AnyRows


@dataclass(frozen=True)
class Where(Operation):
    """The rows that pass a test. One with no value passes neither a test nor its negation."""

    of: AnyRows
    test: Test


@dataclass(frozen=True)
class Rank(Operation):
    """The rows with the highest or lowest value, or the second or a later one, with every tie."""

    verb: Literal["highest", "lowest"]
    of: AnyRows
    by: Quantity
    place: Whole = 1


@dataclass(frozen=True)
class Sort(Operation):
    """The rows that have a value, in its order and then by name; perhaps only the first few."""

    verb: Literal["descending", "ascending"]
    of: AnyRows
    by: Quantity
    count: Whole | None = None


@dataclass(frozen=True)
class Groups(Operation):
    """The different values that the rows have, each with its rows as members."""

    of: Things
    by: Key


@dataclass(frozen=True)
class Within(Search):
    """The other nodes that can be reached, perhaps for at most a given cost."""

    of: Nodes
    limit: Number | None = field(default=None, metadata=IN_PLACE)


@dataclass(frozen=True)
class Nearest(Search):
    """The nodes of the second set that cost least to reach from the first."""

    of: Nodes
    among: Nodes


@dataclass(frozen=True)
class OnCycle(Way):
    """Those of the nodes that lie on a cycle of three or more, whichever way its edges go."""

    of: Nodes


@dataclass(frozen=True)
class CutOff(Way):
    """The nodes that leave the graph's largest connected part when these nodes or edges close."""

    closed: Nodes | None = field(default=None, metadata=IN_PLACE)


# Values


@dataclass(frozen=True)
class Constant(Operation):
    value: Annotated[Scalar, Given.SCALAR]
    unit: Text = ""


@dataclass(frozen=True)
class Get(Operation):
    """An attribute of one node or edge."""

    of: OneThing
    attribute: Annotated[str, Name.ATTRIBUTE]


@dataclass(frozen=True)
class Count(Operation):
    """How many rows a set has."""

    of: AnyRows


@dataclass(frozen=True)
class Aggregate(Operation):
    """One value for a set, over the rows that have one. An empty set's total is 0."""

    verb: Literal["total", "average", "minimum", "maximum"]
    of: AnyRows
    value: Quantity


@dataclass(frozen=True)
class Year(Operation):
    """A date's year."""

    of: Date


@dataclass(frozen=True)
class Convert(Operation):
    """A time or a length in another unit."""

    of: Number
    unit: Unit


@dataclass(frozen=True)
class Distance(Search):
    """The least cost from the first set to the second, by way of each `via` in turn.

    Or the number of nodes strictly between them, on a route with the fewest stops.
    """

    verb: Literal["distance", "count_between"]
    of: Nodes
    to: Nodes
    via: tuple[OneNode, ...] = ()


@dataclass(frozen=True)
class RouteCount(Way):
    """How many routes join two nodes without passing any node twice."""

    of: OneNode
    to: OneNode


@dataclass(frozen=True)
class Crow(Operation):
    """Great-circle kilometres between two nodes, or the degrees from north at which it sets out."""

    verb: Literal["apart", "bearing"]
    of: OneNode
    to: OneNode


# Conditions: values that are true, false or not recorded


@dataclass(frozen=True)
class Compare(Operation):
    """A list passes if any of its values does, and is unequal if none is equal."""

    verb: Literal["==", "!=", "<", "<=", ">", ">=", "starts_with", "ends_with", "contains"]
    left: Values
    right: AnyValue

    @property
    def capped(self) -> tuple[bool, bool]:
        """For each side, whether it is a distance that the other puts an upper bound on.

        With no route, such a side counts as infinite: it is known to be within no bound.
        """
        return (
            self.verb in ("<", "<=", "==", "!=") and _is_distance(self.left),
            self.verb in (">", ">=", "==", "!=") and _is_distance(self.right),
        )


def _is_distance(value: Value) -> bool:
    return isinstance(value.of if isinstance(value, Convert) else value, Distance)


@dataclass(frozen=True)
class Logic(Operation):
    verb: Literal["and", "or"]
    left: Condition
    right: Condition


@dataclass(frozen=True)
class Not(Operation):
    of: Condition


@dataclass(frozen=True)
class Missing(Operation):
    """Whether a value is not recorded, or there is no route."""

    of: Values


@dataclass(frozen=True)
class Exists(Operation):
    """Whether a set has any row.

    That is not recorded when the set is empty and one of its `tests` met only missing values.
    """

    of: AnyRows

    @property
    def tests(self) -> list[Where]:
        """Those that make the set, unless it is made anew for each row of another."""
        return [] if self.uses_it else [each for each in self.of.steps() if isinstance(each, Where)]


@dataclass(frozen=True)
class Only(Operation):
    """Whether a set has rows, and none outside the second set."""

    of: Things
    among: Things


# Reports: whole answers, which no other operation takes


@dataclass(frozen=True)
class Route(Search):
    """The cheapest route, the nodes strictly between its ends, or its second node.

    Ties go to fewer changes, then to fewer stops.
    """

    verb: Literal["route", "between", "next_stop"]
    of: Nodes
    to: Nodes
    via: tuple[OneNode, ...] = ()


@dataclass(frozen=True)
class InOrder(Operation):
    """The nodes along a line, from one end or from `start`. Branches follow one another."""

    of: OneNode
    start: OneNode | None = None


@dataclass(frozen=True)
class Table(Operation):
    """A row for each row of the set: its name, then these columns, or else all its attributes."""

    of: AnyRows
    columns: tuple[Column, ...] = field(default=(), metadata=IN_PLACE)


@dataclass(frozen=True)
class One(Operation):
    """The set's one name; a list if it has several, and null if it has none."""

    of: Named


Narrowing = Where | Rank | Sort | OnCycle
Rows = (
    It | Find | All | AllEdges | Follow | Edges | Ends | Join | Groups
    | Narrowing | Within | Nearest | CutOff
)  # fmt: skip
Value = (
    Constant | Get | Count | Aggregate | Year | Convert | Distance | RouteCount | Crow
    | Compare | Logic | Not | Missing | Exists | Only
)  # fmt: skip
Report = Route | InOrder | Table | One
Plan = Rows | Value | Report
"""A set's answer is its names, sorted unless the set has an order of its own."""
