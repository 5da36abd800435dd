"""From the tagger's mentions to the things in the graph that they name."""

from collections.abc import Mapping
from typing import NamedTuple

from macgraph.errors import QuestionError
from macgraph.model.tagger import Span
from macgraph.parse.keys import name_key, number_in
from macgraph.parse.lexicon import Lexicon, Resolution
from macgraph.parse.tokens import Token
from macgraph.plan.operations import Find
from macgraph.plan.v1.steps import (
    FLAG,
    NUMBER,
    PROPERTY,
    TESTS,
    VALUE,
    WORD_LABELS,
    Plan,
    Referent,
    is_existence,
)


class Resolved(NamedTuple):
    text: str
    start: int
    end: int
    label: str
    resolution: Resolution


def identify(referent: Referent) -> str:
    """The id that a reply gives a candidate, and by which `choices` picks it."""
    if referent.label == VALUE:
        return f"{referent.attribute}={referent.name}"
    return referent.ids[0] if referent.ids else referent.name


def resolve(
    text: str,
    tokens: list[Token],
    spans: list[Span],
    plan: Plan,
    lexicon: Lexicon,
    choices: Mapping[str, str],
) -> list[Resolved]:
    chosen = {name_key(typed): node for typed, node in choices.items()}
    attribute_of = {step.mention: step.detail for step in plan if step.op in TESTS}
    resolved: dict[int, Resolved] = {}
    # Values come last, since an attribute beside one says where to look for it.
    for at, (first, last, label) in sorted(
        enumerate(spans), key=lambda each: each[1].label == VALUE
    ):
        start, end = tokens[first].start, tokens[last - 1].end
        typed = text[start:end]
        if label == NUMBER:
            number = number_in(typed)
            options = [] if number is None else [Referent(NUMBER, str(number), value=number)]
            resolution = Resolution("exact" if options else "none", options)
        elif label == VALUE:
            beside = resolved.get(attribute_of.get(at, -1))  # type: ignore[arg-type]
            attributes = {each.attribute for each in beside.resolution.options} if beside else set()
            resolution = lexicon.find_value(typed, attributes)
        elif label in (FLAG, PROPERTY):
            resolution = lexicon.find_attribute(typed, label)
        else:
            resolution = lexicon.find_node(text, start, end, label, loosely=not is_existence(plan))
        if chosen and (choice := chosen.get(name_key(typed))) is not None:
            resolution = _chosen(typed, choice, label, resolution, lexicon)
        resolved[at] = Resolved(typed, start, end, label, resolution)
    return [resolved[at] for at in range(len(spans))]


def resolve_find(find: Find, text: str, lexicon: Lexicon, choices: Mapping[str, str]) -> Resolved:
    """A name in a plan's text. Its place is where the text first has it."""
    resolution = lexicon.find_exactly(find.name, find.kind)
    if find.id:
        named = {each.ids[0] for each in resolution.options if resolution.match != "none"}
        if strangers := set(find.id) - named:
            raise QuestionError(
                f"no {find.kind} called {find.name!r} has the id {min(strangers)!r}"
            )
        resolution = Resolution(
            "exact", [resolution.options[0]._replace(ids=tuple(dict.fromkeys(find.id)))]
        )
    elif find.name in choices:
        resolution = _chosen(find.name, choices[find.name], find.kind, resolution, lexicon)
    start = max(text.find(find.name), 0)
    return Resolved(find.name, start, start + len(find.name), find.kind, resolution)


def _chosen(
    typed: str, choice: str, label: str, resolution: Resolution, lexicon: Lexicon
) -> Resolution:
    options = [option for option in resolution.options if identify(option) == choice]
    if not options and label not in WORD_LABELS and choice in lexicon.row_of:
        options = [node for node in [lexicon.node(lexicon.row_of[choice])] if node.label == label]
    if not options:
        kind = label.lstrip("@")
        raise QuestionError(
            f"the choice for {typed!r} is {choice!r}, which is the id of no {kind} here"
        )
    return Resolution("exact", options)
