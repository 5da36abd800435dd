"""A domain's whole questions, each with its plan. docs/domains.md describes the file."""

import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from graph_gen.domains.domain import Domain
from macgraph.errors import DatasetError, QuestionError
from macgraph.graph.schema import Schema
from macgraph.plan import operations as op
from macgraph.plan.amounts import amount_in
from macgraph.plan.checking import check
from macgraph.plan.from_text import from_text

ARROW, MISSING, NO_QUESTION = " => ", "missing", "none"
_MARK = re.compile(r"\[([^][|]+)(?:\|([^][|]+))?\]|\{([^{}]+)\}")
# "Any", "more than one" and "doesn't have" say these with no word for them.
_UNSPOKEN = (0, 1)


class Span(NamedTuple):
    start: int
    end: int
    literal: str | None
    """What the words stand for in the plan. None if the graph cannot settle them."""


class Question(NamedTuple):
    text: str
    spans: list[Span]
    plan: op.Plan | None
    """As written, for all but the unsettled words. None if nothing that can be answered is left."""
    block: int
    """Questions of one block differ by little, so none may be held out without the rest."""


def read_questions(path: Path, domain: Domain, schema: Schema) -> list[Question]:
    """Raises DatasetError with every line that is wrong."""
    questions, mistakes, blocks = list[Question](), list[str](), count()
    block = next(blocks)
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        if not line.strip():
            block = next(blocks)
        elif not line.startswith("#"):
            try:
                questions.append(Question(*_question(line, domain, schema), block))
            except (QuestionError, ValueError) as error:
                mistakes.append(f"{path.name}, line {number}: {error}")
    if mistakes:
        raise DatasetError("\n".join(mistakes))
    return questions


def _question(line: str, domain: Domain, schema: Schema) -> tuple[str, list[Span], op.Plan | None]:
    marked, arrow, written = line.partition(ARROW)
    if not arrow:
        raise ValueError(f"a line is a question, then{ARROW}and its plan")
    text, spans = _unmarked(marked.strip())
    if (written := written.strip()) in (MISSING, NO_QUESTION):
        if (written == MISSING) != any(span.literal is None for span in spans):
            raise ValueError(f"{{braces}} mark what is {MISSING}, and do not go with {NO_QUESTION}")
        return text, spans, None
    plan = from_text(written, lambda find: _identified(find, domain))
    check(plan, schema)
    _check_marks([span.literal for span in spans if span.literal is not None], plan)
    return text, spans, plan


def _unmarked(marked: str) -> tuple[str, list[Span]]:
    text, spans, done = "", list[Span](), 0
    for mark in _MARK.finditer(marked):
        said, meant, unsettled = mark.groups()
        text += marked[done : mark.start()]
        spans.append(Span(len(text), len(text) + len(said or unsettled), meant or said))
        text, done = text + (said or unsettled), mark.end()
    text += marked[done:]
    if re.search(r"[][{}]", text):
        raise ValueError("its brackets do not pair up")
    return text, spans


def _identified(find: op.Find, domain: Domain) -> op.Find:
    if find.kind not in domain.kinds or find.name not in domain.kinds[find.kind].names:
        raise ValueError(f"the domain has no {find.kind} called {find.name!r}")
    ids = domain.kinds[find.kind].ids_by_name(find.kind)
    return op.Find(find.kind, find.name, (ids[find.name],))


def _check_marks(marked: list[str], plan: op.Plan) -> None:
    """Each mark is for something in the plan, and each thing in the plan is marked."""
    said, written = (
        {literal_key(each) for each in marked},
        {literal_key(each) for each in _literals(plan)},
    )
    if extra := said - written:
        raise ValueError(f"[{extra.pop()}] is marked, but is not in the plan")
    if unsaid := written - said - {literal_key(each) for each in _UNSPOKEN}:
        raise ValueError(f"the plan has {unsaid.pop()!r}, which no [mark] stands for")


def _literals(plan: op.Plan) -> Iterator[Any]:
    for part in plan.walk():
        match part:
            case op.Find(name=literal) | op.Rank(place=literal) | op.Sort(count=int(literal)):
                yield literal
            case op.Constant(value) if not isinstance(value, bool):
                yield value


def literal_key(literal: Any) -> str:
    """The same for "Two", "2" and 2.0."""
    if amount := amount_in(str(literal)):
        return f"{amount.number}{'+' * amount.or_more} {amount.unit}".strip()
    return str(literal).casefold()
