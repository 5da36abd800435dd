"""Questions about edges and paths."""

from typing import Any

from graph_gen.domains.grammar.attributes import IT, Condition, forms
from graph_gen.domains.grammar.lexicon import Step, Thing
from graph_gen.domains.grammar.phrases import Subset
from graph_gen.domains.grammar.sets import WANTS, Asked, asking, wanted
from graph_gen.domains.grammar.values import Values
from graph_gen.domains.grammar.voice import UnsayableError
from macgraph.plan import operations as op


class Edges(Values):
    def of_edges(self, thing: Thing) -> Asked:
        """Edges by their own noun: counted, tested, ranked, added up or grouped."""
        step = self.step([each for each in thing.steps if each.edges and each.edges.nouns])
        edges, voice = _edges(step), self.voice
        subset = self.subset(edges, 0)
        if (not step.is_loop or step.is_two_way) and voice.chance("of one node", 0.5):
            name, find = self.name(thing)
            after, held = (
                voice.say("edges of", name=name),
                Condition(None, rows=step.edges_of(find)),
            )
            subset = Subset(edges, subset.noun, (held,), "", (after, after), f"{name}'s")
        roll = voice.fraction("edges")
        if roll < 0.15 or not edges.properties:
            slots = {"the": self.the(subset), "many": subset.many}
            return voice.say("phrase count", **slots), op.Count(subset.plan())
        if roll < 0.45:
            return self._which(subset, self.on_attribute(edges, self.held(edges.properties)))
        if roll < 0.52:
            said, columns = self._columns(edges, 1)
            text = voice.say("with columns", the=self.the(subset), columns=said)
            return text, op.Table(subset.plan(), columns)
        if roll < 0.63:
            return self._ranked(subset)
        if roll < 0.73:
            return self._grouped(edges, lambda: subset)
        return self._aggregated(subset, self.held(edges.having("number", "time")))

    def on_edge(self, thing: Thing) -> Asked:
        """An attribute of the edge between two nodes, or the nodes whose edge passes a test."""
        step = self.step([each for each in thing.steps if each.edges and each.edges.properties])
        edges, voice = _edges(step), self.voice
        held, (b, second) = self.held(edges.properties), self.name(step.end)
        verb, edge = voice.pick("verb", step.verbs).filled(b), voice.any_of("edge", edges.nouns)
        if voice.chance("between two", 0.5) and held.sort != "flag":
            voice.shun(not held.is_telling)
            a, first = self.name(thing)
            said = voice.say(
                "edge value",
                a=a,
                b=b,
                does=verb.finite[0],
                edge=edge and edge.one,
                pair=f"between {a} and {b}" if step.is_two_way or not step.is_loop else None,
                two_way="" if step.is_two_way else None,
                when="" if held.sort == "time" and len(edges.having("time")) == 1 else None,
                **forms(self.noun_for(held)),
                **asking(verb),
            )
            both = op.Join("&", step.edges_of(first), step.back.edges_of(second))
            return said, op.Groups(both, held.of(IT))
        if step.is_two_way:
            raise UnsayableError("either end may be the source")
        rows: op.Rows = step.back.edges_of(second)
        if held.sort in ("number", "time") and voice.chance("ranked", 0.35):
            end: Any = voice.pivot("end", ("highest", "lowest"))
            nth, place = self.place()
            how = f"with the {nth} {voice.say(f'{held.sort} {end}')} {self.noun_for(held).one}"
            rows, want = op.Rank(end, rows, held.of(IT), place), "list"
        else:
            said_of, test, *_ = self.on_attribute(edges, held)
            if not (said_of and test):
                raise UnsayableError("no clause")
            if said_of.reduced.startswith("with "):
                how = said_of.reduced
            elif edge and not voice.is_natural:
                how = f"in a~ {edge.one} that {said_of.finite[0]}"
            else:
                raise UnsayableError("no noun for the edge")
            rows, want = op.Where(rows, test), voice.pivot("want", WANTS)
        if not held.is_telling:
            raise UnsayableError("a node has such an attribute too")
        voice.shun(not step.is_forward)
        said_how = voice.pick("verb", step.verbs).filled(f"{b} {how}")
        ends = op.Ends("sources" if step.is_forward else "targets", rows)
        condition = Condition(said_how, rows=ends, is_telling=step.is_telling)
        return self._which(self.subset(thing, 0), condition, want)

    def partner(self, thing: Thing) -> Asked:
        """The far end of a named node's highest or lowest edge."""
        steps = [each for each in self.lexicon.steps if each.edges and each.edges.having("number")]
        step = self.step([each for each in steps if not (each.is_two_way or each.is_single)])
        held = self.held([each for each in _edges(step).having("number") if each.is_telling])
        (name, find), (nth, place) = self.name(step.start), self.place()
        end: Any = self.voice.pivot("end", ("highest", "lowest"))
        role, verb = self.role(step), self.voice.any_of("verb", step.verbs)
        self.voice.shun(not verb or verb.finite[0].count(" ") > 1)
        said = self.voice.say(
            "partner",
            name=name,
            most=f"the {nth} {self.voice.say(f'number {end}')} {self.noun_for(held).one}",
            role=role and role.one,
            roles=role and role.many,
            kind=None if step.is_loop else self.kind_noun(step.end).one,
            one=self.kind_noun(step.end).one,
            **asking(verb and verb.filled("")),
        )
        rows = op.Rank(end, step.edges_of(find), held.of(IT), place)
        return said, op.Ends("targets" if step.is_forward else "sources", rows)

    def path(self, thing: Thing) -> Asked:
        if self.lexicon.is_transit or not thing.steps:
            raise UnsayableError("journeys have their own grammar")
        voice, (a, first) = self.voice, self.name(thing)
        loops = [each for each in thing.steps if each.is_loop and not each.is_part]
        roll, along, links = voice.fraction("path"), tuple[str, ...](), None
        if roll < 0.2 and any(not each.is_two_way for each in loops):
            step = self.step([each for each in loops if not each.is_two_way])
            way: op.Direction = "backward" if step.is_forward else "forward"
            said = voice.pick("verb", step.verbs).filled(voice.say("at any depth", name=a))
            rows = op.Within(first, along=(step.relation,), direction=way)
            return self._which(self.subset(thing, 0), Condition(said, rows=rows, is_telling=True))
        named = [each for each in loops if each.is_two_way and each.edges and each.edges.nouns]
        if named and voice.chance("along", 0.6):
            step = self.step(named)
            along, links = (step.relation,), self.kind_noun(_edges(step)).many
        hops = links or voice.say("hops")
        if roll < 0.45:
            count = voice.pick("limit", (2, 2, 2, 3, 3, 4, 5))
            near: op.Rows = op.Within(first, op.Constant(count), along=along)
            many = self.kind_noun(thing).many if along else voice.say("nodes")
            if not along and voice.chance("of a kind", 0.5):
                kind = voice.pick("far kind", [thing, *(each.end for each in thing.steps)])
                many, near = self.kind_noun(kind).many, op.Join("&", near, kind.everything)
            want = voice.pivot("want", WANTS[:-1])
            reach = voice.say("within", n=self.whole(count), hops=hops, name=a)
            return voice.say(f"within {want}", many=many, reach=reach), wanted(want, near)
        far = thing if along else voice.pick("far kind", [thing, *(e.end for e in thing.steps)])
        b, second = self.name(far)
        want = voice.pivot("want", ("route", "route", "route", "distance", "distance", "joined"))
        said_path = voice.say(want, a=a, b=b, hops=hops, by=f"through {links}" if links else "")
        if want == "route":
            return said_path, op.Route("route", first, second, along=along)
        distance = op.Distance("distance", first, second, along=along)
        return said_path, distance if want == "distance" else op.Not(op.Missing(distance))


def _edges(step: Step) -> Thing:
    if not step.edges:
        raise UnsayableError("its edges make up lines")
    return step.edges
