"""Awkward little graphs and plans of any shape, to hold the network, networkx and Cypher equal."""

from collections.abc import Sequence
from random import Random

import polars as pl

from graph_gen.grammar.terms import Meaning, Slot, Term, Test, both, either, lower, opposite
from macgraph.graph.graph import EDGE_COLUMNS, Graph
from macgraph.plan.plan import (
    ATTRIBUTE,
    COMPARISONS,
    DIRECTIONS,
    FLAG,
    KEEPS,
    NUMBER,
    PROPERTY,
    VALUE,
    VIA,
    Action,
    Op,
    Plan,
    Referent,
    Scalar,
    plain,
)

VALUES: dict[str, list[Scalar]] = {
    "zone": [1.0, 1.5, 2.0],
    "music": ["none", "jazz", "it's `pop`"],
    "toilets": [True, False],
}


def random_graph(rng: Random) -> Graph:
    """One-way edges, parallel lines, transfers, loops, shared names and missing values."""
    stations = [f"s{n}" for n in range(rng.randint(2, 12))]
    lines = [f"l{n}" for n in range(rng.randint(1, 4))]
    station_names = [f"Stop {rng.randrange(20)}" for _ in stations]
    columns: dict[str, Sequence[Scalar | None]] = {
        "id": stations + lines,
        "name": station_names + [f"Line {line}" for line in lines],
        "kind": ["station"] * len(stations) + ["line"] * len(lines),
    }
    for attribute, values in VALUES.items():
        others = rng.choices([*values, None], k=len(stations) - 1)
        columns[attribute] = [values[0], *others, *[None] * len(lines)]
    edges = []
    for _ in range(rng.randint(1, 2 * len(stations))):
        relation = "link" if rng.random() < 0.85 else "transfer"
        source, target = rng.choices(stations, k=2)
        directed = rng.random() < 0.3
        via = rng.choice(lines) if relation == "link" else None
        edges.append((source, target, relation, directed, via))
    return Graph(pl.DataFrame(columns), pl.DataFrame(edges, EDGE_COLUMNS, orient="row"))


def random_plan(rng: Random, graph: Graph) -> tuple[Plan, tuple[Referent, ...]]:
    """A sound plan for a graph from `random_graph`. Every operation but `unsupported` turns up."""
    dice = _Dice(rng, graph)
    return lower(dice.question()), tuple(dice.referents)


class _Dice:
    def __init__(self, rng: Random, graph: Graph) -> None:
        self.rng, self.referents = rng, list[Referent]()
        self.nodes = graph.nodes.select("id", "name", "kind").rows()

    def question(self) -> Term:
        rng = self.rng
        op = rng.choice([Op.LIST, Op.LIST, *list(Op)[list(Op).index(Op.ANY) : -1]])
        if op is Op.TOTAL:
            return Term(Action(op), self.journey(Op.ROUTES))
        if op is Op.DISTANCE and rng.random() < 0.5:
            return Term(Action(op), self.journey(Op.CHANGES))
        if op in (Op.DISTANCE, Op.BETWEEN, Op.ROUTE):
            until = self.find("station") if op is Op.ROUTE else self.stations(1)
            return Term(Action(op), self.spread(1, until))
        if op is Op.VALUE:
            return Term(Action(op), self.values(self.find("station")))
        if op in COMPARISONS:
            if rng.random() < 0.5:
                return Term(Action(op), self.stations(1), detail=self.number())
            return Term(Action(op), self.stations(1), self.stations(1))
        sets = (
            lambda: self.stations(3),
            lambda: self.lines(2),
            lambda: self.values(self.stations(1)),
        )
        return Term(Action(op), rng.choices(sets, (4, 1, 1))[0]())

    def stations(self, depth: int) -> Meaning:
        if not depth:
            if self.rng.random() < 0.7:
                return self.find("station")
            return Term(Action(Op.ALL, "station"))
        inner = depth - 1
        return self.rng.choice(
            (
                lambda: self.stations(0),
                lambda: self.maybe_kept(self.scoped(Op.FOLLOW, self.stations(inner))),
                lambda: self.maybe_kept(
                    Term(Action(Op.FOLLOW, "", (VIA,), "backward"), self.lines(inner))
                ),
                lambda: self.maybe_kept(self.spread(inner, None)),
                lambda: self.spread(inner, self.stations(inner)),
                lambda: both(self.stations(inner), self.test()),
                lambda: both(self.stations(inner), either(self.test(), self.test())),
                lambda: both(self.stations(inner), self.stations(inner)),
                lambda: both(self.stations(inner), opposite(self.find("station"))),
                lambda: either(self.stations(inner), self.stations(inner)),
                lambda: Term(Action(Op.CYCLES, "", ("link",)), self.stations(inner)),
            )
        )()

    def lines(self, depth: int) -> Meaning:
        if not depth or self.rng.random() < 0.3:
            return self.find("line")
        return self.maybe_kept(
            Term(Action(Op.FOLLOW, "", (VIA,), "forward"), self.stations(depth - 1))
        )

    def values(self, of: Meaning) -> Term:
        attribute = self.rng.choice(["zone", "music"])
        slot = self.slot(Referent(PROPERTY, attribute, (), attribute))
        return Term(Action(Op.FOLLOW, "", (ATTRIBUTE,), "forward", "only"), of, mention=slot)

    def journey(self, op: Op) -> Term:
        return Term(self.walk(op), self.find("station"), self.find("station"))

    def spread(self, depth: int, until: Meaning | None) -> Term:
        blocked = self.stations(min(depth, 1)) if self.rng.random() < 0.3 else None
        limit = self.number() if until is None and self.rng.random() < 0.8 else None
        return self.scoped(Op.SPREAD, self.stations(depth))._replace(
            second=until, blocked=blocked, detail=limit
        )

    def scoped(self, op: Op, first: Meaning) -> Term:
        scope = self.rng.choice(("", "", "only", "without"))
        return Term(
            self.walk(op)._replace(scope=scope),
            first,
            mention=self.find("line").mention if scope else None,
        )

    def walk(self, op: Op) -> Action:
        return Action(
            op, "", self.rng.choice((("link",), ("link", "transfer"))), self.rng.choice(DIRECTIONS)
        )

    def maybe_kept(self, term: Term) -> Term:
        if self.rng.random() < 0.6:
            return term
        op = self.rng.choice(sorted(KEEPS))
        return Term(Action(op), term, detail=self.number() if op is Op.KEEP_EQUAL else None)

    def test(self) -> Meaning:
        attribute = self.rng.choice([*VALUES])
        value = plain(self.rng.choice(VALUES[attribute]))
        if attribute == "toilets":
            test = Test(None, self.slot(Referent(FLAG, attribute, (), attribute, True)))
        else:
            test = Test(self.slot(Referent(VALUE, str(value), (), attribute, value)), None)
        return opposite(test) if self.rng.random() < 0.4 else test

    def find(self, kind: str) -> Term:
        node, name, _ = self.rng.choice([node for node in self.nodes if node[2] == kind])
        return Term(Action(Op.FIND), mention=self.slot(Referent(kind, name, (node,))))

    def number(self) -> Slot:
        number = self.rng.randint(0, 4)
        return self.slot(Referent(NUMBER, str(number), value=number))

    def slot(self, referent: Referent) -> Slot:
        self.referents.append(referent)
        return Slot("", referent.label, None, len(self.referents) - 1)
