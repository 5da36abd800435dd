"""A ranking in words: "the 3 most northerly stations", "the person who acted in the most films"."""

from __future__ import annotations

from typing import TYPE_CHECKING

from macgraph.plan import operations as op
from macgraph.reply.english.clause import Clause
from macgraph.reply.english.comparisons import COMPASS, happened
from macgraph.reply.english.phrase import Phrase
from macgraph.reply.english.quantities import in_any_unit
from macgraph.reply.english.verbs import BE, HAVE
from macgraph.reply.english.writing import figure, words

if TYPE_CHECKING:
    from macgraph.reply.english.sets import English

IN_ORDER = ("in order of", "in reverse order of")
_ORDINALS = dict(enumerate(["", "second", "third", "fourth", "fifth", "sixth", "seventh"], 1))


def ranked(plan: op.Rank | op.Sort, phrase: Phrase, english: English) -> Phrase:
    phrase, by = phrase.among(), in_any_unit(plan.by)
    is_high = plan.verb in ("highest", "descending")
    if isinstance(plan, op.Sort) and plan.count is None:
        return phrase._replace(last=_order(by, is_high, english), is_one=False)
    place = _ordinal(plan.place) if isinstance(plan, op.Rank) else ""
    count = (
        figure(plan.count) if isinstance(plan, op.Sort) and plan.count and plan.count > 1 else ""
    )
    phrase = phrase._replace(rank=count, is_one=not count)
    match by:
        case op.Get(op.It(), attribute) if attribute in COMPASS:
            most = f"most {COMPASS[attribute][is_high]}erly"
            return phrase._replace(rank=words(count, place, most))
    return phrase._replace(last=_extreme(by, place, is_high, english)._replace(binds=True))


def _order(by: op.Value, is_high: bool, english: English) -> Clause:
    key = words(*english.quantities.parts(by))
    if by.type.sort == "text":
        return Clause(BE, IN_ORDER[is_high], key, binds=True)
    first = english.quantities.extremes(by)[is_high]
    return Clause(BE, IN_ORDER[False], f"{key}, {first} first,", binds=True)


def _extreme(by: op.Value, place: str, is_high: bool, english: English) -> Clause:
    quantities = english.quantities
    if counted := english.comparisons.so_many(by, words("the", place, ("fewest", "most")[is_high])):
        return counted
    match by:
        case op.Get(op.It()) if event := quantities.wording(by).event:
            return happened(event, words(place, "most recently" if is_high else "earliest"))
        case op.Distance("distance", to=op.It()) | op.Crow("apart", to=op.It()):
            link = words(place, "furthest from" if is_high else "nearest to")
            return Clause(BE, link, english.origin(by, says_measure=True))
    best = words("the", place, quantities.extremes(by)[is_high], *quantities.parts(by))
    return Clause(HAVE, "", best)


def _ordinal(place: int) -> str:
    suffix = "th" if 10 < place % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    return _ORDINALS.get(place, f"{place}{suffix}")
