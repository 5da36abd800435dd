"""A graph made ready for questions: its names indexed, its rows laid out, its words at hand."""

import threading
from collections.abc import Callable, Container
from contextlib import suppress
from copy import copy
from functools import cached_property, lru_cache
from weakref import WeakKeyDictionary

from macgraph.execute.arrays import GraphArrays, Moves
from macgraph.graph.graph import Graph
from macgraph.graph.schema import schema_of
from macgraph.graph.words import attribute_name, series
from macgraph.parse.lexicon import Lexicon
from macgraph.parse.live import LiveGlossary, LiveLexicon
from macgraph.parse.mention import Candidate
from macgraph.parse.planner.glossary import Glossary
from macgraph.parse.resolve import identify
from macgraph.plan import operations as op
from macgraph.plan.budget import TooCostlyError
from macgraph.plan.referent import VALUE, Referent
from macgraph.plan.text import plan_text
from macgraph.reply.english.graph_words import GraphWords
from macgraph.reply.english.questions import reading
from macgraph.reply.english.sets import English
from macgraph.reply.reply import Alternative

_CACHED = 10_000
# A hint names a few of the lines and neighbours at the start of a node's list.
_LOOKED_AT, _LINES_NAMED, _NEIGHBOURS_NAMED = 20, 8, 2


class IndexedGraph:
    def __init__(self, graph: Graph) -> None:
        # A copy, since the graph itself keys weak caches and must be free to go.
        self.graph = copy(graph)
        self.schema = schema_of(graph)
        self.lexicon = self._lexicon(graph)
        if not graph.is_live:
            self.arrays = GraphArrays(graph, self.lexicon.row_of)
        self.words = GraphWords(graph)
        self.english = English(self.words)
        self.candidate = lru_cache(_CACHED)(self._candidate)
        self.needs_id: Callable[[op.Find], bool] = lru_cache(_CACHED)(self._needs_id)

    @cached_property
    def glossary(self) -> Glossary:
        return Glossary(self.graph, self.schema, self.lexicon)

    def _lexicon(self, graph: Graph) -> Lexicon:
        return Lexicon(graph)

    def in_words(self, plan: op.Plan, unsettled: Container[tuple[str, ...]] = ()) -> Alternative:
        """The `unsettled` ids are left out, so that the plan still asks which node is meant."""
        text = plan_text(plan, lambda find: find.id not in unsettled and self.needs_id(find))
        return Alternative(reading(plan, self.english), text)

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
        if has_namesakes and not hint:
            hint = "with no connections"
        return Candidate(referent.ids[0], referent.name, referent.label, hint)

    def _around(self, row: int, moves: Moves) -> list[str]:
        first, last = moves.starts[row : row + 2].tolist()
        by_relation = first + moves.relation[first:last].argsort(kind="stable")[:_LOOKED_AT]
        others = dict.fromkeys(moves.to[by_relation].tolist())
        return [self.lexicon.names[other] for other in others if other != row]


class LiveIndexedGraph(IndexedGraph):
    """It has no arrays, so what they would tell is asked of Neo4j."""

    lexicon: LiveLexicon

    def __init__(self, graph: Graph) -> None:
        super().__init__(graph)
        self.needs_id = self._needs_id  # A namesake may appear at any time.

    @cached_property
    def glossary(self) -> Glossary:
        return LiveGlossary(self.graph, self.schema, self.lexicon)

    def _lexicon(self, graph: Graph) -> Lexicon:
        return LiveLexicon(graph)

    def _needs_id(self, find: op.Find) -> bool:
        return bool(find.id) and not self.lexicon.lookups.patterns.is_named_alone(find)

    def _candidate(self, referent: Referent, has_namesakes: bool) -> Candidate:
        if not referent.ids:
            return super()._candidate(referent, has_namesakes)
        kind, name, node = referent.label, referent.name, referent.ids[0]
        lexicon, beside = self.lexicon, []
        if has_namesakes:
            with suppress(TooCostlyError):
                links = lexicon.lookups.links({kind: [name]}, [node], _NEIGHBOURS_NAMED)
                others = dict.fromkeys(it for link in links for it in link[:2] if it != node)
                beside = [
                    lexicon.names[lexicon.row_of[it]] for it in others if it in lexicon.row_of
                ]
        return Candidate(node, name, kind, f"next to {series(beside)}" if beside else "")


_indexed: WeakKeyDictionary[Graph, IndexedGraph] = WeakKeyDictionary()
_building = threading.Lock()


def indexed_graph(graph: Graph) -> IndexedGraph:
    if (indexed := _indexed.get(graph)) is None:
        with _building:
            make = LiveIndexedGraph if graph.is_live else IndexedGraph
            indexed = _indexed.get(graph) or _indexed.setdefault(graph, make(graph))
    return indexed
