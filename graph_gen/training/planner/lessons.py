"""From a question and its plan to an example: the choices that the planner should make."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from graph_gen.domains.questions import Question, Span, literal_key
from macgraph.errors import PlanError
from macgraph.graph.schema import LINK, Schema
from macgraph.model.planner.inputs import Option, Step, Trait
from macgraph.parse.planner.glossary import Glossary
from macgraph.parse.planner.scene import Stage
from macgraph.parse.planner.words import Word, words_of
from macgraph.plan import operations as op
from macgraph.plan.building import UNSPOKEN, Choice, Pick, Row, Said, build, picks_of, rewritten
from macgraph.plan.choices import time_of
from macgraph.plan.comparing import TEXT_TESTS, mirrored
from macgraph.training.planner.examples import Example

_LITERAL_FIELDS = {op.Find: "name", op.Constant: "value", op.Rank: "place", op.Sort: "count"}


class UnteachableError(Exception):
    """The plan is not one that the planner's choices can make from these words."""


class _AbsentError(Exception):
    pass


def picks_for(question: Question, words: Sequence[Word], schema: Schema) -> list[Pick]:
    """Empty, if what is asked for is missing."""
    if question.plan is None:
        return [] if question.spans else list(picks_of(None))
    plain = rewritten(question.plan, lambda each: _plain(each, schema))
    return list(picks_of(_pointing(plain, question.spans, words)))


def example(stage: Stage, schema: Schema, picks: list[Pick], unread: list[int]) -> Example:
    """It ends at the first pick whose row is not on the stage. `unread` are places of words."""
    due: Iterator[Pick] = iter(picks)
    steps: list[tuple[Step, Option]] = []

    def choose(choice: Choice) -> Pick:
        pick, step = next(due), stage.step(choice)
        if isinstance(pick, Row):
            pick = next((row for row in choice.rows if row.name == pick.name), pick)
        option = stage.option(pick)
        if option is not None and option not in (*step.actions, *step.tokens):
            raise UnteachableError(f"{pick} is not allowed at {choice.cues}")
        steps.append((step, option))
        if option is None:
            raise _AbsentError
        return pick

    try:
        if picks:
            build(schema, choose)
    except _AbsentError:
        pass
    except PlanError as error:
        raise UnteachableError(error) from error
    # Of something that is no question, no one word is at fault.
    tokens = [stage.first_word + at for at in unread] if len(picks) != 1 else None
    return Example(stage.scene, steps, tokens)


def is_answerable(question: Question) -> bool:
    return question.plan is not None and all(span.literal is not None for span in question.spans)


def is_teachable(question: Question, glossary: Glossary) -> bool:
    words = words_of(question.text, glossary)
    try:
        picks = picks_for(question, words, glossary.schema)
        example(Stage(words, glossary.entries), glossary.schema, picks, [])
    except UnteachableError:
        return False
    return True


def places(span: Span, words: Sequence[Word]) -> list[int]:
    return [at for at, word in enumerate(words) if word.start < span.end and span.start < word.end]


def literals_of(plan: op.Plan) -> list[Any]:
    return [getattr(part, name) for part in plan.walk() if (name := _literal_field(part))]


def with_literals(plan: op.Plan, change: Callable[[Any], Any]) -> op.Plan:
    def changed(part: Any) -> Any:
        name = _literal_field(part)
        return replace(part, **{name: change(getattr(part, name))}) if name else part

    return rewritten(plan, changed)


def _literal_field(part: op.Operation) -> str | None:
    match part:
        case op.Rank(place=1) | op.Sort(count=None):
            return None
    return _LITERAL_FIELDS.get(type(part))


def _plain(plan: op.Plan, schema: Schema) -> op.Plan:
    """Of two ways to write one thing, the planner is taught just one."""
    match plan:
        case op.Compare(left=op.Constant()) if plan.verb not in TEXT_TESTS:
            return _plain(mirrored(plan), schema)
        case op.Compare("==", flag, op.Constant(bool(value))):
            return flag if value else op.Not(flag)
        case op.Follow(along=[name]) | op.Edges(along=[name]) if plan.direction:
            relation = schema.relations[name]
            sources, targets = map(set, zip(*relation.ends, strict=True))
            # With no direction, a link is followed either way, even where all are one-way.
            is_needless = plan.direction == "forward" and not relation.has_two_way and name != LINK
            return replace(plan, direction=None) if is_needless or not sources & targets else plan
        case op.Where(op.All("station"), op.Compare(left=op.Distance(of=op.Find() as start))):
            # The start is no distance from itself, and is not meant.
            return replace(plan, of=op.Within(start))
        case op.Distance() | op.Route() | op.Within() | op.Nearest():
            by = op.TIME if plan.by == time_of(plan.along, schema) else plan.by
            is_every_relation = set(plan.along) == set(schema.listed_relations)
            return replace(plan, by=by, along=() if is_every_relation else plan.along)
    return plan


def _pointing(plan: op.Plan, spans: list[Span], words: Sequence[Word]) -> op.Plan:
    """With the words that give each literal in its place. Like literals take like spans in turn."""
    said: dict[str, list[Said]] = {}
    for span in spans:
        if span.literal is not None and (covered := places(span, words)):
            found = _whole_amount(covered[0], covered[-1], words)
            said.setdefault(literal_key(span.literal), []).append(found)

    def pointed(literal: object) -> object:
        if options := said.get(literal_key(literal)):
            return options.pop(0) if len(options) > 1 else options[0]
        if isinstance(literal, str) or str(literal) not in UNSPOKEN:
            raise UnteachableError(f"no words give {literal!r}")
        return literal

    return with_literals(plan, pointed)


def _whole_amount(first: int, last: int, words: Sequence[Word]) -> Said:
    """A number's unit goes with it, whether or not its writer marked that too."""
    if words[first].traits >> Trait.STARTS_AMOUNT & 1:
        ends = (at for at in range(first, len(words)) if words[at].traits >> Trait.ENDS_AMOUNT & 1)
        last = max(last, next(ends, last))
    return Said(first, last)
