"""Makes the two sides of a comparison one sort of thing, in one unit, or says why they are not."""

import re
from dataclasses import replace

from macgraph.errors import PlanError
from macgraph.graph.schema import Schema
from macgraph.graph.units import UNITS
from macgraph.graph.words import kinds_in_words, with_article
from macgraph.plan import operations as op
from macgraph.plan.amounts import amount_in
from macgraph.plan.choices import attribute_table
from macgraph.plan.types import FLAG, Type

LARGEST_WHOLE = 2**63 - 1
TEXT_TESTS = ("starts_with", "ends_with", "contains")
_DATE_PART = re.compile(r"\d{4}(-(0[1-9]|1[0-2])(-[0-3]\d([ T]\d{2}:\d{2}[-+:.\dZ]*)?)?)?")
_DECADE = re.compile(r"(\d{3}0)'?s")
_SORTS = {"number": "a number", "date": "a date", "text": "text", "flag": "a yes or no"}


def constant(value: bool | float | str, unit: str = "") -> op.Constant:
    if isinstance(value, bool):
        return op.Constant(value, type=FLAG)
    if isinstance(value, str):
        return op.Constant(value, unit, type=Type("date" if unit == op.DATE else "text"))
    number = value if abs(value) <= LARGEST_WHOLE else float(value)
    return op.Constant(number, unit, type=Type("number", unit=unit))


def comparison(test: op.Compare, schema: Schema) -> op.Value:
    left, right = test.left, test.right
    if isinstance(left, op.Constant) and test.verb not in TEXT_TESTS:
        if isinstance(right, op.Constant):
            raise PlanError("two constants cannot be compared")
        return comparison(mirrored(test), schema)
    if isinstance(right, op.Constant):
        if test.verb not in TEXT_TESTS and (spanned := _spanned(test, right)):
            return _joined([comparison(each, schema) for each in spanned], test.verb)
        right = _like(right, left.type, is_ordered=test.verb not in ("==", "!=", *TEXT_TESTS))
        if test.verb == "==" and isinstance(left, op.Get):
            _check_belongs(right, left, schema)
    sort = left.type.sort
    if right.type.sort != sort:
        raise PlanError(f"{_SORTS[sort]} cannot be compared with {_SORTS[right.type.sort]}")
    if test.verb in TEXT_TESTS and sort != "text":
        raise PlanError(f"{test.verb} is a test of text, not of {_SORTS[sort]}")
    if sort == "flag" and test.verb not in ("==", "!="):
        raise PlanError("a yes or no is neither more nor less than another")
    return op.Compare(test.verb, left, in_unit(right, left.type.unit), type=FLAG)


def as_number(value: op.Value) -> op.Value:
    """Text that spells an amount, as that amount. Any other value is left as it is."""
    if not (isinstance(value, op.Constant) and isinstance(value.value, str)):
        return value
    if (amount := amount_in(value.value)) is None:
        raise PlanError(f"“{value.value}” is not a number")
    if amount.or_more:
        raise PlanError(f"“{value.value}” is a range, so it can only follow ==")
    return constant(amount.number, amount.unit)


def in_unit(value: op.Value, unit: str) -> op.Value:
    """A value that has no unit of its own is taken to be in the one that it meets."""
    own = value.type.unit
    if not own or own == unit or (not unit and not isinstance(value, op.Constant)):
        return value
    if not unit:
        raise PlanError(f"the graph gives that quantity no unit, so it cannot be put in {own}")
    if UNITS[own].standard != UNITS[unit].standard:
        raise PlanError(f"{own} cannot be turned into {unit}")
    source = value.of if isinstance(value, op.Convert) else value
    if source.type.unit == unit:
        return source
    return op.Convert(source, unit, type=Type("number", unit=unit))  # type: ignore[arg-type]


def mirrored(test: op.Compare) -> op.Compare:
    verb = test.verb.translate(str.maketrans("<>", "><"))
    return replace(test, verb=verb, left=test.right, right=test.left)  # type: ignore[arg-type]


def _spanned(test: op.Compare, bound: op.Constant) -> list[op.Compare]:
    """The plain comparisons that "2+" or "1990s" stands for."""
    if not isinstance(bound.value, str) or test.left.type.sort not in ("number", "date"):
        return []
    if decade := _DECADE.fullmatch(bound.value):
        first, last = constant(int(decade[1])), constant(int(decade[1]) + 9)
        if test.verb in ("==", "!="):
            return [op.Compare(">=", test.left, first), op.Compare("<=", test.left, last)]
        return [replace(test, right=first if test.verb in ("<", ">=") else last)]
    amount = amount_in(bound.value)
    if amount and amount.or_more and test.verb in ("==", "!="):
        return [op.Compare(">=", test.left, constant(amount.number, amount.unit))]
    return []


def _joined(tests: list[op.Value], verb: str) -> op.Value:
    joined = tests[0] if len(tests) == 1 else op.Logic("and", tests[0], tests[1], type=FLAG)
    return op.Not(joined, type=FLAG) if verb == "!=" else joined


def _like(given: op.Constant, other: Type, is_ordered: bool) -> op.Value:
    """A constant as the sort of thing that it is compared with, where it can be one."""
    if other.sort == "number":
        return as_number(given)
    if other.sort == "date":
        if not _DATE_PART.fullmatch(str(given.value)):
            raise PlanError(f"“{given.value}” is not a date such as 1997, 1997-03 or 1997-03-31")
        return constant(str(given.value), op.DATE)
    # Digits in a column of text can be matched, but not put in order: "10" sorts before "9".
    if other.sort == "text" and given.type.sort == "number" and not is_ordered:
        return constant(str(given.value))
    return given


def _check_belongs(given: op.Value, cell: op.Get, schema: Schema) -> None:
    """Text that nothing here has is a fair "none", unless it plainly means something else."""
    rows = cell.of.type
    attribute = attribute_table(rows, schema)[cell.attribute]
    if not isinstance(given, op.Constant) or given.type.sort != "text" or attribute.sort != "text":
        return
    text = str(given.value)
    holders = attribute.holders_of(text)
    if holders & rows.names:
        return
    if others := holders & attribute.identifies:
        raise PlanError(
            f"“{text}” is the {cell.attribute} of {with_article(kinds_in_words(others))}, "
            f"not of any {kinds_in_words(rows.names)}"
        )
    if not holders and (spelt := attribute.spelling(text)):
        raise PlanError(f"no {cell.attribute} is spelt “{text}”, though one is spelt “{spelt}”")
