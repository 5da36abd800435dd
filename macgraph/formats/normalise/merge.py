"""Rows that say the same thing twice become one, and the notes say so."""

from __future__ import annotations

import polars as pl

from macgraph.formats.text.table import Notes, counted, some
from macgraph.graph.graph import EDGE_COLUMNS


def merge_edges(edges: pl.DataFrame, notes: Notes, *, transit: bool) -> pl.DataFrame:
    """In transit, A to B plus B to A is one two-way link. Elsewhere, only exact repeats merge."""
    source, target = pl.col("source"), pl.col("target")
    backward = source > target
    if not transit:
        backward &= ~pl.col("directed")
    ends = {
        "source": pl.when(backward).then(target).otherwise(source),
        "target": pl.when(backward).then(source).otherwise(target),
    }
    keys = edges.with_columns(**ends)
    if transit:
        keys = keys.select("source", "target", "relation", "via")
    groups = first_rows(keys)
    if groups.is_unique().all():
        return edges

    def one_way(group: pl.Expr) -> pl.Expr:
        return pl.col("directed").all().over(group) & (source.n_unique().over(group) == 1)

    edges = edges.with_columns(directed=one_way(pl.lit(groups)))
    attributes = [column for column in edges.columns if column not in EDGE_COLUMNS]
    merged = merge_rows(edges, groups, attributes, notes)
    what = "repeated or reversed link" if transit else "repeated edge"
    notes.append(f"merged {counted(len(edges) - len(merged), what)}")
    return merged


def merge_rows(
    frame: pl.DataFrame, groups: pl.Series, attributes: list[str], notes: Notes
) -> pl.DataFrame:
    """The first row of each group, with the first recorded value of each attribute."""
    merged = frame.filter(groups.is_first_distinct())
    disputed = []
    for column in attributes:
        pairs = pl.DataFrame({"group": groups, "value": frame[column]})
        values = pl.col("value").drop_nulls()
        found = pairs.group_by("group", maintain_order=True).agg(
            values.first(), n=values.n_unique()
        )
        merged = merged.with_columns(found["value"].alias(column))
        if (found["n"] > 1).any():
            disputed.append(column)
    if disputed:
        notes.append(f"merged rows disagree on {some(disputed)}; the first value was kept")
    return merged


def first_rows(keys: pl.DataFrame) -> pl.Series:
    """For each row, the number of the first row that equals it."""
    rows = pl.DataFrame({"key": keys.to_struct()}).with_row_index("first")
    return rows.select(pl.col("first").first().over("key")).to_series()
