"""Fills the slots of a sketch with a graph's nodes, attributes and values."""

from collections import defaultdict
from random import Random

from graph_gen.grammar.columns import Column, columns_of
from graph_gen.grammar.terms import Slot, is_of_attribute
from graph_gen.transit.names import line_name, station_name, words
from macgraph.graph.graph import Graph
from macgraph.graph.words import nouns
from macgraph.parse.keys import NUMBER_WORDS, bare, name_key
from macgraph.plan.plan import FLAG, NUMBER, PROPERTY, VALUE, Referent, plain

Filling = tuple[str, Referent]
"""The words in the question, and what they stand for."""

_SPELT = {number: word for word, number in NUMBER_WORDS.items()}


class SlotFiller:
    def __init__(self, graph: Graph) -> None:
        self.columns = columns_of(graph)
        self._nodes = {node["id"]: node for node in graph.nodes.iter_rows(named=True)}
        self._aliases = graph.vocabulary.names
        self.by_kind: dict[str, list[str]] = defaultdict(list)
        for at, node in self._nodes.items():
            self.by_kind[node["kind"]].append(at)
        self._nouns = {kind: nouns(graph, kind)[::2] for kind in self.by_kind}
        self._around: dict[str, list[str]] = defaultdict(list)
        self._vias: dict[str, list[str]] = defaultdict(list)
        for source, target, via in graph.edges.select("source", "target", "via").iter_rows():
            self._around[source].append(target)
            self._around[target].append(source)
            if via is not None:
                self._vias[source].append(via)
                self._vias[target].append(via)
        self._namesakes: dict[tuple[str, str], list[str]] = defaultdict(list)
        for at, node in self._nodes.items():
            self._namesakes[node["kind"], name_key(self._name(at))].append(at)

    def fill(self, slots: list[Slot], rng: Random) -> list[Filling] | None:
        """Things close together, so that a "no" is a near miss. None if a slot has no fit."""
        kinds = [slot.style for slot in slots if slot.style in self.by_kind]
        anchor = rng.choice(
            self.by_kind[max(kinds or self.by_kind, key=lambda kind: len(self.by_kind[kind]))]
        )
        reach = rng.choice((1, 1, 2, 3, 8, 0))
        chosen: dict[object, Column] = {}
        fillings: list[Filling] = []
        for slot in slots:
            if is_of_attribute(slot.variable):
                column = chosen.get(slot.group) or self._column(slot, slots, rng)
                if column is None:
                    return None
                chosen[slot.group] = column
                found = (
                    _attribute(column, slot, rng)
                    if slot.variable == "T"
                    else self._value(column, anchor, rng)
                )
            elif slot.style in ("number", "exact"):
                found = _number(slot.style, rng)
            elif slot.style in self.by_kind:
                found = self._node(slot.style, anchor, reach, fillings, rng)
            else:
                return None
            if found is None or any(
                found[1] == other and other.label != PROPERTY for _, other in fillings
            ):
                return None
            fillings.append(found)
        return fillings

    def absent(self, fillings: Filling, rng: Random) -> Filling:
        """A name that no node of the kind has: a new one, a near miss, or another kind's."""
        kind = fillings[1].label
        while True:
            fresh = {"line": line_name, "station": station_name}.get(kind, _any_name)(rng)
            other = self._name(rng.choice(self.by_kind[kind]))
            names = (
                fresh,
                fresh,
                f"{fillings[0]} {rng.choice(words()['suffixes']).title()}",
                f"{rng.choice(words()['prefixes']).title()} {fillings[0]}",
                f"{fillings[0].split()[0]} {other.split()[-1]}",
                self._name(rng.choice(rng.choice([*self.by_kind.values()]))),
            )
            name = bare(rng.choice(names), self._nouns[kind])
            if name_key(name) and (kind, name_key(name)) not in self._namesakes:
                return name, Referent(kind, name)

    def has_name(self, name: str) -> bool:
        return any((kind, name_key(name)) in self._namesakes for kind in self.by_kind)

    def _name(self, at: str) -> str:
        return bare(self._nodes[at]["name"], self._nouns[self._nodes[at]["kind"]])

    def _node(
        self, kind: str, anchor: str, reach: int, fillings: list[Filling], rng: Random
    ) -> Filling | None:
        taken = {at for _, referent in fillings for at in referent.ids}
        for attempt in range(8):
            at = anchor
            for _ in range(reach + attempt // 2 if anchor in taken or attempt else 0):
                at = rng.choice(self._around.get(at) or [at])
            if self._nodes[at]["kind"] != kind:
                at = rng.choice(self._vias.get(at) or self._around.get(at) or [at])
            if self._nodes[at]["kind"] != kind or (not reach and taken):
                at = rng.choice(self.by_kind[kind])
            name = self._name(at)
            # A name that several nodes share would make the question ambiguous.
            if (
                at not in taken
                and name_key(name)
                and len(self._namesakes[kind, name_key(name)]) == 1
            ):
                said = rng.choice([name, *self._aliases.get(at, ())])
                return bare(said, self._nouns[kind]), Referent(kind, self._nodes[at]["name"], (at,))
        return None

    def _column(self, slot: Slot, slots: list[Slot], rng: Random) -> Column | None:
        together = [
            each for each in slots if each.group is slot.group and is_of_attribute(each.variable)
        ]
        fitting = [
            column
            for column in self.columns
            if all(
                each.style in (column.names if each.variable == "T" else column.value_styles)
                for each in together
            )
        ]
        # Prefer the attributes of the commonest kind: a station's over a line's colour.
        weights = [max(len(self.by_kind[kind]) for kind in column.kinds) for column in fitting]
        return rng.choices(fitting, weights)[0] if fitting else None

    def _value(self, column: Column, anchor: str, rng: Random) -> Filling | None:
        held = self._nodes[anchor][column.attribute]
        value = rng.choice(column.values) if held is None or rng.random() < 0.6 else plain(held)
        said = rng.choice([str(value)] * 4 + column.aliases.get(str(value), []))
        if value in _SPELT and rng.random() < 0.1:
            said = _SPELT[int(value)]
        return (
            (said, Referent(VALUE, str(value), (), column.attribute, value))
            if name_key(said)
            else None
        )


def _any_name(rng: Random) -> str:
    """A name for a person, a team or anything else."""
    given, family = (rng.choice(words()[part]).title() for part in ("given_names", "surnames"))
    return rng.choice((given, given, family, f"{given} {family}", station_name(rng)))


def _attribute(column: Column, slot: Slot, rng: Random) -> Filling:
    names = column.names[slot.style]
    label = FLAG if column.is_flag else PROPERTY
    referent = Referent(label, column.attribute, (), column.attribute, column.is_flag or None)
    return names[0] if rng.random() < 0.4 else rng.choice(names), referent


def _number(style: str, rng: Random) -> Filling:
    # "Exactly one stop from" is adjacency, which has a family of its own.
    number = rng.choice((1, 1, 2, 2, 2, 3, 3, 4, 5, rng.randint(6, 30))) + (style == "exact")
    said = _SPELT.get(number, str(number)) if rng.random() < 0.4 else str(number)
    return said, Referent(NUMBER, str(number), value=number)
