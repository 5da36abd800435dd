"""What may be said of a station. Each condition is made to hold of one that is given."""

from random import Random
from typing import Any, NamedTuple

from graph_gen.dataset.transit.network import LINE, STATION, Column, Named, Network, one_of
from graph_gen.domains.grammar.attributes import IT, compare
from graph_gen.domains.grammar.english import IN_WORDS, Clause, clause
from graph_gen.domains.grammar.voice import UnsayableError, mark
from macgraph.graph.cells import plain
from macgraph.graph.schema import LINK, ON
from macgraph.plan import operations as op

EVERY_STATION = op.All(STATION)
_NO = mark("no", "none")


class Condition(NamedTuple):
    """Its properties are the forms that wordings ask for."""

    said: Clause
    meaning: Any
    """A test of a row, or a set of stations, or those under `not`, `and` and `or`."""
    adjective: str = ""

    @property
    def is_(self) -> str:
        return self.said.finite[0]

    @property
    def are(self) -> str:
        return self.said.finite[1]

    @property
    def are_not(self) -> str:
        return _denied(self.said).finite[1]

    @property
    def does(self) -> str:
        return self.said.auxiliary[0]

    @property
    def do(self) -> str:
        return self.said.auxiliary[1]

    @property
    def be(self) -> str:
        return self.said.bare[0]

    @property
    def be_many(self) -> str:
        return self.said.bare[1]

    @property
    def station(self) -> str:
        return self._around("station", self.is_)

    @property
    def stations(self) -> str:
        return self._around("stations", self.are)

    def _around(self, noun: str, finite: str) -> str:
        if self.adjective:
            return f"{self.adjective} {noun}"
        is_short = self.said.reduced.startswith(("with", "in ", "on ", "next ", "at "))
        is_short &= " its " not in finite and " their " not in finite
        return f"{noun} {self.said.reduced}" if is_short else f"{noun} that {finite}"


class Conditions:
    """Those of one question. No two are about one attribute, or name one station or line."""

    def __init__(self, network: Network, rng: Random, row: op.Rows = IT) -> None:
        self._network, self._rng, self._row = network, rng, row
        self.used: set[str] = set()

    def name(self, kind: str, node: str) -> Named:
        found = self._network.name(kind, node)
        if found.find.name in self.used:
            raise UnsayableError("a name twice")
        self.used.add(found.find.name)
        return found

    def line_at(self, station: str) -> str:
        return one_of(self._network.on[station], self._rng)

    def number(self, number: int) -> str:
        is_spelt = number <= 10 and self._rng.random() < 0.5
        return mark(IN_WORDS[number] if is_spelt else str(number), number)

    def column(self, options: list[Column]) -> Column:
        chosen = one_of([each for each in options if each.name not in self.used], self._rng)
        self.used.add(chosen.name)
        return chosen

    # Each of the rest is a phrase, and takes the station that it is to hold of.

    def has(self, station: str) -> Condition:
        column = self.column(self._network.of_stations)
        if column.is_flag:
            return self._flag(column)
        value, said = self._value(column, column.cells[station])
        if _NO in said and self._row is not IT:
            raise UnsayableError("“Does A play no music?”")
        return self._valued(column, said, self._test(column, "==", value))

    def has_facility(self, station: str) -> Condition:
        return self._flag(self.column([it for it in self._network.of_stations if it.is_flag]))

    def has_either(self, station: str) -> Condition:
        options = self._network.of_stations
        column = self.column([each for each in options if len(each.values) > 2])
        own = column.cells[station]
        other = one_of([each for each in column.values if each != own], self._rng)
        (first, one), (second, two) = sorted(self._value(column, each) for each in (own, other))
        if _NO in one + two:
            raise UnsayableError("“no or pop music”")
        test = op.Logic("or", *(self._test(column, "==", each) for each in (first, second)))
        return self._valued(column, f"{one} or {two}", test)

    def bounded(self, station: str) -> Condition:
        options = self._network.of_stations
        column = self.column(
            [it for it in options if it.is_number and (it.bounded or it.is_amount)]
        )
        # A bound at either end would say nothing, or just one value.
        value, said = self._value(column, one_of(column.values[1:-1], self._rng))
        own = column.cells[station]
        is_above = self._rng.random() < 0.5 if own in (None, value) else own > value
        sign, side, amount = (">=", "above", "least") if is_above else ("<=", "below", "most")
        test = self._test(column, sign, value)
        if column.bounded:
            return Condition(clause(column.bounded.format(n="{}", side=side)).filled(said), test)
        return Condition(clause(column.says[0]).filled(f"at {amount} {said}"), test)

    def lacks(self, station: str) -> Condition:
        return _denial(self.has(self._other(station)))

    def served(self, station: str) -> Condition:
        line = self.name(LINE, self.line_at(station))
        return Condition(clause("is on {}").filled(str(line)), _stops(line))

    def unserved(self, station: str) -> Condition:
        return _denial(self.served(self._other(station)))

    def terminus(self, station: str) -> Condition:
        line = self.name(LINE, self.line_at(station))
        degree = op.Count(op.Follow(IT, along=(LINK,), only=line.find))
        ends = op.Where(_stops(line), compare("==", degree, op.Constant(1)))
        return Condition(clause("is at an end of {}").filled(str(line)), ends)

    def beside(self, station: str) -> Condition:
        other = self.name(STATION, self._network.walk(station, 1, self._rng))
        said = clause("is next to {}").filled(str(other))
        return Condition(said, op.Follow(other.find, along=(LINK,)))

    def near(self, station: str) -> Condition:
        stops = self._rng.randint(2, 5)
        other = self.name(STATION, self._network.walk(station, stops - 1, self._rng))
        said = clause("is within {}").filled(f"{self.number(stops)} stops of {other}")
        return Condition(said, op.Within(other.find, op.Constant(stops), along=self._network.along))

    def shares_line(self, station: str) -> Condition:
        fellows = self._network.on[self.line_at(station)]
        other = self.name(STATION, one_of(fellows, self._rng))
        stops = op.Follow(op.Follow(other.find, along=(ON,)), along=(ON,))
        said = clause("shares {}").filled(f"a line with {other}")
        return Condition(said, op.Join("-", stops, other.find))

    def _other(self, station: str) -> str:
        return self._network.walk(station, 4, self._rng)

    def _flag(self, column: Column) -> Condition:
        said = clause(one_of(column.says, self._rng))
        is_adjective = said.auxiliary[0] == "is" and " " not in said.bare[0]
        return Condition(said, op.Get(self._row, column.name), said.bare[0] * is_adjective)

    def _value(self, column: Column, cell: Any) -> tuple[Any, str]:
        if cell not in column.values:
            raise UnsayableError("it has no value")
        value = plain(cell)
        return value, mark(column.spelt.get(str(value), str(value)), value)

    def _valued(self, column: Column, value: str, test: op.Value) -> Condition:
        phrase = one_of(column.says, self._rng)
        return Condition(clause(phrase).filled(value), test, value * (phrase == "is {}"))

    def _test(self, column: Column, sign: str, value: Any) -> op.Value:
        return compare(sign, op.Get(self._row, column.name), op.Constant(value))


def joined(phrase: str, first: Condition, second: Condition) -> Condition:
    """By "and", "or" or "but_not". It has no form that follows "Does ..."."""
    second = _denial(second) if phrase == "but_not" else second
    joint = phrase.removesuffix("_not")
    # "Is clean and in zone 1", where the verb would only be repeated.
    is_shared = phrase != "but_not" and first.does == second.does == "is"
    rest = second.said.bare if is_shared else second.said.finite
    one, many = (f"{first.said.finite[n]} {joint} {rest[n]}" for n in (0, 1))
    meaning = op.Logic("or" if phrase == "or" else "and", first.meaning, second.meaning)
    return Condition(Clause((one, many), ("", ""), ("", "")), meaning)


def narrowed(rows: op.Rows, meaning: Any) -> op.Rows:
    """Those of the rows that meet a condition."""
    if isinstance(meaning, op.Rows):
        return meaning if isinstance(rows, op.All) else op.Join("&", rows, meaning)
    if _is_test(meaning):
        if isinstance(rows, op.Where):
            return op.Where(rows.of, op.Logic("and", rows.test, meaning))
        return op.Where(rows, meaning)
    if isinstance(meaning, op.Not):
        return op.Join("-", rows, narrowed(EVERY_STATION, meaning.of))
    if meaning.verb == "and":
        return narrowed(narrowed(rows, meaning.left), meaning.right)
    sides = (narrowed(EVERY_STATION, side) for side in (meaning.left, meaning.right))
    return narrowed(rows, op.Join("|", *sides))


def opposite(meaning: Any) -> op.Value:
    if isinstance(meaning, op.Compare) and meaning.verb == "==":
        return compare("!=", meaning.left, meaning.right)
    return op.Not(meaning)


def _is_test(meaning: Any) -> bool:
    if isinstance(meaning, op.Not | op.Logic):
        return all(_is_test(part) for part, _ in meaning.parts)
    return not isinstance(meaning, op.Rows)


def _stops(line: Named) -> op.Follow:
    return op.Follow(line.find, along=(ON,))


def _denial(condition: Condition) -> Condition:
    return Condition(_denied(condition.said), opposite(condition.meaning))


def _denied(said: Clause) -> Clause:
    if _NO in said.finite[0] or " or " in said.finite[0]:
        raise UnsayableError("its denial would be hard to read")
    return said.denied("not")
