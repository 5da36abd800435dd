"""An answer as a sentence: a reply's `text`."""

from typing import Any, assert_never, cast

from macgraph.graph.schema import LINK
from macgraph.graph.words import series
from macgraph.plan import operations as op
from macgraph.reply.english.attribute_words import cell, is_duration
from macgraph.reply.english.directions import Findings, directions, in_order
from macgraph.reply.english.idioms import first_as_subject, termini_of
from macgraph.reply.english.nouns import is_plural, singular
from macgraph.reply.english.quantities import in_any_unit
from macgraph.reply.english.questions import (
    column_labels,
    column_names,
    different,
    each_of,
    least,
    on_the_way,
)
from macgraph.reply.english.relation_words import happening
from macgraph.reply.english.sets import English
from macgraph.reply.english.verbs import BE
from macgraph.reply.english.writing import (
    amount,
    figure,
    in_full,
    sentence,
    there_are,
    words,
)

_POINTS = "north north-east east south-east south south-west west north-west".split()
_MOST_ROWS = 8


def answer_text(plan: op.Plan, answer: Any, found: Findings, english: English) -> str:
    if isinstance(plan, op.Rows):
        return sentence(_listing(plan, answer, english))
    if isinstance(plan, op.Value):
        if plan.type.sort == "flag" and not plan.type.is_list:
            return _verdict(plan, answer, found, english)
        return sentence(_statement(plan, answer, english))
    match plan:
        case op.Route():
            return directions(plan, answer, found, english)
        case op.InOrder():
            return in_order(plan, answer, found, english)
        case op.Table():
            return sentence(_tabled(plan, answer, english))
        case op.One():
            if answer is None:
                return sentence(f"{english.phrase(plan.of).definite(1)} is not recorded")
            names = answer if isinstance(answer, list) else [answer]
            return sentence(_listing(plan.of, names, english))
    assert_never(plan)


def _listing(plan: op.Rows, names: list[Any], english: English) -> str:
    phrase = english.phrase(plan)
    if not names:
        count = 1 if phrase.is_one else 2
        return (
            "there are none"
            if phrase.name
            else f"there {BE.said(count > 1)} no {phrase.counted(count)}"
        )
    said = (
        series(names)
        if plan.type.sort == "nodes"
        else series([_key(each, plan, english) for each in names])
    )
    if line := termini_of(plan):
        return f"{english.phrase(line).definite()} ends at {said}"
    if phrase.name or (phrase.members and phrase.is_bare):
        return f"{'those are' if len(names) > 1 else 'that is'} {said}"
    return f"{phrase.definite(len(names))} {BE.said(len(names) > 1)} {said}"


def _key(value: Any, rows: op.Rows, english: English) -> str:
    """What a row goes by: for a group, a value in the style of its attribute."""
    while rows.type.sort == "groups" and not isinstance(rows, op.Groups):
        rows = cast(op.Rows, rows.parts[0][0])
    return english.quantities.said(value, rows.by) if isinstance(rows, op.Groups) else cell(value)


def _verdict(plan: op.Value, answer: bool | None, found: Findings, english: English) -> str:
    word = "" if answer is None else "Yes. " if answer else "No. "
    if isinstance(plan, op.Compare) and (answer is None or not isinstance(plan.left, op.Get)):
        # The figures say more than that one is not above the other.
        sides = [
            (side, value) for side, value in found.sides if answer is not None or value is None
        ]
        if sides and all(side.type.sort != "flag" for side, _ in sides):
            return word + sentence(", and ".join(_statement(*each, english) for each in sides))
    if answer is None:
        return "That is not recorded."
    match first_as_subject(plan.of) if isinstance(plan, op.Exists) else None:
        case op.Join("&", op.Find() as one, op.Follow(op.Find() as other) as way):
            lines = list(dict.fromkeys(leg.line for leg in found.legs if leg.line))
            if answer and lines and (way.along, way.direction) == ((LINK,), "either"):
                return f"Yes. {one.name} and {other.name} are adjacent on {series(lines)}."
    said = english.claim(plan)
    return word + sentence(said.yes if answer else said.no)


def _statement(plan: op.Value, answer: Any, english: English) -> str:
    quantities = english.quantities
    match in_any_unit(plan):
        case op.Count(op.Groups() as groups):
            return there_are(answer, " ".join(different(groups, answer, english)))
        case op.Count(rows):
            return there_are(answer, english.phrase(rows).counted(answer))
        case op.Distance() as way:
            return _distance(way, answer, plan.type.unit, english)
        case op.RouteCount() as routes:
            return there_are(answer, f"route{'s' * (answer != 1)} {english.journey(routes)}")
        case op.Get(of) as cell if event := english.graph.attribute(cell).event:
            tense, participle = happening(event)
            happened = words(english.phrase(of).definite(1), tense.one, participle)
            if answer is None:
                return f"it is not recorded when {happened}"
            link = "in" if cell.type.sort == "number" else "on"
            return f"{happened} {link} {quantities.said(answer, plan)}"
        case op.Get(of) as cell if answer is not None and (
            things := english.graph.attribute(cell).counts
        ):
            number, noun = (
                quantities.said(answer, plan),
                singular(things) if answer == 1 else things,
            )
            return f"{english.phrase(of).definite(1)} has {number} {noun}"
        case op.Aggregate() if answer is None:
            return f"there are no values from which to work out {quantities.whole(plan)}"
        case op.Crow(verb, of, to) if answer is not None:
            start, end = (english.phrase(each).definite(1) for each in (of, to))
            if verb == "apart":
                return (
                    f"{start} and {end} are {quantities.said(answer, plan)} apart as the crow flies"
                )
            point = _POINTS[round(answer * len(_POINTS) / 360) % len(_POINTS)]
            return f"{end} is {point} of {start}, on a bearing of {answer:.0f} degrees"
    be = BE.said(is_plural(quantities.noun(plan)))
    return f"{quantities.whole(plan)} {be} {quantities.said(answer, plan)}"


def _distance(way: op.Distance, answer: float | None, unit: str, english: English) -> str:
    journey = english.journey(way)
    if answer is None:
        return f"there is no {english.graph.route(way)} {journey}"
    if way.verb == "count_between":
        return there_are(answer, f"{on_the_way(way, english).counted(answer)} on the way {journey}")
    if way.by == op.CHANGES and not answer:
        return f"no change is needed to get {journey}"
    if way.by in (op.STOPS, op.CHANGES) or is_duration(way.by):
        waiting = ", not counting any waiting" if unit and english.graph.is_transit(way) else ""
        cost = amount(answer, unit or english.quantities.measure(way))
        return f"it takes {cost} to get {journey}{waiting}"
    return f"{least(way, english)} {journey} is {amount(answer, unit) if unit else figure(answer)}"


def _tabled(plan: op.Table, rows: list[list[Any]], english: English) -> str:
    if not rows:
        return _listing(plan.of, [], english)
    names = column_labels(plan, english)
    labels = len(rows[0]) - len(names)

    def said(value: Any, column: op.Value | op.Rows) -> str:
        return (
            cell(value) if isinstance(column, op.Rows) else english.quantities.said(value, column)
        )

    def entry(row: list[Any], is_alone: bool) -> str:
        cells = map(said, row[labels:], plan.columns)
        facts = "; ".join(map("{}: {}".format, names, cells) if is_alone else cells)
        label = " to ".join(_key(each, plan.of, english) for each in row[:labels])
        return f"{label} ({facts})" if facts else label

    if len(rows) == 1:
        return entry(rows[0], is_alone=True)
    shown = [entry(row, is_alone=False) for row in rows[:_MOST_ROWS]]
    more = [f"{len(rows) - len(shown):,} more"] if len(rows) > len(shown) else []
    columns = in_full([f"the {each}" for each in column_names(plan, english)]) or "the name"
    return f"for {each_of(plan.of, english)}, {columns}: {series(shown + more)}"
