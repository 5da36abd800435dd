"""From text to mentions and a plan, by the tagger and the control unit."""

import threading
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple, TypeVar

import numpy as np
from cachetools import LRUCache
from threadpoolctl import ThreadpoolController

from macgraph.model.frozen.layers import Array
from macgraph.model.v1.checkpoint import Checkpoint
from macgraph.model.v1.control import WORD, slotted
from macgraph.model.v1.frozen.control import Control, Parse
from macgraph.model.v1.frozen.layers import Vectors
from macgraph.model.v1.frozen.tagger import Tagger
from macgraph.model.v1.tagger import Span, decode, hints, span_width
from macgraph.parse.tokens import Token, tokenise
from macgraph.parse.v1.lexicon import Lexicon

BATCH = 64
Item = TypeVar("Item")


class Wording(NamedTuple):
    """A question with slots for its mentions. It is all that the control unit sees."""

    words: tuple[str, ...]
    roles: tuple[int, ...]


class Parsed(NamedTuple):
    mentions: list[Span]
    parse: Parse
    confidence: float
    """The network's own, before calibration."""


class Parser:
    def __init__(self, checkpoint: Checkpoint, cache_size: int) -> None:
        network = checkpoint.network
        self.vectors = Vectors(network.words, checkpoint.speller)
        self._tagger, self._control = Tagger(network.tagger), Control(network.control)
        self._blas = ThreadpoolController().select(user_api="blas")
        self.labels = network.config.labels
        self._cache: LRUCache[Wording, Parse] = LRUCache(cache_size)
        self._lock = threading.Lock()

    def knows(self, labels: Iterable[str]) -> bool:
        return all(label in self.labels for label in labels)

    def parse(self, texts: Sequence[str], lexicon: Lexicon) -> list[tuple[list[Token], Parsed]]:
        tokens = [tokenise(text) for text in texts]
        words = [[token.text for token in each] for each in tokens]
        matches = [lexicon.matches(*pair) for pair in zip(texts, tokens, strict=True)]
        return list(zip(tokens, self.understand(words, matches), strict=True))

    def span_chances(self, text: str, lexicon: Lexicon) -> tuple[list[Token], Array]:
        """The tagger alone: the words, and each span's chances (T, W, 1 + labels)."""
        tokens = tokenise(text)
        matches = lexicon.matches(text, tokens)
        width = min(span_width(matches), len(tokens))
        with self._blas.limit(limits=1):
            words = self.vectors([[token.text for token in tokens]])
            found = hints([matches], len(tokens), width, self.labels)
            return tokens, self._tagger(*words, *found)[0]

    def understand(
        self, questions: Sequence[list[str]], matches: Sequence[list[Span]]
    ) -> list[Parsed]:
        # On matrices this small, threads only wait for each other, and for long on a busy machine.
        with self._blas.limit(limits=1):
            tagged = self._tag(questions, matches)
            wordings = [
                self._wording(words, mentions)
                for words, (mentions, _) in zip(questions, tagged, strict=True)
            ]
            parses = self._plan(wordings)
        return [
            Parsed(mentions, parses[wording], confidence * parses[wording].confidence)
            for (mentions, confidence), wording in zip(tagged, wordings, strict=True)
        ]

    def _tag(
        self, questions: Sequence[list[str]], matches: Sequence[list[Span]]
    ) -> list[tuple[list[Span], float]]:
        """Each question's mentions, and the tagger's confidence in them."""

        def shape(at: int) -> tuple[int, int]:
            length = len(questions[at])
            return length, min(span_width(matches[at]), length)

        tagged = {}
        for batch in _batches(range(len(questions)), shape):
            vectors, shapes = self.vectors([questions[at] for at in batch])
            found = hints([matches[at] for at in batch], *shape(batch[0]), self.labels)
            for at, chances in zip(batch, self._tagger(vectors, shapes, *found), strict=True):
                tagged[at] = decode(chances, self.labels)
        return [tagged[at] for at in range(len(questions))]

    def _wording(self, words: list[str], mentions: list[Span]) -> Wording:
        places, roles = slotted(len(words), mentions, self.labels)
        shown = (
            words[at].lower() if role == WORD else "_"
            for at, role in zip(places, roles, strict=True)
        )
        return Wording(tuple(shown), tuple(roles))

    def _plan(self, wordings: list[Wording]) -> dict[Wording, Parse]:
        with self._lock:
            parses = {each: self._cache[each] for each in wordings if each in self._cache}
        new = [each for each in dict.fromkeys(wordings) if each not in parses]
        for batch in _batches(new, lambda wording: len(wording.words)):
            vectors, _ = self.vectors([list(wording.words) for wording in batch])
            roles = np.array([wording.roles for wording in batch])
            parses.update(zip(batch, self._control(vectors, roles), strict=True))
        if self._cache.maxsize:  # A cache of no size refuses every entry.
            with self._lock:
                self._cache.update((wording, parses[wording]) for wording in new)
        return parses


def _batches(items: Iterable[Item], shape: Callable[[Item], Hashable]) -> Iterator[list[Item]]:
    """Only questions of one shape share a batch: none is padded, so company changes nothing."""
    alike = defaultdict(list)
    for item in items:
        alike[shape(item)].append(item)
    for group in alike.values():
        yield from (group[at : at + BATCH] for at in range(0, len(group), BATCH))
