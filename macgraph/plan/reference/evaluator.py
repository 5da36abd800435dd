"""The true answer to a plan, one row at a time. It labels data and checks answers, never serves."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from operator import itemgetter
from typing import Any, NamedTuple, assert_never

from macgraph.graph.cells import Scalar
from macgraph.graph.schema import NAME, ON
from macgraph.graph.units import converted
from macgraph.plan import operations as op
from macgraph.plan.answer import Answer, as_answer, listed
from macgraph.plan.budget import NEVER, Deadline
from macgraph.plan.reference.journeys import BestRoutes, Journeys
from macgraph.plan.reference.moves import Moves
from macgraph.plan.reference.tables import Tables
from macgraph.plan.reference.values import aggregated, as_the_crow_flies, compared, joined


class Group(NamedTuple):
    key: Scalar


Rows = dict[Any, Any]
"""Node ids, edge numbers or Groups, in order. A group maps to its members, and the rest to None."""
It = Rows | None


class Evaluator:
    """Evaluates one plan."""

    def __init__(
        self, tables: Tables, deadline: Deadline = NEVER, most_cycles: float = math.inf
    ) -> None:
        """Routes are not counted through a part of the graph with more than `most_cycles`."""
        self._tables, self._deadline, self._most_cycles = tables, deadline, most_cycles
        # By id, as a plan is slow to hash. Each entry holds its plan, so the id is not used again.
        self._known: dict[int, tuple[op.Plan, Any]] = {}
        self._searched: dict[int, tuple[op.Plan, dict[str, float]]] = {}
        self._unrecorded: set[int] = set()

    def answer(self, plan: op.Plan) -> Answer:
        answer: Answer = as_answer(self._shown(plan, None))
        return answer

    def rows(self, plan: op.Rows, it: It = None) -> Rows:
        rows: Rows = self._evaluate(plan, it)
        return rows

    def allows(self, route: op.Route, answer: Answer, break_ties: bool = True) -> bool:
        """Whether the answer comes from one of the best routes, of which there may be many."""
        if (best := self._best(route, break_ties)) is None:
            return answer is None
        if answer is None:
            return route.verb == "next_stop" and len(best.first()) == 1
        names = self._tables.of_nodes(NAME, self._deadline)
        called: dict[Any, set[str]] = defaultdict(set)
        for node, name in self._deadline.timed(names.items()):
            called[name].add(node)
        if route.verb == "next_stop":
            return isinstance(answer, str) and best.include([None, called[answer]], is_whole=False)
        if not isinstance(answer, list):
            return False
        stops = [called[str(name)] for name in answer]
        if route.verb == "route":
            return best.include(stops, is_whole=True)
        is_there = not answer and len(best.first()) == 1
        return is_there or best.include([None, *stops, None], is_whole=True)

    def _shown(self, plan: op.Plan, it: It) -> Any:
        """As in an answer, where a set is its names."""
        result = self._evaluate(plan, it)
        if isinstance(result, dict):
            return [self._name(row) for row in self._in_order(plan, result)]
        return result

    def _evaluate(self, plan: op.Plan, it: It) -> Any:
        if it is not None and plan.uses_it:
            return self._work_out(plan, it)
        if id(plan) not in self._known:
            self._known[id(plan)] = plan, self._work_out(plan, None)
        return self._known[id(plan)][1]

    def _work_out(self, plan: op.Plan, it: It) -> Any:
        self._deadline.check()
        if isinstance(plan, op.Rows):
            return self._rows(plan, it)
        return self._value(plan, it) if isinstance(plan, op.Value) else self._report(plan)

    def _rows(self, plan: op.Rows, it: It) -> Rows:
        timed = self._deadline.timed
        match plan:
            case op.It():
                return it or {}
            case op.Find():
                return dict.fromkeys(plan.id)
            case op.All():
                return dict(self._tables.of_kind(plan.kind, self._deadline))
            case op.AllEdges():
                relations = timed(enumerate(self._tables.of_edges("relation", self._deadline)))
                return {at: None for at, its in relations if its in plan.along or not plan.along}
            case op.Follow():
                moves = self._moves(plan, it)
                found = {to: None for at in timed(self.rows(plan.of, it)) for to in moves[at]}
                if plan.kind is None:
                    return found
                of_kind = self._tables.of_kind(plan.kind, self._deadline)
                return {node: None for node in found if node in of_kind}
            case op.Edges():
                leaving, nodes = self._moves(plan, it).leaving, self.rows(plan.of, it)
                return {move.edge: None for at in timed(nodes) for move in leaving.get(at, ())}
            case op.Ends():
                ends = (self._cell(edge, plan.verb[:-1]) for edge in timed(self.rows(plan.of, it)))
                return {node: None for node in ends if node is not None}
            case op.Join():
                left, right = self.rows(plan.left, it), self.rows(plan.right, it)
                if plan.verb == "|":
                    return left | right
                return {row: None for row in left if (row in right) == (plan.verb == "&")}
            case op.Where():
                rows = self.rows(plan.of, it)
                passes = self._each(plan.test, rows)
                if rows and all(each is None for each in passes.values()):
                    self._unrecorded.add(id(plan))
                return {row: rows[row] for row in rows if passes[row]}
            case op.Rank() | op.Sort():
                return self._ranked(plan, self.rows(plan.of, it))
            case op.Groups():
                return self._groups(plan, self.rows(plan.of, it))
            case op.Within():
                return self._within(plan, it)
            case op.Nearest():
                return dict.fromkeys(self._nearest(plan, self.rows(plan.among, it), it))
            case op.OnCycle():
                on_cycle = self._moves(plan, it).on_cycle(self._deadline)
                return {node: None for node in self.rows(plan.of, it) if node in on_cycle}
            case op.CutOff():
                return self._cut_off(plan, it)
        assert_never(plan)

    def _value(self, plan: op.Value, it: It) -> Any:
        match plan:
            case op.Constant():
                return plan.value
            case op.Get():
                return self._attribute(plan.of, plan.attribute, it)
            case op.Count():
                return len(self.rows(plan.of, it))
            case op.Aggregate():
                values = self._each(plan.value, self.rows(plan.of, it))
                return aggregated(plan.verb, list(values.values()))
            case op.Year():
                date = self._evaluate(plan.of, it)
                return None if date is None else int(date[:4])
            case op.Convert():
                amount = self._evaluate(plan.of, it)
                return None if amount is None else converted(amount, plan.of.type.unit, plan.unit)
            case op.Distance():
                least = min(self._nearest(plan, self.rows(plan.to, it), it).values(), default=None)
                return least if plan.verb == "distance" or least is None else max(least - 1, 0)
            case op.RouteCount():
                moves, limits = self._moves(plan, it), (self._most_cycles, self._deadline)
                ends = ((a, b) for a in self.rows(plan.of, it) for b in self.rows(plan.to, it))
                return sum(moves.count_routes(a, b, *limits) for a, b in ends)
            case op.Crow():
                places = ((end, name) for end in (plan.of, plan.to) for name in op.COORDINATES)
                degrees = [self._attribute(end, name, it) for end, name in places]
                return as_the_crow_flies(plan.verb, *degrees)
            case op.Compare():
                return compared(plan, self._evaluate(plan.left, it), self._evaluate(plan.right, it))
            case op.Logic():
                sides = [self._evaluate(side, it) for side in (plan.left, plan.right)]
                return joined(plan.verb, sides)
            case op.Not():
                holds = self._evaluate(plan.of, it)
                return None if holds is None else not holds
            case op.Missing():
                return self._evaluate(plan.of, it) is None
            case op.Exists():
                if self.rows(plan.of, it):
                    return True
                return None if any(id(each) in self._unrecorded for each in plan.tests) else False
            case op.Only():
                rows = self.rows(plan.of, it)
                return bool(rows) and rows.keys() <= self.rows(plan.among, it).keys()
        assert_never(plan)

    def _report(self, plan: op.Report) -> Any:
        match plan:
            case op.Route():
                if (best := self._best(plan, break_ties=True)) is None:
                    return None
                names = [self._name(node) for node in best.first()]
                if plan.verb == "next_stop":
                    return next(iter(names[1:]), None)
                return names if plan.verb == "route" else names[1:-1]
            case op.InOrder():
                return [self._name(node) for node in self._along_line(plan)]
            case op.Table():
                rows = self.rows(plan.of)
                return [self._table_row(plan, row, rows) for row in self._in_order(plan.of, rows)]
            case op.One():
                names = listed(self._name(row) for row in self.rows(plan.of))
                return names[0] if len(names) == 1 else names or None
        assert_never(plan)

    def _table_row(self, table: op.Table, row: Any, rows: Rows) -> list[Any]:
        it = _alone(row, rows)
        return self._label(row) + [self._shown(column, it) for column in table.columns]

    def _groups(self, plan: op.Groups, rows: Rows) -> Rows:
        groups: Rows = {}
        for row, value in self._each(plan.by, rows).items():
            for key in value if isinstance(value, list) else [value]:
                if key is not None:
                    groups.setdefault(Group(key), {})[row] = None
        return groups

    def _cut_off(self, plan: op.CutOff, it: It) -> Rows:
        deadline = self._deadline
        before = self._tables.moves(plan.along, "either", deadline, self._maybe(plan.only, it))
        closed = self._maybe(plan.closed, it) or frozenset()
        remaining = before.largest_part(before.leaving, deadline) - closed
        return dict.fromkeys(remaining - self._moves(plan, it).largest_part(remaining, deadline))

    def _each(self, value: op.Value, rows: Rows) -> dict[Any, Any]:
        """The value for each row. The plainest tests, which are most, skip the general way."""
        match value:
            case op.Get(op.It(), attribute) if rows:
                cells = self._column(next(iter(rows)), attribute)
                return {row: cells[row] for row in self._deadline.timed(rows)}
            case op.Compare(_, left, op.Constant(right)):
                lefts = self._deadline.timed(self._each(left, rows).items())
                return {row: compared(value, its, right) for row, its in lefts}
            case op.Not(test):
                results = self._each(test, rows).items()
                return {row: None if holds is None else not holds for row, holds in results}
            case op.Logic(verb, left, right):
                one, other = self._each(left, rows), self._each(right, rows)
                return {row: joined(verb, [one[row], other[row]]) for row in rows}
        return {row: self._evaluate(value, _alone(row, rows)) for row in rows}

    def _ranked(self, plan: op.Rank | op.Sort, rows: Rows) -> Rows:
        values = {row: its for row, its in self._each(plan.by, rows).items() if its is not None}
        is_falling = plan.verb in ("highest", "descending")
        if isinstance(plan, op.Sort):
            order = sorted(self._by_name(values), key=values.__getitem__, reverse=is_falling)
            return {row: rows[row] for row in order[: plan.count]}
        wanted = sorted(set(values.values()), reverse=is_falling)[plan.place - 1 : plan.place]
        return {row: rows[row] for row, its in values.items() if its in wanted}

    def _in_order(self, plan: op.Plan, rows: Rows) -> list[Any]:
        return list(rows) if isinstance(plan, op.Sort) else self._by_name(rows)

    def _by_name(self, rows: Iterable[Any]) -> list[Any]:
        return sorted(rows, key=lambda row: (self._label(row), row))

    def _label(self, row: Any) -> list[Scalar]:
        if isinstance(row, int):
            return [self._name(self._cell(row, end)) for end in ("source", "target")]
        return [self._name(row)]

    def _name(self, row: Any) -> Any:
        return row.key if isinstance(row, Group) else self._cell(row, NAME)

    def _attribute(self, of: op.Rows, attribute: str, it: It) -> Any:
        return next((self._cell(row, attribute) for row in self.rows(of, it)), None)

    def _cell(self, row: str | int, column: str) -> Any:
        return self._column(row, column)[row]

    def _column(self, row: str | int, name: str) -> Any:
        """Of the table that holds this row."""
        column = self._tables.of_edges if isinstance(row, int) else self._tables.of_nodes
        return column(name, self._deadline)

    def _maybe(self, plan: op.Rows | None, it: It) -> frozenset[str] | None:
        return None if plan is None else frozenset(self.rows(plan, it))

    def _moves(self, way: op.Way, it: It) -> Moves:
        only, without = self._maybe(way.only, it), self._maybe(way.without, it) or frozenset()
        return self._tables.moves(
            way.along, way.direction or "either", self._deadline, only, without
        )

    def _within(self, plan: op.Within, it: It) -> Rows:
        limit = math.inf if plan.limit is None else self._evaluate(plan.limit, it)
        left_out = self.rows(plan.of, it).keys() | (self._maybe(plan.avoiding, it) or ())
        found: Rows = {}
        for node, cost in self._costs(plan, it):
            if limit is None or cost > limit:
                break
            if node not in left_out:
                found[node] = None
        return found

    def _nearest(
        self, plan: op.Nearest | op.Distance, among: Collection[str], it: It
    ) -> dict[str, float]:
        costs: Iterable[tuple[str, float]]
        goal = plan.among if isinstance(plan, op.Nearest) else plan.to
        if goal.uses_it and not any(part.uses_it for part, _ in plan.parts if part is not goal):
            # One search from the start serves every row.
            if id(plan) not in self._searched:
                self._searched[id(plan)] = plan, dict(self._costs(plan, None))
            every = self._searched[id(plan)][1]
            reached = ((node, every[node]) for node in among if node in every)
            costs = sorted(reached, key=itemgetter(1))
        else:
            costs = self._costs(plan, it)
        found: dict[str, float] = {}
        for node, cost in costs:
            if found and cost > min(found.values()):
                break
            if node in among:
                found[node] = cost
        return found

    def _costs(
        self, plan: op.Within | op.Nearest | op.Distance, it: It
    ) -> Iterator[tuple[str, float]]:
        """Each node within reach, the cheapest first."""
        moves, has_legs = self._moves(plan, it), isinstance(plan, op.Distance) and plan.via
        if plan.by not in (op.STOPS, op.CHANGES) or has_legs or not moves.are_all_open:
            return iter(self._journeys(plan, it).costs().items())
        avoided = self._maybe(plan.avoiding, it) or ()
        search = moves.stops if plan.by == op.STOPS else moves.changes
        return search(self.rows(plan.of, it), avoided, self._deadline)

    def _best(self, route: op.Route, break_ties: bool) -> BestRoutes | None:
        return self._journeys(route, None).best(self.rows(route.to), break_ties)

    def _journeys(self, plan: op.Within | op.Nearest | op.Distance | op.Route, it: It) -> Journeys:
        is_counted, moves = plan.by in (op.STOPS, op.CHANGES), self._moves(plan, it)
        starts, avoided = self.rows(plan.of, it), self._maybe(plan.avoiding, it) or ()
        choices = moves.all
        is_plain = plan.by == op.STOPS and moves.are_all_open
        if isinstance(plan, op.Route) and is_plain and not plan.via:
            choices = moves.on_shortest_ways(starts, self.rows(plan.to), avoided, self._deadline)
        return Journeys(
            choices,
            starts,
            [self.rows(each, it) for each in getattr(plan, "via", ())],
            avoided,
            plan.by,
            () if is_counted else self._tables.of_edges(plan.by, self._deadline),
            self._deadline,
        )

    def _along_line(self, plan: op.InOrder) -> list[str]:
        """Depth first, taking one-way links forwards where there is a choice, and then by name."""
        line = self._maybe(plan.of, None)
        around, ahead = (
            self._tables.moves((), way, self._deadline, line) for way in ("either", "forward")
        )
        members = self._tables.moves((ON,), "backward", self._deadline)
        stops = self._by_name({stop for each in line or () for stop in members[each]})
        stops.sort(key=lambda stop: (len(around[stop]) != 1, not ahead[stop]))
        starts = [stop for stop in self._maybe(plan.start, None) or () if stop in stops]
        if plan.start is not None and not starts:
            return []
        order: dict[str, None] = {}
        waiting = [*starts, *stops][::-1]
        while waiting:
            self._deadline.check()
            if (at := waiting.pop()) not in order:
                order[at] = None
                onward = sorted(self._by_name(around[at]), key=lambda to: to not in ahead[at])
                waiting += reversed(onward)
        return list(order)


def _alone(row: Any, rows: Rows) -> Rows:
    """What `it` is for one row of a set."""
    return rows[row] or {row: None}
