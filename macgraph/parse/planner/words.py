"""A question's words, each with what the graph's indexes say of it. These are hints, no more."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from spacy.lang.en.stop_words import STOP_WORDS

from macgraph.model.planner.inputs import SLOT, Link, Trait
from macgraph.parse.keys import number_in, stem
from macgraph.parse.planner.entries import Tie
from macgraph.parse.planner.glossary import Glossary
from macgraph.parse.tokens import Token, is_solid, tokenise
from macgraph.plan.amounts import NUMBER_WORDS, amount_in

LONGEST_NAME, LONGEST_AMOUNT = 24, 8
_FIGURE = re.compile(r"\b(\d{4}-\d\d(-\d\d)?|\d{1,3}(,\d{3})+(\.\d+)?|\d+\.\d+)(?![\d])")
_OPENS_AMOUNT = {*NUMBER_WORDS, "a", "an", "half", "minus", "negative", "-", "−"}
_SHOWN_AS = {"n't": "not", "nt": "not"}
_MATCH = 1 << Trait.STARTS_MATCH | 1 << Trait.ENDS_MATCH


class Word(NamedTuple):
    start: int
    end: int
    shown: str
    """In lower case, or SLOT for the whole of what can only be a name."""
    traits: int
    ties: frozenset[Tie]


class _Run(NamedTuple):
    first: int
    last: int
    ties: frozenset[Tie]


def words_of(text: str, glossary: Glossary) -> list[Word]:
    tokens = _tokens(text)
    traits = [_shape(token, text) for token in tokens]
    ties = [set[Tie]() for _ in tokens]
    runs = list(_matches(text, tokens, glossary))
    for first, last, found in runs:
        traits[first] |= 1 << Trait.STARTS_MATCH
        traits[last] |= 1 << Trait.ENDS_MATCH
        for at in range(first, last + 1):
            ties[at] |= found
    for first, last in _amounts(text, tokens):
        traits[first] |= 1 << Trait.STARTS_AMOUNT
        traits[last] |= 1 << Trait.ENDS_AMOUNT

    words = []
    for token, its_traits, its_ties in zip(tokens, traits, ties, strict=True):
        lower = token.text.lower().replace("’", "'")
        if not its_ties and lower not in STOP_WORDS and not lower.isdigit():
            its_ties |= glossary.in_names(lower)
        shown = _SHOWN_AS.get(lower, lower)
        words.append(Word(token.start, token.end, shown, its_traits, frozenset(its_ties)))
    for first, last, found in reversed(_plain_names(runs, tokens, glossary)):
        words[first : last + 1] = [Word(tokens[first].start, tokens[last].end, SLOT, _MATCH, found)]
    return words


def _tokens(text: str) -> list[Token]:
    """With "1,500" and "2021-03-31" in one piece."""
    inside = {
        at for figure in _FIGURE.finditer(text) for at in range(figure.start() + 1, figure.end())
    }
    tokens: list[Token] = []
    for token in tokenise(text):
        start = tokens.pop().start if token.start in inside else token.start
        tokens.append(Token(text[start : token.end], start, token.end))
    return tokens


def _shape(token: Token, text: str) -> int:
    is_joined = bool(text[max(token.start - 1, 0) : token.start].strip())
    return (
        token.text[0].isupper() << Trait.CAPITALISED
        | (token.text.isupper() and len(token.text) > 1) << Trait.CAPITALS
        | is_joined << Trait.JOINED
    )


def _matches(text: str, tokens: list[Token], glossary: Glossary) -> Iterator[_Run]:
    solid = [at for at, token in enumerate(tokens) if is_solid(token)]
    for place, first in enumerate(solid):
        for last in solid[place : place + LONGEST_NAME]:
            typed = text[tokens[first].start : tokens[last].end]
            ties, may_go_on = glossary.look_up(typed)
            if ties and not _is_small_talk(typed, is_opening=first == 0):
                yield _Run(first, last, ties)
            if not may_go_on:
                break


def _is_small_talk(typed: str, is_opening: bool) -> bool:
    """In a large graph "is a", "for" and "Who" are each the name or the code of something."""
    is_common = all(word in STOP_WORDS for word in typed.lower().split())
    has_capital = typed[is_opening:] != typed[is_opening:].lower()
    return is_common and not has_capital and number_in(typed) is None


def _amounts(text: str, tokens: list[Token]) -> Iterator[tuple[int, int]]:
    """The longest runs that spell one."""
    done = -1
    for first, token in enumerate(tokens):
        opens = token.text[0].isnumeric() or token.text.lower() in _OPENS_AMOUNT
        is_hyphen = not is_solid(token) and text[: token.start][-1:].isalnum()
        if first > done and opens and not is_hyphen:
            ends = range(first, min(first + LONGEST_AMOUNT, len(tokens)))
            if fits := [at for at in ends if amount_in(text[token.start : tokens[at].end])]:
                yield first, (done := fits[-1])


def _plain_names(runs: list[_Run], tokens: list[Token], glossary: Glossary) -> list[_Run]:
    """The nodes' names that are typed as names, and overlap no other match but one inside them."""
    if not any(token.text.islower() for token in tokens):
        return []  # In a heading every word has a capital.

    def is_plain(run: _Run) -> bool:
        own = [token.text for token in tokens[run.first : run.last + 1]]
        has_capital = any(word[0].isupper() for word in own[run.first == 0 :])
        is_common = all(len(word) == 1 or stem(word.lower()) in glossary.stems for word in own)
        is_alone = all(
            other.last < run.first or run.last < other.first
            for other in runs
            if not run.first <= other.first <= other.last <= run.last
        )
        names = any(link is Link.NAMES for link, _ in run.ties)
        return names and has_capital and is_alone and not is_common

    return [run for run in runs if is_plain(run)]
