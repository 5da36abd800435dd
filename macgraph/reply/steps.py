"""A reply's `steps`: what each did and gave, the words attended to, its rows and its focus."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

from macgraph.execute.arrays import Indices
from macgraph.execute.executor import Executor
from macgraph.execute.outcome import Outcome, read_out
from macgraph.execute.trace import Step
from macgraph.graph.cells import plain
from macgraph.model.frozen.layers import sigmoid
from macgraph.plan import operations as op
from macgraph.plan.text import class_name, name_of
from macgraph.reply.english.titles import result, rows_found, title
from macgraph.reply.indexed_graph import IndexedGraph
from macgraph.reply.meaning import Words

MOST_ROWS = 200
_UNFINISHED = Outcome(None)
Attention = Callable[[op.Plan], Words]


class Steps:
    """Those that an executor has taken. If it has finished, give its plan and the outcome."""

    def __init__(
        self,
        executor: Executor,
        indexed: IndexedGraph,
        plan: op.Plan | None = None,
        outcome: Outcome = _UNFINISHED,
    ) -> None:
        self._executor, self._indexed = executor, indexed
        self._plan, self._outcome = plan, outcome

    def explained(self, attention: Attention) -> list[dict[str, Any]]:
        """One entry for each step that the cell took, and for the answer if the cell took none."""
        plan, taken = self._plan, self._executor.trace.steps
        steps = [(step, self._listed(step)) for step in taken.values()]
        if plan is not None and plan not in taken and steps:
            parts = (taken.get(part) for part, _ in plan.parts)
            source = next(filter(None, parts), steps[-1][0])
            if isinstance(source.plan, op.Value):
                steps = [each for each in steps if each[0] is not source]
            steps.append((replace(source, plan=plan), self._listed(source)))
        return [self._entry(step, places, attention(step.plan)) for step, places in steps]

    def _entry(self, step: Step, places: Indices, words: Words) -> dict[str, Any]:
        plan, size, memory = step.plan, len(step.selected.rows), step.memory
        rows = self._described(step, step.selected.rows[places].tolist())
        weights = sigmoid(step.scores[places]).tolist()
        takes_edges = isinstance(plan, op.Way | op.InOrder)
        # Edges may be open and lead nowhere. Then their focus tells nothing of what was found.
        has_edge_focus = takes_edges and (memory.edge_focus > 0) == (size > 0)
        return {
            "op": name_of(plan) if name_of(plan).isidentifier() else class_name(type(plan)),
            "does": title(plan, self._indexed.english),
            "result": self._result(plan, [row["name"] for row in rows], size),
            "words": words,
            "rows": [
                row | {"attention": round(it, 4)} for row, it in zip(rows, weights, strict=True)
            ],
            "size": size,
            "focus": {
                "nodes": round(memory.node_focus, 2),
                "edges": round(memory.edge_focus, 2) if has_edge_focus else None,
            },
            "algorithm": takes_edges and not isinstance(plan, op.Follow | op.Edges),
        }

    def _result(self, plan: op.Plan, names: list[str], size: int) -> str:
        english = self._indexed.english
        if isinstance(plan, op.Rows):
            return rows_found(plan, names, size, english)
        outcome = self._outcome if plan is self._plan else read_out(plan, self._executor)
        return result(plan, outcome.answer, english)

    def _listed(self, step: Step) -> Indices:
        """The places of the rows to show, in the step's own order if it has one."""
        rows, (answer, route, *_) = step.selected.rows, self._outcome
        match step.plan:
            case op.Sort() if (order := self._executor.rows(step.plan).order) is not None:
                return order[:MOST_ROWS]
            case op.Route() if route:
                passed = [route.start, *self._executor.arrays.links.to[route.moves].tolist()]
                return rows.searchsorted([*dict.fromkeys(passed)][:MOST_ROWS])
            case op.InOrder() if isinstance(answer, list):
                place_of = {name: at for at, name in enumerate(answer)}
                places = [place_of.get(self._indexed.lexicon.names[row], 0) for row in rows]
                return np.argsort(places, kind="stable")[:MOST_ROWS]
        return np.arange(min(len(rows), MOST_ROWS))

    def _described(self, step: Step, rows: list[int]) -> list[dict[str, str]]:
        lexicon, edges = self._indexed.lexicon, self._indexed.arrays.edges
        if (keys := step.selected.keys) is not None:
            values = (str(plain(keys[row])) for row in rows)
            return [{"id": f"value={value}", "name": value, "kind": "value"} for value in values]
        if step.holds_edges:
            names = (
                " to ".join(lexicon.names[edges[end][row]] for end in ("source", "target"))
                for row in rows
            )
            return [
                {"id": f"edge={row}", "name": name, "kind": "edge"}
                for row, name in zip(rows, names, strict=True)
            ]
        return [
            {"id": lexicon.ids[row], "name": lexicon.names[row], "kind": lexicon.kinds[row]}
            for row in rows
        ]
