"""The mention tagger, for questions of one length."""

import numpy as np
from numpy.typing import NDArray

from macgraph.model.frozen.layers import Array, Linear, array, relu, softmax
from macgraph.model.v1 import tagger
from macgraph.model.v1.frozen.layers import Neighbourhood, Norm


class Tagger:
    def __init__(self, module: tagger.Tagger) -> None:
        self.from_word, self.from_shape = (
            Linear.of(module.from_word),
            array(module.from_shape.weight),
        )
        self.from_word_hints = Linear.of(module.from_word_hints)
        self.layers = [Neighbourhood(layer) for layer in module.layers]
        self.from_question, self.norm = Linear.of(module.from_question), Norm(module.norm)
        self.parts, self.from_span_hints = (
            Linear.of(module.parts),
            Linear.of(module.from_span_hints),
        )
        self.widths, self.label = array(module.widths), Linear.of(module.label)

    def __call__(
        self, words: Array, shapes: NDArray[np.int64], word_hints: Array, span_hints: Array
    ) -> Array:
        """Chances (B, T, W, 1 + labels). Those of spans that run past the end mean nothing."""
        x = self.from_word(words) + self.from_shape[shapes] + self.from_word_hints(word_hints)
        for layer in self.layers[:-1]:
            x = layer(x)
        x = self.layers[-1](x + self.from_question(x.max(1, keepdims=True)))
        size, length, width, _ = span_hints.shape
        parts = self.parts(self.norm(x)).reshape(size, length, 3, -1)
        first, inside, last = parts.transpose(2, 0, 1, 3)
        before = inside.cumsum(1)
        last_places = np.arange(length)[:, None] + np.arange(width)  # (T, W)
        ends = (last + before).take(last_places, 1, mode="clip")
        spans = (first + inside - before)[:, :, None] + ends + self.widths[:width]
        return softmax(self.label(relu(spans + self.from_span_hints(span_hints))))
