"""One question as a record. Each field keeps one type, so that Arrow's readers need no help."""

import json
from functools import lru_cache
from pathlib import Path
from typing import Any

import polars as pl

from graph_gen.dataset.folder import write_table
from graph_gen.grammar.questions import Question
from graph_gen.grammar.truth import Truth
from macgraph.graph.graph import Graph
from macgraph.plan.cypher import Cypher, compile_cypher
from macgraph.plan.operations import Plan
from macgraph.plan.v1.steps import Step

_MENTION = pl.Struct(
    {"start": pl.Int64, "end": pl.Int64}
    | dict.fromkeys(("text", "label", "name"), pl.String)
    | {"ids": pl.List(pl.String), "attribute": pl.String, "value": pl.String}
)
RECORD = pl.Schema(
    dict.fromkeys(("id", "graph", "family", "question"), pl.String)
    | {"mentions": pl.List(_MENTION)}
    | dict.fromkeys(("plan", "cypher", "parameters", "status", "answer"), pl.String)
    | {"support": pl.List(pl.String), "wording": pl.String, "composition": pl.String}
)

as_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), check_circular=False).encode


class Recorder:
    """Makes the records of one dataset."""

    def __init__(self) -> None:
        self._stand_ins: dict[tuple[bool, bool], Graph] = {}
        self._last: tuple[Graph, Graph] | None = None

    def record(self, id: str, graph: Graph, question: Question, truth: Truth) -> dict[str, Any]:
        mentions = [
            {
                "start": start,
                "end": end,
                "text": text,
                "label": referent.label,
                "name": referent.name,
                "ids": referent.ids,
                "attribute": referent.attribute or "",
                "value": as_json(referent.value),
            }
            for (start, end), text, referent in zip(
                question.spans, question.pieces[1::2], question.referents, strict=True
            )
        ]
        cypher = self._cypher(truth.plan, graph) if truth.plan else None
        mentioned = [node for referent in question.referents for node in referent.ids]
        return {
            "id": id,
            "graph": graph.name,
            "family": question.family,
            "question": question.text,
            "mentions": mentions,
            "plan": f"[{','.join(map(_step_json, question.plan))}]",
            "cypher": cypher.query if cypher else "",
            "parameters": as_json(cypher.parameters | {"graph": graph.name} if cypher else {}),
            "status": "answered" if truth.plan else "unsupported",
            "answer": as_json(truth.answer),
            "support": sorted({*mentioned, *truth.nodes}),
            "wording": question.wording,
            "composition": " ".join(question.composition),
        }

    def _cypher(self, plan: Plan, graph: Graph) -> Cypher | None:
        """How Neo4j holds a graph is slow to work out. A dataset's graphs are stored alike, but
        for one-way links and transfers, so the first of each sort stands in for the rest."""
        if self._last is None or self._last[0] is not graph:
            sort = bool(graph.edges["directed"].any()), graph.edges["via"].has_nulls()
            self._last = graph, self._stand_ins.setdefault(sort, graph)
        return compile_cypher(plan, self._last[1])


def write_records(records: list[dict[str, Any]], path: Path) -> None:
    lines = "".join(f"{as_json(record)}\n" for record in records).encode()
    if path.suffix == ".parquet":
        write_table(pl.read_ndjson(lines, schema=RECORD), path)
    else:
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(lines)


@lru_cache(maxsize=8192)
def _step_json(step: Step) -> str:
    return as_json(step.to_json())
