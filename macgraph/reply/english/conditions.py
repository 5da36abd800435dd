"""Each test as a clause about `it`: "in zone 2", "who directed a film"."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, assert_never

from macgraph.plan import operations as op
from macgraph.reply.english.attribute_words import flag
from macgraph.reply.english.clause import Clause, Subject, joined
from macgraph.reply.english.nouns import is_plural
from macgraph.reply.english.verbs import BE, HAVE, present
from macgraph.reply.english.writing import words

if TYPE_CHECKING:
    from macgraph.reply.english.sets import English

_RUN = present("runs", "run")


class Conditions:
    def __init__(self, english: English) -> None:
        self._english, self._comparisons = english, english.comparisons

    def bound(self, test: op.Value) -> Clause:
        """The clause for a set's own test, in which `it` is a row of that set."""
        return self.clause(test)._replace(binds=True)

    def asked(self, test: op.Value) -> str:
        return self.clause(test).about("it", Subject(), asked=True)

    def clause(self, test: op.Value) -> Clause:
        if not test.uses_it:
            return self._stated(test)
        match test:
            case op.Logic():
                return joined(test.verb, self._operands(test, test.verb))
            case op.Not():
                return self.clause(test.of).opposite()
            case op.Compare("!="):
                return self.clause(replace(test, verb="==")).opposite()
            case op.Compare("==", inner, op.Constant(bool(wanted))):
                return self.clause(inner) if wanted else self.clause(inner).opposite()
            case op.Compare():
                return self._comparisons.compared(test)
            case op.Get(op.It(), attribute):
                return flag(attribute)
            case op.Missing():
                return self._recorded(test.of).opposite()
            case op.Exists():
                return self._english.relatives.some(test.of)
            case op.Only():
                return self._english.relatives.only(test)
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
                return self._stated(test)
        assert_never(test)

    def _stated(self, test: op.Value) -> Clause:
        """For a test of something other than `it`."""
        return Clause(BE, "such that", self._english.claim(test).yes, is_nested=True)

    def _operands(self, test: op.Value, verb: str) -> list[Clause]:
        match test:
            case op.Logic("and", op.Compare(">=", one, low), op.Compare("<=", same, high)) if (
                one == same and not one.type.is_list
            ):
                return [self._comparisons.between(one, low, high)]
            case op.Logic(_, left, right) if test.verb == verb:
                return self._operands(left, verb) + self._operands(right, verb)
        return [self.clause(test)]

    def _recorded(self, value: op.Value) -> Clause:
        english = self._english
        match value:
            case op.Distance(to=op.It()):
                start = english.phrase(value.of).indefinite()
                return Clause(BE, "reachable from", start).followed_by(english.manner(value))
            case op.Distance(only=op.It()):
                return Clause(_RUN, "", english.journey(replace(value, only=None)), is_nested=True)
            case op.Distance():
                route = f"a {english.graph.route(value)} {english.journey(value)}"
                return Clause(HAVE, "", route, is_nested=True)
        noun, whose = english.quantities.parts(value)
        recorded = words("" if is_plural(noun) else "a", "recorded", noun)
        return Clause(HAVE, "", recorded).followed_by(whose)
