"""What `serve` was asked to serve: each `[NAME=]PATH` or `[NAME=]URI`, or a stored graph's name."""

import logging
import re
from pathlib import Path

from api.settings import Settings, SettingsError
from graph_gen.demos import DEMOS
from macgraph.store import is_uri, open_store
from macgraph.store.store import is_name

log = logging.getLogger("macgraph.service")


def check_sources(settings: Settings) -> None:
    """Fails if the store cannot be reached or lacks a graph named. It reads no graph."""
    sources = parse_sources(settings.graphs)
    if not any(isinstance(place, str) for place in sources.values()):
        settings.read_options.check_fit_files()
        if settings.live:
            raise SettingsError("--live needs a neo4j:// or bolt:// graph to serve")
    with open_store(settings.store) as store:
        stored = {*store.versions(), *DEMOS}
    for name, path in sources.items():
        if path is None and name not in stored:
            raise SettingsError(f"{name!r} is no file, folder or stored graph")
    for name in settings.graph_models.keys() - stored - sources.keys():
        log.warning("a model is paired with the graph %r, which is not there yet", name)


def parse_sources(arguments: list[str]) -> dict[str, Path | str | None]:
    """Each graph's name, in order, with its path or URI; None for demos and stored graphs."""
    sources: dict[str, Path | str | None] = {}
    for argument in arguments or DEMOS:
        name, path = _parse(argument)
        if not is_name(name):
            raise SettingsError(f"{name!r} cannot name a graph: use letters, digits, '_' and '-'")
        if name in sources:
            raise SettingsError(f"two graphs are called {name!r}: name them with NAME=PATH")
        sources[name] = path
    return sources


def _parse(argument: str) -> tuple[str, Path | str | None]:
    if is_uri(argument):
        name, _, uri = argument.partition("=")
        return ("neo4j", argument) if is_uri(name) else (name, uri)
    path = Path(argument)
    if not path.exists():
        if "=" in argument:
            name, _, rest = argument.partition("=")
            return name, Path(rest).expanduser()
        if is_name(argument):
            return argument, None
    stem = path.absolute().name.partition(".")[0]
    return re.sub(r"\W+", "-", stem).strip("-")[:60] or "graph", path
