"""Roughens a question into what people type: slips, lower case, half a name, a word of greeting."""

import re
import string
from collections.abc import Callable
from random import Random

from graph_gen.grammar.questions import Question, Questioner
from graph_gen.grammar.terms import UNSUPPORTED
from graph_gen.transit.names import words
from macgraph.plan.referent import Referent
from macgraph.plan.v1.steps import FLAG, NUMBER, PROPERTY, VALUE

# For each question:
TYPO_CHANCE = 0.14
SPOILER_CHANCE = 0.035
"""That it gains a condition that no plan can meet, and so must be declined."""
SPOILER_LAST_CHANCE = 0.85
TAIL_CHANCE = 0.06
LEAD_IN_CHANCE = 0.12
OWN_ENDING_WEIGHT = 60
OTHER_ENDING_WEIGHTS = {"": 30, "?": 5, ".": 2, "??": 1, " ?": 1}
CASE_WEIGHTS: dict[Callable[[str], str], int] = {str: 65, str.lower: 34, str.upper: 1}
# For each mention, and each stretch of plain words between mentions:
QUOTES_CHANCE = 0.015
DROPPED_WORD_CHANCE = 0.04
# For each word that has a synonym:
SYNONYM_CHANCE = 0.15
SYNONYM_IN_NAME_CHANCE = 0.2

_SAME_WORDS = [
    ("which", "what"),
    ("what is", "what's", "whats"),
    ("is not", "isn't", "isnt"),
    ("are not", "aren't", "arent"),
    ("do not", "don't", "dont"),
    ("does not", "doesn't", "doesnt"),
    ("neighbour", "neighbor"),
    ("neighbours", "neighbors"),
    ("neighbouring", "neighboring"),
    ("travelling", "traveling"),
    ("through", "thru"),
    ("can I", "can you", "can one", "can we", "could I"),
    ("do I", "do you", "would I", "should I"),
    ("closest", "nearest"),
    ("called", "named"),
    ("different", "distinct", "unique", "separate"),
    ("network", "map", "system", "graph", "metro", "tube", "subway", "Underground"),
    ("list", "name", "show", "show me", "give me"),
]
_SAME_IN_NAMES = [("Street", "St", "St."), ("Road", "Rd"), ("Avenue", "Av", "Ave"), ("&", "and")]
_SWAPS = {word.lower(): group for group in _SAME_WORDS + _SAME_IN_NAMES for word in group}
_LONGEST_FIRST = sorted(_SWAPS, key=len, reverse=True)
_SWAPPABLE = re.compile(rf"(?<!\S)({'|'.join(map(re.escape, _LONGEST_FIRST))})\b", re.I)


def roughen(question: Question, questioner: Questioner, rng: Random) -> Question:
    """The mentions keep their places and labels, though some no longer name their referents."""
    pieces, plan = _with_slips(question, questioner, rng), question.plan

    def phrase(category: str) -> str:
        return questioner.grammar.words(rng, category).strip()

    body = pieces[-1].rstrip("?.!")
    own_ending = pieces[-1].removeprefix(body)
    [ending] = rng.choices(
        [own_ending, *OTHER_ENDING_WEIGHTS], [OWN_ENDING_WEIGHT, *OTHER_ENDING_WEIGHTS.values()]
    )
    if rng.random() < SPOILER_CHANCE:
        plan, spoiler = UNSUPPORTED, phrase("spoiler")
        if rng.random() < SPOILER_LAST_CHANCE or spoiler.startswith("and"):
            body += f" {spoiler}"
        else:
            pieces[0] = f"{spoiler}, {pieces[0]}"
    if rng.random() < TAIL_CHANCE:
        body += rng.choice((" ", ", ", "? ")) + phrase("tail")
    pieces[-1] = body + ending
    if rng.random() < LEAD_IN_CHANCE:
        pieces[0] = f"{phrase('lead_in')} {pieces[0][:1].lower()}{pieces[0][1:]}"
    [case] = rng.choices(list(CASE_WEIGHTS), list(CASE_WEIGHTS.values()))
    return question._replace(pieces=[case(piece) for piece in pieces], plan=plan)


def _with_slips(question: Question, questioner: Questioner, rng: Random) -> list[str]:
    """The question's pieces, with some of their words changed, misspelt or dropped."""
    pieces = list(question.pieces)
    plain_places, mention_places = range(0, len(pieces), 2), range(1, len(pieces), 2)
    for at, referent in zip(mention_places, question.referents, strict=True):
        pieces[at] = _rough_mention(pieces[at], referent, questioner, rng)
        if rng.random() < QUOTES_CHANCE:
            quote = rng.choice("\"'")
            pieces[at - 1], pieces[at + 1] = pieces[at - 1] + quote, quote + pieces[at + 1]
    for at in plain_places:
        pieces[at] = _swapped(pieces[at], SYNONYM_CHANCE, rng)
        if rng.random() < DROPPED_WORD_CHANCE:
            pieces[at] = re.sub(r"\b(the|a) |,", "", pieces[at], count=1)
    if rng.random() < TYPO_CHANCE:
        lengths = [len(pieces[at]) + 0.1 for at in plain_places]  # Weights cannot all be zero.
        [at] = rng.choices(plain_places, lengths)
        pieces[at] = _with_typo(pieces[at], rng)
    return pieces


def _rough_mention(said: str, referent: Referent, questioner: Questioner, rng: Random) -> str:
    """One roll picks the slip, so each has the chance between its bound and the one before."""
    roll = rng.random()
    if referent.label == NUMBER:
        return said
    if referent.label in (FLAG, PROPERTY, VALUE):
        if roll < 0.07:
            return _foreign(said, referent.label, rng)
        if roll < 0.1:
            return _with_typo(said, rng)
        if roll < 0.2:
            return said.replace("-", " ")
        return said
    if roll < 0.06:
        absent_name, _ = questioner.filler.absent((said, referent), rng)
        return absent_name
    if roll < 0.11:
        return _with_typo(said, rng)
    if roll < 0.135 and " " in said:
        words_kept = rng.randint(1, said.count(" "))
        return " ".join(said.split()[:words_kept])
    if roll < 0.2:
        return re.sub(r"[-/]", " ", re.sub(r"['’.,()]", "", said))
    if roll < 0.25:
        return said.title()
    return _swapped(said, SYNONYM_IN_NAME_CHANCE, rng)


def _foreign(said: str, label: str, rng: Random) -> str:
    """An attribute or value that this graph probably lacks."""
    lists = words()
    if label == FLAG:
        return str(rng.choice(lists["amenities"] + lists["qualities"]))
    if label == PROPERTY:
        return str(rng.choice([*lists["categories"], *lists["codes"], *lists["places"]]))
    if said[0].isdigit():
        return str(rng.randint(0, 99))
    return str(rng.choice(rng.choice([*lists["categories"].values()])))


def _swapped(text: str, chance: float, rng: Random) -> str:
    def swap(match: re.Match[str]) -> str:
        word = match[0]
        if rng.random() >= chance:
            return word
        other = rng.choice(_SWAPS[word.lower()])
        return other[0].upper() + other[1:] if word[0].isupper() else other

    return _SWAPPABLE.sub(swap, text)


def _with_typo(text: str, rng: Random) -> str:
    if not (long_words := list(re.finditer(r"[^\W\d_]{4,}", text))):
        return text
    word = rng.choice(long_words)
    at = rng.randrange(word.start() + 1, word.end())
    before, letter, after = text[:at], text[at], text[at + 1 :]
    dropped = before + after
    doubled = before + letter + letter + after
    transposed = before[:-1] + letter + before[-1] + after
    mistyped = before + rng.choice(string.ascii_lowercase) + after
    return rng.choice((dropped, doubled, transposed, mistyped))
