"""Patterns for one edge of a way, and for paths of them."""

from collections.abc import Callable

from macgraph.graph.schema import ON
from macgraph.plan import operations as op
from macgraph.plan.cypher.query import Clauses
from macgraph.plan.cypher.writing import At, SetWriter

Condition = Callable[[str], str]
"""Given a variable for a node, a condition on that node."""


class Hops:
    def __init__(self, writer: SetWriter, way: op.Way, at: At) -> None:
        self._writer, self._way, self._at = writer, way, at
        self._patterns, self._variable = writer.patterns, writer.query.variable
        self._has_lines = way.only is not None or way.without is not None

    @property
    def _types(self) -> str:
        return self._patterns.types(self._way.along)

    def hop(self, clauses: Clauses, start: str, end: str, direction: str | None = None) -> None:
        """Adds a match of one edge to another node."""
        if ON in self._way.along:
            return self._patterns.add_membership(clauses, start, end, self._way, self._writer.query)
        edge = self._variable("r") if self._has_lines else ""
        arrow = self._patterns.arrow(
            self._way, direction or self._way.direction, edge + self._types
        )
        conditions = self._on_lines(edge)
        if self._patterns.may_loop(self._way):
            conditions.append(f"{end} <> {start}")
        clauses.match(start, f"{arrow}({end}{self._patterns.scope})")
        return clauses.where(*conditions)

    def edge(self, clauses: Clauses, start: str, end: str = "") -> str:
        """Adds a match of the very relationship that holds an edge's attributes, and names it."""
        edge, direction = self._variable("r"), self._way.direction
        conditions = self._on_lines(edge)
        if self._patterns.has_ways_back:
            conditions.append(f"{edge}._row >= 0")
            if direction != "either":
                near_end = "startNode" if direction == "forward" else "endNode"
                conditions.append(f"(NOT {edge}.directed OR {near_end}({edge}) = {start})")
            direction = "either"
        arrow = self._patterns.arrow(self._way, direction, edge + self._types)
        clauses.match(start, f"{arrow}({end}{self._patterns.scope})")
        clauses.where(*conditions)
        return edge

    def shortest(
        self, start: str, end: str, may_enter: Condition | None, direction: str | None = None
    ) -> str:
        """A pattern for one path with the fewest edges. Neo4j searches from both ends."""
        edge = self._variable("r") if self._has_lines else ""
        arrow = self._patterns.arrow(
            self._way, direction or self._way.direction, edge + self._types
        )
        may_enter = self._inside(may_enter)
        ahead = self._variable("y") if may_enter else ""
        conditions = [*self._on_lines(edge), *([may_enter(ahead)] if may_enter else [])]
        if not conditions:
            return f"ANY SHORTEST ({start}){arrow}*({end})"
        return (
            f"ANY SHORTEST ({start})((){arrow}({ahead}) WHERE {' AND '.join(conditions)})*({end})"
        )

    def reach(
        self,
        clauses: Clauses,
        start: str,
        end: str,
        may_enter: Condition | None,
        limit: int | None = None,
        direction: str | None = None,
    ) -> str:
        """Adds a match of paths to every node within reach, and names the path.

        Keep only distinct ends or least lengths: Neo4j then makes it one breadth-first search.
        """
        path, edge, node = map(self._variable, ("path", "r", "y"))
        lengths = f"*0..{'' if limit is None else limit}"
        arrow = self._patterns.arrow(
            self._way, direction or self._way.direction, self._types + lengths
        )
        conditions = []
        if on_lines := self._on_lines(edge):
            conditions.append(
                f"all({edge} IN relationships({path}) WHERE {' AND '.join(on_lines)})"
            )
        if may_enter := self._inside(may_enter):
            conditions.append(
                f"all({node} IN nodes({path}) WHERE {node} = {start} OR {may_enter(node)})"
            )
        clauses.add(f"MATCH {path} = ({start}){arrow}({end})")
        clauses.where(*conditions)
        return path

    def _inside(self, may_enter: Condition | None) -> Condition | None:
        """That condition, and that a path stays within the graph."""
        if not (scope := self._patterns.scope):
            return may_enter
        return lambda node: f"{node}{scope}" + (f" AND {may_enter(node)}" if may_enter else "")

    def _on_lines(self, edge: str) -> list[str]:
        conditions = []
        if self._way.only is not None:
            conditions.append(self._runs_via(edge, self._way.only))
        if self._way.without is not None:
            conditions.append(f"NOT coalesce({self._runs_via(edge, self._way.without)}, false)")
        return conditions

    def _runs_via(self, edge: str, lines: op.Rows) -> str:
        patterns, query = self._patterns, self._writer.query
        if isinstance(lines, op.Find):
            if patterns.is_named_alone(lines) and lines.kind == patterns.via_kind:
                return f"{patterns.via_name(edge)} = {query.parameter('name', lines.name)}"
            return f"{patterns.via(edge)} IN {query.parameter('ids', list(lines.id))}"
        line, listed = self._variable("line"), self._writer.listed(lines, self._at)
        ids = f"[{line} IN {listed} | {patterns.id(line, lines.type.names)}]"
        home = self._at.clauses if lines.uses_it else query.top
        return f"{patterns.via(edge)} IN {query.define('lines', ids, home)}"
