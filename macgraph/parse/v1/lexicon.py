"""What a version 1 tagger is told of one graph: its nodes' names, its attributes and values."""

from collections.abc import Iterator
from functools import lru_cache

import polars as pl

from macgraph.graph.cells import Scalar, items_of, values_of
from macgraph.graph.graph import Graph
from macgraph.graph.words import attribute_aliases, plural, value_aliases
from macgraph.model.v1.tagger import OPENING, WIDEST_SPAN, Span
from macgraph.parse import lexicon
from macgraph.parse.index import NameIndex
from macgraph.parse.keys import name_key, number_in
from macgraph.parse.lexicon import Resolution, resolved
from macgraph.parse.tokens import Token, is_solid
from macgraph.plan.referent import Referent
from macgraph.plan.v1.steps import FLAG, NUMBER, PROPERTY, VALUE


class Lexicon:
    def __init__(self, graph: Graph, nodes: lexicon.Lexicon | None = None) -> None:
        self.nodes = nodes or lexicon.Lexicon(graph)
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

    def find_attribute(self, typed: str, label: str) -> Resolution:
        """The attributes that the text names. "How clean" names one by a value of it."""
        exact = self._words.exact(name_key(typed))
        if label == FLAG and exact and all(word.label == VALUE for word in exact):
            return resolved("exact", exact)
        near = [] if exact else self._words.near(typed, lambda word: word.label != VALUE)
        for labels in ((label,), (PROPERTY, FLAG), (VALUE,) if label == PROPERTY else ()):
            if words := [word for word in exact or near if word.label in labels]:
                options = [
                    Referent(PROPERTY, word.attribute or "", (), word.attribute)
                    if word.label == VALUE
                    else word
                    for word in words
                ]
                return resolved("exact" if exact else "near", list(dict.fromkeys(options)))
        return Resolution("none", [])

    def find_value(self, typed: str, attributes: set[str | None]) -> Resolution:
        """The values that the text names: of the given attributes, or else of any."""

        def fits(word: Referent) -> bool:
            return word.label != PROPERTY and (not attributes or word.attribute in attributes)

        for spelling in (typed, str(number_in(typed) or "")):
            if words := [word for word in self._words.exact(name_key(spelling)) if fits(word)]:
                return resolved("exact", [word for word in words if word.name == typed] or words)
        if words := self._words.near(typed, fits):
            return resolved("near", words)
        return Resolution("none", self._words.suggestions(typed, fits))

    def _labels(self, key: str) -> set[str]:
        kinds = {self.nodes.kinds[row] for row in self.nodes.index.exact(key)}
        return kinds | {word.label for word in self._words.exact(key)}

    def _lookup(self, typed: str) -> tuple[list[str], bool]:
        """The labels that some words have in this graph, and whether more words could have any."""
        key = name_key(typed)
        labels = self._labels(key)
        if (number := number_in(typed)) is not None:
            labels |= {NUMBER, *self._labels(str(number))}
        opens = self.nodes.index.continues(key) or self._words.continues(key)
        if opens and len(key) > 3:
            labels.add(OPENING)
        return sorted(labels), opens or number is not None or key == "a"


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
