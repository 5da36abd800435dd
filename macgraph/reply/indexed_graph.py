"""A graph made ready for questions: its names indexed, its rows laid out, its words at hand."""

import threading
from copy import copy
from functools import cached_property, lru_cache
from weakref import WeakKeyDictionary

from macgraph.execute.arrays import GraphArrays, Moves
from macgraph.graph.graph import Graph
from macgraph.graph.schema import schema_of
from macgraph.graph.words import attribute_name, series
from macgraph.parse.lexicon import Lexicon
from macgraph.parse.mention import Candidate
from macgraph.parse.planner.glossary import Glossary
from macgraph.parse.resolve import identify
from macgraph.plan import operations as op
from macgraph.plan.referent import VALUE, Referent
from macgraph.reply.english.graph_words import GraphWords
from macgraph.reply.english.sets import English

_CACHED = 10_000
# A hint names a few of the lines and neighbours at the start of a node's list.
_LOOKED_AT, _LINES_NAMED, _NEIGHBOURS_NAMED = 20, 8, 2


class IndexedGraph:
    def __init__(self, graph: Graph) -> None:
        # A copy, since the graph itself keys weak caches and must be free to go.
        self.graph = copy(graph)
        self.schema = schema_of(graph)
        self.lexicon = Lexicon(graph)
        self.arrays = GraphArrays(graph, self.lexicon.row_of)
        self.words = GraphWords(graph)
        self.english = English(self.words)
        self.candidate = lru_cache(_CACHED)(self._candidate)
        self.needs_id = lru_cache(_CACHED)(self._needs_id)

    @cached_property
    def glossary(self) -> Glossary:
        return Glossary(self.graph, self.schema, self.lexicon)

    def called(self, row: int) -> str:
        """A node's name as a sentence has it."""
        name = self.words.name(self.lexicon.kinds[row], self.lexicon.names[row])
        return f"{name} ({other})" if (other := self._told_apart_as(row)) else name

    def _told_apart_as(self, row: int) -> str:
        """A line that shares its name also goes by its first other one, such as "bus 1"."""
        lexicon = self.lexicon
        others = self.graph.vocabulary.names.get(lexicon.ids[row])
        if not others or lexicon.kinds[row] not in self.words.lines:
            return ""
        found = lexicon.find_exactly(lexicon.names[row], lexicon.kinds[row])
        return others[0] if found.match == "several" else ""

    def _needs_id(self, find: op.Find) -> bool:
        found = self.lexicon.find_exactly(find.name, find.kind)
        return found.match != "none" and tuple(each.ids[0] for each in found.options) != find.id

    def _candidate(self, referent: Referent, has_namesakes: bool) -> Candidate:
        if not referent.ids:
            hint = attribute_name(referent.attribute or "") if referent.label == VALUE else ""
            return Candidate(identify(referent), referent.name, referent.label.lstrip("@"), hint)
        row = self.lexicon.row_of[referent.ids[0]]
        hint = ", ".join(self._around(row, self.arrays.memberships)[:_LINES_NAMED])
        if (has_namesakes or not hint) and (beside := self._around(row, self.arrays.links)):
            nearby = f"next to {series(beside[:_NEIGHBOURS_NAMED])}"
            hint = f"{hint}; {nearby}" if hint else nearby
        if other := self._told_apart_as(row):
            hint = f"{other}: {hint}" if hint else other
        return Candidate(referent.ids[0], referent.name, referent.label, hint)

    def _around(self, row: int, moves: Moves) -> list[str]:
        first, last = moves.starts[row : row + 2].tolist()
        by_relation = first + moves.relation[first:last].argsort(kind="stable")[:_LOOKED_AT]
        others = dict.fromkeys(moves.to[by_relation].tolist())
        return [self.lexicon.names[other] for other in others if other != row]


_indexed: WeakKeyDictionary[Graph, IndexedGraph] = WeakKeyDictionary()
_building = threading.Lock()


def indexed_graph(graph: Graph) -> IndexedGraph:
    if (indexed := _indexed.get(graph)) is None:
        with _building:
            indexed = _indexed.get(graph) or _indexed.setdefault(graph, IndexedGraph(graph))
    return indexed
