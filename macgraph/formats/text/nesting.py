"""The limit on nesting, for formats whose parsers have none of their own."""

from __future__ import annotations

import re

from macgraph.errors import GraphError


def check_nesting(name: str, text: str, tokens: re.Pattern[str], max_depth: int) -> None:
    """`tokens` matches brackets, as its groups `open` and `close`, and what may hide them."""
    depth = 0
    for token in tokens.finditer(text):
        if token.lastgroup == "close":
            depth = max(depth - 1, 0)
        elif token.lastgroup == "open" and (depth := depth + 1) > max_depth:
            raise too_deep(name, max_depth)


def too_deep(name: str, max_depth: int) -> GraphError:
    return GraphError(f"{name} is nested deeper than the limit of {max_depth}")
