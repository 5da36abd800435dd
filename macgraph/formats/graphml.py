"""GraphML, as networkx, Gephi, Neo4j, TinkerPop and yEd write it."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from defusedxml import DefusedXmlException, ElementTree

from macgraph.errors import GraphError
from macgraph.formats.normalise.assemble import assemble
from macgraph.formats.normalise.records import tabulate
from macgraph.formats.normalise.values import YES_OR_NO, inferred
from macgraph.formats.options import ReadOptions
from macgraph.formats.text.files import File
from macgraph.formats.text.table import Notes, Table, counted, quoted
from macgraph.graph.graph import Graph

_CONVERTERS: dict[str | None, Callable[[str], Any]] = {
    "boolean": lambda text: YES_OR_NO[text.lower()],
    **dict.fromkeys(("int", "long", "integer"), int),
    **dict.fromkeys(("float", "double"), float),
}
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

    nodes = table("node", content.nodes)
    if {"r", "g", "b"} <= set(nodes.frame.columns):
        looks = [name for name in _GEPHI_LOOKS if name in nodes.frame]
        looks = [name for name in looks if nodes.frame[name].dtype.is_numeric()]
        notes.append(f"{file.name}: skipped Gephi's drawing attributes {', '.join(looks)}")
        nodes = replace(nodes, frame=nodes.frame.drop(looks))
    edges = [table("edge", content.edges)] if content.edges else []
    return assemble([nodes], edges, None, options, notes)


def _content(file: File, options: ReadOptions) -> Content:
    content = Content()
    one_way = [False]  # The edge default of each graph that is open, for they may nest.
    for event, tag, element in _elements(file, options.max_depth):
        if tag == "graph" and event == "start":
            content.graphs += len(one_way) == 1
            one_way.append(element.get("edgedefault") == "directed")
        elif event == "start":
            continue
        elif tag == "graph":
            one_way.pop()
        elif tag == "key":
            content.keys[element.get("id", "")] = _key(element)
        elif tag in ("node", "edge", "hyperedge"):
            if content.graphs == (options.document or 1):
                _add(content, tag, element, one_way[-1], file.name)
            element.clear()
    return content


def _elements(file: File, max_depth: int) -> Iterator[tuple[str, str, Element]]:
    depth = 0
    try:
        for event, element in ElementTree.iterparse(file.stream(), ("start", "end")):
            if depth == 0 and _tag(element) != "graphml":
                raise GraphError(f"{file.name} is XML, but {quoted(_tag(element))} and not GraphML")
            depth += 1 if event == "start" else -1
            if depth > max_depth:
                raise GraphError(f"{file.name} is nested deeper than the limit of {max_depth}")
            yield event, _tag(element), element
    except DefusedXmlException:
        raise GraphError(f"{file.name} declares XML entities, which are refused") from None
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise GraphError(f"{file.name} is not sound XML: {error}") from None


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _key(element: Element) -> Key:
    name = element.get("attr.name", element.get("id", ""))
    default = next((child.text for child in element if _tag(child) == "default"), None)
    of_list = element.get("attr.list")
    of_type = of_list or element.get("attr.type")
    return Key(name, element.get("for", "all"), of_type, bool(of_list), default)


def _add(content: Content, tag: str, element: Element, one_way: bool, file: str) -> None:
    if tag == "hyperedge":
        content.hyperedges += 1
        return
    records = content.nodes if tag == "node" else content.edges
    try:
        data = _data(content.keys, tag, element)
    except ValueError as error:
        raise GraphError(f"{file}, {tag} {len(records) + 1}: {error}") from None
    data = {_TINKERPOP.get(name, name): value for name, value in data.items()}

    # Neo4j repeats labels and types as XML attributes, and calls every edge directed.
    if tag == "node":
        if labels := element.get("labels"):
            data.pop("labels", None)
            data[_KIND] = labels.strip(":").replace(":", ";")
        records.append({"~id": element.get("id")} | data)
        return
    if relation := element.get("label"):
        data = {name: value for name, value in data.items() if name not in ("label", "TYPE")}
        data[_RELATION] = relation
    if _RELATION not in data:
        data.setdefault("directed", element.get("directed", str(one_way)).lower() in ("true", "1"))
    records.append({"~from": element.get("source"), "~to": element.get("target")} | data)


def _data(keys: dict[str, Key], tag: str, element: Element) -> dict[str, Any]:
    defaults = (key for key in keys.values() if key.default and key.domain in (tag, "all"))
    data = {key.name: _value(key, key.default) for key in defaults}
    for child in element:
        if _tag(child) != "data":
            continue
        if len(child):  # yEd's drawing, of which only the label means anything.
            labels = (part.text for part in child.iter() if _tag(part).endswith("Label"))
            if label := next(filter(None, labels), "").strip():
                data.setdefault("label", label)
        else:
            key = keys.get(name := child.get("key", ""), Key(name))
            data[key.name] = _value(key, child.text)
    return data


def _value(key: Key, text: str | None) -> Any:
    if not (text := (text or "").strip()):
        return None
    if key.is_list or (key.type is None and text.startswith("[")):
        with suppress(ValueError, RecursionError):
            return json.loads(text)
    try:
        return _CONVERTERS.get(key.type, str)(text)
    except (ValueError, KeyError):
        raise ValueError(f"{quoted(key.name)} is {quoted(text)}, which is no {key.type}") from None
