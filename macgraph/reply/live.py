"""A plan worked out by Neo4j, for a graph that is left there."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from itertools import pairwise
from typing import Any

from macgraph.execute.executor import cells_needed
from macgraph.execute.outcome import part_of_route
from macgraph.graph.graph import Graph
from macgraph.graph.schema import ON
from macgraph.parse.keys import name_key
from macgraph.plan import operations as op
from macgraph.plan.budget import Deadline
from macgraph.plan.cypher import patterns_of, write_cypher
from macgraph.plan.cypher.query import UnsayableError
from macgraph.plan.types import FLAG, NUMBER, REPORT, Type
from macgraph.reply.english.directions import Findings, Leg
from macgraph.reply.english.quantities import unconverted
from macgraph.reply.evidence import MOST_EVIDENCE, named_in
from macgraph.reply.indexed_graph import IndexedGraph
from macgraph.reply.reply import Evidence
from macgraph.reply.steps import Attention
from macgraph.reply.work import Work
from macgraph.store.neo4j.own.asking import run


class InNeo4j(Work):
    """Whatever a reply tells besides the answer takes a further plan, within the same deadline."""

    def __init__(
        self, plan: op.Plan, graph: Graph, indexed: IndexedGraph, deadline: Deadline
    ) -> None:
        self._plan, self._graph, self._indexed, self._deadline = plan, graph, indexed, deadline
        if isinstance(plan, op.Route):
            self._names = self._run(replace(plan, verb="route"))
            self.answer = self._names and part_of_route(plan, self._names)
        else:
            self.answer = self._run(plan)
            self._names = self._names_in(self.answer)
        if None in (self._names or ()):
            raise UnsayableError("it meets a node that has no name, or is of a new kind")

    def steps(self, attention: Attention) -> list[dict[str, Any]]:
        return []

    def findings(self) -> Findings:
        plan = self._plan
        if isinstance(plan, op.Route):
            legs = [Leg(at, to, "", None, True) for at, to in pairwise(self._names or ())]
            return Findings(legs, self._names is not None)
        sides = (plan.left, plan.right) if isinstance(plan, op.Compare) else ()
        worked = (side for side in sides if not isinstance(unconverted(side), op.Constant))
        return Findings([], sides=tuple((side, self._run(side)) for side in worked))

    def evidence(self) -> Evidence:
        """The nodes that are named in the plan or the answer, unless a name is shared."""
        plan, lexicon = self._plan, self._indexed.lexicon
        rows = plan.of if isinstance(plan, op.One | op.Table) else plan
        found = []
        for name in (self._names or [])[:MOST_EVIDENCE]:
            fitting = [
                row
                for row in lexicon.index.exact(name_key(name))
                if lexicon.names[row] == name
                and (isinstance(plan, op.Route) or lexicon.all_kinds[row] & rows.type.names)
            ]
            found += [lexicon.ids[row] for row in fitting if len(fitting) == 1]
        edges = []
        match rows:
            case op.Follow(op.Find(id=(start,)), along=(relation,)) if relation != ON:
                edges = [{"source": start, "target": it, "relation": relation} for it in found]
        return Evidence(list(dict.fromkeys([*named_in(plan), *found])), edges)

    def missing(self) -> int:
        lacking: dict[str, list[op.Rows]] = defaultdict(list)
        for rows, value in self._valued():
            for cell in cells_needed(value) if rows.type.sort != "groups" else ():
                test = op.Missing(cell, type=FLAG)
                lacking[rows.type.sort].append(op.Where(rows, test, type=rows.type))
        unions = (reduce(_united, dict.fromkeys(sets)) for sets in lacking.values())
        return sum(self._run(op.Count(each, type=NUMBER)) for each in unions)

    def cut_a_tie(self) -> bool:
        for step in self._plan.walk():
            if isinstance(step, op.Sort) and step.count and not step.uses_it:
                one_more = replace(step, count=step.count + 1)
                rows = self._run(op.Table(one_more, (step.by,), type=REPORT))
                if len(rows) > step.count and rows[-1][-1] == rows[-2][-1]:
                    return True
        return False

    def unmeasured(self) -> int:
        counts = [0]
        for step in self._plan.walk():
            if isinstance(step, op.Search) and step.by not in (op.STOPS, op.CHANGES):
                along = step.along or self._indexed.schema.listed_relations
                edges = Type("edges", frozenset(along))
                cost = op.Get(op.It(type=edges._replace(single=True)), step.by, type=NUMBER)
                test = op.Missing(cost, type=FLAG)
                lacking = op.Where(op.AllEdges(along, type=edges), test, type=edges)
                with suppress(UnsayableError):  # As for links, which cannot be counted.
                    counts.append(self._run(op.Count(lacking, type=NUMBER)))
        return max(counts)

    def _valued(self) -> Iterator[tuple[op.Rows, op.Value]]:
        """Each set whose rows are asked for a value, unless it is made anew for each of another."""
        for step in self._plan.walk():
            match step:
                case _ if step.uses_it:
                    pass
                case op.Where(rows, value) | op.Aggregate(_, rows, value):
                    yield rows, value
                case op.Rank(_, rows, value) | op.Sort(_, rows, value):
                    yield rows, value

    def _names_in(self, answer: Any) -> list[Any]:
        plan = self._plan
        rows = plan.of if isinstance(plan, op.One | op.Table) else plan
        if rows.type.sort != "nodes" or answer is None:
            return []
        if isinstance(plan, op.Table):
            return [row[0] for row in answer]
        return answer if isinstance(answer, list) else [answer]

    def _run(self, plan: op.Plan) -> Any:
        assert self._graph.database is not None
        cypher = write_cypher(plan, patterns_of(self._graph))
        self._deadline.check()
        return run(cypher, self._graph.database.address, self._deadline.seconds_left)


def _united(one: op.Rows, other: op.Rows) -> op.Rows:
    return op.Join("|", one, other, type=Type(one.type.sort, one.type.names | other.type.names))
