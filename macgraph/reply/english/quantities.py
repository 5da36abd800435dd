"""Each value in words: "the average price of the products", "2 miles"."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Any, assert_never

from macgraph.graph.schema import NAME
from macgraph.graph.units import MINUTES, UNITS
from macgraph.graph.words import series, with_article
from macgraph.plan import operations as op
from macgraph.reply.english.attribute_words import Wording, cell, noun_of
from macgraph.reply.english.writing import ITS, amount, exactly, figure, has_pronoun, words

if TYPE_CHECKING:
    from macgraph.reply.english.sets import English

_LONG = re.compile(r"(length|distance|duration)$")
_GREAT = re.compile(r"\b(height|depth|width|size|area)$")


class Quantities:
    def __init__(self, english: English) -> None:
        self._english, self._graph = english, english.graph

    def whole(self, plan: op.Value) -> str:
        """With its article, and whatever it is a value of."""
        if isinstance(plan := unconverted(plan), op.Constant):
            return self.said(plan.value, plan)
        noun, whose = self.parts(plan)
        is_its_own = plan.uses_it and not whose and not has_pronoun(noun)
        return words(ITS if is_its_own else "the", noun, whose)

    def noun(self, plan: op.Value) -> str:
        return self.parts(plan)[0]

    def parts(self, plan: op.Value) -> tuple[str, str]:
        """Its noun, and the words that say whose it is, unless it is plainly `it`'s own."""
        english = self._english
        match plan:
            case op.Constant():
                return "value", self.said(plan.value, plan)
            case op.Get(op.Ends(verb, op.It()) as node, name) if name == NAME:
                return self._graph.noun(node.type).singular if verb == "vias" else verb[:-1], ""
            case op.Get(op.Ends(_, op.It()) as node):
                return f"{english.phrase(node).singular} {self._graph.attribute(plan).noun}", ""
            case op.Get(op.It()):
                return self._graph.attribute(plan).noun, ""
            case op.Get(of):
                link = "for" if self._graph.attribute(plan).counts else "of"
                return self._graph.attribute(plan).noun, f"{link} {english.phrase(of).definite(1)}"
            case op.Count(of):
                things = english.relatives.belongings(of) or english.phrase(of)
                return f"number of {things.counted(2)}", ""
            case op.Aggregate(verb, of, value):
                is_extreme = verb in ("minimum", "maximum")
                how = self.extremes(value)[verb == "maximum"] if is_extreme else verb
                noun, whose = self.parts(value)
                return f"{how} {noun}", words(whose, self._over(of, noun))
            case op.Year():
                noun, whose = self.parts(plan.of)
                year = noun.replace("date", "year") if "date" in noun.split() else f"year of {noun}"
                return year, whose
            case op.Convert():
                return self.parts(plan.of)
            case op.Distance("count_between"):
                return f"number of {self.step(plan)}s on the way", english.journey(plan)
            case op.Distance():
                is_counted = plan.by in (op.STOPS, op.CHANGES)
                return "number of " * is_counted + self.measure(plan), english.journey(plan)
            case op.RouteCount():
                return "number of routes", english.journey(plan)
            case op.Crow():
                start, end = (english.phrase(each).definite(1) for each in (plan.of, plan.to))
                noun = "straight-line distance" if plan.verb == "apart" else "bearing"
                return noun, f"from {start} to {end}"
            case op.Compare() | op.Logic() | op.Not() | op.Missing() | op.Exists() | op.Only():
                return f"answer to “{english.conditions.asked(plan)}?”", ""
        assert_never(plan)

    def said(self, value: Any, plan: op.Value) -> str:
        """A value that this plan gave."""
        if isinstance(value, list):
            return series([self.said(each, plan) for each in value]) or "none"
        if isinstance(value, bool) or not isinstance(value, int | float):
            return cell(value)
        if isinstance(plan, op.Get | op.Constant):
            return self.given(value, plan)
        if plan.type.unit:
            return amount(value, plan.type.unit)
        return figure(value).replace(",", "") if self._is_label(plan) else figure(value)

    def given(self, value: Any, plan: op.Value) -> str:
        """A value that was not worked out, and so is not rounded, in the style of this plan's."""
        if isinstance(value, bool) or not isinstance(value, int | float):
            return cell(value)
        if (unit := plan.type.unit) and not self.wording(plan).noun.endswith(f" in {unit}"):
            return amount(value, unit, exactly)
        return exactly(value).replace(",", "") if self._is_label(plan) else exactly(value)

    def wording(self, plan: op.Value) -> Wording:
        """That of its attribute, if it is one."""
        return self._graph.attribute(plan) if isinstance(plan, op.Get) else Wording("")

    def is_time(self, plan: op.Value) -> bool:
        """Whether it is a date or a year, which is earlier or later rather than lower or higher."""
        if isinstance(plan, op.Aggregate):
            return plan.verb != "total" and self.is_time(plan.value)
        return plan.type.sort == "date" or isinstance(plan, op.Year) or self.wording(plan).is_time

    def extremes(self, plan: op.Value) -> tuple[str, str]:
        """The words for its lowest value and its highest."""
        if self.is_time(plan):
            return "earliest", "latest"
        if plan.type.sort == "text":
            return "alphabetically first", "alphabetically last"
        noun, unit = self.noun(plan), plan.type.unit
        if _LONG.search(noun) or (unit and UNITS[unit].standard == MINUTES):
            return "shortest", "longest"
        return ("smallest", "greatest") if _GREAT.search(noun) else ("lowest", "highest")

    def step(self, way: op.Search) -> str:
        return "stop" if self._graph.is_transit(way) else "step"

    def measure(self, way: op.Search) -> str:
        if way.by == op.STOPS:
            return f"{self.step(way)}s"
        return way.by if way.by == op.CHANGES else noun_of(way.by)

    def cost(self, plan: op.Value, way: op.Search) -> str:
        """As in "3 stops" or "20 minutes"."""
        if not isinstance(plan := unconverted(plan), op.Constant):
            return self.whole(plan)
        number, unit = float(plan.value), plan.type.unit
        if unit or way.by in (op.STOPS, op.CHANGES):
            return amount(number, unit or self.measure(way), exactly)
        return f"{with_article(f'total {self.measure(way)}')} of {exactly(number)}"

    def _is_label(self, plan: op.Value) -> bool:
        if isinstance(plan, op.Aggregate):
            return plan.verb != "total" and self._is_label(plan.value)
        return isinstance(plan, op.Year) or self.wording(plan).is_label

    def _over(self, rows: op.Rows, noun: str) -> str:
        if owned := self._english.relatives.belongings(rows):
            return f"across {ITS} {owned.counted()}"
        phrase = self._english.phrase(rows)
        link = "across" if rows.uses_it or noun.startswith("number of") else "of"
        is_all = phrase.is_plain and not phrase.clauses
        return f"{link} all {phrase.plural}" if is_all else f"{link} {phrase.definite()}"


def unconverted(plan: op.Value) -> op.Value:
    """A constant in the unit that it was given in."""
    return plan.of if isinstance(plan, op.Convert) and isinstance(plan.of, op.Constant) else plan


def in_any_unit(plan: op.Value) -> op.Value:
    return plan.of if isinstance(plan, op.Convert) else plan
