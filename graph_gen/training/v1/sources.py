"""Turns questions into training examples, from generated networks or from a user's own graph."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random

from graph_gen.grammar.grammar import Grammar, Split
from graph_gen.grammar.noise import roughen
from graph_gen.grammar.questions import Question, Questioner
from graph_gen.transit.network import generate_graph
from graph_gen.transit.schema import CLEVR_SCHEMA, random_schema
from macgraph.graph.graph import Graph
from macgraph.model.v1.tagger import WIDEST_SPAN, Span
from macgraph.parse.tokens import is_solid, tokenise
from macgraph.parse.v1.lexicon import Lexicon
from macgraph.plan.v1.steps import FLAG, PROPERTY, VALUE
from macgraph.training.v1.examples import Example

QUESTIONS_A_NETWORK = 192
LONGEST_PLAN = 16
NETWORK_SIZES = (15, 40, 60, 100, 250)
SEED_BITS = 48
RANDOM_SCHEMA_CHANCE = 0.7
INTEGER_NAMES_CHANCE = 0.02
COINCIDENCE_CHANCE = 0.15


def example(question: Question, lexicon: Lexicon) -> Example | None:
    """None if a mention does not fall on whole words."""
    text = question.text
    tokens = tokenise(text)
    mentions = []
    for (start, end), referent in zip(question.spans, question.referents, strict=True):
        touched = [at for at, token in enumerate(tokens) if token.start < end and start < token.end]
        inside = [at for at in touched if is_solid(tokens[at])]
        if not inside or tokens[inside[0]].start < start or tokens[inside[-1]].end > end:
            return None
        mentions.append(Span(inside[0], inside[-1] + 1, referent.label))
    too_wide = any(span.end - span.start > WIDEST_SPAN for span in mentions)
    if not tokens or too_wide or len(question.plan) > LONGEST_PLAN:
        return None
    words = [token.text for token in tokens]
    matches = lexicon.matches(text, tokens)
    limits = [*(span.start for span in mentions[1:]), len(tokens)]
    mentions = [_lengthened(*pair, matches) for pair in zip(mentions, limits, strict=False)]
    return Example(words, matches, mentions, question.plan)


def _lengthened(mention: Span, limit: int, matches: list[Span]) -> Span:
    """A wording may add a word that completes a longer alias: "wheelchair" + "access"."""
    if mention.label not in (FLAG, PROPERTY):
        return mention
    alike = (
        span
        for span in matches
        if span.start == mention.start and span.label == mention.label and span.end <= limit
    )
    return max([mention, *alike], key=lambda span: span.end)


def rough_examples(
    questioner: Questioner, lexicon: Lexicon, count: int, rng: Random
) -> Iterator[Example]:
    while count:
        question = roughen(questioner.draft(rng), questioner, rng)
        if made := example(question, lexicon):
            if rng.random() < COINCIDENCE_CHANCE:
                made = _with_coincidence(made, [*lexicon.nodes.nouns, VALUE], rng)
            yield made
            count -= 1


def _with_coincidence(made: Example, labels: Sequence[str], rng: Random) -> Example:
    """As if the graph also had a station called "Next", or a column that repeats the names."""
    at = rng.randrange(len(made.words))
    any_word = Span(at, at + 1, "")
    start, end, _ = rng.choice([*made.mentions, any_word, any_word])
    if not made.words[start].isalnum():
        return made
    return made._replace(matches=[*made.matches, Span(start, end, rng.choice(labels))])


@dataclass
class GeneratedNetworks:
    """Questions about ever new networks, each with its own names and attributes."""

    grammar: Grammar
    split: Split = "train"
    families: Sequence[str] = ()

    def __call__(self, count: int, rng: Random) -> Iterator[Example]:
        for done in range(0, count, QUESTIONS_A_NETWORK):
            graph = generate_graph(
                rng.choice(NETWORK_SIZES),
                seed=rng.getrandbits(SEED_BITS),
                schema=random_schema(rng) if rng.random() < RANDOM_SCHEMA_CHANCE else CLEVR_SCHEMA,
                integer_names=rng.random() < INTEGER_NAMES_CHANCE,
            )
            questioner = Questioner(graph, self.grammar, families=self.families, split=self.split)
            yield from rough_examples(
                questioner, Lexicon(graph), min(QUESTIONS_A_NETWORK, count - done), rng
            )


@dataclass
class OwnGraph:
    """Questions about one graph."""

    graph: Graph
    grammar: Grammar
    split: Split = "train"

    @cached_property
    def _questioner_and_lexicon(self) -> tuple[Questioner, Lexicon]:
        return Questioner(self.graph, self.grammar, split=self.split), Lexicon(self.graph)

    def __reduce__(self) -> tuple[object, ...]:
        return OwnGraph, (self.graph, self.grammar, self.split)

    def __call__(self, count: int, rng: Random) -> Iterator[Example]:
        return rough_examples(*self._questioner_and_lexicon, count, rng)
