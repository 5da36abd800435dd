"""The files of a dataset, and how its tables are read back."""

import hashlib
import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import polars as pl

from macgraph.errors import DatasetError
from macgraph.graph.graph import EDGE_COLUMNS, NODE_COLUMNS, Graph
from macgraph.output.disk import write_via_memory
from macgraph.output.folder import SHARDS

FORMAT_VERSION = 2
"""Version 1 has each plan as a list of steps, and not as text."""

MANIFEST = "dataset.json"
"""Written last: a folder without it is not a finished dataset."""
CARD = "README.md"
QUESTIONS, NODES, EDGES = TABLES = ("questions", "nodes", "edges")
"""A folder each, of files such as `train-00012.jsonl`. Files of one name belong together."""
OWN_GRAPH = "graph"
"""Takes the place of nodes and edges when every question is about the user's own graph."""
ATTRIBUTES = "attributes"
"""Where graphs differ in their attributes, this column has them all, as JSON text."""
RECEIPTS = SHARDS
RECEIPT_PATTERN = rf"{RECEIPTS}/\d+-of-\d+\.json"


def table_names(parts: Iterable[str], has_own_graph: bool) -> list[str]:
    tables = (QUESTIONS,) if has_own_graph else TABLES
    return [f"{table}/{part}" for part in parts for table in tables]


def receipts(folder: Path) -> list[str]:
    """One for each shard that has finished."""
    names = (f"{RECEIPTS}/{path.name}" for path in folder.glob(f"{RECEIPTS}/*.json"))
    return sorted(name for name in names if re.fullmatch(RECEIPT_PATTERN, name))


def graph_digest(graph: Graph) -> str:
    content = graph.nodes.write_json() + graph.edges.write_json() + repr(graph.vocabulary)
    return hashlib.sha256(content.encode()).hexdigest()


def read_manifest(folder: Path) -> dict[str, Any]:
    path = folder / MANIFEST
    if not path.is_file():
        why = ", as some of its shards have not finished" if (folder / RECEIPTS).is_dir() else ""
        raise DatasetError(f"{folder} is not a finished dataset: it has no {MANIFEST}{why}")
    try:
        manifest: dict[str, Any] = json.loads(path.read_bytes())
        if (version := manifest["version"]) > FORMAT_VERSION:
            raise DatasetError(
                f"{folder} is a version {version} dataset, and this macgraph reads version "
                f"{FORMAT_VERSION}; upgrade macgraph"
            )
        for split in manifest["splits"].values():
            for name in split["files"]:
                if not (folder / QUESTIONS / name).is_file():
                    raise DatasetError(f"the dataset {folder} has lost {QUESTIONS}/{name}")
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise DatasetError(f"{path} is damaged") from error
    return manifest


def write_table(table: pl.DataFrame, path: Path) -> None:
    path.parent.mkdir(exist_ok=True)
    if path.suffix == ".parquet":
        # Where chunks fall depends on the number of threads, and would show in the bytes.
        write_via_memory(path, table.rechunk().write_parquet)
    else:
        write_via_memory(path, table.write_ndjson)


def read_table(path: Path) -> pl.DataFrame:
    try:
        if path.suffix == ".parquet":
            return pl.read_parquet(path.read_bytes())
        return pl.read_ndjson(path.read_bytes(), infer_schema_length=None)
    except (OSError, pl.exceptions.PolarsError) as error:
        raise DatasetError(f"cannot read {path}: {error}") from error


def write_graphs(graphs: list[Graph], folder: Path, name: str, are_alike: bool) -> None:
    """One table of nodes and one of edges, with each graph's id in the first column."""
    for table, fixed in ((NODES, NODE_COLUMNS), (EDGES, EDGE_COLUMNS)):
        frames: list[pl.DataFrame] = [getattr(graph, table) for graph in graphs]
        frames = frames if are_alike else [_packed(each, list(fixed)) for each in frames]
        sizes = zip(graphs, map(len, frames), strict=True)
        ids = pl.Series("graph", [it.name for it, size in sizes for _ in range(size)], pl.String)
        stacked = pl.concat(frames, how="vertical_relaxed").insert_column(0, ids)
        write_table(stacked, folder / table / name)


def read_graphs(folder: Path, name: str, are_alike: bool) -> dict[str, Graph]:
    """The graphs that the questions file of that name asks about, by id."""
    nodes, edges = (_by_graph(folder / table / name) for table in (NODES, EDGES))
    graphs = {}
    for key, own_nodes in nodes.items():
        [id] = key
        own_edges = edges.get(key, EDGE_COLUMNS.to_frame()).cast(EDGE_COLUMNS)
        if not are_alike:
            own_nodes, own_edges = _unpacked(own_nodes), _unpacked(own_edges)
        graphs[id] = Graph(own_nodes, own_edges, name=id)
    return graphs


def _by_graph(path: Path) -> dict[tuple[Any, ...], pl.DataFrame]:
    if path.is_file() and not path.stat().st_size:  # Graphs with no edges.
        return {}
    return read_table(path).partition_by("graph", as_dict=True, include_key=False)


def _packed(table: pl.DataFrame, fixed: list[str]) -> pl.DataFrame:
    rows = table.drop(fixed).rows(named=True) or [{}] * len(table)
    recorded = ({key: cell for key, cell in row.items() if cell is not None} for row in rows)
    texts = [json.dumps(each, ensure_ascii=False, default=str) for each in recorded]
    return table.select(*fixed, pl.Series(ATTRIBUTES, texts, pl.String))


def _unpacked(table: pl.DataFrame) -> pl.DataFrame:
    rows = [json.loads(each) for each in table.get_column(ATTRIBUTES, default=[])]
    attributes = pl.DataFrame(rows, infer_schema_length=None).get_columns()
    return table.drop(ATTRIBUTES, strict=False).hstack(attributes)
