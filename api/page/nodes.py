"""The nodes that a text names, and one node's attributes and neighbours."""

import re
from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel, Field

from api.page.asking import Asker
from api.page.names import MOST_WORDS
from api.page.outline import FOR_DRAWING, relation_label
from macgraph import Graph, Reply
from macgraph.graph.cells import Scalar
from macgraph.graph.schema import Schema, schema_of
from macgraph.graph.words import nouns
from macgraph.parse.keys import name_key
from macgraph.parse.lexicon import Lexicon
from macgraph.plan import operations as op
from macgraph.reply.indexed_graph import indexed_graph

MOST_NEIGHBOURS = 12
MOST_NAMESAKES = 10
SAMPLES = 20


class Node(BaseModel):
    id: str
    name: str
    kind: str


class Neighbours(BaseModel):
    relation: str
    label: str = Field(description="The relation in plain words.")
    direction: op.Direction
    count: int
    nodes: list[Node] = Field(description=f"Up to {MOST_NEIGHBOURS} of them.")


class Profile(Node):
    attributes: list[tuple[str, Scalar | list[Scalar | None]]] = Field(
        description="The heading and the value of each that is recorded."
    )
    neighbours: list[Neighbours]
    whole: bool = Field(description="False if some of it could not be had, as in the time allowed.")


class Named(BaseModel):
    nodes: list[Node]
    samples: list[str] = Field(description="The ids of a few nodes of each kind that it names.")


def named_in(graph: Graph, text: str) -> Named:
    """It takes no notice of what the text means."""
    lexicon = indexed_graph(graph).lexicon
    kinds = [
        kind
        for kind in schema_of(graph).kinds
        if any(re.search(rf"\b{re.escape(it)}\b", text, re.I) for it in nouns(graph, kind))
    ]
    samples = [it for kind in kinds for it in graph.nodes.filter(kind=kind)["id"][:SAMPLES]]
    return Named(nodes=[_node(lexicon, row) for row in _rows_named(lexicon, text)], samples=samples)


def _rows_named(lexicon: Lexicon, text: str) -> list[int]:
    """The longest name at a place wins."""
    words = list(re.finditer(r"\w+", text))
    rows, at = list[int](), 0
    while at < len(words):
        for last in reversed(range(at, min(at + MOST_WORDS, len(words)))):
            if found := lexicon.index.exact(name_key(text[words[at].start() : words[last].end()])):
                rows += found[:MOST_NAMESAKES]
                at = last
                break
        at += 1
    return list(dict.fromkeys(rows))


def profile(asker: Asker, node_id: str) -> Profile | None:
    """None if no node has that id. Plans fetch it all, so a live graph has it too."""
    graph = asker.graph
    schema, lexicon = schema_of(graph), indexed_graph(graph).lexicon
    if node_id not in lexicon.row_of:
        return None
    row = lexicon.row_of[node_id]
    node, kinds = _node(lexicon, row), frozenset(lexicon.all_kinds[row])
    found = op.Find(node.kind, node.name, (node_id,))
    table = asker.run(op.Table(found))
    neighbours, whole = [], table.status == "answered"
    for relation, direction in _ways(schema, kinds):
        reply = asker.run(op.Follow(found, along=(relation,), direction=direction))
        whole &= reply.status == "answered"
        if isinstance(reply.answer, list) and reply.answer:
            others = [lexicon.row_of[each] for each in reply.evidence.nodes if each != node_id]
            neighbours.append(
                Neighbours(
                    relation=relation,
                    label=relation_label(graph, relation),
                    direction=direction,
                    count=len(reply.answer),
                    nodes=[_node(lexicon, each) for each in others[:MOST_NEIGHBOURS]],
                )
            )
    return Profile(**dict(node), attributes=_cells(table), neighbours=neighbours, whole=whole)


def _node(lexicon: Lexicon, row: int) -> Node:
    return Node(id=lexicon.ids[row], name=lexicon.names[row], kind=lexicon.kinds[row])


def _ways(schema: Schema, kinds: frozenset[str]) -> Iterator[tuple[str, op.Direction]]:
    for name, relation in schema.relations.items():
        directions: tuple[op.Direction, ...] = ("forward", "backward")
        for direction in ("either",) if relation.has_two_way else directions:
            if relation.leads(kinds, direction):
                yield name, direction


def _cells(table: Reply) -> list[tuple[str, Any]]:
    """Those of its one row, less the name."""
    rows: Any = table.answer
    cells = list(zip(table.columns or (), rows[0], strict=True))[1:] if rows else []
    return [cell for cell in cells if cell[1] is not None and cell[0] not in FOR_DRAWING]
