"""GraphML, as networkx, Gephi, Neo4j, TinkerPop and yEd write it."""

from __future__ import annotations

import json
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from macgraph.errors import GraphError
from macgraph.formats.normalise.assemble import assemble
from macgraph.formats.normalise.drawings import as_drawn, without_boxes
from macgraph.formats.normalise.records import as_declared, tabulate
from macgraph.formats.normalise.values import inferred
from macgraph.formats.options import ReadOptions
from macgraph.formats.text.files import File
from macgraph.formats.text.safe_xml import tag_of, xml_elements
from macgraph.formats.text.table import Notes, Table, counted
from macgraph.graph.graph import Graph

_GEPHI_LOOKS = ("r", "g", "b", "size")
_KIND, _RELATION = ":label", ":type"
_TINKERPOP = {"labelV": _KIND, "labelE": _RELATION}


class Key(NamedTuple):
    name: str
    domain: str = "all"
    type: str | None = None
    is_list: bool = False
    default: str | None = None


@dataclass
class Content:
    keys: dict[str, Key] = field(default_factory=dict)
    nodes: list[dict[str, Any]] = field(default_factory=list)
    edges: list[dict[str, Any]] = field(default_factory=list)
    graphs: int = 0
    hyperedges: int = 0
    has_labels: bool = False
    boxes: set[Any] = field(default_factory=set)
    """The ids of yEd's groups."""
    parents: dict[Any, Any] = field(default_factory=dict)


def read_graphml(file: File, options: ReadOptions, notes: Notes) -> Graph:
    content = _content(file, options)
    if content.graphs < (wanted := options.document or 1):
        raise GraphError(f"{file.name} holds {counted(content.graphs, 'graph')}, not {wanted}")
    if content.graphs > 1 and options.document is None:
        notes.append(f"{file.name} holds several graphs; read the first (see --document)")
    if content.hyperedges:
        notes.append(f"{file.name}: skipped {counted(content.hyperedges, 'hyperedge')}")
    if not content.nodes:
        raise GraphError(f"{file.name} has no nodes")

    unboxed = without_boxes(content.nodes, content.edges, content.boxes, content.parents, notes)
    declared = {key.name for key in content.keys.values() if key.type}

    def table(unit: str, records: list[dict[str, Any]]) -> Table:
        found = tabulate(file.name, unit, records, notes)
        # Unless told to, Neo4j declares no types.
        guessed = [
            inferred(found, column, notes)
            for column in found.frame
            if column.name not in {*declared, "name", "title", "line"}
            and not column.name.startswith(("~", ":"))
            and column.dtype.to_python() is str
        ]
        return replace(found, frame=found.frame.with_columns(guessed))

    nodes = table("node", unboxed)
    if {"r", "g", "b"} <= set(nodes.frame.columns):
        looks = [name for name in _GEPHI_LOOKS if name in nodes.frame]
        looks = [name for name in looks if nodes.frame[name].dtype.is_numeric()]
        notes.append(f"{file.name}: skipped Gephi's drawing attributes {', '.join(looks)}")
        nodes = replace(nodes, frame=nodes.frame.drop(looks))
    edges = [table("edge", content.edges)] if content.edges else []
    return assemble([nodes], edges, None, options, notes)


def _content(file: File, options: ReadOptions) -> Content:
    content = Content()
    defaults: list[str | None] = []  # The edge default of each graph that is open: they may nest.
    parents: list[str | None] = [None]
    for event, tag, element in xml_elements(file, options.max_depth):
        if event == "start":
            if tag == "graph":
                content.graphs += not defaults
                defaults.append(element.get("edgedefault"))
            elif tag == "node":
                parents.append(element.get("id"))
        elif tag == "graph":
            defaults.pop()
        elif tag == "key":
            content.keys[element.get("id", "")] = _key(element)
        elif tag in ("node", "edge", "hyperedge"):
            if tag == "node":
                parents.pop()
            if defaults and content.graphs == (options.document or 1):
                _add(content, tag, element, defaults[-1], parents[-1], file.name)
            element.clear()
    return content


def _key(element: Element) -> Key:
    name = element.get("attr.name", element.get("id", ""))
    default = next((child.text for child in element if tag_of(child) == "default"), None)
    of_list = element.get("attr.list")
    of_type = of_list or element.get("attr.type")
    return Key(name, element.get("for", "all"), of_type, bool(of_list), default)


def _add(
    content: Content, tag: str, element: Element, default: str | None, parent: str | None, file: str
) -> None:
    if tag == "hyperedge":
        content.hyperedges += 1
        return
    records = content.nodes if tag == "node" else content.edges
    try:
        data = _data(content.keys, tag, element)
    except ValueError as error:
        raise GraphError(f"{file}, {tag} {len(records) + 1}: {error}") from None
    data = {_TINKERPOP.get(name, name): value for name, value in data.items()}

    if tag == "edge":
        records.append(_edge(element, data, default, content.has_labels))
        return
    # Neo4j repeats labels and types as XML attributes.
    if labels := element.get("labels"):
        data.pop("labels", None)
        data[_KIND] = labels.strip(":").replace(":", ";")
        content.has_labels = True
    if element.get("yfiles.foldertype"):
        content.boxes.add(element.get("id"))
    if parent is not None:
        content.parents[element.get("id")] = parent
    records.append({"~id": element.get("id")} | data)


def _edge(
    element: Element, data: dict[str, Any], default: str | None, has_labels: bool
) -> dict[str, Any]:
    # Neo4j and TinkerPop call every edge directed, so from them it says nothing.
    is_from_database = _RELATION in data
    if relation := element.get("label"):
        is_from_database = has_labels or relation in (data.get("label"), data.get("TYPE"))
        data = {name: value for name, value in data.items() if name not in ("label", "TYPE")}
        data[_RELATION] = relation
    edge = {"~from": element.get("source"), "~to": element.get("target")} | data

    arrows = next((part for part in element.iter() if tag_of(part) == "Arrows"), None)
    if arrows is not None:
        return as_drawn(edge, arrows.get("source"), arrows.get("target"))
    if stated := element.get("directed"):
        edge.setdefault("directed", stated.lower() in ("true", "1"))
    elif default == "undirected" or (default and not is_from_database):
        edge.setdefault("directed", default == "directed")
    return edge


def _data(keys: dict[str, Key], tag: str, element: Element) -> dict[str, Any]:
    defaults = (key for key in keys.values() if key.default and key.domain in (tag, "all"))
    data = {key.name: _value(key, key.default) for key in defaults}
    for child in element:
        if tag_of(child) != "data":
            continue
        if len(child):  # yEd's drawing, of which only the label means anything.
            labels = (part.text for part in child.iter() if tag_of(part).endswith("Label"))
            if label := next(filter(None, labels), "").strip():
                data.setdefault("label", label)
        else:
            key = keys.get(name := child.get("key", ""), Key(name))
            data[key.name] = _value(key, child.text)
    return data


def _value(key: Key, text: str | None) -> Any:
    if text and (key.is_list or (key.type is None and text.strip().startswith("["))):
        with suppress(ValueError, RecursionError):
            return json.loads(text)
    return as_declared(key.name, text, key.type)
