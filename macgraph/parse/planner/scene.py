"""Lays a question's words beside a schema's rows, and links those that are spelt alike."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache

from rapidfuzz.distance import OSA, Prefix

from macgraph.model.planner.inputs import CLOSING, OPENING, SLOT, Link, Option, Scene, Step
from macgraph.parse.keys import stem
from macgraph.parse.planner.entries import Entry
from macgraph.parse.planner.words import Word
from macgraph.plan.amounts import amount_in
from macgraph.plan.building import Choice, Pick, Row

CACHED_PAIRS = 200_000
SHORTEST_CLIPPED, SHORTEST_ROOT, SHORTEST_MISTYPED = 3, 4, 6


class Stage:
    """One scene, and which row or word each of its tokens is."""

    def __init__(self, words: Sequence[Word], entries: Sequence[Entry]) -> None:
        self.words, self.entries = words, entries
        self.first_word = len(entries) + 1
        self._places = {each.row: at for at, each in enumerate(entries)}

    @cached_property
    def scene(self) -> Scene:
        entries, words = self.entries, self.words
        tied = [*enumerate(entries), *enumerate(words, self.first_word)]
        links = [
            (at, self._places[row], link)
            for at, each in tied
            for link, row in each.ties  # type: ignore[attr-defined]
            if row in self._places
        ]
        links += [(self.first_word + word, row, link) for word, row, link in alike(words, entries)]
        return Scene(
            len(entries),
            (*(it.words for it in entries), OPENING, *(it.shown for it in words), CLOSING),
            (*(it.traits for it in entries), 0, *(it.traits for it in words), 0),
            tuple(sorted(links)),
        )

    def step(self, choice: Choice) -> Step:
        held: tuple[int, ...] = ()
        if its := choice.held and (choice.held.members or choice.held):
            rows = (Row("relation" if its.sort == "edges" else "kind", name) for name in its.names)
            held = tuple(sorted(self._places[row] for row in rows if row in self._places))
        tokens: Sequence[int] = [self._places[row] for row in choice.rows if row in self._places]
        if choice.first_word is not None:
            tokens = range(self.first_word + choice.first_word, self.first_word + len(self.words))
        return Step(choice.cues, held, choice.actions, tuple(tokens), choice.table is not None)

    def option(self, pick: Pick) -> Option:
        if isinstance(pick, Row):
            return self._places.get(pick)
        return pick if isinstance(pick, str) else self.first_word + pick

    def pick(self, option: Option) -> Pick | None:
        if not isinstance(option, int):
            return option
        return self.entries[option].row if option < self.first_word else option - self.first_word


def alike(words: Sequence[Word], entries: Sequence[Entry]) -> Iterator[tuple[int, int, Link]]:
    """Each word and row that are spelt alike, or of which one is a number in the other's range."""
    stems = [stem(word.shown) for word in words]
    solid = [at for at, word in enumerate(words) if word.shown[0].isalnum() or word.shown == SLOT]
    said = tuple(stems[at] for at in solid)
    numbers = [(at, its.number) for at in solid if (its := amount_in(words[at].shown))]
    present = set(said)
    for row, entry in enumerate(entries):
        for link, phrases in ((Link.SPELLS, (entry.words,)), (Link.IS_ALIAS, entry.aliases)):
            for phrase in map(stems_of, phrases):
                if phrase and phrase[0] in present:
                    starts = (
                        at for at in range(len(said)) if said[at : at + len(phrase)] == phrase
                    )
                    yield from (
                        (word, row, link) for at in starts for word in solid[at : at + len(phrase)]
                    )
        for at in solid:
            if (likeness := _likeness(stems[at], entry.words)) is not None:
                yield at, row, likeness
        if entry.range:
            least, most = entry.range
            yield from ((at, row, Link.IN_RANGE) for at, it in numbers if least <= it <= most)


@lru_cache(CACHED_PAIRS)
def stems_of(phrase: str) -> tuple[str, ...]:
    return tuple(map(stem, re.findall(r"[^\W_]+", phrase.lower())))


@lru_cache(CACHED_PAIRS)
def _likeness(word: str, name: str) -> Link | None:
    if word in stems_of(name):
        return Link.SHARES
    for other in stems_of(name):
        shared, shorter = Prefix.similarity(word, other), min(len(word), len(other))
        if (
            shared >= SHORTEST_ROOT
            or shared == shorter >= SHORTEST_CLIPPED
            or (shorter >= SHORTEST_ROOT and (word in other or other in word))
            or (shorter >= SHORTEST_MISTYPED and OSA.distance(word, other) == 1)
        ):
            return Link.RESEMBLES
    return None
