"""`macgraph train`: trains a checkpoint."""

from __future__ import annotations

import gc
import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from api.cli.options import StoreOption, open_graph, with_read_options
from api.cli.progress import progress
from macgraph.errors import ModelError
from macgraph.formats.options import ReadOptions

MOST_THREADS = 4
INTERRUPTED = 130
"""The shell's exit status for Ctrl-C."""


class Architecture(StrEnum):
    END_TO_END = "end-to-end"


def register(app: typer.Typer) -> None:
    app.command()(train)


@with_read_options
def train(
    out: Annotated[Path, typer.Option(metavar="DIR", help="The new checkpoint's folder.")],
    architecture: Annotated[
        Architecture | None,
        typer.Option(
            help="The MAC network that learns from answers alone. [default: the usual one]"
        ),
    ] = None,
    graph: Annotated[
        str | None,
        typer.Option(
            metavar="G", help="Learn to answer about this graph: a path, a stored name or a URI."
        ),
    ] = None,
    wordings: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="Your own wordings; may be repeated.")
    ] = None,
    data: Annotated[
        Path | None,
        typer.Option(
            metavar="PATH",
            help="Questions with answers: JSONL, CSV, CLEVR-graph YAML or a dataset.",
        ),
    ] = None,
    start: Annotated[
        str | None,
        typer.Option(
            "--from",
            metavar="MODEL",
            help="A checkpoint's folder, or scratch. [default: the shipped model]",
        ),
    ] = None,
    steps: Annotated[int | None, typer.Option(min=1, help="[default: to suit the task]")] = None,
    batch_size: Annotated[int, typer.Option(min=1, help="Examples a step, in each process.")] = 96,
    learning_rate: Annotated[
        float | None, typer.Option(min=0, help="[default: to suit the task]")
    ] = None,
    seed: Annotated[int, typer.Option(min=0)] = 0,
    device: Annotated[str, typer.Option(help="auto, cpu, cuda, cuda:N or mps.")] = "auto",
    workers: Annotated[
        int | None,
        typer.Option(min=0, help="Processes that build batches. [default: 4 beside a GPU, else 0]"),
    ] = None,
    resume: Annotated[
        bool, typer.Option("--resume", help="Go on with the unfinished run in --out.")
    ] = False,
    replace: Annotated[
        bool, typer.Option("--replace", help="Overwrite the checkpoint in --out.")
    ] = False,
    drill: Annotated[
        str | None,
        typer.Option(metavar="FAMILIES", help="Transit families to practise more: a,b,c."),
    ] = None,
    prepare: Annotated[
        int | None,
        typer.Option(
            min=1,
            metavar="N",
            help="Only write N prepared examples into --out, to train on elsewhere.",
        ),
    ] = None,
    store: StoreOption = None,
    *,
    read_options: ReadOptions,
) -> None:
    """Train a checkpoint, for new wordings or a new kind of graph.

    Example: macgraph train --graph staff/ --out staff-model
    """
    if architecture and prepare:
        raise ModelError("--prepare writes plans, which the end-to-end network does not learn from")

    import torch

    from graph_gen.training import run
    from graph_gen.training.end_to_end import run as end_to_end
    from macgraph.training.run_files import STATE, UNEXPLAINED

    # Gradients of settled spans are tiny, and denormal arithmetic is slow on CPUs.
    torch.set_flush_denormal(True)
    # On tensors this small more threads gain little, and they stall badly when the cores are busy.
    half_the_cores = max((os.cpu_count() or 1) // 2, 1)
    torch.set_num_threads(min(torch.get_num_threads(), half_the_cores, MOST_THREADS))

    own = open_graph(graph, store, read_options) if graph else None
    request = run.Request(
        out,
        graph=own,
        wordings=wordings or (),
        data=data,
        start=start,
        steps=steps,
        batch_size=batch_size,
        learning_rate=learning_rate,
        seed=seed,
        device=device,
        workers=workers,
        resume=resume,
        replace=replace,
        drill=drill.split(",") if drill else (),
        graph_paths=[graph, read_options.vocabulary],
    )
    with _sparing_the_collector(), ExitStack() as stack:
        bars: dict[str, Callable[[int, int | None], None]] = {}

        def show(what: str, done: int, total: int) -> None:
            if what not in bars:
                stack.close()
                bars[what] = stack.enter_context(progress(what))
            bars[what](done, total)

        if prepare:
            run.prepare(request, prepare, show)
            return
        try:
            scores = (end_to_end.train if architecture else run.train)(request, show)
        except KeyboardInterrupt:
            if (out / STATE).exists():
                typer.echo("Stopped. Add --resume to go on from the last save.", err=True)
            else:
                typer.echo("Stopped before the first save.", err=True)
            raise typer.Exit(INTERRUPTED) from None
    if scores:
        print(_table(scores))
    if scores and data and (unexplained := out / UNEXPLAINED).exists():
        count = len(unexplained.read_text().splitlines())
        typer.echo(
            f"No plan explains {count:,} of the examples; {unexplained} lists them.", err=True
        )


@contextmanager
def _sparing_the_collector() -> Iterator[None]:
    """Making examples sets it off often, and it need not walk the libraries' objects each time."""
    gc.freeze()
    try:
        yield
    finally:
        gc.unfreeze()


def _table(scores: dict[str, dict[str, float]]) -> str:
    title = "Held-out accuracy"
    width = max(map(len, [title, *scores["after"]]))
    lines = [f"{title:{width}}" + "".join(f"{when:>9}" for when in scores)]
    for name in scores["after"]:
        lines.append(f"{name:{width}}" + "".join(f"{each[name]:9.1%}" for each in scores.values()))
    return "\n".join(lines)
