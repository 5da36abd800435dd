"""What the planner is shown, as plain tuples, as arrays and as tensors."""

from __future__ import annotations

from collections.abc import Sequence
from enum import IntEnum, auto
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer
from tokenizers.models import WordPiece
from tokenizers.normalizers import BertNormalizer
from tokenizers.pre_tokenizers import BertPreTokenizer

if TYPE_CHECKING:
    from torch import Tensor

OPENING, CLOSING, SLOT = "[CLS]", "[SEP]", "[MASK]"
MOST_PIECES = 8
CACHED_TEXTS = 50_000


class Trait(IntEnum):
    """What is known of one token."""

    KIND = 0
    RELATION = auto()
    NODE_ATTRIBUTE = auto()
    EDGE_ATTRIBUTE = auto()
    NUMBER = auto()
    DATE = auto()
    TEXT = auto()
    FLAG = auto()
    LIST = auto()
    TIME = auto()
    LENGTH = auto()
    TWO_WAY = auto()
    WITHIN_A_KIND = auto()
    CAPITALISED = auto()
    CAPITALS = auto()
    JOINED = auto()
    """No space comes before this word."""
    STARTS_MATCH = auto()
    ENDS_MATCH = auto()
    STARTS_AMOUNT = auto()
    ENDS_AMOUNT = auto()


class Link(IntEnum):
    """How a token bears on a row."""

    NAMES = 0
    """The word is in the name of a node of that kind."""
    NEARLY_NAMES = auto()
    IS_VALUE = auto()
    HELD_BY = auto()
    """From an attribute to a kind or relation that has it."""
    STARTS_AT = auto()
    ENDS_AT = auto()
    """From a relation to the kinds at its ends."""
    RUNS_VIA = auto()
    SPELLS = auto()
    """The word is in a run that spells the row's whole name."""
    SHARES = auto()
    """The word is one of the name's."""
    RESEMBLES = auto()
    IS_ALIAS = auto()
    IN_RANGE = auto()


class Scene(NamedTuple):
    """A schema's rows and then a question's words. With names masked, many questions share one."""

    rows: int
    tokens: tuple[str, ...]
    """The rows, OPENING, the words, CLOSING."""
    traits: tuple[int, ...]
    """A bit for each Trait."""
    links: tuple[tuple[int, int, int], ...]
    """A token, a row and their Link."""

    @property
    def words(self) -> range:
        return range(self.rows + 1, len(self.tokens) - 1)


class Step(NamedTuple):
    """One choice: an action by its name, a token by its place, or None for "it is absent"."""

    cues: tuple[str, ...]
    held: tuple[int, ...]
    """The rows for the kinds or relations of the set in hand."""
    actions: tuple[str, ...]
    tokens: tuple[int, ...]
    may_be_absent: bool


Option = str | int | None
Run = Sequence[tuple[Step, Option]]
"""Each step comes with the option that was taken just before it."""
Arrays = Sequence[NDArray[Any]]


class Scenes(NamedTuple):
    pieces: Tensor  # (B, N, P); 0 pads
    positions: Tensor  # (B, N); 0 for a row, and -1 pads
    traits: Tensor  # (B, N, traits)
    links: Tensor  # (B, N, N, links)


class Steps(NamedTuple):
    cues: Tensor  # (B, S, symbols)
    held: Tensor  # (B, S, N)
    previous: Tensor  # (B, S, symbols + N): the option taken at the step before
    allowed: Tensor  # (B, S, symbols + N + 1); the last is "absent"


def tensors(arrays: Arrays) -> list[Tensor]:
    import torch  # Serving does without it.

    return [torch.from_numpy(each) for each in arrays]


class Encoding:
    """Turns scenes and steps into tensors for PyTorch, or into the same fields as arrays."""

    def __init__(self, pieces: Sequence[str], symbols: Sequence[str]) -> None:
        self.pieces, self.symbols = pieces, symbols
        self._ids = {piece: at for at, piece in enumerate(pieces)}
        self._symbol_ids = {symbol: at for at, symbol in enumerate(symbols)}
        tokenizer = Tokenizer(WordPiece(self._ids))
        tokenizer.normalizer, tokenizer.pre_tokenizer = BertNormalizer(), BertPreTokenizer()
        self._tokenizer = tokenizer.compile()
        self._spelt = lru_cache(CACHED_TEXTS)(self._spell)
        self._known = lru_cache(CACHED_TEXTS)(self._known_ids)

    def __reduce__(self) -> tuple[type, tuple[Sequence[str], Sequence[str]]]:
        # A loader's workers get this by pickle, which cannot hold the caches.
        return Encoding, (self.pieces, self.symbols)

    def texts(self, texts: Sequence[str]) -> NDArray[np.int64]:
        return np.array([self._spelt(text) for text in texts])  # (N, P)

    def scenes(self, scenes: Sequence[Scene]) -> Scenes:
        return Scenes(*tensors(self.scene_arrays(scenes)))

    def steps(self, runs: Sequence[Run], length: int) -> Steps:
        return Steps(*tensors(self.step_arrays(runs, length)))

    def scene_arrays(self, scenes: Sequence[Scene]) -> Arrays:
        size, length = len(scenes), max(len(each.tokens) for each in scenes)
        pieces = np.zeros((size, length, MOST_PIECES), np.int64)
        positions, traits = np.full((size, length), -1), np.zeros((size, length), np.int64)
        links = np.zeros((size, length, length, len(Link)), bool)
        for at, scene in enumerate(scenes):
            count = len(scene.tokens)
            pieces[at, :count] = [self._spelt(text) for text in scene.tokens]
            positions[at, :count] = np.arange(1 - scene.rows, 1 + count - scene.rows).clip(0)
            traits[at, :count] = scene.traits
            links[at][tuple(np.array(scene.links, np.int64).reshape(-1, 3).T)] = True
        bits = (traits[..., None] >> np.arange(len(Trait))) & 1 > 0
        return pieces, positions, bits, links

    def step_arrays(self, runs: Sequence[Run], length: int) -> Arrays:
        shape, count = (len(runs), max(map(len, runs))), len(self.symbols)
        cues, held = np.zeros((*shape, count), np.float32), np.zeros((*shape, length), np.float32)
        previous = np.zeros((*shape, count + length), np.float32)
        allowed = np.zeros((*shape, count + length + 1), bool)
        for at, run in enumerate(runs):
            for n, (step, before) in enumerate(run):
                cues[at, n, self._known(step.cues)] = 1
                allowed[at, n, self._known(step.actions)] = True
                if step.held:
                    held[at, n, step.held] = 1 / len(step.held)
                if step.tokens:
                    allowed[at, n, count:][list(step.tokens)] = True
                allowed[at, n, -1] = step.may_be_absent
                if before is not None:
                    previous[at, n, self.index(before, length)] = 1
        return cues, held, previous, allowed

    def index(self, option: Option, length: int) -> int:
        if isinstance(option, str):
            return self._symbol_ids[option]
        return len(self.symbols) + (length if option is None else option)

    def option(self, index: int, length: int) -> Option:
        token = index - len(self.symbols)
        return self.symbols[index] if token < 0 else token if token < length else None

    def _known_ids(self, symbols: tuple[str, ...]) -> NDArray[np.int64]:
        """An operation that is newer than the checkpoint is never chosen."""
        known = [self._symbol_ids[each] for each in symbols if each in self._symbol_ids]
        return np.array(known, np.int64)

    def _spell(self, text: str) -> list[int]:
        if text in (OPENING, CLOSING, SLOT):
            ids = [self._ids[text]]
        else:
            legible = text.encode(errors="replace").decode()  # A lone surrogate becomes "?".
            ids = list(self._tokenizer.encode(legible).ids[:MOST_PIECES])
        return ids + [0] * (MOST_PIECES - len(ids))
