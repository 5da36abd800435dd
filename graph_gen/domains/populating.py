"""A small random graph of a domain, with a node for each of its names."""

import datetime as dt
from dataclasses import replace
from itertools import pairwise
from random import Random
from typing import Any

import polars as pl

from graph_gen.domains.domain import Attribute, Domain, Kind, Relation, domains_named
from macgraph.errors import DatasetError
from macgraph.formats.normalise.values import stacked
from macgraph.graph.graph import EDGE_COLUMNS, NODE_COLUMNS, Graph
from macgraph.graph.vocabulary import Vocabulary
from macgraph.reply.english.nouns import plural

_UNRECORDED = 0.05
_MOST_IN_A_LIST = _MOST_EDGES_EACH = 3


def populated(domain: Domain, rng: Random) -> Graph:
    ids = {name: [*kind.ids_by_name(name).values()] for name, kind in domain.kinds.items()}
    nodes = [
        _with(
            pl.DataFrame(
                [(id, each, name) for each, id in kind.ids_by_name(name).items()],
                NODE_COLUMNS,
                orient="row",
            ),
            kind.attributes,
            rng,
        )
        for name, kind in domain.kinds.items()
    ]
    edges = [pl.DataFrame(schema=EDGE_COLUMNS)]
    for name, relation in domain.relations.items():
        sort = relation.part_of or name, not relation.two_way
        rows = [(a, b, *sort, via) for a, b, via in _ends(relation, ids, rng)]
        edges.append(
            _with(pl.DataFrame(rows, EDGE_COLUMNS, orient="row"), relation.attributes, rng)
        )
    return Graph(stacked(nodes), stacked(edges))


def graph_of(name: str, seed: int) -> Graph:
    """Of a shipped domain or a domain file, with the domain's words as its vocabulary."""
    if name == "all":
        raise DatasetError("a graph is of one domain, not of all")
    [domain] = domains_named([name]).values()
    return replace(populated(domain, Random(seed)), vocabulary=_vocabulary(domain))


def _vocabulary(domain: Domain) -> Vocabulary:
    rows: list[Kind | Relation] = [*domain.kinds.values(), *domain.relations.values()]
    return Vocabulary(
        kinds={
            name: [form for each in kind.nouns for form in (each, plural(each))]
            for name, kind in domain.kinds.items()
        },
        attributes={
            name: it.nouns for row in rows for name, it in row.attributes.items() if it.nouns
        },
        relations={
            relation.part_of or name: verbs
            for name, relation in domain.relations.items()
            if (verbs := [each for each in relation.verbs if "{}" not in each])
        },
    )


def _ends(
    relation: Relation, ids: dict[str, list[str]], rng: Random
) -> list[tuple[str, str, str | None]]:
    sources, targets = ids[relation.source], ids[relation.target]
    if relation.via:
        length = min(max(len(sources) // 2, 2), len(sources))
        lines = {line: rng.sample(sources, length) for line in ids[relation.via]}
        return [(a, b, line) for line, stops in lines.items() for a, b in pairwise(stops)]

    def others(node: str, among: list[str], count: int) -> list[str]:
        options = [each for each in among if each != node]
        return rng.sample(options, min(count, len(options)))

    if relation.one == "source":
        return [(source, each, None) for each in targets for source in others(each, sources, 1)]
    most = 1 if relation.one else _MOST_EDGES_EACH
    return [
        (each, to, None) for each in sources for to in others(each, targets, rng.randint(1, most))
    ]


def _with(table: pl.DataFrame, attributes: dict[str, Attribute], rng: Random) -> pl.DataFrame:
    columns = {name: _cells(each, len(table), rng) for name, each in attributes.items()}
    return table.with_columns(pl.Series(name, cells) for name, cells in columns.items())


def _cells(attribute: Attribute, count: int, rng: Random) -> list[Any]:
    if attribute.unique and attribute.values:
        return [*attribute.values, *[None] * count][:count]
    # The first row always has a value, so that the schema shows who holds the attribute.
    return [
        None if at and rng.random() < _UNRECORDED else _cell(attribute, rng) for at in range(count)
    ]


def _cell(attribute: Attribute, rng: Random) -> Any:
    match attribute.range:
        case (dt.date() as first, dt.date() as last):
            return first + dt.timedelta(rng.randint(0, (last - first).days))
        case (int(least), int(most)):
            return rng.randint(least, most)
        case (float(low), float(high)):
            return round(rng.uniform(low, high), 2)
    if attribute.several:
        return rng.sample(
            attribute.values, rng.randint(1, min(_MOST_IN_A_LIST, len(attribute.values)))
        )
    return rng.choice(attribute.values) if attribute.values else rng.random() < 0.5
