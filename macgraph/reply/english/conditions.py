"""Each test and ranking as a clause about `it`: "in zone 2", "who acted in the most films"."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, assert_never

from macgraph.graph.schema import LINK, NAME, ON
from macgraph.graph.words import with_article
from macgraph.plan import operations as op
from macgraph.reply.english.attribute_words import flag
from macgraph.reply.english.clause import BE, HAVE, INCLUDE, WAS, Clause, Subject, joined, present
from macgraph.reply.english.phrase import Phrase
from macgraph.reply.english.quantities import unconverted
from macgraph.reply.english.writing import Many, is_plural, words

if TYPE_CHECKING:
    from macgraph.reply.english.sets import English

HOW_MANY = {"==": "exactly", ">": "more than", "<": "fewer than", ">=": "at least", "<=": "at most"}
HOW_FAR = HOW_MANY | {"<": "less than"}
AS_MANY = {
    ">": ("more", "than"),
    "<": ("fewer", "than"),
    "==": ("exactly as many", "as"),
    ">=": ("at least as many", "as"),
    "<=": ("no more", "than"),
}
_HOW_HIGH = {"==": "", ">": "above", "<": "below", ">=": "at least", "<=": "at most"}
_WHEN = {"==": "in", ">": "after", "<": "before", ">=": "in or after", "<=": "in or before"}
_AS_EARLY = _WHEN | {"==": "at the same time as", ">=": "no earlier than", "<=": "no later than"}
_TEXT_TESTS = {
    "starts_with": Clause(present("starts", "start"), "with"),
    "ends_with": Clause(present("ends", "end"), "with"),
    "contains": Clause(present("contains", "contain")),
}
_RUN = present("runs", "run")
_COMPASS = {"latitude": ("south", "north"), "longitude": ("west", "east")}
_PLACES = frozenset("city town borough district county region country continent".split())
_ORDINALS = dict(enumerate(["", "second", "third", "fourth", "fifth", "sixth", "seventh"], 1))


class Conditions:
    def __init__(self, english: English) -> None:
        self._english, self._graph, self._quantities = english, english.graph, english.quantities

    def bound(self, test: op.Value) -> Clause:
        """The clause for a set's own test, in which `it` is a row of that set."""
        return replace(self.clause(test), binds=True)

    def clause(self, test: op.Value) -> Clause:
        match test:
            case op.Logic("and", op.Compare(">=", one, low), op.Compare("<=", same, high)) if (
                one == same
            ):
                return self._between(one, low, high)
            case op.Logic():
                return joined(test.verb, [self.clause(test.left), self.clause(test.right)])
            case op.Not():
                return self.clause(test.of).opposite()
            case op.Compare("!="):
                return self.clause(replace(test, verb="==")).opposite()
            case op.Compare("==", inner, op.Constant(bool(wanted))):
                return self.clause(inner) if wanted else self.clause(inner).opposite()
            case op.Compare():
                return self._compared(test)
            case op.Get(op.It(), attribute):
                return flag(attribute)
            case op.Missing():
                return self._recorded(test.of).opposite()
            case op.Exists():
                return self._having(test.of, "any", 1)
            case op.Only():
                return self._only(test)
            case (
                op.Constant()
                | op.Get()
                | op.Count()
                | op.Aggregate()
                | op.Year()
                | op.Convert()
                | op.Distance()
                | op.RouteCount()
                | op.Crow()
            ):
                return Clause(
                    BE, "included if", f"{self._quantities.whole(test)} is true", is_nested=True
                )
        assert_never(test)

    def asked(self, test: op.Value) -> str:
        return self.clause(test).about("it", Subject(), asked=True)

    def ranked(self, plan: op.Rank | op.Sort, phrase: Phrase) -> Phrase:
        is_high = plan.verb in ("highest", "descending")
        by = plan.by.of if isinstance(plan.by, op.Convert) else plan.by
        if phrase.name:
            phrase = phrase.noun.where(
                Clause(BE, "out of", phrase.counted().replace(" or ", " and "))
            )
        phrase = phrase.where()
        extremes = ("earliest", "latest") if self._quantities.is_time(by) else ("lowest", "highest")
        if isinstance(plan, op.Sort) and plan.count is None:
            key = words(*self._quantities.parts(by))
            order = f"in order of {key}, {extremes[is_high]} first,"
            if by.type.sort == "text":
                order = f"in {'reverse ' * is_high}order of {key}"
            return replace(phrase, last=Clause(BE, "", order, binds=True), is_one=False)
        place = _ordinal(plan.place) if isinstance(plan, op.Rank) else ""
        count = plan.count if isinstance(plan, op.Sort) and plan.count != 1 else None
        phrase = replace(phrase, rank=str(count or ""), is_one=count is None)
        match by:
            case op.Get(op.It(), attribute) if attribute in _COMPASS:
                return replace(
                    phrase,
                    rank=words(phrase.rank, place, f"most {_COMPASS[attribute][is_high]}erly"),
                )
            case op.Get(op.It()) if event := self._graph.event(by):
                last = Clause(WAS, event, words(place, "most recently" if is_high else "earliest"))
            case op.Count(rows):
                last = self._having(rows, words("the", place, "most" if is_high else "fewest"), 2)
            case op.Distance(to=op.It()) | op.Crow("apart", to=op.It()):
                link = words(place, "furthest from" if is_high else "nearest to")
                last = Clause(BE, link, self._from(by, says_measure=True))
            case op.Aggregate(of=rows) if owned := self._english.belongings(rows):
                best = words("the", place, extremes[is_high], self._quantities.noun(by))
                last = Clause(HAVE, "", best, whose=owned.counted(2))
            case _:
                extremes = ("first", "last") if by.type.sort == "text" else extremes
                last = Clause(
                    HAVE, "", words("the", place, extremes[is_high], *self._quantities.parts(by))
                )
        return replace(phrase, last=replace(last, binds=True))

    def _recorded(self, value: op.Value) -> Clause:
        match value:
            case op.Distance(to=op.It()):
                start = self._english.phrase(value.of).indefinite()
                return Clause(BE, "reachable from", words(start, self._english.manner(value)))
            case op.Distance(only=op.It()):
                return Clause(
                    _RUN, "", self._english.journey(replace(value, only=None)), is_nested=True
                )
        noun, whose = self._quantities.parts(value)
        return Clause(
            HAVE, "", words(f"recorded {noun}" if is_plural(noun) else f"a recorded {noun}", whose)
        )

    def _having(self, rows: op.Rows, how_many: str, count: float, tail: str = "") -> Clause:
        """That `it` has so many of these rows."""
        related, is_nested = self._english.related(rows), True
        if related and related.edge and related.edge.along not in ((ON,), (LINK,)):
            other = words(how_many, related.things.counted(count), tail)
            other = with_article(related.things.counted(1)) if how_many == "any" else other
            return self._by_edge(
                related.edge, other if count == 1 else Many(other), not related.things.is_bare
            )
        if things := self._english.belongings(rows):
            is_nested = not things.is_bare
        things = things or self._english.phrase(rows)
        other = words(how_many, things.counted(2 if how_many == "any" else count), tail)
        return Clause(HAVE, "", other, is_nested=is_nested)

    def _only(self, test: op.Only) -> Clause:
        wanted, related = self._english.phrase(test.among), self._english.related(test.of)
        if not (related and related.edge and related.things.is_bare):
            among = self._english.phrase(test.of).definite()
            return Clause(HAVE, "", f"only {wanted.counted()} among {among}", is_nested=True)
        clause = self._by_edge(related.edge, Many(f"only {wanted.counted()}"), not wanted.is_bare)
        if clause.link and not clause.inverted:
            return replace(clause, link=f"only {clause.link}", other=wanted.counted())
        return clause

    def _by_edge(self, edge: op.Follow, other: str, is_nested: bool) -> Clause:
        back = replace(edge, direction=op.OPPOSITE[edge.direction])
        clause = self._graph.joined_to(back, other, edge.of.type, is_nested)
        if clause.whose:
            return Clause(HAVE, "", f"{other} as {clause.whose}", is_nested=is_nested)
        manner = self._english.manner(edge)
        return (
            replace(clause, other=f"{clause.other} {manner}", is_nested=True) if manner else clause
        )

    def _compared(self, test: op.Compare) -> Clause:
        left, right = (
            test.left.of if isinstance(test.left, op.Convert) else test.left,
            unconverted(test.right),
        )
        if isinstance(right, op.Constant):
            special = self._with_constant(left, test.verb, right, self._bound(right, test.left))
        else:
            special = self._with_another(left, test.verb, right)
        if special:
            return special
        verb, said, whose = (
            test.verb,
            self._bound(right, test.left),
            words(*self._quantities.parts(left)),
        )
        is_fixed = isinstance(right, op.Constant)
        if (
            isinstance(left, op.Get)
            and isinstance(right, op.Get)
            and left.attribute == right.attribute
        ):
            said = f"that of {self._english.phrase(right.of).definite(1)}"
        if verb in _TEXT_TESTS:
            clause = replace(_TEXT_TESTS[verb], other=f"“{said}”" if is_fixed else said)
        elif left.type.is_list:
            clause = Clause(INCLUDE, "" if verb == "==" else f"one {_HOW_HIGH[verb]}", said)
        elif verb == "==" and not is_fixed:
            clause = Clause(BE, "equal to", said)
        elif self._quantities.is_time(left) and (verb != "==" or left.type.sort == "date"):
            clause = Clause(BE, _when(verb, right), said)
        else:
            clause = Clause(BE, _HOW_HIGH[verb], said)
        return replace(clause, whose=whose, is_nested=not is_fixed)

    def _with_constant(
        self, left: op.Value, verb: str, right: op.Constant, said: str
    ) -> Clause | None:
        match left:
            case op.Count(rows) if (verb, right.value) in (("==", 0), ("<", 1)):
                return self._having(rows, "any", 1).opposite()
            case op.Count(rows):
                return self._having(rows, f"{HOW_MANY[verb]} {said}", float(right.value))
            case op.Distance("distance", to=op.It()):
                return Clause(
                    BE,
                    f"{HOW_FAR[verb]} {self._quantities.cost(right, left)} from",
                    self._from(left),
                )
            case op.Crow("apart", to=op.It()):
                return Clause(BE, f"{HOW_FAR[verb]} {said} from", self._from(left))
            case op.Aggregate(of=rows) if left.type.sort == "number" and (
                owned := self._english.belongings(rows)
            ):
                noun = self._quantities.noun(left)
                link = {"==": "of", ">=": "of at least", "<=": "of at most"}.get(
                    verb, _HOW_HIGH[verb]
                )
                return Clause(
                    HAVE,
                    "",
                    words(noun if is_plural(noun) else with_article(noun), link, said),
                    whose=owned.counted(2),
                )
            case op.Get(op.It()) if event := self._graph.event(left):
                return Clause(WAS, f"{event} {_when(verb, right)}", said)
            case op.Get(op.It()) if verb == "==":
                noun = self._graph.attribute(left)
                if noun == NAME:
                    return Clause(BE, "called", said)
                if noun == "zone" or noun in _PLACES:
                    return Clause(BE, "in", f"zone {said}" if noun == "zone" else said)
        return None

    def _with_another(self, left: op.Value, verb: str, right: op.Value) -> Clause | None:
        match left, right:
            case op.Get(op.It(), name) as cell, op.Get(other, same) if (
                name == same and verb in _WHEN
            ):
                named = self._english.phrase(other).definite(1)
                if name in _COMPASS and verb in ("<", ">"):
                    return Clause(BE, f"{_COMPASS[name][verb == '>']} of", named)
                if event := self._graph.event(cell):
                    return Clause(WAS, f"{event} {_AS_EARLY[verb]}", named)
                if verb == "==":
                    return Clause(HAVE, "", f"the same {self._graph.attribute(cell)} as {named}")
            case op.Count(op.Follow(op.It()) as own), op.Count(op.Follow(other) as its) if (
                replace(its, of=own.of) == own
            ):
                how_many, than = AS_MANY[verb]
                return self._having(
                    own, how_many, 2, f"{than} {self._english.phrase(other).definite()}"
                )
        return None

    def _between(self, value: op.Value, low: op.Value, high: op.Value) -> Clause:
        low, high = unconverted(low), unconverted(high)
        least, most = self._bound(low, value), self._bound(high, value)
        match value:
            case op.Count(rows):
                return self._having(rows, f"between {least} and {most}", 2)
            case op.Get(op.It()) if event := self._graph.event(value):
                return Clause(WAS, event, f"between {least} and {most}")
            case op.Distance("distance", to=op.It()) if isinstance(low, op.Constant):
                far = f"between {least} and {self._quantities.cost(high, value)} from"
                return Clause(BE, far, self._from(value))
        return Clause(
            BE, "between", f"{least} and {most}", whose=words(*self._quantities.parts(value))
        )

    def _bound(self, bound: op.Value, value: op.Value) -> str:
        if isinstance(bound, op.Constant) and not bound.type.unit:
            return self._quantities.said(bound.value, value)
        return self._quantities.whole(bound)

    def _from(self, way: op.Distance | op.Crow, says_measure: bool = False) -> str:
        start = self._english.phrase(way.of).indefinite()
        if isinstance(way, op.Crow):
            return f"{start} as the crow flies"
        measure = f"by {self._quantities.measure(way)}" * (says_measure and way.by != op.STOPS)
        return words(start, measure, self._english.manner(way))


def _when(verb: str, bound: op.Value) -> str:
    is_day = isinstance(bound, op.Constant) and len(str(bound.value)) >= len("1997-03-31")
    return _WHEN[verb].replace("in", "on") if is_day else _WHEN[verb]


def _ordinal(place: int) -> str:
    suffix = "th" if 10 < place % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    return _ORDINALS.get(place, f"{place}{suffix}")
