"""Whether a plan that the control unit produced can be run, and uses all that the question said."""

from functools import lru_cache

from macgraph.plan.v1.steps import (
    ATTRIBUTE,
    COMPARISONS,
    FLAG,
    NUMBER,
    PROPERTY,
    READ_OUTS,
    TESTS,
    VALUE,
    WORD_LABELS,
    Op,
    Plan,
    Step,
)

_JOINS = frozenset({Op.INTERSECT, Op.UNITE, Op.SUBTRACT})
_NAME = "a name"


@lru_cache(maxsize=4096)
def is_sound(plan: Plan, labels: tuple[str, ...]) -> bool:
    """`labels` are the mentions'. A mention or step that plays no part makes a plan unsound."""
    if plan[-1].op not in READ_OUTS:
        return False
    mentioned = {at for step in plan for at in (step.mention, step.detail)} - {None}
    used = {at for step in plan for at in (step.first, step.second, step.blocked)} - {None}
    if mentioned != set(range(len(labels))) or used != set(range(len(plan) - 1)):
        return False
    sorts = {None: None} | {
        at: label if label in WORD_LABELS else _NAME for at, label in enumerate(labels)
    }
    holds_values: list[bool] = []
    for step in plan:
        operands = [
            holds_values[at] for at in (step.first, step.second, step.blocked) if at is not None
        ]
        if not _has_its_operands(step, plan) or (
            sorts[step.mention],
            sorts[step.detail],
        ) not in _pointers(step):
            return False
        # A value leads nowhere and has no values of its own.
        if any(operands) and (step.action.relations or step.op in TESTS):
            return False
        if step.op in _JOINS and operands[0] != operands[1]:
            return False
        holds_values.append(ATTRIBUTE in step.action.relations or any(operands))
    return True


def _has_its_operands(step: Step, plan: Plan) -> bool:
    if step.op in (Op.FIND, Op.ALL):
        return step[1:4] == (None, None, None)
    if step.first is None or (step.blocked is not None and step.op is not Op.SPREAD):
        return False
    if step.op is Op.ROUTE and (
        plan[step.first].op is not Op.SPREAD or plan[step.first].second is None
    ):
        return False
    if step.op in COMPARISONS:
        return (step.second is None) != (step.detail is None)
    return step.op is Op.SPREAD or (step.second is not None) == (
        step.op in {*_JOINS, Op.ROUTES, Op.CHANGES}
    )


def _pointers(step: Step) -> list[tuple[str | None, str | None]]:
    """What a step's mention and detail may be."""
    if step.op in TESTS:
        return [(VALUE, None), (VALUE, PROPERTY), (VALUE, FLAG), (None, FLAG), (None, PROPERTY)]
    if ATTRIBUTE in step.action.relations:
        return [(PROPERTY, None), (FLAG, None)]
    mention = _NAME if step.op is Op.FIND or step.action.scope else None
    if step.op is Op.KEEP_EQUAL:
        return [(None, NUMBER)]
    return [
        (mention, None),
        *[(mention, NUMBER)] * (step.op is Op.SPREAD or step.op in COMPARISONS),
    ]
