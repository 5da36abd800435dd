"""`macgraph evaluate`: scores a model on questions with known answers."""

from __future__ import annotations

import json
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import IO, TYPE_CHECKING, Annotated, Any

import typer

from api.cli.options import ModelOption, StoreOption, open_graph, with_read_options
from api.cli.progress import progress
from macgraph.errors import DatasetError
from macgraph.formats.options import ReadOptions
from macgraph.output.file import OutputFile

if TYPE_CHECKING:
    from graph_gen.evaluation.cases import Case
    from macgraph.reply.reply import Reply

COLUMNS = {
    "right": "right",
    "declined": "declined",
    "wrong": "wrong",
    "commonest_answer": "commonest",
    "dealt_names": "dealt",
}
LEGEND = """
commonest: right when always giving the family's commonest answer.
dealt: the model's right when the graph's names are dealt out to other nodes."""


def register(app: typer.Typer) -> None:
    app.command()(evaluate)


@with_read_options
def evaluate(
    path: Annotated[
        Path, typer.Argument(help="A dataset's folder, CLEVR-graph YAML, or your own JSONL or CSV.")
    ],
    graph: Annotated[
        str | None,
        typer.Option(metavar="G", help="What your own questions are about: a path or stored name."),
    ] = None,
    split: Annotated[
        str | None,
        typer.Option(help="A dataset's splits, comma-separated, or all. [default: all but train]"),
    ] = None,
    misses: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write what was not right here, as JSONL.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the scores as JSON.")] = False,
    model: ModelOption = None,
    store: StoreOption = None,
    *,
    read_options: ReadOptions,
) -> None:
    """Score a model on questions with known answers, beside two controls.

    Example: macgraph evaluate examples/questions.jsonl --misses misses.jsonl
    """
    from graph_gen.evaluation.cases import read_cases
    from graph_gen.evaluation.scoring import score

    if misses and misses.resolve() == path.resolve():
        raise DatasetError(f"--misses would overwrite the questions in {path}")
    own = open_graph(graph, store, read_options) if graph else None
    cases = read_cases(path, own, splits=_splits(path, split), store=store, load=open_graph)
    with _open_misses(misses) as file, progress("Questions scored") as show:
        scored = count(1)

        def note(case: Case, reply: Reply, verdict: str) -> None:
            show(next(scored), None)
            if file and verdict != "right":
                print(json.dumps(_miss(case, reply, verdict), ensure_ascii=False), file=file)

        scores = score(cases, model=model, on_verdict=note)
    print(json.dumps(scores, indent=2) if as_json else _table(scores))


def _splits(path: Path, chosen: str | None) -> list[str]:
    from graph_gen.evaluation.cases import split_names

    if not path.is_dir():
        if chosen:
            raise DatasetError(f"--split picks from a dataset's folder, which {path} is not")
        return []
    present = split_names(path)
    if chosen is None:
        return [name for name in present if name != "train"] or present
    return present if chosen == "all" else [name.strip() for name in chosen.split(",")]


@contextmanager
def _open_misses(path: Path | None) -> Iterator[IO[str] | None]:
    """A failed run leaves an earlier file of misses as it was."""
    if path is None:
        yield None
        return
    misses = OutputFile(path, "file of misses", b'{"verdict": ', DatasetError)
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


def _table(scores: dict[str, Any]) -> str:
    width = max(map(len, ["family", *scores["families"], *scores["splits"]]))

    def row(name: str, asked: object, cells: list[str]) -> str:
        return f"{name:{width}} {asked:>7}" + "".join(f"{cell:>11}" for cell in cells)

    blocks = [
        "\n".join(
            row(name, shares["asked"], [f"{shares[column]:.1%}" for column in COLUMNS])
            for name, shares in group.items()
        )
        for group in (scores["families"], scores["splits"], {"all": scores["all"]})
        if group
    ]
    header = row("family", "asked", list(COLUMNS.values()))
    return "\n".join([header, "\n\n".join(blocks), LEGEND])
