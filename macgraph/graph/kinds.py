"""The kinds of a node that has several, as `:Person:Actor` has."""

import polars as pl

LABELS = "labels"
"""A node column. Where each of its lists holds the node's `kind`, the node is of them all."""


def has_several_kinds(nodes: pl.DataFrame) -> bool:
    if nodes.schema.get(LABELS) != pl.List(pl.String):
        return False
    labels = pl.col(LABELS)
    fits = labels.list.contains(pl.col("kind")) | (labels.list.len() == 0)
    return bool(nodes.select(fits.all() & (labels.list.len() > 1).any()).item())


def memberships(nodes: pl.DataFrame) -> pl.DataFrame:
    """A `row` and a `kind` for each kind of each node, in the order of the rows."""
    if not has_several_kinds(nodes):
        return nodes.select("kind").with_row_index("row")
    pairs = nodes.select(LABELS, "kind").with_row_index("row").explode(LABELS, empty_as_null=True)
    return pairs.select("row", kind=pl.coalesce(LABELS, "kind")).unique(maintain_order=True)


def kind_sets(nodes: pl.DataFrame) -> tuple[pl.Series, dict[str, frozenset[str]]]:
    """For each node a key, and for each key the kinds of the nodes that have it."""
    if not has_several_kinds(nodes):
        return nodes["kind"], {kind: frozenset([kind]) for kind in nodes["kind"].unique()}
    key = pl.concat_str("kind", pl.col(LABELS).list.join("\0"), separator="\0", ignore_nulls=True)
    table = nodes.select("kind", LABELS, key=key)
    sets = table.unique("key").iter_rows()
    return table["key"], {key: frozenset([kind, *(labels or ())]) for kind, labels, key in sets}
