"""In a transit network, names that differ only in case, spacing or Unicode form are one name."""

from __future__ import annotations

from dataclasses import replace

import polars as pl

from macgraph.formats.normalise.merge import merge_nodes, redirected
from macgraph.formats.normalise.places import same_places
from macgraph.formats.normalise.values import as_text
from macgraph.formats.text.table import Notes, Table, counted, quoted, some

_SPACE = r"[\s\u200b\u2060\ufeff]+"


def spelling_key(names: pl.Series) -> pl.Series:
    """What the spellings of one name have in common."""
    lower = names.str.normalize("NFKC").str.to_lowercase().str.replace_all("ß", "ss", literal=True)
    # Two numbers stay two: "Pier 1 2" is not "Pier 12".
    return lower.str.replace_all(rf"(\d){_SPACE}(\d)", "${1}\0${2}").str.replace_all(_SPACE, "")


def merge_spellings(
    nodes: pl.DataFrame, edges: pl.DataFrame, notes: Notes
) -> tuple[pl.DataFrame, pl.DataFrame]:
    """One node for each name, in the spelling that the edges use most."""
    alike = nodes.with_columns(name=nodes["kind"] + ":" + spelling_key(nodes["name"]))
    is_alike = alike["name"].is_duplicated()
    if not is_alike.any():
        return nodes, edges
    rows = nodes.filter(is_alike).select("id", "name", place=same_places(alike.filter(is_alike)))
    # Where a file gives one spelling two ids, it means namesakes.
    size = pl.len().over("place")
    rows = rows.filter(size > 1, pl.col("name").n_unique().over("place") == size)
    if rows.is_empty():
        return nodes, edges

    uses = pl.concat([edges["source"], edges["target"], edges["via"]]).alias("id").value_counts()
    rows = rows.join(uses, "id", how="left", maintain_order="left")
    rows = rows.sort("count", descending=True, nulls_last=True, maintain_order=True)
    rows = rows.with_columns(pl.col("id", "name").first().over("place").name.prefix("kept_"))
    others = rows.filter(pl.col("id") != pl.col("kept_id"))
    _note_respelt(others["name"], others["kept_name"], notes)

    ids = dict(others.select("id", "kept_id").iter_rows())
    names = dict(others.select("id", "kept_name").iter_rows())
    nodes = nodes.with_columns(
        pl.col("id").replace(ids), name=pl.col("id").replace_strict(names, default=pl.col("name"))
    )
    edges = redirected(edges.with_columns(pl.col("via").replace(ids)), ids, notes)
    return merge_nodes(nodes, nodes["id"], notes), edges


def respelt(mentioned: pl.Series, listed: pl.Series, notes: Notes) -> pl.Series:
    """What the edges mention, as another table spells it, where that has one such name."""
    listed = listed.drop_nulls().unique()
    strays = mentioned.filter(~mentioned.is_in(listed.implode())).unique(maintain_order=True)
    if strays.is_empty() or listed.is_empty():
        return mentioned
    known = pl.DataFrame({"listed": listed, "key": spelling_key(listed)}).unique("key", keep="none")
    found = pl.DataFrame({"stray": strays, "key": spelling_key(strays)})
    found = found.join(known, "key", maintain_order="left")
    if found.is_empty():
        return mentioned
    _note_respelt(found["stray"], found["listed"], notes)
    return mentioned.replace(found["stray"], found["listed"])


def with_ends_respelt(edges: Table, stations: pl.Series, notes: Notes) -> Table:
    ends = pl.concat([edges.frame["source"], edges.frame["target"]])
    ends, rows = respelt(ends, as_text(stations), notes), len(edges.frame)
    return replace(edges, frame=edges.frame.with_columns(source=ends[:rows], target=ends[rows:]))


def note_lookalikes(nodes: pl.DataFrame, notes: Notes) -> None:
    """Outside transit, case may be all that tells the film Up from the tag up."""
    names = nodes.filter(pl.col("id") == pl.col("name"))["name"]
    keys = spelling_key(names)
    if (alike := keys.is_duplicated()).any():
        first = names.filter(keys == keys.filter(alike)[0])
        notes.append(
            f"kept apart {counted(alike.sum(), 'name')} that differ only in case or spacing, "
            f"such as {some(first)}"
        )


def _note_respelt(others: pl.Series, kept: pl.Series, notes: Notes) -> None:
    more = f", and likewise {counted(len(others) - 1, 'more name')}" if len(others) > 1 else ""
    notes.append(f"took {quoted(others[0])} as another spelling of {quoted(kept[0])}{more}")
