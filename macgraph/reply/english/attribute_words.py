"""Attributes and their values in words, from nothing but the attributes' names and cells."""

import re
from functools import lru_cache
from typing import NamedTuple

from macgraph.graph.cells import Scalar
from macgraph.graph.dictionary import (
    PREPOSITIONS,
    base_of,
    is_participle,
    lemmas_of,
    unjoined,
)
from macgraph.graph.schema import NAME, Attribute
from macgraph.graph.units import MINUTES, SPELLINGS, UNITS, converted, unit_of
from macgraph.graph.words import attribute_name, default_vocabulary, series, spoken
from macgraph.plan.operations import COORDINATES
from macgraph.reply.english.clause import Clause
from macgraph.reply.english.nouns import PARTICIPLE, is_plural
from macgraph.reply.english.verbs import BE, HAVE, being, perfect, present
from macgraph.reply.english.writing import amount, exactly, figure

_EVENT = re.compile(rf"((?:first |last )?(?:{PARTICIPLE}))(?: at| on| in)?")
_EVENTS = {
    "born": "birth",
    "died": "death",
    "released": "release",
    "opened": "opening",
    "founded": "founding",
}
_YEARS = range(1000, 2200)
# These are numbers that nobody groups by thousands.
_LABEL = re.compile(r"\b(id|code|number|no|phone|zip|postcode|year|yr|isbn)\b(?! of)")
_HOW_MANY = re.compile(r"^(n|no of|num of|number of) ")
# These are plural, and yet are not counted.
_AMOUNT = re.compile(
    r"\b(arrears|assets|costs|damages|dues|earnings|expenses|fees|funds|liabilities|losses|odds|"
    r"proceeds|profits|revenues|sales|savings|takings|taxes|wages|winnings)\b"
)
_MEASURE = re.compile(
    r"(time|duration|period|life|delay|length|distance|dist|height|depth|width|elevation|altitude|radius|"
    r"diameter|span|range)$"
)
_OTHER_UNITS = frozenset("cm eur gb gbp kb kg kv kw kwh mb mg ml mm mw tb usd".split())
_AMENITY = re.compile(
    r"\b(access|boarding|lighting|parking|rail|seating|service|shelter|toilets|wifi)$"
)
_QUALITY = re.compile(r"[ -](free|friendly|accessible|compliant|capable|handed|owned|hosted)$")
_COINED_ADJECTIVE = re.compile(r"(ed|ic|al|ous|ble|ive|less)$")
_DONE_ONCE = frozenset("abdicated arrived died emigrated expired failed graduated won".split())


class Wording(NamedTuple):
    """How one attribute is spoken of."""

    noun: str
    event: str = ""
    """The participle, if it says when something happened: "released", "born"."""
    counts: str = ""
    """The things that it is the number of, if any: "seats"."""
    is_time: bool = False
    is_label: bool = False
    """Its numbers are names, as years and codes are."""


def wording(attribute: Attribute) -> Wording:
    name, sort = noun_of(attribute.name), attribute.sort
    if attribute.is_list:
        return Wording(name)
    if sort == "flag":
        return Wording(name if flag(attribute.name).verb == HAVE else f"{name} status")
    cells = attribute.cells
    may_be_year = sort == "number" and cells.min() in _YEARS and cells.max() in _YEARS
    time = "date" if sort == "date" else "year" if may_be_year else ""
    if time and (match := _EVENT.fullmatch(name)):
        event = match[1]
        noun = f"{_EVENTS[event]} {time}" if event in _EVENTS else f"{time} {event}"
        return Wording(noun, event, is_time=True, is_label=True)
    is_time = sort == "date" or (sort == "number" and bool(re.search(r"\b(year|yr)\b", name)))
    is_time &= sort == "date" or not re.search(r"\b(per|of the|a) year", name)
    if _is_no_noun(name) or (sort == "date" and is_plural(name)):
        noun = f"“{name}” {time or 'value'}"
        return Wording(noun, is_time=is_time or bool(time), is_label=bool(time))
    things = _HOW_MANY.sub("", name)
    is_whole = cells.dtype.is_integer() and not attribute.unit
    if is_whole and is_plural(things) and not _AMOUNT.search(things):
        return Wording(f"number of {things}", counts=things)
    is_label = may_be_year or bool(_LABEL.search(spoken(attribute.name)))
    return Wording(name, is_time=is_time, is_label=is_label)


@lru_cache(maxsize=4096)
def noun_of(attribute: str) -> str:
    """`unitprice` is "unit price", `length_km` is "length" and `cook_minutes` is "cook time"."""
    name = re.sub(r" free$", "-free", attribute_name(attribute))
    is_known = attribute in (NAME, *COORDINATES, *default_vocabulary().attributes)
    if spoken(attribute).endswith(" id") and not is_known:
        return f"{name} id"  # The highest "customer id" is not the highest "customer".
    head, _, last = name.rpartition(" ")
    head, last = head.removesuffix(" in"), last.strip("()")
    if head and last in SPELLINGS and (unit := unit_of(attribute)):
        if _MEASURE.search(head):
            return head
        return f"{head} time" if is_duration(attribute) else f"{head} in {unit}"
    if head and last in _OTHER_UNITS and not head.endswith(" per"):
        return f"{head} in {last}"
    return name if is_known else unjoined(name)


@lru_cache(maxsize=4096)
def flag(attribute: str) -> Clause:
    """That a thing "is step-free", "has toilets" or, if the name is neither, is "marked" so."""
    name, prefix = noun_of(attribute), spoken(attribute).partition(" ")[0]
    first, _, rest = name.partition(" ")
    if prefix == "has" or (prefix != "is" and first not in PREPOSITIONS and _is_had(name)):
        return Clause(HAVE, other=name)
    if first in PREPOSITIONS and rest:
        return Clause(BE, name)
    if _QUALITY.search(name) or _is_adjective(name):
        if prefix != "is" and name in _DONE_ONCE:
            return Clause(perfect(name))
        return Clause(BE, name) if rest else Clause(BE, other=name, is_adjective=True)
    if prefix == "is" and not rest and "NOUN" in lemmas_of(name):
        return Clause(BE, name) if name.endswith("ing") else Clause(being(name))
    # "Needs choir" is something done, and "accounts overdue" is not.
    if (base := base_of(first, "VBZ")) and set(lemmas_of(rest)) - {"VERB"} == {"NOUN"}:
        return Clause(present(first, base), other=rest)
    return Clause(BE, "marked", f"“{spoken(attribute).removeprefix('is ')}”")


def is_duration(attribute: str) -> bool:
    return bool(unit := unit_of(attribute)) and UNITS[unit].standard == MINUTES


def total_of(total: float, attribute: str) -> str:
    """What an attribute adds up to along a route, in the standard unit."""
    if not (unit := unit_of(attribute)):
        return figure(total)
    return amount(converted(total, unit, UNITS[unit].standard), UNITS[unit].standard)


def cell(value: Scalar | list[Scalar] | None) -> str:
    """A value as the graph holds it, when nothing is known of its attribute."""
    if isinstance(value, list):
        return series([cell(each) for each in value]) or "none"
    if value is None or isinstance(value, bool):
        return {None: "not recorded", True: "yes", False: "no"}[value]
    if isinstance(value, str):
        return value
    return str(int(value)) if value in _YEARS else exactly(value)


def _is_no_noun(name: str) -> bool:
    """As "since", "on hand" and "raised", which cannot follow "the"."""
    first, *_ = parts = name.split() or [name]
    return bool({first, parts[-1]} & PREPOSITIONS or re.fullmatch(PARTICIPLE, name))


def _is_had(name: str) -> bool:
    if _AMENITY.search(name):
        return True
    return " " not in name and is_plural(name) and "NOUN" in lemmas_of(name)


def _is_adjective(word: str) -> bool:
    if " " in word:
        return False
    if not (lemmas := lemmas_of(word)):
        return bool(_COINED_ADJECTIVE.search(word))
    return bool({"ADJ", "ADV"} & set(lemmas)) or is_participle(word)
