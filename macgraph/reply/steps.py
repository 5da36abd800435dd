"""A reply's `steps`: what each did, the words that control attended to, its rows and its focus."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from macgraph.execute.sets import Set
from macgraph.execute.trace import Step, Trace
from macgraph.graph.cells import plain
from macgraph.model.frozen.layers import sigmoid
from macgraph.plan import operations as op
from macgraph.plan.text import class_name, name_of
from macgraph.reply.english.titles import title
from macgraph.reply.indexed_graph import IndexedGraph
from macgraph.reply.meaning import Words

MOST_ROWS = 200


def explained(
    plan: op.Plan | None, trace: Trace, attention: Callable[[op.Plan], Words], indexed: IndexedGraph
) -> list[dict[str, Any]]:
    """One entry for each step that the cell took, and for the answer to `plan` if it has one."""
    steps = list(trace.steps.values())
    if plan is not None and plan not in trace.steps and steps:
        parts = (trace.steps.get(part) for part, _ in plan.parts)
        source = next(filter(None, parts), steps[-1])
        steps = [each for each in steps if not (each is source and isinstance(each.plan, op.Value))]
        steps.append(replace(source, plan=plan))
    return [_entry(step, attention(step.plan), indexed) for step in steps]


def _entry(step: Step, words: Words, indexed: IndexedGraph) -> dict[str, Any]:
    plan, takes_edges = step.plan, isinstance(step.plan, op.Way | op.InOrder)
    rows = zip(_described(step, indexed), sigmoid(step.scores[:MOST_ROWS]).tolist(), strict=True)
    return {
        "op": name_of(plan) if name_of(plan).isidentifier() else class_name(type(plan)),
        "does": title(plan, indexed.english),
        "words": words,
        "rows": [row | {"attention": round(weight, 4)} for row, weight in rows],
        "size": len(step.selected.rows),
        "focus": {
            "nodes": round(step.memory.node_focus, 2),
            "edges": round(step.memory.edge_focus, 2) if takes_edges else None,
        },
        "algorithm": takes_edges and not isinstance(plan, op.Follow | op.Edges),
    }


def _described(step: Step, indexed: IndexedGraph) -> list[dict[str, str]]:
    selected: Set = step.selected
    rows, lexicon, edges = selected.rows[:MOST_ROWS].tolist(), indexed.lexicon, indexed.arrays.edges
    if selected.keys is not None:
        values = (str(plain(selected.keys[row])) for row in rows)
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
