"""A version 1 plan: a list of steps. Each gives a set of rows, and the last reads one out."""

from __future__ import annotations

from enum import StrEnum
from typing import Any, NamedTuple

from macgraph.plan import referent
from macgraph.plan.referent import Referent

# Two relations that every graph has without listing them.
VIA = "@via"
"""From both ends of an edge to the node that it runs via: from a station to its lines."""
ATTRIBUTE = "@attribute"
"""From a node to each of its values."""

# A mention's label is a kind of node or one of these.
VALUE, NUMBER = referent.VALUE, referent.LITERAL
PROPERTY, FLAG = "@property", "@flag"
WORD_LABELS = (VALUE, PROPERTY, FLAG, NUMBER)


class Op(StrEnum):
    """What a step does. Each row of a set carries a number, which is 0 unless said otherwise."""

    FIND = "find"
    """The nodes that `mention` names."""
    ALL = "all"
    """Every node of `kind`."""
    FOLLOW = "follow"
    """The rows one edge from `first`, each with the number of different rows that led to it."""
    HAVING = "having"
    """The rows of `first` with the value `mention`; with only a `detail`, where that is true."""
    LACKING = "lacking"
    """The rows of `first` with some other value. A row with no value passes neither test."""
    INTERSECT = "intersect"
    UNITE = "unite"
    SUBTRACT = "subtract"
    SPREAD = "spread"
    """Follow repeated, with distances: the nearest rows of `second`, or else all others within
    `detail` steps. Rows of `blocked` are not passed through."""
    KEEP_MOST = "keep_most"
    KEEP_LEAST = "keep_least"
    KEEP_ONE = "keep_one"
    KEEP_TWO = "keep_two"
    KEEP_EQUAL = "keep_equal"
    """The rows of `first` whose number is the greatest, the least, 1, 2, or `detail`."""
    CYCLES = "cycles"
    """The rows of `first` that lie on a cycle of three or more nodes."""
    ROUTES = "routes"
    """The rows of `second`, each with its number of simple routes from `first`."""
    CHANGES = "changes"
    """The rows of `second` that `first` reaches, each with its fewest changes of `via`."""

    # Read-outs
    ANY = "any"
    NONE = "none"
    """Both are null when `first` is empty and some test met only rows without a value."""
    SEVERAL = "several"
    LIST = "list"
    COUNT = "count"
    VALUE = "value"
    DISTANCE = "distance"
    """The least number in `first`; null when it is empty."""
    BETWEEN = "between"
    """That distance less one, and never under 0."""
    TOTAL = "total"
    """The sum of the numbers in `first`."""
    ROUTE = "route"
    """The names along the way that the spread `first` found; null when there is none."""
    MORE = "more"
    FEWER = "fewer"
    EQUAL = "equal"
    """The size of `first` against that of `second`, or against the number `detail`."""
    UNSUPPORTED = "unsupported"


TESTS = frozenset({Op.HAVING, Op.LACKING})
KEEPS = frozenset({Op.KEEP_MOST, Op.KEEP_LEAST, Op.KEEP_ONE, Op.KEEP_TWO, Op.KEEP_EQUAL})
ALGORITHMS = frozenset({Op.CYCLES, Op.ROUTES, Op.CHANGES})
COMPARISONS = frozenset({Op.MORE, Op.FEWER, Op.EQUAL})
READ_OUTS = frozenset(list(Op)[list(Op).index(Op.ANY) :])

DIRECTIONS = ("either", "forward", "backward")
SCOPES = ("", "only", "without")


class Action(NamedTuple):
    """The part of a step that does not depend on the question's mentions or on earlier steps."""

    op: Op
    kind: str = ""
    relations: tuple[str, ...] = ()
    direction: str = "either"
    """Which way one-way edges may be taken. Two-way edges fit every direction."""
    scope: str = ""
    """Take "only" the edges, or go "without" the edges, of the line or attribute `mention`."""

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> Action:
        relations = tuple(fields.get("relations", ()))
        return cls(**{**fields, "op": Op(fields["op"]), "relations": relations})

    def to_json(self) -> dict[str, Any]:
        defaults = self._field_defaults
        return {
            name: value for name, value in self._asdict().items() if value != defaults.get(name)
        }


class Step(NamedTuple):
    """An action with its operands: three earlier steps and two mentions, each by its position."""

    action: Action
    first: int | None = None
    second: int | None = None
    blocked: int | None = None
    mention: int | None = None
    """A name or a value; or the line or attribute that scopes the edges."""
    detail: int | None = None
    """A number; or the attribute that a test looks at."""

    @property
    def op(self) -> Op:
        return self.action.op

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> Step:
        given = {name: value for name, value in fields.items() if value is not None}
        operands = [given.pop(name, None) for name in cls._fields[1:]]
        return cls(Action.from_json(given), *operands)

    def to_json(self) -> dict[str, Any]:
        operands = zip(self._fields[1:], self[1:], strict=True)
        return self.action.to_json() | {name: at for name, at in operands if at is not None}


Plan = tuple[Step, ...]


def tested(step: Step, referents: tuple[Referent, ...]) -> Referent:
    """The attribute and value that a having or lacking step compares with."""
    at = step.detail if step.mention is None else step.mention
    assert at is not None
    return referents[at]


def is_existence(plan: Plan) -> bool:
    """Whether the plan asks only if a name is there, so that a missing name is an answer."""
    return len(plan) == 2 and plan[0].op is Op.FIND and plan[1].op is Op.ANY


def number_of(step: Step, referents: tuple[Referent, ...]) -> int | None:
    """The number that a spread, a keep or a comparison points at."""
    return None if step.detail is None else int(referents[step.detail].value or 0)
