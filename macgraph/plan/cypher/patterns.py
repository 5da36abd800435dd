"""The small pieces of a query: variables, parameters, and patterns for nodes, edges and paths."""

from collections import Counter
from collections.abc import Callable, Iterable
from textwrap import indent
from typing import NamedTuple

from macgraph.plan.cypher.layout import MEMBER, NODE, Layout, quoted
from macgraph.plan.plan import ATTRIBUTE, VIA, Op, Plan, Step

_LETTERS = "abcdef"
_BEYOND_ANY_GRAPH = 2**31 - 1
"""Stands in for any greater number, which Cypher may not be able to read."""

Condition = Callable[[str], str]
"""Given a variable for a node, a condition on that node."""


class UnsayableError(Exception):
    """Cypher cannot say this plan, or only by listing every path."""


class Shape(NamedTuple):
    """As much of a referent as the text of a query depends on."""

    label: str
    by_name: bool
    """Whether its name picks out just its nodes."""
    attribute: str | None
    number: int | None


class Patterns:
    def __init__(
        self, layout: Layout, attributes: list[str], plan: Plan, shapes: tuple[Shape, ...]
    ) -> None:
        self._layout, self._attributes, self._shapes = layout, attributes, shapes
        self._used: Counter[str] = Counter()
        self.parameters: set[tuple[str, str, int]] = set()
        self.tagged = len({each for step in plan for each in self.attributes(step)}) > 1
        """Whether values of several attributes meet, so that each is [its attribute, itself]."""
        self.loops = layout.loops

    def variable(self, stem: str = "") -> str:
        """A name that the query has not used; with no stem, a letter for a row."""
        if not stem:
            stem = min(_LETTERS, key=self._used.__getitem__)
        self._used[stem] += 1
        return stem if self._used[stem] == 1 else f"{stem}{self._used[stem]}"

    def parameter(self, field: str, mention: int | None) -> str:
        assert mention is not None
        name = f"{field}{mention + 1}"
        self.parameters.add((name, field, mention))
        return f"${name}"

    def number(self, step: Step) -> int | None:
        if step.detail is None:
            return None
        return min(self._shapes[step.detail].number or 0, _BEYOND_ANY_GRAPH)

    def is_one_node(self, step: Step) -> bool:
        return (
            step.op is Op.FIND and step.mention is not None and self._shapes[step.mention].by_name
        )

    def lookup(self, step: Step | None, node: str) -> tuple[str, list[str]]:
        """A MATCH, with its conditions, that finds by an index the nodes of a find or all step."""
        labels = f"{self._label(step) if step else ''}:{NODE}"
        if step and self.is_one_node(step):
            name = self.parameter("name", step.mention)
            return f"MATCH ({node}{labels} {{_version: g.version, name: {name}}})", []
        match = f"MATCH ({node}{labels} {{_version: g.version}})"
        # The index is on version and id together, so it serves only a match that mentions the id.
        by_id = step and step.op is Op.FIND and self.is_among(step, node)
        return match, [by_id or f"{node}.id IS NOT NULL"]

    def is_among(self, step: Step, node: str) -> str:
        """The condition that a node of this graph is one that a find or all step gives."""
        if step.op is Op.ALL:
            return f"{node}{self._label(step)}"
        if self.is_one_node(step):
            name = self.parameter("name", step.mention)
            return f"{node}{self._label(step)} AND {node}.name = {name}"
        return f"{node}.id IN {self.parameter('ids', step.mention)}"

    def named(self, step: Step) -> str:
        """The inside of a pattern for the one node that a find step gives."""
        return f"{self._label(step)} {{name: {self.parameter('name', step.mention)}}}"

    def _label(self, step: Step) -> str:
        kind = step.action.kind if step.mention is None else self._shapes[step.mention].label
        wanted = step.op is Op.ALL or self.is_one_node(step)
        return f":{quoted(self._layout.labels[kind])}" if wanted else ""

    def tested(self, step: Step, node: str) -> tuple[str, str]:
        """The property and the parameter that a having or lacking step compares."""
        at = step.detail if step.mention is None else step.mention
        assert at is not None
        return self._property(node, self._shapes[at].attribute or ""), self.parameter("value", at)

    def attributes(self, step: Step) -> list[str]:
        """The attributes whose values a step may move to or from."""
        if ATTRIBUTE not in step.action.relations:
            return []
        scope = step.action.scope
        named = None if step.mention is None else self._shapes[step.mention].attribute
        return [
            each for each in self._attributes if not scope or (each == named) == (scope == "only")
        ]

    def values(self, step: Step, node: str) -> list[str]:
        """The node's value of each of those attributes."""
        values = {each: self._property(node, each) for each in self.attributes(step)}
        if not self.tagged:
            return list(values.values())
        return [f"[{self._attributes.index(each)}, {value}]" for each, value in values.items()]

    def _property(self, node: str, attribute: str) -> str:
        key = self._layout.text_keys.get(attribute) or self._layout.node_keys[attribute]
        return f"{node}.{quoted(key)}"

    def hop(
        self, step: Step, start: str, end: str, via: str = "", edge: str = ""
    ) -> tuple[str, list[str]]:
        """One of the step's edges between two nodes, and what is left to check about it.

        `via` is one more test of the edge's via, such as "IS NULL".
        """
        partly_directed = self._is_partly_directed(step)
        if not edge and (step.action.scope or partly_directed or via):
            edge = self.variable("r")
        conditions = self._conditions(step, edge, via)
        if partly_directed:
            member = start if step.action.direction == "forward" else end
            conditions.append(f"(NOT {edge}:{MEMBER} OR startNode({edge}) = {member})")
        return f"({start}){self._arrow(step, edge + self._types(step))}({end})", conditions

    def _types(self, step: Step) -> str:
        relations, types = step.action.relations or ("",), self._layout.types
        return ":" + "|".join(MEMBER if each == VIA else quoted(types[each]) for each in relations)

    def _arrow(self, step: Step, inside: str) -> str:
        direction = step.action.direction
        if direction == "either" or not (self._layout.one_way or step.action.relations == (VIA,)):
            return f"-[{inside}]-"
        return f"-[{inside}]->" if direction == "forward" else f"<-[{inside}]-"

    def _is_partly_directed(self, step: Step) -> bool:
        """Whether it takes two-way edges either way but memberships one way, as no arrow can."""
        action = step.action
        mixed = VIA in action.relations and len(action.relations) > 1
        return mixed and action.direction != "either" and not self._layout.one_way

    def _conditions(self, step: Step, edge: str, via: str) -> list[str]:
        scope = self._scope(step, edge) if step.action.scope else []
        return [*scope, f"{edge}.via {via}"] if via else scope

    def _scope(self, step: Step, edge: str) -> list[str]:
        only = step.action.scope == "only"
        if step.mention is None:
            return ["false"] if only else []
        shape = self._shapes[step.mention]
        if shape.by_name and shape.label == self._layout.via_kind:
            via = f"{edge}.{quoted(self._layout.via_key)}"
            name = self.parameter("name", step.mention)
            return [f"{via} = {name}" if only else f"({via} IS NULL OR {via} <> {name})"]
        among = f"{edge}.via IN {self.parameter('ids', step.mention)}"
        return [among if only else f"({edge}.via IS NULL OR NOT {among})"]

    def shortest(
        self, step: Step, start: str, end: str, may_enter: Condition | None = None, via: str = ""
    ) -> str:
        """A pattern for one shortest path by the step's edges. Neo4j searches from both ends."""
        if ATTRIBUTE in step.action.relations:
            raise UnsayableError  # A value is a property, which no path can pass through.
        behind = self.variable("x") if self._is_partly_directed(step) else ""
        ahead = self.variable("y") if behind or may_enter else ""
        hop, conditions = self.hop(step, behind, ahead, via)
        if may_enter:
            conditions.append(may_enter(ahead))
        if not conditions:
            return f"ANY SHORTEST ({start}){hop[2:-2]}*({end})"
        return f"ANY SHORTEST ({start})({' '.join([hop, *where(conditions)])})*({end})"

    def reach(
        self,
        step: Step,
        start: str,
        end: str,
        limit: int | None = None,
        may_enter: Condition | None = None,
        via: str = "",
    ) -> tuple[list[str], str]:
        """Clauses that match paths to every node within reach, and the variable for such a path.

        Keep only distinct ends or least lengths: Neo4j then makes it one breadth-first search.
        """
        path = self.variable("path")
        if self._is_partly_directed(step) or ATTRIBUTE in step.action.relations:
            within = [] if limit is None else [f"length({path}) <= {limit}"]
            pattern = self.shortest(step, start, end, may_enter, via)
            return [f"MATCH {path} = {pattern}", *where(within)], path
        edge, node = self.variable("r"), self.variable("y")
        most = "" if limit is None else limit
        arrow = self._arrow(step, f"{self._types(step)}*0..{most}")
        conditions = []
        if on_edges := self._conditions(step, edge, via):
            conditions.append(f"all({edge} IN relationships({path}) {where(on_edges)[0]})")
        if may_enter:
            allowed = f"{node} = {start} OR {may_enter(node)}"
            conditions.append(f"all({node} IN nodes({path}) WHERE {allowed})")
        return [f"MATCH {path} = ({start}){arrow}({end})", *where(conditions)], path


def where(conditions: list[str]) -> list[str]:
    return ["WHERE " + " AND ".join(conditions)] if conditions else []


def block(keyword: str, lines: Iterable[str]) -> str:
    """A subquery such as EXISTS { ... }."""
    return f"{keyword} {{\n" + indent("\n".join(lines), "  ") + "\n}"
