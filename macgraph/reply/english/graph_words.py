"""One graph's own words for its kinds, nodes and relations."""

from dataclasses import replace
from functools import cached_property

from macgraph.graph.graph import Graph
from macgraph.graph.schema import LINK, ON, schema_of
from macgraph.graph.words import nouns, plural, relation_phrases
from macgraph.parse.keys import bare
from macgraph.plan import operations as op
from macgraph.plan.choices import attribute_table
from macgraph.plan.types import Type
from macgraph.reply.english.attribute_words import event_of, noun_of, time_of
from macgraph.reply.english.clause import BE, SERVE, Clause, joined
from macgraph.reply.english.phrase import Phrase
from macgraph.reply.english.verbs import Saying, saying
from macgraph.reply.english.writing import singular

TRANSFER = "transfer"
_PEOPLE = frozenset(
    "person employee user member customer author actor student manager player character director "
    "teacher doctor patient artist scientist".split()
)
_MOST_KINDS_NAMED = 2
_LONGEST_CODE = 3


class GraphWords:
    def __init__(self, graph: Graph) -> None:
        self.schema = schema_of(graph)
        self.lines = {kind for each in self.schema.relations.values() for kind in each.vias}
        # A copy, since the graph itself keys weak caches and must be free to go.
        self._graph = replace(graph)
        self._nouns: dict[frozenset[str], Phrase] = {}

    def noun(self, rows: Type) -> Phrase:
        if rows.sort == "edges":
            one = self._edge_noun(min(rows.names)) if len(rows.names) == 1 else "edge"
            return Phrase(one, plural(one))
        if not 0 < len(rows.names) <= _MOST_KINDS_NAMED:
            return Phrase("thing", "things")
        if rows.names not in self._nouns:
            ones, manys = zip(
                *(nouns(self._graph, kind)[:2] for kind in sorted(rows.names)), strict=True
            )
            self._nouns[rows.names] = Phrase(
                " or ".join(ones), " and ".join(manys), _PEOPLE.issuperset(ones)
            )
        return self._nouns[rows.names]

    def kind(self, kind: str) -> Phrase:
        return self.noun(Type("nodes", frozenset([kind])))

    def name(self, kind: str, name: str) -> str:
        """A line or a number needs its noun: "the Red line", "line 4", "order 10248"."""
        if kind not in self.lines:
            return f"{self.kind(kind).singular} {name}" if name.isdigit() else name
        noun = self.kind(kind).singular
        short = bare(name, [noun])
        if len(short) <= _LONGEST_CODE and (short.isupper() or not short.isalpha()):
            return f"{noun} {short}"
        return f"the {name}" if short != name else f"the {name} {noun}"

    def attribute(self, cell: op.Get) -> str:
        event = self.event(cell)
        return time_of(event, cell.type.sort == "date") if event else noun_of(cell.attribute)

    def event(self, cell: op.Get) -> str:
        return event_of(attribute_table(cell.of.type, self.schema)[cell.attribute])

    def is_transit(self, way: op.Way) -> bool:
        return self.schema.is_travelled(way.along)

    def route(self, way: op.Way) -> str:
        return "route" if self.is_transit(way) else "path"

    def relation_name(self, relation: str) -> str:
        return f"“{relation_phrases(self._graph, relation)[0]}”"

    def saying(self, relation: str) -> Saying:
        return saying(relation_phrases(self._graph, relation)[0])

    def role(self, way: op.Follow) -> str:
        """The noun for what a way leads to, where its relation is one: "capital"."""
        if (
            len(way.along) != 1
            or way.along[0] in (ON, LINK, TRANSFER)
            or way.direction != "forward"
        ):
            return ""
        return "" if way.only or way.without else self.saying(way.along[0]).noun

    def are_deeds(self, edges: Type) -> bool:
        """Whether they are called by what was done: "reviews", by someone and of something."""
        names = edges.names - {LINK, TRANSFER}
        return len(edges.names) == len(names) == 1 and bool(self._deed(min(names)))

    def joined_to(self, way: op.Way, other: str, things: Type, is_nested: bool = False) -> Clause:
        """What is so of the things that `other` leads to by one edge of this way."""
        along = way.along or self.schema.listed_relations
        if along == (ON,):
            is_line = {"forward": True, "backward": False}.get(
                way.direction or "", things.names <= self.lines
            )
            clause = Clause(SERVE, "", other) if is_line else Clause(BE, "on", other)
        elif len(along) != 1 or along[0] in (LINK, TRANSFER):
            clause = Clause(BE, self._nearness(way, along), other)
        else:
            sides = self._sides(along[0], way.direction, other, things)
            return joined("or", [replace(each, is_nested=is_nested) for each in sides])
        return replace(clause, is_nested=is_nested)

    def _nearness(self, way: op.Way, along: tuple[str, ...]) -> str:
        if along == (TRANSFER,):
            return "a transfer away from"
        if not self.is_transit(way):
            return "directly connected to"
        if way.direction != "either" and self._has_one_way_edges:
            return "one stop after" if way.direction == "forward" else "one stop before"
        return "adjacent to" if TRANSFER not in along else "one stop from"

    def _sides(self, name: str, direction: str | None, other: str, things: Type) -> list[Clause]:
        """That the things are at the source of such an edge, or at its target, or either."""
        relation, said = self.schema.relations[name], self.saying(name)
        as_source = Clause(said.verb, said.link, other)
        as_target = Clause(said.verb, said.link, other, inverted=True)
        if said.noun:
            as_source, as_target = (
                Clause(BE, "", other, whose=said.noun),
                Clause(BE, f"the {said.noun} of", other),
            )
        elif said.active:
            as_target = Clause(said.active, "", other)
        sources, targets = (things.names & set(kinds) for kinds in zip(*relation.ends, strict=True))
        if relation.has_two_way:
            return [as_source if sources else as_target]
        sides = [
            (as_source, sources and direction != "forward"),
            (as_target, targets and direction != "backward"),
        ]
        return [clause for clause, can_be in sides if can_be] or [as_source]

    @cached_property
    def _has_one_way_edges(self) -> bool:
        return bool(self._graph.edges["directed"].any())

    def _deed(self, relation: str) -> str:
        deed = self.saying(relation).deed
        is_taken = any(deed == self.kind(kind).singular for kind in self.schema.kinds)
        return "" if is_taken else deed

    def _edge_noun(self, relation: str) -> str:
        if relation in (LINK, TRANSFER):
            return relation
        phrase = relation_phrases(self._graph, relation)[0]
        if self.saying(relation).noun == phrase:
            return singular(phrase)
        return self._deed(relation) or f"“{phrase}” edge"
