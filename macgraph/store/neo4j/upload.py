"""A graph's tables into a draft, a batch at a time."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import chain
from typing import Any

import polars as pl

from macgraph.formats.export.cells import schema_to_json
from macgraph.graph.cells import Scalar, plain
from macgraph.graph.graph import Graph
from macgraph.plan.cypher.layout import MEMBER, NODE, Layout, Names, quoted
from macgraph.store.neo4j.drafts import Draft
from macgraph.store.neo4j.manifest import Column, Manifest, Table
from macgraph.store.neo4j.properties import LARGEST_INTEGER, to_properties
from macgraph.store.store import UnfitGraphError, remembered

_BATCH_ROWS = 10_000
_MOST_INDEXED_BYTES = 8000

# Nodes are found by the ids that creating them returned, which is quicker than an index.
_ENDS = """
UNWIND $rows AS row
MATCH (a) WHERE elementId(a) = row[0] AND a._version = $version
MATCH (b) WHERE elementId(b) = row[1] AND b._version = $version
"""

_Properties = dict[str, list[Any]]
"""Each property's key, with its value in every row."""


def check_fits(graph: Graph) -> None:
    for column in ("id", "name"):
        too_long = graph.nodes.filter(pl.col(column).str.len_bytes() > _MOST_INDEXED_BYTES)
        if len(too_long):
            raise UnfitGraphError(
                f"Neo4j cannot index the {column} that starts {too_long[column][0][:30]!r}: "
                f"it is over {_MOST_INDEXED_BYTES:,} bytes"
            )


def write_graph(draft: Draft, graph: Graph, layout: Layout) -> Manifest:
    nodes, node_properties = _described(graph.nodes, layout.node_keys, layout.labels)
    edges, edge_properties = _described(graph.edges, layout.edge_keys, layout.types)
    for column, key in layout.text_keys.items():
        node_properties[key] = [_as_asked(value) for value in graph.nodes[column].to_list()]
    via_names = graph.edges["via"].replace(graph.nodes["id"], graph.nodes["name"])
    edge_properties[layout.via_key] = via_names.to_list()

    elements = _write_nodes(draft, graph, layout, node_properties)
    _write_edges(draft, graph, layout, edge_properties, elements)
    _write_members(draft, graph, elements)
    return Manifest(
        nodes=nodes,
        edges=edges,
        vocabulary=graph.vocabulary,
        notes=graph.notes,
        database=remembered(graph),
    )


def _described(frame: pl.DataFrame, keys: Names, tokens: Names) -> tuple[Table, _Properties]:
    dtypes = schema_to_json(frame.schema)
    columns = {}
    properties: _Properties = {"_row": list(range(len(frame)))}
    for name, key in keys.items():
        form, properties[key] = to_properties(frame[name])
        columns[name] = Column(key=key, form=form)
    meanings = {token: word for word, token in tokens.items()}
    return Table(dtypes=dtypes, properties=columns, tokens=meanings), properties


def _as_asked(cell: Any) -> Scalar | None:
    """A cell as questions see it, so far as Neo4j's integers reach."""
    value = None if cell is None else plain(cell)
    return str(value) if isinstance(value, int) and abs(value) > LARGEST_INTEGER else value


def _write_nodes(
    draft: Draft, graph: Graph, layout: Layout, properties: _Properties
) -> dict[str, str]:
    """Returns Neo4j's element id for each node's id."""

    def create(kind: str, batch: list[Any]) -> Any:
        labels = f"{quoted(layout.labels[kind])}:{NODE}"
        query = f"""
        UNWIND $rows AS row
        CREATE (n:{labels} {{_version: $version, {_assignments(properties, start=0)}}})
        RETURN collect([n.id, elementId(n)])
        """
        [(id_pairs,)] = draft.write(query, batch)
        return id_pairs

    rows = zip(*properties.values(), strict=True)
    # Unlike relationships, new nodes share no locks, so two batches can be on their way at once.
    pool = ThreadPoolExecutor(2)
    try:
        batches = [pool.submit(create, *each) for each in _batches(graph.nodes["kind"], rows)]
        return dict(chain.from_iterable(batch.result() for batch in batches))
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def _write_edges(
    draft: Draft, graph: Graph, layout: Layout, properties: _Properties, elements: dict[str, str]
) -> None:
    edges = graph.edges
    ends = ([elements[node] for node in edges[end].to_list()] for end in ("source", "target"))
    rows = zip(*ends, *properties.values(), strict=True)
    values = _assignments(properties, start=2)  # After the two ends.
    # The way back is no row of the table, and holds only what a route needs.
    way_back = f"_row: -1, {_assignments(properties, start=2, only=['via', layout.via_key])}"
    groups = edges.select("relation", "directed").iter_rows()
    for (relation, directed), batch in _batches(groups, rows):
        name = quoted(layout.types[relation])
        query = f"{_ENDS} CREATE (a)-[:{name} {{{values}}}]->(b)"
        if layout.one_way and not directed:
            query += f" CREATE (b)-[:{name} {{{way_back}}}]->(a)"
        draft.write(query, batch)


def _write_members(draft: Draft, graph: Graph, elements: dict[str, str]) -> None:
    ends = [graph.edges.select(member=end, via="via") for end in ("source", "target")]
    pairs = pl.concat(ends).filter(pl.col("member") != pl.col("via")).unique(maintain_order=True)
    for batch in pairs.iter_slices(_BATCH_ROWS):
        rows = [(elements[member], elements[via]) for member, via in batch.iter_rows()]
        draft.write(f"{_ENDS} CREATE (a)-[:{MEMBER}]->(b)", rows)


def _assignments(keys: Iterable[str], start: int, only: Sequence[str] = ()) -> str:
    places = ((at, key) for at, key in enumerate(keys, start) if not only or key in only)
    return ", ".join(f"{quoted(key)}: row[{at}]" for at, key in places)


def _batches(groups: Iterable[Any], rows: Iterable[Any]) -> Iterator[tuple[Any, list[Any]]]:
    """The rows in batches of one kind or relation each, since a query spells that out."""
    grouped = defaultdict(list)
    for group, row in zip(groups, rows, strict=True):
        grouped[group].append(row)
    for group, members in grouped.items():
        for start in range(0, len(members), _BATCH_ROWS):
            yield group, members[start : start + _BATCH_ROWS]
