"""Reads an operation's arguments off its declaration."""

from collections.abc import Callable
from dataclasses import MISSING, fields
from functools import cache
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NamedTuple,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
)

from macgraph.plan.types import Role, Slot

_Result = TypeVar("_Result")
VERB = "verb"
IN_PLACE = {"in_place": True}
"""Marks an optional argument that is plain enough to be written without its name."""


class Argument(NamedTuple):
    name: str
    role: Role
    several: bool
    """It is a tuple, of any length."""
    default: Any
    in_place: bool
    """It is written by position. Any argument may be given by name."""

    @property
    def is_required(self) -> bool:
        return self.default is MISSING

    def given(self, operation: object) -> tuple[Any, ...]:
        """What an operation has for this argument: nothing, one thing, or several."""
        value = getattr(operation, self.name)
        return value if self.several else () if value is None else (value,)


def once_for_each(work: Callable[[type], _Result]) -> Callable[[type], _Result]:
    """functools.cache, typed so that mypy takes a dataclass itself to be hashable."""
    return cache(work)


@once_for_each
def arguments_of(operation: type) -> tuple[Argument, ...]:
    """In the order of the text form: the required, the rest in place, then those by name."""
    hints, arguments = get_type_hints(operation, include_extras=True), []
    for each in fields(operation):
        in_place = each.default is MISSING or each.metadata == IN_PLACE
        if each.compare:
            arguments.append(Argument(each.name, *_role(hints[each.name]), each.default, in_place))
    return tuple(sorted(arguments, key=lambda each: (not each.is_required, not each.in_place)))


@once_for_each
def plan_arguments(operation: type) -> tuple[tuple[str, Slot, bool], ...]:
    """Those that are plans: each one's name, its slot, and whether it takes several."""
    arguments = arguments_of(operation)
    return tuple((it.name, it.role, it.several) for it in arguments if isinstance(it.role, Slot))


def _role(hint: Any) -> tuple[Role, bool]:
    origin, inner = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return inner[1], False
    if origin is Literal:
        return inner, False
    if origin is tuple:
        return _role(inner[0])[0], True
    assert origin in (Union, UnionType)
    [optional] = set(inner) - {NoneType}
    return _role(optional)
