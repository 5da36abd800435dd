"""One table or several: tells what each holds, and puts them together."""

from __future__ import annotations

import re

from macgraph.errors import GraphError
from macgraph.formats.normalise import headers
from macgraph.formats.normalise.assemble import assemble
from macgraph.formats.normalise.guess_columns import fitting_ends
from macgraph.formats.options import ReadOptions
from macgraph.formats.tables.apoc import split_apoc
from macgraph.formats.tables.keyed import from_keyed
from macgraph.formats.tables.keys import Keyed, find_keys
from macgraph.formats.tables.matrix import from_matrix
from macgraph.formats.tables.parts import read_parts
from macgraph.formats.tables.stops import could_list_stops, from_stops
from macgraph.formats.text.files import File
from macgraph.formats.text.table import Notes, Table, some
from macgraph.graph.graph import Graph

TABLE_SUFFIXES = (".csv", ".tsv", ".tab", ".txt", ".edges", ".edgelist", ".parquet", ".pq")
_NAMED_FOR = {
    "edges": re.compile(r"edge|link|connection|relationship|triple|\brels?\b"),
    "nodes": re.compile(r"node|station|stop|vertex|vertices|entit"),
    "lines": re.compile(r"line|route"),
}


def read_tables(files: list[File], options: ReadOptions, notes: Notes) -> Graph:
    tables = [part for table in read_parts(files, options, notes) for part in split_apoc(table)]
    tables, implied_nodes = _as_edge_lists(tables, options, notes)

    roles: dict[str | None, list[Table]] = {"nodes": [], "edges": [], "lines": [], None: []}
    for table in tables:
        roles[_role(table, options)].append(table)
    nodes, edges, lines, others = roles.values()
    if options.references or not _are_for_a_graph(nodes, edges, lines, others, options):
        keyed = find_keys(tables, options)
        if options.references or _are_joined_by_keys(keyed, nodes):
            return from_keyed(keyed, options, notes)
    if len(tables) == 1 and not nodes:
        return assemble(implied_nodes, tables, None, options, notes)

    if not edges:
        edges = [t for t in others if fitting_ends(t, [o for o in nodes + others if o is not t])]
        if len(edges) != 1:
            raise GraphError(
                f"found no table of edges in {some((table.name for table in tables), 6)}; "
                "call it edges.csv, name its ends with --source-column and --target-column, "
                "or name the keys that join the tables with --references"
            )
        others = [table for table in others if table is not edges[0]]
    if not nodes and others:
        nodes = [table for table in others if len(others) == 1 or fitting_ends(edges[0], [table])]
        others = [table for table in others if all(table is not node for node in nodes)]
    if len(lines) > 1:
        raise GraphError(f"both {lines[0].name} and {lines[1].name} hold lines: keep one")
    notes += [f"skipped {table.name}, which holds no nodes, edges or lines" for table in others]
    return assemble(nodes or implied_nodes, edges, lines[0] if lines else None, options, notes)


def _as_edge_lists(
    tables: list[Table], options: ReadOptions, notes: Notes
) -> tuple[list[Table], list[Table]]:
    """The tables, with matrices and lists of stops turned into edges; and the nodes of those."""
    if options.layout == "edges" or options.source_column:
        return tables, []
    result, nodes = [], []
    for table in tables:
        beside = [other for other in tables if other is not table]
        found = from_matrix(table, options, notes, alone=not beside)
        if (
            found is None
            and could_list_stops(table, options)
            and not any(_holds_edges(other, table, options) for other in beside)
        ):
            found = from_stops(table, beside, options, notes)
        result.append(found[1] if found else table)
        nodes += [found[0]] if found else []
    if options.layout and not nodes:
        names = some(table.name for table in tables)
        raise GraphError(f"nothing in {names} fits --layout {options.layout}")
    return result, nodes


def _holds_edges(table: Table, nodes: Table, options: ReadOptions) -> bool:
    role = _role(table, options)
    if role is None and not could_list_stops(table, options):
        return bool(fitting_ends(table, [nodes]))
    return role == "edges"


def _are_for_a_graph(
    nodes: list[Table],
    edges: list[Table],
    lines: list[Table],
    others: list[Table],
    options: ReadOptions,
) -> bool:
    """Whether the tables were laid out as nodes and edges, and so are no database's."""
    if not edges:
        return False
    has_lines = any(headers.find(table, headers.LINES) for table in edges)
    spare = len(others) + (0 if has_lines else len(lines))
    return bool(nodes or options.source_column) or spare <= 1


def _are_joined_by_keys(keyed: list[Keyed], nodes: list[Table]) -> bool:
    if len(keyed) == 1:  # Such as staff, each with a name and a manager.
        return bool(keyed[0].references) and keyed[0].table.frame.width > 2
    loose = [each.table for each in keyed if each.key is None and len(each.references) < 2]
    if nodes and any(fitting_ends(table, nodes) for table in loose):
        return False
    return any(each.references for each in keyed)


def _role(table: Table, options: ReadOptions) -> str | None:
    """What a table holds, by the strongest sign: marked headers, its file's name, usual headers."""
    if headers.find(table, (":start_id", "~from")):
        return "edges"
    if headers.find(table, (":id", "~id")):
        return "nodes"
    words = table.name.rpartition("/")[2].lower().replace("_", " ")
    # The last such word says most: station_links holds links, and line_stations holds stations.
    said = sorted(
        (match.start(), role) for role, sign in _NAMED_FOR.items() for match in sign.finditer(words)
    )
    role = said[-1][1] if said else None
    given = options.source_column and headers.find(table, [headers.plain(options.source_column)])
    has_name = headers.find(table, ["name"]) is not None
    if given or (headers.usual_ends(table) and not (role in ("nodes", "lines") and has_name)):
        return "edges"
    return role
