"""Each set as a noun phrase: "stations on the Central Line that have toilets"."""

from dataclasses import replace
from typing import assert_never

from macgraph.graph.schema import LINK, ON
from macgraph.plan import operations as op
from macgraph.reply.english.claims import Claim, claim
from macgraph.reply.english.clause import Clause, joined
from macgraph.reply.english.comparisons import Comparisons
from macgraph.reply.english.conditions import Conditions
from macgraph.reply.english.graph_words import GraphWords
from macgraph.reply.english.idioms import termini_of, without_the_obvious
from macgraph.reply.english.memo import Memo
from macgraph.reply.english.nouns import is_plural, plural, singular
from macgraph.reply.english.phrase import Phrase
from macgraph.reply.english.quantities import Quantities
from macgraph.reply.english.rankings import ranked
from macgraph.reply.english.relatives import Relatives
from macgraph.reply.english.verbs import BE, HAVE, present
from macgraph.reply.english.writing import IT, in_full, settled, words

_AT_ENDS = {"sources": "at the start of", "targets": "at the end of", "vias": "of"}
_OF_DEEDS = {"sources": "behind", "targets": "with", "vias": "of"}
_TOWARDS = {"sources": "backward", "targets": "forward"}
_WAYS = {"forward": "forwards", "backward": "backwards", "either": "either way", None: ""}
_SHARE = present("shares", "share")


class English:
    """Sets, values and conditions hold one another, so their wordings meet here."""

    def __init__(self, graph: GraphWords) -> None:
        self.graph = graph
        self.quantities = Quantities(self)
        self.relatives = Relatives(self)
        self.comparisons = Comparisons(self)
        self.conditions = Conditions(self)
        self.phrase: Memo[op.Rows, Phrase] = Memo(self._phrase)
        self.claim: Memo[op.Value, Claim] = Memo(lambda plan: claim(plan, self))

    def manner(self, way: op.Way) -> str:
        """What limits a way: "via Bank", "on the Red line", "avoiding Oval"."""
        via = [self.phrase(each).definite() for each in getattr(way, "via", ())]
        said = [f"via {in_full(via)}" if via else ""]
        for link, name in (("on", "only"), ("without", "without"), ("avoiding", "avoiding")):
            if (rows := getattr(way, name, None)) is not None:
                phrase = self.phrase(rows)
                if phrase.is_plain:
                    said.append(f"{link} {phrase.counted()}")
                else:
                    which = phrase.indefinite() if link == "on" else phrase.definite()
                    said.append(f"{link} {which}")
        if not isinstance(way, op.Follow | op.Edges):
            is_of_track = isinstance(way, op.OnCycle) and way.along == (LINK,)
            names = "" if is_of_track else self.graph.relation_names(way.along)
            is_unusual = not way.has_usual_direction and self.graph.has_one_way_edges
            said += [_WAYS[way.direction] * is_unusual, names and f"along {names}"]
        return words(*said)

    def journey(self, plan: op.Distance | op.Route | op.RouteCount) -> str:
        """As in "from Bank to Oval avoiding Borough"."""
        start, end = self.phrase(plan.of), self.phrase(plan.to)
        if end.name or end.is_one:
            goal = end.definite()
        else:
            goal = f"the nearest {f'of {end.definite()}' if end.is_ranked else end.counted(1)}"
        return words("from", start.indefinite(), "to", goal, self.manner(plan))

    def origin(self, way: op.Distance | op.Crow, says_measure: bool = False) -> str:
        """Where a distance to `it` is from, and how it is measured."""
        start = self.phrase(way.of).indefinite()
        if isinstance(way, op.Crow):
            return f"{start} as the crow flies"
        measure = f"by {self.quantities.measure(way)}" * (says_measure and way.by != op.STOPS)
        return words(start, measure, self.manner(way))

    def on_lines(self, way: op.Way) -> list[Clause]:
        on = [self._toward("on", way.only)] if way.only else []
        return on + ([self._toward("on", way.without).opposite()] if way.without else [])

    def by_second(self, left: Phrase, plan: op.Join) -> Phrase:
        """The phrase for the first set of a join, narrowed by the second."""
        right = self.phrase(plan.right)
        conditions = right.conditions()
        if right.is_plain and not plan.left.type.names <= plan.right.type.names:
            conditions = (Clause(other=right.noun.indefinite()), *conditions)
        if plan.verb == "&":
            return left.where(*conditions)
        if conditions and not right.is_listed:
            return left.where(joined("and", conditions).opposite())
        other_than = Clause(BE, "other than", right.definite(), is_nested=not right.is_bare)
        if not left.is_plain:
            return left.where(other_than)
        return left._replace(clauses=(other_than, *left.clauses))

    def _phrase(self, plan: op.Rows) -> Phrase:
        noun = self.graph.noun(plan.type)
        match plan:
            case op.It():
                return noun._replace(name=IT) if plan.type.single else noun._replace(of=IT)
            case op.Find():
                return noun._replace(name=self.graph.name(plan.kind, plan.name))
            case op.All() | op.AllEdges():
                return noun
            case op.Follow():
                return self._followed(plan)
            case op.Edges():
                return noun.where(*self._edge_end(plan), *self.on_lines(plan))
            case op.Ends(verb, op.It() as edge):
                is_clear = verb == "vias" or self.graph.differ_at_ends(edge.type)
                end = noun if is_clear else noun.called(verb)
                return end._replace(of=IT, is_one=plan.type.single)
            case op.Ends():
                return noun._replace(is_one=plan.type.single).where(self._at_end(plan))
            case op.Join("|"):
                return self._united(plan)
            case op.Join():
                return self._joined(plan)
            case op.Where():
                if line := termini_of(plan):
                    return Phrase("terminus", "termini", of=self.phrase(line).definite())
                return self._narrowed(plan, plan.test).where(self.conditions.bound(plan.test))
            case op.Rank() | op.Sort():
                return ranked(plan, self._narrowed(plan, plan.by), self)
            case op.Groups():
                return self._grouped(plan)
            case op.Within():
                cost = plan.limit and self.quantities.cost(plan.limit, plan)
                link = f"within {cost} of" if cost else "reachable from"
                return noun.where(self._toward(link, plan.of, self.manner(plan)))
            case op.Nearest():
                return self._nearest(plan)
            case op.OnCycle():
                on_a_loop = Clause(BE, "on", "a loop").followed_by(self.manner(plan))
                return self.phrase(plan.of).where(on_a_loop)
            case op.CutOff():
                closed = [self.phrase(it).definite() for it in (plan.closed, plan.without) if it]
                link = words("cut off", self.manner(replace(plan, without=None)), "by closing")
                return noun.where(Clause(BE, link, in_full(closed), is_nested=True))
        assert_never(plan)

    def _toward(self, link: str, rows: op.Rows, manner: str = "") -> Clause:
        other = self.phrase(rows)
        return Clause(BE, link, other.indefinite(), is_nested=not other.is_bare).followed_by(manner)

    def _edge_end(self, plan: op.Edges) -> list[Clause]:
        relations = [self.graph.schema.relations[name] for name in plan.type.names]
        kinds = {kind for each in relations for pair in each.ends for kind in pair}
        if isinstance(plan.of, op.All) and kinds == {plan.of.kind}:
            return []
        from_, to = ("by", "of") if self.graph.are_deeds(plan.type) else ("from", "to")
        link = {"forward": from_, "backward": to}.get(plan.direction or "", "at")
        return [self._toward(link, plan.of)]

    def _at_end(self, plan: op.Ends) -> Clause:
        links = _OF_DEEDS if self.graph.are_deeds(plan.of.type) else _AT_ENDS
        return self._by_verb(plan) or self._toward(links[plan.verb], plan.of)

    def _by_verb(self, plan: op.Ends) -> Clause | None:
        """As "that sell TK32 with the lowest price", for one node's edges with one detail."""
        way = plan.of.of if isinstance(plan.of, op.Where | op.Rank) else None
        if not (isinstance(way, op.Edges) and isinstance(way.of, op.Find)):
            return None
        if way.direction != _TOWARDS.get(plan.verb) or not self.graph.said_of(way):
            return None
        edges = self.phrase(plan.of)
        detail, *more = edges.clauses[1:] + ((edges.last,) if edges.last else ())
        clause = self.graph.joined_to(way, self.phrase(way.of).name, plan.type)
        if more or clause.whose or detail.negated or not (detail.whose or detail.verb == HAVE):
            return None
        return clause.followed_by(settled(f"with {detail.possession('the')}"))

    def _followed(self, plan: op.Follow) -> Phrase:
        noun, before = self.graph.noun(plan.type), plan.of
        if isinstance(before, op.Follow) and before.along == plan.along == (ON,):
            shared = self.graph.noun(before.type).singular
            if plan.type.names <= self.graph.lines:
                return noun.where(self._toward(f"a {shared} with", before.of)._replace(verb=_SHARE))
            return noun.where(self._toward(f"on the same {shared} as", before.of))
        owned = self.relatives.belongings(before)
        start = owned._replace(of=IT) if owned else self.phrase(before)
        if role := self.graph.role(plan):
            is_one = bool(start.name or start.is_one) and not is_plural(role)
            owners = start.indefinite() if start.members else start.definite()
            return noun.called(role)._replace(of=owners, is_one=is_one)
        clause = self.graph.joined_to(plan, start.indefinite(), plan.type, not start.is_bare)
        return noun.where(clause.followed_by(self.manner(plan)))

    def _grouped(self, plan: op.Groups) -> Phrase:
        key = words(*self.quantities.parts(plan.by))
        key = settled(singular(key) if plan.by.type.is_list else key)
        is_one = plan.of.type.single and not plan.by.type.is_list
        owned = self.relatives.belongings(plan.of)
        rows = owned._replace(of=IT) if owned else self.phrase(plan.of)
        return Phrase(key, plural(key), of=rows.definite(), is_one=is_one)

    def _narrowed(self, plan: op.Where | op.Rank | op.Sort, by: op.Value) -> Phrase:
        """The set that is tested or ranked, less what goes without saying once it is."""
        rows = without_the_obvious(plan, by)
        phrase = self.phrase(rows)
        is_of_all = isinstance(rows, op.Groups) and isinstance(rows.of, op.All)
        return phrase._replace(of="") if is_of_all else phrase

    def _nearest(self, plan: op.Nearest) -> Phrase:
        among = self.phrase(plan.among)
        if among.name:
            return among.where(self._toward("reachable from", plan.of, self.manner(plan)))
        measure = "" if plan.by == op.STOPS else f"by {self.quantities.measure(plan)}"
        nearest = self._toward("nearest to", plan.of, words(measure, self.manner(plan)))
        return among.among()._replace(last=nearest, is_one=bool(among.members))

    def _joined(self, plan: op.Join) -> Phrase:
        left, right = self.phrase(plan.left), self.phrase(plan.right)
        if plan.verb == "-":
            return self.by_second(left, plan)
        if right.is_listed and not left.name and plan.type.names == plan.right.type.names:
            return right.where(*left.conditions())
        if plan.type.sort == "edges" and (both := _between_two(left, right)):
            return self.graph.noun(plan.type).where(both)
        if plan.type.names != plan.left.type.names and left.is_plain:
            return self.graph.noun(plan.type).where(*left.clauses, *right.conditions())
        return self.by_second(left, plan)

    def _united(self, plan: op.Join) -> Phrase:
        left, right = self.phrase(plan.left), self.phrase(plan.right)
        if not (left.is_plain and right.is_plain and left.noun == right.noun):
            noun = left.noun if plan.type.sort == "groups" else self.graph.noun(plan.type)
            return noun._replace(members=(left.members or (left,)) + (right.members or (right,)))
        shared = [clause for clause in left.clauses if clause in right.clauses]
        own = [[each for each in side.clauses if each not in shared] for side in (left, right)]
        # A side with nothing of its own already holds the other.
        choice = [joined("or", [joined("and", side) for side in own])] if all(own) else []
        return left.noun.where(*shared, *choice)


def _between_two(left: Phrase, right: Phrase) -> Clause | None:
    """For edges of which each phrase gives one end: "from Ann to Bob"."""
    if not (left.is_plain and right.is_plain and len(left.clauses) == len(right.clauses) == 1):
        return None
    [one], [other] = left.clauses, right.clauses
    if one.is_nested or {one.link, other.link} not in ({"from", "to"}, {"by", "of"}):
        return None
    return one._replace(other=words(one.other, other.link, other.other), is_nested=other.is_nested)
