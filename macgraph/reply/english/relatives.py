"""What is said of `it` by way of other rows: that it "directed a film", or has "3 stations"."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from macgraph.graph.dictionary import PREPOSITIONS
from macgraph.graph.schema import LINK, ON
from macgraph.plan import operations as op
from macgraph.plan.types import FLAG
from macgraph.reply.english.clause import Clause
from macgraph.reply.english.nouns import singular
from macgraph.reply.english.phrase import Phrase
from macgraph.reply.english.verbs import BE, HAVE
from macgraph.reply.english.writing import Quantified, words

if TYPE_CHECKING:
    from macgraph.reply.english.sets import English


class Related(NamedTuple):
    edge: op.Follow | None
    """The step from `it` to the things. With none, it simply has them."""
    things: Phrase
    """All that is said of them besides."""


class Relatives:
    def __init__(self, english: English) -> None:
        self._english, self._graph = english, english.graph

    def belongings(self, rows: op.Rows) -> Phrase | None:
        """The things, where their noun alone says how they belong to `it`: a line's stations."""
        if (related := self._related(rows)) is None:
            return None
        edge, things = related
        if edge is None or edge.along == (ON,):
            return things
        manner = self._english.manner(edge)
        if edge.along == (LINK,):
            if edge.direction != "either" and self._graph.has_one_way_edges:
                return None
            return things.called("neighbour").where(*[Clause(BE, manner)] * bool(manner))
        if role := self._graph.role(edge):
            return things.called(role)
        return things if not manner and self._goes_without_saying(edge) else None

    def some(self, rows: op.Rows) -> Clause:
        """That there is at least one of these."""
        rows = _step_by_step(rows)
        match rows:
            case op.Join("&", op.Follow(op.It() as it) as edge, among) if (
                it.type.single and not among.uses_it and among.type.names <= edge.type.names
            ):
                things = self._english.phrase(among)
                return self._by_edge(edge, things.indefinite(), things)
        step, things = self._described(rows)
        return self._by_edge(step, things.indefinite(), things)

    def so_many(self, rows: op.Rows, how_many: str, count: float = 2) -> Clause:
        edge, things = self._described(rows)
        other = Quantified(words(how_many, things.counted(count)), count != 1)
        return self._by_edge(edge, other, things)

    def only(self, test: op.Only) -> Clause:
        wanted, related = self._english.phrase(test.among), self._related(test.of)
        is_many = not (wanted.is_listed or wanted.is_one)
        said = wanted.counted() if is_many else wanted.indefinite()
        if not (related and related.edge and related.things.is_bare):
            among = self._english.phrase(test.of).definite()
            return Clause(HAVE, "", f"only {said} among {among}", is_nested=True)
        clause = self._by_edge(related.edge, Quantified(f"only {said}", is_many), wanted)
        before, _, last = clause.link.rpartition(" ")
        if clause.inverted or last not in PREPOSITIONS:
            return clause
        return clause._replace(link=words(before, "only", last), other=Quantified(said, is_many))

    def _described(self, rows: op.Rows) -> Related:
        if owned := self.belongings(rows):
            return Related(None, owned)
        return self._related(rows) or Related(None, self._english.phrase(rows))

    def _related(self, rows: op.Rows) -> Related | None:
        """Things one edge from `it`, or else its members or its edges."""
        english, noun = self._english, self._graph.noun(rows.type)
        match rows:
            case op.It() if not rows.type.single:
                return Related(None, noun)
            case op.Follow(op.It() as it) if it.type.single:
                return Related(rows, noun)
            case op.Edges(op.It() as it) if it.type.single and not self._joins_its_own_kind(rows):
                return Related(None, noun.where(*english.on_lines(rows)))
            case op.Where(of, test) if found := self._related(of):
                return found._replace(things=found.things.where(english.conditions.bound(test)))
            case op.Join("&" | "-", left, right) if not right.uses_it and (
                found := self._related(left)
            ):
                return found._replace(things=english.by_second(found.things, rows))
        return None

    def _by_edge(self, edge: op.Follow | None, other: str, things: Phrase) -> Clause:
        if edge is None:
            return Clause(HAVE, "", other, is_nested=not things.is_bare)
        back = replace(edge, direction=op.OPPOSITE[edge.direction])
        clause = self._graph.joined_to(back, other, edge.of.type, not things.is_bare)
        return clause.followed_by(self._english.manner(edge))

    def _goes_without_saying(self, edge: op.Follow) -> bool:
        """Whether it is the one relation between these kinds, and means no more than "has"."""
        start, said = edge.of.type, self._graph.said_of(edge)
        relations = self._graph.schema.relations.values()
        joining = [it for it in relations if it.leads(start.names, "either") & edge.type.names]
        if said is None or len(joining) != 1 or edge.type.names & start.names:
            return False
        if said.is_belonging:
            return (edge.direction == "forward") == (not said.link)
        return singular(said.noun) == self._graph.noun(start).singular

    def _joins_its_own_kind(self, plan: op.Edges) -> bool:
        """Whether it matters which way the edges go, so that "its edges" would not say which."""
        relations = (self._graph.schema.relations[name] for name in plan.type.names)
        ends = (set(pair) for each in relations for pair in each.ends)
        return plan.direction != "either" and any(pair <= plan.of.type.names for pair in ends)


def _step_by_step(rows: op.Rows) -> op.Rows:
    """A set that has rows just when this one does, and that starts with one step from `it`.

    There is a studio of a film of `it` just when `it` has a film that has a studio.
    """
    if (split := _last_step(rows)) is None:
        return rows
    start, step = split
    return _step_by_step(op.Where(start, op.Exists(step, type=FLAG), type=start.type))


def _last_step(rows: op.Rows) -> tuple[op.Rows, op.Rows] | None:
    """Where the last of several steps from `it` starts, and the set as one step from there."""
    if sum(part.uses_it for part, slot in rows.parts if not slot.per_row) != 1:
        return None
    match rows:
        case op.Follow(start) if start.uses_it and not isinstance(start, op.It):
            return start, replace(rows, of=op.It(type=start.type._replace(single=True)))
        case op.Where(of) if split := _last_step(of):
            return split[0], replace(rows, of=split[1])
        case op.Join("&" | "-", left) if split := _last_step(left):
            return split[0], replace(rows, left=split[1])
    return None
