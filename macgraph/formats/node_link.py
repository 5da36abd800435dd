"""Lists of nodes and of edges in JSON, as D3, networkx, Cytoscape and their kin write them."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from typing import Any

from macgraph.errors import GraphError
from macgraph.formats.normalise.assemble import assemble
from macgraph.formats.normalise.drawings import as_drawn, without_boxes
from macgraph.formats.normalise.records import tabulate
from macgraph.formats.options import ReadOptions
from macgraph.formats.text.delimited import read_text
from macgraph.formats.text.files import File
from macgraph.formats.text.nesting import check_nesting
from macgraph.formats.text.table import Notes, Table, counted, quoted, some
from macgraph.graph.graph import Graph

Record = dict[str, Any]
_TOKENS = re.compile(r'"(?:[^"\\]|\\.)*+"?|(?P<open>[\[{])|(?P<close>[\]}])')
_NODE_LISTS, _EDGE_LISTS = ("nodes", "vertices"), ("links", "edges", "relationships")
_WRAPPERS = ("data", "attributes", "properties", "metadata")
_ENDS = ("source", "target")
# CLEVR-graph's edges repeat these from their stations and their line.
_COPIES = {"station1_name", "station2_name", "line_name", "line_color", "line_stroke"}


def read_json(file: File, options: ReadOptions, notes: Notes) -> Graph:
    text = read_text(file, options, notes).decode()
    check_nesting(file.name, text, _TOKENS, options.max_depth)
    try:
        document = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise GraphError(f"{file.name} is not sound JSON: {error}") from None
    graphs = document.get("graphs") if isinstance(document, dict) else None
    graphs = graphs if isinstance(graphs, list) else [document]
    if len(graphs) < (wanted := options.document or 1):
        raise GraphError(f"{file.name} holds {counted(len(graphs), 'graph')}, not {wanted}")
    if len(graphs) > 1 and options.document is None:
        notes.append(f"{file.name} holds several graphs; read the first (see --document)")
    return from_node_link(graphs[wanted - 1], file.name, options, notes)


def from_node_link(document: Any, where: str, options: ReadOptions, notes: Notes) -> Graph:
    graph = _graph_in(document, where)
    nodes, edges = _nodes(graph, where), _edges(graph, where)
    lines = _records(graph, ["lines"], where)
    if lines and all("line_id" in edge for edge in edges):
        edges = [{k: v for k, v in edge.items() if k not in _COPIES} for edge in edges]
    if not edges:
        _check_nothing_is_missed(graph, bool(nodes), where)
    if not options.id_column and _are_positions(nodes, edges, where):
        nodes = [{"id": place} | node for place, node in enumerate(nodes)]
        edges = [edge | {end: nodes[edge[end]]["id"] for end in _ENDS} for edge in edges]
    if "elements" in graph:
        nodes, edges = _from_cytoscape(nodes, edges, notes)

    def tables(unit: str, records: list[Record]) -> list[Table]:
        return [tabulate(where, unit, records, notes)] if records else []

    listed = next(iter(tables("line", lines)), None)
    return assemble(tables("node", nodes), tables("edge", edges), listed, options, notes)


def _graph_in(document: Any, where: str) -> Record:
    """The mapping that has the lists."""
    if isinstance(document, list):
        is_cytoscape = all(isinstance(each, dict) and "data" in each for each in document)
        document = {"elements" if is_cytoscape else "edges": document}
    if not isinstance(document, dict):
        raise GraphError(f"{where} holds no lists of nodes and edges")
    if "nodes" not in document and isinstance(document.get("graph"), dict):
        document = document | document["graph"]
    elements = document.get("elements")
    if isinstance(elements, list):
        records = _records(document, ["elements"], where)
        elements = {
            "nodes": [each for each in records if not _has_ends(each)],
            "edges": list(filter(_has_ends, records)),
        }
    graph: Record = document | elements if isinstance(elements, dict) else document
    return graph


def _records(graph: Record, keys: Sequence[str], where: str) -> list[Record]:
    present = [key for key in keys if graph.get(key)]
    if not present:
        return []
    if len(present) > 1:
        raise GraphError(f"{where} has both {some(present)}: keep one")
    records = graph[present[0]]
    if isinstance(records, dict) and all(isinstance(each, dict) for each in records.values()):
        records = [{"id": key} | record for key, record in records.items()]
    if not isinstance(records, list) or not all(isinstance(r, dict) and r for r in records):
        raise GraphError(f"{where}: `{present[0]}` must be a list of mappings")
    return list(map(_unwrapped, records))


def _unwrapped(record: Record) -> Record:
    """Attributes may sit a level down. Beside Cytoscape's `data` there is only the drawing."""
    data = record.get("data")
    if isinstance(data, dict) and "id" not in record and not _has_ends(record):
        return data
    wrappers = [key for key in _WRAPPERS if isinstance(record.get(key), dict)]
    inner = {name: value for key in wrappers for name, value in record[key].items()}
    return inner | {key: value for key, value in record.items() if key not in wrappers}


def _has_ends(record: Record) -> bool:
    return all(end in record for end in _ENDS)


def _nodes(graph: Record, where: str) -> list[Record]:
    nodes = _records(graph, _NODE_LISTS, where)
    if all("key" in node and "id" not in node for node in nodes) and "options" in graph:
        return [{"id": node.pop("key")} | node for node in nodes]  # graphology
    return [node | {"id": _end(node["id"])} if "id" in node else node for node in nodes]


def _edges(graph: Record, where: str) -> list[Record]:
    edges = _records(graph, _EDGE_LISTS, where)
    directed = graph.get("directed")
    if isinstance(settings := graph.get("options"), dict) and "type" in settings:  # graphology
        directed = settings["type"] != "undirected"
    for edge in edges:
        edge.update({end: _end(edge[end]) for end in _ENDS if end in edge})
        if graph.get("multigraph") and isinstance(edge.get("key"), int):
            del edge["key"]  # networkx numbers parallel edges for itself.
        if "arrows" in edge and "from" in edge and "to" in edge:
            edge.update(_from_vis(edge.pop("arrows"), edge["from"], edge["to"]))
        if isinstance(directed, bool):
            edge.setdefault("directed", directed and not edge.pop("undirected", False))
    return edges


def _from_vis(arrows: Any, source: Any, target: Any) -> Record:
    """vis.js names the ends that have arrowheads: "to, from", or {"to": true}."""
    if isinstance(arrows, dict):
        arrows = [end for end, on in arrows.items() if on and on != {"enabled": False}]
    heads = [end if end in str(arrows) else None for end in ("from", "to")]
    drawn = as_drawn({"~from": source, "~to": target}, *heads)
    return {"from": drawn["~from"], "to": drawn["~to"], "directed": drawn["directed"]}


def _end(value: Any) -> Any:
    """A running D3 simulation puts each node in place of its id. networkx's tuples are lists."""
    if isinstance(value, dict):
        value = value.get("id", value.get("index"))
    return str(tuple(value)) if isinstance(value, list) else value


def _check_nothing_is_missed(graph: Record, has_nodes: bool, where: str) -> None:
    known = {*_NODE_LISTS, *_EDGE_LISTS, "lines", "elements", "graph"}
    unread = [key for key, value in graph.items() if key not in known and _holds_records(value)]
    if unread or not has_nodes:
        raise GraphError(
            f"{where} is not a node-link graph: it has {some(unread or graph, 6) or 'nothing'}, "
            "where `nodes` and `links` or `edges` are due"
        )


def _holds_records(value: Any) -> bool:
    return isinstance(value, list) and any(isinstance(item, list | dict) for item in value)


def _are_positions(nodes: list[Record], edges: list[Record], where: str) -> bool:
    """Unless nodes have numbers for ids, D3's numbers are places in the list of nodes."""
    ends = [edge.get(end) for edge in edges for end in _ENDS]
    if not ends or not all(type(end) is int and 0 <= end < len(nodes) for end in ends):
        return False
    wanted = set(map(str, ends))
    if all("id" in node for node in nodes):
        return not any(str(node["id"]).isdigit() for node in nodes)
    for key in nodes[0] if 0 not in ends else ():
        values = [str(node.get(key)) for node in nodes]
        if values == [str(place + 1) for place in range(len(nodes))] and wanted <= set(values):
            raise GraphError(
                f"{where}: edges may count nodes from 0, or call them by {quoted(key)}; "
                "give --id-column for that, or else give each node an `id`"
            )
    return True


def _from_cytoscape(
    nodes: list[Record], edges: list[Record], notes: Notes
) -> tuple[list[Record], list[Record]]:
    """A node that is another's `parent` is a box around it, and `interaction` is a relation."""
    edges = [_renamed(edge, source="~from", target="~to", interaction=":type") for edge in edges]
    nodes = [_renamed(node, id="~id") for node in nodes]
    parents = {node["~id"]: str(node.pop("parent")) for node in nodes if node.get("parent")}
    for node in nodes:
        if str(node.get("value")) == node["~id"]:
            del node["value"]  # networkx's copy of the id.
    return without_boxes(nodes, edges, set(parents.values()), parents, notes), edges


def _renamed(record: Record, **names: str) -> Record:
    texts = {new: record.get(old) for old, new in names.items() if old in record or "~" in new}
    others = {key: value for key, value in record.items() if key not in names}
    return {name: None if text is None else str(text) for name, text in texts.items()} | others
