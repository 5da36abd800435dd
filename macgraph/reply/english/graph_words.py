"""One graph's own words for its kinds, nodes, attributes and relations."""

from copy import copy
from functools import cache, cached_property

from macgraph.graph.graph import Graph
from macgraph.graph.schema import LINK, ON, schema_of
from macgraph.graph.words import nouns, relation_phrases
from macgraph.graph.words import plural as regular_plural
from macgraph.parse.keys import bare
from macgraph.plan import operations as op
from macgraph.plan.choices import attribute_table
from macgraph.plan.types import Type
from macgraph.reply.english.attribute_words import Wording, wording
from macgraph.reply.english.clause import Clause, joined
from macgraph.reply.english.nouns import plural, singular
from macgraph.reply.english.phrase import Phrase
from macgraph.reply.english.relation_words import Saying, saying
from macgraph.reply.english.verbs import BE, HAVE, present
from macgraph.reply.english.writing import in_full

TRANSFER = "transfer"
_PEOPLE = frozenset(
    "person employee user member customer author actor student manager player character director "
    "teacher doctor patient artist scientist".split()
)
_SERVE = present("serves", "serve")
_MOST_KINDS_NAMED = 2
_LONGEST_CODE = 3


class GraphWords:
    def __init__(self, graph: Graph) -> None:
        self.schema = schema_of(graph)
        self.lines = {kind for each in self.schema.relations.values() for kind in each.vias}
        # A copy, since the graph itself keys weak caches and must be free to go.
        self._graph = copy(graph)
        self.saying, self._wording = cache(self._saying), cache(wording)
        self._kinds = cache(self._noun_for_kinds)

    def noun(self, rows: Type) -> Phrase:
        if rows.sort != "edges":
            return self._kinds(rows.names)
        one = self._edge_noun(rows.names)
        return Phrase(one, plural(one))

    def kind(self, kind: str) -> Phrase:
        return self._kinds(frozenset([kind]))

    def name(self, kind: str, name: str) -> str:
        """A line or a number needs its noun: "the Red line", "line 4", "order 10248"."""
        if kind not in self.lines:
            return f"{self.kind(kind).singular} {name}" if name.isdigit() else name
        noun = self.kind(kind).singular
        short = bare(name, [noun])
        if len(short) <= _LONGEST_CODE and (short.isupper() or not short.isalpha()):
            return f"{noun} {short}"
        return f"the {name}" if short != name else f"the {name} {noun}"

    def attribute(self, cell: op.Get) -> Wording:
        return self._wording(attribute_table(cell.of.type, self.schema)[cell.attribute])

    def is_transit(self, way: op.Way) -> bool:
        return self.schema.is_travelled(way.along)

    def route(self, way: op.Way) -> str:
        return "route" if self.is_transit(way) else "path"

    def relation_names(self, along: tuple[str, ...]) -> str:
        """As "“acted in” or “directed”", or "" if those are all that the graph has."""
        if not 0 < len(along) < len(self.schema.listed_relations):
            return ""
        return in_full([f"“{self._phrase(each)}”" for each in along], "or")

    def said_of(self, way: op.Way) -> Saying | None:
        """How its relation is said, if it has just one, and that one has a name of its own."""
        along = way.along or self.schema.listed_relations
        is_named = len(along) == 1 and along[0] not in (ON, LINK, TRANSFER)
        return self.saying(along[0]) if is_named else None

    def role(self, way: op.Follow) -> str:
        """The noun for what a way leads to, where its relation is one: "capital"."""
        said = self.said_of(way)
        if not (said and said.noun and way.along) or way.only or way.without or way.kind:
            return ""
        relation = self.schema.relations[way.along[0]]
        if relation.has_two_way:
            return said.noun if all(source == target for source, target in relation.ends) else ""
        return said.noun if way.direction == "forward" else ""

    def is_easily_reversed(self, way: op.Way) -> bool:
        """Whether its relation has a passive name, and kinds at its ends that settle nothing."""
        relations = (self.schema.relations[name] for name in way.along)
        is_open = any(a == b for it in relations if not it.has_two_way for a, b in it.ends)
        return is_open and (said := self.said_of(way)) is not None and said.link.endswith(" by")

    def are_deeds(self, edges: Type) -> bool:
        """Whether they are called by what was done: "reviews", by someone and of something."""
        name = min(edges.names, default=LINK)
        return len(edges.names) == 1 and name not in (LINK, TRANSFER) and self.saying(name).is_deed

    def differ_at_ends(self, edges: Type) -> bool:
        """Whether a node's kind tells which end of them it is at."""
        ends = [pair for name in edges.names for pair in self.schema.relations[name].ends]
        return {source for source, _ in ends}.isdisjoint(target for _, target in ends)

    def joined_to(self, way: op.Way, other: str, things: Type, is_nested: bool = False) -> Clause:
        """What is so of the things that `other` leads to by one edge of this way."""
        along = way.along or self.schema.listed_relations
        if along == (ON,):
            is_line = {"forward": True, "backward": False}.get(
                way.direction or "", things.names <= self.lines
            )
            verb, link = (_SERVE, "") if is_line else (BE, "on")
            return Clause(verb, link, other, is_nested=is_nested)
        if self.said_of(way):
            sides = self._sides(along[0], way.direction, things, getattr(other, "is_many", False))
            return joined("or", [it._replace(other=other, is_nested=is_nested) for it in sides])
        if along == (TRANSFER,) or self.is_transit(way):
            return Clause(BE, self._nearness(way, along), other, is_nested=is_nested)
        is_ambiguous = way.direction != "either" and all(self._ends(along, things))
        link = f"one step {way.direction}s from" if is_ambiguous else "directly connected to"
        names = self.relation_names(along)
        return Clause(BE, link, other, is_nested=is_nested).followed_by(names and f"by {names}")

    def _nearness(self, way: op.Way, along: tuple[str, ...]) -> str:
        if along == (TRANSFER,):
            return "a transfer away from"
        if way.direction != "either" and self.has_one_way_edges:
            return "one stop after" if way.direction == "forward" else "one stop before"
        return "adjacent to" if TRANSFER not in along else "one stop from"

    def _sides(self, name: str, direction: str | None, things: Type, is_many: bool) -> list[Clause]:
        """That the things are at the source of such an edge, or at its target, or either."""
        said, (sources, targets) = self.saying(name), self._ends((name,), things)
        as_source = Clause(said.verb, said.link, whose=said.noun)
        if said.noun:
            as_target = Clause(BE, f"the {singular(said.noun)} of")
        elif said.link == "of" and (as_what := said.verb.complement[is_many]):
            as_target = Clause(HAVE, tail=f"as {as_what}")
        elif said.is_quoted and not sources:
            as_target = as_source  # The kinds show which way it goes.
        else:
            as_target = Clause(*said.back) if said.back else as_source._replace(inverted=True)
        if self.schema.relations[name].has_two_way:
            return [as_source if sources else as_target]
        sides = [
            (as_source, sources and direction != "forward"),
            (as_target, targets and direction != "backward"),
        ]
        return [clause for clause, can_be in sides if can_be] or [as_source]

    def _ends(self, along: tuple[str, ...], things: Type) -> tuple[bool, bool]:
        """Whether such things can be at the source of these relations, and at their target."""
        relations = [self.schema.relations[name] for name in along]
        sources = {kind for each in relations for kind, _ in each.ends | each.other_sources}
        targets = {kind for each in relations for _, kind in each.ends | each.other_targets}
        return bool(sources & things.names), bool(targets & things.names)

    @cached_property
    def has_one_way_edges(self) -> bool:
        return bool(self._graph.edges["directed"].any())

    def _noun_for_kinds(self, kinds: frozenset[str]) -> Phrase:
        if not 0 < len(kinds) <= _MOST_KINDS_NAMED:
            return Phrase("thing", "things")
        ones, manys = zip(*map(self._both_numbers, sorted(kinds)), strict=True)
        return Phrase(" or ".join(ones), " and ".join(manys), _PEOPLE.issuperset(ones))

    def _both_numbers(self, kind: str) -> tuple[str, str]:
        one, many = nouns(self._graph, kind)[:2]
        # Any other plural is the vocabulary's own.
        return (singular(one), plural(one)) if many == regular_plural(one) else (one, many)

    def _phrase(self, relation: str) -> str:
        return relation_phrases(self._graph, relation)[0]

    def _saying(self, name: str) -> Saying:
        relation, attributes = self.schema.relations[name], self.schema.edge_attributes.values()
        targets = frozenset(self.kind(target).singular for _, target in relation.ends)
        has_details = bool(relation.vias) or any(name in each.holders for each in attributes)
        said = saying(self._phrase(name), targets, has_details)
        is_taken = any(said.edge == self.kind(kind).singular for kind in self.schema.kinds)
        return said._replace(edge="", is_deed=False) if is_taken else said

    def _edge_noun(self, relations: frozenset[str]) -> str:
        if len(relations) != 1:
            return f"{self.relation_names(tuple(sorted(relations)))} edge".lstrip()
        [name] = relations
        if name in (LINK, TRANSFER):
            return name
        return self.saying(name).edge or f"“{self._phrase(name)}” edge"
