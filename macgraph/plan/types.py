"""The types of plans, and the roles that an operation's arguments can have."""

from __future__ import annotations

from enum import Enum
from typing import Literal, NamedTuple

from macgraph.graph.schema import ValueSort

Sort = Literal["nodes", "edges", "groups", "report"] | ValueSort
ROW_SORTS: tuple[Sort, ...] = ("nodes", "edges", "groups")
VALUE_SORTS: tuple[Sort, ...] = ("number", "date", "text", "flag")


class Type(NamedTuple):
    sort: Sort
    names: frozenset[str] = frozenset()
    """The kinds of nodes, or the relations of edges."""
    single: bool = False
    """A set that never has more than one row."""
    is_list: bool = False
    """A value that is a list."""
    unit: str = ""
    members: Type | None = None
    """What is inside groups."""
    key: Type | None = None
    """What groups are told apart by."""


FLAG, NUMBER, REPORT = Type("flag"), Type("number"), Type("report")


class Slot(NamedTuple):
    """What an argument that is itself a plan must give."""

    wanted: str
    """In words, for an error."""
    sorts: tuple[Sort, ...]
    single: bool = False
    lists: bool = False
    """Whether a value may be a list."""
    per_row: bool = False
    """It is worked out for each row of the operation's first argument, which it calls `it`."""

    def takes(self, given: Type) -> bool:
        is_single_enough = given.single or not self.single
        return given.sort in self.sorts and is_single_enough and (self.lists or not given.is_list)


class Name(Enum):
    """An argument that points at a row of the schema."""

    KIND = "kind"
    RELATION = "relation"
    ATTRIBUTE = "attribute"
    MEASURE = "measure"


class Given(Enum):
    """An argument that is written out."""

    TEXT = "text in quotes"
    COUNT = "a whole number from 1 up"
    SCALAR = "a number, text, True or False"


Role = Slot | Name | Given | tuple[str, ...]
"""The last is a choice among fixed words."""
