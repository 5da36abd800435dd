"""One graph's nodes, by name."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple, TypeVar

import polars as pl

from macgraph.graph.graph import Graph
from macgraph.graph.kinds import kind_sets
from macgraph.graph.words import nouns
from macgraph.parse.key_columns import is_ascii
from macgraph.parse.keys import bare, folded_words, name_key, number_in, spelt_out
from macgraph.parse.mention import Match
from macgraph.parse.packed import NAMES, index_of, places_of, texts_of
from macgraph.plan.referent import Referent

MOST_SUGGESTED = 5
_Value = TypeVar("_Value")


class Resolution(NamedTuple):
    match: Match
    options: list[Referent]
    """With no match, these are suggestions."""
    loose: bool = False


class Lexicon:
    def __init__(self, graph: Graph) -> None:
        keys, sets = kind_sets(graph.nodes)
        firsts = graph.nodes["kind"].unique(maintain_order=True).to_list()
        self.kinds = _looked_up(graph.nodes["kind"], {kind: kind for kind in firsts})
        self.all_kinds = _looked_up(keys, sets)
        """Each node's `kind`, with any others that it is of."""
        others = sorted(frozenset().union(*sets.values()).difference(firsts))
        self.nouns = {kind: nouns(graph, kind) for kind in [*firsts, *others]}
        self.ids, self.names = texts_of(graph.nodes["id"]), texts_of(graph.nodes["name"])
        self.row_of, self.index = places_of(graph.nodes["id"]), index_of(self._node_names(graph))

    def node(self, row: int) -> Referent:
        return Referent(self.kinds[row], self.names[row], (self.ids[row],))

    def find_node(
        self, text: str, start: int, end: int, kind: str, loosely: bool = True
    ) -> Resolution:
        """The nodes of a kind that `text[start:end]` names."""
        typed = text[start:end]

        def fits(row: int) -> bool:
            return kind in self.all_kinds[row]

        short = bare(typed, self.nouns.get(kind, [])[::2])
        spellings = (typed, short, str(number_in(typed) or ""), typed.lower().removeprefix("the "))
        for spelling in filter(None, (*spellings, spelt_out(short))):
            if rows := [row for row in self.index.exact(name_key(spelling)) if fits(row)]:
                rows = self._as_typed(rows, text, start, end)
                return resolved("exact", [self.node(row) for row in rows])
        rows = self.index.holding(short, fits) or self.index.near(short, fits)
        if loosely and rows:
            return resolved("near", [self.node(row) for row in rows])
        offered = rows[:MOST_SUGGESTED] or self.index.suggestions(short, fits, MOST_SUGGESTED)
        return Resolution("none", [self.node(row) for row in offered])

    def find_exactly(self, name: str, kind: str) -> Resolution:
        """The nodes of a kind that are spelt just so; failing that, as `find_node` would."""
        short = bare(name, self.nouns.get(kind, [])[::2])
        # A name of nothing but marks has no key.
        rows = self.index.exact(key) if (key := name_key(short)) else range(len(self.names))
        if spelt := [
            row for row in rows if kind in self.all_kinds[row] and self.names[row] == name
        ]:
            return resolved("exact", [self.node(row) for row in spelt])
        return self.find_node(name, 0, len(name), kind, loosely=False)

    def _as_typed(self, rows: list[int], text: str, start: int, end: int) -> list[int]:
        """Among nodes with one key: those whose whole name is there, then those spelt the same."""
        if len(rows) == 1:
            return rows
        longer = name_key(" ".join([text[start:end], *folded_words(text[end:])[:1]]))
        for key in (longer, name_key(text[start:end])):
            if whole := [row for row in rows if name_key(self.names[row]) == key]:
                rows = whole
                break
        spelt = [row for row in rows if text.startswith(self.names[row], start)]
        longest = max((len(self.names[row]) for row in spelt), default=0)
        return [row for row in spelt if len(self.names[row]) == longest] or rows

    def _node_names(self, graph: Graph) -> pl.DataFrame:
        """All that each node goes by. For most that is just the name, which is quick to tell."""
        singular = {kind: set(words[::2]) for kind, words in self.nouns.items()}
        aliases, name = graph.vocabulary.names, pl.col("name")
        any_noun = pl.lit([*set().union(*singular.values())], pl.List(pl.String))
        may_differ = (
            ~is_ascii(name)
            | name.str.contains_any(any_noun, ascii_case_insensitive=True)
            | pl.any_horizontal(pl.col("id", "name").is_in([*aliases]))
        )

        def called(row: int, node: str, name: str, kind: str) -> Iterator[tuple[str, int]]:
            for each in (name, *(aliases.get(node) or aliases.get(name, []))):
                yield (short := bare(each, singular[kind])), row
                if typed := spelt_out(short):
                    yield typed, row

        nodes = graph.nodes.select("id", "name", "kind").with_row_index("row")
        tables = (
            pl.DataFrame([it for node in some.rows() for it in called(*node)], NAMES, orient="row")
            for some in nodes.filter(may_differ).iter_slices()
        )
        plain = nodes.filter(~may_differ).select(NAMES.names())
        return pl.concat([plain, *tables]).sort("row", maintain_order=True)


def resolved(match: Match, options: list[Referent]) -> Resolution:
    return Resolution(match if len(options) == 1 else "several", options, loose=match == "near")


def _looked_up(column: pl.Series, values: Mapping[str, _Value]) -> list[_Value]:
    listed, codes = [*values.values()], column.cast(pl.Enum([*values])).to_physical()
    return [listed[code] for code in codes.to_list()]
