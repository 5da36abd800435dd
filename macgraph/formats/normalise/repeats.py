"""A station listed once for each of its lines, or twice on a loop, is one station."""

from __future__ import annotations

import polars as pl

from macgraph.formats.normalise.merge import merge_nodes, redirected
from macgraph.formats.normalise.places import same_places, with_coordinates
from macgraph.formats.normalise.spellings import spelling_key
from macgraph.formats.normalise.values import stacked
from macgraph.formats.text.table import Notes, Table, counted, some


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
        if (names != earlier).any():
            table.refuse(spelling_key(names) != spelling_key(earlier), cause, ids, earlier, names)
        start += len(ids)

    groups = nodes["id"]
    if "line" in nodes and _could_be_stations(nodes, edges):
        if "line" not in edges:
            edges = _with_shared_lines(edges, nodes, notes)
        groups = _stations(nodes, edges)
        edges = redirected(edges, dict(zip(nodes["id"], groups, strict=True)), notes)
        nodes = nodes.drop("line")
    if groups.is_unique().all():
        return nodes, edges
    repeated = nodes["name"].filter(~groups.is_first_distinct()).unique(maintain_order=True)
    notes.append(f"merged the rows of {counted(len(repeated), 'repeated node')}: {some(repeated)}")
    return merge_nodes(nodes, groups, notes), edges


def _could_be_stations(nodes: pl.DataFrame, edges: pl.DataFrame) -> bool:
    """Elsewhere, `line` may be a line of business or of code."""
    kinds = nodes["kind"].n_unique() if "kind" in nodes else 1
    relations = edges["relation"].n_unique() if "relation" in edges else 1
    return kinds == 1 and ("line" in edges or relations == 1)


def _with_shared_lines(edges: pl.DataFrame, nodes: pl.DataFrame, notes: Notes) -> pl.DataFrame:
    """Where only stations name their lines, a link runs on each line that both its ends are on."""
    lines = pl.col("line").str.replace_all(r"\s*[;|]\s*", ";").str.split(";")
    served = nodes.select("id", lines).explode("line").drop_nulls()
    served = served.with_columns(key=spelling_key(served["line"]))
    served = served.unique(["id", "key"], keep="first", maintain_order=True)
    shared = (
        edges.select("source", "target")
        .unique(maintain_order=True)
        .join(served.rename({"id": "source"}), "source", maintain_order="left_right")
        .join(served.select("key", target="id"), ["target", "key"], maintain_order="left")
        .drop("key")
    )
    notes.append("the edges name no line, so each link took the lines that its two stations share")
    return edges.join(shared, ["source", "target"], how="left", maintain_order="left_right")


def _stations(nodes: pl.DataFrame, edges: pl.DataFrame) -> pl.Series:
    """Each row's station: the first id with its name, unless it lies elsewhere or on one line.

    Namesakes in the middle of a line are different stations, as Chicago's two Westerns are. A
    line that ends at a name which it has passed before has come round in a loop.
    """
    names = spelling_key(nodes["name"].fill_null(nodes["id"]))
    rows = nodes.select(
        "id",
        line=spelling_key(nodes["line"]),
        place=same_places(with_coordinates(nodes).with_columns(name=names)),
    )
    place_of = pl.col("other").replace_strict(dict(rows.select("id", "place").iter_rows()))
    ends = (("source", "target"), ("target", "source"))
    around = pl.concat(edges.select(id=one, other=other) for one, other in ends).unique()
    # A row that is linked to its namesake closes a loop, too.
    onward = around.join(rows.select("id", "place"), "id").filter(place_of != pl.col("place"))
    passed = onward.group_by("id").agg(ways=pl.col("other").n_unique()).filter(pl.col("ways") > 1)
    in_the_middle = pl.col("id").filter(pl.col("id").is_in(passed["id"].implode()))
    rows = rows.with_columns(passes=in_the_middle.n_unique().over("place", "line"))
    is_one = pl.col("passes").max().over("place") <= 1
    first = pl.when(is_one).then(pl.col("id").first().over("place")).otherwise("id")
    return rows.with_columns(first=first).select(pl.col("first").first().over("id")).to_series()
