"""Words into sentences, and numbers into words."""

import re
from collections.abc import Callable, Sequence
from typing import Self

from macgraph.graph.words import series
from macgraph.reply.english.nouns import plural, singular

_BY_NUMBER = re.compile("\ue000(.*?)\ue001(.*?)\ue002")


def by_number(one: str, many: str) -> str:
    """Both wordings, until `settled` is told whether a pronoun stands for "it" or for "they"."""
    return f"\ue000{one}\ue001{many}\ue002"


def has_pronoun(text: str) -> bool:
    return "\ue000" in text


def settled(text: str, is_they: bool = False) -> str:
    return _BY_NUMBER.sub(lambda both: both[1 + is_they], text) if has_pronoun(text) else text


IT, ITS = by_number("it", "them"), by_number("its", "their")


class Quantified(str):
    """Words that say how many: "both A and B", "at least 2 people".

    As a subject they take the "not" themselves, since on the verb it would mean something else.
    """

    is_many: bool

    def __new__(cls, text: str, is_many: bool) -> Self:
        self = super().__new__(cls, text)
        self.is_many = is_many
        return self

    @property
    def denied(self) -> str:
        return f"not {self}"


class Either(Quantified):
    """As "A, B or C"."""

    options: tuple[str, ...]

    def __new__(cls, options: Sequence[str]) -> Self:
        flat = [it for each in options for it in getattr(each, "options", [each])]
        self = super().__new__(cls, in_full(flat, "or"), is_many=False)
        self.options = tuple(flat)
        return self

    @property
    def denied(self) -> str:
        return f"neither {in_full(self.options, 'nor')}"


def words(*parts: str) -> str:
    return " ".join(filter(None, parts))


def in_full(items: Sequence[str], joint: str = "and") -> str:
    """A series from which nothing may be left out, as it is part of a plan."""
    return series(items, joint, most=len(items))


def sentence(text: str, stop: str = ".") -> str:
    """A name may bring its own full stop, and an aside its own comma."""
    text = settled(text)
    return text[0].upper() + text[1:].removesuffix(stop).removesuffix(",") + stop


def exactly(number: float) -> str:
    """A number that was given or recorded, with all its digits."""
    return f"{number:,}".removesuffix(".0")


def figure(number: float) -> str:
    """A number that was worked out, rounded for reading."""
    if float(number).is_integer():
        return f"{int(number):,}"
    return f"{number:.3g}" if abs(number) < 1 else f"{number:,.2f}".rstrip("0").rstrip(".")


def amount(number: float, noun: str, written: Callable[[float], str] = figure) -> str:
    """As "1 stop" or "2.5 miles", from the noun in either number."""
    return f"{written(number)} {singular(noun) if number == 1 else plural(noun)}"


def there_are(count: float, things: str) -> str:
    return f"there {'is' if count == 1 else 'are'} {figure(count) if count else 'no'} {things}"
