"""A step's read of the edge table: which moves out of the attended nodes does the cell open?"""

from copy import copy

import numpy as np

from macgraph.execute.arrays import Cases, GraphArrays, Indices, Mask, Moves, among
from macgraph.execute.cell_runner import EDGES, CellStep
from macgraph.graph.schema import ON
from macgraph.model.cases import ATTENDED, RELATION, SCOPE
from macgraph.plan.budget import Deadline


class OpenEdges:
    def __init__(
        self,
        arrays: GraphArrays,
        along: tuple[str, ...],
        lines: Indices | None,
        cell: CellStep,
        deadline: Deadline,
    ) -> None:
        """`lines` are those that the step takes only, or goes without."""
        self.arrays, self.deadline = arrays, deadline
        self.moves = arrays.memberships if ON in along else arrays.links
        self._lines, self._cell = lines, cell
        self._fits = None
        if along and ON not in along and len(along) < len(arrays.relations):
            self._fits = np.array(
                [RELATION * (name in along) for name in arrays.relations], np.uint8
            )

    def over(self, moves: Moves) -> "OpenEdges":
        """The same step, offered another table of the same edges."""
        edges = copy(self)
        edges.moves = moves
        return edges

    def leaving(self, nodes: Indices) -> Indices:
        """The open moves out of these nodes."""
        self.deadline.check()
        if self._cell.is_dense:
            attended = np.isin(self.moves.at, nodes) * np.uint8(ATTENDED)
            return np.flatnonzero(self.opens(slice(None), attended))
        offered = self.moves.leaving(nodes)
        return offered[self.opens(offered)]

    def opens(self, moves: Indices | slice, attended: Cases | int = ATTENDED) -> Mask:
        cases = self.moves.ways[moves].copy()
        cases |= attended
        cases |= RELATION if self._fits is None else self._fits[self.moves.relation[moves]]
        if self._lines is not None:
            cases[among(self.moves.via[moves], self._lines)] |= SCOPE
        return self._cell.select(EDGES, cases)
