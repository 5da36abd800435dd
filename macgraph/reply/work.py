"""A plan worked out: its answer, and what a reply tells of how it came about."""

from typing import Any, Protocol

from macgraph.execute.executor import Executor
from macgraph.execute.outcome import read_out
from macgraph.plan import operations as op
from macgraph.plan.answer import Answer
from macgraph.reply.english.directions import Findings
from macgraph.reply.evidence import Support
from macgraph.reply.indexed_graph import IndexedGraph
from macgraph.reply.reply import Evidence
from macgraph.reply.steps import Attention, Steps


class Work(Protocol):
    answer: Answer

    def steps(self, attention: Attention) -> list[dict[str, Any]]:
        """The cell's, if the cell ran the plan."""

    def findings(self) -> Findings: ...

    def evidence(self) -> Evidence: ...

    def missing(self) -> int:
        """How many rows lacked a value that a test, a rank or an aggregate asked for."""

    def cut_a_tie(self) -> bool:
        """Whether the first few of a sort left out a row as good as the last of them."""

    def unmeasured(self) -> int:
        """How many edges a search could not use, as they have no cost."""


class InMemory(Work):
    def __init__(self, plan: op.Plan, executor: Executor, indexed: IndexedGraph) -> None:
        self._plan, self._executor, self._indexed = plan, executor, indexed
        self._outcome = read_out(plan, executor)
        self.answer = self._outcome.answer
        self._found: Support | None = None

    def steps(self, attention: Attention) -> list[dict[str, Any]]:
        return Steps(self._executor, self._indexed, self._plan, self._outcome).explained(attention)

    def findings(self) -> Findings:
        return self._support().findings()

    def evidence(self) -> Evidence:
        return self._support().evidence()

    def missing(self) -> int:
        return self._executor.missing

    def cut_a_tie(self) -> bool:
        return self._executor.cut_a_tie

    def unmeasured(self) -> int:
        return self._executor.travel.unmeasured

    def _support(self) -> Support:
        """No cached_property: its lock, in Python 3.11, would be held while the work is paused."""
        if self._found is None:
            self._found = Support(self._plan, self._outcome, self._executor, self._indexed)
        return self._found
