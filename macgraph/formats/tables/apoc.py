"""APOC's CSV export of a Neo4j database: one table, with a row for each node and each edge."""

from __future__ import annotations

from dataclasses import replace

import polars as pl

from macgraph.formats.text.table import Table, free_name

_MARKS = {
    "_id": ":id",
    "_labels": ":label",
    "_start": ":start_id",
    "_end": ":end_id",
    "_type": ":type",
}


def split_apoc(table: Table) -> list[Table]:
    """A table for each label's nodes and one of edges, as neo4j-admin has them; else the table."""
    # With useTypes, the headers are `_id:id` and so on.
    marks = {column.partition(":")[0]: column for column in table.frame.columns}
    if not _MARKS.keys() <= marks.keys():
        return [table]
    is_edge = table.frame[marks["_start"]].is_not_null()
    nodes = table.filter(~is_edge)
    labels = nodes.frame[marks["_labels"]]
    # Each label may keep its names in a property of its own.
    parts = [nodes.filter(labels.eq_missing(label)) for label in labels.unique(maintain_order=True)]
    edges = _own_columns(table.filter(is_edge), keep=[marks["_start"], marks["_end"]])
    return [*(_own_columns(part, keep=[marks["_id"]]) for part in parts), edges]


def _own_columns(table: Table, keep: list[str]) -> Table:
    """Those with something in them. A property of both nodes and edges has two columns."""
    columns: dict[str, pl.Series] = {}
    for column in table.frame:
        if column.count() or column.name in keep:
            name = "_".join(table.spelt(column.name).lower().split())
            columns[free_name(_MARKS.get(name.partition(":")[0], name), columns)] = column
    return replace(table, frame=pl.DataFrame(columns), spellings={})
