"""A graph's node table and edge table, with a key in every cell."""

from collections.abc import Iterator

import numpy as np
import polars as pl

from macgraph.graph.cells import Scalar, plain
from macgraph.graph.graph import Graph
from macgraph.graph.schema import LINK, NAME, schema_of
from macgraph.graph.words import nouns
from macgraph.parse.end_to_end.keys import BLANK, attribute_text, keys_of, node_text, value_text
from macgraph.plan.answer import Answer
from macgraph.plan.referent import VALUE, Referent

NO_ROW = -1
Value = Scalar | list[Scalar]


class Tables:
    """Each table opens with a blank row, so that neither is ever empty."""

    def __init__(self, graph: Graph) -> None:
        self._nouns = {kind: nouns(graph, kind)[::2] for kind in schema_of(graph).kinds}
        self._places = {BLANK: 0}
        self._texts = self._node_texts(graph)
        self.values: dict[int, Value] = {}
        """By the place of its key."""

        nodes = np.array([(NO_ROW, 0, 0, 0), *self._node_rows(graph)])
        edges = np.array([(NO_ROW, 0, 0, 0), *self._edge_rows(graph)])
        self.nodes, self.edges = nodes[:, 1:], edges[:, 1:]
        self.node_of_row, self.edge_of_row = nodes[:, 0], edges[:, 0]
        """Where in the graph's own tables each row came from."""
        self.keys = keys_of(self._places)
        self.is_value = np.isin(np.arange(len(self.keys)), list(self.values))

    def text_of(self, referent: Referent) -> str:
        """What the key of a mention is made from. A name needs no node to have one."""
        if referent.ids:
            return self._texts[referent.ids[0]]
        if referent.label == VALUE:
            return value_text(referent.value)
        if referent.attribute:
            return attribute_text(referent.attribute)
        return node_text(referent.label, referent.name, self._nouns.get(referent.label, ()))

    def place_of_value(self, value: Answer) -> int | None:
        return self._places.get(value_text(value))

    def _node_texts(self, graph: Graph) -> dict[str, str]:
        nodes: dict[str, str] = {}
        for node, name, kind in graph.nodes.select("id", NAME, "kind").iter_rows():
            text = self.text_of(Referent(kind, name))
            # Namesakes are different nodes, so each after the first has its id in its key.
            nodes[f"{text} ({node})" if text in nodes else text] = node
        return {node: text for text, node in nodes.items()}

    def _node_rows(self, graph: Graph) -> Iterator[tuple[int, int, int, int]]:
        """One row for each cell that is recorded, and one for each other name of a node."""
        places = [self._place(self._texts[node]) for node in graph.nodes["id"]]
        recorded = schema_of(graph).node_attributes
        columns = [graph.nodes["kind"], *(it.cells for it in recorded.values() if it.name != NAME)]
        for column in columns:
            attribute = self._place(attribute_text(column.name))
            for row, cell in enumerate(column.to_list()):
                if cell is not None:
                    yield row, places[row], attribute, self._value(cell)
        aliases = graph.vocabulary.names
        for row, (node, name, kind) in enumerate(graph.nodes.select("id", NAME, "kind").rows()):
            for alias in aliases.get(node) or aliases.get(name, []):
                named = self._place(self.text_of(Referent(kind, alias)))
                yield row, named, self._place(attribute_text("kind")), self._value(kind)

    def _edge_rows(self, graph: Graph) -> Iterator[tuple[int, int, int, int]]:
        """Each link, from both of its ends."""
        edges = graph.edges.select("source", "target", "via", "relation").with_row_index()
        links = edges.filter(pl.col("relation") == LINK).drop("relation")
        for row, *ends in links.iter_rows():
            source, target, line = (self._place(self._texts.get(end, BLANK)) for end in ends)
            yield row, source, target, line
            yield row, target, source, line

    def _value(self, cell: object) -> int:
        value: Value = [plain(item) for item in cell] if isinstance(cell, list) else plain(cell)
        place = self._place(value_text(value))
        self.values[place] = value
        return place

    def _place(self, text: str) -> int:
        return self._places.setdefault(text, len(self._places))
