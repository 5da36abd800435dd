"""The `macgraph` command. Each sibling module adds its commands through `register(app)`."""

import codecs
import io
import sys
from importlib import import_module
from typing import Annotated

import typer

from api.cli.terminal import harmless
from macgraph.errors import MacGraphError

# In the order of `--help`. They import heavy libraries inside their commands, so help is instant.
COMMAND_MODULES: list[str] = [
    "ask",
    "serve",
    "graphs",
    "generate",
    "train",
    "evaluate",
    "experiment",
]
_DRAWING_IN_ASCII = str.maketrans("█│·…", "#|.~")


def build_app() -> typer.Typer:
    app = typer.Typer(
        name="macgraph",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        # Plain help prints at once and keeps examples fit to paste.
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )
    app.callback()(_root)
    for module in COMMAND_MODULES:
        import_module(f"api.cli.{module}").register(app)
    return app


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        codecs.register_error("in_ascii", _in_ascii)
        sys.stdout.reconfigure(errors="in_ascii")
    try:
        build_app()(prog_name="macgraph")
    except MacGraphError as error:
        sys.exit(harmless(f"Error: {error}"))


def _in_ascii(error: UnicodeError) -> tuple[bytes, int]:
    """What to print for characters that stdout's encoding lacks: a look-alike, or an escape."""
    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end]
    return lacking.translate(_DRAWING_IN_ASCII).encode("ascii", "backslashreplace"), error.end


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"macgraph {version('macgraph')}")
        raise typer.Exit


def _root(
    _version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Answer English questions about a graph.

    Example: macgraph ask "Is Fenwick adjacent to Castle Hill?"
    """
