"""The plan expressions of a wordings file, such as `any(A & follow(B, "link"))`.

They are parsed with Python's own parser, and never run as Python.
"""

import ast
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, NamedTuple

from graph_gen.grammar.terms import Meaning, Slot, Term, Test, both, either, opposite
from macgraph.plan.v1.steps import COMPARISONS, DIRECTIONS, KEEPS, READ_OUTS, Action, Op

Bindings = Mapping[str, Meaning | Slot]
Expression = Callable[[Bindings], Any]


class Macro(NamedTuple):
    parameters: list[str]
    body: Expression


def variables(source: str) -> set[str]:
    names = (node.id for node in ast.walk(_parse(source)) if isinstance(node, ast.Name))
    return {name for name in names if len(name) == 1 and name.isupper()}


def compile_expression(source: str, macros: Mapping[str, Macro]) -> Expression:
    """Raises ValueError for anything but calls, slots, strings, `&`, `|` and `~`."""

    def build(node: ast.expr) -> Expression:
        match node:
            case ast.Name(name) if len(name) == 1:
                return lambda bindings: bindings.get(name)
            case ast.Constant(str(text)):
                return lambda _: text
            case ast.UnaryOp(ast.Invert(), operand):
                return call(opposite, [operand])
            case ast.BinOp(left, ast.BitAnd(), right):
                return call(both, [left, right])
            case ast.BinOp(left, ast.BitOr(), right):
                return call(either, [left, right])
            case ast.Call(ast.Name(name), arguments, []) if name in macros:
                parameters, body = macros[name]
                if len(arguments) != len(parameters):
                    raise ValueError(f"{name} takes {len(parameters)} arguments")
                return call(
                    lambda *given: body(dict(zip(parameters, given, strict=True))), arguments
                )
            case ast.Call(ast.Name(name), arguments, keywords) if name in _BUILT_IN:
                return call(_BUILT_IN[name], arguments, *keywords)
            case ast.Call(ast.Name(name)):
                raise ValueError(f"there is no operation called {name!r}")
        raise ValueError(f"{ast.unparse(node)!r} has no place in a plan")

    def call(
        function: Callable[..., Any], nodes: list[ast.expr], *keywords: ast.keyword
    ) -> Expression:
        parts = [build(node) for node in nodes]
        named = {str(keyword.arg): build(keyword.value) for keyword in keywords}
        return lambda bindings: function(
            *[part(bindings) for part in parts],
            **{key: part(bindings) for key, part in named.items()},
        )

    return build(_parse(source))


def _parse(source: str) -> ast.expr:
    try:
        return ast.parse(source.strip(), mode="eval").body
    except SyntaxError as error:
        raise ValueError(f"the plan is malformed: {error.msg}") from error


@cache
def _walk_action(op: Op, relations: str, direction: str, scope: str) -> Action:
    if direction not in DIRECTIONS:
        raise ValueError(f"a direction is one of {', '.join(DIRECTIONS)}, not {direction!r}")
    return Action(op, "", tuple(relations.split("+")), direction, scope)


def _walk(op: Op) -> Callable[..., Term]:
    def term(
        first: Meaning,
        relations: str,
        direction: str = "either",
        *,
        until: Meaning | None = None,
        blocked: Meaning | None = None,
        limit: Slot | None = None,
        only: Term | Slot | None = None,
        without: Term | None = None,
    ) -> Term:
        if only:
            scope = "only"
        elif without:
            scope = "without"
        else:
            scope = ""
        action = _walk_action(op, relations, direction, scope)
        named = only or without
        mention = named.mention if isinstance(named, Term) else named
        return Term(action, first, until, blocked, mention, limit)

    return term


def _on_sets(op: Op) -> Callable[..., Term]:
    def term(first: Meaning, other: Meaning | Slot | None = None) -> Term:
        takes_two = op in COMPARISONS or op is Op.KEEP_EQUAL
        if takes_two != (other is not None):
            raise ValueError(f"{op} is given the wrong number of arguments")
        if isinstance(other, Slot):
            return Term(Action(op), first, detail=other)
        return Term(Action(op), first, other)

    return term


_BUILT_IN: dict[str, Callable[..., Meaning]] = {
    **{op: _on_sets(op) for op in KEEPS | READ_OUTS},
    **{op: _walk(op) for op in (Op.FOLLOW, Op.SPREAD, Op.CYCLES, Op.ROUTES, Op.CHANGES)},
    "all": lambda kind: Term(Action(Op.ALL, kind)),
    "having": Test,
    "unsupported": lambda: Term(Action(Op.UNSUPPORTED)),
}
