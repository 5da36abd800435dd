"""Store: what every home of named graphs promises."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, NamedTuple, Self

from macgraph.errors import NameInUseError, StoreError, UnknownGraphError

if TYPE_CHECKING:
    from macgraph.graph.database import Database
    from macgraph.graph.graph import Graph

FORMAT = 1
"""The newest layout that this release reads, and the one that it writes."""


class UnfitGraphError(StoreError):
    """The store is well, but can never hold this graph."""


class Saved(NamedTuple):
    """What one save did, whatever others did at the same time."""

    version: str
    is_new: bool


class Store(ABC):
    """Named graphs. A change is all or nothing, and any thread may call any method."""

    location: str
    """The folder or URI. It never holds a password."""

    @abstractmethod
    def versions(self) -> dict[str, str]:
        """Each graph's name, in order, with a token that changes whenever the graph is replaced."""

    @abstractmethod
    def load(self, name: str) -> Graph:
        """One whole version of the graph, even while it is being replaced."""

    @abstractmethod
    def save(self, name: str, graph: Graph, *, replace: bool = False) -> Saved:
        """Keep the graph under this name, and clear what interrupted saves left behind."""

    @abstractmethod
    def remove(self, name: str) -> None: ...

    def check_free(self, name: str, *, replace: bool = False) -> None:
        """Raise now what a save under this name would raise about the name."""
        check_name(name)
        if name in self.versions() and not replace:
            raise self._in_use(name)

    def close(self) -> None:  # noqa: B027
        """Let go of any connections."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _unknown(self, name: str) -> UnknownGraphError:
        held = ", ".join(self.versions()) or "none"
        return UnknownGraphError(f"no graph is called {name!r} in {self.location} (it has {held})")

    def _in_use(self, name: str) -> NameInUseError:
        return NameInUseError(
            f"{self.location} already has a graph called {name!r}; --replace overwrites it"
        )


def remembered(graph: Graph) -> Database | None:
    """What a stored graph keeps of the database that it came from."""
    graph.require_whole()
    return graph.database and graph.database.model_copy(update={"is_imported": True})


def is_name(name: str) -> bool:
    """Whether the name is safe as a file name and as part of a URL."""
    return bool(re.fullmatch(r"\w[\w.-]{0,59}", name))


def check_name(name: str) -> None:
    if not is_name(name):
        raise StoreError(
            f"{name!r} cannot name a graph: use up to 60 letters, digits, '_', '-' and '.', "
            "starting with a letter or digit"
        )


def check_format(name: str, found: int, newest: int = FORMAT) -> None:
    if found > newest:
        raise StoreError(
            f"the graph {name!r} is stored in format {found}, but this macgraph reads only up to "
            f"format {newest}: upgrade macgraph"
        )
