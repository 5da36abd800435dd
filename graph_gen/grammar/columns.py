"""How a graph's attributes read in a sentence: "in zone 2", "step-free", "plays jazz"."""

from typing import NamedTuple

import polars as pl

from graph_gen.transit.names import words
from macgraph.graph.cells import Scalar, values_of
from macgraph.graph.graph import Graph
from macgraph.graph.words import attribute_aliases, plural, value_aliases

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
    """Other words for its values."""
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
    is_flag = cells.dtype == pl.Boolean
    value_styles: set[str] = set()
    if is_flag:
        names = _flag_names(attribute, aliases)
    else:
        style = _style(aliases[0], cells.dtype)
        names = _property_names(attribute, aliases, style)
        value_styles = {"value", style}
        if style == "style":  # "Victorian" is an adjective too.
            value_styles.add("adjective")
    return Column(
        attribute,
        is_flag,
        names={style: found for style, found in names.items() if found},
        value_styles=value_styles,
        values=values_of(cells),
        aliases=value_aliases(graph, attribute),
        kinds=set(graph.nodes["kind"].filter(cells.is_not_null()).unique()),
    )


def _flag_names(attribute: str, aliases: list[str]) -> dict[str, list[str]]:
    names = {"flag": [attribute, aliases[0]], "quality": [], "amenity": []}
    for alias in aliases:
        is_adjective = alias in words()["qualities"] or alias.endswith(_ADJECTIVE_ENDINGS)
        names["quality" if is_adjective else "amenity"].append(alias)
    return names


def _property_names(attribute: str, aliases: list[str], style: str) -> dict[str, list[str]]:
    nouns = [aliases[0], *(alias for alias in aliases if alias not in _ADJECTIVES)]
    degrees = [words()["degrees"].get(aliases[0]), *aliases]
    return {
        "attribute": [*nouns, attribute],
        "plural": [*map(plural, nouns)],
        style: nouns,
        "degree": [word for word in degrees if word and word not in nouns],
    }


def _style(name: str, dtype: pl.DataType) -> str:
    if name in words()["quantities"]:
        return "quantity"
    if name in words()["codes"] or dtype.is_numeric():
        return "code"
    if name in words()["places"]:
        return "place"
    return {"music": "sound", "architecture": "style"}.get(name, "adjective")
