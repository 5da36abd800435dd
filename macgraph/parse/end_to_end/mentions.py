"""The names in a question, as the shared tagger marks them."""

import math
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np

from macgraph.model.v1.tagger import DOUBTFUL, Span, decode
from macgraph.parse.end_to_end.questions import shared_parser
from macgraph.parse.lexicon import Resolution
from macgraph.parse.resolve import Resolved, chosen
from macgraph.parse.v1.lexicon import Lexicon
from macgraph.plan.referent import Referent
from macgraph.plan.v1.steps import FLAG, NUMBER, PROPERTY, VALUE, WORD_LABELS


class Mentions(NamedTuple):
    found: list[Resolved]
    chance: float
    """The tagger's, that these are the right spans."""

    @property
    def spans(self) -> list[tuple[int, int]]:
        return [(each.start, each.end) for each in self.found]

    @property
    def is_lone_name(self) -> bool:
        """Such a name goes to the network as typed: whether it is there may be the question."""
        return len(self.found) == 1 and self.found[0].label not in WORD_LABELS

    @property
    def unknown(self) -> list[Resolved]:
        unmatched = (each for each in self.found if each.resolution.match == "none")
        return [] if self.is_lone_name else list(unmatched)

    @property
    def options(self) -> list[list[Referent]]:
        """What each may stand for."""
        return [
            [Referent(each.label, each.text)]
            if self.is_lone_name or each.resolution.match == "none"
            else [_as_said(option, each.label) for option in each.resolution.options]
            for each in self.found
        ]

    @property
    def referents(self) -> tuple[Referent, ...] | None:
        """What they stand for, if no name is unknown or ambiguous."""
        options = self.options
        is_settled = not self.unknown and all(len(each) == 1 for each in options)
        return tuple(each[0] for each in options) if is_settled else None


def find_mentions(text: str, lexicon: Lexicon, choices: Mapping[str, str]) -> Iterator[Mentions]:
    """The tagger's best marking, then each that differs from it by one doubtful span."""
    parser = shared_parser()
    tokens, chances = parser.span_chances(text, lexicon)

    def resolved(spans: list[Span]) -> list[Resolved]:
        places = ((tokens[first].start, tokens[last - 1].end, its) for first, last, its in spans)
        return [_resolved(text, *place, lexicon, len(spans) > 1) for place in places]

    best, chance = decode(chances, parser.labels)
    yield Mentions([chosen(each, choices) for each in resolved(best)], chance)
    for first, more, label in np.argwhere(chances[..., 1:] > DOUBTFUL).tolist():
        span = Span(first, first + more + 1, parser.labels[label])
        kept = [each for each in best if each.end <= span.start or span.end <= each.start]
        if span not in best and span.end <= len(tokens):
            spans = sorted([*kept, span])
            own = (chances[a, b - a - 1, 1 + parser.labels.index(its)] for a, b, its in spans)
            yield Mentions(resolved(spans), math.prod(map(float, own)))


def _resolved(
    text: str, start: int, end: int, label: str, lexicon: Lexicon, loosely: bool
) -> Resolved:
    typed = text[start:end]
    if label == NUMBER:
        resolution = Resolution("exact", [Referent(NUMBER, typed)])
    elif label == VALUE:
        resolution = lexicon.find_value(typed, set())
    elif label in (FLAG, PROPERTY):
        resolution = lexicon.find_attribute(typed, label)
    else:
        resolution = lexicon.nodes.find_node(text, start, end, label, loosely)
    return Resolved(typed, start, end, label, resolution)


def _as_said(referent: Referent, label: str) -> Referent:
    """A yes-or-no column may be asked for like any other: "What is its accessibility?"."""
    return (
        referent._replace(label=label) if (label, referent.label) == (PROPERTY, FLAG) else referent
    )
