"""A graph to ask about, with all the words that its domain has for each row of its schema."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from random import Random
from typing import NamedTuple

from spacy.lang.en.stop_words import STOP_WORDS

from graph_gen.domains.domain import EXAMINER, Attribute, Domain, read_domain, shipped_domains
from graph_gen.domains.grammar import DomainGrammar
from graph_gen.domains.populating import populated
from graph_gen.domains.questions import Question, read_questions
from macgraph.graph.cells import items_of
from macgraph.graph.graph import Graph
from macgraph.graph.schema import LINK, NAME, schema_of
from macgraph.graph.words import plural, spoken
from macgraph.parse.planner.scene import stems_of
from macgraph.plan.building import Row
from macgraph.reply.indexed_graph import indexed_graph

CALIBRATOR = "calibrator"
"""This writer's domains are kept out of training, as the examiner's are."""


class Words(NamedTuple):
    spellings: list[str]
    """What a database might call a row."""
    names: list[str]
    """What a person might."""
    others: list[str]
    """What else is said of it."""


class Subject:
    def __init__(self, graph: Graph, domain: Domain | None = None, is_own: bool = False) -> None:
        """A user's own graph is learnt as it is. Nor is it given words that nothing settles: we
        know few of its everyday words, and the planner would learn to refuse all the others.
        """
        self.graph, self.schema, self.domain, self.is_own = graph, schema_of(graph), domain, is_own
        self.glossary = indexed_graph(graph).glossary
        self.is_transit = LINK in self.schema.relations
        self.words = {it.row: Words([], [], list(it.aliases)) for it in self.glossary.entries}
        for row, words in _words(domain) if domain else ():
            self.words[row] = Words(*map(list.__add__, self.words[row], words))

    @cached_property
    def stems(self) -> dict[Row, set[str]]:
        """The words that speak of each row."""
        return {
            row: content(spoken(row.name), *map(spoken, its.spellings), *its.names, *its.others)
            for row, its in self.words.items()
        }

    @cached_property
    def nouns(self) -> frozenset[str]:
        kinds = (each for each in self.glossary.entries if each.row.table == "kind")
        singular = [
            noun for it in kinds for noun in (it.words, *self.words[it.row].names, *it.aliases)
        ]
        return frozenset([*singular, *map(plural, singular)])

    @cached_property
    def every_word(self) -> frozenset[str]:
        attributes = [*self.schema.node_attributes.values(), *self.schema.edge_attributes.values()]
        texts = (it.cells for it in attributes if it.sort == "text" and it.name != NAME)
        values = content(*(text for cells in texts for text in items_of(cells).unique()))
        return frozenset(values.union(*self.stems.values()))


@dataclass
class Written:
    """A domain's files."""

    path: Path
    domain: Domain

    @cached_property
    def subject(self) -> Subject:
        return Subject(populated(self.domain, Random(self.path.name)), self.domain)

    @cached_property
    def questions(self) -> list[Question]:
        return read_questions(self.path.with_suffix(".txt"), self.domain, self.subject.schema)

    @cached_property
    def grammar(self) -> DomainGrammar:
        return DomainGrammar(self.domain)


@cache
def written_by(writer: str | None = None) -> list[Written]:
    """The shipped domains of one writer who is kept out of training, or else all the rest."""
    domains = (Written(path, read_domain(path)) for path in shipped_domains())
    if writer:
        return [each for each in domains if each.domain.writer == writer]
    return [each for each in domains if each.domain.writer not in (CALIBRATOR, EXAMINER)]


def content(*phrases: str) -> set[str]:
    return {stem for each in phrases for stem in stems_of(each) if stem not in STOP_WORDS}


def _words(domain: Domain) -> Iterator[tuple[Row, Words]]:
    for name, kind in domain.kinds.items():
        yield Row("kind", name), Words(kind.spellings, kind.nouns, [])
        for column, attribute in kind.attributes.items():
            yield Row("node attribute", column), _attribute_words(attribute)
    for name, it in domain.relations.items():
        others = [*it.verbs_back, *it.source_nouns, *it.target_nouns, *it.edge_nouns]
        yield Row("relation", it.part_of or name), Words(it.spellings, it.verbs, others)
        for column, attribute in it.attributes.items():
            yield Row("edge attribute", column), _attribute_words(attribute)


def _attribute_words(it: Attribute) -> Words:
    return Words(
        it.spellings, it.nouns, [*it.says, *it.high, *it.low, *it.when_true, *it.when_false]
    )
