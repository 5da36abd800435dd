"""What a graph's kinds, relations and attributes are called in Neo4j.

    (:MacGraph {name: "city", version})
    (:Station:MacGraphNode {id, name, zone, _version})-[:LINK {line, via, directed}]->(:Station ...)
    (:Station)-[:ON]->(:Line:MacGraphNode {id, name, _version})

The store writes this and the Cypher compiler reads it. It follows from the graph's tables alone,
except that a graph may be set *apart* from a user's own data, as `:MacGraphStation` and so on.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from itertools import count
from typing import TYPE_CHECKING

import polars as pl

if TYPE_CHECKING:
    from macgraph.graph.graph import Graph

GRAPH, DRAFT, NODE = "MacGraph", "MacGraphDraft", "MacGraphNode"
MEMBER = "ON"
"""From both ends of an edge to the node that it runs via."""


class Names(dict[str, str]):
    """A spelling for each word, and no two the same. Any other word gets one that is not in use."""

    def __init__(
        self, words: Iterable[str], spell: Callable[[str], str], reserved: Iterable[str]
    ) -> None:
        self._spell, self._taken = spell, set(reserved)
        for word in words:
            self[word] = self.claim(word)

    def __missing__(self, word: str) -> str:
        # Cypher reads \u0060 as a backtick even inside backticks, so no name keeps a backslash.
        name = re.sub(r"[\\\x00-\x1f]", "_", self._spell(word))[:200] or "_"
        spellings = (name if n == 1 else f"{name}_{n}" for n in count(1))
        return next(each for each in spellings if each not in self._taken)

    def claim(self, word: str) -> str:
        """A new spelling, also for a word that has one already."""
        self._taken.add(name := self.__missing__(word))
        return name


class Layout:
    def __init__(self, graph: Graph, *, is_apart: bool = False) -> None:
        nodes, edges = graph.nodes, graph.edges
        prefix = f"{GRAPH} " * is_apart
        kinds, relations = sorted(nodes["kind"].unique()), sorted(edges["relation"].unique())
        self.labels = Names(kinds, lambda kind: _label(prefix + kind), [GRAPH, DRAFT, NODE])
        self.types = Names(relations, lambda relation: _type(prefix + relation), [MEMBER])
        self.node_keys = Names(_besides(nodes, "kind"), str, ["_version", "_row"])
        self.edge_keys = Names(_besides(edges, "source", "target", "relation"), str, ["_row"])

        self.text_keys = {
            column: self.node_keys.claim(f"{column}_text")
            for column, dtype in nodes.schema.items()
            if not is_plain(dtype) and dtype.to_python() is not str
        }
        """Questions see a date or a list as its text, so that is stored beside the value."""

        via_nodes = nodes.filter(nodes["id"].is_in(edges["via"].drop_nulls().unique().implode()))
        via_kinds = via_nodes["kind"].unique()
        self.via_kind: str | None = via_kinds[0] if len(via_kinds) == 1 else None
        self.via_key = self.edge_keys.claim(self.via_kind or "via_name")
        """Holds the name of the node that an edge runs via, as `via` holds its id."""

        self.one_way = bool(edges["directed"].any())
        """If some edge is one-way, a two-way edge is a pair of relationships, one each way. A path
        then needs only arrows, which Neo4j's searches follow at full speed."""
        self.loops = bool((edges["source"] == edges["target"]).any())


def is_plain(dtype: pl.DataType) -> bool:
    """Whether a column's values are properties just as they are."""
    fits_64_bits = dtype.is_integer() and dtype not in (pl.UInt64, pl.Int128)
    return fits_64_bits or dtype.is_float() or dtype in (pl.String, pl.Boolean, pl.Null)


def quoted(name: str) -> str:
    """A label, a type or a property's key, as it is written in a query."""
    if name.isascii() and name.isidentifier():
        return name
    # Cypher undoes \u escapes once, even inside backticks, so a backslash is written as one.
    escaped = re.sub(r"[\\\x00-\x1f]", lambda mark: f"\\u{ord(mark[0]):04X}", name)
    return "`" + escaped.replace("`", "``") + "`"


def _besides(table: pl.DataFrame, *structural: str) -> list[str]:
    return [column for column in table.columns if column not in structural]


def _label(kind: str) -> str:
    return "".join(word[:1].upper() + word[1:] for word in re.split(r"[\s_-]+", kind))


def _type(relation: str) -> str:
    return re.sub(r"[\s-]+", "_", relation).upper()
