"""Reads a plan's text form. Python's parser reads the line, which is never run as Python."""

import ast
import math
from collections.abc import Callable
from difflib import get_close_matches
from functools import reduce
from itertools import pairwise
from typing import Any, assert_never, get_args

from macgraph.errors import QuestionError
from macgraph.plan import operations as op
from macgraph.plan.arguments import VERB, Argument, arguments_of
from macgraph.plan.comparing import LARGEST_WHOLE
from macgraph.plan.text import class_name
from macgraph.plan.types import Given, Name, Slot

MOST_CHARACTERS = 4000
_SIGNS: dict[type[ast.AST], Any] = {
    ast.BitAnd: "&", ast.BitOr: "|", ast.Sub: "-", ast.And: "and", ast.Or: "or",
    ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=",
}  # fmt: skip


def names_of(operation: type) -> tuple[str, ...]:
    """What the text form calls an operation."""
    verbs: list[Any] = [each.role for each in arguments_of(operation) if each.name == VERB]
    return tuple(verbs[0]) if verbs else (class_name(operation),)


CALLS = {
    name: operation
    for operation in get_args(op.Plan)
    if operation not in (op.It, op.Constant, op.Not, op.Logic)
    for name in names_of(operation)
    if name.isidentifier()
}


def from_text(text: str, identify: Callable[[op.Find], op.Find] = lambda find: find) -> op.Plan:
    """The plan, not yet checked. `identify` fills in which node each name stands for."""
    if len(text) > MOST_CHARACTERS:
        raise QuestionError(
            f"the plan has {len(text):,} characters; the limit is {MOST_CHARACTERS:,}"
        )
    if not text.strip():
        raise QuestionError("the plan is empty")
    try:
        # The brackets let a plan run over several lines.
        plan: op.Plan = _Reader(identify).plan(ast.parse(f"({text}\n)", mode="eval").body)
    except SyntaxError as error:
        raise QuestionError(f"the plan is malformed: {error.msg}") from None
    except (RecursionError, MemoryError):
        raise QuestionError("the plan is nested too deeply") from None
    except ValueError:
        raise QuestionError("the plan holds a character that is not text") from None
    return plan


class _Reader:
    def __init__(self, identify: Callable[[op.Find], op.Find]) -> None:
        self._identify = identify

    def plan(self, node: ast.expr) -> Any:
        match node:
            case ast.Name("it"):
                return op.It()
            case ast.Constant() | ast.UnaryOp(ast.USub(), ast.Constant()):
                return op.Constant(_literal(node, Given.SCALAR, "a constant"))
            case ast.Attribute(of, name) | ast.Subscript(of, ast.Constant(str(name))):
                return op.Get(self.plan(of), name)
            case ast.UnaryOp(ast.Not(), of):
                return op.Not(self.plan(of))
            case ast.BinOp(left, ast.BitAnd() | ast.BitOr() | ast.Sub() as sign, right):
                return op.Join(_SIGNS[type(sign)], self.plan(left), self.plan(right))
            case ast.BoolOp(sign, parts):
                return _all_joined(_SIGNS[type(sign)], [self.plan(each) for each in parts])
            case ast.Compare(of, [ast.Is() | ast.IsNot() as sign], [ast.Constant(None)]):
                missing = op.Missing(self.plan(of))
                return missing if isinstance(sign, ast.Is) else op.Not(missing)
            case ast.Compare(first, signs, rest) if all(type(each) in _SIGNS for each in signs):
                sides = pairwise(self.plan(each) for each in (first, *rest))
                tests = zip(signs, sides, strict=True)
                return _all_joined("and", [op.Compare(_SIGNS[type(s)], *pair) for s, pair in tests])
            case ast.Call(ast.Attribute(first, name), rest, named):
                return self._call(name, [first, *rest], named)
            case ast.Call(ast.Name(name), given, named):
                return self._call(name, given, named)
        hint = "; names and text go in quotes" if isinstance(node, ast.Name) else ""
        raise QuestionError(f"{_shown(node)} has no place in a plan{hint}")

    def _call(self, name: str, in_place: list[ast.expr], named: list[ast.keyword]) -> op.Plan:
        if name not in CALLS:
            near = "".join(f"; did you mean {each}?" for each in get_close_matches(name, CALLS, 1))
            raise QuestionError(f"there is no operation called {name!r}{near}")
        arguments = {each.name: each for each in arguments_of(CALLS[name])}
        given: dict[str, Any] = {VERB: name} if arguments.pop(VERB, None) else {}
        placed = [each for each in arguments.values() if each.in_place]
        if len(in_place) > len(placed) and placed[-1].several:
            last = len(placed) - 1
            in_place = [*in_place[:last], ast.List(in_place[last:])]
        takes = f"{name} takes {', '.join(arguments)}"
        if len(in_place) > len(placed):
            raise QuestionError(f"too many arguments: {takes}")
        nodes = {each.name: node for each, node in zip(placed, in_place, strict=False)}
        for each in named:
            if each.arg not in arguments or each.arg in nodes:
                raise QuestionError(f"{each.arg!r} is unknown or given twice: {takes}")
            nodes[each.arg] = each.value
        for argument in arguments.values():
            if argument.name in nodes:
                given[argument.name] = self._argument(nodes[argument.name], argument, name)
            elif argument.is_required:
                raise QuestionError(f"{argument.name!r} is missing: {takes}")
        plan: op.Plan = CALLS[name](**given)
        return self._identify(plan) if isinstance(plan, op.Find) else plan

    def _argument(self, node: ast.expr, argument: Argument, operation: str) -> Any:
        def one(node: ast.expr) -> Any:
            if isinstance(argument.role, Slot):
                return self.plan(node)
            return _literal(node, argument.role, f"{argument.name!r} of {operation}")

        if not argument.several:
            return one(node)
        return tuple(map(one, node.elts if isinstance(node, ast.List | ast.Tuple) else [node]))


def _all_joined(verb: Any, tests: list[Any]) -> Any:
    return reduce(lambda left, right: op.Logic(verb, left, right), tests)


def _literal(node: ast.expr, role: Name | Given | tuple[str, ...], place: str) -> Any:
    match node:
        case ast.Constant(value):
            pass
        case ast.UnaryOp(ast.USub(), ast.Constant(int() | float() as number)):
            value = -number
        case _:
            value = None
    if isinstance(value, str):
        value.encode()  # Raises ValueError for half of a surrogate pair.
    if isinstance(value, int | float) and not (abs(value) <= LARGEST_WHOLE or _is_float(value)):
        raise QuestionError(f"{_shown(node)} is too large a number")
    match role:
        case tuple():
            fits, wanted = value in role, f"one of {', '.join(map(repr, role))}"
        case Name() | Given.TEXT:
            fits, wanted = isinstance(value, str), Given.TEXT.value
        case Given.COUNT:
            fits, wanted = type(value) is int and value > 0, role.value
        case Given.SCALAR:
            fits, wanted = isinstance(value, int | float | str), role.value
        case _:
            assert_never(role)
    if not fits:
        raise QuestionError(f"{place} must be {wanted}, not {_shown(node)}")
    return value


def _is_float(value: float) -> bool:
    return isinstance(value, float) and math.isfinite(value)


def _shown(node: ast.expr) -> str:
    text = ast.unparse(node)
    return repr(text if len(text) <= 60 else f"{text[:57]}...")
