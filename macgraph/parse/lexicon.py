"""Everything in one graph that a question can mention, by name."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import polars as pl

from macgraph.graph.cells import Scalar, items_of, plain
from macgraph.graph.graph import Graph
from macgraph.graph.words import attribute_aliases, nouns, plural, value_aliases
from macgraph.model.tagger import OPENING, WIDEST_SPAN, Span
from macgraph.parse.index import NameIndex
from macgraph.parse.keys import bare, folded_words, name_key, number_in
from macgraph.parse.mention import Match
from macgraph.parse.tokens import Token
from macgraph.plan.v1.steps import FLAG, NUMBER, PROPERTY, VALUE, Referent

MOST_VALUES = 50_000
MOST_FRACTIONS = 50
"""A column of more fractions than this is a measurement, such as latitude, and names nothing."""


class Resolution(NamedTuple):
    match: Match
    options: list[Referent]
    """With no match, these are suggestions."""
    loose: bool = False


class Lexicon:
    def __init__(self, graph: Graph) -> None:
        self.ids: list[str] = graph.nodes["id"].to_list()
        self.row_of = {node: row for row, node in enumerate(self.ids)}
        self.names: list[str] = graph.nodes["name"].to_list()
        kinds = {kind: kind for kind in graph.nodes["kind"].unique(maintain_order=True)}
        self.kinds: list[str] = [kinds[kind] for kind in graph.nodes["kind"].to_list()]
        self.nouns = {kind: nouns(graph, kind) for kind in kinds}
        self._nodes = NameIndex(self._node_names(graph))
        self._words = NameIndex(_attribute_names(graph))
        self._look_up = lru_cache(maxsize=10_000)(self._lookup)

    def matches(self, text: str, tokens: list[Token]) -> list[Span]:
        """Every run of words that is a name in the graph, or the opening of one. Hints, no more."""
        found = []
        solid = [at for at, token in enumerate(tokens) if is_solid(token)]
        for place, first in enumerate(solid):
            for last in solid[place : place + WIDEST_SPAN]:
                labels, may_go_on = self._look_up(text[tokens[first].start : tokens[last].end])
                found += [Span(first, last + 1, label) for label in labels]
                if not may_go_on:
                    break
        return found

    def node(self, row: int) -> Referent:
        return Referent(self.kinds[row], self.names[row], (self.ids[row],))

    def find_node(
        self, text: str, start: int, end: int, kind: str, loosely: bool = True
    ) -> Resolution:
        """The nodes of a kind that `text[start:end]` names."""
        typed = text[start:end]

        def fits(row: int) -> bool:
            return self.kinds[row] == kind

        short = bare(typed, self.nouns.get(kind, [])[::2])
        spellings = (typed, short, str(number_in(typed) or ""), typed.lower().removeprefix("the "))
        for spelling in spellings:
            if rows := [row for row in self._nodes.exact(name_key(spelling)) if fits(row)]:
                rows = self._as_typed(rows, text, start, end)
                return _resolved("exact", [self.node(row) for row in rows])
        if loosely and (rows := self._nodes.near(short, fits)):
            return _resolved("near", [self.node(row) for row in rows])
        return Resolution("none", [self.node(row) for row in self._nodes.suggestions(short, fits)])

    def find_exactly(self, name: str, kind: str) -> Resolution:
        """The nodes of a kind that are spelt just so; failing that, as `find_node` would."""
        short = bare(name, self.nouns.get(kind, [])[::2])
        # A name of nothing but marks has no key.
        rows = self._nodes.exact(key) if (key := name_key(short)) else range(len(self.names))
        if spelt := [row for row in rows if (self.kinds[row], self.names[row]) == (kind, name)]:
            return _resolved("exact", [self.node(row) for row in spelt])
        return self.find_node(name, 0, len(name), kind, loosely=False)

    def find_attribute(self, typed: str, label: str) -> Resolution:
        """The attributes that the text names. "How clean" names one by a value of it."""
        exact = self._words.exact(name_key(typed))
        if label == FLAG and exact and all(word.label == VALUE for word in exact):
            return _resolved("exact", exact)
        near = [] if exact else self._words.near(typed, lambda word: word.label != VALUE)
        for labels in ((label,), (PROPERTY, FLAG), (VALUE,) if label == PROPERTY else ()):
            if words := [word for word in exact or near if word.label in labels]:
                options = [
                    Referent(PROPERTY, word.attribute or "", (), word.attribute)
                    if word.label == VALUE
                    else word
                    for word in words
                ]
                return _resolved("exact" if exact else "near", list(dict.fromkeys(options)))
        return Resolution("none", [])

    def find_value(self, typed: str, attributes: set[str | None]) -> Resolution:
        """The values that the text names: of the given attributes, or else of any."""

        def fits(word: Referent) -> bool:
            return word.label != PROPERTY and (not attributes or word.attribute in attributes)

        for spelling in (typed, str(number_in(typed) or "")):
            if words := [word for word in self._words.exact(name_key(spelling)) if fits(word)]:
                return _resolved("exact", [word for word in words if word.name == typed] or words)
        if words := self._words.near(typed, fits):
            return _resolved("near", words)
        return Resolution("none", self._words.suggestions(typed, fits))

    def _labels(self, key: str) -> set[str]:
        kinds = {self.kinds[row] for row in self._nodes.exact(key)}
        return kinds | {word.label for word in self._words.exact(key)}

    def _lookup(self, typed: str) -> tuple[list[str], bool]:
        """The labels that some words have in this graph, and whether more words could have any."""
        key = name_key(typed)
        labels = self._labels(key)
        if (number := number_in(typed)) is not None:
            labels |= {NUMBER, *self._labels(str(number))}
        opens = self._nodes.continues(key) or self._words.continues(key)
        if opens and len(key) > 3:
            labels.add(OPENING)
        return sorted(labels), opens or number is not None or key == "a"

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
            yield bare(name, singular[kind]), row
            for alias in aliases.get(node) or aliases.get(name, []):
                yield bare(alias, singular[kind]), row


def is_solid(token: Token) -> bool:
    """Whether a mention may start or end with this token: marks at its edges are left out."""
    return token.text.isalnum() or (token.text != "&" and bool(folded_words(token.text)))


def values_of(column: pl.Series) -> list[Scalar]:
    """The values of a column that a question can name."""
    if column.dtype.is_nested():
        return []
    values = column.drop_nulls().unique(maintain_order=True)
    most = MOST_FRACTIONS if column.dtype.is_float() and (values % 1 != 0).any() else MOST_VALUES
    return [plain(value) for value in values] if len(values) <= most else []


def _resolved(match: Match, options: list[Referent]) -> Resolution:
    return Resolution(match if len(options) == 1 else "several", options, loose=match == "near")


def _attribute_names(graph: Graph) -> Iterator[tuple[str, Referent]]:
    for attribute in graph.attributes:
        column = graph.nodes[attribute]
        is_flag = column.dtype == pl.Boolean
        itself = Referent(FLAG if is_flag else PROPERTY, attribute, (), attribute, is_flag or None)
        yield attribute, itself
        for alias in attribute_aliases(graph, attribute):
            yield from ((form, itself) for form in {alias, plural(alias), alias.removesuffix("s")})

        aliases = value_aliases(graph, attribute)
        values: dict[str, Scalar] = {"true": True, "false": False}
        if not is_flag:
            values = {str(value): value for value in values_of(items_of(column))}
        spelt = {name_key(name): name for name in values} if aliases else {}
        for name, value in values.items() if not is_flag else ():
            yield name, Referent(VALUE, name, (), attribute, value)
        for listed, others in aliases.items():
            # "derelict" may be the graph's own spelling of the listed value, or only an alias.
            held = [spelt[key] for key in map(name_key, [listed, *others]) if key in spelt]
            name = held[0] if held else listed
            if held or column.dtype == pl.String:
                referent = Referent(VALUE, name, (), attribute, values.get(name, name))
                words = others if is_flag else [listed, *others]
                yield from ((word, referent) for word in words if name_key(word) not in spelt)
