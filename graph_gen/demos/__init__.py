"""The graphs that come with macgraph. A stored graph of the same name hides one."""

from __future__ import annotations

from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any

import macgraph
from macgraph.errors import UnknownGraphError

DEMO = "demo"
"""A generated transit network, which stands in when no graph is named."""
FILMS = "demo-films"
"""Films, people, studios and awards. All are made up, and model-written."""
DEMOS = (DEMO, FILMS)


def load_demo(name: str) -> macgraph.Graph:
    if name == FILMS:
        return replace(macgraph.load(Path(__file__).with_name("films")), name=name)
    from graph_gen.transit.network import demo_graph

    return demo_graph()


def load_or_demo(source: str | PathLike[str], **options: Any) -> macgraph.Graph:
    """As `macgraph.load`, which knows no demos."""
    try:
        return macgraph.load(source, **options)
    except UnknownGraphError:
        if source not in DEMOS:
            raise
    return load_demo(str(source))
