"""One graph's nodes, properties and relationships, as a query spells them."""

from abc import ABC, abstractmethod

import polars as pl

from macgraph.graph.boarding import MAY_ALIGHT, MAY_BOARD, closed_ends
from macgraph.graph.graph import Graph
from macgraph.graph.kinds import memberships
from macgraph.graph.schema import ON, schema_of
from macgraph.plan import operations as op
from macgraph.plan.cypher.query import Clauses, Query
from macgraph.plan.types import Type

Kinds = frozenset[str]
ANY: Kinds = frozenset()
"""Any kind that an edge can end at."""


class Patterns(ABC):
    scope = ""
    """A label expression, such as `:A|B`, that keeps an edge's far end inside the graph."""
    has_ways_back = False
    """A two-way edge is a pair of relationships, and the second has a negative `_row`."""
    may_gain_nameless = False
    via_kind: str | None = None
    """The one kind that edges run via, if there is one."""

    def __init__(self, graph: Graph) -> None:
        self.schema = schema_of(graph)
        self._closing = set(closed_ends(graph.edges))
        members = memberships(graph.nodes)
        names = members.select("kind", name=graph.nodes["name"][members["row"]])
        shared = names.filter(pl.col("name").is_duplicated())
        self.has_namesakes = graph.nodes["name"].n_unique() < len(graph.nodes)
        self.shared_names = set(shared.filter(shared.is_duplicated()).iter_rows())
        """Each a kind and a name."""

    def is_named_alone(self, find: op.Find) -> bool:
        """Whether its kind and name pick out just its nodes."""
        return len(find.id) < 2 and (find.kind, find.name) not in self.shared_names

    def has_closed_ends(self, way: op.Way) -> bool:
        """Whether there are places where a rider may not get on, or off."""
        return bool(self._closing) and ON not in way.along

    def is_open(self, edge: str, end: str) -> str:
        """Whether a rider may get on or off at this end of an edge."""
        source, target = (
            f"coalesce({self.cell(edge, Type('edges'), name)}, true)"
            if name in self._closing
            else "true"
            for name in (MAY_BOARD, MAY_ALIGHT)
        )
        return f"CASE {end} WHEN startNode({edge}) THEN {source} ELSE {target} END"

    @abstractmethod
    def begin(self, plan: op.Plan) -> Query:
        """An empty query for the plan. Raises UnsayableError if there can be none."""

    @abstractmethod
    def every(self, node: str, kind: str | None, query: Query) -> Clauses:
        """Yields each node of a kind, or of any."""

    @abstractmethod
    def found(self, node: str, find: op.Find, query: Query) -> Clauses:
        """Yields the nodes that are named."""

    @abstractmethod
    def is_a(self, node: str, kind: str, query: Query) -> str: ...

    @abstractmethod
    def is_found(self, node: str, find: op.Find, query: Query) -> str: ...

    @abstractmethod
    def described(self, find: op.Find, query: Query) -> str | None:
        """Its label and name, if those alone can stand for it beside a node of the graph."""

    @abstractmethod
    def name(self, node: str, kinds: Kinds = ANY) -> str: ...

    @abstractmethod
    def id(self, node: str, kinds: Kinds = ANY) -> str: ...

    @abstractmethod
    def edge_order(self, edge: str) -> str:
        """What puts edges in the order of the edge table."""

    @abstractmethod
    def cell(self, row: str, of: Type, attribute: str) -> str:
        """A node's or an edge's attribute, as questions see it."""

    @abstractmethod
    def types(self, along: tuple[str, ...]) -> str: ...

    @abstractmethod
    def arrow(self, way: op.Way, direction: str | None, inside: str) -> str: ...

    @abstractmethod
    def may_loop(self, way: op.Way) -> bool:
        """Whether one of its edges may end where it starts."""

    @abstractmethod
    def via(self, edge: str) -> str:
        """The id of the node that an edge runs via, or null."""

    @abstractmethod
    def via_name(self, edge: str) -> str: ...

    @abstractmethod
    def add_via(self, clauses: Clauses, edge: str, line: str) -> None:
        """Yields the node that an edge runs via."""

    @abstractmethod
    def add_membership(
        self, clauses: Clauses, start: str, end: str, way: op.Way, query: Query
    ) -> None:
        """Yields a node's lines, or a line's nodes."""

    @abstractmethod
    def most_states(self, is_ruled: bool) -> str:
        """At least the number of ways to be at a node: on foot, or aboard something."""


def arrow(direction: str | None, inside: str) -> str:
    if direction == "either":
        return f"-[{inside}]-"
    return f"-[{inside}]->" if direction == "forward" else f"<-[{inside}]-"
