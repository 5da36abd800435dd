"""What the parts of the Cypher writer hand one another."""

from typing import NamedTuple, Protocol

from macgraph.plan import operations as op
from macgraph.plan.cypher.patterns import Patterns
from macgraph.plan.cypher.query import Clauses, Query


class At(NamedTuple):
    """Where in the query something is being written."""

    it: str
    """The variable for the row under test, if there is one."""
    clauses: Clauses
    """Those that yield it. What depends on that row is defined at their end."""
    is_group: bool = False


class Rows(NamedTuple):
    clauses: Clauses
    row: str

    def each(self, of: op.Rows) -> At:
        return At(self.row, self.clauses, of.type.sort == "groups")


class SetWriter(Protocol):
    """As much of the writer as ways need, to write their arguments."""

    query: Query
    patterns: Patterns

    def rows(self, plan: op.Rows, at: At) -> Rows: ...
    def value(self, plan: op.Value, at: At) -> str: ...
    def contains(self, plan: op.Rows, row: str, at: At) -> str: ...
    def listed(self, plan: op.Rows, at: At) -> str: ...
    def one(self, plan: op.Rows, at: At) -> str: ...
    def unwound(self, items: str) -> Rows: ...
    def every_node(self, kind: str | None = None) -> Rows: ...
