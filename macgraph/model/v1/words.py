"""Words as vectors: frozen word pieces for meaning, learned letter trigrams to survive typos."""

import zlib
from collections.abc import Sequence
from functools import lru_cache
from itertools import takewhile

import numpy as np
import torch
from numpy.typing import NDArray
from tokenizers import Tokenizer
from tokenizers.models import WordPiece
from torch import Tensor, nn

from macgraph.model.v1.config import Config

PIECES, TRIGRAMS = 4, 12
"""The most that are kept of one word."""
SHAPES = 6
"""Padding, digits, lower case, title case, capitals, and anything else."""
SPELLING = PIECES + TRIGRAMS + 1
STEPS_PER_UNIT = 32
"""Word-piece vectors are stored as bytes."""
LETTERS = 100
"""The most that are split into pieces: enough for `PIECES` of the longest."""
CACHED_WORDS = 50_000


class Speller:
    """Turns words into the ids that `Words` embeds: pieces, trigrams, then a shape. 0 pads."""

    def __init__(self, pieces: Sequence[str], config: Config) -> None:
        self.pieces = pieces
        self._config = config
        ids = {piece: at for at, piece in enumerate(pieces)}
        self._tokenizer = Tokenizer(WordPiece(ids, max_input_chars_per_word=LETTERS)).compile()
        self._unknown = ids["[UNK]"]
        self._alphabet = set("".join(pieces))
        self.spell = lru_cache(CACHED_WORDS)(self._ids)

    def __call__(self, words: Sequence[str]) -> NDArray[np.int64]:
        return np.stack([self.spell(word) for word in words])  # (T, SPELLING)

    def __reduce__(self) -> tuple[type, tuple[Sequence[str], Config]]:
        # A loader's workers get the speller by pickle, which cannot hold the cache.
        return Speller, (self.pieces, self._config)

    def _ids(self, word: str) -> NDArray[np.int64]:
        lower = word.lower().replace("’", "'")
        lower = lower.encode(errors="replace").decode()  # A lone surrogate becomes "?".
        pieces, trigrams = self._pieces(lower), self._trigrams(lower)
        ids = np.zeros(SPELLING, np.int64)
        ids[: len(pieces)] = pieces
        ids[PIECES : PIECES + len(trigrams)] = trigrams
        shapes = (word.isdigit(), word.islower(), word.istitle(), word.isupper(), True)
        ids[-1] = 1 + shapes.index(True)
        return ids

    def _pieces(self, word: str) -> list[int]:
        # WordPiece gives up a whole word for one strange letter. Past the kept pieces, none counts.
        legible = "".join(takewhile(self._alphabet.__contains__, word[:LETTERS]))
        ids = self._tokenizer.encode(legible).ids[:PIECES]
        return ids if legible == word or len(ids) == PIECES else [self._unknown]

    def _trigrams(self, word: str) -> list[int]:
        marked = f"<{word}>"
        trigrams = [marked[at : at + 3] for at in range(min(len(word), TRIGRAMS))]
        buckets = self._config.trigrams - 1
        return [1 + zlib.crc32(trigram.encode()) % buckets for trigram in trigrams]


class Words(nn.Module):
    pieces: Tensor

    def __init__(self, config: Config) -> None:
        super().__init__()
        self.register_buffer(
            "pieces", torch.zeros(config.pieces, config.piece_width, dtype=torch.int8)
        )
        self.trigrams = nn.Embedding(config.trigrams, config.trigram_width, padding_idx=0)
        self.drop = nn.Dropout1d(2 * config.dropout)
        nn.init.normal_(self.trigrams.weight[1:], std=0.1)

    def table(self) -> Tensor:
        """The frozen word-piece vectors; each coordinate is of about unit size."""
        return self.pieces / STEPS_PER_UNIT

    def forward(self, spelling: Tensor) -> Tensor:  # (B, T, SPELLING)
        pieces, trigrams = spelling[..., :PIECES], spelling[..., PIECES:-1]
        count = (pieces > 0).sum(-1, keepdim=True).clamp(min=1)
        meaning = self.pieces[pieces].sum(-2, dtype=torch.float32) / (count * STEPS_PER_UNIT)
        # Dropping a word's letters whole keeps the network leaning on its meaning.
        letters = self.drop(self.trigrams(trigrams).sum(-2))
        return torch.cat([meaning, letters], -1)  # (B, T, piece_width + trigram_width)


class Neighbourhood(nn.Module):
    """A residual convolution over each word and the two that stand `gap` words from it."""

    def __init__(self, width: int, gap: int) -> None:
        super().__init__()
        self.gap = gap
        self.mix = nn.Linear(3 * width, width)
        self.norm = nn.LayerNorm(width)

    def forward(self, words: Tensor, present: Tensor) -> Tensor:  # (B, T, D), (B, T, 1)
        padded = nn.functional.pad(self.norm(words) * present, (0, 0, self.gap, self.gap))
        around = [padded[:, at : at + words.shape[1]] for at in (0, self.gap, 2 * self.gap)]
        change: Tensor = self.mix(torch.cat(around, -1)).relu()
        return words + change
