"""Draws questions from a source, and keeps each family's answers balanced."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from itertools import accumulate
from random import Random
from typing import NamedTuple, Protocol

from graph_gen.dataset.labels import Label, Labeller
from graph_gen.domains.grammar.voice import UnsayableError, unmarked
from graph_gen.domains.questions import Span
from macgraph.errors import DatasetError, PlanError
from macgraph.graph.cells import Scalar
from macgraph.plan import operations as op
from macgraph.plan.answer import Answer
from macgraph.plan.budget import TooCostlyError
from macgraph.plan.referent import LITERAL, VALUE, Referent
from macgraph.plan.v1.steps import Step

ATTEMPTS, TRIES_A_FAMILY = 5000, 8
_KEEP_EMPTY, _KEEP_COMMON = 0.15, 0.3
_TRIES_A_TEXT, _TRIES_FOR_A_NEW_TEXT = 20, 3

Given = defaultdict[str, Counter[Scalar | None]]
"""How often each family has had each answer so far; a list goes by its length."""


class Draft(NamedTuple):
    marked: str
    """Its words, with a mark on each that stands for something in the plan."""
    plan: op.Plan | None
    wording: str
    composition: str = ""


class Asked(NamedTuple):
    family: str
    text: str
    mentions: list[tuple[int, int, Referent]]
    label: Label
    wording: str
    composition: str
    steps: tuple[Step, ...] = ()
    """Its plan as version 1 has it, if it is from that grammar."""


class Source(Protocol):
    def draft(self, family: str, wants_yes: bool, rng: Random) -> Draft:
        """Raises UnsayableError if this draw does not suit the graph."""


class Asker:
    """Asks about one graph. Askers that share `given` balance their answers together."""

    def __init__(
        self, source: Source, labeller: Labeller, weights: Mapping[str, float], given: Given
    ) -> None:
        self._source, self._labeller, self._given = source, labeller, given
        self._families, self._weights = list(weights), list(accumulate(weights.values()))
        self._failures: Counter[tuple[str, int]] = Counter()
        self._asked: set[str] = set()

    def ask(self, rng: Random, fits: Callable[[str], bool] | None = None) -> Asked:
        """A question whose text `fits`."""
        for _ in range(ATTEMPTS if self._families else 0):
            [family] = rng.choices(self._families, cum_weights=self._weights)
            given = self._given[family]
            lead = given["yes"] - given["no"]
            # What this graph seems unable to give, such as "no route", is soon tried only rarely.
            if rng.random() * 4 ** self._failures[family, lead] > 1 and rng.random() > 0.01:
                continue
            if asked := self._try(family, lead, fits, rng):
                given[_measure(asked.label.answer)] += 1
                self._failures[family, lead] = 0
                return asked
            self._failures[family, lead] = min(self._failures[family, lead] + 2, 4)
        raise DatasetError("this graph has too few nodes or attributes for the families asked for")

    def _try(
        self, family: str, lead: int, fits: Callable[[str], bool] | None, rng: Random
    ) -> Asked | None:
        """`lead` is how many more yeses than noes the family has had."""
        given = self._given[family]
        wants_yes = lead < 0 if lead else not given["no"] or rng.random() < 0.5
        is_kept = partial(_is_kept, given=given, lead=lead, rng=rng)
        for _ in range(TRIES_A_FAMILY):
            with suppress(UnsayableError, PlanError, TooCostlyError):
                draft = self._draft(family, wants_yes, fits, rng)
                if (
                    label := self._labeller.label(draft.plan, is_kept)
                    if draft.plan
                    else Label(None)
                ):
                    self._asked.add(draft.marked)
                    text, spans = unmarked(draft.marked)
                    mentions = _mentions(spans, draft.plan) if draft.plan else []
                    return Asked(family, text, mentions, label, draft.wording, draft.composition)
        return None

    def _draft(
        self, family: str, wants_yes: bool, fits: Callable[[str], bool] | None, rng: Random
    ) -> Draft:
        # Words cost little beside an answer, so a split that takes few texts may try many.
        for tries in range(_TRIES_A_TEXT):
            draft = self._source.draft(family, wants_yes, rng)
            is_stale = tries < _TRIES_FOR_A_NEW_TEXT and draft.marked in self._asked
            if not is_stale and (fits is None or fits(unmarked(draft.marked)[0])):
                return draft
        raise UnsayableError("its texts belong to other splits")


def _is_kept(answer: Answer, given: Counter[Scalar | None], lead: int, rng: Random) -> bool:
    if isinstance(answer, bool):
        return lead <= 0 if answer else lead >= 0
    is_common = 3 * given[_measure(answer)] > given.total()
    return rng.random() < (_KEEP_EMPTY if not answer else _KEEP_COMMON if is_common else 1)


def _measure(answer: Answer) -> Scalar | None:
    if isinstance(answer, bool):
        return "yes" if answer else "no"
    # In brackets, so that the text "no" is not counted as a no.
    return len(answer) if isinstance(answer, list) else f"({answer})"


def _mentions(spans: list[Span], plan: op.Plan) -> list[tuple[int, int, Referent]]:
    referents: dict[str | None, Referent] = {}
    for part in plan.walk():
        match part:
            case op.Find(kind, name, ids):
                referents[name] = Referent(kind, name, ids)
            case op.Compare("==" | "!=", op.Get(_, attribute), op.Constant(value)):
                referents[str(value)] = Referent(VALUE, str(value), (), attribute, value)
            case op.Constant(value) | op.Rank(place=value) | op.Sort(count=int(value)):
                referents.setdefault(str(value), Referent(LITERAL, str(value), value=value))
    return [(start, end, referents[literal]) for start, end, literal in spans]
