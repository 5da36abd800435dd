"""Takes a plan's steps in turn. Each offers rows to the read unit, and keeps what it selects."""

import time
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from macgraph.execute import algorithms
from macgraph.execute.algorithms import TooCostlyError
from macgraph.execute.arrays import Cases, GraphArrays, Indices
from macgraph.execute.cell_runner import NODES, CellRunner, CellStep, DenseCellStep, Memory
from macgraph.execute.edges import NOTHING, Crossed, Crossing, ends
from macgraph.model.cell import ARRIVED, BLOCKED, FIRST, MATCH, SECOND, SEEN
from macgraph.model.frozen.layers import Array
from macgraph.plan.plan import ALGORITHMS, KEEPS, TESTS, Op, Referent, Step, number_of


class Rows(NamedTuple):
    """A set of rows, in order, each with its number."""

    rows: Indices = NOTHING
    numbers: Indices = NOTHING


EMPTY = Rows()


@dataclass
class Taken:
    """What one step did."""

    selected: Rows
    scores: Array
    """The read unit's raw score for each selected row."""
    memory: Memory
    crossed: list[list[Crossed]]
    """The edges it opened; a spread has one list for each distance."""


class Executor:
    def __init__(
        self,
        runner: CellRunner,
        arrays: GraphArrays,
        referents: tuple[Referent, ...],
        dense: bool,
        deadline: float,
    ) -> None:
        self.arrays, self.referents = arrays, referents
        self.taken: list[Taken] = []
        self.missing: set[int] = set()
        """Rows that were tested and had no value."""
        self.unrecorded = False
        """Whether some test met only such rows."""
        self._runner, self._dense, self._deadline = runner, dense, deadline

    def take(self, step: Step) -> Taken:
        self._check_time()
        memory = self.taken[-1].memory if self.taken else self._runner.blank
        cell = (DenseCellStep if self._dense else CellStep)(self._runner, step.action, memory)
        first, second, blocked = map(self._set, (step.first, step.second, step.blocked))
        operands = [(first.rows, FIRST), (second.rows, SECOND), (blocked.rows, BLOCKED)]
        crossed: list[list[Crossed]] = []
        if step.op is Op.SPREAD:
            marks = np.zeros(self.arrays.size, np.uint8)
            for rows, feature in operands:
                marks[rows] |= feature
            selected = self._spread(step, cell, first.rows, marks, crossed)
            cases = marks[selected.rows] ^ np.uint8(SEEN | ARRIVED)
        else:
            arrived = self._arrive(step, cell, first.rows, second.rows, crossed)
            offered = [*operands, (arrived.rows, ARRIVED), (self._match(step, first), MATCH)]
            numbered = arrived if step.action.relations else first
            selected, cases = self._select(cell, offered, numbered)
        operand = self._runner.blank if step.first is None else self.taken[step.first].memory
        scores = cell.scores.raw[NODES].take(cases)
        self.taken.append(Taken(selected, scores, cell.finish(operand), crossed))
        return self.taken[-1]

    def _set(self, at: int | None) -> Rows:
        return EMPTY if at is None else self.taken[at].selected

    def _match(self, step: Step, first: Rows) -> Indices:
        """The rows that fit the step's query: a name, a kind or a number."""
        if step.op is Op.FIND and step.mention is not None:
            return np.array(
                sorted(self.arrays.row_of[at] for at in self.referents[step.mention].ids),
                np.int64,
            )
        if step.op is Op.ALL:
            return self.arrays.of_kind.get(step.action.kind, NOTHING)
        if step.op not in KEEPS or not len(first.rows):
            return NOTHING
        fixed = {
            Op.KEEP_MOST: first.numbers.max(),
            Op.KEEP_LEAST: first.numbers.min(),
            Op.KEEP_ONE: 1,
            Op.KEEP_TWO: 2,
        }
        fitting: Indices = first.rows[
            first.numbers == fixed.get(step.op, number_of(step, self.referents))
        ]
        return fitting

    def _arrive(
        self,
        step: Step,
        cell: CellStep,
        first: Indices,
        second: Indices,
        crossed: list[list[Crossed]],
    ) -> Rows:
        """Where attention goes along the edges that the step opens."""
        if not step.action.relations and step.op not in TESTS:
            return EMPTY
        crossing = Crossing(self.arrays, step, self.referents, cell)
        if step.op in ALGORITHMS:
            return self._by_algorithm(step.op, crossing, first.tolist(), second.tolist())
        crossed.append(crossing(first))
        at, to = ends(crossed[0])
        if step.op in TESTS:
            lacking = first
            for table in crossing.tables:
                lacking = lacking[table.starts[lacking] == table.starts[lacking + 1]]
            self.missing.update(lacking.tolist())
            self.unrecorded |= 0 < len(lacking) == len(first)
            return Rows(at, np.zeros_like(at))
        if len(first) == 1:
            rows = np.array(sorted(set(to.tolist())), np.int64)
            return Rows(rows, np.ones_like(rows))
        # Parallel edges count once.
        size = self.arrays.size
        return Rows(*np.unique(_distinct(to * size + at) // size, return_counts=True))

    def _by_algorithm(
        self, op: Op, crossing: Crossing, first: list[int], second: list[int]
    ) -> Rows:
        def cross(rows: Indices) -> list[Crossed]:
            self._check_time()
            return crossing(rows)

        if op is Op.CYCLES:
            found = {row: 0 for row in first if algorithms.on_cycle(cross, row)}
        elif op is Op.CHANGES:
            found = algorithms.fewest_changes(cross, first, second)
        else:
            count = algorithms.count_routes
            found = {
                end: sum(count(cross, row, end, self._check_time) for row in first)
                for end in second
            }
            if any(number >> 62 for number in found.values()):
                raise TooCostlyError("there are too many routes to count")
        return Rows(np.array([*found], np.int64), np.array([*found.values()], np.int64))

    def _select(
        self, cell: CellStep, offered: list[tuple[Indices, int]], numbered: Rows
    ) -> tuple[Rows, Cases]:
        """The read of the node table. Rows with none of the features are left out, unless dense."""
        offered = [each for each in offered if len(each[0])] or [(NOTHING, 0)]
        if len(offered) == 1 and not self._dense:
            [(shown, feature)] = offered
            cases = np.empty(len(shown), np.uint8)
            cases.fill(feature)
        else:
            shown = (
                self.arrays.every_row()
                if self._dense
                else _distinct(np.concatenate([rows for rows, _ in offered]))
            )
            cases = np.zeros(len(shown), np.uint8)
            for rows, feature in offered:
                cases[shown.searchsorted(rows)] |= feature
        if shown is numbered.rows:
            numbers = numbered.numbers
        else:
            numbers = np.zeros(len(shown), np.int64)
            if len(numbered.rows):
                numbers[shown.searchsorted(numbered.rows)] = numbered.numbers
        selected = cell.select(NODES, cases)
        return Rows(shown[selected], numbers[selected]), cases[selected]

    def _spread(
        self,
        step: Step,
        cell: CellStep,
        starts: Indices,
        marks: Cases,
        crossed: list[list[Crossed]],
    ) -> Rows:
        """The same read again and again, until it meets a target or selects nothing new."""
        crossing = Crossing(self.arrays, step, self.referents, cell)
        limit, layers = number_of(step, self.referents), [starts]
        while len(frontier := layers[-1]):
            self._check_time()
            here = marks[frontier]
            marks[frontier] = here | SEEN
            if step.second is not None and len(targets := frontier[(here & SECOND).nonzero()]):
                return Rows(targets, np.full(len(targets), len(crossed)))
            if len(crossed) == limit:
                break
            crossed.append(crossing(frontier))
            _, to = ends(crossed[-1])
            if self._dense:
                cases = marks | np.isin(np.arange(len(marks)), to) * np.uint8(ARRIVED)
                layers.append((cell.select(NODES, cases) & (marks & SEEN == 0)).nonzero()[0])
            else:
                layers.append(_distinct(to[cell.select(NODES, marks[to] | np.uint8(ARRIVED))]))
            # Only a damaged network would go back on itself, and it must still stop.
            if len(crossed) > len(marks):
                break
        if step.second is not None:
            return EMPTY
        distances = np.arange(1, len(layers)).repeat([len(layer) for layer in layers[1:]])
        rows, order = np.unique(np.concatenate([NOTHING, *layers[1:]]), return_index=True)
        return Rows(rows, distances[order])

    def _check_time(self) -> None:
        if time.monotonic() > self._deadline:
            raise TooCostlyError("it would take longer than the time allowed for a question")


def _distinct(rows: Indices) -> Indices:
    """np.unique without its overhead, which is most of the cost of a small step."""
    rows.sort()
    is_new = np.empty(len(rows), bool)
    is_new[:1] = True
    np.not_equal(rows[1:], rows[:-1], out=is_new[1:])
    return rows[is_new]
