"""Each set as a noun phrase: "stations on the Central Line that have toilets"."""

from dataclasses import replace
from typing import NamedTuple, assert_never

from macgraph.graph.schema import LINK, ON
from macgraph.graph.words import plural, series
from macgraph.plan import operations as op
from macgraph.reply.english.clause import BE, IT, Clause, joined, present
from macgraph.reply.english.conditions import Conditions
from macgraph.reply.english.graph_words import GraphWords
from macgraph.reply.english.idioms import termini_of, without_the_obvious
from macgraph.reply.english.phrase import Phrase
from macgraph.reply.english.quantities import Quantities
from macgraph.reply.english.writing import is_plural, singular, words

_AT_ENDS = {"sources": "at the start of", "targets": "at the end of", "vias": "of"}
_OF_DEEDS = {"sources": "behind", "targets": "with", "vias": "of"}
_SHARE = present("shares", "share")


class Related(NamedTuple):
    """Things one edge from `it`, or else its members or its edges."""

    edge: op.Follow | None
    things: Phrase
    """All that is said of them besides."""


class English:
    """Sets, values and conditions hold one another, so their wordings meet here."""

    def __init__(self, graph: GraphWords) -> None:
        self.graph = graph
        self.quantities = Quantities(self)
        self.conditions = Conditions(self)

    def phrase(self, plan: op.Rows) -> Phrase:
        noun = self.graph.noun(plan.type)
        match plan:
            case op.It():
                return replace(noun, name=IT) if plan.type.single else noun
            case op.Find():
                return replace(noun, name=self.graph.name(plan.kind, plan.name))
            case op.All() | op.AllEdges():
                return noun
            case op.Follow():
                return self._followed(plan)
            case op.Edges():
                return noun.where(*self._edge_end(plan), *self._on_lines(plan))
            case op.Ends():
                links = _OF_DEEDS if self.graph.are_deeds(plan.of.type) else _AT_ENDS
                return replace(noun, is_one=plan.type.single).where(
                    self._toward(links[plan.verb], plan.of)
                )
            case op.Join("|"):
                return self._united(plan)
            case op.Join():
                return self._joined(plan)
            case op.Where():
                if line := termini_of(plan):
                    return Phrase("terminus", "termini", of=self.phrase(line).definite())
                return self._narrowed(plan, plan.test).where(self.conditions.bound(plan.test))
            case op.Rank() | op.Sort():
                return self.conditions.ranked(plan, self._narrowed(plan, plan.by))
            case op.Groups():
                key = self.quantities.noun(plan.by)
                key = singular(key) if plan.by.type.is_list else key
                is_one = plan.of.type.single and not plan.by.type.is_list
                return Phrase(key, plural(key), of=self.phrase(plan.of).definite(), is_one=is_one)
            case op.Within():
                cost = plan.limit and self.quantities.cost(plan.limit, plan)
                link = f"within {cost} of" if cost else "reachable from"
                return noun.where(self._toward(link, plan.of, self.manner(plan)))
            case op.Nearest():
                return self._nearest(plan)
            case op.OnCycle():
                on_a_loop = Clause(BE, "on", words("a loop", self.manner(plan)))
                return self.phrase(plan.of).where(on_a_loop)
            case op.CutOff():
                closed = [self.phrase(it).definite() for it in (plan.closed, plan.without) if it]
                return noun.where(Clause(BE, "cut off by closing", series(closed), is_nested=True))
        assert_never(plan)

    def manner(self, way: op.Way) -> str:
        """What limits a way: "via Bank", "on the Red line", "avoiding Oval"."""
        via = [self.phrase(each).definite() for each in getattr(way, "via", ())]
        said = [f"via {series(via)}" if via else ""]
        for link, name in (("on", "only"), ("without", "without"), ("avoiding", "avoiding")):
            if (rows := getattr(way, name, None)) is not None:
                phrase = self.phrase(rows)
                said.append(f"{link} {phrase.definite() if phrase.is_one else phrase.counted()}")
        is_narrowed = 0 < len(way.along) < len(self.graph.schema.listed_relations)
        if isinstance(way, op.Search | op.RouteCount) and not self.graph.is_transit(way):
            relations = series([self.graph.relation_name(each) for each in way.along])
            direction = {"forward": "forwards", "backward": "backwards"}.get(
                way.direction or "", ""
            )
            said += [direction, f"along {relations}" * is_narrowed]
        return words(*said)

    def journey(self, plan: op.Distance | op.Route | op.RouteCount) -> str:
        """As in "from Bank to Oval avoiding Borough"."""
        start, end = self.phrase(plan.of), self.phrase(plan.to)
        is_known = end.name or end.is_one or end.last
        goal = end.definite() if is_known else f"the nearest {end.counted(1)}"
        return words("from", start.indefinite(), "to", goal, self.manner(plan))

    def related(self, plan: op.Rows) -> Related | None:
        match plan:
            case op.It() if not plan.type.single:
                return Related(None, self.graph.noun(plan.type))
            case op.Follow(op.It() as it) if it.type.single:
                return Related(plan, self.graph.noun(plan.type))
            case op.Edges(op.It() as it) if it.type.single and not self._joins_its_own_kind(plan):
                return Related(None, self.graph.noun(plan.type).where(*self._on_lines(plan)))
            case op.Where() if found := self.related(plan.of):
                return found._replace(things=found.things.where(self.conditions.bound(plan.test)))
            case op.Join("&" | "-", left, right) if not right.uses_it and (
                found := self.related(left)
            ):
                return found._replace(things=self._by_second(found.things, plan))
        return None

    def belongings(self, plan: op.Rows) -> Phrase | None:
        """The things, where their noun alone says how they belong to `it`: a line's stations."""
        if (related := self.related(plan)) is None:
            return None
        edge, things = related
        if edge is None or edge.along == (ON,):
            return things
        manner = self.manner(edge)
        if edge.along == (LINK,):
            neighbours = replace(things, singular="neighbour", plural="neighbours")
            return neighbours.where(Clause(BE, "", manner)) if manner else neighbours
        start, relations = edge.of.type.names, self.graph.schema.relations.values()
        joining = [each for each in relations if each.leads(start, "either") & edge.type.names]
        return things if len(joining) == 1 and not (edge.type.names & start or manner) else None

    def _joins_its_own_kind(self, plan: op.Edges) -> bool:
        """Whether it matters which way the edges go, so that "its edges" would not say which."""
        relations = (self.graph.schema.relations[name] for name in plan.type.names)
        ends = (set(pair) for each in relations for pair in each.ends)
        return plan.direction != "either" and any(pair <= plan.of.type.names for pair in ends)

    def _toward(self, link: str, rows: op.Rows, manner: str = "") -> Clause:
        other = self.phrase(rows)
        is_nested = bool(manner) or not other.is_bare
        return Clause(BE, link, words(other.indefinite(), manner), is_nested=is_nested)

    def _edge_end(self, plan: op.Edges) -> list[Clause]:
        relations = [self.graph.schema.relations[name] for name in plan.type.names]
        kinds = {kind for each in relations for pair in each.ends for kind in pair}
        if isinstance(plan.of, op.All) and kinds == {plan.of.kind}:
            return []
        from_, to = ("by", "of") if self.graph.are_deeds(plan.type) else ("from", "to")
        return [
            self._toward(
                {"forward": from_, "backward": to}.get(plan.direction or "", "at"), plan.of
            )
        ]

    def _on_lines(self, way: op.Way) -> list[Clause]:
        on = [self._toward("on", way.only)] if way.only else []
        return on + ([self._toward("on", way.without).opposite()] if way.without else [])

    def _followed(self, plan: op.Follow) -> Phrase:
        noun, start, before = self.graph.noun(plan.type), self.phrase(plan.of), plan.of
        if isinstance(before, op.Follow) and before.along == plan.along == (ON,):
            shared = self.graph.noun(before.type).singular
            if plan.type.names <= self.graph.lines:
                return noun.where(replace(self._toward(f"a {shared} with", before.of), verb=_SHARE))
            return noun.where(self._toward(f"on the same {shared} as", before.of))
        if role := self.graph.role(plan):
            is_one = plan.of.type.single and not is_plural(role)
            return Phrase(
                singular(role), plural(role), noun.is_person, of=start.indefinite(), is_one=is_one
            )
        clause = self.graph.joined_to(plan, start.indefinite(), plan.type, not start.is_bare)
        if manner := self.manner(plan):
            clause = replace(clause, other=words(clause.other, manner), is_nested=True)
        return noun.where(clause)

    def _narrowed(self, plan: op.Where | op.Rank | op.Sort, by: op.Value) -> Phrase:
        """The set that is tested or ranked, less what goes without saying once it is."""
        rows = without_the_obvious(plan, by)
        phrase = self.phrase(rows)
        is_of_all = isinstance(rows, op.Groups) and isinstance(rows.of, op.All)
        return replace(phrase, of="") if is_of_all else phrase

    def _nearest(self, plan: op.Nearest) -> Phrase:
        among = self.phrase(plan.among)
        if among.name:
            return among.where(self._toward("reachable from", plan.of, self.manner(plan)))
        measure = "" if plan.by == op.STOPS else f"by {self.quantities.measure(plan)}"
        nearest = self._toward("nearest to", plan.of, words(measure, self.manner(plan)))
        return replace(among.where(), last=nearest)

    def _joined(self, plan: op.Join) -> Phrase:
        left, right = self.phrase(plan.left), self.phrase(plan.right)
        if plan.verb == "-":
            return self._by_second(left, plan)
        if right.name and not left.name:
            return right.where(*left.conditions())
        if plan.type.sort == "edges" and len(left.clauses) == len(right.clauses) == 1:
            [one], [other] = left.clauses, right.clauses
            if {one.link, other.link} in ({"from", "to"}, {"by", "of"}) and not one.is_nested:
                return left.noun.where(
                    replace(one, other=words(one.other, other.link, other.other))
                )
        if plan.type.names != plan.left.type.names and left.conditions() == left.clauses:
            return self.graph.noun(plan.type).where(*left.clauses, *right.conditions())
        return self._by_second(left, plan)

    def _united(self, plan: op.Join) -> Phrase:
        left, right = self.phrase(plan.left), self.phrase(plan.right)
        are_plain = all(each.conditions() == each.clauses for each in (left, right))
        if not are_plain or left.noun != right.noun:
            joint = "or" if left.name and right.name else "and"
            noun = left.noun if plan.type.sort == "groups" else self.graph.noun(plan.type)
            return replace(noun, name=f"{left.definite()} {joint} {right.definite()}")
        shared = [clause for clause in left.clauses if clause in right.clauses]
        own = [[each for each in side.clauses if each not in shared] for side in (left, right)]
        # A side with nothing of its own already holds the other.
        choice = [joined("or", [joined("and", side) for side in own])] if all(own) else []
        return left.noun.where(*shared, *choice)

    def _by_second(self, left: Phrase, plan: op.Join) -> Phrase:
        right = self.phrase(plan.right)
        conditions = right.conditions()
        if not plan.left.type.names <= plan.right.type.names and conditions == right.clauses:
            conditions = (Clause(other=right.noun.indefinite()), *conditions)
        if plan.verb == "&":
            return left.where(*conditions)
        if conditions and not right.name:
            return left.where(joined("and", conditions).opposite())
        other_than = Clause(BE, "other than", right.definite(), is_nested=not right.is_bare)
        if left.is_ranked or left.name:
            return left.where(other_than)
        return replace(left, clauses=(other_than, *left.clauses))
