"""Attributes and their values in words, from nothing but the attributes' names and cells."""

import re
from functools import lru_cache

from macgraph.graph.cells import Scalar
from macgraph.graph.schema import NAME, Attribute
from macgraph.graph.units import MINUTES, SPELLINGS, UNITS, converted, unit_of
from macgraph.graph.words import attribute_name, default_vocabulary, series, spoken
from macgraph.plan.operations import COORDINATES
from macgraph.reply.english.clause import BE, HAVE, Clause
from macgraph.reply.english.verbs import lemmas_of
from macgraph.reply.english.writing import amount, figure

_ADJECTIVE = re.compile(r"(ed|ble|free|ive|ous|ful|less|open|remote|major|public|online|urgent)$")
_PARTICIPLE = re.compile(r"([a-z]+ed|born|built|written)( at| on| in)?")
_EVENTS = {"born": "birth", "released": "release", "opened": "opening", "founded": "founding"}
_YEARS = range(1000, 2200)
# These are numbers that nobody groups by thousands.
_LABEL = re.compile(r"\b(id|code|number|no|phone|zip|postcode|year|isbn)\b")
_LEAST_GROUPED = 10_000
_SHORTEST_COMPOUND, _SHORTEST_PART = 8, 4
_SMALL_WORDS = ("in", "on", "of", "per", "id")


@lru_cache(maxsize=4096)
def noun_of(attribute: str) -> str:
    """`unitprice` is "unit price", and `length_km` is "length"."""
    name = re.sub(r" free$", "-free", attribute_name(attribute))
    head, _, last = name.rpartition(" ")
    if head and unit_of(attribute) and last.strip("()") in SPELLINGS:
        return head
    is_known = attribute in (NAME, *COORDINATES, *default_vocabulary().attributes)
    if is_known or len(name) < _SHORTEST_COMPOUND or not (name.isalpha() and name.isascii()):
        return name
    return " ".join(_split(name) or [name])


def event_of(attribute: Attribute) -> str:
    """The participle, if the attribute says when something happened: "released", "born"."""
    match = _PARTICIPLE.fullmatch(attribute_name(attribute.name))
    if not match or attribute.is_list or attribute.sort not in ("number", "date"):
        return ""
    cells = attribute.cells
    is_time = attribute.sort == "date" or (cells.min() in _YEARS and cells.max() in _YEARS)
    return match[1] if is_time else ""


def time_of(event: str, is_date: bool) -> str:
    """As "birth year", or "date shipped"."""
    noun = "date" if is_date else "year"
    return f"{_EVENTS[event]} {noun}" if event in _EVENTS else f"{noun} {event}"


def flag(attribute: str) -> Clause:
    """That a thing "is step-free", or "has toilets"."""
    name, first_word = noun_of(attribute), spoken(attribute).partition(" ")[0]
    if first_word == "is" or (first_word != "has" and _ADJECTIVE.search(name)):
        return Clause(BE, other=name, is_adjective=" " not in name)
    return Clause(HAVE, other=name)


def is_duration(attribute: str) -> bool:
    return bool(unit := unit_of(attribute)) and UNITS[unit].standard == MINUTES


def total_of(total: float, attribute: str) -> str:
    """What an attribute adds up to along a route, in the standard unit."""
    if not (unit := unit_of(attribute)):
        return figure(total)
    return amount(converted(total, unit, UNITS[unit].standard), UNITS[unit].standard)


def cell(value: Scalar | list[Scalar] | None, attribute: str = "") -> str:
    """A value as the graph holds it."""
    if isinstance(value, list):
        return series([cell(each, attribute) for each in value]) or "none"
    if value is None or isinstance(value, bool):
        return {None: "not recorded", True: "yes", False: "no"}[value]
    if isinstance(value, str):
        return value
    if unit := unit_of(attribute):
        return amount(value, unit)
    is_label = abs(value) < _LEAST_GROUPED or _LABEL.search(spoken(attribute))
    return str(value) if is_label else f"{value:,}"


def _split(name: str) -> list[str] | None:
    """Words that were run together, if the dictionary has them all."""
    if _is_word(name):
        return [name]
    for at in range(len(name) - 1, 0, -1):
        if _is_word(name[:at]) and (rest := _split(name[at:])):
            return [name[:at], *rest]
    return None


def _is_word(letters: str) -> bool:
    return letters in _SMALL_WORDS or (len(letters) >= _SHORTEST_PART and bool(lemmas_of(letters)))
