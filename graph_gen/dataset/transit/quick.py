"""Answers the commonest transit plans by whole sets, several times as fast as the evaluator.

It takes a plan unchecked, since most that it is given are dropped for their answers.
"""

import operator
from collections.abc import Callable, Iterator
from itertools import islice, pairwise
from typing import Any

from graph_gen.dataset.labels import BeyondError
from graph_gen.dataset.transit.network import Network
from graph_gen.domains.grammar.voice import UnsayableError
from macgraph.graph.schema import NAME, ON
from macgraph.plan import operations as op
from macgraph.plan.answer import Answer, as_answer
from macgraph.plan.reference.values import aggregated, joined

Rows = Any
"""A set of ids; a list of them, if they have an order; or each group's ids by its value."""
_SIGNS: dict[str, Callable[[Any, Any], Any]] = {
    "==": operator.eq, "!=": operator.ne, "<": operator.lt, "<=": operator.le, ">": operator.gt,
    ">=": operator.ge, "&": operator.and_, "|": operator.or_, "-": operator.sub,
    "and": operator.and_, "or": operator.or_,
    "starts_with": lambda text, part: text.lower().startswith(part.lower()),
}  # fmt: skip


class QuickRun:
    """Of one plan. Raises BeyondError for what it leaves to the evaluator."""

    def __init__(self, network: Network) -> None:
        self._network, self._known = network, dict[int, tuple[op.Plan, Rows]]()

    def answer(self, plan: op.Plan) -> Answer:
        names = self._network.names
        match plan:
            case op.Route(verb=verb):
                if (nodes := self._route(plan)) is None:
                    return None
                stops = [names[each] for each in nodes]
                return stops if verb == "route" else stops[1:-1] if verb == "between" else stops[1]
            case op.Table(of, [column]):
                rows = self.rows(of)
                cells = dict(zip(rows, self._each(column, rows), strict=True))
                table: Any = [[self._name(rows, it), cells[it]] for it in self._in_order(rows)]
                return as_answer(table)  # type: ignore[no-any-return]
        if not isinstance(plan, op.Rows):
            return as_answer(self._value(plan))  # type: ignore[no-any-return]
        rows = self.rows(plan)
        listed: list[Any] = [self._name(rows, each) for each in rows]
        return listed if isinstance(rows, list) else sorted(listed)

    def rows(self, plan: op.Rows, it: Rows = None) -> Rows:
        if plan.uses_it:
            return self._rows(plan, it)
        if id(plan) not in self._known:  # The entry holds its plan, so the id is not used again.
            self._known[id(plan)] = plan, self._rows(plan, None)
        return self._known[id(plan)][1]

    def _rows(self, plan: op.Rows, it: Rows) -> Rows:
        network = self._network
        match plan:
            case op.Find():
                return set(plan.id)
            case op.It():
                return it
            case op.Follow():
                starts = self.rows(plan.of, it)
                if plan.along == (ON,):
                    return set().union(*map(network.on.__getitem__, starts))
                only = plan.only and self.rows(plan.only)
                links = (link for each in starts for link in network.links[each])
                return {to for to, line in links if not only or line in only}
            case op.All():
                return network.of_kind[plan.kind]
            case op.Where():
                return self._passing(plan.test, self.rows(plan.of, it))
            case op.Join():
                return _SIGNS[plan.verb](self.rows(plan.left, it), self.rows(plan.right, it))
            case op.Within(limit=None | op.Constant() as limit):
                last = int(limit.value) + 1 if limit else None
                return set().union(*islice(self._layers(plan, self.rows(plan.of)), 1, last))
            case op.Nearest():
                among, layers = self.rows(plan.among), self._layers(plan, self.rows(plan.of))
                return next(filter(None, (layer & among for layer in layers)), set())
            case op.Groups(of, op.Get(_, attribute)):
                rows, holders = self.rows(of), self._holders(attribute)
                return {value: found for value, its in holders.items() if (found := its & rows)}
            case op.Rank() | op.Sort():
                return self._ranked(plan, self.rows(plan.of))
        raise BeyondError

    def _value(self, plan: op.Plan, it: Rows = None) -> Any:
        match plan:
            case op.Count():
                return len(self.rows(plan.of, it))
            case op.Constant():
                return plan.value
            case op.Compare():
                left, right = self._value(plan.left, it), self._value(plan.right, it)
                return None if left is None or right is None else _SIGNS[plan.verb](left, right)
            case op.Exists():
                return bool(self.rows(plan.of, it))
            case op.Get():
                [node] = self.rows(plan.of, it)
                return self._network.cells(plan.attribute)[node]
            case op.Not():
                holds = self._value(plan.of, it)
                return None if holds is None else not holds
            case op.Missing():
                return self._value(plan.of, it) is None
            case op.Distance():
                ends = [self.rows(each, it) for each in (plan.of, *plan.via, plan.to)]
                legs = [self._stops(plan, start, end) for start, end in pairwise(ends)]
                if None in legs:
                    return None
                stops = sum(filter(None, legs))
                return stops if plan.verb == "distance" else max(stops - 1, 0)
            case op.Logic(verb, left, right):
                return joined(verb, [self._value(left, it), self._value(right, it)])
            case op.Aggregate(verb, of, op.Get(_, name)):
                cells = self._network.cells(name)
                # Sorted, as a sum of fractions depends on it.
                return aggregated(verb, [cells[each] for each in sorted(self.rows(of))])
        raise BeyondError

    def _each(self, value: op.Plan, rows: Rows) -> list[Any]:
        alone = rows.values() if isinstance(rows, dict) else ({row} for row in rows)
        return [self._value(value, it) for it in alone]

    def _passing(self, test: op.Value, rows: set[str]) -> set[str]:
        match test:
            case op.Compare(sign, op.Get(op.It(), name), op.Constant(bound)) if name != NAME:
                held = self._holders(name).items()
                return set().union(*(its & rows for it, its in held if _SIGNS[sign](it, bound)))
            case op.Get(op.It(), name):
                return rows & self._holders(name).get(True, set())
            case op.Not(of):
                return rows - self._passing(of, rows)
            case op.Logic(verb, left, right):
                return _SIGNS[verb](self._passing(left, rows), self._passing(right, rows))  # type: ignore[no-any-return]
        return {row for row in rows if self._value(test, {row})}

    def _holders(self, attribute: str) -> dict[Any, set[str]]:
        holders = self._network.holders(attribute)
        if None in holders:  # A missing value passes neither a test nor its negation.
            raise BeyondError
        return holders

    def _ranked(self, plan: op.Rank | op.Sort, rows: Rows) -> Rows:
        pairs = zip(rows, self._each(plan.by, rows), strict=True)
        values = {row: value for row, value in pairs if value is not None}
        is_falling = plan.verb in ("highest", "descending")
        if isinstance(plan, op.Sort):
            order = sorted(self._in_order(set(values)), key=values.__getitem__, reverse=is_falling)
            return order[: plan.count]
        wanted = sorted(set(values.values()), reverse=is_falling)[plan.place - 1 : plan.place]
        kept = {row for row, value in values.items() if value in wanted}
        return {row: rows[row] for row in kept} if isinstance(rows, dict) else kept

    def _name(self, rows: Rows, row: Any) -> Any:
        return as_answer(row) if isinstance(rows, dict) else self._network.names[row]

    def _in_order(self, rows: Rows) -> list[Any]:
        if isinstance(rows, list):
            return rows
        return sorted(rows, key=lambda row: (self._name(rows, row), row))

    def _onward(self, way: op.Search, starts: set[str]) -> Callable[[str], list[str]]:
        network = self._network
        if way.by != op.STOPS or network.has_closed_ends:
            raise BeyondError
        if not (way.only or way.without or way.avoiding):
            return network.onward.__getitem__
        sets = (way.only, way.without, way.avoiding)
        only, without, avoided = (self.rows(each) if each else set[str]() for each in sets)
        avoided = avoided - starts
        return lambda at: [
            to
            for to, line in (() if at in avoided else network.rides[at])
            if (line in only if only else line not in without)
        ]

    def _layers(self, way: op.Search, starts: set[str]) -> Iterator[set[str]]:
        """The starts, the nodes one stop from them, those two stops away, and so on."""
        onward, layer, seen = self._onward(way, starts), starts, set(starts)
        while layer:
            yield layer
            layer = {to for at in layer for to in onward(at) if to not in seen}
            seen |= layer

    def _stops(self, way: op.Distance, starts: set[str], ends: set[str]) -> int | None:
        layers = enumerate(self._layers(way, starts))
        if not way.to.uses_it:
            return next((stops for stops, layer in layers if not layer.isdisjoint(ends)), None)
        if id(way) not in self._known:  # One search serves every row.
            self._known[id(way)] = way, {node: stops for stops, it in layers for node in it}
        [end] = ends
        return self._known[id(way)][1].get(end)  # type: ignore[no-any-return]

    def _route(self, way: op.Route) -> list[str] | None:
        """Only a route that has no equal is asked for, so that there is one right answer."""
        ends = [self.rows(each) for each in (way.of, *way.via, way.to)]
        route = list(ends[0])
        for starts, [end] in pairwise(ends):
            layers = []
            for layer in self._layers(way, starts):
                if end in layer:
                    break
                layers.append(layer)
            else:
                return None
            onward, backwards = self._onward(way, starts), [end]
            for layer in reversed(layers):
                before = [at for at in layer if backwards[-1] in onward(at)]
                if len(before) > 1:
                    raise UnsayableError("two routes are as short")
                backwards += before
            route += reversed(backwards[:-1])
        return route
