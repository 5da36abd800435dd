"""Roughens a question into what people type: slips, lower case, half a name, a word of greeting."""

import re
import string
from random import Random

from graph_gen.grammar.questions import Question, Questioner
from graph_gen.grammar.terms import UNSUPPORTED
from graph_gen.transit.names import words
from macgraph.plan.plan import FLAG, NUMBER, PROPERTY, VALUE, Referent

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
_SWAPPABLE = re.compile(
    r"(?<!\S)(" + "|".join(map(re.escape, sorted(_SWAPS, key=len)[::-1])) + r")\b", re.I
)


def roughen(question: Question, questioner: Questioner, rng: Random) -> Question:
    """The mentions keep their places and labels, though some no longer name their referents."""
    pieces, plan = list(question.pieces), question.plan
    for at, referent in zip(range(1, len(pieces), 2), question.referents, strict=True):
        pieces[at] = _mention(pieces[at], referent, questioner, rng)
        if rng.random() < 0.015:
            quote = rng.choice("\"'")
            pieces[at - 1], pieces[at + 1] = pieces[at - 1] + quote, quote + pieces[at + 1]
    for at in range(0, len(pieces), 2):
        pieces[at] = _swapped(pieces[at], 0.15, rng)
        if rng.random() < 0.04:
            pieces[at] = re.sub(r"\b(the|a) |,", "", pieces[at], count=1)
    if rng.random() < 0.14:
        at = rng.choices(range(0, len(pieces), 2), [len(piece) + 0.1 for piece in pieces[::2]])[0]
        pieces[at] = _with_typo(pieces[at], rng)

    def phrase(category: str) -> str:
        return questioner.grammar.words(rng, category).strip()

    body = pieces[-1].rstrip("?.!")
    ending = rng.choices((pieces[-1][len(body) :], "", "?", ".", "??", " ?"), (60, 30, 5, 2, 1, 1))[
        0
    ]
    if rng.random() < 0.035:
        plan, spoiler = UNSUPPORTED, phrase("spoiler")
        if rng.random() < 0.85 or spoiler.startswith("and"):
            body += f" {spoiler}"
        else:
            pieces[0] = f"{spoiler}, {pieces[0]}"
    if rng.random() < 0.06:
        body += rng.choice((" ", ", ", "? ")) + phrase("tail")
    pieces[-1] = body + ending
    if rng.random() < 0.12:
        pieces[0] = f"{phrase('lead_in')} {pieces[0][:1].lower()}{pieces[0][1:]}"
    case = rng.choices((str, str.lower, str.upper), (65, 34, 1))[0]
    return question._replace(pieces=[case(piece) for piece in pieces], plan=plan)


def _mention(said: str, referent: Referent, questioner: Questioner, rng: Random) -> str:
    luck = rng.random()
    if referent.label == NUMBER:
        return said
    if referent.label in (FLAG, PROPERTY, VALUE):
        if luck < 0.07:
            return _foreign(said, referent.label, rng)
        return (
            _with_typo(said, rng) if luck < 0.1 else said.replace("-", " ") if luck < 0.2 else said
        )
    if luck < 0.06:
        return questioner.filler.absent((said, referent), rng)[0]
    if luck < 0.11:
        return _with_typo(said, rng)
    if luck < 0.135 and said.count(" "):
        return " ".join(said.split()[: rng.randint(1, said.count(" "))])
    if luck < 0.2:
        return re.sub(r"[-/]", " ", re.sub(r"['’.,()]", "", said))
    return said.title() if luck < 0.25 else _swapped(said, 0.2, rng)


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
        if rng.random() >= chance:
            return match[0]
        other = rng.choice(_SWAPS[match[0].lower()])
        return other[0].upper() + other[1:] if match[0][0].isupper() else other

    return _SWAPPABLE.sub(swap, text)


def _with_typo(text: str, rng: Random) -> str:
    if not (long_words := list(re.finditer(r"[^\W\d_]{4,}", text))):
        return text
    word = rng.choice(long_words)
    at = rng.randrange(word.start() + 1, word.end())
    slips = (
        text[:at] + text[at + 1 :],
        text[:at] + text[at] + text[at:],
        text[: at - 1] + text[at] + text[at - 1] + text[at + 1 :],
        text[:at] + rng.choice(string.ascii_lowercase) + text[at + 1 :],
    )
    return rng.choice(slips)
