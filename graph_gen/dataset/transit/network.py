"""What questions need to know of one network: its names, its neighbours and its attributes."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from functools import cache, cached_property
from pathlib import Path
from random import Random
from types import MappingProxyType
from typing import Any, NamedTuple, TypeVar

import yaml

from graph_gen.domains.grammar.english import noun
from graph_gen.domains.grammar.voice import UnsayableError, mark
from graph_gen.domains.naming import attribute_words
from graph_gen.transit.names import words
from macgraph.graph.boarding import closed_ends
from macgraph.graph.graph import EDGE_COLUMNS, Graph
from macgraph.graph.schema import LINK, NAME, Attribute, Schema
from macgraph.parse.keys import LONGEST_CODE, bare
from macgraph.plan import operations as op
from macgraph.plan.budget import NEVER
from macgraph.plan.choices import time_of
from macgraph.reply.english.attribute_words import wording
from macgraph.reply.english.graph_words import TRANSFER
from macgraph.reply.verify import tables_of

T = TypeVar("T")
Leg = tuple[str, str | None]
"""Where an edge leads, and on which line."""
STATION, LINE = "station", "line"
_DRAWING = ("x", "y", "colour", *op.COORDINATES)
_FEW_VALUES = 20
_HAS_ITS_NOUN = re.compile(r"(linie|ligne|l[ií]nea|linha|route|tram|bus) \d+", re.IGNORECASE)


class Named(NamedTuple):
    """A station or a line, as a question has it."""

    find: op.Find

    @property
    def bare(self) -> str:
        """Without the noun for its kind."""
        return mark(bare(self.find.name, (self.find.kind,)), self.find.name)

    def __str__(self) -> str:
        name, kind = self.find.name, self.find.kind
        if (kind == STATION and not name.isdigit()) or _HAS_ITS_NOUN.fullmatch(name):
            return mark(name, name)
        short = bare(name, (kind,))
        is_code = short.isdigit() or (len(short) <= LONGEST_CODE and short.isupper())
        return f"{kind} {mark(short, name)}" if is_code else f"the {mark(short, name)} line"


class Column(NamedTuple):
    """An attribute, with the words for it. attributes.yaml describes some of them."""

    name: str
    cells: Mapping[str, Any]
    values: list[Any]
    noun: str
    says: list[str]
    spelt: Mapping[str, str] = MappingProxyType({})
    bounded: str = ""
    asks: Sequence[str] = ()
    same: Sequence[str] = ()
    is_amount: bool = False

    @property
    def is_flag(self) -> bool:
        return isinstance(self.values[0], bool)

    @property
    def is_number(self) -> bool:
        return not isinstance(self.values[0], bool | str)


def is_transit(schema: Schema) -> bool:
    return STATION in schema.kinds and LINK in schema.relations


def one_of(options: Collection[T], rng: Random) -> T:
    if not options:
        raise UnsayableError("the network has none")
    listed = options if isinstance(options, list) else list(options)
    return listed[int(rng.random() * len(listed))]


class Network:
    def __init__(self, graph: Graph, schema: Schema) -> None:
        self._graph, self._schema, self._tables = graph, schema, tables_of(graph)
        self.names, kinds = self.cells(NAME), self.cells("kind")
        self._uses = Counter((kinds[node], name.lower()) for node, name in self.names.items())
        self.stations = [node for node, kind in kinds.items() if kind == STATION]
        self.lines = [node for node, kind in kinds.items() if kind == LINE]
        self.of_kind = {STATION: set(self.stations), LINE: set(self.lines)}
        self.has_closed_ends = bool(closed_ends(graph.edges))
        ridden = tuple(each for each in (LINK, TRANSFER) if each in schema.relations)
        self.along = ridden if len(ridden) < len(schema.listed_relations) else ()
        """The relations that a journey takes, unless those are all."""
        self.links = defaultdict[str, list[Leg]](list)
        self.rides = defaultdict[str, list[Leg]](list)
        """From each station: its links, either way; and the links and transfers that lead on."""
        self.on = defaultdict[str, dict[str, None]](dict)
        """A station's lines, or a line's stations."""
        self._add_edges(ridden)
        self.onward = defaultdict(
            list, {at: [to for to, _ in its] for at, its in self.rides.items()}
        )
        self._holders: dict[str, dict[Any, set[str]]] = {}

    def _add_edges(self, ridden: tuple[str, ...]) -> None:
        links, rides, on = self.links, self.rides, self.on
        columns = (self._tables.of_edges(name, NEVER) for name in EDGE_COLUMNS)
        for source, target, relation, directed, line in zip(*columns, strict=True):
            if line:
                on[source][line] = on[target][line] = on[line][source] = on[line][target] = None
            if relation not in ridden or source == target:
                continue
            there, back = (target, line), (source, line)
            rides[source].append(there)
            if not directed:
                rides[target].append(back)
            if relation == LINK:
                links[source].append(there)
                links[target].append(back)

    def cells(self, attribute: str) -> Mapping[str, Any]:
        return self._tables.of_nodes(attribute, NEVER)

    def holders(self, attribute: str) -> dict[Any, set[str]]:
        """The stations that have each value."""
        if attribute not in self._holders:
            cells, found = self.cells(attribute), defaultdict[Any, set[str]](set)
            for station in self.stations:
                found[cells[station]].add(station)
            self._holders[attribute] = dict(found)
        return self._holders[attribute]

    def name(self, kind: str, node: str) -> Named:
        name = self.names[node]
        is_alone = node in self.of_kind[kind] and self._uses[kind, name.lower()] == 1
        if not (is_alone and name.isprintable()):
            raise UnsayableError("its name does not single it out")
        return Named(op.Find(kind, name, (node,)))

    def walk(self, start: str, steps: int, rng: Random, line: str | None = None) -> str:
        """Where a walk ends that does not turn back, and perhaps keeps to one line."""
        passed, at = {start}, start
        for _ in range(steps):
            onward = [to for to, via in self.links[at] if to not in passed and line in (None, via)]
            if not onward:
                break
            passed.add(at := onward[int(rng.random() * len(onward))])
        return at

    def records(self, what: str | None) -> bool:
        """Whether it has what a family `needs`."""
        match what:
            case "times":
                return bool(time_of(self.along, self._schema))
            case "places":
                held = map(self._schema.node_attributes.get, op.COORDINATES)
                return all(each and each.sort == "number" for each in held)
            case "amounts":
                return any(each.is_amount for each in self.of_stations)
        return True

    @cached_property
    def of_stations(self) -> list[Column]:
        return self._columns(self.stations)

    @cached_property
    def of_lines(self) -> list[Column]:
        return self._columns(self.lines)

    def _columns(self, nodes: list[str]) -> list[Column]:
        """Less what draws the map, and text that differs from node to node, as a code does."""
        columns = []
        for name, attribute in self._schema.node_attributes.items():
            if name in (NAME, *_DRAWING) or attribute.is_list or attribute.sort == "date":
                continue
            cells = self.cells(name)
            values = sorted({cells[each] for each in nodes} - {None})
            if attribute.sort == "text":
                is_code = len(values) > max(_FEW_VALUES, len(nodes) // 2)
                values = [each for each in values if each.isprintable() and not is_code]
            if len(values) > 1:
                columns.append(Column(name, cells, values, **self._words(attribute)))
        return columns

    def _words(self, attribute: Attribute) -> dict[str, Any]:
        known = {"noun": "", "sort": attribute.sort} | _known().get(attribute.name, {})
        if known.pop("sort") == attribute.sort and "says" in known:
            return known
        said = attribute_words(self._graph, attribute, [STATION])
        one = said["nouns"][0]
        is_label = wording(attribute).is_label or one in words()["codes"]
        has = f"has {{}} as its {one}"
        if attribute.sort == "number" and not is_label:
            has = f"has a~ {one} of {{}}" if not noun(one).is_plural else f"has {{}} {one}"
        return {
            "noun": one,
            "says": said.get("when_true") or said.get("says") or [has],
            "is_amount": attribute.sort == "number" and not is_label,
        }


@cache
def _known() -> dict[str, dict[str, Any]]:
    text = Path(__file__).with_name("attributes.yaml").read_bytes()
    return dict(yaml.load(text, yaml.CSafeLoader))
