"""A graph made ready for questions: its names indexed, its rows laid out, its words at hand."""

import threading
from dataclasses import replace
from functools import lru_cache
from weakref import WeakKeyDictionary

from macgraph.execute.arrays import NO_VIA, GraphArrays
from macgraph.execute.outcome import Hop
from macgraph.graph.graph import Graph
from macgraph.graph.words import attribute_name
from macgraph.parse.lexicon import Lexicon
from macgraph.parse.mention import Candidate
from macgraph.parse.resolve import identify
from macgraph.plan.plan import ATTRIBUTE, VALUE, VIA, Op, Plan, Referent, Scalar
from macgraph.reply.phrases import Phraser, series
from macgraph.reply.sentences import Leg


class IndexedGraph:
    def __init__(self, graph: Graph) -> None:
        self.lexicon = Lexicon(graph)
        self.arrays = GraphArrays(graph, self.lexicon.row_of)
        # A copy, since the graph itself keys the weak cache below and must be free to go.
        self.phraser = Phraser(replace(graph))
        self.candidate = lru_cache(maxsize=10_000)(self._candidate)

    def name(self, row: int) -> Scalar:
        return self.lexicon.names[row] if row < self.arrays.size else self.arrays.value_at(row)[1]

    def describe(self, row: int) -> dict[str, str]:
        if row < self.arrays.size:
            return {
                "id": self.lexicon.ids[row],
                "name": self.lexicon.names[row],
                "kind": self.lexicon.kinds[row],
            }
        attribute, value = self.arrays.value_at(row)
        return {"id": f"{attribute}={value}", "name": str(value), "kind": attribute}

    def edge(self, hop: Hop) -> dict[str, str]:
        ids = self.lexicon.ids
        carrier = (
            {} if hop.via == NO_VIA else {self.lexicon.kinds[hop.via]: self.lexicon.names[hop.via]}
        )
        return {"source": ids[hop.at], "target": ids[hop.to], "relation": hop.relation} | carrier

    def leg(self, hop: Hop) -> Leg:
        names = self.lexicon.names
        line = (
            None
            if hop.via == NO_VIA
            else self.phraser.name(self.lexicon.kinds[hop.via], names[hop.via])
        )
        return Leg(names[hop.at], names[hop.to], hop.relation, line)

    def _candidate(self, referent: Referent, has_namesakes: bool) -> Candidate:
        if not referent.ids:
            hint = attribute_name(referent.attribute or "") if referent.label == VALUE else ""
            return Candidate(identify(referent), referent.name, referent.label.lstrip("@"), hint)
        row = self.lexicon.row_of[referent.ids[0]]
        hint = ", ".join(self._around(row, VIA)[:8])
        if has_namesakes or not hint:
            beside = [
                name
                for relation in self.arrays.edges
                if relation != VIA
                for name in self._around(row, relation)
            ]
            if beside:
                nearby = f"next to {series(beside[:2])}"
                hint = f"{hint}; {nearby}" if hint else nearby
        return Candidate(referent.ids[0], referent.name, referent.label, hint)

    def lacks(self, plan: Plan) -> str | None:
        """A kind or relation that the plan needs and this graph knows nothing of."""
        edges = self.arrays.edges
        for step in plan:
            relations = step.action.relations
            if step.action.kind and step.action.kind not in self.arrays.of_kind:
                return self.phraser.kind(step.action.kind).plural
            if (VIA in relations or step.op is Op.CHANGES) and VIA not in edges:
                return "lines"
            if edges and relations not in ((), (ATTRIBUTE,)) and edges.keys().isdisjoint(relations):
                return f"“{relations[0]}” edges"
        return None

    def _around(self, row: int, relation: str) -> list[str]:
        if (table := self.arrays.edges.get(relation)) is None:
            return []
        first, last = table.starts[row : row + 2].tolist()
        return [
            self.lexicon.names[to]
            for to in dict.fromkeys(table.to[first : min(last, first + 20)].tolist())
        ]


_indexed: WeakKeyDictionary[Graph, IndexedGraph] = WeakKeyDictionary()
_building = threading.Lock()


def indexed_graph(graph: Graph) -> IndexedGraph:
    if (indexed := _indexed.get(graph)) is None:
        with _building:
            indexed = _indexed.get(graph) or _indexed.setdefault(graph, IndexedGraph(graph))
    return indexed
