"""Looks up the words that the planner pointed at, as what its plan needs there."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from macgraph.graph.schema import NAME
from macgraph.parse.lexicon import Resolution, resolved
from macgraph.parse.planner import figures
from macgraph.parse.planner.glossary import Glossary, Value
from macgraph.parse.planner.words import Word
from macgraph.parse.resolve import Resolved, chosen
from macgraph.plan import operations as op
from macgraph.plan.building import Row, Said, rewritten
from macgraph.plan.comparing import TEXT_TESTS
from macgraph.plan.referent import LITERAL, VALUE, Referent

_Key = tuple[Said, object]
"""The same words may be wanted as two things."""


class Literals:
    """The mentions of one reading, and its plan for each way of taking them."""

    def __init__(
        self,
        plan: op.Plan,
        text: str,
        words: Sequence[Word],
        glossary: Glossary,
        choices: Mapping[str, str],
    ) -> None:
        self._plan, self._text, self._words, self._glossary = plan, text, words, glossary
        self.is_existence = isinstance(plan, op.Exists) and isinstance(plan.of, op.Find)
        self.notes: list[str] = []
        parts = {key: part for part in plan.walk() if (key := _key(part))}
        self._keys = sorted(parts, key=lambda key: key[0])
        found = (self._mention(parts[key], key[0]) for key in self._keys)
        self.mentions = [chosen(each, choices) for each in found]

    @property
    def places(self) -> set[int]:
        """Those of the words that were pointed at."""
        return {at for (first, last), _ in self._keys for at in range(first, last + 1)}

    def filled(self, referents: Sequence[Referent]) -> op.Plan:
        given = dict(zip(self._keys, referents, strict=True))
        return rewritten(self._plan, lambda it: _with(it, given[key]) if (key := _key(it)) else it)

    def _mention(self, part: Any, said: Said) -> Resolved:
        start, end = self._words[said.first].start, self._words[said.last].end
        typed = self._text[start:end]
        if isinstance(part, op.Find):
            found = self._glossary.find_node(self._text, start, end, part.kind, self.is_existence)
            return Resolved(typed, start, end, part.kind, found)
        if row := _text_attribute(part):
            return Resolved(typed, start, end, VALUE, self._value(typed, row, part))
        literal = self._literal(typed, part)
        options = [] if literal is None else [Referent(LITERAL, typed, value=literal)]
        return Resolved(
            typed, start, end, LITERAL, Resolution("exact" if options else "none", options)
        )

    def _value(self, typed: str, row: Row, test: Any) -> Resolution:
        glossary = self._glossary
        if row == ("node attribute", NAME):
            found = glossary.find_node(typed, 0, len(typed), min(test.left.of.type.names), False)
            return found._replace(options=[_referent(Value(row, it.name)) for it in found.options])

        def fits(value: Value) -> bool:
            return value.row == row

        if values := list(filter(fits, glossary.values_called(typed))):
            spelt = [each for each in values if each.text == typed]
            return resolved("exact", list(map(_referent, spelt or values)))
        if glossary.has_value(row, typed):
            return resolved("exact", [_referent(Value(row, typed))])
        if values := glossary.values.near(typed, fits):
            return resolved("near", list(map(_referent, values)))
        return Resolution("none", list(map(_referent, glossary.values.suggestions(typed, fits))))

    def _literal(self, typed: str, part: op.Plan) -> int | float | str | None:
        if isinstance(part, op.Rank | op.Sort):
            return figures.whole(typed)
        if isinstance(part, op.Compare):
            if part.verb in TEXT_TESTS or part.left.type.sort == "text":
                return typed
            if decade := figures.decade(typed):
                return decade
            if part.left.type.sort == "date":
                return figures.date(typed)
        if (amount := figures.amount(typed)) is None:
            return None
        unit = "" if self._is_in_own_unit(part, amount.number, amount.unit) else amount.unit
        if not unit and not amount.or_more:
            return amount.number
        return f"{amount.number}{'+' * amount.or_more} {unit}".strip()

    def _is_in_own_unit(self, test: op.Plan, number: float, unit: str) -> bool:
        """An attribute that names no unit is taken to be in the one asked, if the number fits."""
        if not (unit and isinstance(test, op.Compare) and isinstance(cell := test.left, op.Get)):
            return False
        entry = next(each for each in self._glossary.entries if each.row == _row(cell))
        if cell.type.unit or not entry.range or not entry.range[0] <= number <= entry.range[1]:
            return False
        self.notes.append(f"(The graph gives “{cell.attribute}” no unit; I took it to be {unit}.)")
        return True


def _key(part: Any) -> _Key | None:
    match part:
        case op.Find(name=Said() as said):
            return said, part.kind
        case op.Rank(place=Said() as said) | op.Sort(count=Said() as said):
            return said, int
        case op.Within(limit=op.Constant(Said() as said)):
            return said, float
        case op.Compare(right=op.Constant(Said() as said)):
            return said, (part.verb, getattr(part.left, "attribute", None))
    return None


def _with(part: Any, referent: Referent) -> Any:
    value: Any = referent.name if referent.value is None else referent.value
    match part:
        case op.Find():
            return op.Find(part.kind, referent.name, referent.ids)
        case op.Rank():
            return replace(part, place=value)
        case op.Sort():
            return replace(part, count=value)
        case op.Within():
            return replace(part, limit=op.Constant(value))
    return replace(part, right=op.Constant(value))


def _text_attribute(part: op.Plan) -> Row | None:
    """That which is tested for one of its own values."""
    match part:
        case op.Compare("==" | "!=", op.Get() as cell) if cell.type.sort == "text":
            return _row(cell)
    return None


def _row(cell: op.Get) -> Row:
    is_of_edges = cell.of.type.sort == "edges"
    return Row("edge attribute" if is_of_edges else "node attribute", cell.attribute)


def _referent(value: Value) -> Referent:
    return Referent(VALUE, value.text, (), value.row.name, value.text)
