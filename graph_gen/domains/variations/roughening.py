"""Roughens a question into what people type. Inside a span only the letter case changes."""

import re
import string
from collections.abc import Callable
from functools import cache
from random import Random

from graph_gen.domains.questions import Question
from graph_gen.domains.variations import editing
from graph_gen.domains.variations.phrases import swaps

ENDING_WEIGHTS = {"": 75, "??": 7, "?": 5, ".": 4, " ?": 4, "?!": 2, "...": 2, "???": 1}
CASE_WEIGHTS: dict[Callable[[str], str], int] = {
    str: 56,
    str.lower: 40,
    str.upper: 2,
    lambda text: " ".join(map(editing.capitalised, text.split(" "))): 2,
}

_QUOTES = [('"', '"')] * 3 + [("'", "'")] * 2 + [("“", "”")]
_APOSTROPHE = re.compile(r"([^\W\d_]+)['’](s|t|re|ve|m)\b")
_ARTICLE = re.compile(r"(?<= )the |(?:(?<=has )|(?<=have )|(?<=with )|(?<=there ))an? ")
_LONG_WORD = re.compile(r"\b[A-Za-z]{6,}\b")


def roughened(question: Question, rng: Random) -> Question:
    """Each slip has its own chance, so some questions come back as they were."""
    for slip, chance in _CHANCES.items():
        if rng.random() < chance:
            question = slip(question, rng)
    [case] = rng.choices(list(CASE_WEIGHTS), list(CASE_WEIGHTS.values()))
    text = case(question.text)
    # A few letters, such as ß, are longer in the other case.
    return question._replace(text=text) if len(text) == len(question.text) else question


def _contracted(question: Question, rng: Random) -> Question:
    return _swapped(question, "contraction", rng)


def _abbreviated(question: Question, rng: Random) -> Question:
    return _swapped(question, "abbreviation", rng)


def _swapped(question: Question, name: str, rng: Random) -> Question:
    if not (found := editing.unmarked(question, _swappable(name))):
        return question
    match = rng.choice(found)
    other = rng.choice(swaps(name)[match[0].lower()])
    other = editing.capitalised(other) if match[0][0].isupper() else other
    return editing.replaced(question, *match.span(), other)


@cache
def _swappable(name: str) -> re.Pattern[str]:
    longest_first = sorted(swaps(name), key=len, reverse=True)
    return re.compile(rf"(?<!\S)(?:{'|'.join(longest_first)})(?= \w)", re.I | re.A)


def _without_apostrophes(question: Question, _: Random) -> Question:
    for match in reversed(editing.unmarked(question, _APOSTROPHE)):
        question = editing.replaced(question, *match.span(), match[1] + match[2])
    return question


def _without_articles(question: Question, _: Random) -> Question:
    for match in reversed(editing.unmarked(question, _ARTICLE)):
        question = editing.replaced(question, *match.span(), "")
    return question


def _with_quotes(question: Question, rng: Random) -> Question:
    text = question.text
    names = [
        span
        for span in question.spans
        if span.literal
        and span.literal[0].isalpha()
        and text[span.start - 1 : span.start] in ("", " ")
        and text[span.end : span.end + 1] in f",{editing.STOPS}"
    ]
    if not names:
        return question
    span, (opens, closes) = rng.choice(names), rng.choice(_QUOTES)
    return editing.inserted(editing.inserted(question, span.end, closes), span.start, opens)


def _with_typo(question: Question, rng: Random) -> Question:
    if not (words := editing.unmarked(question, _LONG_WORD)):
        return question
    word = rng.choice(words)
    at = rng.randrange(word.start() + 1, word.end() - 1)
    first, second = question.text[at], question.text[at + 1]
    mistyped = first + rng.choice(string.ascii_lowercase)
    slip = rng.choice((second, first + first + second, second + first, mistyped))
    return editing.replaced(question, at, at + 2, slip)


def _with_other_ending(question: Question, rng: Random) -> Question:
    [ending] = rng.choices(list(ENDING_WEIGHTS), list(ENDING_WEIGHTS.values()))
    return editing.replaced(question, editing.words_end(question), len(question.text), ending)


_CHANCES: dict[Callable[[Question, Random], Question], float] = {
    _contracted: 0.25,
    _abbreviated: 0.1,
    _without_apostrophes: 0.25,
    _without_articles: 0.08,
    _with_quotes: 0.05,
    _with_typo: 0.08,
    _with_other_ending: 0.4,
}
