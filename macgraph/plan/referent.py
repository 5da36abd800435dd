"""What a mention stands for in one graph. A plan runs on one referent for each mention."""

from typing import NamedTuple

VALUE, LITERAL = "@value", "@number"
"""The labels, besides a kind of node: a value of an attribute; a number, date or free text."""


class Referent(NamedTuple):
    label: str
    name: str
    """The graph's own spelling, or the typed one if the graph has no such thing."""
    ids: tuple[str, ...] = ()
    """The nodes, when the label is a kind."""
    attribute: str | None = None
    value: bool | int | float | str | None = None
    """As the table holds it, or as a plan writes it."""
