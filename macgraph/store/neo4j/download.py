"""One stored version back into tables, a page of nodes at a time."""

from typing import Any

import polars as pl

from macgraph.formats.export.cells import schema_from_json
from macgraph.plan.cypher.layout import NODE, quoted
from macgraph.store.neo4j.connection import Connection
from macgraph.store.neo4j.manifest import Manifest, Table
from macgraph.store.neo4j.properties import from_properties

_PAGE_NODES = 10_000


def read_tables(
    connection: Connection, version: str, manifest: Manifest
) -> tuple[pl.DataFrame, pl.DataFrame]:
    # A page comes as one record: the driver's cost is by the record far more than by the value.
    query = f"""
    MATCH (n:{NODE} {{_version: $version}}) WHERE n.id >= $start
    WITH n ORDER BY n._version, n.id LIMIT {_PAGE_NODES}
    WITH collect(n) AS page
    RETURN last(page).id,
      [n IN page |
        [n._row, [label IN labels(n) WHERE label IN $labels][0], {_keys("n", manifest.nodes)}]],
      COLLECT {{
        UNWIND page AS n
        MATCH (n)-[r]->(other) WHERE r._row >= 0
        RETURN [r._row, type(r), n.id, other.id, {_keys("r", manifest.edges)}]
      }}
    """
    nodes: list[pl.DataFrame] = []
    edges: list[pl.DataFrame] = []
    labels, start = list(manifest.nodes.tokens), ""
    while not nodes or len(nodes[-1]) == _PAGE_NODES:
        [(last, node_rows, edge_rows)] = connection.read(
            query, version=version, labels=labels, start=start
        )
        nodes.append(_frame(node_rows, manifest.nodes, ["kind"]))
        edges.append(_frame(edge_rows, manifest.edges, ["relation", "source", "target"]))
        start = f"{last}\0"  # The first text that sorts after it.
    return _in_order(nodes), _in_order(edges)


def _keys(variable: str, table: Table) -> str:
    return ", ".join(f"{variable}.{quoted(column.key)}" for column in table.properties.values())


def _frame(rows: list[list[Any]], table: Table, structural: list[str]) -> pl.DataFrame:
    """Each row holds its position, its label or type, other structural columns, then properties."""
    dtypes = schema_from_json(table.dtypes)
    names = [*structural, *table.properties]
    if rows:
        positions, *cells = zip(*rows, strict=True)
    else:
        positions, cells = (), [() for _ in names]
    columns = {}
    for name, values in zip(names, cells, strict=True):
        form = table.properties[name].form if name in table.properties else "plain"
        columns[name] = from_properties(values, form, dtypes[name])
    kind_or_relation = structural[0]
    columns[kind_or_relation] = columns[kind_or_relation].replace(table.tokens)
    # The position goes last, under a name longer than any other.
    order = {"_" + max(names, key=len): pl.Series(positions, dtype=pl.Int64)}
    return pl.DataFrame({name: columns[name] for name in dtypes} | order)


def _in_order(pages: list[pl.DataFrame]) -> pl.DataFrame:
    table = pl.concat(pages)
    positions = table.drop_in_place(table.columns[-1])
    return table[positions.arg_sort()].rechunk()
