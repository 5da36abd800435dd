"""The operations that take edges, in Cypher. None lists every path."""

import math
from dataclasses import replace
from itertools import pairwise
from typing import assert_never

from macgraph.plan import operations as op
from macgraph.plan.cypher.cheapest import arrivals
from macgraph.plan.cypher.hops import Condition, Hops
from macgraph.plan.cypher.query import Clauses
from macgraph.plan.cypher.shapes import cut_off, on_cycle
from macgraph.plan.cypher.writing import At, Rows, SetWriter

_BEYOND_ANY_GRAPH = 2**31 - 1
"""Stands in for any greater length, which Cypher may not be able to read."""


class Ways:
    def __init__(self, writer: SetWriter) -> None:
        self._writer, self._query, self._variable = writer, writer.query, writer.query.variable
        self._top = At("", writer.query.top)

    def rows(
        self, plan: op.Follow | op.Edges | op.Within | op.Nearest | op.OnCycle | op.CutOff, at: At
    ) -> Rows:
        writer, hops = self._writer, Hops(self._writer, plan, at)
        match plan:
            case op.Follow():
                (clauses, start), node = self._start(plan.of, at), self._variable()
                hops.hop(clauses, start, node)
                if plan.kind is not None:
                    clauses.where(writer.patterns.is_a(node, plan.kind, self._query))
                clauses.add(f"WITH DISTINCT {node}")
                return Rows(clauses, node)
            case op.Edges():
                clauses, start = self._start(plan.of, at)
                edge = hops.edge(clauses, start)
                clauses.add(f"WITH DISTINCT {edge}")
                return Rows(clauses, edge)
            case op.Within():
                return self._within(plan, at)
            case op.Nearest():
                (clauses, node), cost = self._costs(plan, at, plan.among)
                tied, nearest = self._variable("tied"), self._variable()
                clauses.add(f"WITH {cost}, collect({node}) AS {tied} ORDER BY {cost} LIMIT 1")
                clauses.add(f"UNWIND {tied} AS {nearest}")
                return Rows(clauses, nearest)
            case op.OnCycle():
                rows = writer.rows(plan.of, at)
                rows.clauses.where(on_cycle(writer, hops, rows.row))
                return rows
            case op.CutOff():
                return cut_off(writer, plan, at)
        assert_never(plan)

    def distance(self, plan: op.Distance, at: At) -> str:
        if not self._counts_edges(plan):
            least = f"{self._first_arrival(plan, at)}.cost"
        else:
            ends = pairwise([plan.of, *plan.via, plan.to])
            least = _summed([self._stops(replace(plan, of=a, to=b, via=()), at) for a, b in ends])
        return least if plan.verb == "distance" else f"({least} - sign({least}))"

    def route(self, plan: op.Route) -> str:
        """By stops it is any shortest route, which may not be the one with the fewest changes."""
        if not self._counts_edges(plan):
            names = f"{self._first_arrival(plan, self._top)}.names"
        else:
            ends = pairwise([plan.of, *plan.via, plan.to])
            first, *rest = (self._names(plan, start, end) for start, end in ends)
            names = _summed([first, *(f"tail({each})" for each in rest)])
        return names + {"route": "", "between": "[1..-1]", "next_stop": "[1]"}[plan.verb]

    def _counts_edges(self, plan: op.Search) -> bool:
        """Whether Neo4j's own shortest paths will do."""
        return plan.by == op.STOPS and not self._writer.patterns.has_closed_ends(plan)

    def _start(self, of: op.Rows, at: At) -> Rows:
        if isinstance(of, op.It) and not at.is_group:
            return Rows(Clauses(), at.it)
        return self._writer.rows(of, at)

    def _within(self, plan: op.Within, at: At) -> Rows:
        most = None
        if self._counts_edges(plan) and isinstance(plan.limit, op.Constant):
            most = max(0, math.floor(min(float(plan.limit.value), _BEYOND_ANY_GRAPH)))
        (clauses, node), cost = self._costs(plan, at, None, most)
        if self._counts_edges(plan):
            clauses.where(f"{cost} > 0")
        else:
            for left_out in filter(None, (plan.of, plan.avoiding)):
                clauses.where(f"NOT {node} IN {self._writer.listed(left_out, at)}")
        if plan.limit is not None and most is None:
            clauses.where(f"{cost} <= {self._writer.value(plan.limit, at)}")
        return Rows(clauses, node)

    def _costs(
        self,
        plan: op.Within | op.Nearest | op.Distance,
        at: At,
        goals: op.Rows | None,
        most: int | None = None,
    ) -> tuple[Rows, str]:
        """Every node within reach, or each goal that is, and the variable for its least cost."""
        node, cost = self._variable(), self._variable("cost")
        if self._counts_edges(plan):
            clauses, start = self._start(plan.of, at)
            path = Hops(self._writer, plan, at).reach(
                clauses, start, node, self._may_enter(plan, at, goals), most
            )
            clauses.add(f"WITH {node}, min(length({path})) AS {cost}")
        else:
            clauses, arrival = self._writer.unwound(arrivals(self._writer, plan, at))
            clauses.add(f"WITH {arrival}.node AS {node}, min({arrival}.cost) AS {cost}")
        if goals is not None:
            clauses.where(self._writer.contains(goals, node, at))
        return Rows(clauses, node), cost

    def _first_arrival(self, plan: op.Distance | op.Route, at: At) -> str:
        goals, each = self._writer.listed(plan.to, at), self._variable("each")
        found = arrivals(self._writer, plan, at, None if plan.to.uses_it else goals)
        return f"head([{each} IN {found} WHERE {each}.node IN {goals}])"

    def _stops(self, plan: op.Distance, at: At) -> str:
        if plan.to.type.single:
            clauses, path = self._paths(plan, plan.of, plan.to, at)
            cost = f"length({path})"
        else:
            (clauses, _), cost = self._costs(plan, at, plan.to)
        least = clauses.block("COLLECT", f"{cost} ORDER BY {cost} LIMIT 1")
        return f"head({self._query.define('stops', least, at.clauses)})"

    def _names(self, plan: op.Route, start: op.Rows, end: op.Rows) -> str:
        if not end.type.single:  # One search finds the nearest, so that only it needs a path.
            way = {
                name: getattr(plan, name)
                for name in ("along", "direction", "only", "without", "avoiding")
            }
            end = op.Nearest(start, end, **way, type=end.type)
        clauses, path = self._paths(plan, start, end, self._top)
        stop = self._variable("stop")
        name = self._writer.patterns.name(stop)
        names = f"[{stop} IN nodes({path}) | {name}] ORDER BY length({path}) LIMIT 1"
        routes = self._query.define("routes", clauses.block("COLLECT", names), self._query.top)
        return f"head({routes})"

    def _paths(self, plan: op.Search, of: op.Rows, to: op.Rows, at: At) -> Rows:
        """A shortest path from each start to each end."""
        (clauses, start), path = self._start(of, at), self._variable("path")
        is_simple = isinstance(to, op.Find | op.It)
        ends, end = (
            self._start(to, at) if is_simple else self._writer.unwound(self._writer.listed(to, at))
        )
        pattern = Hops(self._writer, plan, at).shortest(start, end, self._may_enter(plan, at, to))
        clauses.add(*ends.lines, f"MATCH {path} = {pattern}")
        return Rows(clauses, path)

    def _may_enter(self, plan: op.Search, at: At, goals: op.Rows | None) -> Condition | None:
        """A search for paths cannot prune by a subquery, so these sets are listed beforehand."""
        if plan.avoiding is None:
            return None
        avoided = self._writer.listed(plan.avoiding, at)
        if goals is None:
            return lambda node: f"NOT {node} IN {avoided}"
        wanted = self._writer.listed(goals, at)
        return lambda node: f"(NOT {node} IN {avoided} OR {node} IN {wanted})"


def _summed(terms: list[str]) -> str:
    return terms[0] if len(terms) == 1 else f"({' + '.join(terms)})"
