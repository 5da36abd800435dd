"""Rows that say the same thing twice become one, and the notes say so."""

from __future__ import annotations

import re
from collections import defaultdict

import polars as pl

from macgraph.formats.normalise.places import is_coordinate
from macgraph.formats.text.table import Notes, counted, some
from macgraph.graph.graph import EDGE_COLUMNS, NODE_COLUMNS

_IDENTIFIER = re.compile(r"(?i)(.*[\W_])?(id|key)")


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
    attributes = [column for column in edges.columns if column not in EDGE_COLUMNS]
    if transit and not groups.is_unique().all():
        groups = _split_by_measures(edges.select(attributes), groups, notes)
    if groups.is_unique().all():
        return edges

    def one_way(group: pl.Expr) -> pl.Expr:
        return pl.col("directed").all().over(group) & (source.n_unique().over(group) == 1)

    edges = edges.with_columns(directed=one_way(pl.lit(groups)))
    merged = _merge_rows(edges, groups, attributes, notes)
    what = "repeated or reversed link" if transit else "repeated edge"
    notes.append(f"merged {counted(len(edges) - len(merged), what)}")
    return merged


def merge_nodes(nodes: pl.DataFrame, groups: pl.Series, notes: Notes) -> pl.DataFrame:
    """One row for each group, with its first row's id and its first name."""
    nodes = nodes.with_columns(pl.col("name").drop_nulls().first().over(groups))
    attributes = [column for column in nodes.columns if column not in NODE_COLUMNS]
    return _merge_rows(nodes, groups, attributes, notes)


def redirected(edges: pl.DataFrame, stations: dict[str, str], notes: Notes) -> pl.DataFrame:
    """The edges between the stations that their ends were merged into."""
    was_loop = edges["source"] == edges["target"]
    edges = edges.with_columns(pl.col("source", "target").replace(stations))
    inside = (edges["source"] == edges["target"]) & ~was_loop
    if inside.any():
        notes.append(f"skipped {counted(inside.sum(), 'edge')} between rows of one station")
    return edges.filter(~inside)


def single_if_possible(lists: pl.Series) -> pl.Series:
    """Lists as they are if any has several values, and otherwise as plain values."""
    return _without_empty(lists) if (lists.list.len() > 1).any() else lists.list.first()


def _split_by_measures(attributes: pl.DataFrame, groups: pl.Series, notes: Notes) -> pl.Series:
    """Links that differ in a time or a length stay apart: no route can be measured by a list."""
    measures = {}
    for column in attributes:
        if column.dtype.is_numeric() and not _IDENTIFIER.fullmatch(column.name):
            values = pl.col(column.name)
            differs = values.min().over(groups) < values.max().over(groups)
            if (disputed := attributes.select(pl.when(differs).then(values)).to_series()).count():
                measures[column.name] = disputed
    if not measures:
        return groups
    notes.append(f"kept apart repeated or reversed links that differ in {some(measures)}")
    keys = enumerate([groups, *measures.values()])
    return first_rows(pl.DataFrame({str(at): key for at, key in keys}))


def _merge_rows(
    frame: pl.DataFrame, groups: pl.Series, attributes: list[str], notes: Notes
) -> pl.DataFrame:
    """The first row of each group, with all of the group's values of each attribute."""
    merged = frame.filter(groups.is_first_distinct())
    disputed: dict[str, list[str]] = defaultdict(list)
    for column in attributes:
        pairs = pl.DataFrame({"group": groups, "value": frame[column]})
        if is_list := frame[column].dtype == pl.List:
            pairs = pairs.explode("value", empty_as_null=True)
        distinct = pl.col("value").drop_nulls().unique(maintain_order=True)
        values = pairs.group_by("group", maintain_order=True).agg(distinct)["value"]
        if is_list:
            kept, outcome = _without_empty(values), ""
        elif is_coordinate(column):
            kept, outcome = values.list.first(), "the first position was kept"
        elif frame[column].dtype == pl.Boolean:  # A list could not serve as a condition.
            kept, outcome = values.list.max(), "yes in any of them counts as yes"
        else:
            kept, outcome = single_if_possible(values), "all the values were kept, as lists"
        merged = merged.with_columns(kept.alias(column))
        if outcome and (values.list.len() > 1).any():
            disputed[outcome].append(column)
    notes += (f"merged rows disagree on {some(its)}; {said}" for said, its in disputed.items())
    return merged


def _without_empty(lists: pl.Series) -> pl.Series:
    return pl.select(pl.when(lists.list.len() > 0).then(lists)).to_series().alias(lists.name)


def first_rows(keys: pl.DataFrame) -> pl.Series:
    """For each row, the number of the first row that equals it."""
    rows = pl.DataFrame({"key": keys.to_struct()}).with_row_index("first")
    return rows.select(pl.col("first").first().over("key")).to_series()
