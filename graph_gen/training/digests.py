"""Digests of what a run learns from. They go by content, so a file may be moved and still match."""

import hashlib
import json
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from pathlib import Path

from graph_gen.evaluation.cases import Case
from macgraph.graph.graph import Graph


def input_digests(
    graph: Graph | None, cases: list[Case], wordings: Sequence[Path], drill: Sequence[str]
) -> dict[str, str]:
    return {
        "graph": _digest(_graph_content(graph) if graph else ()),
        "data": _digest(_cases_content(cases)),
        "wordings": _digest(path.read_bytes() for path in wordings),
        "families to drill": _digest(drill),
    }


def _digest(content: Iterable[object]) -> str:
    whole = hashlib.sha256()
    for piece in content:
        whole.update(json.dumps(piece, sort_keys=True, default=str).encode())
    return whole.hexdigest()


def _graph_content(graph: Graph) -> Iterator[object]:
    yield graph.vocabulary.model_dump(exclude_defaults=True)
    for table in (graph.nodes, graph.edges):
        yield table.columns
        yield from (rows.rows() for rows in table.iter_slices())


def _cases_content(cases: list[Case]) -> Iterator[object]:
    for graph, run in groupby(cases, key=lambda case: case.graph):
        yield from _graph_content(graph)
        for case in run:
            yield case.question, case.answer, [step.to_json() for step in case.plan or ()]
            if case.plan_text:
                yield case.plan_text
