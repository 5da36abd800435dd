"""From someone else's nodes and edges to a Graph: transit, unless the source says otherwise."""

from __future__ import annotations

import re
from collections.abc import Iterable

import polars as pl

from macgraph.errors import GraphError
from macgraph.formats.normalise.merge import merge_edges
from macgraph.formats.normalise.places import with_coordinates
from macgraph.formats.normalise.spellings import merge_spellings, note_lookalikes, respelt
from macgraph.formats.normalise.values import as_colours, stacked, with_text
from macgraph.formats.text.table import Notes, counted, free_name, quoted, some
from macgraph.graph.graph import EDGE_COLUMNS, NODE_COLUMNS, Graph

STATION, LINE, LINK, TRANSFER, ENTITY = "station", "line", "link", "transfer", "entity"

_STATION_KIND = re.compile(
    r"(?i)((bus|metro|rail|subway|train|tram|tube)?[ _]?(station|stop)|node)s?"
)
_LINE_KIND = re.compile(r"(?i)(line|route)s?")
_LINK_RELATION = re.compile(r"(?i)(link|connect|adjacent|next|edge)(s|ed|ion)?([ _]?(to|with))?")
_TRANSFER_RELATION = re.compile(r"(?i)(transfer|walk|interchange)(s|ing)?([ _]?to)?")
_LINE_COLOUR = re.compile(r"(?i)((line|route|edge)[ _]?)?colou?r")
_LINE_ATTRIBUTE = re.compile(r"(?i)(?:line|route)[ _](?!id$|name$)(.+)")


def shape(
    nodes: pl.DataFrame,
    edges: pl.DataFrame,
    *,
    lines: pl.DataFrame | None = None,
    directed: bool | None = None,
    notes: Iterable[str] = (),
    keep_repeats: bool = False,
) -> Graph:
    """Build a Graph from tables whose columns already have these names:

    nodes: `id`, and perhaps `name` and `kind` (text, or a list of labels);
    edges: `source`, `target`, and perhaps `relation`, `directed` and `line` (a line's id or name);
    lines: `id`, and perhaps `name`.

    Every other column is an attribute. `directed` overrides the column of that name. With
    `keep_repeats`, a typed graph's edges stay one for one.
    """
    notes = list(notes)
    nodes = _with_kinds(_named(nodes), notes)
    edges = without_clashes(edges, ["via"], "edge", notes)
    edges = with_text(edges, "source", "target", "relation")
    if directed is not None or "directed" not in edges:
        edges = edges.with_columns(directed=pl.lit(directed, pl.Boolean))

    if is_transit(nodes, edges):
        nodes, edges = _as_transit(nodes, edges, lines, notes)
        if directed is None and (one_way := edges["directed"].sum()):
            notes.append(f"the source marks {counted(one_way, 'link')} one-way (see --no-directed)")
    else:
        nodes = nodes.with_columns(pl.col("kind").fill_null(ENTITY))
        edges = edges.with_columns(
            pl.col("relation").fill_null(LINK),
            pl.col("directed").fill_null(True),
            via=pl.lit(None, pl.String),
        )
        if not keep_repeats:
            edges = merge_edges(edges, notes, transit=False)
        note_lookalikes(nodes, notes)
        if "line" in edges or lines is not None:
            kinds = some(nodes["kind"].unique(maintain_order=True))
            notes.append(f"made no lines, since {kinds} are not stations (see --kind-column)")
    return Graph(
        fixed_first(nodes, NODE_COLUMNS), fixed_first(edges, EDGE_COLUMNS), notes=tuple(notes)
    )


def without_clashes(
    frame: pl.DataFrame, fixed: Iterable[str], noun: str, notes: Notes
) -> pl.DataFrame:
    """Move attributes out of the way of the columns that mean something to a Graph."""
    for column in fixed:
        if column in frame:
            renamed = free_name(f"{noun}_{column}", frame.columns)
            notes.append(f"renamed the {noun} attribute {quoted(column)} to {quoted(renamed)}")
            frame = frame.rename({column: renamed})
    return frame


def line_prefix(station_ids: pl.Series) -> str:
    """What to put before a line's own id so that it cannot be a station's."""
    prefix = "line:"
    while station_ids.str.starts_with(prefix).any():
        prefix += ":"
    return prefix


def is_station(kind: str) -> bool:
    return bool(_STATION_KIND.fullmatch(kind))


def transit_relation(relation: str) -> str:
    return TRANSFER if _TRANSFER_RELATION.fullmatch(relation) else LINK


def _named(frame: pl.DataFrame) -> pl.DataFrame:
    return with_text(frame, "id", "name").with_columns(name=pl.coalesce("name", "id"))


def _with_kinds(nodes: pl.DataFrame, notes: Notes) -> pl.DataFrame:
    """A node has one kind. Of several labels, one that means station wins, or else the first."""
    if "kind" not in nodes or nodes["kind"].dtype != pl.List:
        return with_text(nodes, "kind")
    labels = nodes["kind"].cast(pl.List(pl.String))
    station = labels.list.eval(pl.element().filter(_matches(pl.element(), _STATION_KIND)))
    if (several := labels.list.len() > 1).any():
        column = free_name("labels", nodes.columns)
        nodes = nodes.with_columns(labels.alias(column))
        notes.append(f"{counted(several.sum(), 'node')} had several labels, kept as {column!r}")
    return nodes.with_columns(kind=station.list.first().fill_null(labels.list.first()))


def _matches(text: pl.Expr, pattern: re.Pattern[str]) -> pl.Expr:
    return text.str.contains(f"^(?:{pattern.pattern})$").fill_null(False)


def is_transit(nodes: pl.DataFrame, edges: pl.DataFrame) -> bool:
    kinds = set(nodes["kind"].drop_nulls().unique())
    line_kinds = set(filter(_LINE_KIND.fullmatch, kinds))
    if not all(map(_STATION_KIND.fullmatch, kinds - line_kinds)):
        return False
    if line_kinds:
        line_ids = nodes.filter(pl.col("kind").is_in(line_kinds))["id"].implode()
        if edges["source"].is_in(line_ids).any() or edges["target"].is_in(line_ids).any():
            return False
    if "line" in edges:
        return True
    relations = edges["relation"].drop_nulls().unique()
    rides = [relation for relation in relations if not _TRANSFER_RELATION.fullmatch(relation)]
    are_stations = any(kind.lower() != "node" for kind in kinds)
    return (are_stations and len(rides) == 1) or all(map(_LINK_RELATION.fullmatch, rides))


def _as_transit(
    nodes: pl.DataFrame, edges: pl.DataFrame, lines: pl.DataFrame | None, notes: Notes
) -> tuple[pl.DataFrame, pl.DataFrame]:
    is_line = _matches(pl.col("kind"), _LINE_KIND)
    stations = with_coordinates(nodes.filter(~is_line))
    stations = _kept_as_type(stations, stations["kind"], "stations", notes)
    stations = stations.with_columns(kind=pl.lit(STATION))
    edges = _as_links(with_text(edges, "line"), notes)

    # Lines that were nodes all along keep their ids, which clash with nothing.
    own_lines = nodes.filter(is_line)
    listed = _named(pl.DataFrame(schema={"id": pl.String}) if lines is None else lines)
    known = pl.concat([own_lines, listed], how="diagonal_relaxed")
    mentioned = respelt(edges["line"], pl.concat([known["id"], known["name"]]), notes)
    edges = edges.with_columns(line=_line_ids(mentioned, known))
    used = edges.select(id="line").drop_nulls().unique(maintain_order=True)
    unlisted = _named(used.filter(~pl.col("id").is_in(known["id"].implode())))
    if len(known) and len(unlisted):
        notes.append(f"added lines that only the links mention: {some(unlisted['id'])}")
    known = pl.concat([known, unlisted], how="diagonal_relaxed")
    known, edges = _with_line_attributes(known, edges)

    def node_id(column: str) -> pl.Expr:
        is_own = pl.col(column).is_in(own_lines["id"].implode())
        return pl.when(is_own).then(column).otherwise(line_prefix(nodes["id"]) + pl.col(column))

    known = known.with_columns(id=node_id("id"), kind=pl.lit(LINE))
    edges = edges.with_columns(via=node_id("line")).drop("line")
    nodes, edges = merge_spellings(stacked([stations, known]), edges, notes)
    return nodes, merge_edges(edges, notes, transit=True)


def _as_links(edges: pl.DataFrame, notes: Notes) -> pl.DataFrame:
    is_transfer = _matches(pl.col("relation"), _TRANSFER_RELATION)
    rides = edges.select(pl.when(~is_transfer).then("relation")).to_series()
    edges = _kept_as_type(edges, rides, "links", notes)
    return edges.with_columns(
        pl.col("directed").fill_null(False),
        relation=pl.when(is_transfer).then(pl.lit(TRANSFER)).otherwise(pl.lit(LINK)),
    )


def _kept_as_type(frame: pl.DataFrame, words: pl.Series, what: str, notes: Notes) -> pl.DataFrame:
    """Several kinds or relations that all become one stay behind as an attribute."""
    distinct = words.drop_nulls().unique(maintain_order=True)
    if len(distinct) > 1:
        column = free_name("type", frame.columns)
        notes.append(f"read {some(distinct)} as {what}, and kept which is which as {column!r}")
        return frame.with_columns(words.alias(column))
    if len(distinct) and distinct[0].lower() not in (STATION, LINK):
        notes.append(f"read {some(distinct)} as {what}")
    return frame


def _line_ids(mentioned: pl.Series, lines: pl.DataFrame) -> pl.Series:
    """Links may call a line by its id or by its name."""
    by_name = lines.filter(~pl.col("name").is_in(lines["id"].implode()))
    by_name = by_name.filter(pl.col("name").is_in(mentioned.unique().implode()))
    if len(repeated := by_name.filter(pl.col("name").is_duplicated())):
        raise GraphError(
            f"several lines are called {quoted(repeated['name'][0])}; "
            "give --line-column a column of line ids"
        )
    return mentioned.replace(by_name["name"], by_name["id"]) if len(by_name) else mentioned


def _with_line_attributes(
    lines: pl.DataFrame, edges: pl.DataFrame
) -> tuple[pl.DataFrame, pl.DataFrame]:
    """A column such as `line_color`, the same on all the links of a line, describes the line."""
    colours = [c for c in lines.columns if _LINE_COLOUR.fullmatch(c) and lines[c].count()]
    if colours and "colour" not in lines:
        lines = lines.rename({colours[0]: "colour"})
    for column in edges.columns:
        match = _LINE_ATTRIBUTE.fullmatch(column)
        name = "colour" if _LINE_COLOUR.fullmatch(column) else match and match[1]
        if not name or name in lines:
            continue
        values = edges.select(pl.col("line").alias("id"), pl.col(column).alias(name))
        values = values.drop_nulls(name).unique()
        if len(values) and not values["id"].has_nulls() and values["id"].is_unique().all():
            lines = lines.join(values, "id", how="left", maintain_order="left")
            edges = edges.drop(column)
    if "colour" in lines:
        lines = lines.with_columns(as_colours(lines["colour"]))
    return lines, edges


def fixed_first(frame: pl.DataFrame, fixed: pl.Schema) -> pl.DataFrame:
    attributes = [frame[column] for column in frame.columns if column not in fixed]
    return pl.DataFrame([*(frame[column] for column in fixed), *attributes]).rechunk()
