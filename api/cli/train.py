"""`macgraph train`: trains a checkpoint."""

from __future__ import annotations

import gc
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from api.cli.options import StoreOption, open_graph, with_read_options
from api.cli.progress import progress
from api.cli.terminal import harmless
from macgraph.formats.options import ReadOptions

MOST_THREADS = 4
INTERRUPTED = 130
"""The shell's exit status for Ctrl-C."""


TITLE = "Held-out questions"
CAUTION = """Generated questions are worded like those it trained on, so their scores overstate.
Only rows of "your data", from --data, show how it does on questions that people write."""


class Architecture(StrEnum):
    PLANNER = "planner"
    V1 = "v1"
    END_TO_END = "end-to-end"


def register(app: typer.Typer) -> None:
    app.command()(train)


@with_read_options
def train(
    out: Annotated[Path, typer.Option(metavar="DIR", help="The new checkpoint's folder.")],
    architecture: Annotated[
        Architecture | None,
        typer.Option(help="The network to train. [default: that of --from, or else the planner]"),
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
            help="Questions with answers or plans: JSONL, CSV, CLEVR-graph YAML or a dataset.",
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
    # Batches vary in shape, and oneDNN would keep a kernel for each.
    for cache in ("LRU_CACHE_CAPACITY", "ONEDNN_PRIMITIVE_CACHE_CAPACITY"):
        os.environ.setdefault(cache, "256")

    import torch

    import graph_gen
    from macgraph.training.run_files import STATE, UNEXPLAINED

    # Gradients of settled spans are tiny, and denormal arithmetic is slow on CPUs.
    torch.set_flush_denormal(True)
    # On tensors this small more threads gain little, and they stall badly when the cores are busy.
    half_the_cores = max((os.cpu_count() or 1) // 2, 1)
    torch.set_num_threads(min(torch.get_num_threads(), half_the_cores, MOST_THREADS))

    own = open_graph(graph, store, read_options) if graph else None
    with _sparing_the_collector(), ExitStack() as stack:
        bars: dict[str, Callable[[int, int | None], None]] = {}

        def show(what: str, done: int, total: int) -> None:
            if what not in bars:
                stack.close()
                bars[what] = stack.enter_context(progress(what))
            bars[what](done, total)

        try:
            scores = graph_gen.train(
                out,
                graph=own,
                wordings=wordings or (),
                data=data,
                architecture=architecture.value if architecture else None,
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
                prepare=prepare,
                store=store,
                on_progress=show,
                inputs=[graph, read_options.vocabulary],
            )
        except KeyboardInterrupt:
            if (out / STATE).exists():
                typer.echo("Stopped. Add --resume to go on from the last save.", err=True)
            else:
                typer.echo("Stopped before the first save.", err=True)
            raise typer.Exit(INTERRUPTED) from None
    if scores:
        print(harmless(_table(scores)))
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


def _table(report: dict[str, dict[str, dict[str, float]]]) -> str:
    """A row for each set of questions, and for each moment its shares right and wrong."""
    after = report["after"]
    shares = [it for it in ("right", "wrong") if all(it in row for row in after.values())]
    width = max(map(len, [TITLE, *after]))

    def line(name: str, asked: object, cells: Iterable[str]) -> str:
        return f"{name:{width}}{asked:>7}" + "".join(f"{cell:>14}" for cell in cells)

    columns = [(when, share) for when in report for share in shares]
    lines = [line(TITLE, "asked" * ("wrong" in shares), (f"{it} {when}" for when, it in columns))]
    for name, row in after.items():
        cells = (f"{report[when][name][share]:.1%}" for when, share in columns)
        lines.append(line(name, row.get("asked", ""), cells))
    return "\n".join([*lines, "", CAUTION])
