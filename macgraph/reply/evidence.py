"""The nodes and edges that bear an answer out, traced back from it through the plan."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple, assert_never

from macgraph.execute.arrays import NO_VIA, Indices, among, distinct
from macgraph.execute.changes import Route
from macgraph.execute.executor import Executor
from macgraph.execute.outcome import Outcome, read_out
from macgraph.execute.travel import Journey
from macgraph.graph.schema import ON
from macgraph.plan import operations as op
from macgraph.plan.budget import TooCostlyError
from macgraph.reply.english.directions import Findings, Leg
from macgraph.reply.english.quantities import unconverted
from macgraph.reply.indexed_graph import IndexedGraph
from macgraph.reply.reply import Evidence

MOST_EVIDENCE = 1000
MOST_WAYS = 10
"""How many of the nearest nodes get the way that leads to them."""


class Hop(NamedTuple):
    at: int
    to: int
    edge: int
    is_forward: bool


def named_in(plan: op.Plan) -> Iterator[str]:
    """The ids of the nodes that a plan names, less those that it only keeps away from."""
    if isinstance(plan, op.Find):
        yield from plan.id
    left_out = [getattr(plan, name, None) for name in ("avoiding", "without")]
    if isinstance(plan, op.Join) and plan.verb == "-":
        left_out.append(plan.right)
    if isinstance(plan, op.Route | op.Distance):
        left_out.append(plan.only)  # Its edges say which part of the line was ridden.
    if not isinstance(plan, op.Not) or not plan.uses_it:
        for part, _ in plan.parts:
            if not any(part is each for each in left_out):
                yield from named_in(part)


class Support:
    def __init__(
        self, plan: op.Plan, outcome: Outcome, executor: Executor, indexed: IndexedGraph
    ) -> None:
        self._plan, self._outcome, self._executor, self._indexed = plan, outcome, executor, indexed
        self._arrays = executor.arrays
        self._nodes: list[int] = []
        self._hops: list[Hop] = []
        if outcome.route:
            self._add_route(outcome.route)
        self._routed = len(self._hops)
        self._nodes += [self._arrays.row_of[node] for node in named_in(plan)]
        # The answer is known by now, and is worth giving even if time runs out for its evidence.
        with suppress(TooCostlyError):
            self._add(plan)

    def evidence(self) -> Evidence:
        ids, edges = self._indexed.lexicon.ids, self._arrays.edges
        # A two-way feed may hold one link as two one-way edges.
        once = {
            (frozenset(hop[:2]), edges["relation"][hop.edge], edges["via"][hop.edge]): hop
            for hop in self._hops
        }
        most = self._routed + MOST_EVIDENCE
        nodes = [ids[row] for row in dict.fromkeys(self._nodes)]
        return Evidence(nodes[: most + 1], [*map(self._edge, once.values())][:most])

    def findings(self) -> Findings:
        route, plan = self._outcome.route, self._plan
        hops = self._hops[: self._routed] if route else self._hops
        cost = None
        if route and isinstance(plan, op.Route) and plan.by not in (op.STOPS, op.CHANGES):
            cost = float(self._arrays.ticks(plan.by)[route.moves].sum()) / op.TICKS
        sides = (plan.left, plan.right) if isinstance(plan, op.Compare) else ()
        values = tuple(
            (side, read_out(side, self._executor).answer)
            for side in sides
            if not isinstance(unconverted(side), op.Constant)
        )
        return Findings(
            [*map(self._leg, hops)], route is not None, cost, self._outcome.shape, values
        )

    def _add(self, plan: op.Plan) -> None:
        if isinstance(plan, op.Rows):
            self._add_rows(plan, self._executor.rows(plan).rows[:MOST_EVIDENCE])
        elif isinstance(plan, op.Distance):
            self._add_way(plan, self._executor.trace.steps[plan].selected.rows)
        elif isinstance(plan, op.InOrder):
            self._nodes += self._executor.trace.steps[plan].selected.rows[:MOST_EVIDENCE].tolist()
        elif not isinstance(plan, op.Way):
            for part, slot in plan.parts:
                if not slot.per_row:
                    self._add(part)

    def _add_rows(self, plan: op.Rows, rows: Indices) -> None:
        """These rows of a set, and what put them there."""
        if not len(rows):
            return
        whole = self._executor.rows(plan)
        if plan.type.sort == "nodes":
            self._nodes += rows.tolist()
        match plan:
            case op.Follow():
                table = self._arrays.memberships if ON in plan.along else self._arrays.links
                moves = self._executor.trace.steps[plan].moves
                moves = moves[among(table.to[moves], rows)][:MOST_EVIDENCE]
                if ON not in plan.along:
                    self._add_moves(moves)
                # Every station of a line led to it, which shows nothing.
                if ON not in plan.along or not isinstance(plan.of, op.All):
                    self._add_rows(plan.of, distinct(table.at[moves]))
            case op.AllEdges() | op.Edges():
                ends = (self._arrays.edges[end][rows].tolist() for end in ("source", "target"))
                self._hops += [
                    Hop(at, to, edge, True)
                    for at, to, edge in zip(*ends, rows.tolist(), strict=True)
                ]
            case op.Ends():
                edges = self._executor.rows(plan.of).rows
                self._add_rows(
                    plan.of,
                    edges[among(self._arrays.edges[plan.verb[:-1]][edges], rows)][:MOST_EVIDENCE],
                )
            case op.Join() if whole.keys is not None:
                for side in (plan.left, plan.right)[: 1 if plan.verb == "-" else 2]:
                    self._add(side)
            case op.Join():
                for side in (plan.left, plan.right)[: 1 if plan.verb == "-" else 2]:
                    self._add_rows(side, rows[among(rows, self._executor.rows(side).rows)])
            case op.Where() | op.Rank() | op.Sort() | op.OnCycle():
                self._add_rows(plan.of, rows)
            case op.Groups():
                assert whole.members is not None and whole.members.owners is not None
                members = whole.members.rows[among(whole.members.owners, rows)]
                self._add_rows(plan.of, distinct(members[:MOST_EVIDENCE]))
            case op.Nearest():
                for goal in range(min(len(rows), MOST_WAYS)):
                    self._add_way(plan, rows[goal : goal + 1])
            case op.It() | op.Find() | op.All() | op.Within() | op.CutOff():
                pass
            case _:
                assert_never(plan)

    def _add_way(self, plan: Journey, goals: Indices) -> None:
        if len(goals) and (route := self._executor.travel.way_to(plan, goals)):
            self._add_route(route)
            self._routed = len(self._hops)

    def _add_route(self, route: Route) -> None:
        self._nodes += [route.start, *self._arrays.links.to[route.moves].tolist()]
        self._add_moves(route.moves)

    def _add_moves(self, moves: Indices) -> None:
        links = self._arrays.links
        is_forward = self._arrays.edges["source"][links.edge[moves]] == links.at[moves]
        columns = (
            each.tolist()
            for each in (links.at[moves], links.to[moves], links.edge[moves], is_forward)
        )
        self._hops += map(Hop._make, zip(*columns, strict=True))

    def _relation_and_via(self, hop: Hop) -> tuple[str, int]:
        edges = self._arrays.edges
        return self._arrays.schema.listed_relations[edges["relation"][hop.edge]], int(
            edges["via"][hop.edge]
        )

    def _edge(self, hop: Hop) -> dict[str, str]:
        lexicon, (relation, via) = self._indexed.lexicon, self._relation_and_via(hop)
        line = {} if via == NO_VIA else {lexicon.kinds[via]: lexicon.names[via]}
        return {
            "source": lexicon.ids[hop.at],
            "target": lexicon.ids[hop.to],
            "relation": relation,
        } | line

    def _leg(self, hop: Hop) -> Leg:
        relation, via = self._relation_and_via(hop)
        line = None if via == NO_VIA else self._indexed.called(via)
        return Leg(
            self._indexed.called(hop.at),
            self._indexed.called(hop.to),
            relation,
            line,
            hop.is_forward,
        )
