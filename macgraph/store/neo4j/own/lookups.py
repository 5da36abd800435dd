"""What a graph that is left in Neo4j does not hold, fetched when it is wanted."""

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from macgraph.graph.graph import Graph
from macgraph.graph.schema import Attribute
from macgraph.plan.cypher import Cypher, patterns_of
from macgraph.plan.cypher.own import OwnPatterns
from macgraph.plan.cypher.query import UnsayableError
from macgraph.plan.types import Type
from macgraph.store.neo4j.own.asking import run

SECONDS = 2.0
"""For one look-up, past which it raises TooCostlyError."""
MOST_NODES = 1000


class Link(NamedTuple):
    source: str
    target: str
    relation: str
    line: str | None


class Lookups:
    def __init__(self, graph: Graph) -> None:
        patterns, database = patterns_of(graph), graph.database
        assert database is not None and isinstance(patterns, OwnPatterns)
        self.patterns, self._database = patterns, database

    def knows(self, kind: str) -> bool:
        """Whether its nodes are nodes there too, as lines may not be."""
        return kind in self._database.kinds

    def called(self, kind: str, names: Collection[str]) -> list[tuple[str, str]]:
        """The id and name of each node that has one of these names."""
        name = self.patterns.name("n", frozenset([kind]))
        query = f"{self._named(kind, '$names')} RETURN collect([{self.patterns.id('n')}, {name}])"
        return sorted(map(tuple, self._run(query, names=list(names))))

    def having(self, kind: str, attribute: Attribute, text: str) -> list[str]:
        """The ids of some nodes with this value. May raise UnsayableError."""
        test = self._has("n", Type("nodes", frozenset([kind])), attribute)
        nodes = f"MATCH (n{self.patterns.label(kind)}) WHERE {test} WITH n LIMIT {MOST_NODES}"
        return list(self._run(f"{nodes} RETURN collect({self.patterns.id('n')})", text=text))

    def any_edge_has(self, attribute: Attribute, text: str) -> bool:
        edge = f"()-[r{self.patterns.types(tuple(sorted(attribute.holders)))}]->()"
        test = self._has("r", Type("edges"), attribute)
        return bool(self._run(f"RETURN EXISTS {{ MATCH {edge} WHERE {test} }}", text=text))

    def links(self, names: Mapping[str, list[str]], ids: list[str], most: int) -> list[Link]:
        """The edges among some nodes, and a few more from each. `names` are theirs, by kind."""
        patterns, kinds = self.patterns, list(filter(self.knows, names))
        found = " + ".join(
            f"COLLECT {{ {self._named(kind, f'$names[{at}]')} RETURN n }}"
            for at, kind in enumerate(kinds)
        )
        edges = f"MATCH (n)-[r{patterns.types(())}]-(other{patterns.scope})"
        try:
            line = patterns.via("r")
        except UnsayableError:
            line = "null"
        query = f"""WITH [n IN {found or "[]"} WHERE {patterns.id("n")} IN $ids] AS nodes
        UNWIND nodes AS n
        UNWIND COLLECT {{ {edges} WHERE other IN nodes RETURN r LIMIT {MOST_NODES} }}
          + COLLECT {{ {edges} RETURN r LIMIT $most }} AS r
        WITH DISTINCT r, startNode(r) AS a, endNode(r) AS b
        RETURN collect([{patterns.id("a")}, {patterns.id("b")}, type(r), {line}])"""
        rows = self._run(query, names=[names[kind] for kind in kinds], ids=ids, most=most)
        relations = {it: name for name, types in self._database.types.items() for it in types}
        return [Link(source, target, relations[its], line) for source, target, its, line in rows]

    def _named(self, kind: str, names: str) -> str:
        """By an index if it can be, which then passes over those that have no name."""
        key = self.patterns.name_key(kind)
        name = f"n.{key}" if key else self.patterns.name("n", frozenset([kind]))
        return f"MATCH (n{self.patterns.label(kind)}) WHERE {name} IN {names}"

    def _has(self, row: str, of: Type, attribute: Attribute) -> str:
        cell = self.patterns.cell(row, of, attribute.name)
        return f"$text IN {cell}" if attribute.is_list else f"{cell} = $text"

    def _run(self, query: str, **parameters: Any) -> Any:
        return run(Cypher(f"CYPHER 5 {query}", parameters), self._database.address, SECONDS)
