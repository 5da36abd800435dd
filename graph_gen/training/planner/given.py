"""Questions whose plans are given, as text or in version 1's steps, made ready to teach."""

from collections.abc import Iterable, Sequence
from itertools import chain, combinations_with_replacement

from rapidfuzz import fuzz

from graph_gen.domains.questions import Question, Span, literal_key
from graph_gen.evaluation.cases import Case
from graph_gen.grammar.terms import UNSUPPORTED
from graph_gen.training.planner.lessons import is_teachable, literals_of
from graph_gen.training.transit.shapes import tidied, without_directions
from macgraph.errors import PlanError
from macgraph.graph.schema import LINK, Schema
from macgraph.parse.planner import figures
from macgraph.parse.planner.glossary import Glossary
from macgraph.parse.planner.words import LONGEST_NAME, words_of
from macgraph.plan.from_text import from_text
from macgraph.plan.referent import Referent
from macgraph.plan.v1.convert import convert
from macgraph.plan.v1.steps import FLAG, PROPERTY, WORD_LABELS, Plan
from macgraph.reply.indexed_graph import indexed_graph

LEAST_LIKENESS = 55
"""In a hundred. A surname is about so like the whole name."""


def given_question(case: Case) -> Question | None:
    """None if the case has no plan, or none that the planner could make from its words."""
    glossary = indexed_graph(case.graph).glossary
    if case.status == "unsupported":
        return Question(case.question, [], None, 0)
    if case.plan_text:
        plan = from_text(case.plan_text)
        question = Question(
            case.question, _spans(case.question, literals_of(plan), glossary), plan, 0
        )
    elif case.plan:
        try:
            question = from_steps(
                case.question, case.spans, case.referents, case.plan, glossary.schema
            )
        except PlanError:
            return None
    else:
        return None
    return question if is_teachable(question, glossary) else None


def from_steps(
    text: str,
    places: Iterable[tuple[int, int]],
    referents: tuple[Referent, ...],
    steps: Plan,
    schema: Schema,
) -> Question:
    """Raises PlanError if they mean nothing on this graph."""
    if steps == UNSUPPORTED:
        return Question(text, [], None, 0)
    plan = convert(steps, referents, schema).plan
    if LINK in schema.relations:
        names = [each.name for each in referents if each.label not in WORD_LABELS]
        plan = tidied(without_directions(plan), names)
    spans = [
        Span(*place, referent.name)
        for place, referent in zip(places, referents, strict=True)
        if referent.label not in (FLAG, PROPERTY)
    ]
    return Question(text, spans, plan, 0)


def _spans(text: str, literals: Sequence[object], glossary: Glossary) -> list[Span]:
    """For each literal, the words that give it or else are most like it."""
    pairs = combinations_with_replacement(enumerate(words_of(text, glossary)), 2)
    runs = [(one.start, other.end) for (at, one), (to, other) in pairs if to - at < LONGEST_NAME]
    typed = {run: text[slice(*run)] for run in sorted(runs, key=lambda it: it[1] - it[0])}
    keys = {run: literal_key(its) for run, its in typed.items()}

    def place(literal: str) -> tuple[int, int] | None:
        key = literal_key(literal)
        spelt = (run for run in typed if keys[run] == key)
        meant = (run for run in typed if key in _meanings(typed[run], glossary))
        if (run := next(chain(spelt, meant), None)) or figures.amount(literal):
            return run
        likeness, run = max((fuzz.ratio(key, keys[run]), run) for run in typed)
        return run if likeness >= LEAST_LIKENESS else None

    wanted = dict.fromkeys(str(each) for each in literals if not isinstance(each, bool))
    return sorted(Span(*run, literal) for literal in wanted if (run := place(literal)))


def _meanings(typed: str, glossary: Glossary) -> set[str]:
    values = [value.text for value in glossary.values_called(typed)]
    read = [figures.whole(typed), figures.date(typed), figures.decade(typed), *values]
    return {literal_key(each) for each in read if each is not None}
