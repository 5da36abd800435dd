"""CSV, TSV and Parquet: one edge list, or a folder of nodes, edges and perhaps lines."""

from __future__ import annotations

import re
from dataclasses import replace
from io import BytesIO

import polars as pl

from macgraph.errors import GraphError
from macgraph.formats.normalise import headers
from macgraph.formats.normalise.assemble import assemble
from macgraph.formats.normalise.guess_columns import fitting_ends
from macgraph.formats.options import ReadOptions
from macgraph.formats.text.delimited import read_delimited
from macgraph.formats.text.files import File
from macgraph.formats.text.table import Notes, Table, some
from macgraph.graph.graph import Graph

TABLE_SUFFIXES = (".csv", ".tsv", ".tab", ".txt", ".parquet", ".pq")
_BYTES_PER_CELL = 8
_HEADER_FILE = re.compile(r"(.+?)[-_.]headers?\.\w+")
_NAMED_FOR = {
    "edges": re.compile(r"edge|link|connection|relationship|triple|\brels?\b"),
    "nodes": re.compile(r"node|station|stop|vertex|vertices|entit"),
    "lines": re.compile(r"line|route"),
}


def read_tables(files: list[File], options: ReadOptions, notes: Notes) -> Graph:
    tables = _read_all(files, options, notes)
    if len(tables) == 1 and _role(tables[0], options) != "nodes":
        return assemble([], tables, None, options, notes)

    roles: dict[str | None, list[Table]] = {"nodes": [], "edges": [], "lines": [], None: []}
    for table in tables:
        roles[_role(table, options)].append(table)
    nodes, edges, lines, others = roles.values()
    if not edges:
        edges = [t for t in others if fitting_ends(t, [o for o in nodes + others if o is not t])]
        if len(edges) != 1:
            raise GraphError(
                f"found no table of edges in {some((table.name for table in tables), 6)}; "
                "call it edges.csv, or name its ends with --source-column and --target-column"
            )
        others = [table for table in others if table is not edges[0]]
    if not nodes and others:
        nodes = [table for table in others if len(others) == 1 or fitting_ends(edges[0], [table])]
        others = [table for table in others if all(table is not node for node in nodes)]
    if len(lines) > 1:
        raise GraphError(f"both {lines[0].name} and {lines[1].name} hold lines: keep one")
    notes += [f"skipped {table.name}, which holds no nodes, edges or lines" for table in others]
    return assemble(nodes, edges, lines[0] if lines else None, options, notes)


def read_parquet(file: File) -> pl.DataFrame:
    data = BytesIO(file.read())
    try:
        # Parquet is compressed too: a few bytes can declare billions of rows.
        scan = pl.scan_parquet(data)
        cells = scan.select(pl.len()).collect().item() * len(scan.collect_schema())
        if _BYTES_PER_CELL * cells > (limit := file.allowance.limit):
            raise GraphError(f"{file.name} unpacks to more than the limit of {limit:,} bytes")
        return scan.collect()
    except (pl.exceptions.PolarsError, pl.exceptions.PanicException, OSError) as error:
        cause = str(error).partition("\n")[0]
        raise GraphError(f"{file.name} is not sound Parquet: {cause}") from None


def _read_all(files: list[File], options: ReadOptions, notes: Notes) -> list[Table]:
    """neo4j-admin keeps a header in a file of its own: stops_header.csv, for stops_1.csv and on."""
    header_files = {
        match[1]: file for file in files if (match := _HEADER_FILE.fullmatch(file.base))
    }
    tables = []
    for file in (file for file in files if file not in header_files.values() or len(files) == 1):
        stem = max(filter(file.base.startswith, header_files), key=len, default=None)
        if stem is None or len(files) == 1:
            tables.append(_read_table(file, options, notes))
            continue
        names = read_delimited(header_files[stem], options, notes).frame.columns
        table = read_delimited(file, replace(options, header=False), notes)
        if table.frame.width != len(names):
            raise GraphError(f"{file.name} lacks the {len(names)} columns of its header file")
        named = table.frame.rename(dict(zip(table.frame.columns, names, strict=True)))
        tables.append(replace(table, frame=named))
    return tables


def _read_table(file: File, options: ReadOptions, notes: Notes) -> Table:
    if file.head().startswith(b"PAR1") or file.suffix in (".parquet", ".pq"):
        return Table.of(file.name, read_parquet(file))
    table = read_delimited(file, options, notes)
    if options.header is None and _lacks_header(table):
        notes.append(f"{file.name} has no header, so its columns are 1, 2 and so on (see --header)")
        return read_delimited(file, replace(options, header=False), [])
    return table


def _lacks_header(table: Table) -> bool:
    """A first row with no usual header, and a cell that comes up again below, is data."""
    usual = (*headers.IDS, *headers.NAMES, *headers.LINES)
    if not table.frame.width or headers.usual_ends(table) or headers.find(table, usual):
        return False
    first_row = table.frame.columns
    return any(column.str.to_lowercase().is_in(first_row).any() for column in table.frame)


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
