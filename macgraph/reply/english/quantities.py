"""Each value in words: "the average price of the products", "2 miles"."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, assert_never

from macgraph.graph.schema import NAME
from macgraph.graph.words import attribute_name, with_article
from macgraph.plan import operations as op
from macgraph.reply.english.attribute_words import cell, noun_of
from macgraph.reply.english.clause import ITS
from macgraph.reply.english.writing import amount, figure, words

if TYPE_CHECKING:
    from macgraph.reply.english.sets import English

_HOW = {"minimum": "lowest", "maximum": "highest"}
_WHEN = {"minimum": "earliest", "maximum": "latest"}


class Quantities:
    def __init__(self, english: English) -> None:
        self._english, self._graph = english, english.graph

    def whole(self, plan: op.Value) -> str:
        """With its article, and whatever it is a value of."""
        if isinstance(plan := unconverted(plan), op.Constant):
            return self.said(plan.value, plan)
        return words("the", *self.parts(plan))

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
            case op.Get():
                owner = (
                    ""
                    if isinstance(plan.of, op.It)
                    else f"of {english.phrase(plan.of).definite(1)}"
                )
                return self._graph.attribute(plan), owner
            case op.Count():
                things = english.belongings(plan.of) or english.phrase(plan.of)
                return f"number of {things.counted(2)}", ""
            case op.Aggregate():
                how = (_WHEN if self.is_time(plan) else _HOW).get(plan.verb, plan.verb)
                noun, whose = self.parts(plan.value)
                return f"{how} {noun}", words(whose, self._over(plan.of))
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
        """A value that this plan gave, or that is compared with it."""
        if isinstance(value, int | float) and not isinstance(value, bool):
            if plan.type.unit:
                return amount(value, plan.type.unit)
            if self.is_time(plan):
                return figure(value).replace(",", "")
            if not isinstance(plan, op.Get | op.Constant):
                return figure(value)
        return cell(value, plan.attribute if isinstance(plan, op.Get) else "")

    def is_time(self, plan: op.Value) -> bool:
        """Whether it is a date or a year, which is earlier or later rather than lower or higher."""
        if isinstance(plan, op.Aggregate):
            return plan.verb != "total" and self.is_time(plan.value)
        if isinstance(plan, op.Get) and plan.type.sort == "number":
            return bool(self._graph.event(plan)) or "year" in attribute_name(plan.attribute).split()
        return plan.type.sort == "date" or isinstance(plan, op.Year)

    def step(self, way: op.Search) -> str:
        return "stop" if self._graph.is_transit(way) else "step"

    def measure(self, way: op.Search) -> str:
        if way.by == op.STOPS:
            return f"{self.step(way)}s"
        return way.by if way.by == op.CHANGES else noun_of(way.by)

    def cost(self, plan: op.Value, way: op.Search) -> str:
        """As in "3 stops" or "20 minutes"."""
        if isinstance(plan := unconverted(plan), op.Constant):
            return self.cost_said(float(plan.value), plan.type.unit, way)
        return self.whole(plan)

    def cost_said(self, number: float, unit: str, way: op.Search) -> str:
        if unit or way.by in (op.STOPS, op.CHANGES):
            return amount(number, unit or self.measure(way))
        return f"{with_article(self.measure(way))} of {figure(number)}"

    def _over(self, rows: op.Rows) -> str:
        if owned := self._english.belongings(rows):
            return f"of {ITS} {owned.counted()}"
        phrase = self._english.phrase(rows)
        is_all = phrase.is_bare and not phrase.name
        return f"of all {phrase.plural}" if is_all else f"of {phrase.definite()}"


def unconverted(plan: op.Value) -> op.Value:
    """A constant in the unit that it was given in."""
    return plan.of if isinstance(plan, op.Convert) and isinstance(plan.of, op.Constant) else plan
