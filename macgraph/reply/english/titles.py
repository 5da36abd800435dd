"""What a step does, as an instruction: "select the stations adjacent to Bank"."""

from typing import assert_never

from macgraph.plan import operations as op
from macgraph.reply.english.questions import best_route, each_of
from macgraph.reply.english.sets import English
from macgraph.reply.english.writing import settled


def title(plan: op.Plan, english: English) -> str:
    return settled(_title(plan, english)).removesuffix(",")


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
