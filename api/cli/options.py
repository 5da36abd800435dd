"""Options that several commands share, and the graph that they name."""

from __future__ import annotations

import dataclasses
import functools
import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, get_args, get_type_hints

import typer

import macgraph
from api.cli.terminal import harmless
from graph_gen.demos import DEMO, load_demo, load_or_demo
from macgraph.formats.options import DEFAULTS, ReadOptions

GraphOption = Annotated[
    str | None,
    typer.Option(
        "--graph",
        metavar="G",
        help="A file, a folder, a stored graph's name, a neo4j:// URI, demo or demo-films. "
        "[default: demo]",
    ),
]
StoreOption = Annotated[
    str | None,
    typer.Option(
        "--store",
        envvar="MACGRAPH_STORE",
        metavar="STORE",
        help="A folder, or a neo4j:// or bolt:// URI. [default: your data folder]",
    ),
]
LiveOption = Annotated[
    bool, typer.Option("--live", help="Leave a neo4j:// graph there, and run each plan in Neo4j.")
]
ModelOption = Annotated[
    Path | None,
    typer.Option(
        "--model",
        envvar="MACGRAPH_MODEL",
        metavar="DIR",
        help="A checkpoint's folder, or end-to-end. [default: the shipped model]",
    ),
]


def with_read_options(command: Callable[..., None]) -> Callable[..., None]:
    """Gives a command one option for each field of ReadOptions.

    The command declares `*, read_options: ReadOptions` and receives them there.
    """
    added = _read_parameters()

    @functools.wraps(command)
    def gathering(**arguments: Any) -> None:
        chosen = {parameter.name: arguments.pop(parameter.name) for parameter in added}
        command(**arguments, read_options=ReadOptions(**chosen))

    own = inspect.signature(command, eval_str=True).parameters
    parameters = [own[name] for name in own if name != "read_options"] + added
    gathering.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    gathering.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return gathering


@functools.cache
def _read_parameters() -> list[inspect.Parameter]:
    hints = get_type_hints(ReadOptions)
    parameters = []
    for field in dataclasses.fields(ReadOptions):
        hint = hints[field.name]
        # Typer takes no unions, and a union's first type will do.
        kind, *_ = get_args(hint) or [hint]
        parameters.append(
            inspect.Parameter(
                field.name,
                inspect.Parameter.KEYWORD_ONLY,
                default=field.default,
                annotation=Annotated[
                    kind,
                    typer.Option(*field.metadata.get("flags", ()), help=field.metadata["help"]),
                ],
            )
        )
    return parameters


def open_graph(
    source: str | None,
    store: str | None = None,
    read_options: ReadOptions = DEFAULTS,
    live: bool = False,
) -> macgraph.Graph:
    """The graph at a path or a URI, or in the store, or else a demo. Its notes go to stderr."""
    if source is None and not live:
        return load_demo(DEMO)
    graph = load_or_demo(source or DEMO, store=store, live=live, **vars(read_options))
    for note in graph.notes:
        typer.echo(harmless(f"Note: {note}"), err=True)
    return graph


def split_pairs(option: str, form: str, pairs: list[str] | None) -> dict[str, str] | None:
    """The values of a repeated KEY=VALUE option; None if it was not given."""
    for pair in pairs or []:
        if not all(pair.partition("=")):
            raise typer.BadParameter(f"{pair!r} is not of the form {form}", param_hint=option)
    return dict(pair.split("=", 1) for pair in pairs) if pairs else None
