"""`macgraph experiment`: studies that can be run again."""

import json
from pathlib import Path
from statistics import fmean
from typing import Annotated

import typer

from api.cli.options import ModelOption
from api.cli.progress import progress
from macgraph.errors import MacGraphError
from macgraph.output.file import OutputFile

PLOT_FORMATS = (".png", ".svg", ".pdf")
SMALLER_GRAPHS = (20, 350)
EXAMPLE_COUNTS = (100, 500, 2500)

SeedsOption = Annotated[int, typer.Option(min=1, help="Runs of each set-up.")]


def register(app: typer.Typer) -> None:
    group = typer.Typer(
        no_args_is_help=True,
        rich_markup_mode=None,
        help="Reproduce a study.\n\nExample: macgraph experiment focus",
    )
    for command in (focus, ablations, examples):
        group.command()(command)
    app.add_typer(group, name="experiment")


def focus(
    vectors: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Word vectors as .npy. [default: the model's own]"),
    ] = None,
    plot: Annotated[
        Path, typer.Option(metavar="FILE", help="Where the plot goes: .png, .svg or .pdf.")
    ] = Path("focus.png"),
    seeds: SeedsOption = 3,
    steps: Annotated[int, typer.Option(min=1, help="Training steps in each run.")] = 1000,
    as_json: Annotated[bool, typer.Option("--json", help="Print each run as JSON.")] = False,
    model: ModelOption = None,
) -> None:
    """Test whether the focus signal helps attention to tell if a vector is in a list.

    Example: macgraph experiment focus --vectors word2vec-300.npy --plot focus.png
    """
    if plot.suffix.lower() not in PLOT_FORMATS or not plot.parent.is_dir():
        raise MacGraphError(
            f"--plot needs a .png, .svg or .pdf in a folder that exists, not {plot}"
        )
    plot_file = OutputFile(plot, "plot", b"Matplotlib", MacGraphError)
    plot_file.check()

    from graph_gen.experiments.focus import report
    from graph_gen.experiments.focus.study import SET_UPS, run_task
    from graph_gen.experiments.focus.tasks import read_vectors, tasks

    if vectors:
        words = read_vectors(vectors)
    else:
        from macgraph.model.v1.checkpoint import SHIPPED, load_checkpoint

        words = load_checkpoint(model or SHIPPED).network.words.table()
    _one_thread()
    chosen, results = tasks(words), []
    with progress("Set-ups trained") as show:
        for task in chosen:
            for result in run_task(task, SET_UPS, seeds=seeds, steps=steps):
                results.append(result)
                show(len(results), len(chosen) * len(SET_UPS))
    print(json.dumps([each.to_json() for each in results]) if as_json else report.table(results))
    with plot_file.drafting() as draft:
        report.plot(results, draft, plot.suffix[1:].lower())
    typer.echo(f"The plot is in {plot}", err=True)


def ablations(
    steps: Annotated[int, typer.Option(min=1, help="Training steps in each run.")] = 600,
    questions: Annotated[int, typer.Option(min=1, help="Questions at each size.")] = 200,
    largest: Annotated[int, typer.Option(min=6, help="Stations in the largest graph.")] = 6400,
    seeds: SeedsOption = 3,
) -> None:
    """Train the end-to-end network without one part at a time, and test it on ever larger graphs.

    Example: macgraph experiment ablations --questions 1000
    """
    from graph_gen.experiments.ablations import by_ablation
    from graph_gen.experiments.drills import ALL

    _one_thread()
    sizes = [size for size in SMALLER_GRAPHS if size < largest] + [largest]
    _print_row("stations", [f"{size:,}" for size in sizes])
    at_largest = {}
    for name, by_size in by_ablation(sizes, steps, questions, seeds):
        _print_row(name, [_spread([marks[ALL] for marks in runs]) for runs in by_size])
        at_largest[name] = by_size[-1]
    families = sorted(by_size[-1][0].keys() - {ALL})
    print()
    _print_row(f"at {largest:,}", families)
    for name, runs in at_largest.items():
        _print_row(name, [_spread([marks[family] for marks in runs]) for family in families])


def examples(
    counts: Annotated[
        list[int] | None,
        typer.Option("--count", min=1, help="May be repeated. [default: 100, 500, 2500]"),
    ] = None,
    steps: Annotated[int, typer.Option(min=1, help="Training steps in each run.")] = 250,
    seeds: SeedsOption = 3,
) -> None:
    """Train the end-to-end network and a plain recurrent one on more and more examples.

    Example: macgraph experiment examples --steps 400
    """
    from graph_gen.experiments.examples import NETWORKS, by_examples

    _one_thread()
    _print_row("examples", [*NETWORKS])
    for count, by_network in by_examples(counts or EXAMPLE_COUNTS, steps, seeds):
        _print_row(f"{count:,}", [*map(_spread, by_network)])


def _one_thread() -> None:
    """More do not help networks this small, and would change the order of sums."""
    import torch

    torch.set_num_threads(1)


def _spread(shares: list[float]) -> str:
    return f"{fmean(shares):.1%} ({100 * min(shares):.1f}–{100 * max(shares):.1f})"


def _print_row(title: str, cells: list[str]) -> None:
    print(f"{title:18}" + "".join(f"{cell:>22}" for cell in cells), flush=True)
