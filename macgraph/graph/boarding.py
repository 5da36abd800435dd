"""Links that may be ridden, but not joined or left at one of their ends."""

import polars as pl

MAY_BOARD, MAY_ALIGHT = "may_board", "may_alight"
"""Edge attributes: false where no one may get on at the source, or off at the target.

A journey passes such an end only by staying aboard: on the same line, and without turning back.
"""


def closed_ends(edges: pl.DataFrame) -> dict[str, pl.Series]:
    """Those of the two attributes that close any edge's end, each with the edges that it closes."""
    flags = (name for name in (MAY_BOARD, MAY_ALIGHT) if edges.schema.get(name) == pl.Boolean)
    return {name: edges[name].eq_missing(False) for name in flags if not edges[name].all()}
