"""From the tagger's mentions to the things in the graph that they name."""

from collections.abc import Mapping

from macgraph.model.v1.tagger import Span
from macgraph.parse.keys import number_in
from macgraph.parse.lexicon import Resolution
from macgraph.parse.resolve import Resolved, chosen
from macgraph.parse.tokens import Token
from macgraph.parse.v1.lexicon import Lexicon
from macgraph.plan.referent import Referent
from macgraph.plan.v1.steps import FLAG, NUMBER, PROPERTY, TESTS, VALUE, Plan, is_existence


def resolve(
    text: str,
    tokens: list[Token],
    spans: list[Span],
    plan: Plan,
    lexicon: Lexicon,
    choices: Mapping[str, str],
) -> list[Resolved]:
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
            resolution = lexicon.nodes.find_node(
                text, start, end, label, loosely=not is_existence(plan)
            )
        resolved[at] = chosen(Resolved(typed, start, end, label, resolution), choices)
    return [resolved[at] for at in range(len(spans))]
