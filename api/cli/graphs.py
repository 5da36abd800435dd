"""`macgraph import`, `export`, `graphs` and `remove`: the stored graphs."""

import json
from pathlib import Path
from typing import Annotated

import typer

from api.cli.options import StoreOption, open_graph, with_read_options
from api.cli.terminal import harmless
from macgraph.errors import GraphError, StoreError, StoreUnavailableError
from macgraph.formats.options import ReadOptions
from macgraph.store import open_store

Name = Annotated[str, typer.Argument(metavar="NAME", help="A stored graph.")]


def register(app: typer.Typer) -> None:
    app.command("import")(import_graph)
    app.command("export")(export_graph)
    app.command("graphs")(list_graphs)
    app.command("remove")(remove_graph)


@with_read_options
def import_graph(
    source: Annotated[
        str,
        typer.Argument(
            metavar="SOURCE", help="A file, a folder, a stored graph, or a neo4j:// URI to read."
        ),
    ],
    name: Annotated[str, typer.Option(help="What to call the graph.")],
    replace: Annotated[
        bool, typer.Option("--replace", help="Overwrite a graph of that name.")
    ] = False,
    store: StoreOption = None,
    *,
    read_options: ReadOptions,
) -> None:
    """Read a graph and keep it in the store under a name.

    Example: macgraph import examples/staff --name staff

    Example: macgraph import neo4j://localhost --label Stop --type NEXT --name mine
    """
    from macgraph.graph.summary import summarise

    with open_store(store) as opened:
        opened.check_free(name, replace=replace)  # Before a read that may take minutes.
        graph = open_graph(source, store, read_options)
        opened.save(name, graph, replace=replace)
    print(harmless(f"{name}: {summarise(graph)}"))


def export_graph(
    name: Name,
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder for the tables.")],
    format: Annotated[str, typer.Option(help="csv or parquet.")] = "csv",
    replace: Annotated[
        bool, typer.Option("--replace", help="Write into a folder that holds other files.")
    ] = False,
    store: StoreOption = None,
) -> None:
    """Write a stored graph as a node table and an edge table, which load back unchanged.

    Example: macgraph export london --out tables/ --format parquet
    """
    from macgraph.formats.export.write import EXPORT, check_export, write_tables
    from macgraph.graph.summary import summarise
    from macgraph.output.folder import Output

    output = Output(out, EXPORT)
    had_export = output.has_record or output.files()
    if output.others() and not (replace or had_export):
        raise GraphError(f"the folder {out} is not empty; --replace writes into it all the same")
    check_export(out, format)  # Before a load that may take minutes.
    with open_store(store) as opened:
        graph = opened.load(name)
    for note in write_tables(graph, out, format):
        typer.echo(harmless(f"Note: {note}"), err=True)
    print(harmless(f"{out}: {summarise(graph)}"))


def list_graphs(
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    store: StoreOption = None,
) -> None:
    """List the stored graphs and what each holds.

    Example: macgraph graphs --store neo4j://localhost
    """
    from macgraph.graph.summary import summarise

    listing = []
    with open_store(store) as opened:
        for name in opened.versions():
            try:
                summary = summarise(opened.load(name))
                fields, line = vars(summary), str(summary)
            except StoreUnavailableError:
                raise
            except StoreError as error:  # One unreadable graph must not hide the others.
                fields, line = {"error": str(error)}, str(error)
            listing.append({"name": name, **fields})
            if not as_json:
                print(harmless(f"{name}: {line}"))
    if as_json:
        print(json.dumps(listing))
    elif not listing:
        typer.echo(f"No graphs are stored in {opened.location}.", err=True)


def remove_graph(name: Name, store: StoreOption = None) -> None:
    """Delete a stored graph.

    Example: macgraph remove london
    """
    with open_store(store) as opened:
        opened.remove(name)
    print(f"Removed {name}.")
