"""Questions that a graph can answer, to offer in place of something that is no question."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import islice

import polars as pl

from macgraph.errors import PlanError
from macgraph.graph.schema import NAME, ON, Attribute
from macgraph.parse.keys import bare, name_key
from macgraph.plan import operations as op
from macgraph.plan.checking import check
from macgraph.reply.indexed_graph import IndexedGraph
from macgraph.reply.reply import Alternative

MOST_TRIED = 3
"""Of each sort of question, since each takes a run of the network."""
MOST_EDGES = 50
"""Questions about the whole graph name nodes from its first edges."""
IsRead = Callable[[str], bool]
"""Whether the model takes this question, as it is worded, to mean just what it says."""


def node_called(text: str, indexed: IndexedGraph) -> int | None:
    """The row of a node that has the whole of this text as its name, preferring one spelt so."""
    lexicon = indexed.lexicon
    rows = [
        row
        for kind, nouns in lexicon.nouns.items()
        for row in lexicon.index.exact(name_key(bare(text.strip(" ?!."), nouns[::2])))
        if lexicon.kinds[row] == kind
    ]
    return min(rows, key=lambda row: name_key(lexicon.names[row]) != name_key(text), default=None)


def about_node(row: int, indexed: IndexedGraph, is_read: IsRead) -> list[Alternative]:
    neighbours = _neighbours(row, indexed)  # Its second turn goes on from its first.
    return _offered([neighbours, _attributes(row, indexed), neighbours], indexed, is_read)


def about_graph(indexed: IndexedGraph, is_read: IsRead) -> list[Alternative]:
    graph, kinds = indexed.graph, indexed.schema.kinds
    sources = graph.edges["source"].head(MOST_EDGES).unique(maintain_order=True)
    ends = (indexed.lexicon.row_of[node] for node in sources)
    rows = [row for row in ends if not indexed.needs_id(_find(row, indexed))]
    by_size = sorted(kinds, key=lambda kind: -kinds[kind])
    sorts: list[Iterable[op.Plan]] = [
        (plan for row in rows for plan in _neighbours(row, indexed)),
        (plan for row in reversed(rows) for plan in _attributes(row, indexed)),
        (op.Count(op.All(kind)) for kind in by_size),
    ]
    if len(rows) > 1 and indexed.schema.is_travelled(()):
        sorts.append([op.Route("route", _find(rows[0], indexed), _find(rows[-1], indexed))])
    else:
        sorts.append(plan for kind in by_size for plan in _rankings(kind, indexed))
    return _offered(sorts, indexed, is_read)


def _offered(
    sorts: Iterable[Iterable[op.Plan]], indexed: IndexedGraph, is_read: IsRead
) -> list[Alternative]:
    """The first of each sort that gets its answer when it is typed."""

    def worded(plans: Iterable[op.Plan]) -> Iterator[Alternative]:
        for plan in islice(plans, MOST_TRIED):
            with suppress(PlanError):
                yield indexed.in_words(check(plan, indexed.schema).plan)

    firsts = (next((it for it in worded(each) if is_read(it.reading)), None) for each in sorts)
    return list(filter(None, firsts))


def _neighbours(row: int, indexed: IndexedGraph) -> Iterator[op.Plan]:
    find = _find(row, indexed)
    is_an_end = (pl.col("source") == find.id[0]) | (pl.col("target") == find.id[0])
    edges = indexed.graph.edges.filter(is_an_end | (pl.col("via") == find.id[0]))
    relations = edges.filter(is_an_end)["relation"].unique(maintain_order=True).to_list()
    for relation in [ON, *relations] if edges["via"].count() else relations:
        yield op.Follow(find, along=(relation,))


def _attributes(row: int, indexed: IndexedGraph) -> Iterator[op.Plan]:
    for each in _telling(indexed):
        if indexed.graph.nodes[each.name][row] is not None:
            yield op.Get(_find(row, indexed), each.name)


def _rankings(kind: str, indexed: IndexedGraph) -> Iterator[op.Plan]:
    for each in _telling(indexed):
        if kind in each.holders and each.sort == "number":
            yield op.Rank("highest", op.All(kind), op.Get(op.It(), each.name))


def _telling(indexed: IndexedGraph) -> Iterator[Attribute]:
    attributes = indexed.schema.node_attributes.values()
    return (each for each in attributes if not each.name.endswith((NAME, *op.COORDINATES)))


def _find(row: int, indexed: IndexedGraph) -> op.Find:
    node = indexed.lexicon.node(row)
    return op.Find(node.label, node.name, node.ids)
