"""An answer as a sentence: a reply's `text`."""

from typing import Any, assert_never

from macgraph.graph.schema import LINK
from macgraph.graph.words import series
from macgraph.plan import operations as op
from macgraph.reply.english.attribute_words import cell, is_duration
from macgraph.reply.english.claims import claim
from macgraph.reply.english.clause import BE
from macgraph.reply.english.directions import Findings, directions, in_order
from macgraph.reply.english.idioms import termini_of
from macgraph.reply.english.questions import different, each_of, heading, on_the_way, unbound
from macgraph.reply.english.sets import English
from macgraph.reply.english.writing import amount, figure, is_plural, sentence, there_are

_POINTS = "north north-east east south-east south south-west west north-west".split()
_MOST_ROWS = 8


def answer_text(plan: op.Plan, answer: Any, found: Findings, english: English) -> str:
    return unbound(_text(plan, answer, found, english))


def _text(plan: op.Plan, answer: Any, found: Findings, english: English) -> str:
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
            else f"there {BE.said(count > 1, False)} no {phrase.counted(count)}"
        )
    said = series(names) if plan.type.sort == "nodes" else series([*map(cell, names)])
    if line := termini_of(plan):
        return f"{english.phrase(line).definite()} ends at {said}"
    if phrase.name:
        return f"that is {said}"
    return f"{phrase.definite(len(names))} {BE.said(len(names) > 1, False)} {said}"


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
    match plan:
        case op.Exists(op.Join("&", op.Find() as one, op.Follow(op.Find() as other) as way)):
            lines = list(dict.fromkeys(leg.line for leg in found.legs if leg.line))
            if answer and lines and (way.along, way.direction) == ((LINK,), "either"):
                return f"Yes. {one.name} and {other.name} are adjacent on {series(lines)}."
    said = claim(plan, english)
    return word + sentence(said.yes if answer else said.no)


def _statement(plan: op.Value, answer: Any, english: English) -> str:
    quantities = english.quantities
    match plan.of if isinstance(plan, op.Convert) else plan:
        case op.Count(op.Groups() as groups):
            return there_are(answer, " ".join(different(groups, answer, english)))
        case op.Count(rows):
            return there_are(answer, english.phrase(rows).counted(answer))
        case op.Distance() as way:
            return _distance(way, answer, plan.type.unit, english)
        case op.RouteCount() as routes:
            return there_are(answer, f"route{'s' * (answer != 1)} {english.journey(routes)}")
        case op.Get(of) as cell if event := english.graph.event(cell):
            happened = f"{english.phrase(of).definite(1)} was {event}"
            if answer is None:
                return f"it is not recorded when {happened}"
            return f"{happened} {'in' if cell.type.sort == 'number' else 'on'} {answer}"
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
    be = BE.said(is_plural(quantities.noun(plan)), False)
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
        return (
            f"it takes {english.quantities.cost_said(answer, unit, way)} to get {journey}{waiting}"
        )
    least = amount(answer, unit) if unit else figure(answer)
    return f"the least {english.quantities.measure(way)} {journey} is {least}"


def _tabled(plan: op.Table, rows: list[list[Any]], english: English) -> str:
    if not rows:
        return f"there are no {english.phrase(plan.of).counted(2)}"
    names = [heading(each, english) for each in plan.columns]
    labels = len(rows[0]) - len(names)

    def said(value: Any, column: op.Value | op.Rows) -> str:
        return (
            cell(value) if isinstance(column, op.Rows) else english.quantities.said(value, column)
        )

    def entry(row: list[Any], is_alone: bool) -> str:
        cells = map(said, row[labels:], plan.columns)
        facts = "; ".join(map("{}: {}".format, names, cells) if is_alone else cells)
        return " to ".join(map(cell, row[:labels])) + (f" ({facts})" if facts else "")

    if len(rows) == 1:
        return entry(rows[0], is_alone=True)
    shown = [entry(row, is_alone=False) for row in rows[:_MOST_ROWS]]
    more = [f"{len(rows) - len(shown):,} more"] if len(rows) > len(shown) else []
    subject = f"the {series(names) or 'name'} for {each_of(plan.of, english).removesuffix(',')}"
    return f"{subject}: {series(shown + more)}"
