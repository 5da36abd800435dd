"""What a step does, as an instruction: "select the stations adjacent to Bank"; and what it gave."""

from typing import Any, assert_never

from macgraph.graph.words import series
from macgraph.plan import operations as op
from macgraph.reply.english.attribute_words import cell
from macgraph.reply.english.quantities import in_any_unit
from macgraph.reply.english.questions import best_route, each_of, on_the_way
from macgraph.reply.english.sets import English
from macgraph.reply.english.writing import amount, settled

_MOST_NAMED = 3


def title(plan: op.Plan, english: English) -> str:
    return settled(_title(plan, english)).removesuffix(",")


def rows_found(plan: op.Rows, names: list[str], size: int, english: English) -> str:
    """A few by name, or else "49 stations"."""
    if size <= _MOST_NAMED:
        return series(names) or "none"
    is_groups = plan.type.sort == "groups"
    return f"{size:,} {'values' if is_groups else english.graph.noun(plan.type).plural}"


def result(plan: op.Value | op.Report, answer: Any, english: English) -> str:
    """An answer in a few words: "11", "yes", "no route"."""
    match in_any_unit(plan) if isinstance(plan, op.Value) else plan:
        case op.Route() | op.Distance() as way if answer is None:
            return f"no {english.graph.route(way)}"
        case op.Distance("distance") as way if way.by in (op.STOPS, op.CHANGES):
            return amount(answer, english.quantities.measure(way))
        case op.Route() as way if isinstance(answer, list) and len(answer) > _MOST_NAMED:
            return f"{len(answer):,} {on_the_way(way, english).plural}"
        case op.InOrder():
            return amount(len(answer), "stop")
        case op.Table():
            return amount(len(answer), "row")
    if isinstance(plan, op.Value) and plan.type.sort != "flag":
        return english.quantities.said(answer, plan)
    return cell(answer)


def _title(plan: op.Plan, english: English) -> str:
    if isinstance(plan, op.Rows):
        phrase = english.phrase(plan)
        if isinstance(plan, op.Find):
            return f"find {phrase.name}"
        if phrase.name and phrase.clauses:
            return f"check that {english.claim(op.Exists(plan)).yes}"
        return f"{'take' if phrase.is_listed else 'select'} {phrase.definite()}"
    if isinstance(plan, op.Value):
        if plan.type.sort == "flag" and not plan.type.is_list:
            return f"decide whether {english.claim(plan).yes}"
        if isinstance(plan, op.Count):
            return f"count {english.phrase(plan.of).definite(2)}"
        return (
            f"{'read' if isinstance(plan, op.Get) else 'work out'} {english.quantities.whole(plan)}"
        )
    match plan:
        case op.Route():
            return f"find the {best_route(plan, english)} {english.journey(plan)}"
        case op.InOrder():
            return f"put the stops of {english.phrase(plan.of).definite()} in order"
        case op.Table():
            return f"fill in a row for {each_of(plan.of, english)}"
        case op.One():
            return f"name {english.phrase(plan.of).definite(1)}"
    assert_never(plan)
