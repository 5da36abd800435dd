"""How a graph's attributes read in a sentence: "in zone 2", "step-free", "plays jazz"."""

from collections import defaultdict
from typing import NamedTuple

import polars as pl

from graph_gen.transit.names import words
from macgraph.graph.graph import Graph
from macgraph.graph.words import attribute_aliases, plural, value_aliases
from macgraph.parse.lexicon import values_of
from macgraph.plan.plan import Scalar

VALUE_STYLES = frozenset(("value", "adjective", "code", "place", "sound", "style", "quantity"))

_ADJECTIVE_ENDINGS = ("free", "ible", "ed", "friendly")
_ADJECTIVES = frozenset(
    (
        "big",
        "large",
        "clean",
        "tidy",
        "dirty",
        "sized",
        "musical",
        "architectural",
        "architecturally",
    )
)


class Column(NamedTuple):
    attribute: str
    is_flag: bool
    names: dict[str, list[str]]
    """For each style that fits, the words for the attribute."""
    value_styles: set[str]
    values: list[Scalar]
    aliases: dict[str, list[str]]
    kinds: set[str]
    """The kinds of node that have it."""


def columns_of(graph: Graph) -> list[Column]:
    """The attributes that questions can name, which leaves out coordinates and the like."""
    found = (
        _column(graph, attribute) for attribute in graph.attributes if attribute not in ("x", "y")
    )
    return [column for column in found if column.values]


def _column(graph: Graph, attribute: str) -> Column:
    cells = graph.nodes[attribute]
    aliases = attribute_aliases(graph, attribute)
    names: dict[str, list[str]] = defaultdict(list)
    styles: set[str] = set()
    if cells.dtype == pl.Boolean:
        names["flag"] = [attribute, aliases[0]]
        for alias in aliases:
            is_adjective = alias in words()["qualities"] or alias.endswith(_ADJECTIVE_ENDINGS)
            names["quality" if is_adjective else "amenity"].append(alias)
    else:
        style = _style(aliases[0], cells.dtype)
        styles = {"value", style} | ({"adjective"} if style == "style" else set())
        common = [aliases[0], *(alias for alias in aliases if alias not in _ADJECTIVES)]
        names |= {
            "attribute": [*common, attribute],
            "plural": [*map(plural, common)],
            style: common,
        }
        degrees = [words()["degrees"].get(aliases[0]), *aliases]
        names["degree"] = [word for word in degrees if word and word not in common]
    kinds = set(graph.nodes["kind"].filter(cells.is_not_null()).unique())
    fitting = {style: found for style, found in names.items() if found}
    aliased = value_aliases(graph, attribute)
    return Column(
        attribute, cells.dtype == pl.Boolean, fitting, styles, values_of(cells), aliased, kinds
    )


def _style(name: str, dtype: pl.DataType) -> str:
    if name in words()["quantities"]:
        return "quantity"
    if name in words()["codes"] or dtype.is_numeric():
        return "code"
    if name in words()["places"]:
        return "place"
    return {"music": "sound", "architecture": "style"}.get(name, "adjective")
