"""From text to the planner's readings of it, which are kept by wording and schema."""

import threading
from collections.abc import Sequence

from cachetools import LRUCache

from macgraph.graph.schema import NAME
from macgraph.model.planner.inputs import SLOT, Link
from macgraph.model.planner.passes import Runnable
from macgraph.parse.planner.entries import Entry
from macgraph.parse.planner.glossary import Glossary
from macgraph.parse.planner.scene import Stage, alike
from macgraph.parse.planner.search import Parse, parse
from macgraph.parse.planner.words import Word, words_of

MOST_ROWS = 48
HEAD_START = 0.3
"""For kinds and relations, which a plan often passes through with no word for them."""


class Parser:
    def __init__(self, checkpoint: Runnable, cache_size: int) -> None:
        self._checkpoint = checkpoint
        self._cache: LRUCache[object, Parse] = LRUCache(cache_size)
        self._lock = threading.Lock()

    def parse(self, text: str, glossary: Glossary) -> tuple[list[Word], Parse]:
        words = words_of(text, glossary)
        wording = (glossary.fingerprint, *((it.shown, it.traits, it.ties) for it in words))
        with self._lock:
            found = self._cache.get(wording)
        if found is None:
            found = parse(self._checkpoint, self.stage(words, glossary), glossary.schema)
            if self._cache.maxsize:  # A cache of no size refuses every entry.
                with self._lock:
                    self._cache[wording] = found
        return words, found

    def stage(self, words: list[Word], glossary: Glossary) -> Stage:
        return Stage(words, self._likeliest(glossary.entries, words))

    def _likeliest(self, entries: Sequence[Entry], words: list[Word]) -> Sequence[Entry]:
        """A large schema is narrowed to the rows that the words point to, or are most like."""
        if len(entries) <= MOST_ROWS:
            return entries
        texts = [it.words for it in entries], [SLOT, *(it.shown for it in words)]
        pieces = [self._checkpoint.speller.texts(each) for each in texts]
        scores = self._checkpoint.network.run("likeness", pieces)[0].tolist()
        tied = {row for word in words for _, row in word.ties}
        tied |= {entries[at].row for _, at, link in alike(words, entries) if link in _SURE_LINKS}
        for at, entry in enumerate(entries):
            scores[at] += entry.row in tied or entry.row.name == NAME
            scores[at] += HEAD_START * (entry.row.table in ("kind", "relation"))
        kept = sorted(range(len(entries)), key=lambda at: -scores[at])[:MOST_ROWS]
        return [entries[at] for at in sorted(kept)]


_SURE_LINKS = (Link.SPELLS, Link.IS_ALIAS)
