"""The domain that a graph is of, worked out from its schema, its vocabulary and its cells."""

import datetime as dt
from collections.abc import Iterator
from itertools import takewhile
from typing import Any, Literal

import polars as pl

from graph_gen.domains.domain import Attribute, Domain, Kind, Relation
from graph_gen.domains.naming import attribute_words, relation_words
from macgraph.errors import GraphError
from macgraph.graph import schema as graphs
from macgraph.graph.cells import items_of
from macgraph.graph.graph import Graph
from macgraph.graph.kinds import memberships
from macgraph.graph.words import nouns
from macgraph.reply.english.attribute_words import wording
from macgraph.reply.english.graph_words import GraphWords

_QUOTABLE = r"^[^\s{}~\p{C}]([^{}~\p{C}]{0,58}[^\s{}~\p{C}])?$"
"""Short enough to say in a question, and with nothing that the grammar takes for a mark."""
_MOST_VALUES = 60
_OUTLIERS = 0.02
_YEARS = range(500, 2200)


def domain_of(graph: Graph, most_names: int = 300) -> Domain:
    """It has a sample of each kind's names, and leaves out attributes that cannot be asked of."""
    if graph.nodes.is_empty():
        raise GraphError("the graph has no nodes to ask about")
    words, nodes = GraphWords(graph), _neighbours_first(_nodes(graph), graph, most_names)
    kinds = {
        kind: _kind(graph, words, kind, nodes.filter(kind=kind), most_names)
        for kind in words.schema.kinds
    }
    relations = dict(_relations(graph, words, nodes, kinds))
    return Domain(version=1, writer="graph", kinds=kinds, relations=relations)


def _nodes(graph: Graph) -> pl.DataFrame:
    """A row for each kind of each node, with whether a question can single it out by name."""
    members = memberships(graph.nodes)
    nodes = graph.nodes.select("id", "name")[members["row"]].hstack(members)
    name, count = pl.col("name").str.to_lowercase(), pl.col("id").n_unique()
    # A number is always said with its noun, so "order 7" and "customer 7" do not clash.
    is_alone = pl.when(name.str.contains(r"^\d+$")).then(count.over(name, "kind"))
    is_named = (is_alone.otherwise(count.over(name)) == 1) & name.str.contains(_QUOTABLE)
    return nodes.with_columns(is_named=is_named)


def _neighbours_first(nodes: pl.DataFrame, graph: Graph, most: int) -> pl.DataFrame:
    """Shuffled, but a sample from the top has nodes that are related, however large the graph."""
    edges = graph.edges.select("relation", "source", "target").sample(
        fraction=1, shuffle=True, seed=0
    )
    count = most // (2 * max(edges["relation"].n_unique(), 1))
    some = edges.filter(pl.int_range(pl.len()).over("relation") < count)
    is_far = ~pl.col("id").is_in(pl.concat([some["source"], some["target"]]).implode())
    return nodes.sample(fraction=1, shuffle=True, seed=0).sort(is_far, maintain_order=True)


def _kind(graph: Graph, words: GraphWords, kind: str, nodes: pl.DataFrame, most: int) -> Kind:
    named = nodes.filter("is_named").head(most)
    said = [words.kind(kind).singular, *nouns(graph, kind)[2::2]]
    attributes = {}
    for name, column in words.schema.node_attributes.items():
        if name == graphs.NAME or kind not in column.holders:
            continue
        held = _held(column, column.cells.gather(nodes["row"]))
        if held and "values" in held and kind in column.identifies and not column.is_list:
            own = _quotable(column.cells.gather(named["row"]))
            if codes := list(takewhile(bool, own)):
                held = {"values": codes, "unique": True}
        if held:
            attributes[name] = Attribute.model_validate(held | attribute_words(graph, column, said))
    ids = dict(named.select("name", "id").iter_rows())
    return Kind(nouns=said, names=list(ids), ids=ids, attributes=attributes)


def _relations(
    graph: Graph, words: GraphWords, nodes: pl.DataFrame, kinds: dict[str, Kind]
) -> Iterator[tuple[str, Relation]]:
    schema = words.schema
    pairs = [
        (name, *ends) for name in schema.listed_relations for ends in schema.relations[name].ends
    ]
    for name, source, target in sorted(pairs):
        whole, is_listed = schema.relations[name], graph.edges["relation"] == name
        edges = graph.edges.filter(
            is_listed,
            pl.col("source").is_in(nodes.filter(kind=source)["id"].implode()),
            pl.col("target").is_in(nodes.filter(kind=target)["id"].implode()),
        )
        two_way = name == graphs.LINK or whole.has_two_way
        one = None if two_way and source == target else _single_end(edges)
        is_only_way = source != target and all(
            each == (name, source, target) or {*each[1:]} != {source, target} for each in pairs
        )
        ends = kinds[source].nouns, kinds[target].nouns
        said = relation_words(graph, name, ends, words.saying(name), one == "target", is_only_way)
        is_part = len(whole.ends) > 1
        attributes = {
            each.name: Attribute.model_validate(held | attribute_words(graph, each, []))
            for each in schema.edge_attributes.values()
            if name in each.holders and not is_part
            if (held := _held(each, each.cells.filter(is_listed)))
        }
        yield (
            f"{name} from {source} to {target}" if is_part else name,
            Relation(
                source=source,
                target=target,
                part_of=name if is_part else None,
                leads_on=any(target == kind for kind, _ in whole.ends | whole.other_sources),
                one=one,
                two_way=two_way,
                via=min(whole.vias) if len(whole.vias) == 1 else None,
                attributes=attributes,
                **(said | {"edge_nouns": []} if is_part else said),
            ),
        )


def _single_end(edges: pl.DataFrame) -> Literal["source", "target"] | None:
    sources, targets = edges.select("source", "target").unique()
    return (
        "target" if sources.is_unique().all() else "source" if targets.is_unique().all() else None
    )


def _held(column: graphs.Attribute, cells: pl.Series) -> dict[str, Any] | None:
    """The values or the range of some of a column's cells. None if nothing can be asked of them."""
    items = items_of(cells)
    if items.is_empty() or (column.is_list and column.sort != "text"):
        return None
    if column.sort == "flag":
        return {"several": False}
    if column.sort == "text":
        counts = _quotable(items).drop_nulls().alias("value").value_counts()
        values = counts.sort("count", "value", descending=[True, False])["value"][:_MOST_VALUES]
        return {"values": values.to_list(), "several": column.is_list} if len(values) else None
    is_date = column.sort == "date"
    items = items.str.head(10).str.to_date(strict=False) if is_date else items
    items = (items.drop_nulls() if is_date else items.filter(items.is_finite())).sort()
    if items.is_empty():
        return None
    outliers = int(len(items) * _OUTLIERS)
    low, high = items[outliers], items[-1 - outliers]
    if isinstance(low, dt.date):
        return {"range": (low, high)}
    if (items == items.round()).all():
        low, high = int(low), int(high)
    said, may_be_year = wording(column), high in _YEARS
    if said.is_label and not (said.is_time or may_be_year):
        return None  # Nobody asks for the average telephone number.
    return {"range": (low, high), "years": said.is_time and may_be_year}


def _quotable(texts: pl.Series) -> pl.Series:
    text = pl.first()
    return texts.to_frame().select(pl.when(text.str.contains(_QUOTABLE)).then(text)).to_series()
