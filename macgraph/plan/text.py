"""A plan as one line that a person can read and edit:

    find("Person", "Ann Lee").follow("ACTED_IN").where(it.released > 2000).count()

An operation's first argument may stand before a dot. `from_text` reads the line back.
"""

import json
import keyword
from collections.abc import Callable
from typing import Any

from macgraph.graph.words import spoken
from macgraph.plan import operations as op
from macgraph.plan.arguments import VERB, Argument, once_for_each
from macgraph.plan.types import Slot

# Python's own order, since Python's parser reads plans.
_OR, _AND, _NOT, _COMPARE, _UNITE, _INTERSECT, _SUBTRACT, _CALL = range(8)
_INFIX = {"or": _OR, "and": _AND, "|": _UNITE, "&": _INTERSECT, "-": _SUBTRACT} | dict.fromkeys(
    ("==", "!=", "<", "<=", ">", ">="), _COMPARE
)
_JOINS = (_UNITE, _INTERSECT, _SUBTRACT)
_quoted = json.JSONEncoder(ensure_ascii=False).encode


def name_of(plan: op.Operation) -> str:
    return getattr(plan, VERB, None) or class_name(type(plan))


@once_for_each
def class_name(operation: type) -> str:
    return spoken(operation.__name__).replace(" ", "_")


def plan_text(plan: op.Plan, needs_id: Callable[[op.Find], bool] = lambda find: True) -> str:
    """`needs_id` says whether a node's name alone would leave a doubt."""

    def written(plan: op.Plan, within: int = _OR) -> str:
        text, strength = _written(plan)
        # Few people know which of &, | and - binds tightest, so a mixture gets brackets.
        is_mixed = strength != within and strength in _JOINS and within in _JOINS
        return f"({text})" if strength < within or is_mixed else text

    def _written(plan: op.Plan) -> tuple[str, int]:
        match plan:
            case op.It():
                return "it", _CALL
            case op.Constant() | op.Convert(op.Constant()):
                return _constant(plan if isinstance(plan, op.Constant) else plan.of), _SUBTRACT
            case op.Get(of, name):
                is_word = name.isascii() and name.isidentifier() and not keyword.iskeyword(name)
                attribute = f".{name}" if is_word else f"[{_literal(name)}]"
                return written(of, _CALL) + attribute, _CALL
            case op.Not(op.Missing(of)):
                return f"{written(of, _SUBTRACT)} is not None", _COMPARE
            case op.Missing(of):
                return f"{written(of, _SUBTRACT)} is None", _COMPARE
            case op.Not(of):
                return f"not {written(of, _NOT)}", _NOT
            case op.Join() | op.Logic() | op.Compare() if plan.verb in _INFIX:
                strength = _INFIX[plan.verb]
                on_left = _SUBTRACT if strength == _COMPARE else strength
                on_right = {_COMPARE: _SUBTRACT, _OR: _AND, _AND: _NOT}.get(strength, _CALL)
                left, right = written(plan.left, on_left), written(plan.right, on_right)
                return f"{left} {plan.verb} {right}", strength
        return _call(plan), _CALL

    def goes_without_saying(plan: op.Plan, argument: Argument) -> bool:
        if isinstance(plan, op.Find) and argument.name == "id":
            return not plan.id or not needs_id(plan)
        if isinstance(plan, op.Way) and argument.name == "direction":
            return plan.direction is None or plan.has_usual_direction
        return bool(getattr(plan, argument.name) == argument.default)

    def _call(plan: op.Plan) -> str:
        before, inside, in_place = "", list[str](), True
        for argument in plan.arguments:
            if argument.name == VERB:
                continue
            if goes_without_saying(plan, argument):
                in_place = False
                continue
            values, is_plan = argument.given(plan), isinstance(argument.role, Slot)
            if is_plan and argument.is_required and not before and not inside:
                before = f"{written(values[0], _CALL)}."
                continue
            texts = [written(each) if is_plan else _literal(each) for each in values]
            text = texts[0] if len(texts) == 1 else f"[{', '.join(texts)}]"
            in_place &= argument.in_place
            inside.append(text if in_place else f"{argument.name}={text}")
        return f"{before}{name_of(plan)}({', '.join(inside)})"

    return written(plan)


def _constant(constant: Any) -> str:
    has_unit = constant.unit not in ("", op.DATE)
    return _literal(f"{constant.value} {constant.unit}" if has_unit else constant.value)


def _literal(value: object) -> str:
    if not isinstance(value, str):
        return repr(value)
    # Python's repr escapes what cannot be printed; JSON has the more familiar quotes.
    return _quoted(value) if value.isprintable() else repr(value)
