"""`macgraph serve`."""

from typing import Annotated

import typer

from api.cli.options import LiveOption, ModelOption, StoreOption, split_pairs, with_read_options
from macgraph.formats.options import DEFAULTS, ReadOptions


def register(app: typer.Typer) -> None:
    app.command()(serve)


@with_read_options
def serve(
    graphs: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[[NAME=]PATH]...",
            help="Paths, neo4j:// URIs or stored graphs; the first is the default. "
            "[default: demo demo-films]",
        ),
    ] = None,
    host: Annotated[
        str | None, typer.Option(help="The address to listen on. [default: 127.0.0.1]")
    ] = None,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="0 picks a free one. [default: 8000]")
    ] = None,
    workers: Annotated[
        int | None, typer.Option(min=1, help="Processes; at most one a core. [default: 1]")
    ] = None,
    live: LiveOption = False,
    store: StoreOption = None,
    model: ModelOption = None,
    graph_model: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=DIR", help="One graph's own checkpoint. May be repeated."),
    ] = None,
    *,
    read_options: ReadOptions,
) -> None:
    """Serve graphs over HTTP, with a page to ask from.

    Every graph in the store is served too, and followed as it changes. Limits and the token are
    MACGRAPH_* settings, which docs/http.md lists.

    \b
    Examples:
      macgraph serve
      macgraph serve london=maps/london bart.zip --port 8080
      macgraph serve films=neo4j://localhost --live
      macgraph serve staff=staff.csv --graph-model staff=models/staff
    """
    from api.service.logs import log_to_stderr
    from api.service.sources import check_sources
    from api.settings import Settings, read_settings

    settings = read_settings(
        Settings,
        graphs=graphs or None,
        host=host,
        port=port,
        workers=workers,
        live=live or None,
        store=store,
        model=model,
        graph_models=split_pairs("--graph-model", "NAME=DIR", graph_model),
        read_options=None if read_options == DEFAULTS else read_options,
    )
    log_to_stderr(settings.log_level)
    check_sources(settings)
    # Only now, so that a mistyped name or a dead server is reported without waiting for the rest.
    from api.service import server

    server.serve(settings)
