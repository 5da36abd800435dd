"""One question as a record. Each field keeps one type, so that Arrow's readers need no help."""

import json
from collections.abc import Hashable
from functools import lru_cache
from pathlib import Path
from typing import Any

import polars as pl

from graph_gen.dataset.folder import write_table
from graph_gen.grammar.questions import Question
from macgraph.graph.graph import Graph
from macgraph.plan.cypher import Cypher, compile_cypher
from macgraph.plan.plan import Op, Step
from macgraph.plan.reference.evaluator import Evaluation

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

    def record(
        self, id: str, graph: Graph, question: Question, evaluation: Evaluation
    ) -> dict[str, Any]:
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
        is_answered = question.plan[-1].op is not Op.UNSUPPORTED
        cypher = self._cypher(question, graph) if is_answered else None
        return {
            "id": id,
            "graph": graph.name,
            "family": question.family,
            "question": question.text,
            "mentions": mentions,
            "plan": f"[{','.join(map(_step_json, question.plan))}]",
            "cypher": cypher.query if cypher else "",
            "parameters": as_json(cypher.parameters | {"graph": graph.name} if cypher else {}),
            "status": "answered" if is_answered else "unsupported",
            "answer": as_json(evaluation.answer),
            "support": _support(question, evaluation),
            "wording": question.wording,
            "composition": " ".join(question.composition),
        }

    def _cypher(self, question: Question, graph: Graph) -> Cypher | None:
        """Queries are cached by graph. A dataset's graphs are stored alike, but for one-way links
        and transfers, so the first of each sort stands in for the rest."""
        if self._last is None or self._last[0] is not graph:
            sort = bool(graph.edges["directed"].any()), graph.edges["via"].has_nulls()
            self._last = graph, self._stand_ins.setdefault(sort, graph)
        return compile_cypher(question.plan, question.referents, self._last[1])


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


def _support(question: Question, evaluation: Evaluation) -> list[str]:
    """The nodes that are mentioned, and those that the answer is read from."""
    read_out = question.plan[-1]
    rows: list[Hashable] = [at for referent in question.referents for at in referent.ids]
    for operand in (read_out.first, read_out.second):
        if operand is not None:
            rows += evaluation.sets[operand]
    return sorted({row for row in rows if isinstance(row, str)})
