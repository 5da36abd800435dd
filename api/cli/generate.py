"""`macgraph generate`: graphs, and datasets of questions."""

import re
from pathlib import Path
from typing import Annotated, Any

import typer

from api.cli.options import StoreOption, open_graph, with_read_options
from api.cli.progress import progress
from macgraph.errors import DatasetError, GraphError
from macgraph.formats.options import ReadOptions

Seed = Annotated[int, typer.Option(help="The same seed gives the same result.")]
SchemaOption = Annotated[
    Path | None,
    typer.Option(
        metavar="FILE", help="The stations' attributes, in YAML. [default: CLEVR-graph's]"
    ),
]
IntegerNames = Annotated[
    bool, typer.Option("--integer-names", help="Name stations and lines by numbers.")
]
Replace = Annotated[bool, typer.Option("--replace", help="Overwrite an earlier one.")]


def register(app: typer.Typer) -> None:
    group = typer.Typer(
        no_args_is_help=True,
        rich_markup_mode=None,
        help="Make a graph or a dataset.\n\nExample: macgraph generate graph --name town",
    )
    group.command("graph")(generate_graph)
    group.command("dataset")(generate_dataset)
    app.add_typer(group, name="generate")


def generate_graph(
    context: typer.Context,
    stations: Annotated[int, typer.Option(help="How many.")] = 60,
    seed: Seed = 0,
    name: Annotated[str | None, typer.Option(help="Store the network under this name.")] = None,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="Write its tables here.")] = None,
    format: Annotated[str, typer.Option(help="With --out: csv or parquet.")] = "csv",
    schema: SchemaOption = None,
    style: Annotated[
        str | None,
        typer.Option(
            help="Of names: british, american, continental, invented, japanese or mixed. "
            "[default: by the seed]"
        ),
    ] = None,
    integer_names: IntegerNames = False,
    domain: Annotated[
        str | None,
        typer.Option(
            metavar="NAME_OR_FILE", help="Make a graph of this domain, and not a transit network."
        ),
    ] = None,
    replace: Replace = False,
    store: StoreOption = None,
) -> None:
    """Make a transit network or a graph of a domain, in the store or as tables.

    Example: macgraph generate graph --stations 300 --seed 1 --name town
    """
    import graph_gen
    from macgraph.formats.export.write import EXPORT, check_export, holds_whole_export, write_tables
    from macgraph.output.folder import Output
    from macgraph.store import check_name, open_store

    if (name is None) == (out is None):
        raise GraphError("give either --name, to store the network, or --out, to write its tables")
    if name is not None:
        check_name(name)
    if out:
        if not replace and (Output(out, EXPORT).others() or holds_whole_export(out)):
            raise GraphError(f"the folder {out} is not empty; --replace overwrites an export in it")
        check_export(out, format)
    if domain:
        from graph_gen.domains.populating import graph_of

        _refuse_beside("--domain", context, ("stations", "schema", "style", "integer_names"))
        graph = graph_of(domain, seed)
        size = f"{len(graph.nodes):,} nodes"
    else:
        graph = graph_gen.generate_graph(
            stations,
            seed=seed,
            schema=graph_gen.read_schema(schema) if schema else None,
            integer_names=integer_names,
            style=style,
        )
        size = f"{stations:,} stations, {len(graph.nodes) - stations:,} lines"
    if name is not None:
        with open_store(store) as opened:
            opened.save(name, graph, replace=replace)
    elif out:
        for note in write_tables(graph, out, format):
            typer.echo(f"Note: {note}", err=True)
    print(f"{name or out}: {size}, {len(graph.edges):,} edges")


@with_read_options
def generate_dataset(
    context: typer.Context,
    count: Annotated[int, typer.Option(help="Questions, over all splits.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="The dataset's folder.")],
    seed: Seed = 0,
    graph: Annotated[
        str | None,
        typer.Option(metavar="G", help="Ask about this path, URI or stored graph, not new ones."),
    ] = None,
    domains: Annotated[
        str,
        typer.Option(help="Make graphs of these domains: names, files or all, comma-separated."),
    ] = "",
    rough: Annotated[
        bool, typer.Option("--rough", help="Use training's wordings: more varied, less natural.")
    ] = False,
    families: Annotated[str, typer.Option(help="Comma-separated. [default: all]")] = "",
    depth: Annotated[int, typer.Option(help="Phrases that a question may combine: 0 to 3.")] = 2,
    stations: Annotated[
        str | None, typer.Option(help="In each graph: a number or a range. [default: 20-100]")
    ] = None,
    questions_per_graph: Annotated[int | None, typer.Option(help="[default: 100]")] = None,
    schema: SchemaOption = None,
    integer_names: IntegerNames = False,
    format: Annotated[str, typer.Option(help="jsonl or parquet.")] = "jsonl",
    workers: Annotated[int, typer.Option(min=1, help="Processes to use.")] = 1,
    shard: Annotated[
        str, typer.Option(metavar="I/N", help="Do share I of N, counting from 0 or from 1.")
    ] = "0/1",
    replace: Replace = False,
    store: StoreOption = None,
    *,
    read_options: ReadOptions,
) -> None:
    """Make graphs and questions, with plans, Cypher and answers, in train and test splits.

    Example: macgraph generate dataset --count 10000 --seed 1 --out data/
    """
    import graph_gen

    of_networks = ("stations", "schema", "integer_names")
    if graph:
        _refuse_beside("--graph", context, (*of_networks, "questions_per_graph", "domains"))
    if domains:
        _refuse_beside("--domains", context, of_networks)
    about_graphs: dict[str, Any] = {
        "stations": None if stations is None else _range(stations),
        "questions_per_graph": questions_per_graph,
        "schema": graph_gen.read_schema(schema) if schema else None,
        "integer_names": integer_names or None,
    }
    given = {option: value for option, value in about_graphs.items() if value is not None}
    listed = tuple(each.strip() for each in domains.split(",") if each.strip())
    names = tuple(families.replace(",", " ").split())
    options = graph_gen.DatasetOptions(
        count, seed, names, depth, format=format, domains=listed, rough=rough, **given
    )
    own = open_graph(graph, store, read_options) if graph else None
    with progress("Questions written") as show:
        awaited = graph_gen.generate_dataset(
            out,
            options,
            graph=own,
            workers=workers,
            shard=shard,
            replace=replace,
            on_progress=show,
            inputs=[graph, read_options.vocabulary, schema, *listed],
        )
    if awaited:
        print(f"{out}: shard {shard} is done, and {awaited} more to come")
    else:
        print(f"{out}: {count:,} questions; README.md there describes them")


def _refuse_beside(option: str, context: typer.Context, others: tuple[str, ...]) -> None:
    for other in others:
        source = context.get_parameter_source(other)
        if source and source.name == "COMMANDLINE":
            flag = other.replace("_", "-")
            raise DatasetError(f"--{flag} shapes other graphs, so it cannot go with {option}")


def _range(text: str) -> tuple[int, int]:
    if not (match := re.fullmatch(r"(\d+)(?:-(\d+))?", text.strip())):
        raise DatasetError(f"--stations is a number or a range such as 20-100, not {text!r}")
    return int(match[1]), int(match[2] or match[1])
