"""What a wording means, as a tree of sets, and the one plan that each such tree comes to.

The control unit learns best when a sentence has a single right plan. So conditions are always
applied in the same order, whichever rule produced them: first the sets that stand alone, then the
tests and negations, each as they come in the sentence.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import reduce
from typing import NamedTuple

from macgraph.plan.v1.steps import Action, Op, Plan, Step

ATTRIBUTE_VARIABLE = "T"
NUMBER_STYLES = ("number", "exact")


def is_of_attribute(variable: str) -> bool:
    """Whether a wording's variable takes an attribute, T, or one of its values, V and W."""
    return variable in (ATTRIBUTE_VARIABLE, "V", "W")


@dataclass(eq=False)
class Slot:
    """A place in a sentence for a mention."""

    variable: str
    style: str
    """A kind of node, "number", or the sort of attribute or value that reads well here."""
    group: object
    """The slots of one wording; its attribute and its values belong together."""
    position: int = 0


class Term(NamedTuple):
    """A step whose operands are still trees."""

    action: Action
    first: Meaning | None = None
    second: Meaning | None = None
    blocked: Meaning | None = None
    mention: Slot | None = None
    detail: Slot | None = None

    @property
    def operands(self) -> tuple[Meaning | None, ...]:
        return self.first, self.second, self.blocked


class Test(NamedTuple):
    value: Slot | None
    attribute: Slot | None


@dataclass(frozen=True)
class Not:
    part: Meaning


@dataclass(frozen=True)
class And:
    parts: tuple[Meaning, ...]


@dataclass(frozen=True)
class Or:
    parts: tuple[Meaning, ...]


Meaning = Term | Test | Not | And | Or
UNSUPPORTED: Plan = (Step(Action(Op.UNSUPPORTED)),)
_JOINTS = (Op.FIND, Op.HAVING, Op.LACKING, Op.INTERSECT, Op.UNITE, Op.SUBTRACT, Op.UNSUPPORTED)
BASIC_ACTIONS = frozenset(map(Action, _JOINTS))


def both(*meanings: Meaning) -> Meaning:
    return And(tuple(part for each in meanings for part in _parts(each, And)))


def either(*meanings: Meaning) -> Meaning:
    return Or(tuple(part for each in meanings for part in _parts(each, Or)))


def opposite(meaning: Meaning) -> Meaning:
    match meaning:
        case Not(part):
            return part
        case And(parts):
            return either(*map(opposite, parts))
        case Or(parts):
            return both(*map(opposite, parts))
    return Not(meaning)


def lower(meaning: Meaning) -> Plan:
    """The plan, with operands before the steps that use them and nothing computed twice."""
    steps: dict[Step, int] = {}

    def emit(part: Meaning) -> int:
        term = _as_term(part)
        operands = [None if each is None else emit(each) for each in term.operands]
        slots = [None if slot is None else slot.position for slot in (term.mention, term.detail)]
        return steps.setdefault(Step(term.action, *operands, *slots), len(steps))

    emit(meaning)
    return UNSUPPORTED if UNSUPPORTED[0] in steps else tuple(steps)


def actions_in(meaning: object) -> set[Action]:
    """The actions that a meaning calls for, beside those that join and test sets."""
    match meaning:
        case Term():
            return {meaning.action}.union(*map(actions_in, meaning.operands))
        case Not(part):
            return actions_in(part)
        case And(parts) | Or(parts):
            return set().union(*map(actions_in, parts))
    return set()


def _parts(meaning: Meaning, joint: type[And | Or]) -> tuple[Meaning, ...]:
    return meaning.parts if isinstance(meaning, joint) else (meaning,)


def _stands_alone(meaning: Meaning) -> bool:
    match meaning:
        case And(parts):
            return any(map(_stands_alone, parts))
        case Or(parts):
            return all(map(_stands_alone, parts))
    return isinstance(meaning, Term)


def _position(meaning: object) -> float:
    """Where in the sentence a meaning is first mentioned."""
    match meaning:
        case Slot():
            return meaning.position
        case Term():
            return min(map(_position, (*meaning.operands, meaning.mention, meaning.detail)))
        case Test():
            return min(map(_position, meaning))
        case Not(part):
            return _position(part)
        case And(parts) | Or(parts):
            return min(map(_position, parts))
    return float("inf")


def _in_order(parts: Iterable[Meaning]) -> list[Meaning]:
    return sorted(parts, key=lambda part: (not _stands_alone(part), _position(part)))


def _is_everything(meaning: Meaning) -> bool:
    return isinstance(meaning, Term) and meaning.action.op is Op.ALL


def _unite(parts: Iterable[Term]) -> Term:
    return reduce(lambda first, second: Term(Action(Op.UNITE), first, second), parts)


def _as_term(meaning: Meaning) -> Term:
    if isinstance(meaning, Term):
        return meaning
    if not _stands_alone(meaning):
        raise ValueError('a condition needs a set to narrow, as in all("station") & P')
    if isinstance(meaning, Or):
        return _unite(map(_as_term, _in_order(meaning.parts)))
    first, *rest = _in_order(_parts(meaning, And))
    return reduce(_narrow, rest, _as_term(first))


def _narrow(base: Term, condition: Meaning) -> Term:
    match condition:
        case Test(value, attribute):
            return Term(Action(Op.HAVING), base, mention=value, detail=attribute)
        case Not(Test(value, attribute)):
            return Term(Action(Op.LACKING), base, mention=value, detail=attribute)
        case Not(part):
            return Term(Action(Op.SUBTRACT), base, part)
        case And(parts):
            return reduce(_narrow, _in_order(parts), base)
        case Or(parts) if not _stands_alone(condition):
            return _unite(_narrow(base, part) for part in _in_order(parts))
    return base if _is_everything(condition) else Term(Action(Op.INTERSECT), base, condition)
