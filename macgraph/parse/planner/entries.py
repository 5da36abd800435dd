"""A schema's rows as the planner is shown them: words, a type, and ties to one another."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from macgraph.graph.cells import items_of
from macgraph.graph.dictionary import unjoined
from macgraph.graph.graph import Graph
from macgraph.graph.schema import NAME, Attribute, Relation, Schema
from macgraph.graph.units import MINUTES, UNITS
from macgraph.graph.words import attribute_aliases, nouns, relation_phrases, spoken, value_aliases
from macgraph.model.planner.inputs import Link, Trait
from macgraph.plan.building import Row
from macgraph.plan.operations import COORDINATES

Tie = tuple[Link, Row]


class Entry(NamedTuple):
    row: Row
    words: str
    aliases: tuple[str, ...]
    traits: int
    ties: tuple[Tie, ...] = ()
    range: tuple[float, float] | None = None
    """Its least and greatest number, or year."""


def entries_of(graph: Graph, schema: Schema) -> tuple[Entry, ...]:
    kinds = (
        Entry(Row("kind", kind), words[0].lower(), tuple(words[2:]), 1 << Trait.KIND)
        for kind in schema.kinds
        for words in [nouns(graph, kind)]
    )
    return (
        *kinds,
        *(_relation(name, its, graph) for name, its in schema.relations.items()),
        *(_attribute("node attribute", each, graph) for each in schema.node_attributes.values()),
        *(_attribute("edge attribute", each, graph) for each in schema.edge_attributes.values()),
    )


def _relation(name: str, relation: Relation, graph: Graph) -> Entry:
    sources, targets = ({ends[side] for ends in relation.ends} for side in (0, 1))
    ends = {Link.STARTS_AT: sources, Link.ENDS_AT: targets, Link.RUNS_VIA: set(relation.vias)}
    ties = tuple((link, Row("kind", kind)) for link in ends for kind in sorted(ends[link]))
    traits = 1 << Trait.RELATION | relation.has_two_way << Trait.TWO_WAY
    traits |= bool(sources & targets) << Trait.WITHIN_A_KIND
    first, *others = relation_phrases(graph, name)
    return Entry(Row("relation", name), first.lower().lstrip("@"), tuple(others), traits, ties)


def _attribute(
    table: Literal["node attribute", "edge attribute"], attribute: Attribute, graph: Graph
) -> Entry:
    name, is_of_nodes = attribute.name, table == "node attribute"
    holders = (Row("kind" if is_of_nodes else "relation", it) for it in sorted(attribute.holders))
    aliases = attribute_aliases(graph, name)
    if attribute.sort == "flag":
        aliases += [word for words in value_aliases(graph, name).values() for word in words]
    traits = sum(1 << each for each in _traits(attribute, is_of_nodes))
    ties = tuple((Link.HELD_BY, each) for each in holders)
    # Readers put headers in lower case, which turns `unitPrice` into `unitprice`.
    words = name if name in COORDINATES else unjoined(spoken(name))
    return Entry(Row(table, name), words, tuple(aliases), traits, ties, _range(attribute))


def _traits(attribute: Attribute, is_of_nodes: bool) -> Iterator[Trait]:
    yield Trait.NODE_ATTRIBUTE if is_of_nodes else Trait.EDGE_ATTRIBUTE
    yield Trait[attribute.sort.upper()]
    if attribute.is_list:
        yield Trait.LIST
    if attribute.unit:
        yield Trait.TIME if UNITS[attribute.unit].standard == MINUTES else Trait.LENGTH


def _range(attribute: Attribute) -> tuple[float, float] | None:
    if attribute.name == NAME or attribute.sort not in ("number", "date"):
        return None
    items = items_of(attribute.cells)
    numbers = (items.str.slice(0, 4) if attribute.sort == "date" else items).cast(float)
    return (numbers.min(), numbers.max()) if len(numbers) else None  # type: ignore[return-value]
