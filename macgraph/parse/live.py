"""The names and values of a graph that is left in Neo4j.

What was read says what a mention may mean, typos and all. Neo4j says what is there now.
"""

from collections import Counter
from contextlib import suppress

from macgraph.graph.graph import Graph
from macgraph.graph.schema import Attribute, Schema
from macgraph.parse.lexicon import Lexicon, Resolution, resolved
from macgraph.parse.planner.glossary import Glossary
from macgraph.plan.budget import TooCostlyError
from macgraph.plan.building import Row
from macgraph.plan.cypher.query import UnsayableError
from macgraph.plan.referent import Referent
from macgraph.store.neo4j.own.lookups import Lookups


class LiveLexicon(Lexicon):
    def __init__(self, graph: Graph) -> None:
        super().__init__(graph)
        self.lookups = Lookups(graph)

    def find_node(
        self, text: str, start: int, end: int, kind: str, loosely: bool = True
    ) -> Resolution:
        return self.as_it_is_now(
            text[start:end], kind, super().find_node(text, start, end, kind, loosely)
        )

    def find_exactly(self, name: str, kind: str) -> Resolution:
        return self.as_it_is_now(name, kind, super().find_exactly(name, kind))

    def as_it_is_now(self, typed: str, kind: str, before: Resolution) -> Resolution:
        """Less the nodes that have gone or been renamed, and with those that have come."""
        options = [] if before.match == "none" else before.options
        names = {each.name for each in options}
        if not self.lookups.knows(kind):
            return before
        try:
            there = self.lookups.called(kind, {typed, *names})
        except TooCostlyError:
            return before
        counts = Counter(name for _, name in there)
        self.lookups.patterns.shared_names.update((kind, it) for it in counts if counts[it] > 1)
        if typed in counts and typed not in names:
            return resolved(
                "exact", [Referent(kind, name, (it,)) for it, name in there if name == typed]
            )
        # One that goes by its id is not looked up.
        kept = [it for it in options if (it.ids[0], it.name) in there or it.ids[0] == it.name]
        new = [Referent(kind, name, (it,)) for it, name in there if self._is_new(it, kind, name)]
        if kept or new:
            return resolved("near" if before.loose else "exact", kept + new)
        return Resolution("none", []) if options else before

    def _is_new(self, node: str, kind: str, name: str) -> bool:
        row = self.row_of.get(node)
        return row is None or self.names[row] != name or kind not in self.all_kinds[row]


class LiveGlossary(Glossary):
    """It has indexed the values of a sample only."""

    lexicon: LiveLexicon

    def __init__(self, graph: Graph, schema: Schema, lexicon: LiveLexicon) -> None:
        super().__init__(graph, schema, lexicon)
        self._lookups = lexicon.lookups

    def has_value(self, row: Row, text: str) -> bool:
        attribute, lookups = self.attribute(row), self._lookups
        try:
            if row.table == "edge attribute":
                return lookups.any_edge_has(attribute, text)
            return any(lookups.having(kind, attribute, text) for kind in attribute.holders)
        except (TooCostlyError, UnsayableError):
            return True  # It is taken as typed, and the plan's own query has the last word.

    def _otherwise_called(self, typed: str, kind: str, exactly: bool) -> Resolution | None:
        found = super()._otherwise_called(typed, kind, exactly)
        return found and self.lexicon.as_it_is_now(typed, kind, found)

    def _having(self, kind: str, attribute: Attribute, text: str) -> list[int]:
        with suppress(TooCostlyError, UnsayableError, KeyError):  # The last is a node not yet read.
            return [self.lexicon.row_of[it] for it in self._lookups.having(kind, attribute, text)]
        return []
