"""Names, numbers and times as people write them, each marked with what the plan has."""

import datetime as dt
import math
from typing import NamedTuple

from graph_gen.domains.grammar.english import IN_WORDS
from graph_gen.domains.grammar.lexicon import Property, Thing
from graph_gen.domains.grammar.voice import UnsayableError, Voice, mark, wordings
from macgraph.plan import operations as op


class Literal(NamedTuple):
    text: str
    plan: op.Constant


class Literals:
    def __init__(self, voice: Voice) -> None:
        self.voice = voice
        self._used: set[str] = set()

    def name(self, thing: Thing) -> tuple[str, op.Find]:
        """One that the question has not used yet."""
        name = self.voice.name(thing.name, [it for it in thing.names if it not in self._used])
        self._used.add(name)
        text = mark(name, name)
        if thing.is_line:
            text = self.voice.say("line name", name=text, noun=thing.nouns[0].one)
        elif name.isdigit():
            text = f"{thing.nouns[0].one} {text}"
        elif self.voice.chance("apposition", 0.07):
            text = self.voice.say("name", name=text, noun=self.voice.pick("kind", thing.nouns).one)
        return text, thing.find(name)

    def unused(self, site: str, options: list[str]) -> str:
        chosen = self.voice.pick(site, [each for each in options if each not in self._used])
        self._used.add(chosen)
        return chosen

    def whole(self, number: int) -> str:
        """A count. As in the written questions, the word "one" goes unmarked."""
        if number in IN_WORDS and self.voice.chance("in words", 0.5):
            return "one" if number == 1 else mark(IN_WORDS[number], number)
        return mark(str(number), number)

    def place(self) -> tuple[str, int]:
        """The ordinal that goes before a superlative, if any."""
        place = self.voice.pivot("place", (1,) * 32 + (2, 2, 2, 3, 3, 4, 5, 6))
        if place == 1:
            return "", 1
        return mark(
            self.voice.pick("ordinal", wordings("ordinals")[place - 2].split()), place
        ), place

    def amount(self, held: Property, at: float, unit: str = "") -> Literal:
        """A round number, this far along the attribute's range."""
        low, high = _numbers(held)
        exact = low + (high - low) * at ** (2 if high > 50 * max(low, 1) else 1)
        digits = self.voice.pick("digits", (1, 2, 2)) + (high - low < abs(high) / 3) * 2
        number = round(exact, digits - 1 - math.floor(math.log10(abs(exact) or 1)))
        number = (
            round(number) if isinstance(low, int) or number == int(number) else round(number, 3)
        )
        said, style = str(number), self.voice.fraction("style")
        style = 0.5 if self.voice.is_natural else style
        if number >= 10**6 and style < 0.6:
            scale, word = (10**9, "billion") if number >= 10**9 else (10**6, "million")
            said = f"{number / scale:.10g} {word}"
        elif number >= 1000 and number % 1000 == 0 and number < 10**6 and style < 0.2:
            said = f"{number // 1000}{'k' if style < 0.13 else ' thousand'}"
        elif number >= 1000 and style < 0.65:
            said = f"{number:,}"
        elif number in IN_WORDS and number > 1 and style < 0.3:
            said = IN_WORDS[int(number)]
        if unit:
            return Literal(mark(f"{said} {unit}", f"{said} {unit}"), op.Constant(f"{said} {unit}"))
        return Literal(mark(said, number), op.Constant(number))

    def time(self, held: Property, at: float, grain: str) -> Literal:
        """A decade, year, month or day, this far along the attribute's range."""
        day = None
        match held.given.range:
            case (dt.date() as first, dt.date() as last):
                day = first + (last - first) * at
                year = day.year
            case _:
                low, high = _numbers(held)
                year = round(low + (high - low) * at)
        if grain == "decade" and year >= 1000:
            decade = f"{year // 10}0s"
            return Literal(f"the {mark(decade, decade)}", op.Constant(decade))
        if day is None or grain not in ("month", "day"):
            return Literal(mark(str(year), year), op.Constant(year))
        written = day.isoformat()[: 7 if grain == "month" else 10]
        month = wordings("months")[day.month - 1]
        said = self.voice.say(
            grain, iso=written, day=str(day.day), month=month, mon=month[:3], year=str(year)
        )
        return Literal(mark(said, written), op.Constant(written))


def _numbers(held: Property) -> tuple[float, float]:
    match held.given.range:
        case (int() | float() as low, int() | float() as high):
            return low, high
    raise UnsayableError(held.name)
