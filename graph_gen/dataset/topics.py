"""What a dataset is about: new transit networks, new graphs of some domains, or one graph."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from random import Random
from typing import NamedTuple, Protocol

from graph_gen.dataset import general, rough
from graph_gen.dataset.asking import Asked, Asker, Given
from graph_gen.dataset.folder import OWN_GRAPH
from graph_gen.dataset.general import GeneralQuestions, Subject
from graph_gen.dataset.labels import Labeller
from graph_gen.dataset.lookalikes import lookalike_names
from graph_gen.dataset.options import COMPOSITION, LARGER, SCHEMA, SIZE, WORDING, DatasetOptions
from graph_gen.dataset.transit.families import Family
from graph_gen.dataset.transit.families import families as transit_families
from graph_gen.dataset.transit.network import Network, is_transit
from graph_gen.dataset.transit.questions import TransitQuestions
from graph_gen.dataset.transit.quick import QuickRun
from graph_gen.domains.domain import EXAMINER, domains_named
from graph_gen.domains.from_graph import domain_of
from graph_gen.domains.grammar.voice import UnsayableError
from graph_gen.domains.populating import populated
from graph_gen.grammar.grammar import transit_grammar
from graph_gen.transit.network import generate_network
from macgraph.errors import DatasetError
from macgraph.graph.graph import Graph
from macgraph.graph.schema import schema_of

SPARE_NAMES, OWN_NAMES = 12, 500
HELD_OUT_DOMAINS = 5
"""One in this many, where none of them is an examiner's."""


class AnyAsker(Protocol):
    def ask(self, rng: Random, fits: Callable[[str], bool] | None = None) -> Asked: ...


class Setting(NamedTuple):
    graph: Graph
    alike: Graph
    """It, or an earlier graph with the same schema, which is slow to work out."""
    asker: AnyAsker


class Topic(Protocol):
    families: Sequence[str]

    def can_fill(self, split: str) -> bool: ...

    def setting(self, name: str, split: str, count: int, given: Given, rng: Random) -> Setting:
        """A graph by that name, to ask `count` questions about."""


def topic_of(options: DatasetOptions, graph: Graph | None) -> Topic:
    if graph is None:
        return Domains(options) if options.domains else NewNetworks(options)
    if options.domains:
        raise DatasetError("a dataset is about some domains or about one graph, not both")
    graph.require_whole()
    graph = replace(graph, name=graph.name or OWN_GRAPH)
    return OwnNetwork(options, graph) if is_transit(schema_of(graph)) else OwnGraph(options, graph)


def _chosen(options: DatasetOptions, known: Iterable[str], left_out: set[str]) -> Sequence[str]:
    known = list(known)
    if unknown := [family for family in options.families if family not in known]:
        raise DatasetError(
            f"there is no question family called {unknown[0]!r}; "
            f"choose from {', '.join(sorted(known))}"
        )
    return options.families or [each for each in known if each not in {"unsupported", *left_out}]


class _Networks:
    def __init__(self, options: DatasetOptions, left_out: set[str]) -> None:
        self.options = options
        known = transit_grammar().families if options.rough else transit_families()
        self.families = _chosen(options, known, left_out)

    def can_fill(self, split: str) -> bool:
        options = self.options
        if options.rough and split in (WORDING, COMPOSITION):
            return rough.can_fill(split, self.families, options.depth)
        if split == COMPOSITION:
            return options.depth > 0 and bool(self._families(split))
        return split != SCHEMA

    def _families(self, split: str) -> list[Family]:
        chosen = (transit_families()[name] for name in self.families)
        return [each for each in chosen if split != COMPOSITION or each.reserved]

    def _setting(
        self,
        graph: Graph,
        alike: Graph,
        split: str,
        given: Given,
        absent: Mapping[str, Sequence[str]],
    ) -> Setting:
        depth = self.options.depth
        if self.options.rough:
            asker = rough.RoughAsker(graph, self.families, depth, split, given, absent)
            return Setting(graph, alike, asker)
        schema = schema_of(alike)
        network = Network(graph, schema)
        source = TransitQuestions(network, split, depth, absent)
        labeller = Labeller(graph, schema, partial(QuickRun, network))
        weights = {it.name: it.weight for it in self._families(split) if network.records(it.needs)}
        return Setting(graph, alike, Asker(source, labeller, weights, given))


class NewNetworks(_Networks):
    def __init__(self, options: DatasetOptions) -> None:
        super().__init__(options, {"line_attribute"})  # A generated line has only a colour.
        self._first: dict[object, Graph] = {}

    def setting(self, name: str, split: str, count: int, given: Given, rng: Random) -> Setting:
        options = self.options
        graph, absent = generate_network(
            LARGER * options.stations[1] if split == SIZE else rng.randint(*options.stations),
            rng.getrandbits(63),
            options.schema,
            options.integer_names,
            spare=max(SPARE_NAMES, count // len(self.families)),
            name=name,
        )
        nodes, edges = graph.nodes, graph.edges
        has_namesakes = nodes["name"].n_unique() < len(nodes)
        sort = edges["directed"].any(), edges["via"].has_nulls(), has_namesakes, *nodes.dtypes
        return self._setting(graph, self._first.setdefault(sort, graph), split, given, absent)


class OwnNetwork(_Networks):
    def __init__(self, options: DatasetOptions, graph: Graph) -> None:
        super().__init__(options, set())
        self._graph = graph

    def can_fill(self, split: str) -> bool:
        return split != SIZE and super().can_fill(split)

    def setting(self, name: str, split: str, count: int, given: Given, rng: Random) -> Setting:
        return self._setting(self._graph, self._graph, split, given, self._absent)

    @cached_property
    def _absent(self) -> dict[str, list[str]]:
        return lookalike_names(self._graph, Random(self.options.seed))


class _AnyGraphs:
    def __init__(self, options: DatasetOptions) -> None:
        self.options, self.families = options, _chosen(options, general.FAMILIES, set())

    def _source(self, subject: Subject, graph: Graph, split: str) -> GeneralQuestions:
        return GeneralQuestions(subject, graph, split, self.options.depth)

    def _setting(self, subject: Subject, graph: Graph, split: str, given: Given) -> Setting:
        labeller = Labeller(graph, schema_of(graph), most_rows=general.MOST_ROWS)
        weights = {name: general.FAMILIES[name][1] for name in self.families}
        source = self._source(subject, graph, split)
        return Setting(graph, graph, Asker(source, labeller, weights, given))

    def _holds_out_wordings(self, subject: Subject, graph: Graph) -> bool:
        source, rng, found = self._source(subject, graph, WORDING), Random(0), 0
        for family in rng.choices(self.families, k=600):
            with suppress(UnsayableError):
                found += bool(source.draft(family, True, rng))
        return found >= 10


class OwnGraph(_AnyGraphs):
    def __init__(self, options: DatasetOptions, graph: Graph) -> None:
        super().__init__(options)
        self._graph, self._subject = (
            graph,
            Subject(domain_of(graph, OWN_NAMES), graph, options.rough),
        )

    def can_fill(self, split: str) -> bool:
        if split == WORDING:
            return self._holds_out_wordings(self._subject, self._graph)
        return split not in (COMPOSITION, SIZE, SCHEMA)

    def setting(self, name: str, split: str, count: int, given: Given, rng: Random) -> Setting:
        return self._setting(self._subject, self._graph, split, given)


class Domains(_AnyGraphs):
    def __init__(self, options: DatasetOptions) -> None:
        super().__init__(options)
        self._domains = domains = domains_named(options.domains)
        unseen = [name for name, each in domains.items() if each.writer == EXAMINER]
        if len(unseen) in (0, len(domains)):
            unseen = list(domains)[:0:-HELD_OUT_DOMAINS]
        self._unseen, self._seen = unseen, [name for name in domains if name not in unseen]
        self._subjects: dict[str, Subject] = {}

    def can_fill(self, split: str) -> bool:
        if split == WORDING:
            return self._holds_out_wordings(*self._graph(self._seen[0], Random(0)))
        return bool(self._unseen) if split == SCHEMA else split not in (COMPOSITION, SIZE)

    def setting(self, name: str, split: str, count: int, given: Given, rng: Random) -> Setting:
        chosen = rng.choice(self._unseen if split == SCHEMA else self._seen)
        subject, graph = self._graph(chosen, rng)
        return self._setting(subject, replace(graph, name=f"{name}-{chosen}"), split, given)

    def _graph(self, name: str, rng: Random) -> tuple[Subject, Graph]:
        graph = populated(self._domains[name], rng)
        if name not in self._subjects:
            self._subjects[name] = Subject(self._domains[name], graph, self.options.rough)
        return self._subjects[name], graph
