"""Chains of edges from a name to the answer, for relations whose names tell the planner little."""

from collections.abc import Iterator
from itertools import product

from graph_gen.training.search.beam import Proposal
from graph_gen.training.search.puzzle import Puzzle
from macgraph.graph.schema import ON
from macgraph.model.planner.inputs import Link
from macgraph.plan import operations as op
from macgraph.plan.budget import NEVER
from macgraph.plan.building import Said
from macgraph.reply.verify import tables_of

MOST_HOPS = 3
CHANCE_OF_A_HOP = 1e-3
"""So that the shorter of two chains wins, and a chain does not pass for the planner's reading."""
_EITHER_WAY: list[op.Direction] = ["either"]
_EACH_WAY: list[op.Direction] = ["forward", "backward"]


def chains(puzzle: Puzzle, said: Said) -> Iterator[Proposal]:
    """Those that end with as many rows as the answer has."""
    ties, _ = puzzle.indexed.glossary.look_up(puzzle.typed(said))
    for kind in sorted(row.name for link, row in ties if link is Link.NAMES):
        start = op.Find(kind, said)  # type: ignore[arg-type]
        for found in puzzle.filled(start)[:1]:
            assert isinstance(found, op.Find)
            yield from _from(start, set(found.id), puzzle)


def _from(start: op.Find, origin: set[str], puzzle: Puzzle) -> Iterator[Proposal]:
    """A chain that comes back to its start may subtract it, as in "who else works with Ana?"."""
    answer, tables = puzzle.case.answer, tables_of(puzzle.case.graph)
    ways = [
        (name, direction)
        for name, relation in puzzle.indexed.schema.relations.items()
        if name != ON
        for direction in (_EITHER_WAY if relation.has_two_way else _EACH_WAY)
    ]
    level: list[tuple[op.Rows, set[str]]] = [(start, origin)]
    for hops in range(1, MOST_HOPS + 1):
        longer: list[tuple[op.Rows, set[str]]] = []
        for (plan, rows), (name, direction) in product(level, ways):
            moves = tables.moves((name,), direction, NEVER)
            if reached := set[str]().union(*(moves[row] for row in rows)):
                said = None if direction == "either" else direction
                step = op.Follow(plan, along=(name,), direction=said)
                if origin & reached:
                    longer.append((op.Join("-", step, start), reached - origin))
                longer.append((step, reached))
        level = longer
        for plan, rows in level:
            # This answer may not show it, where others of the wording leave out their own start.
            may_subtract = hops > 1 and isinstance(plan, op.Follow) and not origin & rows
            for each in [plan, op.Join("-", plan, start)] if may_subtract else [plan]:
                if len(rows) == (len(answer) if isinstance(answer, list) else 1):
                    yield Proposal(each, CHANCE_OF_A_HOP**hops)
                if len(rows) == answer and answer is not True:
                    yield Proposal(op.Count(each), CHANCE_OF_A_HOP**hops)
