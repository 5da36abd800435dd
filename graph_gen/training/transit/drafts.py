"""Puts words and marks together as a question."""

import re
import zlib
from random import Random
from typing import NamedTuple

from graph_gen.domains.questions import Question, Span
from graph_gen.grammar.grammar import transit_grammar
from macgraph.plan import operations as op

UNKNOWN_NAME_CHANCE = 0.04
LEAD_IN_CHANCE, TAIL_CHANCE = 0.06, 0.03


class Mark(NamedTuple):
    """Words that get a span."""

    said: str
    literal: str | None


Piece = str | Mark


def question(pieces: list[Piece], plan: op.Plan | None, wording: str, rng: Random) -> Question:
    """The questions of one wording make a block."""
    text, spans = "", list[Span]()
    if rng.random() < LEAD_IN_CHANCE:
        text = transit_grammar().words(rng, "lead_in").strip() + " "
        if text[-2] not in ".?!" and isinstance(first := pieces[0], str):
            pieces = [re.sub(r"^[A-Z](?=[a-z])", lambda each: each[0].lower(), first), *pieces[1:]]
    for piece in pieces:
        if isinstance(piece, Mark):
            spans.append(Span(len(text), len(text) + len(piece.said), piece.literal))
            text += piece.said
        else:
            # Empty choices leave spaces behind.
            done = spans[-1].end if spans else 0
            text = text[:done] + re.sub(r" +(?=[ ,.?!:])", "", text[done:] + piece)
            text = text if spans else text.lstrip()
    text = text.rstrip()
    if rng.random() < TAIL_CHANCE:
        joint = " " if text[-1] in ".?!" else ", "
        text += joint + transit_grammar().words(rng, "tail").strip()
    return Question(text, spans, plan, zlib.crc32(wording.encode()))
