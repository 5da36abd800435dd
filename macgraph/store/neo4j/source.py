"""A graph that a user already keeps in Neo4j, read without changing anything."""

import os
from collections.abc import Sequence
from contextlib import closing
from typing import Any, NamedTuple

import polars as pl

from macgraph.errors import GraphError
from macgraph.formats.normalise.shape import STATION, shape, without_clashes
from macgraph.formats.text.table import some
from macgraph.graph.graph import Graph
from macgraph.plan.cypher.layout import DRAFT, GRAPH, NODE
from macgraph.store.neo4j.connection import Connection
from macgraph.store.neo4j.properties import inferred_column

_NAME_KEYS = ("name", "title", "label")
_MOST_LISTED = 20


class _Node(NamedTuple):
    element_id: str
    labels: list[str]
    properties: dict[str, Any]


class _Edge(NamedTuple):
    source: str
    target: str
    type: str
    properties: dict[str, Any]


def _chosen(node: str) -> str:
    return f"""NOT {node}:{GRAPH}|{DRAFT}|{NODE}
    AND ($labels = [] OR any(label IN labels({node}) WHERE label IN $labels))"""


_NODES = f"MATCH (n) WHERE {_chosen('n')} RETURN elementId(n), labels(n), properties(n)"
_EDGES = f"""
MATCH (a)-[r]->(b) WHERE ($types = [] OR type(r) IN $types) AND {_chosen("a")} AND {_chosen("b")}
RETURN elementId(a), elementId(b), type(r), properties(r)
"""


def read_neo4j(
    uri: str,
    *,
    labels: Sequence[str] = (),
    types: Sequence[str] = (),
    name_property: str | None = None,
    line_property: str | None = None,
    directed: bool | None = None,
    database: str | None = None,
) -> Graph:
    """The nodes with any of these labels and the relationships of these types between them.

    With none given, it takes all. Graphs that macgraph stores in the database are left out.
    """
    prefix = "NEO4J_SOURCE" if os.environ.get("NEO4J_SOURCE_PASSWORD") else "NEO4J"
    with closing(Connection(uri, database=database, prefix=prefix)) as connection:
        node_records = connection.read(_NODES, None, labels=list(labels))
        edge_records = connection.read(_EDGES, None, labels=list(labels), types=list(types))
    found_nodes = [_Node(*record) for record in node_records]
    found_edges = [_Edge(*record) for record in edge_records]
    _require("node with the label", labels, {each for node in found_nodes for each in node.labels})
    _require("relationship between them of the type", types, {edge.type for edge in found_edges})
    if not found_nodes:
        raise GraphError(f"Neo4j at {uri} has no nodes besides the graphs that macgraph stores")

    notes: list[str] = []
    nodes = _node_table(found_nodes, labels, name_property, notes)
    if line_property and nodes["kind"].list.first().n_unique() == 1:
        nodes = nodes.with_columns(kind=pl.lit(STATION))  # Whatever their label, lines join them.
    ids = dict(zip((node.element_id for node in found_nodes), nodes["id"], strict=True))
    # A node made between the two reads is not in the table, so its relationships are left out too.
    found_edges = [edge for edge in found_edges if edge.source in ids and edge.target in ids]
    edges = _edge_table(found_edges, ids, line_property, notes)
    return shape(nodes, edges, directed=directed, notes=notes)


def _node_table(
    found: list[_Node], labels: Sequence[str], name_property: str | None, notes: list[str]
) -> pl.DataFrame:
    properties = [dict(node.properties) for node in found]
    keys = {key for each in properties for key in each}
    if name_property:
        _require("node with the property", [name_property], keys)
    name_keys = [name_property] if name_property else _NAME_KEYS
    names = [_pop_first(each, name_keys) for each in properties]
    if all(name is None for name in names):
        raise GraphError(
            f"no node has a name; give --name-property one of {some(sorted(keys), _MOST_LISTED)}"
        )

    own_ids = [str(each["id"]) for each in properties if isinstance(each.get("id"), str | int)]
    if len(set(own_ids)) == len(found):
        ids = [str(each.pop("id")) for each in properties]
    else:
        # The rest of an element id names the database.
        ids = [node.element_id.split(":")[-1] for node in found]
    # A node's first label becomes its kind, so those that were asked for go first.
    kinds = [sorted(node.labels, key=lambda label: (label not in labels, label)) for node in found]
    fixed = [
        pl.Series("id", ids, pl.String),
        inferred_column("name", names),
        pl.Series("kind", kinds, pl.List(pl.String)),
    ]
    attributes = without_clashes(_table(properties), ["id", "name", "kind"], "node", notes)
    return pl.DataFrame([*fixed, *attributes])


def _edge_table(
    found: list[_Edge], ids: dict[str, str], line_property: str | None, notes: list[str]
) -> pl.DataFrame:
    table = _table([edge.properties for edge in found])
    fixed = [
        pl.Series("source", [ids[edge.source] for edge in found], pl.String),
        pl.Series("target", [ids[edge.target] for edge in found], pl.String),
        pl.Series("relation", [edge.type for edge in found], pl.String),
    ]
    if line_property:
        _require("relationship with the property", [line_property], {*table.columns})
        fixed.append(table.drop_in_place(line_property).alias("line"))
    taken = [column.name for column in fixed]
    if table.schema.get("directed") != pl.Boolean:
        taken.append("directed")
    return pl.DataFrame([*fixed, *without_clashes(table, taken, "edge", notes)])


def _pop_first(properties: dict[str, Any], keys: Sequence[str]) -> Any:
    """Takes out the value of the first key that is there."""
    for key in keys:
        if key in properties:
            return properties.pop(key)
    return None


def _table(properties: list[dict[str, Any]]) -> pl.DataFrame:
    keys = sorted({key for each in properties for key in each})
    return pl.DataFrame(
        [inferred_column(key, [each.get(key) for each in properties]) for key in keys]
    )


def _require(thing: str, wanted: Sequence[str], present: set[str]) -> None:
    for name in wanted:
        if name not in present:
            hint = f"; there are {some(sorted(present), _MOST_LISTED)}" if present else ""
            raise GraphError(f"Neo4j has no {thing} {name!r}{hint}")
