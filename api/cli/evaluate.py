"""`macgraph evaluate`: scores a model on questions with known answers."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Annotated, Any

import typer

from api.cli.options import ModelOption, StoreOption, open_graph, with_read_options
from api.cli.progress import progress
from api.cli.terminal import harmless
from macgraph.formats.options import ReadOptions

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
    import graph_gen

    own = open_graph(graph, store, read_options) if graph else None
    with progress("Questions scored") as show:
        scores = graph_gen.evaluate(
            path,
            graph=own,
            split=split,
            misses=misses,
            model=model,
            store=store,
            on_progress=lambda done: show(done, None),
        )
    print(json.dumps(scores, indent=2) if as_json else harmless(_table(scores)))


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
