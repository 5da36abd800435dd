"""Awkward little graphs, and plans of any shape drawn from the table of operations."""

import datetime as dt
from contextlib import suppress
from typing import get_args

import polars as pl

from macgraph.errors import PlanError
from macgraph.graph.cells import items_of
from macgraph.graph.graph import EDGE_COLUMNS, Graph
from macgraph.graph.schema import schema_of
from macgraph.plan import operations as op
from macgraph.plan.arguments import arguments_of
from macgraph.plan.checking import check, row_of, typed
from macgraph.plan.choices import attribute_table, names_for
from macgraph.plan.types import ROW_SORTS, VALUE_SORTS, Given, Name, Slot

OPERATIONS = get_args(op.Plan)
_LEAVES = [op.Find, op.Find, op.All, op.AllEdges, op.It, op.It]


def transit_graph(rng, one_way=0.3):
    """One-way edges, parallel lines, transfers, loops, shared names and missing values."""
    stations = [f"s{n}" for n in range(rng.randint(3, 12))]
    lines = [f"l{n}" for n in range(rng.randint(1, 4))]
    values = {
        "zone": [1.0, 1.5, 2.0, float("nan")],
        "music": ["none", "Jazz", "it's `pop`"],
        "toilets": [True, False],
        "opened": ["1999-12-31", "2020-01-02"],
        "latitude": [51.5, 51.625, 52.0, -10.25],
        "longitude": [-0.125, 0.25, 1.5],
    }
    nodes = {
        "id": stations + lines,
        "name": [f"Stop {rng.randrange(20)}" for _ in stations] + [f"Line {it}" for it in lines],
        "kind": ["station"] * len(stations) + ["line"] * len(lines),
    }
    for attribute, options in values.items():
        nodes[attribute] = _cells(rng, options, len(stations)) + [None] * len(lines)
    edges = []
    for _ in range(rng.randint(2, 2 * len(stations))):
        relation = "link" if rng.random() < 0.85 or not edges else "transfer"
        via = rng.choice(lines) if relation == "link" else None
        edges.append((*rng.choices(stations, k=2), relation, rng.random() < one_way, via))
    measures = {
        "time": _cells(rng, [1, 2, 2, 3, 0], len(edges)),
        "length_km": _cells(rng, [0.5, 1.25, 2.0], len(edges)),
    }
    return _graph(nodes, edges, measures)


def typed_graph(rng, one_way=0.8):
    """People, films and studios, with dates, lists, and attributes on the edges."""
    kinds = ["Person"] * rng.randint(2, 7) + ["Film"] * rng.randint(2, 5) + ["Studio"]
    ids = [f"n{n}" for n in range(len(kinds))]
    nodes = {
        "id": ids,
        "name": [f"{kind[0]}é {rng.randrange(15)}" for kind in kinds],
        "kind": kinds,
    }
    values = {
        ("born", "Person"): [1950, 1964, 1964, 1999],
        ("joined", "Person"): [dt.date(1999, 12, 31), dt.date(2020, 1, 2), dt.date(2020, 3, 4)],
        ("tags", "Film"): [["noir"], ["noir", "Epic"], ["epic", "war", "war"], []],
        ("shown", "Film"): ["2001-05-06 20:00:00", "2001-05-06T09:30:00", "2010-01-01"],
        ("budget", "Film Studio"): [-2.5, 0.0, 10.0, 1.5e6],
    }
    for (attribute, holders), options in values.items():
        cells = iter(_cells(rng, options, len(ids)))
        nodes[attribute] = [next(cells) if kind in holders else None for kind in kinds]
    ends = {
        "ACTED_IN": ("Person", "Film"),
        "knows": ("Person", "Person"),
        "owner": ("Film Studio", "Studio Person"),
    }
    edges = []
    for relation in [*ends, *rng.choices([*ends], (3, 2, 1), k=rng.randint(3, 16))]:
        source, target = (
            rng.choice([node for node, kind in zip(ids, kinds, strict=True) if kind in end])
            for end in ends[relation]
        )
        edges.append((source, target, relation, rng.random() < one_way, None))
    measures = {
        "roles": _cells(rng, [["Hero"], ["Hero", "Narrator"]], len(edges)),
        "fee": _cells(rng, [1, 5, 20], len(edges)),
        "duration_seconds": _cells(rng, [30, 90, 3600], len(edges)),
    }
    return _graph(nodes, edges, measures)


def _cells(rng, options, count):
    return [options[0], *rng.choices([*options, *options, None], k=count - 1)]


def _graph(nodes, edges, measures):
    table = pl.DataFrame(edges, EDGE_COLUMNS, orient="row")
    return Graph(pl.DataFrame(nodes), table.hstack(pl.DataFrame(measures)))


def random_plan(rng, graph, operation=None, depth=3):
    """A checked plan built on this operation, or None if the graph seems to allow none."""
    dice, operation = _Dice(rng, graph), operation or rng.choice(OPERATIONS)
    for _ in range(200):
        with suppress(PlanError):
            plan = check(dice.operation(operation, None, depth), dice.schema).plan
            if any(isinstance(part, operation) for part in plan.walk()):
                return plan
    return None


class _Dice:
    def __init__(self, rng, graph):
        self.rng, self.schema = rng, schema_of(graph)
        self.nodes = graph.nodes.select("kind", "name", "id").rows()

    def operation(self, operation, it, depth):
        rng, given = self.rng, {}
        if operation is op.Find:
            kind, name, node = rng.choice(self.nodes)
            return typed(op.Find(kind, name, (node,)), self.schema, it)
        for argument in arguments_of(operation):
            is_wanted = argument.is_required or rng.random() < (0.6 if argument.in_place else 0.25)
            count = rng.choice((1, 1, 2)) if argument.several else 1
            if not is_wanted or (argument.name == "unit" and operation is op.Constant):
                given[argument.name] = argument.default
                continue
            drawn = [self.argument(operation, argument, given, it, depth) for _ in range(count)]
            given[argument.name] = tuple(dict.fromkeys(drawn)) if argument.several else drawn[0]
        return typed(operation(**given), self.schema, it)

    def argument(self, operation, argument, given, it, depth):
        rng, role = self.rng, argument.role
        if isinstance(role, Slot):
            if operation is op.Compare and argument.name == "right" and rng.random() < 0.7:
                return self.constant_for(given["left"])
            if argument.name == "limit" and rng.random() < 0.8:
                return op.Constant(rng.choice([0, 1, 2, 2.5, 4, "2 minutes", "1 mile"]))
            if argument.name in ("only", "without") or (operation, argument.name) == (
                op.InOrder,
                "of",
            ):
                return self.filled(
                    role, it, min(depth - 1, 1), lambda part: "line" in part.type.names
                )
            if role.per_row:
                return self.filled(role, row_of(given["of"]), depth, lambda part: part.uses_it)
            return self.filled(role, it, depth - 1)
        if isinstance(role, Name):
            return self.pick(names_for(operation, role, given, self.schema))
        if isinstance(role, Given):
            return rng.randint(1, 3)
        return rng.choice(role)

    def filled(self, slot, it, depth, fits=bool):
        """A part that suits the slot."""
        options = [op.Get] * 4 if set(slot.sorts) & set(VALUE_SORTS) else []
        if options and depth > 0:
            options += [each for each in get_args(op.Value) if each is not op.Constant]
        if set(slot.sorts) & set(ROW_SORTS):
            options += _LEAVES + ([op.Follow] * 3 + [*get_args(op.Rows)] if depth > 0 else [])
        for _ in range(8):
            with suppress(PlanError):
                part = self.operation(self.rng.choice(options), it, depth)
                if slot.takes(part.type) and fits(part):
                    return part
        raise PlanError("nothing fits")

    def constant_for(self, value):
        if value.type.sort == "date":
            return op.Constant(self.rng.choice([2020, "2020-01", "2001-05-06 09:30", "1990s"]))
        if isinstance(value, op.Get):
            cells = attribute_table(value.of.type, self.schema)[value.attribute].cells
            cell = self.pick(items_of(cells).to_list())
            return op.Constant(
                cell[:2] if value.type.sort == "text" and self.rng.random() < 0.3 else cell
            )
        return op.Constant(self.rng.choice([0, 1, 2, "2+", "1.5 minutes", "20 miles", True]))

    def pick(self, options):
        if not options:
            raise PlanError("there is nothing to pick")
        return self.rng.choice(options)
