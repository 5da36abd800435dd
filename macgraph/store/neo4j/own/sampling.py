"""As much of a database as shows its schema and its common values."""

from collections import Counter

import polars as pl

from macgraph.errors import StoreError, StoreUnavailableError
from macgraph.graph.database import Database
from macgraph.plan.cypher.layout import quoted
from macgraph.store.neo4j.own.records import Edge, Reader

NODES_A_KIND = 5000
EDGES_A_TYPE = 1000


def some_edges(reader: Reader, line_key: str | None) -> tuple[list[Edge], Counter[str]]:
    """The first few of each type, and one of every sort; and how many each type has in all.

    Edges differ in sort by the labels at their ends, the types of their properties, or their line.
    """
    sorts = reader.read(
        f"""MATCH {reader.any_edge}
        WITH r, type(r) AS type, labels(a) AS source, labels(b) AS target, r[$line] AS line
        UNWIND [null] + keys(r) AS key
        WITH type, source, target, line, key, {_sort_of("r[key]")},
          min(id(r)) AS number, count(*) AS edges
        RETURN type, number, CASE WHEN key IS NULL THEN edges ELSE 0 END""",
        line=line_key,
    )
    counts = Counter[str]()
    for name, _, count in sorts:
        counts[name] += count
    numbers = list({number for _, number, _ in sorts})
    edges = reader.edges("MATCH ()-[r]->() WHERE id(r) IN $numbers", numbers=numbers)
    for name in counts:
        edges += reader.edges(f"MATCH {reader.edge_pattern([name])} WITH r LIMIT {EDGES_A_TYPE}")
    return list({edge.element: edge for edge in edges}.values()), counts


def some_nodes(reader: Reader, names: pl.DataFrame, edges: list[Edge]) -> list[str]:
    """An even spread for each set of labels, one for each sort of property, and the edges' ends."""
    labels = pl.col("labels").list.join("\0")
    place, stride = pl.int_range(pl.len()), (pl.len() - 1) // NODES_A_KIND + 1
    spread = names.filter((place % stride == 0).over(labels))["element"]
    sorts = reader.read(f"""
    MATCH (n{reader.scope}) WITH n, labels(n) AS labels UNWIND keys(n) AS key
    WITH labels, key, {_sort_of("n[key]")}, min(id(n)) AS number
    MATCH (n) WHERE id(n) = number RETURN DISTINCT elementId(n)
    """)
    ends = (end for edge in edges for end in (edge.source, edge.target))
    return list({*spread, *ends, *(element for (element,) in sorts)})


def missing_indexes(reader: Reader, database: Database) -> list[str]:
    """A note for each label whose names Neo4j can find only by reading all its nodes."""
    query = """SHOW INDEXES YIELD type, entityType, state, labelsOrTypes, properties
    WHERE type IN ['RANGE', 'TEXT'] AND entityType = 'NODE' AND state = 'ONLINE'
    RETURN labelsOrTypes, properties"""
    try:
        indexed = [tuple(record) for record in reader.read(query)]
    except StoreUnavailableError:
        raise
    except StoreError:  # A user who may only read is not shown them.
        return ["could not see whether the names are indexed"]
    return [
        f"no index finds {label} nodes by {key}, so a question that names one reads them all: "
        f"CREATE INDEX FOR (n:{quoted(label)}) ON (n.{quoted(key)})"
        for kind in database.kinds.values()
        for label in kind.labels
        for key in kind.name_keys
        if ([label], [key]) not in indexed
    ]


def _sort_of(value: str) -> str:
    """With a value of each sort, a column gets the type that it would have with them all."""
    return f"valueType({value}) AS sort, {value} = {value} AS is_a_number"
