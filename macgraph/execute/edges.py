"""A step's read of the edge table: which edges out of the attended rows does the network open?"""

from typing import NamedTuple

import numpy as np

from macgraph.execute.arrays import Cases, EdgeTable, GraphArrays, Indices
from macgraph.execute.cell_runner import EDGES, CellStep, DenseCellStep
from macgraph.model.cell import ATTENDED, RELATION, SCOPE, TARGET
from macgraph.plan.plan import ATTRIBUTE, TESTS, Referent, Step, tested

NOTHING: Indices = np.empty(0, np.int64)


class Crossed(NamedTuple):
    """Open edges of one relation."""

    relation: str
    at: Indices
    to: Indices
    via: Indices


def ends(crossed: list[Crossed]) -> tuple[Indices, Indices]:
    if len(crossed) == 1:
        return crossed[0].at, crossed[0].to
    at, to = ([NOTHING, *(part[end] for part in crossed)] for end in (1, 2))
    return np.concatenate(at), np.concatenate(to)


class Crossing:
    def __init__(
        self, arrays: GraphArrays, step: Step, referents: tuple[Referent, ...], cell: CellStep
    ) -> None:
        self._arrays, self._cell = arrays, cell
        self._relations, self._target = step.action.relations, -1
        scope = None if step.mention is None else referents[step.mention]
        if step.op in TESTS:
            self._relations, scope = (ATTRIBUTE,), tested(step, referents)
        self._scope = [arrays.row_of[node] for node in scope.ids] if scope else []
        attribute = scope and scope.attribute
        if scope and (column := arrays.columns.get(attribute or "")):
            self._scope = [column.scope]
            self._target = column.row_of(scope.value) if step.op in TESTS else -1
        self.tables = arrays.tables(self._relations, attribute)

    def __call__(self, rows: Indices) -> list[Crossed]:
        if isinstance(self._cell, DenseCellStep):
            return [self._from_every_row(table, rows) for table in self._arrays.every_table()]
        crossed = []
        for table in self.tables:
            at, edges = table.leaving(rows)
            cases = table.ways[edges] | np.uint8(ATTENDED | RELATION)
            crossed.append(self._read(table, at, edges, cases))
        return crossed

    def _from_every_row(self, table: EdgeTable, rows: Indices) -> Crossed:
        at = np.arange(self._arrays.size).repeat(np.diff(table.starts))
        cases = table.ways | np.isin(at, rows) * np.uint8(ATTENDED)
        return self._read(
            table, at, slice(None), cases | np.uint8(RELATION * (table.relation in self._relations))
        )

    def _read(self, table: EdgeTable, at: Indices, edges: Indices | slice, cases: Cases) -> Crossed:
        to, via = table.to[edges], table.via[edges]
        for row in self._scope:
            cases[via == row] |= SCOPE
        if self._target >= 0:
            cases[to == self._target] |= TARGET
        is_open = self._cell.select(EDGES, cases)
        return Crossed(table.relation, at[is_open], to[is_open], via[is_open])
