"""Answers English questions about a graph.

>>> graph = macgraph.load("examples/staff")
>>> macgraph.ask("Who reports to Ana?", graph).answer
['Bo', 'Chidi', 'Dara']
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from macgraph.errors import MacGraphError

if TYPE_CHECKING:
    from macgraph.asking import ask
    from macgraph.graph.graph import Graph
    from macgraph.loading import load
    from macgraph.reply.reply import Reply

__all__ = ["Graph", "MacGraphError", "Reply", "ask", "load"]

# Imported on first use, so that `--help` is instant and training needs only PyTorch.
_HOMES = {"ask": "asking", "Graph": "graph.graph", "load": "loading", "Reply": "reply.reply"}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'macgraph' has no attribute {name!r}")
    globals()[name] = getattr(import_module(f"macgraph.{_HOMES[name]}"), name)
    return globals()[name]
