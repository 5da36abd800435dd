"""The operations that take edges."""

import math
from collections.abc import Callable
from itertools import product
from typing import assert_never

import numpy as np
import polars as pl

from macgraph.execute import algorithms
from macgraph.execute.arrays import NOTHING, GraphArrays, Indices, among, distinct
from macgraph.execute.cell_runner import CellStep
from macgraph.execute.changes import Route
from macgraph.execute.dijkstra import nearest
from macgraph.execute.edges import OpenEdges
from macgraph.execute.search import Search
from macgraph.execute.sets import TOP, Scope, Set, check_size
from macgraph.execute.trace import Trace
from macgraph.model.cases import ARRIVED, BACKWARD
from macgraph.plan import operations as op
from macgraph.plan.budget import Deadline, TooCostlyError
from macgraph.plan.v1.steps import Action, Op

Searched = op.Within | op.Nearest | op.OnCycle | op.CutOff
Journey = op.Within | op.Nearest | op.Distance | op.Route
_TOO_MANY_ROUTES = 2**62
"""Safely inside a column of 64-bit integers."""


class Travel:
    def __init__(
        self,
        arrays: GraphArrays,
        trace: Trace,
        deadline: Deadline,
        rows: Callable[[op.Rows, Scope], Set],
        value: Callable[[op.Value, Scope], pl.Series],
    ) -> None:
        """`rows` and `value` work out an operation's arguments."""
        self._arrays, self._trace, self._deadline = arrays, trace, deadline
        self._rows, self._value = rows, value
        self._searches: dict[op.Plan, Search] = {}
        """The last that was made for each operation."""

    @property
    def unmeasured(self) -> int:
        """The most edges that a search had to leave out, for want of a cost."""
        return max((search.unmeasured for search in self._searches.values()), default=0)

    def rows(self, plan: op.Follow | op.Edges | Searched, scope: Scope) -> Set:
        if scope.size != 1 and _has_a_way_for_each_row(plan):
            return self._one_row_at_a_time(plan, scope)
        if isinstance(plan, op.Follow | op.Edges):
            return self._step(plan, scope)
        self._prepare(plan, scope)
        cell, edges = self._open(plan, scope)
        found = self._searched(plan, edges, scope)
        offered = Set(found, np.zeros_like(found) if plan.uses_it else None)
        return self._trace.select(plan, cell, offered, ARRIVED)

    def value(self, plan: op.Distance | op.RouteCount, scope: Scope) -> pl.Series:
        if scope.size != 1 and _has_a_way_for_each_row(plan):
            each = [self.value(plan, scope.only(owner))[0] for owner in range(scope.size)]
            return pl.Series(each, dtype=pl.Float64 if isinstance(plan, op.Distance) else pl.Int64)
        self._prepare(plan, scope)
        if isinstance(plan, op.Distance):
            return self._distance(plan, scope)
        return self._route_count(plan, scope)

    def route(self, plan: op.Route) -> tuple[Route | None, Indices]:
        """The route, if the cell takes its end to be reached, and the nodes along it."""
        self._prepare(plan, TOP)
        cell, edges = self._open(plan, TOP)
        search = self._search(plan, edges, TOP)
        route = search.route(self._legs(plan, TOP), self._nodes(plan.to, TOP))
        nodes = NOTHING if route is None else np.append(route.start, edges.moves.to[route.moves])
        selected = self._trace.select(plan, cell, Set(distinct(nodes.copy())), ARRIVED)
        return (route, nodes) if len(selected.rows) else (None, NOTHING)

    def way_to(self, plan: Journey, goals: Indices) -> Route | None:
        """A route that bears out a search which has been made."""
        return self._searches[plan].route(self._legs(plan, TOP), goals)

    def in_order(self, plan: op.InOrder) -> tuple[list[int], str]:
        """A line's stops, and its shape."""
        line = self._nodes(plan.of, TOP)
        starts = NOTHING if plan.start is None else self._nodes(plan.start, TOP)
        members = self._arrays.memberships
        moves = members.leaving(line)
        stops = np.unique(members.to[moves[members.ways[moves] == BACKWARD]])
        if plan.start is not None and not len(starts := starts[among(starts, stops)]):
            stops = NOTHING
        cell, edges = self._open(op.Way(direction="either", only=plan.of), TOP)
        stops = self._trace.select(plan, cell, Set(stops), ARRIVED).rows
        return algorithms.along_line(edges, stops, starts[among(starts, stops)])

    def _one_row_at_a_time(self, plan: op.Follow | op.Edges | Searched, scope: Scope) -> Set:
        sets, sizes, total = [NOTHING], np.zeros(scope.size, np.int64), 0
        for owner in range(scope.size):
            sets.append(self.rows(plan, scope.only(owner)).rows)
            sizes[owner] = len(sets[-1])
            check_size(total := total + len(sets[-1]))
        return Set(np.concatenate(sets), np.arange(scope.size).repeat(sizes))

    def _distance(self, plan: op.Distance, scope: Scope) -> pl.Series:
        cell, edges = self._open(plan, scope)
        ends = self._rows(plan.to, scope)
        search, legs = self._search(plan, edges, scope), self._legs(plan, scope)
        if ends.owners is None or scope.size == 1:
            costs, size = search.costs(legs, ends.rows), 1
            reached = among(ends.rows, nearest(costs, ends.rows))
        else:  # Each row has its own ends, and one search to everywhere serves them all.
            costs, size = search.costs(legs), scope.size
            reached = costs[ends.rows] < math.inf
        ends = self._trace.select(plan, cell, ends.kept(reached), ARRIVED)
        owners = np.zeros_like(ends.rows) if ends.owners is None else ends.owners
        least = np.full(size, np.nan)
        np.fmin.at(least, owners, costs[ends.rows])
        if plan.verb == "count_between":
            least = np.maximum(least - 1, 0)
        return pl.Series(least, nan_to_null=True)

    def _route_count(self, plan: op.RouteCount, scope: Scope) -> pl.Series:
        cell, edges = self._open(plan, scope)
        ends = self._rows(plan.to, scope)
        pairs = product(self._nodes(plan.of, scope).tolist(), ends.rows.tolist())
        count = sum(algorithms.count_routes(edges, *pair) for pair in pairs)
        if count >= _TOO_MANY_ROUTES:
            raise TooCostlyError("there are too many routes to count")
        self._trace.select(plan, cell, ends.kept(np.full(len(ends.rows), count > 0)), ARRIVED)
        return pl.Series([count])

    def _step(self, plan: op.Follow | op.Edges, scope: Scope) -> Set:
        of = self._rows(plan.of, scope)
        if plan.uses_it:
            of = of.for_each(scope.size)
        cell, edges = self._open(plan, scope)
        table = edges.moves
        if of.owners is None:
            moves, places = edges.leaving(of.rows), NOTHING
        else:
            degrees = table.degrees(of.rows)
            check_size(int(degrees.sum()))
            moves, places = table.leaving(of.rows), np.arange(len(of.rows)).repeat(degrees)
            is_open = edges.opens(moves)
            moves, places = moves[is_open], places[is_open]
        if isinstance(plan, op.Edges):
            return self._trace.select(plan, cell, of.led_to(places, table.edge[moves]), ARRIVED)
        fits = table.at[moves] != table.to[moves]
        if plan.kind is not None:
            fits &= among(table.to[moves], self._arrays.of_kind[plan.kind])
        moves, places = moves[fits], places if of.owners is None else places[fits]
        selected = self._trace.select(plan, cell, of.led_to(places, table.to[moves]), ARRIVED)
        if not plan.uses_it:
            self._trace.steps[plan].moves = moves
        return selected

    def _searched(self, plan: Searched, edges: OpenEdges, scope: Scope) -> Indices:
        match plan:
            case op.Within():
                limit = math.inf if plan.limit is None else self._value(plan.limit, scope)[0]
                if limit is None:
                    return NOTHING
                starts = self._nodes(plan.of, scope)
                costs = self._search(plan, edges, scope).costs([starts], limit=limit)
                costs[starts] = costs[self._nodes(plan.avoiding, scope)] = math.inf
                return np.flatnonzero((costs <= limit) & (costs < math.inf))
            case op.Nearest():
                goals = self._nodes(plan.among, scope)
                costs = self._search(plan, edges, scope).costs(self._legs(plan, scope), goals)
                return nearest(costs, goals)
            case op.OnCycle():
                nodes = self._nodes(plan.of, scope)
                return nodes.compress([algorithms.on_cycle(edges, at) for at in nodes.tolist()])
            case op.CutOff():
                nothing_closed = op.Way(along=plan.along, direction="either", only=plan.only)
                _, before = self._open(nothing_closed, scope)
                return algorithms.cut_off(before, edges, self._nodes(plan.closed, scope))
        assert_never(plan)

    def _prepare(self, plan: op.Way, scope: Scope) -> None:
        """Takes the steps that this one builds on, so that the cell's memory holds them first."""
        for part, _ in plan.parts:
            if isinstance(part, op.Rows) and not part.uses_it:
                self._rows(part, scope)

    def _open(self, way: op.Way, scope: Scope) -> tuple[CellStep, OpenEdges]:
        lines, limit = None, ""
        if way.without is not None:
            lines, limit = self._nodes(way.without, scope), "without"
        if way.only is not None:
            only = self._nodes(way.only, scope)
            lines, limit = only if lines is None else only[~among(only, lines)], "only"
        is_undirected = isinstance(way, op.OnCycle | op.CutOff)
        direction = "either" if is_undirected else way.direction or "either"
        operation = Op.SPREAD if isinstance(way, op.Search) else Op.FOLLOW
        cell = self._trace.begin(Action(operation, direction=direction, scope=limit))
        return cell, OpenEdges(self._arrays, way.along, lines, cell, self._deadline)

    def _search(self, plan: Journey, edges: OpenEdges, scope: Scope) -> Search:
        self._searches[plan] = Search(edges, plan.by, self._nodes(plan.avoiding, scope))
        return self._searches[plan]

    def _legs(self, plan: Journey, scope: Scope) -> list[Indices]:
        via = plan.via if isinstance(plan, op.Distance | op.Route) else ()
        return [self._nodes(each, scope) for each in (plan.of, *via)]

    def _nodes(self, plan: op.Rows | None, scope: Scope) -> Indices:
        """A set that is the same for the whole scope."""
        return NOTHING if plan is None else self._rows(plan, scope).rows


def _has_a_way_for_each_row(plan: op.Way) -> bool:
    """Whether it depends on `it` by more than a step's starts or a distance's ends.

    Those alone can be worked out for every row at once.
    """
    at_once = None
    if isinstance(plan, op.Follow | op.Edges):
        at_once = plan.of
    elif isinstance(plan, op.Distance):
        at_once = plan.to
    return any(part.uses_it for part, _ in plan.parts if part is not at_once)
