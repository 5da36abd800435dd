"""Builds each question around one station, so that most draws have an answer worth keeping."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import Any, NamedTuple

from graph_gen.dataset.asking import Draft
from graph_gen.dataset.options import COMPOSITION, WORDING
from graph_gen.dataset.transit.conditions import Condition, Conditions, joined, narrowed, opposite
from graph_gen.dataset.transit.families import (
    ATTRIBUTES,
    CONDITIONS,
    LINES,
    STATIONS,
    Family,
    Steps,
    families,
)
from graph_gen.dataset.transit.network import LINE, STATION, Column, Named, Network, one_of
from graph_gen.domains.grammar.english import noun
from graph_gen.domains.grammar.voice import UnsayableError, mark
from macgraph.plan import operations as op
from macgraph.plan.arguments import plan_arguments
from macgraph.plan.from_text import from_text

_ANY_STEPS: list[Steps] = [2, 3, 4, 6, 9, 14, "any"]
_PHRASE_CHANCE = 0.5
_STRAY_CHANCE = {True: 0.1, False: 0.6}
"""That a part of a question is made to fit another station, by whether a yes is wanted."""
_JOINS = ("and", "or", "but_not")
_PARTS_OF_JOINS = ("served", "beside", "near")


class Asking(NamedTuple):
    """The forms of an attribute that wordings ask for."""

    one: str
    many: str
    asks: str
    same: str


class TransitQuestions:
    def __init__(
        self, network: Network, split: str, depth: int, absent: Mapping[str, Sequence[str]]
    ) -> None:
        """`absent` has names of each kind that the network lacks."""
        self.network, self.split, self.depth, self.absent = network, split, depth, absent

    def draft(self, family: str, wants_yes: bool, rng: Random) -> Draft:
        return _Drafting(self, families()[family], wants_yes, rng).draft()


class _Drafting:
    def __init__(self, of: TransitQuestions, family: Family, wants_yes: bool, rng: Random) -> None:
        self._of, self._network, self._family, self._rng = of, of.network, family, rng
        self._wants_yes = wants_yes
        self._centre = one_of(self._network.stations, rng)
        self._conditions = Conditions(self._network, rng)
        self._said: dict[str, Any] = {}
        self._meant: dict[str, Any] = {}
        self._composition: list[str] = []

    def draft(self) -> Draft:
        family, rng = self._family, self._rng
        written = self._with_literals(family.plan or "")
        self._name()
        if family.is_of_one_station:
            self._conditions = Conditions(self._network, rng, self._meant["A"])
        for letter in filter(family.slots.__contains__, CONDITIONS):
            self._said[letter] = condition = self._condition(letter)
            self._meant[letter] = condition.meaning
        last = len(family.wordings) - 1
        line = last if self._of.split == WORDING else int(rng.random() * last)
        text = one_of(family.wordings[line], rng).format_map(self._said)
        plan = self._filled(_template(written)) if written else None
        composition = " ".join(self._composition)
        return Draft(text[0].upper() + text[1:], plan, f"{family.name}:{line + 1}", composition)

    def _near_centre(self) -> str:
        """The centre, or for a near miss a station close to it."""
        if self._rng.random() < _STRAY_CHANCE[self._wants_yes]:
            return self._network.walk(self._centre, self._rng.randint(1, 5), self._rng)
        return self._centre

    def _with_literals(self, written: str) -> str:
        """The plan's text with its number, letter and attribute, none of which is a plan."""
        slots, rng, literals = self._family.slots, self._rng, dict[str, str]()
        if "K" in slots:
            self._meant["K"] = number = one_of(self._family.numbers, rng)
            self._said["K"], literals["K"] = self._conditions.number(number), str(number)
        if "E" in slots:
            letter = self._network.name(STATION, self._centre).find.name[0].upper()
            if not letter.isalpha():
                raise UnsayableError("it starts with no letter")
            self._said["E"], literals["E"] = mark(letter, letter), json.dumps(letter)
        for slot in slots.intersection(ATTRIBUTES):
            self._meant[slot] = column = self._conditions.column(self._columns(slot))
            literals[f".{slot}"] = f"[{json.dumps(column.name)}]"
        return re.sub(r"\.[TZNU]\b|\b[KE]\b", lambda found: literals[found[0]], written)

    def _columns(self, slot: str) -> list[Column]:
        columns = self._network.of_lines if slot == "U" else self._network.of_stations
        if slot in "ZN":
            return [it for it in columns if it.is_amount or (slot == "Z" and it.is_number)]
        return [each for each in columns if not each.is_flag]

    def _name(self) -> None:
        family, rng = self._family, self._rng
        line = self._conditions.line_at(self._centre) if family.aboard else None
        for letter in filter(family.slots.__contains__, LINES + STATIONS):
            if letter in LINES:
                kind, node = LINE, line or self._line(letter)
            else:
                kind, node = STATION, self._station(letter, line)
            if family.plan == f"{letter}.exists()" and not self._wants_yes:
                found = Named(op.Find(kind, one_of(self._of.absent.get(kind, ()), rng)))
            else:
                found = self._conditions.name(kind, node)
            self._said[letter], self._meant[letter] = found, found.find
        for slot in family.slots.intersection(ATTRIBUTES):
            self._said[slot] = self._asking(self._meant[slot])

    def _line(self, letter: str) -> str:
        if letter == "L":
            return self._conditions.line_at(self._near_centre())
        # The second line is one that the first meets, or nearly.
        network, [first] = self._network, self._meant["L"].id
        stops = list(network.on[first])
        if self._near_centre() != self._centre:
            stops = [network.walk(one_of(stops, self._rng), 8, self._rng)]
        others = [line for stop in stops for line in network.on[stop] if line != first]
        return one_of(others, self._rng)

    def _station(self, letter: str, line: str | None) -> str:
        network, rng = self._network, self._rng
        steps = one_of(self._family.steps.get(letter, [0] if letter == "A" else _ANY_STEPS), rng)
        if steps == "any":
            # By way of a line, so that a short one which joins no other has its chance.
            lines = [line] if line else network.lines
            return one_of(network.on[one_of(lines, rng)] if lines else network.stations, rng)
        number: int = self._meant["K"] if steps == "K" else steps
        if letter == "B" and rng.random() < _STRAY_CHANCE[self._wants_yes]:
            number += rng.randint(1, 3)
        return network.walk(self._centre, number, rng, line)

    def _asking(self, column: Column) -> Asking:
        one, many = noun(column.noun)
        names = {letter: self._said.get(letter) for letter in "AB"}
        asks = one_of(column.asks or ["What is the {one} of {A}?"], self._rng)
        same = one_of(column.same or ["Do {A} and {B} have the same {one}?"], self._rng)
        return Asking(one, many, *(each.format(one=one, **names) for each in (asks, same)))

    def _condition(self, letter: str) -> Condition:
        family, rng = self._family, self._rng
        if letter == "F":
            return self._conditions.has_facility(self._centre)
        if self._of.split == COMPOSITION and family.reserved and not self._composition:
            return self._phrase(family.reserved)
        # A set that has a name of its own, as the stations on a line do, is seldom a plain one.
        return self._any_phrase(family.phrases, 0.8 if letter in "SR" else _PHRASE_CHANCE, rng)

    def _any_phrase(self, options: Sequence[str], chance: float, rng: Random) -> Condition:
        if len(self._composition) < self._of.depth and rng.random() < chance:
            taken = (self._family.reserved, *self._composition)
            if left := [each for each in options if each not in taken]:
                return self._phrase(one_of(left, rng))
        return self._conditions.has(self._near_centre())

    def _phrase(self, phrase: str) -> Condition:
        self._composition.append(phrase)
        if phrase not in _JOINS:
            condition: Condition = getattr(self._conditions, phrase)(self._near_centre())
            return condition
        parts = [each for each in self._family.phrases if each in _PARTS_OF_JOINS]
        first = self._any_phrase(parts, _PHRASE_CHANCE, self._rng)
        if phrase != "and":
            self._centre = self._network.walk(self._centre, 3, self._rng)
        return joined(phrase, first, self._conditions.has(self._centre))

    def _filled(self, plan: Any) -> Any:
        match plan:
            case op.Find(name=slot) | op.Get(attribute=slot) if slot in self._meant:
                return self._meant[slot]
            case op.Where(of, test):
                return narrowed(self._filled(of), self._filled(test))
            case op.Not(op.Get(attribute=slot)) if slot in self._meant:
                return opposite(self._meant[slot])
        parts = {
            name: tuple(map(self._filled, given)) if is_several else self._filled(given)
            for name, _, is_several in plan_arguments(type(plan))
            if (given := getattr(plan, name))
        }
        if self._network.along and isinstance(plan, op.Search | op.RouteCount | op.CutOff):
            parts["along"] = self._network.along
        return replace(plan, **parts) if parts else plan


@lru_cache(maxsize=4096)
def _template(written: str) -> op.Plan:
    """Each station and line is a node that is named by its slot."""
    return from_text(re.sub(r'(?<![."\w])([ABCLM])(?![\w"])', r'find("", "\1")', written))
