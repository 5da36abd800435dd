"""Each operation in Cypher: a set as clauses that yield its rows, and a value as an expression.

`it` is the variable for the row under test. A group is a map of its `key` and its `members`.
"""

from typing import assert_never

from macgraph.graph.schema import ON
from macgraph.graph.units import ratio
from macgraph.plan import operations as op
from macgraph.plan.cypher.expressions import as_the_crow_flies, compared
from macgraph.plan.cypher.hops import Hops
from macgraph.plan.cypher.patterns import Patterns
from macgraph.plan.cypher.query import Clauses, UnsayableError
from macgraph.plan.cypher.shapes import in_order
from macgraph.plan.cypher.ways import Ways
from macgraph.plan.cypher.writing import At, Rows

_AGGREGATES = {"total": "sum", "average": "avg", "minimum": "min", "maximum": "max"}


class Writer:
    def __init__(self, patterns: Patterns, plan: op.Plan) -> None:
        self.query, self.patterns, self._plan = patterns.begin(plan), patterns, plan
        self._top, self._ways = At("", self.query.top), Ways(self)
        self._lists: dict[op.Plan, str] = {}
        self._for_each_row = any(slot.per_row for each in plan.walk() for _, slot in each.parts)

    def whole(self) -> str:
        clauses, answer = self._answer(self._plan)
        return self.query.text(*clauses.lines, f"RETURN {answer} AS answer")

    def _answer(self, plan: op.Plan) -> tuple[Clauses, str]:
        """Where nothing is worked out beforehand, a plain query needs no subquery."""
        top = self._top
        if isinstance(plan, op.Report):
            return Clauses(), self._report(plan)
        if isinstance(plan, op.Rows):
            clauses, row = self.rows(plan, top)
            if top.clauses.lines:
                return Clauses(), self._names(plan, Rows(clauses, row), top)
            [name] = self._label(plan, row)
            if not isinstance(plan, op.Sort):
                clauses.order(row, name)
            # `collect` would pass over a node without a name, as if it were not there.
            if self.patterns.may_gain_nameless:
                return clauses, f"[{row} IN collect({row}) | {name}]"
            return clauses, f"collect({name})"
        match plan:
            case op.Count():
                clauses, row = self.rows(plan.of, top)
                if not top.clauses.lines:
                    return clauses, f"count({row})"
                return Clauses(), self._subquery("size", clauses.block("COUNT"), top)
            case op.Get(op.Find() as find) if not top.clauses.lines:
                clauses, row = self.rows(find, top)
                if not any(line.startswith("WITH") for line in clauses.lines):
                    clauses.lines[0] = f"OPTIONAL {clauses.lines[0]}"
                    return clauses, self.patterns.cell(row, find.type, plan.attribute)
        return Clauses(), self.value(plan, top)

    def rows(self, plan: op.Rows, at: At) -> Rows:
        """New clauses that yield each row of the set once."""
        query, patterns = self.query, self.patterns
        match plan:
            case op.It():
                return self.unwound(self.listed(plan, at))
            case op.Find():
                node = query.variable()
                return Rows(patterns.found(node, plan, query), node)
            case op.All():
                return self.every_node(plan.kind)
            case op.AllEdges():
                (clauses, node), edge = self.every_node(), query.variable("r")
                clauses.match(node, f"-[{edge}{patterns.types(plan.along)}]->({patterns.scope})")
                if patterns.has_ways_back:  # The way back of a two-way edge is no edge.
                    clauses.where(f"{edge}._row >= 0")
                return Rows(clauses, edge)
            case op.Ends():
                (clauses, edge), node = self.rows(plan.of, at), query.variable()
                if plan.verb == "vias":
                    patterns.add_via(clauses, edge, node)
                    clauses.add(f"WITH DISTINCT {node}")
                else:
                    clauses.add(f"WITH DISTINCT {_end(plan.verb, edge)} AS {node}")
                return Rows(clauses, node)
            case op.Join("|"):
                return self._united(plan, at)
            case op.Join():
                rows = self.rows(plan.left, at)
                inside = self.contains(plan.right, rows.row, at)
                rows.clauses.where(inside if plan.verb == "&" else f"NOT ({inside})")
                return rows
            case op.Where():
                rows = self.rows(plan.of, at)
                rows.clauses.where(self.value(plan.test, rows.each(plan.of)))
                return rows
            case op.Rank():
                (clauses, row), value = self._valued(plan.of, plan.by, at)
                tied, best = query.variable("tied"), query.variable()
                skip = f" SKIP {plan.place - 1}" if plan.place > 1 else ""
                order = f"{value}{' DESC' if plan.verb == 'highest' else ''}{skip}"
                clauses.add(f"WITH {value}, collect({row}) AS {tied} ORDER BY {order} LIMIT 1")
                clauses.add(f"UNWIND {tied} AS {best}")
                return Rows(clauses, best)
            case op.Sort():
                (clauses, row), value = self._valued(plan.of, plan.by, at)
                falling = " DESC" if plan.verb == "descending" else ""
                order = f"{value}{falling}, {self._by_name(plan, row)}"
                limit = f" LIMIT {plan.count}" if plan.count else ""
                clauses.add(f"WITH {row} ORDER BY {order}{limit}")
                return Rows(clauses, row)
            case op.Groups():
                (clauses, row), key = self._valued(plan.of, plan.by, at)
                if plan.by.type.is_list:
                    keys, key = key, query.variable("key")
                    clauses.add(f"UNWIND {keys} AS {key}")
                members, group = query.variable("members"), query.variable("group")
                clauses.add(f"WITH {key}, collect(DISTINCT {row}) AS {members}")
                clauses.add(f"WITH {{key: {key}, members: {members}}} AS {group}")
                return Rows(clauses, group)
            case op.Follow() | op.Edges() | op.Within() | op.Nearest() | op.OnCycle() | op.CutOff():
                return self._ways.rows(plan, at)
        assert_never(plan)

    def value(self, plan: op.Value, at: At) -> str:
        """An expression that binds at least as tightly as AND."""
        at = at if plan.uses_it else self._top
        match plan:
            case op.Constant():
                return self.query.parameter("value", plan.value)
            case op.Get():
                return self.patterns.cell(self.one(plan.of, at), plan.of.type, plan.attribute)
            case op.Count(op.It()) if at.is_group:
                return f"size({at.it}.members)"
            case op.Count():
                return self._subquery("size", self.rows(plan.of, at).clauses.block("COUNT"), at)
            case op.Aggregate():
                return self._aggregated(plan, at)
            case op.Year():
                return f"toInteger(left({self.value(plan.of, at)}, 4))"
            case op.Convert():
                times, over = ratio(plan.of.type.unit, plan.unit)
                return f"({self.value(plan.of, at)} * {times}.0 / {over})"
            case op.Distance():
                return self._ways.distance(plan, at)
            case op.RouteCount():
                raise UnsayableError("Cypher counts routes only by listing every one")
            case op.Crow():
                ends = [(self.one(end, at), end.type) for end in (plan.of, plan.to)]
                places = ((*end, name) for end in ends for name in op.COORDINATES)
                return as_the_crow_flies(plan.verb, [self.patterns.cell(*each) for each in places])
            case op.Compare():
                left, right = self._tight(plan.left, at), self._tight(plan.right, at)
                return compared(plan, left, right, self.query)
            case op.Logic():
                left, right = self.value(plan.left, at), self.value(plan.right, at)
                return f"{left} AND {right}" if plan.verb == "and" else f"({left} OR {right})"
            case op.Not(op.Missing(of)):
                return f"{self._tight(of, at)} IS NOT NULL"
            case op.Not():
                return f"NOT {self._tight(plan.of, at)}"
            case op.Missing():
                return f"{self._tight(plan.of, at)} IS NULL"
            case op.Exists():
                return self._exists(plan, at)
            case op.Only():
                others = op.Join("-", plan.of, plan.among, type=plan.of.type)
                return f"{self._any(plan.of, at)} AND NOT {self._any(others, at)}"
        assert_never(plan)

    def contains(self, plan: op.Rows, row: str, at: At) -> str:
        """The condition that a row is in the set."""
        match plan:
            case _ if plan.type.sort == "groups":
                each = self.query.variable("each")
                return f"{row}.key IN [{each} IN {self.listed(plan, at)} | {each}.key]"
            case op.It() if not at.is_group:
                return f"{row} = {at.it}"
            case op.All():
                return self.patterns.is_a(row, plan.kind, self.query)
            case op.Find():
                return self.patterns.is_found(row, plan, self.query)
            case op.Follow(op.Find() as find, kind=None) if start := self._beside(plan, find):
                Hops(self, plan, at).hop(edge := Clauses(), start, row)
                return edge.block("EXISTS")
        return f"{row} IN {self.listed(plan, at)}"

    def listed(self, plan: op.Rows, at: At) -> str:
        """An expression for the set as a list."""
        if isinstance(plan, op.It):
            return f"{at.it}.members" if at.is_group else f"[{at.it}]"
        if plan.uses_it or plan not in self._lists:
            clauses, row = self.rows(plan, at)
            home = at.clauses if plan.uses_it else self.query.top
            self._lists[plan] = self.query.define("found", clauses.block("COLLECT", row), home)
        return self._lists[plan]

    def one(self, plan: op.Rows, at: At) -> str:
        """An expression for the one row of a set, or null."""
        match plan:
            case op.It():
                return at.it
            case op.Ends("sources" | "targets", op.It()):
                return _end(plan.verb, at.it)
        return f"head({self.listed(plan, at)})"

    def unwound(self, items: str) -> Rows:
        row = self.query.variable()
        return Rows(Clauses(f"UNWIND {items} AS {row}"), row)

    def every_node(self, kind: str | None = None) -> Rows:
        node = self.query.variable()
        return Rows(self.patterns.every(node, kind, self.query), node)

    def _subquery(self, stem: str, subquery: str, at: At) -> str:
        """As an expression. Neo4j works one out again for each row, unless it is given a name."""
        if at is self._top and self._for_each_row:
            return self.query.define(stem, subquery, at.clauses)
        return self.query.usable(stem, subquery, at.clauses)

    def _beside(self, plan: op.Follow, find: op.Find) -> str | None:
        """A pattern that alone can say "next to this node", with no variable for the node."""
        if ON in plan.along or self.patterns.may_loop(plan):
            return None
        return self.patterns.described(find, self.query)

    def _united(self, plan: op.Join, at: At) -> Rows:
        clauses, row = self.unwound(f"{self.listed(plan.left, at)} + {self.listed(plan.right, at)}")
        if plan.type.sort != "groups":
            clauses.add(f"WITH DISTINCT {row}")
            return Rows(clauses, row)
        group = self.query.variable("group")
        clauses.add(f"WITH DISTINCT {{key: {row}.key}} AS {group}")
        return Rows(clauses, group)

    def _valued(self, of: op.Rows, by: op.Value, at: At) -> tuple[Rows, str]:
        """The rows that have a value, and the variable for it."""
        rows, value = self.rows(of, at), self.query.variable("value")
        expression = self.value(by, rows.each(of))
        rows.clauses.add(f"WITH {rows.row}, {expression} AS {value}", f"WHERE {value} IS NOT NULL")
        return rows, value

    def _aggregated(self, plan: op.Aggregate, at: At) -> str:
        rows, value = self.rows(plan.of, at), self.query.variable("value")
        rows.clauses.add(f"WITH {self.value(plan.value, rows.each(plan.of))} AS {value}")
        result = f"{_AGGREGATES[plan.verb]}({value})"
        if plan.verb == "total":
            result = f"CASE WHEN count({value}) > 0 OR count(*) = 0 THEN {result} END"
        return f"head({self._subquery(plan.verb, rows.clauses.block('COLLECT', result), at)})"

    def _tight(self, plan: op.Value, at: At) -> str:
        text = self.value(plan, at)
        is_loose = isinstance(plan, op.Compare | op.Logic | op.Not | op.Missing | op.Only)
        return f"({text})" if is_loose else text

    def _any(self, plan: op.Rows, at: At) -> str:
        return self._subquery("anything", self.rows(plan, at).clauses.block("EXISTS"), at)

    def _exists(self, plan: op.Exists, at: At) -> str:
        exists, unrecorded = self._any(plan.of, at), []
        for test in plan.tests:
            rows = self.rows(test.of, at)
            is_null = f"{self._tight(test.test, rows.each(test.of))} IS NULL"
            gaps = self.query.define(
                "gaps", rows.clauses.block("COLLECT", f"DISTINCT {is_null}"), at.clauses
            )
            unrecorded.append(f"WHEN {gaps} = [true] THEN null")
        return (
            f"CASE WHEN {exists} THEN true {' '.join(unrecorded)} ELSE false END"
            if unrecorded
            else exists
        )

    def _cell(self, plan: op.Rows | op.Value, at: At) -> str:
        """A value, or a set's names in their order."""
        if isinstance(plan, op.Value):
            return self.value(plan, at)
        at = at if plan.uses_it else self._top
        return self._names(plan, self.rows(plan, at), at)

    def _names(self, plan: op.Rows, rows: Rows, at: At) -> str:
        [name] = self._label(plan, rows.row)
        order = "" if isinstance(plan, op.Sort) else f" ORDER BY {name}"
        return self._subquery("names", rows.clauses.block("COLLECT", f"{name}{order}"), at)

    def _report(self, plan: op.Report) -> str:
        match plan:
            case op.Route():
                return self._ways.route(plan)
            case op.InOrder():
                return in_order(self, plan)
            case op.Table():
                rows = self.rows(plan.of, self._top)
                if not isinstance(plan.of, op.Sort):
                    rows.clauses.order(rows.row, self._by_name(plan.of, rows.row))
                cells = [self._cell(each, rows.each(plan.of)) for each in plan.columns]
                return rows.clauses.block(
                    "COLLECT", f"[{', '.join([*self._label(plan.of, rows.row), *cells])}]"
                )
            case op.One():
                clauses, row = self.rows(plan.of, self._top)
                [name] = self._label(plan.of, row)
                names = self.query.define(
                    "names", clauses.block("COLLECT", f"{name} ORDER BY {name}"), self.query.top
                )
                return f"CASE WHEN size({names}) > 1 THEN {names} ELSE head({names}) END"
        assert_never(plan)

    def _label(self, of: op.Rows, row: str) -> list[str]:
        if of.type.sort == "edges":
            return [self.patterns.name(_end(verb, row)) for verb in ("sources", "targets")]
        return [
            f"{row}.key" if of.type.sort == "groups" else self.patterns.name(row, of.type.names)
        ]

    def _by_name(self, of: op.Rows, row: str) -> str:
        keys = self._label(of, row)
        if of.type.sort == "edges":
            keys.append(self.patterns.edge_order(row))
        elif of.type.sort == "nodes" and self.patterns.has_namesakes:
            keys.append(self.patterns.id(row, of.type.names))
        return ", ".join(keys)


def _end(verb: str, edge: str) -> str:
    return f"{'startNode' if verb == 'sources' else 'endNode'}({edge})"
