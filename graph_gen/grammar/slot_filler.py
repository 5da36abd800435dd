"""Fills the slots of a sketch with a graph's nodes, attributes and values."""

from collections import defaultdict
from random import Random

from graph_gen.grammar.columns import Column, columns_of
from graph_gen.grammar.terms import ATTRIBUTE_VARIABLE, NUMBER_STYLES, Slot, is_of_attribute
from graph_gen.transit.names import line_name, station_name, words
from macgraph.graph.cells import plain
from macgraph.graph.graph import Graph
from macgraph.graph.words import nouns
from macgraph.parse.keys import bare, name_key
from macgraph.plan.amounts import NUMBER_WORDS
from macgraph.plan.referent import Referent
from macgraph.plan.v1.steps import FLAG, NUMBER, PROPERTY, VALUE

Filling = tuple[str, Referent]
"""The words in the question, and what they stand for."""

ANYWHERE = 0
REACHES = (1, 1, 2, 3, 8, ANYWHERE)
"""How many random steps from a question's anchor its other nodes may lie."""
NODE_ATTEMPTS = 8
ANY_VALUE_CHANCE = 0.6
"""That a value is drawn from the whole column, and not taken from the anchor."""
OWN_SPELLING_WEIGHT = 4
"""How much more often a value goes by its own spelling than by any one alias."""
USUAL_NAME_CHANCE = 0.4
"""That an attribute goes by its usual name, and not by one drawn from them all."""
SMALL_NUMBERS = (1, 1, 2, 2, 2, 3, 3, 4, 5)
LARGE_NUMBER_RANGE = (6, 30)
SPELT_NUMBER_CHANCE = 0.4
SPELT_VALUE_CHANCE = 0.1

_NAME_MAKERS = {"line": line_name, "station": station_name}
_SPELT = {number: word for word, number in NUMBER_WORDS.items()}


class SlotFiller:
    def __init__(self, graph: Graph) -> None:
        self.columns = columns_of(graph)
        self._nodes = {node["id"]: node for node in graph.nodes.iter_rows(named=True)}
        self._aliases = graph.vocabulary.names
        self.by_kind: dict[str, list[str]] = defaultdict(list)
        for at, node in self._nodes.items():
            self.by_kind[node["kind"]].append(at)
        self._singulars = {kind: nouns(graph, kind)[::2] for kind in self.by_kind}
        self._neighbours: dict[str, list[str]] = defaultdict(list)
        self._vias: dict[str, list[str]] = defaultdict(list)
        for source, target, via in graph.edges.select("source", "target", "via").iter_rows():
            self._neighbours[source].append(target)
            self._neighbours[target].append(source)
            if via is not None:
                self._vias[source].append(via)
                self._vias[target].append(via)
        self._namesakes: dict[tuple[str, str], list[str]] = defaultdict(list)
        for at, node in self._nodes.items():
            self._namesakes[node["kind"], name_key(self._name(at))].append(at)

    def fill(self, slots: list[Slot], rng: Random) -> list[Filling] | None:
        """Things close together, so that a "no" is a near miss. None if a slot has no fit."""
        kinds = [slot.style for slot in slots if slot.style in self.by_kind]
        commonest = max(kinds or self.by_kind, key=lambda kind: len(self.by_kind[kind]))
        anchor = rng.choice(self.by_kind[commonest])
        reach = rng.choice(REACHES)
        column_of_group: dict[object, Column] = {}
        fillings: list[Filling] = []
        for slot in slots:
            filling: Filling | None = None
            if is_of_attribute(slot.variable):
                column = column_of_group.get(slot.group) or self._column(slot, slots, rng)
                if column is None:
                    return None
                column_of_group[slot.group] = column
                if slot.variable == ATTRIBUTE_VARIABLE:
                    filling = _attribute(column, slot, rng)
                else:
                    filling = self._value(column, anchor, rng)
            elif slot.style in NUMBER_STYLES:
                filling = _number(slot.style, rng)
            elif slot.style in self.by_kind:
                filling = self._node(slot.style, anchor, reach, fillings, rng)
            if filling is None or _is_repeat(filling, fillings):
                return None
            fillings.append(filling)
        return fillings

    def absent(self, filling: Filling, rng: Random) -> Filling:
        """A name that no node of the kind has: a new one, a near miss, or another kind's."""
        said, referent = filling
        kind = referent.label
        make_name = _NAME_MAKERS.get(kind, _any_name)
        while True:
            fresh = make_name(rng)
            other = self._name(rng.choice(self.by_kind[kind]))
            suffixed = f"{said} {rng.choice(words()['suffixes']).title()}"
            prefixed = f"{rng.choice(words()['prefixes']).title()} {said}"
            spliced = f"{said.split()[0]} {other.split()[-1]}"
            of_any_kind = self._name(rng.choice(rng.choice([*self.by_kind.values()])))
            name = rng.choice((fresh, fresh, suffixed, prefixed, spliced, of_any_kind))
            name = bare(name, self._singulars[kind])
            key = name_key(name)
            if key and (kind, key) not in self._namesakes:
                return name, Referent(kind, name)

    def has_name(self, name: str) -> bool:
        return any((kind, name_key(name)) in self._namesakes for kind in self.by_kind)

    def _name(self, at: str) -> str:
        node = self._nodes[at]
        return bare(node["name"], self._singulars[node["kind"]])

    def _node(
        self, kind: str, anchor: str, reach: int, fillings: list[Filling], rng: Random
    ) -> Filling | None:
        """The anchor if it is free, or else a node that a random walk from it ends at."""
        taken = {at for _, referent in fillings for at in referent.ids}
        for attempt in range(NODE_ATTEMPTS):
            at = anchor
            if anchor in taken or attempt > 0:
                for _ in range(reach + attempt // 2):
                    at = rng.choice(self._neighbours.get(at) or [at])
            if self._nodes[at]["kind"] != kind:
                at = rng.choice(self._vias.get(at) or self._neighbours.get(at) or [at])
            if self._nodes[at]["kind"] != kind or (reach == ANYWHERE and taken):
                at = rng.choice(self.by_kind[kind])
            if at in taken:
                continue
            name = self._name(at)
            key = name_key(name)
            # A name that several nodes share would make the question ambiguous.
            if key and len(self._namesakes[kind, key]) == 1:
                said = rng.choice([name, *self._aliases.get(at, ())])
                referent = Referent(kind, self._nodes[at]["name"], ids=(at,))
                return bare(said, self._singulars[kind]), referent
        return None

    def _column(self, slot: Slot, slots: list[Slot], rng: Random) -> Column | None:
        together = [
            each for each in slots if each.group is slot.group and is_of_attribute(each.variable)
        ]
        fitting = [
            column for column in self.columns if all(_fits(column, each) for each in together)
        ]
        # Prefer the attributes of the commonest kind: a station's over a line's colour.
        weights = [max(len(self.by_kind[kind]) for kind in column.kinds) for column in fitting]
        return rng.choices(fitting, weights)[0] if fitting else None

    def _value(self, column: Column, anchor: str, rng: Random) -> Filling | None:
        held = self._nodes[anchor][column.attribute]
        if held is None or rng.random() < ANY_VALUE_CHANCE:
            value = rng.choice(column.values)
        else:
            value = plain(held)
        text = str(value)
        said = rng.choice([text] * OWN_SPELLING_WEIGHT + column.aliases.get(text, []))
        if value in _SPELT and rng.random() < SPELT_VALUE_CHANCE:
            said = _SPELT[int(value)]
        if not name_key(said):
            return None
        return said, Referent(VALUE, text, attribute=column.attribute, value=value)


def _fits(column: Column, slot: Slot) -> bool:
    styles = column.names if slot.variable == ATTRIBUTE_VARIABLE else column.value_styles
    return slot.style in styles


def _is_repeat(filling: Filling, earlier: list[Filling]) -> bool:
    """Only a property may be mentioned twice, as in "zone 1 or zone 2"."""
    _, referent = filling
    return referent.label != PROPERTY and any(referent == other for _, other in earlier)


def _any_name(rng: Random) -> str:
    """A name for a person, a team or anything else."""
    given, family = (rng.choice(words()[part]).title() for part in ("given_names", "surnames"))
    return rng.choice((given, given, family, f"{given} {family}", station_name(rng)))


def _attribute(column: Column, slot: Slot, rng: Random) -> Filling:
    names = column.names[slot.style]
    said = names[0] if rng.random() < USUAL_NAME_CHANCE else rng.choice(names)
    label, value = (FLAG, True) if column.is_flag else (PROPERTY, None)
    return said, Referent(label, column.attribute, attribute=column.attribute, value=value)


def _number(style: str, rng: Random) -> Filling:
    number = rng.choice((*SMALL_NUMBERS, rng.randint(*LARGE_NUMBER_RANGE)))
    if style == "exact":
        number += 1  # "Exactly one stop from" is adjacency, which has a family of its own.
    said = _SPELT.get(number, str(number)) if rng.random() < SPELT_NUMBER_CHANCE else str(number)
    return said, Referent(NUMBER, str(number), value=number)
