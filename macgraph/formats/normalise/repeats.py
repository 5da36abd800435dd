"""A station listed once for each of its lines is one station."""

from __future__ import annotations

import polars as pl

from macgraph.formats.normalise.merge import merge_rows
from macgraph.formats.normalise.places import same_places
from macgraph.formats.normalise.shape import with_coordinates
from macgraph.formats.normalise.values import stacked
from macgraph.formats.text.table import Notes, Table, counted, some
from macgraph.graph.graph import NODE_COLUMNS


def merge_repeated_nodes(
    tables: list[Table], edges: pl.DataFrame, notes: Notes
) -> tuple[pl.DataFrame, pl.DataFrame]:
    """One row for each node, and the edges between those rows."""
    nodes, start = stacked([table.frame for table in tables]), 0
    first_name = nodes.select(pl.col("name").drop_nulls().first().over("id")).to_series()
    for table in tables:
        ids, names = table.frame["id"], table.frame["name"]
        earlier = first_name.slice(start, len(ids))
        cause = "the id {} is both {} and {}; check --id-column"
        table.refuse(names != earlier, cause, ids, earlier, names)
        start += len(ids)

    groups = nodes["id"]
    if "line" in nodes and _could_be_stations(nodes, edges):
        if "line" not in edges:
            edges = _with_shared_lines(edges, nodes, notes)
        groups = _interchanges(nodes)
        edges = _between(edges, dict(zip(nodes["id"], groups, strict=True)), notes)
        nodes = nodes.drop("line")
    if groups.is_unique().all():
        return nodes, edges
    repeated = nodes["name"].filter(~groups.is_first_distinct()).unique(maintain_order=True)
    notes.append(f"merged the rows of {counted(len(repeated), 'repeated node')}: {some(repeated)}")
    attributes = [column for column in nodes.columns if column not in NODE_COLUMNS]
    return merge_rows(nodes, groups, ["name", *attributes], notes), edges


def _could_be_stations(nodes: pl.DataFrame, edges: pl.DataFrame) -> bool:
    """Elsewhere, `line` may be a line of business or of code."""
    kinds = nodes["kind"].n_unique() if "kind" in nodes else 1
    relations = edges["relation"].n_unique() if "relation" in edges else 1
    return kinds == 1 and ("line" in edges or relations == 1)


def _with_shared_lines(edges: pl.DataFrame, nodes: pl.DataFrame, notes: Notes) -> pl.DataFrame:
    """Where only stations name their lines, a link runs on each line that both its ends are on."""
    lines = pl.col("line").str.replace_all(r"\s*[;|]\s*", ";").str.split(";")
    served = nodes.select("id", lines).explode("line").drop_nulls().unique(maintain_order=True)
    shared = (
        edges.select("source", "target")
        .unique(maintain_order=True)
        .join(served.rename({"id": "source"}), "source", maintain_order="left_right")
        .join(served.rename({"id": "target"}), ["target", "line"], maintain_order="left")
    )
    notes.append("the edges name no line, so each link took the lines that its two stations share")
    return edges.join(shared, ["source", "target"], how="left", maintain_order="left_right")


def _interchanges(nodes: pl.DataFrame) -> pl.Series:
    """Each row's station: the first id with its name, unless it lies elsewhere or on one line."""
    rows = with_coordinates(nodes).with_columns(name=pl.coalesce("name", "id"))
    rows = rows.select("id", "line", place=same_places(rows))
    rows = rows.with_columns(on_line=pl.col("id").n_unique().over("place", "line"))
    once_per_line = pl.col("on_line").max().over("place") == 1
    first = pl.when(once_per_line).then(pl.col("id").first().over("place")).otherwise("id")
    return rows.with_columns(first=first).select(pl.col("first").first().over("id")).to_series()


def _between(edges: pl.DataFrame, stations: dict[str, str], notes: Notes) -> pl.DataFrame:
    was_loop = edges["source"] == edges["target"]
    edges = edges.with_columns(pl.col("source", "target").replace(stations))
    inside = (edges["source"] == edges["target"]) & ~was_loop
    if inside.any():
        notes.append(f"skipped {counted(inside.sum(), 'edge')} between rows of one station")
    return edges.filter(~inside)
