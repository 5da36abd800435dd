"""The true answer to a plan of the grammar's, by the networkx evaluator."""

import math
from functools import cached_property

from macgraph.graph.graph import Graph
from macgraph.graph.schema import schema_of
from macgraph.plan import operations
from macgraph.plan.checking import check
from macgraph.plan.reference.evaluator import Evaluator
from macgraph.plan.referent import Referent
from macgraph.plan.v1.convert import convert
from macgraph.plan.v1.steps import Op, Plan, Step
from macgraph.reply.verify import tables_of


class Truth:
    """Raises PlanError if the plan does not fit the graph, and TooCostlyError for many routes."""

    def __init__(
        self,
        graph: Graph,
        steps: Plan,
        referents: tuple[Referent, ...],
        most_cycles: float = math.inf,
    ) -> None:
        self._schema, self._steps = schema_of(graph), steps
        self._evaluator = Evaluator(tables_of(graph), most_cycles=most_cycles)
        is_asked = steps[-1].op is not Op.UNSUPPORTED
        self._converted = convert(steps, referents, self._schema) if is_asked else None
        self.answer = self._evaluator.answer(self._converted.plan) if self._converted else None

    @cached_property
    def plan(self) -> operations.Plan | None:
        """Checked against the schema. Most questions are drawn and dropped without needing it."""
        return check(self._converted.plan, self._schema).plan if self._converted else None

    @property
    def nodes(self) -> list[str]:
        """The ids of the nodes that the answer is read from, but for those that are named."""
        last, sets = self._steps[-1], self._converted.steps if self._converted else []
        read = [at for at in (last.first, last.second) if at is not None]
        # A journey to a named node finds nothing else, and need not be made again to see that.
        operands = (sets[at] for at in read if not self._is_to_a_name(self._steps[at]))
        rows = (
            self._evaluator.rows(each) for each in operands if isinstance(each, operations.Rows)
        )
        return [row for each in rows for row in each if isinstance(row, str)]

    def _is_to_a_name(self, step: Step) -> bool:
        is_journey = bool(step.action.relations) and step.second is not None
        return is_journey and self._steps[step.second or 0].op is Op.FIND
