"""Routes in words: which line to take and where to change, or the facts that make up a path."""

from itertools import groupby
from typing import Any, NamedTuple

from macgraph.graph.words import series
from macgraph.plan import operations as op
from macgraph.reply.english.attribute_words import is_duration, total_of
from macgraph.reply.english.graph_words import TRANSFER
from macgraph.reply.english.nouns import is_plural
from macgraph.reply.english.questions import best_route
from macgraph.reply.english.sets import English
from macgraph.reply.english.writing import amount, sentence, words

_SHAPES = {
    "loop": " It forms a loop.",
    "branches": " It has branches, which are listed one after another.",
    "both ways": " It runs both ways from there, and one is listed after the other.",
}


class Leg(NamedTuple):
    """One edge of a route or of the evidence, in names."""

    at: str
    to: str
    relation: str
    """Empty where only the nodes of the route are known."""
    line: str | None
    is_forward: bool


class Findings(NamedTuple):
    """What was found on the way to an answer, that its sentence may tell."""

    legs: list[Leg]
    is_routed: bool = False
    cost: float | None = None
    """Of a route by an attribute."""
    shape: str = ""
    """Of a line in order."""
    sides: tuple[tuple[op.Value, Any], ...] = ()
    """Of a comparison, those that were worked out, each with its value."""


def directions(plan: op.Route, answer: Any, found: Findings, english: English) -> str:
    journey, is_transit, legs = english.journey(plan), english.graph.is_transit(plan), found.legs
    if not found.is_routed:
        return sentence(f"there is no {english.graph.route(plan)} {journey}")
    if not legs:
        return "You are already there." if is_transit else "Those are one and the same."
    if plan.verb == "next_stop":
        line = f", on {legs[0].line}" if legs[0].line and plan.only is None else ""
        return sentence(f"the next {english.quantities.step(plan)} {journey} is {answer}{line}")
    if plan.verb == "between":
        passed = f"the way {journey} passes {series(answer)}"
        return sentence(passed if answer else f"nothing lies on the way {journey}")
    if not legs[0].relation:
        text = sentence(f"the {best_route(plan, english)} {journey} is {series(answer)}")
    elif is_transit:
        text = sentence(_rides(legs, [english.phrase(each).name for each in plan.via]))
    else:
        steps, facts = amount(len(legs), "step"), series([_fact(leg, english) for leg in legs])
        text = sentence(f"the {best_route(plan, english)} {journey} has {steps}: {facts}")
    if found.cost is None:
        return text
    cost = total_of(found.cost, plan.by)
    if is_duration(plan.by):
        return f"{text} It takes {cost}{', not counting any waiting' * is_transit}."
    return f"{text} The total {english.quantities.measure(plan)} is {cost}."


def in_order(plan: op.InOrder, stops: list[str], found: Findings, english: English) -> str:
    line = english.phrase(plan.of).definite()
    if stops:
        text = sentence(f"in order, the stops of {line} are {series(stops)}")
        return text + _SHAPES.get(found.shape, "")
    start = plan.start and english.phrase(plan.start).definite()
    return sentence(f"{start} is not on {line}" if start else f"{line} has no stops")


def _rides(legs: list[Leg], waypoints: list[str]) -> str:
    """As in "from Bank, take the Central Line for 2 stops to Holborn, then change to ..."."""
    rides, before = list[str](), None
    for ride in _split(legs):
        line, stops = ride[0].line, amount(len(ride), "stop")
        passed = [leg.to for leg in ride[:-1] if leg.to in waypoints]
        to = f"to {ride[-1].to}" + (f" by way of {series(passed)}" if passed else "")
        if line is None:
            rides.append(f"transfer {to}" if ride[0].relation == TRANSFER else f"go {stops} {to}")
        else:
            verb = "take" if before is None else "turn back on" if line == before else "change to"
            rides.append(f"{verb} {line} for {stops} {to}")
        before = line
    return f"from {legs[0].at}, {', then '.join(rides)}"


def _split(legs: list[Leg]) -> list[list[Leg]]:
    """The legs of each ride. One ends where the line changes, or the way doubles back."""
    rides: list[list[Leg]] = []
    for _, same in groupby(legs, key=lambda leg: (leg.relation, leg.line)):
        rides.append([])
        for leg in same:
            if rides[-1] and leg.to == rides[-1][-1].at:
                rides.append([])
            rides[-1].append(leg)
    return rides


def _fact(leg: Leg, english: English) -> str:
    source, target = (leg.at, leg.to) if leg.is_forward else (leg.to, leg.at)
    said = english.graph.saying(leg.relation)
    if said.noun and is_plural(said.noun):
        return f"the {said.noun} of {source} include {target}"
    if said.noun:
        return f"the {said.noun} of {source} is {target}"
    return words(source, said.verb.said(is_many=False), said.link, target)
