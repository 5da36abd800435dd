"""Composes a sentence and its plan together, from wordings of questions and of their phrases."""

import math
from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from random import Random
from typing import Literal, NamedTuple

from graph_gen.grammar.terms import (
    BASIC_ACTIONS,
    NUMBER_STYLES,
    Meaning,
    Slot,
    Term,
    is_of_attribute,
    lower,
)
from graph_gen.grammar.wording_files import QUESTION, Choice, Part, Reference, Wording, Wordings
from macgraph.errors import DatasetError
from macgraph.plan.v1.steps import Action, Op, Plan

SHIPPED = Path(__file__).parent / "wordings"
DEPTH_WEIGHTS = (8, 7, 3, 1)
"""How often a question may hold none, one, two or three phrases beyond plain ones."""
DEEPER_CHANCE = 0.8
"""That a phrase is more than a plain one, while the question has depth to spare."""

Split = Literal["train", "wording", "composition"]
"""Training's wordings and combinations; wordings kept out of it; combinations kept out of it."""


class Sketch(NamedTuple):
    """A question with slots where its mentions will go."""

    pieces: list[str | Slot]
    slots: list[Slot]
    plan: Plan
    family: str
    composition: tuple[str, ...]
    wording: str


@dataclass
class _Growth:
    """A sentence as far as it has been composed."""

    rng: Random
    spare_depth: int
    pieces: list[str | Slot] = field(default_factory=list)
    slots: list[Slot] = field(default_factory=list)
    senses: list[str] = field(default_factory=list)


def transit_wordings() -> Wordings:
    """A fresh copy of the shipped wordings, to which more may be added."""
    wordings = Wordings()
    folder = SHIPPED / "transit"
    meanings = folder / "meanings.txt"  # First, since the others use what it defines.
    others = sorted(path for path in folder.glob("*.txt") if path != meanings)
    wordings.read([meanings, *others, SHIPPED / "manners.txt"])
    return wordings


@cache
def transit_grammar() -> "Grammar":
    return Grammar(transit_wordings())


@cache
def example_grammar() -> "Grammar":
    return _small_grammar("examples.txt")


@cache
def plain_grammar() -> "Grammar":
    return _small_grammar("plain.txt")


def _small_grammar(file: str) -> "Grammar":
    wordings = Wordings(hold_out=False)
    wordings.read([SHIPPED / "transit" / "meanings.txt", SHIPPED / file])
    return Grammar(wordings)


class Grammar:
    def __init__(self, wordings: Wordings) -> None:
        self.wordings = wordings
        self.families = list(wordings.questions)
        self._sections = {**wordings.sections, QUESTION: wordings.questions}
        self._menus: dict[tuple[str, bool], tuple[list[str], list[float]]] = {}
        self._questions = {
            (family, held_out): [each for each in found if each.held_out == held_out]
            for family, found in self._sections[QUESTION].items()
            for held_out in (False, True)
        }

    def actions(self) -> list[Action]:
        """Everything that a step of this grammar's plans can do."""
        senses = self.wordings.senses.values()
        return sorted(BASIC_ACTIONS.union(*(sense.actions for sense in senses)))

    def __reduce__(self) -> tuple[object, ...]:
        return Grammar, (self.wordings,)

    def weight(self, category: str, sense: str) -> float:
        """A sense with more wordings comes up more often, but not in proportion."""
        return self.wordings.senses[sense].weight * math.sqrt(len(self._sections[category][sense]))

    def sketch(
        self, rng: Random, family: str, depth: int = 3, split: Split = "train"
    ) -> Sketch | None:
        """One question of a family, or None if this draw does not belong in the split."""
        if not (wordings := self._questions[family, split == "wording"]):
            return None
        wording = rng.choice(wordings)
        [drawn_depth] = rng.choices(range(depth + 1), DEPTH_WEIGHTS[: depth + 1])
        growth = _Growth(rng, drawn_depth)
        try:
            meaning = self._expand(family, wording, growth, plural=True, plain=False)
            assert meaning is not None
            plan = lower(meaning)
        except (ValueError, TypeError, AttributeError) as error:
            place = wording.source.replace(":", ", line ")
            raise DatasetError(
                f"{place}: this does not fit the plan of {family}: {error}"
            ) from error
        used = frozenset(growth.senses)
        if _joins(self.wordings.never, used):
            return None
        is_reserved = _joins(self.wordings.reserved, used)
        if is_reserved != (split == "composition"):
            return None
        phrases = growth.senses[1:]  # The first sense is the family.
        composition = tuple(name for name in phrases if not self.wordings.senses[name].plain)
        return Sketch(growth.pieces, growth.slots, plan, family, composition, wording.source)

    def words(self, rng: Random, category: str) -> str:
        """A phrase with no slots in it, such as a lead-in."""
        growth = _Growth(rng, spare_depth=0)
        self._phrase(category, growth, plural=True, plain=True)
        return "".join(map(str, growth.pieces))

    def _phrase(self, category: str, growth: _Growth, plural: bool, plain: bool) -> Meaning | None:
        deeper = not plain and growth.spare_depth > 0 and growth.rng.random() < DEEPER_CHANCE
        names, weights = self._menu(category, plain=not deeper)
        if not names:
            names, weights = self._menu(category, plain=deeper)
        name = growth.rng.choices(names, weights)[0]
        if not self.wordings.senses[name].plain:
            growth.spare_depth -= 1
        wording = growth.rng.choice(self._sections[category][name])
        return self._expand(name, wording, growth, plural, plain)

    def _menu(self, category: str, plain: bool) -> tuple[list[str], list[float]]:
        if (category, plain) not in self._menus:
            names = [
                name
                for name in self._sections[category]
                if self.wordings.senses[name].plain == plain
            ]
            self._menus[category, plain] = names, [self.weight(category, name) for name in names]
        return self._menus[category, plain]

    def _expand(
        self, name: str, wording: Wording, growth: _Growth, plural: bool, plain: bool
    ) -> Meaning | None:
        sense = self.wordings.senses[name]
        growth.senses.append(name)
        bindings: dict[str, Meaning | Slot] = {}
        group = object()

        def say(parts: list[Part]) -> None:
            for part in parts:
                if isinstance(part, str):
                    growth.pieces.append(part)
                elif isinstance(part, Choice):
                    if part.by_number:
                        say(part.options[1 if plural else 0])
                    else:
                        say(growth.rng.choice(part.options))
                elif part.category in self._sections and not is_of_attribute(part.variable):
                    in_plural = plural if part.plural is None else part.plural
                    meaning = self._phrase(part.category, growth, in_plural, plain or part.plain)
                    if meaning:
                        bindings[part.variable] = meaning
                else:
                    bindings[part.variable] = _mention(part, group, growth)

        say(wording.parts)
        # Of two symmetric variables, the first stands for whichever was said first.
        in_order = [bindings[variable] for variable in bindings if variable in sense.symmetric]
        bindings.update(zip(sense.symmetric, in_order, strict=True))
        meaning: Meaning | None = sense.expression and sense.expression(bindings)
        return meaning


def _mention(reference: Reference, group: object, growth: _Growth) -> Meaning | Slot:
    slot = Slot(reference.variable, reference.category, group, len(growth.slots))
    growth.slots.append(slot)
    growth.pieces.append(slot)
    is_word = reference.category in NUMBER_STYLES or is_of_attribute(reference.variable)
    return slot if is_word else Term(Action(Op.FIND), mention=slot)


def _joins(pairs: list[list[set[str]]], senses: Collection[str]) -> bool:
    """Whether the senses include one from each side of any pair."""
    return any(not one.isdisjoint(senses) and not other.isdisjoint(senses) for one, other in pairs)
