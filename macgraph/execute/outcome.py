"""The output unit's typed answer, and the evidence for it."""

import operator
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from macgraph.execute.arrays import NO_VIA
from macgraph.execute.edges import NOTHING
from macgraph.execute.executor import Executor, Taken
from macgraph.plan.plan import ATTRIBUTE, VIA, Answer, Op, Plan, Scalar, listed, number_of

MOST_EVIDENCE = 1000
_COMPARE = {Op.MORE: operator.gt, Op.FEWER: operator.lt, Op.EQUAL: operator.eq}


class Hop(NamedTuple):
    at: int
    to: int
    relation: str
    via: int


class Outcome(NamedTuple):
    answer: Answer
    executor: Executor
    route: list[Hop]
    """The way that the plan's last spread found to its target, if it found one."""


def read_out(plan: Plan, executor: Executor, name: Callable[[int], Scalar]) -> Outcome:
    """The answer, once every step is taken. Yes or no comes from the memory, through focus."""
    step, last = plan[-1], executor.taken[-1]
    rows, numbers = last.selected
    searches = [
        taken
        for each, taken in zip(plan, executor.taken, strict=True)
        if each.op is Op.SPREAD and each.second is not None
    ]
    found = searches[-1].selected.rows if searches else NOTHING
    route = _route(searches[-1], int(found[0])) if len(found) else []

    answer: Answer
    match step.op:
        case Op.ANY | Op.NONE:
            answer = None if executor.unrecorded and not len(rows) else last.memory.verdict > 0
        case Op.MORE | Op.FEWER | Op.EQUAL:
            other = (
                number_of(step, executor.referents)
                if step.second is None
                else len(executor.taken[step.second].selected.rows)
            )
            answer = _COMPARE[step.op](len(rows), other or 0)
        case Op.SEVERAL:
            answer = len(rows) > 1
        case Op.COUNT:
            answer = len(rows)
        case Op.TOTAL:
            answer = int(numbers.sum())
        case Op.LIST:
            answer = listed([name(row) for row in rows.tolist()])
        case _ if not len(rows):
            answer = None
        case Op.VALUE:
            values = listed([name(row) for row in rows.tolist()])
            answer = values[0] if len(values) == 1 else values
        case Op.DISTANCE:
            answer = int(numbers.min())
        case Op.BETWEEN:
            answer = max(int(numbers.min()) - 1, 0)
        case _:
            answer = [name(row) for row in (*(hop.at for hop in route), int(rows[0]))]
    return Outcome(answer, executor, route)


def evidence(plan: Plan, outcome: Outcome) -> tuple[list[int], list[Hop]]:
    """The nodes named and those in the answer, with the route or the last edges that led there."""
    taken, size = outcome.executor.taken, outcome.executor.arrays.size
    final = taken[-1].selected.rows[:MOST_EVIDENCE]
    hops = list(outcome.route)
    nodes = [hop.at for hop in hops]
    for step, done in zip(plan, taken, strict=True):
        if step.op is Op.FIND:
            nodes += done.selected.rows.tolist()
        elif (
            step.op is Op.FOLLOW and len(final) and step.action.relations[0] not in (VIA, ATTRIBUTE)
        ):
            for part in done.crossed[0]:
                leads = final.take(final.searchsorted(part.to), mode="clip") == part.to
                columns = (
                    column[leads][:MOST_EVIDENCE].tolist()
                    for column in (part.at, part.to, part.via)
                )
                hops += [
                    Hop(at, to, part.relation, via) for at, to, via in zip(*columns, strict=True)
                ]
    nodes += [row for row in final.tolist() if row < size]
    # A two-way feed may hold one link as two one-way edges.
    once = {(frozenset(hop[:2]), *hop[2:]): hop for hop in hops}
    return list(dict.fromkeys(nodes)), list(once.values())


def _route(spread: Taken, end: int) -> list[Hop]:
    """Back from the end along the opened edges, keeping to one line for as long as any goes on."""
    legs: list[list[Hop]] = []
    riding: set[int] = set()
    for crossed in reversed(spread.crossed):
        into = [
            Hop(int(part.at[edge]), end, part.relation, int(part.via[edge]))
            for part in crossed
            for edge in np.flatnonzero(part.to == end)
        ]
        if not into:
            break
        into = [hop for hop in into if hop.via in riding] or into
        end = into[0].at
        legs.append([hop for hop in into if hop.at == end])
        riding = {hop.via for hop in legs[-1]}
    route: list[Hop] = []
    for options in reversed(legs):
        via = route[-1].via if route else NO_VIA
        route.append(next((hop for hop in options if hop.via == via), options[0]))
    return route
