"""What a run of words can stand for in one graph: a node, part of a node's name, or a value."""

import re
from collections.abc import Container, Iterator
from functools import lru_cache
from typing import NamedTuple

import polars as pl

from macgraph.graph.cells import items_of
from macgraph.graph.graph import Graph
from macgraph.graph.kinds import memberships
from macgraph.graph.schema import NAME, Attribute, Schema
from macgraph.graph.words import plural, value_aliases
from macgraph.model.planner.inputs import Link
from macgraph.parse.index import NameIndex
from macgraph.parse.keys import bare, folded_words, name_key, number_in, stem
from macgraph.parse.lexicon import MOST_SUGGESTED, Lexicon, Resolution, resolved
from macgraph.parse.packed import places_of
from macgraph.parse.planner.acronyms import Acronyms
from macgraph.parse.planner.entries import Tie, entries_of
from macgraph.plan.building import Row

MOST_VALUES, LONGEST_VALUE = 50_000, 80
CACHED_RUNS, MOST_OFFERED = 10_000, 100
_ARTICLE = re.compile(r"^the\s+", re.IGNORECASE)
_OF_A_PLACE = re.compile(r"([A-Z][\w ]{3,}?)(ian|an|ish|ese|i)")
_PLACE_ENDINGS = ("", "a", "e", "o", "y", "ia", "en", "ey", "any")


class Value(NamedTuple):
    row: Row
    text: str


class Glossary:
    def __init__(self, graph: Graph, schema: Schema, lexicon: Lexicon) -> None:
        self.schema, self.lexicon, self.entries = schema, lexicon, entries_of(graph, schema)
        self.fingerprint = hash(self.entries)
        self.stems = {stem(word) for each in self.entries for word in each.words.split()}
        self.values = NameIndex(self._values(graph))
        self._acronyms = Acronyms(graph.nodes["kind"], lexicon)
        members, names = memberships(graph.nodes).group_by("kind"), graph.nodes[NAME]
        self._words_in_names = {
            kind: _words_in(names.gather(its["row"])) for (kind,), its in members
        }
        self.look_up = lru_cache(CACHED_RUNS)(self._look_up)

    def attribute(self, row: Row) -> Attribute:
        is_of_nodes = row.table == "node attribute"
        return (self.schema.node_attributes if is_of_nodes else self.schema.edge_attributes)[
            row.name
        ]

    def values_called(self, typed: str) -> list[Value]:
        """As typed; or else in digits, as a singular or plural, or "Italian" as Italy."""
        return next(filter(None, map(self.values.exact, _keys(typed))), [])

    def has_value(self, row: Row, text: str) -> bool:
        """Also if it is too long, or one of too many, to index."""
        return bool(self.attribute(row).holders_of(text))

    def in_names(self, word: str) -> set[Tie]:
        """The kinds in which some name has this word."""
        folded = "".join(folded_words(word))
        kinds = (kind for kind, words in self._words_in_names.items() if folded in words)
        return {(Link.NEARLY_NAMES, Row("kind", kind)) for kind in kinds}

    def find_node(self, text: str, start: int, end: int, kind: str, exactly: bool) -> Resolution:
        """By its name, its code, its initials or a part, or a slip: the first that finds any."""
        found = self.lexicon.find_node(text, start, end, kind, loosely=not exactly)
        if found.match != "none" and not found.loose:
            return found
        return self._otherwise_called(text[start:end], kind, exactly) or found

    def _otherwise_called(self, typed: str, kind: str, exactly: bool) -> Resolution | None:
        lexicon = self.lexicon
        keys = [*_keys(typed)[1:], name_key(f"the {typed}")] if not exactly else []
        named = (row for key in keys for row in lexicon.index.exact(key))
        rows = [row for row in dict.fromkeys(named) if kind in lexicon.all_kinds[row]]
        if coded := self._with_code(typed, kind):
            return resolved("exact", [lexicon.node(row) for row in coded])
        if not (rows := rows or self._with_initials(typed, kind)):
            return None
        options = [lexicon.node(row) for row in rows[:MOST_OFFERED]]
        return (
            Resolution("none", options[:MOST_SUGGESTED]) if exactly else resolved("near", options)
        )

    def _with_initials(self, typed: str, kind: str) -> list[int]:
        """The rows of those with these initials, and of any rival that has them as a word."""
        lexicon = self.lexicon

        def fits(row: int) -> bool:
            return kind in lexicon.all_kinds[row]

        letters = bare(_ARTICLE.sub("", typed), lexicon.nouns.get(kind, [])[::2])
        rows = list(filter(fits, self._acronyms.rows(letters)))
        return list(dict.fromkeys(rows + lexicon.index.holding(letters, fits))) if rows else []

    def _with_code(self, typed: str, kind: str) -> list[int]:
        """The rows of those that have this value in an attribute that mostly tells them apart."""
        rows: list[int] = []
        for row, text in self.values.exact(name_key(typed)):
            attribute = self.attribute(row)
            if row.table == "node attribute" and kind in attribute.nearly_identifies:
                rows += self._having(kind, attribute, text)
        return list(dict.fromkeys(rows))

    def _having(self, kind: str, attribute: Attribute, text: str) -> list[int]:
        cells = attribute.cells
        has = cells.list.contains(text) if attribute.is_list else cells == text
        return [row for row in has.arg_true() if kind in self.lexicon.all_kinds[row]]

    def _look_up(self, typed: str) -> tuple[frozenset[Tie], bool]:
        """What these words are in this graph, and whether more words could be anything."""
        index, keys = self.lexicon.index, _keys(typed)
        nodes = next(filter(None, map(index.exact, keys)), [])
        sets = {self.lexicon.all_kinds[row] for row in nodes}
        # Of two people with one name, a hint that only one is an actor would hide the other.
        named = (kind for own in sets for kind in own.intersection(*filter(own.intersection, sets)))
        ties = {(Link.NAMES, Row("kind", kind)) for kind in named}
        for row, text in self.values_called(typed):
            attribute = self.attribute(row)
            ties.add((Link.IS_VALUE, row))
            if row.table == "node attribute":
                coded = attribute.nearly_identifies & attribute.holders_of(text)
                ties |= {(Link.NEARLY_NAMES, Row("kind", kind)) for kind in coded}
        if kinds := {self.lexicon.kinds[row] for row in self._acronyms.rows(typed)}:
            # A match gets no other hint later, and these letters may be a word of a name too.
            ties |= {(Link.NEARLY_NAMES, Row("kind", kind)) for kind in kinds} | self.in_names(
                typed
            )
        return frozenset(ties), index.continues(keys[0]) or self.values.continues(keys[0])

    def _values(self, graph: Graph) -> Iterator[tuple[str, Value]]:
        for row in (each.row for each in self.entries if each.row.table.endswith("attribute")):
            attribute = self.attribute(row)
            if attribute.sort != "text" or row == ("node attribute", NAME):
                continue
            texts = items_of(attribute.cells).unique(maintain_order=True)
            if len(texts) > MOST_VALUES:
                continue
            short = texts.filter(texts.str.len_chars() <= LONGEST_VALUE).to_list()
            yield from ((text, Value(row, text)) for text in short)
            aliases = value_aliases(graph, row.name)
            spelt = {name_key(text): text for text in short} if aliases else {}
            for listed, others in aliases.items():
                # "derelict" may be the graph's own spelling of the listed value, or only an alias.
                words = [listed, *others]
                held = next((spelt[key] for key in map(name_key, words) if key in spelt), listed)
                yield from ((it, Value(row, held)) for it in words if name_key(it) not in spelt)


def _keys(typed: str) -> list[str]:
    number, lower = number_in(typed), typed.lower()
    forms = [str(number)] if number is not None else []
    if len(lower) > 3:
        forms += [stem(lower), lower.removesuffix("s"), plural(lower)]
    if adjective := _OF_A_PLACE.fullmatch(typed):
        forms += [adjective[1] + ending for ending in _PLACE_ENDINGS]
    return [name_key(each) for each in (typed, *forms)]


def _words_in(names: pl.Series) -> Container[str]:
    typed = names.str.split(" ").explode().unique()  # Fewer than the names, so quicker to fold.
    unaccented = typed.str.to_lowercase().str.normalize("NFKD").str.replace_all(r"\p{M}", "")
    return places_of(unaccented.str.extract_all(r"[^\W_]+").explode().drop_nulls().unique())
