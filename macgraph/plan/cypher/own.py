"""The patterns of a graph in a user's own database, in its own labels, types and properties.

A line that is only a property of the links has no node there, so a map of its `name` stands in.
"""

from macgraph.graph.database import Database, Form
from macgraph.graph.graph import Graph
from macgraph.graph.schema import NAME, ON
from macgraph.plan import operations as op
from macgraph.plan.cypher.layout import DRAFT, GRAPH, NODE, quoted
from macgraph.plan.cypher.patterns import ANY, Kinds, Patterns, arrow
from macgraph.plan.cypher.query import Clauses, Query, UnsayableError
from macgraph.plan.types import Type

_TIME = (
    "toString(date({0})) + ' ' + left(toString(localtime({0})), 8) + CASE {0}.microsecond "
    "WHEN 0 THEN '' ELSE '.' + right('00000' + {0}.microsecond, 6) END"
)
_AS_ASKED: dict[Form, str] = {
    "plain": "{0}",
    "maybe NaN": "CASE WHEN NOT isNaN({0}) THEN {0} END",
    "list": "nullIf({0}, [])",
    "as text": "toString({0})",
    "local time": f"({_TIME})",
    "zoned time": f"({_TIME} + replace({{0}}.offset, 'Z', '+00:00'))",
}
_UNLIKE = "the database does not hold {} as the graph has them"


def scope_of(labels: tuple[str, ...], holds_copies: bool) -> str:
    """A label expression for the nodes that belong to the graph; empty if all do."""
    terms = [_any_of(labels)] * bool(labels) + [f"!({GRAPH}|{DRAFT}|{NODE})"] * holds_copies
    return ":" + "&".join(terms) if terms else ""


class OwnPatterns(Patterns):
    def __init__(self, graph: Graph, database: Database) -> None:
        super().__init__(graph)
        self._database = database
        self._lines = frozenset[str]().union(*(it.vias for it in self.schema.relations.values()))
        self.via_kind = next(iter(self._lines), None)
        self.scope = scope_of(database.chosen_labels, database.holds_copies)
        self.may_gain_nameless = graph.is_live
        self.has_namesakes |= graph.is_live

    def begin(self, plan: op.Plan) -> Query:
        if not self._database.kinds:
            raise UnsayableError(_UNLIKE.format("the nodes"))
        for step in plan.walk():
            if isinstance(step, op.Edges | op.AllEdges) and self._database.has_merged_edges:
                raise UnsayableError("one link may be several relationships in the database")
            if isinstance(step, op.InOrder) or self._takes_a_line_for_a_node(step):
                raise UnsayableError("the database has no nodes for lines")
        return Query([], {})

    def every(self, node: str, kind: str | None, query: Query) -> Clauses:
        if kind not in self._lines:
            return Clauses(f"MATCH ({node}{self.scope if kind is None else self.label(kind)})")
        edge = query.variable("r")
        clauses = Clauses(f"MATCH ({self.scope})-[{edge}{self.types(())}]->({self.scope})")
        self.add_via(clauses, edge, node)
        return clauses

    def found(self, node: str, find: op.Find, query: Query) -> Clauses:
        if described := self._by_name(find, query):
            clauses = Clauses(f"MATCH ({node}{described})")
        else:
            clauses = self.every(node, find.kind, query)
            clauses.where(self._has_name(node, find, query))
        clauses.where(*self._has_id(node, find, query))
        return clauses

    def is_a(self, node: str, kind: str, query: Query) -> str:
        return "true" if kind in self._lines else f"{node}{self.label(kind)}"

    def is_found(self, node: str, find: op.Find, query: Query) -> str:
        is_a = [] if find.kind in self._lines else [self.is_a(node, find.kind, query)]
        named = self._has_name(node, find, query)
        return " AND ".join([*is_a, named, *self._has_id(node, find, query)])

    def described(self, find: op.Find, query: Query) -> str | None:
        return self._by_name(find, query) if self.is_named_alone(find) else None

    def label(self, kind: str) -> str:
        if (its := self._database.kinds.get(kind)) is None:
            if kind in self.schema.kinds:
                raise UnsayableError(_UNLIKE.format(f"the nodes of the kind “{kind}”"))
            return ":!%&%"  # No node at all, for a kind that the graph lacks.
        chosen = self._database.chosen_labels
        terms = [_any_of(its.labels) if its.labels else "!%"]
        if chosen and not set(chosen).issuperset(its.labels):
            terms.append(_any_of(chosen))
        return ":" + "&".join(terms + [f"!{NODE}"] * self._database.holds_copies)

    def name(self, node: str, kinds: Kinds = ANY) -> str:
        if kinds & self._lines:
            return f"{node}.name"
        database = self._database
        each = [its for kind, its in database.kinds.items() if kind in kinds or not kinds]
        keys = [key for key in database.name_keys if any(key in its.name_keys for its in each)]
        form = "{}" if all(its.has_text_names for its in each) else "toStringOrNull({})"
        names = [form.format(f"{node}.{quoted(key)}") for key in keys]
        if not names or any(its.has_nameless for its in each):
            names.append(self.id(node))
        return names[0] if len(names) == 1 else f"coalesce({', '.join(names)})"

    def name_key(self, kind: str) -> str | None:
        """The one property, if there is one, that holds this kind's names just as they are."""
        its = self._database.kinds.get(kind)
        if its and its.has_text_names and len(its.name_keys) == 1:
            return quoted(its.name_keys[0])
        return None

    def id(self, node: str, kinds: Kinds = ANY) -> str:
        if kinds & self._lines:
            return f"{node}.name"
        if self._database.has_own_ids:  # A node that is made later may lack one.
            own = f"toStringOrNull({node}.id)"
            return f"coalesce({own}, elementId({node}))" if self.may_gain_nameless else own
        return f"last(split(elementId({node}), ':'))"

    def edge_order(self, edge: str) -> str:
        return f"elementId({edge})"

    def cell(self, row: str, of: Type, attribute: str) -> str:
        database, is_node = self._database, of.sort == "nodes"
        if is_node and attribute == NAME:
            name = self.name(row, of.names)
            return name if name.startswith(f"{row}.") else f"({name})"
        held = (database.node_properties if is_node else database.edge_properties).get(attribute)
        if held is None or (is_node and of.names & self._lines):
            raise UnsayableError(f"Neo4j holds “{attribute}” in a form that Cypher cannot compare")
        return _AS_ASKED[held.form].format(f"{row}.{quoted(held.key)}")

    def types(self, along: tuple[str, ...]) -> str:
        types = self._database.types
        names = [quoted(name) for relation in along or types for name in types[relation]]
        return ":" + ("|".join(names) or "!%")

    def arrow(self, way: op.Way, direction: str | None, inside: str) -> str:
        if direction != "either" and self._database.one_way == "some":
            raise UnsayableError("only some of the relationships are one-way")
        return arrow("either" if self._database.one_way == "none" else direction, inside)

    def may_loop(self, way: op.Way) -> bool:
        relations = (self.schema.relations[name] for name in way.along or self._database.types)
        ends = (pair for each in relations for pair in each.ends)
        return any(target in self.schema.akin(frozenset([source])) for source, target in ends)

    def is_open(self, edge: str, end: str) -> str:
        if self._database.has_merged_edges:
            raise UnsayableError(_UNLIKE.format("the links"))
        return super().is_open(edge, end)

    def via(self, edge: str) -> str:
        if not self._lines:
            return "null"
        if self._database.line_key is None:
            raise UnsayableError(_UNLIKE.format("the lines"))
        return f"toString({edge}.{quoted(self._database.line_key)})"

    def via_name(self, edge: str) -> str:
        return self.via(edge)

    def add_via(self, clauses: Clauses, edge: str, line: str) -> None:
        clauses.where(f"{self.via(edge)} IS NOT NULL")
        clauses.add(f"WITH DISTINCT {{name: {self.via(edge)}}} AS {line}")

    def add_membership(
        self, clauses: Clauses, start: str, end: str, way: op.Way, query: Query
    ) -> None:
        assert isinstance(way, op.Follow)
        edge = query.variable("r")
        link = f"-[{edge}{self.types(())}]-({self.scope})"
        if way.of.type.names & self._lines:
            clauses.add(f"MATCH ({end}{self.scope}){link}")
            clauses.where(f"{self.via(edge)} = {start}.name")
        else:
            clauses.match(start, link)
            self.add_via(clauses, edge, end)

    def most_states(self, is_ruled: bool) -> str:
        return "COUNT { () }" + " + 4 * COUNT { ()-->() }" * bool(self._lines or is_ruled)

    def _takes_a_line_for_a_node(self, step: op.Operation) -> bool:
        """A map can be neither the end of a path, nor in one set with nodes."""
        if isinstance(step, op.Way) and not (isinstance(step, op.Follow) and ON in step.along):
            ends = (it for it, _ in step.parts if it is not step.only and it is not step.without)
            return any(it.type.sort == "nodes" and it.type.names & self._lines for it in ends)
        sets = [step.type, *(part.type for part, _ in step.parts)]
        if not isinstance(step, op.Join | op.Only):
            sets = sets[:1]
        kinds = frozenset[str]().union(*(its.names for its in sets if its.sort == "nodes"))
        return bool(kinds & self._lines and kinds - self._lines)

    def _by_name(self, find: op.Find, query: Query) -> str | None:
        """Its label and name as an index can look them up, if one property holds the name."""
        key = self.name_key(find.kind)
        if key is None or (self._database.kinds[find.kind].has_nameless and find.name in find.id):
            return None
        return f"{self.label(find.kind)} {{{key}: {query.parameter('name', find.name)}}}"

    def _has_name(self, node: str, find: op.Find, query: Query) -> str:
        name = self.name(node, frozenset([find.kind]))
        return f"{name} = {query.parameter('name', find.name)}"

    def _has_id(self, node: str, find: op.Find, query: Query) -> list[str]:
        if self.is_named_alone(find):
            return []
        return [f"{self.id(node)} IN {query.parameter('ids', list(find.id))}"]


def _any_of(labels: tuple[str, ...]) -> str:
    either = "|".join(map(quoted, labels))
    return f"({either})" if len(labels) > 1 else either
