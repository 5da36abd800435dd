"""One question as a record. Each field keeps one type, so that Arrow's readers need no help."""

from pathlib import Path
from typing import Any

import polars as pl
from pydantic import TypeAdapter

from graph_gen.dataset.asking import Asked
from graph_gen.dataset.folder import write_table
from macgraph.graph.graph import Graph
from macgraph.plan.cypher import compile_cypher
from macgraph.plan.text import plan_text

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

_json = TypeAdapter[Any](Any, config={"ser_json_inf_nan": "constants"}).serializer.to_json
"""Several times as fast as the standard library's."""


def as_json(value: Any) -> str:
    return _json(value).decode()


def record(id: str, asked: Asked, graph: Graph, alike: Graph, version: int) -> dict[str, Any]:
    """`alike` is a graph that Neo4j would store in the same way."""
    plan, answer, nodes = asked.label
    mentions = [
        {
            "start": start,
            "end": end,
            "text": asked.text[start:end],
            "label": referent.label,
            "name": referent.name,
            "ids": referent.ids,
            "attribute": referent.attribute or "",
            "value": as_json(referent.value),
        }
        for start, end, referent in asked.mentions
    ]
    if version == 1:
        written = as_json([step.to_json() for step in asked.steps])
    else:  # No question names a node that has a namesake.
        written = plan_text(plan, needs_id=lambda _: False) if plan else ""
    cypher = compile_cypher(plan, alike) if plan else None
    mentioned = [node for *_, referent in asked.mentions for node in referent.ids]
    return {
        "id": id,
        "graph": graph.name,
        "family": asked.family,
        "question": asked.text,
        "mentions": mentions,
        "plan": written,
        "cypher": cypher.query if cypher else "",
        "parameters": as_json(cypher.parameters | {"graph": graph.name} if cypher else {}),
        "status": "answered" if plan else "unsupported",
        "answer": as_json(answer),
        "support": sorted({*mentioned, *nodes}),
        "wording": asked.wording,
        "composition": asked.composition,
    }


def write_records(records: list[dict[str, Any]], path: Path) -> None:
    lines = b"".join(_json(record) + b"\n" for record in records)
    if path.suffix == ".parquet":
        write_table(pl.read_ndjson(lines, schema=RECORD), path)
    else:
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(lines)
