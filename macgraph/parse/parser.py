"""From text to mentions and a plan, by the tagger and the control unit."""

import threading
from collections import OrderedDict, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple, TypeVar

import numpy as np
from threadpoolctl import ThreadpoolController

from macgraph.model.checkpoint import Checkpoint
from macgraph.model.control import WORD, slotted
from macgraph.model.frozen.control import Control, Parse
from macgraph.model.frozen.layers import Vectors
from macgraph.model.frozen.tagger import Tagger
from macgraph.model.tagger import Span, decode, hints, span_width
from macgraph.parse.lexicon import Lexicon
from macgraph.parse.tokens import Token, tokenise

BATCH = 64
Item = TypeVar("Item")
Wording = tuple[tuple[str, ...], tuple[int, ...]]
"""A slotted question's words and roles. The control unit sees only this, so it keys the cache."""


class Parsed(NamedTuple):
    mentions: list[Span]
    parse: Parse
    confidence: float
    """The network's own, before calibration."""


class Parser:
    def __init__(self, checkpoint: Checkpoint, cache_size: int) -> None:
        network = checkpoint.network
        self._vectors = Vectors(network.words, checkpoint.speller)
        self._tagger, self._control = Tagger(network.tagger), Control(network.control)
        self._blas = ThreadpoolController().select(user_api="blas")
        self._labels = network.config.labels
        self._parses: OrderedDict[Wording, Parse] = OrderedDict()
        self._cache_size, self._lock = cache_size, threading.Lock()

    def knows(self, labels: Iterable[str]) -> bool:
        return all(label in self._labels for label in labels)

    def parse(self, texts: Sequence[str], lexicon: Lexicon) -> list[tuple[list[Token], Parsed]]:
        tokens = [tokenise(text) for text in texts]
        words = [[token.text for token in each] for each in tokens]
        matches = [lexicon.matches(*pair) for pair in zip(texts, tokens, strict=True)]
        return list(zip(tokens, self.understand(words, matches), strict=True))

    def understand(
        self, questions: Sequence[list[str]], matches: Sequence[list[Span]]
    ) -> list[Parsed]:
        # On matrices this small, threads only wait for each other, and for long on a busy machine.
        with self._blas.limit(limits=1):
            return self._understand(questions, matches)

    def _understand(
        self, questions: Sequence[list[str]], matches: Sequence[list[Span]]
    ) -> list[Parsed]:
        def shape(at: int) -> tuple[int, int]:
            return len(questions[at]), min(span_width(matches[at]), len(questions[at]))

        tagged: dict[int, tuple[list[Span], float]] = {}
        for batch in _batches(range(len(questions)), shape):
            found = hints([matches[at] for at in batch], *shape(batch[0]), self._labels)
            chances = self._tagger(*self._vectors([questions[at] for at in batch]), *found)
            tagged.update(zip(batch, (decode(each, self._labels) for each in chances), strict=True))
        wordings = [self._wording(words, tagged[at][0]) for at, words in enumerate(questions)]
        parses = self._parse(wordings)
        return [
            Parsed(tagged[at][0], parses[wording], tagged[at][1] * parses[wording].confidence)
            for at, wording in enumerate(wordings)
        ]

    def _wording(self, words: list[str], mentions: list[Span]) -> Wording:
        places, roles = slotted(len(words), mentions, self._labels)
        shown = (
            words[at].lower() if role == WORD else "_"
            for at, role in zip(places, roles, strict=True)
        )
        return tuple(shown), tuple(roles)

    def _parse(self, wordings: list[Wording]) -> dict[Wording, Parse]:
        with self._lock:
            parses = {
                wording: self._parses[wording] for wording in wordings if wording in self._parses
            }
        new = [wording for wording in dict.fromkeys(wordings) if wording not in parses]
        for batch in _batches(new, lambda wording: len(wording[0])):
            vectors, _ = self._vectors([list(words) for words, _ in batch])
            parses.update(
                zip(
                    batch,
                    self._control(vectors, np.array([roles for _, roles in batch])),
                    strict=True,
                )
            )
        with self._lock:
            for wording, parse in parses.items():
                self._parses[wording] = parse
                self._parses.move_to_end(wording)
            while len(self._parses) > self._cache_size:
                self._parses.popitem(last=False)
        return parses


def _batches(items: Iterable[Item], shape: Callable[[Item], Hashable]) -> Iterator[list[Item]]:
    """Only questions of one shape share a batch: none is padded, so company changes nothing."""
    alike = defaultdict(list)
    for item in items:
        alike[shape(item)].append(item)
    for group in alike.values():
        yield from (group[at : at + BATCH] for at in range(0, len(group), BATCH))
