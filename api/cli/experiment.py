"""`macgraph experiment`: studies that can be run again."""

import json
from pathlib import Path
from typing import Annotated

import typer

from api.cli.options import ModelOption
from api.cli.progress import progress
from macgraph.errors import MacGraphError
from macgraph.output.file import OutputFile

PLOT_FORMATS = (".png", ".svg", ".pdf")
SMALLER_GRAPHS = (20, 350)
EXAMPLE_COUNTS = (250, 1000, 4000, 16000)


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
    seeds: Annotated[int, typer.Option(min=1, help="Runs of each set-up.")] = 3,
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

    import torch

    from graph_gen.experiments.focus import report
    from graph_gen.experiments.focus.study import SET_UPS, run_task
    from graph_gen.experiments.focus.tasks import read_vectors, tasks

    if vectors:
        words = read_vectors(vectors)
    else:
        from macgraph.model.v1.checkpoint import SHIPPED, load_checkpoint

        words = load_checkpoint(model or SHIPPED).network.words.table()
    # More threads do not help networks this small, and would change the order of sums.
    torch.set_num_threads(1)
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
    steps: Annotated[int, typer.Option(min=1, help="Training steps for each cell.")] = 600,
    questions: Annotated[int, typer.Option(min=1, help="Questions at each size.")] = 200,
    largest: Annotated[int, typer.Option(min=6, help="Stations in the largest graph.")] = 6400,
) -> None:
    """Retrain the model's cell without one part at a time, and test it on ever larger graphs.

    Example: macgraph experiment ablations
    """
    from graph_gen.experiments.ablations import by_ablation

    sizes = [size for size in SMALLER_GRAPHS if size < largest] + [largest]
    print(f"{'stations':20}" + "".join(f"{size:>9,}" for size in sizes))
    for name, shares in by_ablation(sizes, steps, questions):
        print(f"{name:20}" + "".join(f"{share:9.1%}" for share in shares), flush=True)


def examples(
    counts: Annotated[
        list[int] | None,
        typer.Option("--count", min=1, help="May be repeated. [default: 250, 1000, 4000, 16000]"),
    ] = None,
    steps: Annotated[int, typer.Option(min=1, help="Training steps in each run.")] = 250,
) -> None:
    """Train the whole model from scratch on more and more examples, and test it on new wordings.

    Example: macgraph experiment examples --count 1000 --count 4000
    """
    from graph_gen.experiments.ablations import by_examples

    print(f"{'examples':>9}{'right':>9}")
    for count, share in by_examples(counts or EXAMPLE_COUNTS, steps):
        print(f"{count:9,}{share:9.1%}", flush=True)
