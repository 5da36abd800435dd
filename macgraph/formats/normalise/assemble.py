"""Node, edge and line tables with anyone's headers, checked and put together as a Graph."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace

import polars as pl

from macgraph.errors import GraphError
from macgraph.formats.normalise import headers
from macgraph.formats.normalise.direction import direction_column, gephi_type, with_direction
from macgraph.formats.normalise.guess_columns import (
    check_given_names,
    find_ends,
    given_name,
    key_column,
    likely_name,
    name_for_kind,
    with_full_names,
)
from macgraph.formats.normalise.repeats import merge_repeated_nodes
from macgraph.formats.normalise.shape import shape, without_clashes
from macgraph.formats.normalise.spellings import with_ends_respelt
from macgraph.formats.normalise.values import (
    NULLS,
    as_flags,
    as_text,
    declared,
    inferred,
    stacked,
)
from macgraph.formats.options import ReadOptions
from macgraph.formats.text.table import Notes, Table, counted, free_name, quoted, series_of, some
from macgraph.graph.graph import NODE_COLUMNS, Graph

_ABOUT_STATIONS = re.compile(r"(?i)station|stops?\b|stop_")
_GROUP_ENDING = re.compile(r"(?i)[-_ ]id$")
_LABELS = pl.List(pl.String)
_NO_EDGES = pl.DataFrame(schema={"source": pl.String, "target": pl.String})


def assemble(
    nodes: list[Table], edges: list[Table], lines: Table | None, options: ReadOptions, notes: Notes
) -> Graph:
    """With no node table, the nodes are whatever the edges mention."""
    columns = [column for table in nodes + edges for column in table.frame.columns]
    files = [table.name.rpartition("/")[2] for table in nodes]
    reader = _ColumnReader(
        options,
        notes,
        about_stations=any(map(_ABOUT_STATIONS.search, files + columns)),
        grouped=len(set(map(_id_group, columns)) - {None}) > 1,
    )
    edges = [reader.edges(table, nodes) for table in edges]
    links = _links(edges)
    ends = pl.concat([links["source"], links["target"]])
    mentioned = ends.alias("id").unique(maintain_order=True)
    if nodes:
        check_given_names(nodes, options)
        keys = [key_column(table, mentioned, options, notes) for table in nodes]
        if len(nodes) == 1 and (
            reader.about_stations or "line" in links or "relation" not in links
        ):
            edges = [with_ends_respelt(table, nodes[0].frame[keys[0]], notes) for table in edges]
            links = _links(edges)
        if len(nodes) == 1 and not options.id_column:
            keys[0], edges = _by_own_ids(nodes[0], keys[0], edges)
            links = _links(edges)
        nodes = [reader.nodes(table, key, links) for table, key in zip(nodes, keys, strict=True)]
        _check_ends(edges, nodes)
        places, links = merge_repeated_nodes(nodes, links, notes)
        _note_unlinked(places, links, notes)
    else:
        places = mentioned.to_frame()
    if not len(places):
        raise GraphError(f"{(nodes + edges)[0].name} has a header but no rows")
    listed = None if lines is None else reader.lines(lines, links)
    return shape(places, links, lines=listed, directed=options.directed, notes=notes)


def _links(edges: list[Table]) -> pl.DataFrame:
    return stacked([table.frame for table in edges]) if edges else _NO_EDGES


def _by_own_ids(nodes: Table, key: str, edges: list[Table]) -> tuple[str, list[Table]]:
    """Nodes keep the ids that they have, even where the edges call them by name."""
    own = headers.find(nodes, headers.IDS) or key
    called, ids = as_text(nodes.frame[key]), as_text(nodes.frame[own])
    if own == key or not all(c.is_unique().all() and not c.has_nulls() for c in (called, ids)):
        return key, edges
    ends = pl.col("source", "target").replace(called, ids)
    return own, [replace(table, frame=table.frame.with_columns(ends)) for table in edges]


@dataclass(frozen=True)
class _ColumnReader:
    """Gives the columns that play a part the names that `shape` knows, and types the others."""

    options: ReadOptions
    notes: Notes
    about_stations: bool
    """Then a column called `type` is a mode of transport, and no kind or relation."""
    grouped: bool
    """neo4j-admin's ids need only be distinct within their group: `:ID(Person)`."""

    def edges(self, table: Table, nodes: list[Table]) -> Table:
        source, target = find_ends(table, nodes, self.options, self.notes)
        directed = direction_column(table.without(source, target), self.options)
        is_export = directed and headers.find(table, ["relation"])
        usual = [*headers.LINES, "via"] if is_export else [*headers.LINES]
        line = headers.find(table, usual, self.options.line_column, "--line-column")
        usual = [*headers.RELATIONS]
        if not (line or self.about_stations or gephi_type(table)):
            usual.append("type")
        if _has_gephi_kinds(table, source, line):
            usual.insert(len(headers.RELATIONS), "kind")
        relation = headers.find(table, usual, self.options.relation_column, "--relation-column")
        relation = None if relation in (line, directed) else relation

        parts = {"source": source, "target": target, "relation": relation}
        frame = self._renamed(table, parts | {"directed": directed, "line": line}, "edge")
        for end, column in (("source", source), ("target", target)):
            table.refuse(frame[end].is_null(), f"the edge has no {quoted(column)}")
            frame = frame.with_columns(self._in_group(frame[end], column))
        frame = with_direction(frame, table, directed)
        if self.grouped and not (relation or line):
            frame = frame.with_columns(relation=pl.lit(series_of(table.name)))
        if line:
            return self._on_lines(replace(table, frame=frame), table.frame[line])
        attributes = frame.drop(parts, strict=False)
        text = [column.name for column in attributes if column.dtype == pl.String]
        if text and not relation and self.options.line_column is None:
            self.notes.append(
                f"{table.name}: kept {some(text)} as edge attributes "
                "(see --line-column and --relation-column)"
            )
        return replace(table, frame=frame)

    def _on_lines(self, table: Table, given: pl.Series) -> Table:
        """An edge that lists several lines becomes a link for each."""
        header = headers.plain(given.name)
        if header not in ("line", "lines", "line_id", "line_name", "via"):
            self.notes.append(
                f"{table.name}: took {quoted(given.name)} as the line (see --line-column)"
            )
        if given.dtype == pl.List:
            lines = given.cast(pl.List(pl.String))
        elif header == "lines":
            lines = as_text(given).str.replace_all(r"\s*[;|,]\s*", ";").str.split(";")
        else:
            frame = table.frame.with_columns(pl.col("line").replace(NULLS, None))
            return replace(table, frame=frame)
        rows = pl.DataFrame({"line": lines}).with_row_index().explode("line", empty_as_null=True)
        frame = table.frame[rows["index"]].with_columns(rows["line"])
        return replace(table, frame=frame, numbers=table.numbers.gather(rows["index"]))

    def nodes(self, table: Table, key: str, links: pl.DataFrame) -> Table:
        options = self.options
        name = given_name(table, options)
        is_open = name is None and options.name_column != ""
        if is_open:
            table = with_full_names(table)
            name = headers.find(table, headers.NAMES)
        is_typed = "relation" in links and "line" not in links and not self.about_stations
        usual = [*headers.KINDS, "type", "label"] if is_typed else headers.KINDS
        kind = headers.find(table, usual, options.kind_column, "--kind-column")
        kind = None if kind == name else kind
        line = headers.find(table.without(key, name), ("line", "line_name", "line_id", "route"))
        group = _id_group(table.spelt(key)) if self.grouped else None
        labels = _labels(table.frame[kind]) if kind else None
        if labels is None and group and options.kind_column is None:
            labels = pl.Series([[_GROUP_ENDING.sub("", group)]] * len(table.frame), dtype=_LABELS)
        if is_open and name is None:
            sole_kind = _sole(labels) or series_of(table.name).removesuffix("s")
            name = name_for_kind(table, sole_kind)
            name = name or likely_name(table.without(kind, line), key, self.notes)

        frame = self._renamed(table, {"id": key, "name": name, "kind": kind, "line": line}, "node")
        table.refuse(frame["id"].is_null(), f"the node has no {quoted(key)}")
        if is_open and name and (title := headers.find(table.without(name), ["title"])):
            # In one table of several kinds, people have names and films have titles.
            frame = frame.with_columns(pl.col("name").fill_null(as_text(table.frame[title])))
        if name is None:
            frame = frame.with_columns(name="id")
        elif unnamed := frame["name"].null_count():
            self.notes.append(f"{table.name}: named {counted(unnamed, 'nameless node')} by id")
        if labels is not None:
            frame = frame.with_columns(kind=labels)
        return replace(table, frame=frame.with_columns(self._in_group(frame["id"], key)))

    def lines(self, table: Table, links: pl.DataFrame) -> pl.DataFrame:
        used = set(links["line"].unique()) if "line" in links else set()
        usual = filter(None, (headers.find(table, [name]) for name in headers.LINE_IDS))
        key = max(
            dict.fromkeys([*usual, *table.frame.columns]),
            key=lambda column: len(used.intersection(as_text(table.frame[column]))),
        )
        name = headers.find(table, headers.LINE_NAMES)
        frame = self._renamed(table, {"id": key, "name": name, "kind": None}, "line")
        table.refuse(frame["id"].is_null(), f"the line has no {quoted(key)}")
        table.refuse(~frame["id"].is_first_distinct(), "the line {} is listed twice", frame["id"])
        return frame

    def _renamed(self, table: Table, parts: dict[str, str | None], noun: str) -> pl.DataFrame:
        """The columns that play `parts`, as text and under those names; then the attributes."""
        attributes: dict[str, pl.Series] = {}
        for column in table.without(*parts.values()).frame:
            header = headers.declaration(column.name)
            if header and header["type"].lower() == "ignore":
                self.notes.append(f"{table.name}: skipped the column {quoted(column.name)}")
                continue
            name = (header and header["name"]) or column.name.removeprefix("~")
            attributes[free_name(name, attributes)] = _attribute(table, column, header, self.notes)
        fixed = NODE_COLUMNS if noun == "node" else parts
        frame = without_clashes(pl.DataFrame(attributes), fixed, noun, self.notes)
        played = {part: as_text(table.frame[column]) for part, column in parts.items() if column}
        return pl.DataFrame(played | frame.to_dict())

    def _in_group(self, ids: pl.Series, header: str) -> pl.Series:
        group = _id_group(header) if self.grouped else None
        return ids if group is None else (f"{group}:" + ids).alias(ids.name)


def _attribute(
    table: Table, column: pl.Series, header: re.Match[str] | None, notes: Notes
) -> pl.Series:
    if table.untyped and header:
        return declared(table, column, header["type"].lower(), "[]" in column.name)
    if table.untyped:
        return inferred(table, column, notes)
    could_be_flags = column.dtype == pl.String or column.dtype.is_integer()
    flags = as_flags(column) if could_be_flags else None
    return column if flags is None else flags


def _has_gephi_kinds(table: Table, source: str, line: str | None) -> bool:
    """Gephi calls a relation `Kind`, having used `Type` for direction."""
    kind = headers.find(table, ["kind"])
    if not kind or not table.frame[kind].count():
        return False
    return bool(gephi_type(table)) or (table.spelt(source) == "Source" and not line)


def _sole(labels: pl.Series | None) -> str | None:
    kinds = [] if labels is None else labels.list.first().drop_nulls().unique().to_list()
    return kinds[0] if len(kinds) == 1 else None


def _labels(column: pl.Series) -> pl.Series:
    """Each node's kinds. Neo4j imports several as `Station;Hub`, and exports `:Station:Hub`."""
    if column.dtype == pl.List:
        return column.cast(pl.List(pl.String))
    text = as_text(column)
    if headers.plain(column.name) in (":label", "~label", "labels"):
        return text.str.strip_chars(":;").str.replace_all(":", ";").str.split(";")
    return text.reshape((-1, 1)).arr.to_list()


def _check_ends(edges: list[Table], nodes: list[Table]) -> None:
    ids = pl.concat([table.frame["id"] for table in nodes]).implode()
    where = " or ".join(table.name for table in nodes)
    for table in edges:
        source, target = table.frame["source"], table.frame["target"]
        unknown = target.zip_with(source.is_in(ids), source)
        cause = f"the edge leads to {{}}, which is no node of {where}; add it, or check --id-column"
        table.refuse(~unknown.is_in(ids), cause, unknown)


def _note_unlinked(nodes: pl.DataFrame, links: pl.DataFrame, notes: Notes) -> None:
    """A spreadsheet's "Total" row shows up here."""
    ends = [links[end] for end in ("source", "target", "line") if end in links]
    if len(alone := nodes.filter(~pl.col("id").is_in(pl.concat(ends).implode()))):
        names = alone["name"].fill_null(alone["id"])
        notes.append(f"no edge touches {counted(len(alone), 'node')}: {some(names)}")


def _id_group(column: str) -> str | None:
    header = headers.declaration(column)
    return header["group"] if header and header["type"].lower().endswith("id") else None
