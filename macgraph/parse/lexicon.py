"""One graph's nodes, by name."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from macgraph.graph.graph import Graph
from macgraph.graph.kinds import kind_sets
from macgraph.graph.words import nouns
from macgraph.parse.index import NameIndex
from macgraph.parse.keys import bare, folded_words, name_key, number_in, spelt_out
from macgraph.parse.mention import Match
from macgraph.plan.referent import Referent

MOST_SUGGESTED = 5


class Resolution(NamedTuple):
    match: Match
    options: list[Referent]
    """With no match, these are suggestions."""
    loose: bool = False


class Lexicon:
    def __init__(self, graph: Graph) -> None:
        keys, sets = kind_sets(graph.nodes)
        firsts = {kind: kind for kind in graph.nodes["kind"].unique(maintain_order=True)}
        self.kinds: list[str] = [firsts[kind] for kind in graph.nodes["kind"]]
        self.all_kinds = [sets[key] for key in keys]
        """Each node's `kind`, with any others that it is of."""
        others = sorted(frozenset().union(*sets.values()) - firsts.keys())
        self.nouns = {kind: nouns(graph, kind) for kind in [*firsts, *others]}
        self._hold_names(graph)

    def _hold_names(self, graph: Graph) -> None:
        self.ids: Sequence[str] = graph.nodes["id"].to_list()
        self.row_of: Mapping[str, int] = {node: row for row, node in enumerate(self.ids)}
        self.names: Sequence[str] = graph.nodes["name"].to_list()
        self.index = NameIndex(self._node_names(graph))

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

    def _node_names(self, graph: Graph) -> Iterator[tuple[str, int]]:
        singular = {kind: set(words[::2]) for kind, words in self.nouns.items()}
        aliases = graph.vocabulary.names
        for row, (node, name, kind) in enumerate(
            zip(self.ids, self.names, self.kinds, strict=True)
        ):
            for each in (name, *(aliases.get(node) or aliases.get(name, []))):
                yield (short := bare(each, singular[kind])), row
                if typed := spelt_out(short):
                    yield typed, row


def resolved(match: Match, options: list[Referent]) -> Resolution:
    return Resolution(match if len(options) == 1 else "several", options, loose=match == "near")
