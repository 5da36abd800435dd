"""The true answer to a plan, by networkx. It labels data and checks answers, never serves one."""

from __future__ import annotations

import operator
from collections import Counter, defaultdict
from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple

from macgraph.plan.plan import (
    ATTRIBUTE,
    COMPARISONS,
    KEEPS,
    TESTS,
    VIA,
    Answer,
    Op,
    Plan,
    Referent,
    Scalar,
    Step,
    listed,
    number_of,
    plain,
    tested,
)
from macgraph.plan.reference.moves import Move, Moves, Rows, TooManyRoutesError

if TYPE_CHECKING:
    from macgraph.graph.graph import Graph

__all__ = ["Evaluation", "Evaluator", "Rows", "TooManyRoutesError", "ValueRow"]

EDGE_FIELDS = ("source", "target", "relation", "directed", "via")


class ValueRow(NamedTuple):
    attribute: str
    value: Scalar


@dataclass
class Evaluation:
    answer: Answer = None
    sets: list[Rows] = field(default_factory=list)
    """What each step gave; a read-out repeats its first operand."""
    missing: set[Hashable] = field(default_factory=set)
    unrecorded: bool = False
    """Whether some test met only rows without a value."""


class Evaluator:
    def __init__(self, graph: Graph, most_cycles: int | None = None) -> None:
        """Routes are not counted through a part of the graph with more than `most_cycles`."""
        self._graph, self._most_cycles = graph, most_cycles
        self._ids: list[Hashable] = graph.nodes["id"].to_list()
        self._names: dict[Hashable, str] = dict(zip(self._ids, graph.nodes["name"], strict=True))
        self._moves = lru_cache(maxsize=128)(self._build_moves)
        self._edges = cache(self._list_edges)
        self._values = cache(self._read_values)
        self._kinds: dict[str, Rows] = defaultdict(dict)
        for at, kind in zip(self._ids, graph.nodes["kind"].to_list(), strict=True):
            self._kinds[kind][at] = 0

    def run(self, plan: Plan, referents: tuple[Referent, ...]) -> Evaluation:
        result = Evaluation()
        for step in plan[:-1]:
            result.sets.append(self._step(step, referents, result))
        result.answer = self._read_out(plan, referents, result)
        result.sets.append({} if plan[-1].first is None else result.sets[plan[-1].first])
        return result

    def moves(self, step: Step, referents: tuple[Referent, ...]) -> Moves:
        """Where a step may go."""
        vias: tuple[str | None, ...] = ()
        if step.action.scope and step.mention is not None:
            referent = referents[step.mention]
            vias = referent.ids or (referent.attribute,)
        return self._moves(step.action.relations, step.action.direction, step.action.scope, vias)

    def _step(self, step: Step, referents: tuple[Referent, ...], result: Evaluation) -> Rows:
        first, second, blocked = (
            {} if at is None else result.sets[at] for at in (step.first, step.second, step.blocked)
        )
        op = step.op
        if op is Op.FIND:
            assert step.mention is not None
            return dict.fromkeys(referents[step.mention].ids, 0)
        if op is Op.ALL:
            return dict(self._kinds[step.action.kind])
        if op in TESTS:
            return self._test(op, first, tested(step, referents), result)
        if op is Op.INTERSECT:
            return {row: number for row, number in first.items() if row in second}
        if op is Op.SUBTRACT:
            return {row: number for row, number in first.items() if row not in second}
        if op is Op.UNITE:
            return dict.fromkeys(second, 0) | first
        if op in KEEPS:
            wanted = {
                Op.KEEP_MOST: max(first.values(), default=0),
                Op.KEEP_LEAST: min(first.values(), default=0),
                Op.KEEP_ONE: 1,
                Op.KEEP_TWO: 2,
            }.get(op, number_of(step, referents))
            return {row: number for row, number in first.items() if number == wanted}

        moves = self.moves(step, referents)
        if op is Op.FOLLOW:
            return dict(Counter(chain.from_iterable(map(moves.__getitem__, first))))
        if op is Op.SPREAD:
            until = None if step.second is None else second
            return moves.spread(first, until, blocked, number_of(step, referents))
        if op is Op.CYCLES:
            return {row: 0 for row in first if row in moves.on_cycle}
        if op is Op.ROUTES:
            return {
                to: sum(moves.count_routes(row, to, self._most_cycles) for row in first)
                for to in second
            }
        return moves.fewest_changes(first, second)

    def _test(self, op: Op, rows: Rows, wanted: Referent, result: Evaluation) -> Rows:
        values, value = self._values(wanted.attribute), wanted.value
        missing = rows.keys() - values.keys()
        result.missing |= missing
        result.unrecorded |= bool(missing) and len(missing) == len(rows)
        recorded = [row for row in rows if row not in missing] if missing else rows
        if op is Op.HAVING:
            return {row: rows[row] for row in recorded if values[row] == value}
        return {row: rows[row] for row in recorded if values[row] != value}

    def _read_out(self, plan: Plan, referents: tuple[Referent, ...], result: Evaluation) -> Answer:
        step = plan[-1]
        if step.first is None:
            return None
        rows = result.sets[step.first]
        if step.op in COMPARISONS:
            other = (
                number_of(step, referents) if step.second is None else len(result.sets[step.second])
            )
            compare = {Op.MORE: operator.gt, Op.FEWER: operator.lt, Op.EQUAL: operator.eq}[step.op]
            return bool(compare(len(rows), other))  # type: ignore[arg-type]
        match step.op:
            case Op.ANY | Op.NONE:
                return None if result.unrecorded and not rows else bool(rows) == (step.op is Op.ANY)
            case Op.SEVERAL:
                return len(rows) > 1
            case Op.COUNT:
                return len(rows)
            case Op.TOTAL:
                return sum(rows.values())
            case Op.LIST:
                return listed([self._name(row) for row in rows])
            case _ if not rows:
                return None
            case Op.VALUE:
                names = listed([self._name(row) for row in rows])
                return names[0] if len(names) == 1 else names
            case Op.DISTANCE:
                return min(rows.values())
            case Op.BETWEEN:
                return max(min(rows.values()) - 1, 0)
        return self._route(plan[step.first], referents, result.sets, next(iter(rows)))

    def _route(
        self, spread: Step, referents: tuple[Referent, ...], sets: list[Rows], end: Hashable
    ) -> list[Scalar]:
        assert spread.first is not None
        blocked = {} if spread.blocked is None else sets[spread.blocked]
        route = self.moves(spread, referents).route(sets[spread.first], end, blocked)
        return [self._name(row) for row in route]

    def _name(self, row: Hashable) -> Scalar:
        return row.value if isinstance(row, ValueRow) else self._names[row]

    def _read_values(self, attribute: str | None) -> dict[Hashable, Scalar]:
        """The nodes that have a value, with it."""
        if attribute is None or attribute not in self._graph.nodes:
            return {}
        cells = zip(self._ids, self._graph.nodes[attribute].to_list(), strict=True)
        return {
            at: cell if isinstance(cell, str | int) else plain(cell)
            for at, cell in cells
            if cell is not None
        }

    def _build_moves(
        self, relations: tuple[str, ...], direction: str, scope: str, vias: tuple[str | None, ...]
    ) -> Moves:
        def is_open(via: str | None) -> bool:
            return not scope or (via in vias) == (scope == "only")

        edges: list[tuple[list[Move], bool]] = []
        for relation in relations:
            if relation == ATTRIBUTE:
                edges += [
                    (self._list_values(it), True) for it in self._graph.attributes if is_open(it)
                ]
            else:
                groups = self._edges(relation == VIA).items()
                edges += [
                    (own, key[2]) for key, own in groups if key[0] == relation and is_open(key[1])
                ]
        moves: list[Move] = []
        for own, directed in edges:
            if not directed or direction != "backward":
                moves += own
            if not directed or direction != "forward":
                moves += [(to, at, via) for at, to, via in own]
        return Moves(moves)

    def _list_edges(self, memberships: bool) -> dict[tuple[str, str | None, bool], list[Move]]:
        """The graph's edges or its memberships, by relation, via and whether they are one-way."""
        groups: dict[tuple[str, str | None, bool], list[Move]] = defaultdict(list)
        columns = (self._graph.edges[column].to_list() for column in EDGE_FIELDS)
        for source, target, relation, directed, via in zip(*columns, strict=True):
            if not memberships and source != target:
                groups[relation, via, directed].append((source, target, via))
            elif memberships and via is not None:
                groups[VIA, None, True] += [
                    (end, via, None) for end in (source, target) if end != via
                ]
        return groups

    def _list_values(self, attribute: str) -> list[Move]:
        values = self._values(attribute)
        rows = {value: ValueRow(attribute, value) for value in set(values.values())}
        return [(at, rows[value], attribute) for at, value in values.items()]
