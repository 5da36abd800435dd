"""The mention tagger: labels whole spans, helped by the graph's names but not bound to them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from macgraph.model.attention import MASKED
from macgraph.model.v1.config import Config
from macgraph.model.v1.words import SHAPES, Neighbourhood

USUAL_SPAN, WIDEST_SPAN = 9, 24
"""In words. Wider spans than the usual are only scored in a question that has so wide a match."""

OPENING = "@opening"
"""The label of a match with the opening letters of a name."""

DOUBTFUL, TAKEN = 0.02, 0.35
"""The chance above which a span counts towards the confidence, and above which it is a mention."""

# The columns of a hint: a match that no longer match covers, OPENING, and then each label.
_LONGEST, _OTHER_COLUMNS = 0, 2
# What a word can be to a match.
_PARTS = _OPENS, _INSIDE, _CLOSES = range(3)


class Span(NamedTuple):
    start: int
    end: int
    label: str


def span_width(spans: Sequence[Span]) -> int:
    return min(max([USUAL_SPAN, *(span.end - span.start for span in spans)]), WIDEST_SPAN)


def hints(
    matches: Sequence[Sequence[Span]], length: int, width: int, labels: Sequence[str]
) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    """What the name index found, for each word (B, T, 3K) and for each span (B, T, W, K)."""
    columns = {label: at for at, label in enumerate((OPENING, *labels), _LONGEST + 1)}
    count = len(labels) + _OTHER_COLUMNS
    words = np.zeros((len(matches), length, count, len(_PARTS)), np.float32)
    spans = np.zeros((len(matches), length, width, count), np.float32)
    for at, found in enumerate(matches):
        whole = [(start, end) for start, end, label in found if label != OPENING]
        for start, end, label in found:
            if label not in columns or end - start > width:
                continue
            covered = any(a <= start and end <= b and b - a > end - start for a, b in whole)
            marked = [columns[label]]
            if not covered and label != OPENING:
                marked.append(_LONGEST)
            for column in marked:
                spans[at, start, end - start - 1, column] = 1
                words[at, start, column, _OPENS] = 1
                words[at, start:end, column, _INSIDE] = 1
                words[at, end - 1, column, _CLOSES] = 1
    return words.reshape(len(matches), length, -1), spans


class Tagger(nn.Module):
    def __init__(self, config: Config) -> None:
        super().__init__()
        width, span = config.tagger_width, config.span_width
        columns = len(config.labels) + _OTHER_COLUMNS
        self.from_word = nn.Linear(config.piece_width + config.trigram_width, width)
        self.from_shape = nn.Embedding(SHAPES, width)
        self.from_word_hints = nn.Linear(len(_PARTS) * columns, width, bias=False)
        self.layers = nn.ModuleList(Neighbourhood(width, gap) for gap in (1, 2, 1))
        self.from_question = nn.Linear(width, width)
        self.norm = nn.LayerNorm(width)
        self.parts = nn.Linear(width, 3 * span)
        self.from_span_hints = nn.Linear(columns, span, bias=False)
        self.widths = nn.Parameter(torch.zeros(WIDEST_SPAN, span))
        self.label = nn.Linear(span, 1 + len(config.labels))

    def forward(
        self, words: Tensor, shapes: Tensor, word_hints: Tensor, span_hints: Tensor
    ) -> Tensor:
        """Logits (B, T, W, 1 + labels) by span start and width; class 0 is no mention."""
        present = (shapes > 0).unsqueeze(-1)
        x = self.from_word(words) + self.from_shape(shapes) + self.from_word_hints(word_hints)
        for depth, layer in enumerate(self.layers):
            if depth == len(self.layers) - 1:
                x = x + self.from_question(x.masked_fill(~present, MASKED).amax(1, keepdim=True))
            x = layer(x, present)
        width = span_hints.shape[2]
        # A span is its first word, its last, and the sum of its words: a difference of two cumsums.
        first, inside, last = self.parts(self.norm(x)).chunk(3, -1)
        through = nn.functional.pad(last + inside.cumsum(1), (0, 0, 0, width - 1))
        ends = through.unfold(1, width, 1).transpose(2, 3)  # (B, T, W, span)
        starts = (first + inside - inside.cumsum(1)).unsqueeze(2)
        spans = starts + ends + self.widths[:width] + self.from_span_hints(span_hints)
        logits: Tensor = self.label(spans.relu())
        return logits


def decode(chances: NDArray[np.float32], labels: Sequence[str]) -> tuple[list[Span], float]:
    """The likeliest spans that do not overlap, from one question's (T, W, 1 + labels) softmax.

    The confidence falls with each doubtful span: taken, or left out where no other took its words.
    """
    length = len(chances)
    mentions = chances[..., 1:]
    options = [
        (float(mentions[start, more, label]), start, start + more + 1, labels[label])
        for start, more, label in np.argwhere(mentions > DOUBTFUL).tolist()
    ]
    spans: list[Span] = []
    confidence = 1.0
    for chance, start, end, label in sorted(options, reverse=True):
        if end > length or any(start < span.end and span.start < end for span in spans):
            continue
        if chance > TAKEN:
            spans.append(Span(start, end, label))
            confidence *= chance
        else:
            confidence *= 1 - chance
    return sorted(spans), confidence
