"""GEXF, as Gephi and networkx write it.

networkx's reader refuses a graph with edges of both directions, and expands XML entities.
"""

from __future__ import annotations

from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from macgraph.errors import GraphError
from macgraph.formats.normalise.assemble import assemble
from macgraph.formats.normalise.records import as_declared, tabulate
from macgraph.formats.options import ReadOptions
from macgraph.formats.text.files import File
from macgraph.formats.text.safe_xml import xml_elements
from macgraph.formats.text.table import Notes, quoted
from macgraph.graph.graph import Graph


class Attribute(NamedTuple):
    title: str
    type: str = "string"
    default: str | None = None


def read_gexf(file: File, options: ReadOptions, notes: Notes) -> Graph:
    declared: dict[str, dict[str, Attribute]] = {"node": {}, "edge": {}}
    records: dict[str, list[dict[str, Any]]] = {"node": [], "edge": []}
    default_type = None
    for event, tag, element in xml_elements(file, options.max_depth):
        if event == "start":
            if tag == "graph":
                default_type = element.get("defaultedgetype", "undirected")
                if element.get("mode") == "dynamic":
                    notes.append(f"{file.name} changes over time; read all that it ever holds")
        elif tag == "attributes":
            declared.setdefault(element.get("class", "node"), {}).update(_declared(element))
        elif tag in records:
            try:
                own = _node(element) if tag == "node" else _edge(element, default_type)
                records[tag].append(own | _values(element, declared[tag]))
            except ValueError as error:
                raise GraphError(f"{file.name}, {tag} {len(records[tag]) + 1}: {error}") from None
            element.clear()
    if not records["node"]:
        raise GraphError(f"{file.name} has no nodes")
    nodes, edges = (
        [tabulate(file.name, *part, notes)] if part[1] else [] for part in records.items()
    )
    return assemble(nodes, edges, None, options, notes)


def _declared(attributes: Element) -> dict[str, Attribute]:
    return {
        each.get("id", ""): Attribute(
            each.get("title") or each.get("id", ""),
            each.get("type", "string").lower(),
            each.findtext("{*}default"),
        )
        for each in attributes
    }


def _node(element: Element) -> dict[str, Any]:
    return {"~id": element.get("id")} | _given(element, label="label", start="start", end="end")


def _edge(element: Element, default_type: str | None) -> dict[str, Any]:
    edge: dict[str, Any] = {
        "~from": element.get("source"),
        "~to": element.get("target"),
        "directed": element.get("type", default_type) == "directed",
    }
    if weight := element.get("weight"):
        edge["weight"] = as_declared("weight", weight, "double")
    return edge | _given(element, kind=":type", label="label", start="start", end="end")


def _given(element: Element, **names: str) -> dict[str, Any]:
    return {name: element.get(key) for key, name in names.items() if element.get(key)}


def _values(element: Element, declared: dict[str, Attribute]) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for child in element.iterfind("{*}attvalues/*"):
        key = child.get("for") or child.get("id", "")
        attribute = declared.get(key, Attribute(key))
        value = _value(attribute, child.get("value"))
        if values.setdefault(attribute.title, value) != value:
            raise ValueError(f"{quoted(attribute.title)} changes over time; export one moment")
    defaults = {
        each.title: _value(each, each.default) for each in declared.values() if each.default
    }
    values.pop("networkx_key", None)  # networkx numbers parallel edges for itself.
    return defaults | values


def _value(attribute: Attribute, text: str | None) -> Any:
    if not text or not attribute.type.startswith("list"):
        return as_declared(attribute.title, text, attribute.type)
    # GEXF 1.3 writes "[a, b]", and 1.2 "a|b".
    items = text[1:-1].split(",") if text.startswith("[") else text.split("|")
    of_type = attribute.type.removeprefix("list")
    return [as_declared(attribute.title, item.strip(" \"'"), of_type) for item in items if item]
