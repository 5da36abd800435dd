"""GML, as networkx, igraph, Gephi and yEd write it."""

from __future__ import annotations

import re
from typing import Any

import networkx as nx

from macgraph.errors import GraphError
from macgraph.formats.normalise.assemble import assemble
from macgraph.formats.normalise.drawings import as_drawn, without_boxes
from macgraph.formats.normalise.records import tabulate
from macgraph.formats.options import ReadOptions
from macgraph.formats.text.delimited import read_text
from macgraph.formats.text.files import File
from macgraph.formats.text.nesting import check_nesting
from macgraph.formats.text.table import Notes, quoted
from macgraph.graph.graph import Graph

Record = dict[str, Any]
_TOKENS = re.compile(r'"[^"]*"|#.*|(?P<open>\[)|(?P<close>\])')
_DIALECT = re.compile(r'"[^"]*"|#.*|(?<=\s)(?:(-?\d+)([eE][-+]?\d+)|(NaN|-?Inf))(?=\s)')
_NOT_ATTRIBUTES = {"graphics", "LabelGraphics", "edgeAnchor", "isGroup", "gid"}


def read_gml(file: File, options: ReadOptions, notes: Notes) -> Graph:
    content = _parsed(file.name, read_text(file, options, notes).decode(), options.max_depth)
    graphs = _records(content, "graph", file.name)
    if len(graphs) != 1 or not (listed := _records(graphs[0], "node", file.name)):
        raise GraphError(f"{file.name} must hold one GML graph, with nodes")
    is_drawing = content.get("Creator") == "yFiles"
    edges = [_edge(edge, graphs[0], is_drawing) for edge in _records(graphs[0], "edge", file.name)]
    nodes = [{"~id": _id(node, "id")} | _attributes(node, "id") for node in listed]

    boxes = {_id(node, "id") for node in listed if node.get("isGroup")}
    parents = {_id(node, "id"): _id(node, "gid") for node in listed if "gid" in node}
    nodes = without_boxes(nodes, edges, boxes, parents, notes)
    edge_tables = [tabulate(file.name, "edge", edges, notes)] if edges else []
    return assemble([tabulate(file.name, "node", nodes, notes)], edge_tables, None, options, notes)


def _parsed(name: str, text: str, max_depth: int) -> Record:
    """The file's keys and values.

    networkx parses them as the attribute of an empty graph. As a graph, it would refuse the
    parallel edges and lose the mixed directions that other tools write.
    """
    check_nesting(name, text, _TOKENS, max_depth)
    text = _DIALECT.sub(_standard, text)
    try:
        content: Record = nx.parse_gml(f"graph [ file [ {text}\n] ]").graph["file"]
    except (nx.NetworkXError, LookupError, ValueError, TypeError, RecursionError) as error:
        raise GraphError(f"{name} is not sound GML: {quoted(error)}") from None
    return content


def _standard(match: re.Match[str]) -> str:
    """igraph's 1e-05 and NaN, and yEd's labels of several lines, as networkx can read them."""
    if match[1]:
        return f"{match[1]}.0{match[2]}"
    if match[3]:
        return match[3].upper()
    if match[0].startswith("#"):
        return ""
    return " ".join(match[0].splitlines()) + "\n" * match[0].count("\n")


def _records(parent: Any, key: str, file: str) -> list[Record]:
    found = parent.get(key, []) if isinstance(parent, dict) else None
    found = found if isinstance(found, list) else [found]
    if not all(isinstance(each, dict) for each in found):
        raise GraphError(f"{file} is not sound GML: each {key} must be in brackets")
    return found


def _edge(record: Record, graph: Record, is_drawing: bool) -> Record:
    edge = {"~from": _id(record, "source"), "~to": _id(record, "target")}
    # networkx numbers parallel edges for itself.
    own_key = ["key"] if graph.get("multigraph") and isinstance(record.get("key"), int) else []
    edge |= _attributes(record, "id", "source", "target", "directed", *own_key)
    if is_drawing and isinstance(looks := record.get("graphics"), dict):
        both = looks.get("arrow")  # Older versions name the end: first, last or both.
        at_source = looks.get("sourceArrow", both if both in ("first", "both") else None)
        at_target = looks.get("targetArrow", both if both in ("last", "both") else None)
        return as_drawn(edge, at_source, at_target)
    return edge | {"directed": bool(record.get("directed", graph.get("directed")))}


def _id(record: Record, key: str) -> str | None:
    return str(record[key]) if key in record else None


def _attributes(record: Record, *others: str) -> Record:
    skipped = _NOT_ATTRIBUTES.union(others)
    return {
        key: None if value == "" else value for key, value in record.items() if key not in skipped
    }
