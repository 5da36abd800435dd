"""A comparison as a clause about `it`: "released before 1990", "with more than 2 lines"."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from macgraph.graph.schema import NAME
from macgraph.plan import operations as op
from macgraph.reply.english.clause import Clause
from macgraph.reply.english.nouns import is_plural, singular
from macgraph.reply.english.quantities import in_any_unit, unconverted
from macgraph.reply.english.relation_words import happening
from macgraph.reply.english.verbs import BE, HAVE, present
from macgraph.reply.english.writing import Quantified, words

if TYPE_CHECKING:
    from macgraph.reply.english.sets import English

HOW_MANY = {"==": "exactly", ">": "more than", "<": "fewer than", ">=": "at least", "<=": "at most"}
HOW_FAR = HOW_MANY | {"<": "less than"}
AS_MANY = {
    ">": ("more", "than"),
    "<": ("fewer", "than"),
    "==": ("exactly as many", "as"),
    ">=": ("at least as many", "as"),
    "<=": ("at most as many", "as"),
}
COMPASS = {"latitude": ("south", "north"), "longitude": ("west", "east")}
_HOW_HIGH = HOW_MANY | {">": "above", "<": "below"}
_WHEN = {"==": "in", ">": "after", "<": "before", ">=": "in or after", "<=": "in or before"}
_AS_EARLY = _WHEN | {"==": "at the same time as", ">=": "no earlier than", "<=": "no later than"}
_TEXT_TESTS = {
    "starts_with": Clause(present("starts", "start"), "with"),
    "ends_with": Clause(present("ends", "end"), "with"),
    "contains": Clause(present("contains", "contain")),
}
_INCLUDE = present("includes", "include")
_PLACES = frozenset("city town borough district county region country continent".split())


class Comparisons:
    def __init__(self, english: English) -> None:
        self._english, self._quantities = english, english.quantities

    def compared(self, test: op.Compare) -> Clause:
        left, verb, right = in_any_unit(test.left), test.verb, unconverted(test.right)
        if verb not in HOW_MANY or left.type.is_list:
            return self._of(left, self.predicate(test))
        if isinstance(right, op.Constant):
            special = self._with_constant(left, verb, right, self._bound(right, test.left))
        else:
            special = self._with_another(left, verb, right)
        return special or self._of(left, self.predicate(test))

    def predicate(self, test: op.Compare) -> Clause:
        """What is said of the value on the left, whatever it is: that it "is above 3"."""
        left, verb, right = in_any_unit(test.left), test.verb, unconverted(test.right)
        said, is_fixed = self._bound(right, test.left), isinstance(right, op.Constant)
        match left, right:
            case op.Get(_, name), op.Get(other, same) if name == same and not left.type.is_list:
                that = "those" if is_plural(self._quantities.noun(left)) else "that"
                said = f"{that} of {self._english.phrase(other).definite(1)}"
        if verb in _TEXT_TESTS:
            clause = _TEXT_TESTS[verb]._replace(other=f"“{said}”" if is_fixed else said)
        elif left.type.is_list:
            clause = Clause(_INCLUDE, "" if verb == "==" else f"one {_HOW_HIGH[verb]}", said)
        else:
            clause = Clause(BE, self._link(left, verb, right), said)
        return clause._replace(is_nested=not is_fixed)

    def between(self, value: op.Value, low: op.Value, high: op.Value) -> Clause:
        low, high = unconverted(low), unconverted(high)
        least, most = self._bound(low, value), self._bound(high, value)
        match value:
            case op.Get(op.It()) if event := self._quantities.wording(value).event:
                return happened(event, "between", f"{least} and {most}")
            case op.Distance("distance", to=op.It()) if isinstance(low, op.Constant):
                far = f"between {least} and {self._quantities.cost(high, value)} from"
                return Clause(BE, far, self._english.origin(value))
        counted = self.so_many(value, f"between {least} and {most}")
        return counted or self._of(value, Clause(BE, "between", f"{least} and {most}"))

    def so_many(self, value: op.Value, how_many: str, count: float = 2) -> Clause | None:
        """That `it` has so many of what the value counts, if it counts anything."""
        match value:
            case op.Count(rows):
                return self._english.relatives.so_many(rows, how_many, count)
            case op.Get(op.It()) if things := self._quantities.wording(value).counts:
                said = words(how_many, singular(things) if count == 1 else things)
                return Clause(HAVE, "", Quantified(said, count != 1))
        return None

    def _with_constant(
        self, left: op.Value, verb: str, right: op.Constant, said: str
    ) -> Clause | None:
        match left:
            case op.Count(rows) if (verb, right.value) in (("==", 0), ("<", 1)):
                return self._english.relatives.some(rows).opposite()
            case op.Distance("distance", to=op.It()):
                far = f"{HOW_FAR[verb]} {self._quantities.cost(right, left)} from"
                return Clause(BE, far, self._english.origin(left))
            case op.Crow("apart", to=op.It()):
                return Clause(BE, f"{HOW_FAR[verb]} {said} from", self._english.origin(left))
            case op.Get(op.It()):
                noun, event, *_ = self._quantities.wording(left)
                if event:
                    return happened(event, _when(verb, right), said)
                if verb == "==" and noun == NAME:
                    return Clause(BE, "called", said)
                if verb == "==" and (noun == "zone" or noun in _PLACES):
                    is_number = noun == "zone" or left.type.sort == "number"
                    return Clause(BE, "in", f"{noun} {said}" if is_number else said)
        return self.so_many(left, f"{HOW_MANY[verb]} {said}", 1 if right.value == 1 else 2)

    def _with_another(self, left: op.Value, verb: str, right: op.Value) -> Clause | None:
        rival = _rival(left, right)
        named = self._english.phrase(rival).definite() if rival else ""
        how_many, than = AS_MANY[verb]
        if counted := self.so_many(left, how_many):
            return counted.followed_by(f"{than} {named or self._quantities.whole(right)}")
        if not (named and isinstance(left, op.Get)):
            return None
        noun, event, *_ = self._quantities.wording(left)
        if left.attribute in COMPASS and verb in ("<", ">"):
            return Clause(BE, f"{COMPASS[left.attribute][verb == '>']} of", named)
        if event:
            return happened(event, _AS_EARLY[verb], named)
        return Clause(HAVE, f"the same {noun} as", named) if verb == "==" else None

    def _link(self, left: op.Value, verb: str, right: op.Value) -> str:
        is_fixed = isinstance(right, op.Constant)
        if verb == "==" and not is_fixed:
            return "equal to"
        if self._quantities.is_time(left) and (verb != "==" or left.type.sort == "date"):
            return _when(verb, right) if is_fixed else _AS_EARLY[verb]
        is_name = self._quantities.is_time(left) or self._quantities.wording(left).is_label
        return "" if verb == "==" and (is_name or left.type.sort != "number") else _HOW_HIGH[verb]

    def _of(self, value: op.Value, clause: Clause) -> Clause:
        """The clause, said of this value of `it`."""
        noun, whose = self._quantities.parts(value)
        if isinstance(in_any_unit(value), op.Aggregate) and not clause.is_nested:
            return clause._replace(whose=noun).followed_by(whose)
        return clause._replace(whose=words(noun, whose))

    def _bound(self, bound: op.Value, value: op.Value) -> str:
        if isinstance(bound, op.Constant) and bound.type.unit in ("", value.type.unit):
            return self._quantities.given(bound.value, value)
        return self._quantities.whole(bound)


def happened(event: str, link: str, other: str = "") -> Clause:
    """As "was released before 1990", or "died in 1990"."""
    verb, participle = happening(event)
    return Clause(verb, words(participle, link), other)


def _rival(left: op.Value, right: op.Value) -> op.Rows | None:
    """The one thing of which the right is just what the left is of `it`."""
    match left, right:
        case op.Get(op.It(), name), op.Get(other, same) if name == same:
            return other
        case op.Count(op.Follow(op.It()) as own), op.Count(op.Follow(other) as its) if (
            other.type.single and replace(its, of=own.of) == own
        ):
            return other
    return None


def _when(verb: str, bound: op.Value) -> str:
    is_day = isinstance(bound, op.Constant) and len(str(bound.value)) >= len("1997-03-31")
    return _WHEN[verb].replace("in", "on") if is_day else _WHEN[verb]
