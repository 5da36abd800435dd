"""The graphs that are served: those from files or a user's Neo4j, and each one in the store."""

import asyncio
import gc
import logging
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from threading import Lock
from typing import Any, Literal, NamedTuple, TypeVar, cast
from uuid import uuid4

import macgraph
from api.service.problems import BusyError
from api.service.sources import parse_sources
from api.service.watch import StoreWatch
from api.settings import Settings
from graph_gen.demos import DEMOS, load_demo
from macgraph import Graph
from macgraph.asking import prepare
from macgraph.errors import StoreError, StoreUnavailableError, UnknownGraphError
from macgraph.graph.summary import edge_count
from macgraph.model.checkpoint import load_checkpoint
from macgraph.store import open_store
from macgraph.store.store import is_name

T = TypeVar("T")
Source = Literal["file", "store", "demo", "neo4j"]
log = logging.getLogger("macgraph.service")

PATIENCE = 4.0
"""Seconds that a request waits for its graph to load, before it is told to come back."""
LOADS_AT_ONCE = 3
REST_FOR_READING = 4
"""A database rests at least so many times as long as it took to read, however large it is."""


@dataclass(eq=False)
class Served:
    """One version of a graph, ready for questions."""

    name: str
    graph: Graph
    model: Path | None
    source: Source
    version: str | None = None
    _derived: dict[object, Any] = field(default_factory=dict)
    _locks: dict[object, Lock] = field(default_factory=dict)

    def derived(self, build: Callable[[Graph], T]) -> T:
        """`build(graph)`, made once and dropped with this version. Call it through `in_turn`."""
        if build not in self._derived:
            with self._locks.setdefault(build, Lock()):
                if build not in self._derived:
                    self._derived[build] = build(self.graph)
        return cast(T, self._derived[build])


class _Failure(NamedTuple):
    version: str
    cause: str


class Catalogue:
    """Used from the event loop only, so a new version takes the old one's place in one step."""

    def __init__(self, settings: Settings) -> None:
        """Reads the files, the databases and the models, but not the store."""
        self._settings = settings
        self._sources = parse_sources(settings.graphs)
        self.default = next(iter(self._sources))
        self.store = open_store(settings.store)
        self.watch = StoreWatch(self.store, settings.poll_seconds, self._follow)

        for model in {settings.model, *settings.graph_models.values()}:
            if model is not None:  # A stored graph may not need its model until long after start.
                load_checkpoint(model, to_serve=True)
        self._named = {
            name: self._ready(name, self._read(name, at), *_source_and_version(at))
            for name, at in self._sources.items()
            if at
        }
        self._demos = {
            name: self._ready(name, load_demo(name), "demo")
            for name, at in self._sources.items()
            if name in DEMOS and not at
        }

        self._versions: Mapping[str, str] = {}
        self._stored: dict[str, Served] = {}
        self._loading: dict[str, asyncio.Task[None]] = {}
        self._failures: dict[str, _Failure] = {}
        self._load_slots = asyncio.Semaphore(LOADS_AT_ONCE)

    def loaded(self) -> dict[str, Served]:
        names = dict.fromkeys([*self._sources, *self._versions])
        return {name: served for name in names if (served := self._at_hand(name))}

    def outside_store(self, name: str) -> Source | None:
        """Where a graph comes from, if it is one that was named with its path or URI."""
        return self._named[name].source if name in self._named else None

    async def follow_databases(self) -> None:
        uris = {name: at for name, at in self._sources.items() if isinstance(at, str)}
        await asyncio.gather(*(self._follow_database(name, uri) for name, uri in uris.items()))

    async def get(self, name: str) -> Served:
        if served := self._at_hand(name):
            return served
        if is_name(name):  # It may have been stored a moment ago.
            await self.catch_up(name, PATIENCE)
        if served := self._at_hand(name):
            return served
        if name not in self._versions:
            raise UnknownGraphError(f"no graph is called {name!r}")
        if name in self._failures:
            raise StoreError(self._failures[name].cause)
        raise BusyError(f"the graph {name!r} is still loading")

    async def catch_up(self, name: str, patience: float | None = None) -> None:
        """Waits until the store's present version of this graph is the one that is served."""
        await self.watch.refresh()
        if name in self._loading:
            await asyncio.wait([self._loading[name]], timeout=patience)

    def _at_hand(self, name: str) -> Served | None:
        if name in self._demos and name not in self._versions:
            return self._demos[name]
        return self._named.get(name) or self._stored.get(name)

    def _follow(self, versions: Mapping[str, str]) -> None:
        self._versions = {name: versions[name] for name in versions if name not in self._named}
        for name in self._stored.keys() - self._versions.keys():
            del self._stored[name]
            log.info("graph removed", extra={"fields": {"graph": name}})
        for name, version in self._versions.items():
            tried = [self._stored.get(name), self._failures.get(name)]
            if name not in self._loading and all(not it or it.version != version for it in tried):
                self._loading[name] = asyncio.create_task(self._load(name))

    async def _load(self, name: str) -> None:
        """Loads until it has the newest version. The old one answers meanwhile."""
        version = None
        try:
            while self._versions.get(name, version) != version:
                version = self._versions[name]
                async with self._load_slots:
                    served = await asyncio.to_thread(self._fetch, name, version)
                if name in self._versions:
                    self._stored[name] = served
                    self._failures.pop(name, None)
        except (StoreUnavailableError, UnknownGraphError):
            pass  # The next look at the store settles it.
        except Exception as error:
            log.error("the graph %r cannot be loaded: %s", name, error)
            self._failures[name] = _Failure(version or "", _fit_to_show(name, error))
        finally:
            del self._loading[name]

    def _fetch(self, name: str, version: str) -> Served:
        return self._ready(name, self.store.load(name), "store", version)

    async def _follow_database(self, name: str, uri: str) -> None:
        """The graph as it was last read goes on answering, whatever befalls a later read."""
        taken = 0.0
        while True:
            await asyncio.sleep(max(self._settings.refresh_seconds, taken * REST_FOR_READING))
            start = time.monotonic()
            try:
                served = await asyncio.to_thread(self._read_again, name, uri)
            except Exception as error:
                log.warning("the graph %r cannot be read again: %s", name, error)
                continue
            taken = time.monotonic() - start
            if served:
                self._named[name] = served
                _collect_frozen()

    def _read_again(self, name: str, uri: str) -> Served | None:
        """None if nothing has changed."""
        old, new = self._named[name].graph, self._read(name, uri)
        is_same = new.nodes.equals(old.nodes) and new.edges.equals(old.edges)
        if is_same and (new.database, new.notes) == (old.database, old.notes):
            return None
        return self._ready(name, new, *_source_and_version(uri))

    def _read(self, name: str, place: Path | str) -> Graph:
        options, live = self._settings.read_options, self._settings.live
        if isinstance(place, Path):
            options, live = options.for_files(), False
        return replace(macgraph.load(place, live=live, **vars(options)), name=name)

    def _ready(self, name: str, graph: Graph, source: Source, version: str | None = None) -> Served:
        model = self._settings.graph_models.get(name, self._settings.model)
        prepare(graph, model)
        sizes = {"nodes": len(graph.nodes), "edges": edge_count(graph), "notes": graph.notes}
        log.info("graph loaded", extra={"fields": {"graph": name, "source": source, **sizes}})
        return Served(name, graph, model, source, version)


def _fit_to_show(name: str, error: Exception) -> str:
    """Any error but the store's may name a file of the server's."""
    hidden = f"the graph {name!r} cannot be loaded; the log says why"
    return str(error) if isinstance(error, StoreError) else hidden


def _source_and_version(place: Path | str) -> tuple[Source, str | None]:
    return ("file", None) if isinstance(place, Path) else ("neo4j", uuid4().hex)


def _collect_frozen() -> None:
    """The server hides what it starts with from the collector, a replaced graph's cycles too."""
    if gc.get_freeze_count():
        gc.unfreeze()
        gc.collect()
        gc.freeze()
