"""The queries that read a user's nodes and relationships."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import polars as pl

from macgraph.plan.cypher.layout import DRAFT, GRAPH, NODE, quoted
from macgraph.plan.cypher.own import scope_of
from macgraph.store.neo4j.connection import Connection

Properties = dict[str, Any]

NAMES = pl.Schema(
    {
        "element": pl.String(),
        "labels": pl.List(pl.String),
        "own_id": pl.String(),
        "key": pl.String(),
        "name": pl.String(),
        "is_text": pl.Boolean(),
    }
)
"""`key` is the property that a node's name is from, and `is_text` whether that holds text."""
SHORTEST_VECTOR = 64
"""Neo4j 5 has no type for vectors, and holds an embedding as a list of floats."""

_PAGE = 20_000
_TIMES = "DATE | LOCAL DATETIME | ZONED DATETIME"
_LISTS_OF_TIMES = "LIST<DATE> | LIST<LOCAL DATETIME> | LIST<ZONED DATETIME>"


class Edge(NamedTuple):
    element: str
    source: str
    target: str
    type: str
    properties: Properties


class Reader:
    def __init__(self, connection: Connection, labels: Sequence[str], types: Sequence[str]) -> None:
        self._connection = connection
        self.holds_copies = bool(self.read(f"MATCH (n:{GRAPH}|{DRAFT}|{NODE}) RETURN 1 LIMIT 1"))
        self.labels, self.types = tuple(labels), tuple(types)
        self.scope = scope_of(self.labels, self.holds_copies)
        self.any_edge = self.edge_pattern(self.types)

    def read(self, query: str, /, **parameters: Any) -> list[Any]:
        return self._connection.read(f"CYPHER 5 {query}", None, **parameters)

    def edge_pattern(self, types: Iterable[str]) -> str:
        either = "|".join(map(quoted, types))
        return f"(a{self.scope})-[r{':' * bool(either)}{either}]->(b{self.scope})"

    def names(self, keys: Sequence[str]) -> pl.DataFrame:
        """A row of NAMES for each node. Neo4j spells them out, as it will in a plan's query."""
        # A page comes as one record: the driver's cost is by the record far more than by the value.
        query = f"""
        UNWIND range($page * {_PAGE}, ($page + 1) * {_PAGE} - 1) AS number
        MATCH (n) WHERE id(n) = number {f"WITH n WHERE n{self.scope}" if self.scope else ""}
        WITH n, head([key IN $keys WHERE toStringOrNull(n[key]) IS NOT NULL]) AS key
        RETURN collect([
          elementId(n), labels(n), CASE WHEN n.id IS :: STRING | INTEGER THEN toString(n.id) END,
          key, toStringOrNull(n[key]), n[key] IS :: STRING
        ])
        """
        pages = self.read(f"MATCH (n{self.scope}) RETURN DISTINCT id(n) / {_PAGE} AS p ORDER BY p")
        rows = (self.read(query, page=page, keys=list(keys))[0][0] for (page,) in pages)
        return pl.concat([NAMES.to_frame(), *(_frame(each) for each in rows if each)])

    def properties(self, elements: Sequence[str]) -> dict[str, Properties]:
        """Those of each of these nodes, unless it has been deleted since."""
        query = f"""
        UNWIND $elements AS element MATCH (n) WHERE elementId(n) = element
        RETURN collect([element, {_properties("n")}])
        """
        pages = (elements[start : start + _PAGE] for start in range(0, len(elements), _PAGE))
        rows = (row for page in pages for row in self.read(query, elements=page)[0][0])
        return {element: dict(pairs) for element, pairs in rows}

    def edges(self, match: str, /, **parameters: Any) -> list[Edge]:
        """Those that these clauses yield as `r`."""
        ends = "elementId(startNode(r)), elementId(endNode(r))"
        query = f"{match} RETURN elementId(r), {ends}, type(r), {_properties('r')}"
        return [
            Edge(element, source, target, name, dict(pairs))
            for element, source, target, name, pairs in self.read(query, **parameters)
        ]


def _frame(rows: list[list[Any]]) -> pl.DataFrame:
    element, labels, *rest = zip(*rows, strict=True)
    # Polars builds a column of lists slowly, and a page has only a few different ones.
    places: dict[tuple[str, ...], int] = {}
    codes = [places.setdefault(tuple(each), len(places)) for each in labels]
    sets = pl.Series([sorted(each) for each in places], dtype=NAMES["labels"])
    return pl.DataFrame([element, sets.gather(codes), *rest], NAMES, orient="col")


def _properties(row: str) -> str:
    """Pairs of a key and a value. A map, which no property is, stands for what no column holds."""
    value = f"{row}[key]"
    return f"""[key IN keys({row}) | [key, CASE
      WHEN {value} IS :: LIST<FLOAT> THEN CASE
        WHEN size({value}) >= {SHORTEST_VECTOR} THEN {{}} ELSE {value} END
      WHEN {value} IS :: {_TIMES} | {_LISTS_OF_TIMES} THEN CASE
        WHEN all(time IN [] + {value} WHERE 1 <= time.year <= 9999) THEN {value} ELSE {{}} END
      ELSE {value} END]]"""
