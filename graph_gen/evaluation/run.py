"""`evaluate`: the way in from Python, and what `macgraph evaluate` calls."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from os import PathLike
from pathlib import Path
from typing import IO, Any

from graph_gen.demos import load_or_demo
from graph_gen.evaluation.cases import Case, read_cases, split_names
from graph_gen.evaluation.scoring import score
from macgraph.errors import DatasetError
from macgraph.graph.graph import Graph
from macgraph.output.file import OutputFile
from macgraph.reply.reply import Reply

Place = str | PathLike[str]


def evaluate(
    path: Place,
    *,
    graph: Graph | Place | None = None,
    split: str | Sequence[str] | None = None,
    misses: Place | None = None,
    model: Place | None = None,
    store: str | None = None,
    on_progress: Callable[[int], None] = lambda done: None,
) -> dict[str, Any]:
    """Scores a model on questions with known answers: in "all", by "families" and by "splits".

    Each has how many were `asked`, the shares `right`, `declined` and `wrong`, and the shares
    right of two controls, `commonest_answer` and `dealt_names`.

    Args:
        path: A dataset's folder, CLEVR-graph YAML, or your own JSONL or CSV.
        graph: What your own questions are about, or what `macgraph.load` makes that of.
        split: A dataset's splits, or "all". The default is all but train.
        misses: A file in which to list, as JSONL, what was not right.
    """
    path = Path(path)
    if misses and Path(misses).resolve() == path.resolve():
        raise DatasetError(f"--misses would overwrite the questions in {path}")
    if not isinstance(graph, Graph | None):
        graph = load_or_demo(graph, store=store)
    cases = read_cases(path, graph, splits=_splits(path, split), store=store)
    with _open_misses(misses) as file:
        scored = count(1)

        def note(case: Case, reply: Reply, verdict: str) -> None:
            on_progress(next(scored))
            if file and verdict != "right":
                print(json.dumps(_miss(case, reply, verdict), ensure_ascii=False), file=file)

        return score(cases, model=Path(model) if model else None, on_verdict=note)


def _splits(path: Path, chosen: str | Sequence[str] | None) -> list[str]:
    if not path.is_dir():
        if chosen:
            raise DatasetError(f"--split picks from a dataset's folder, which {path} is not")
        return []
    present = split_names(path)
    if chosen is None:
        return [name for name in present if name != "train"] or present
    names = chosen.split(",") if isinstance(chosen, str) else chosen
    return present if chosen == "all" else [name.strip() for name in names]


@contextmanager
def _open_misses(path: Place | None) -> Iterator[IO[str] | None]:
    """A failed run leaves an earlier file of misses as it was."""
    if path is None:
        yield None
        return
    misses = OutputFile(Path(path), "file of misses", b'{"verdict": ', DatasetError)
    with misses.drafting() as draft, draft.open("w", encoding="utf-8") as file:
        yield file


def _miss(case: Case, reply: Reply, verdict: str) -> dict[str, Any]:
    return {
        "verdict": verdict,
        "family": case.family,
        "split": case.split,
        "question": case.question,
        "due": {"status": case.status, "answer": case.routes[0] if case.routes else case.answer},
        "got": {"status": reply.status, "answer": reply.answer},
        "reading": reply.reading,
        "confidence": reply.confidence,
    }
