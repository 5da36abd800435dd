"""Questions that leave a relation unsaid, or fold it into a noun."""

import re

from graph_gen.domains.grammar.attributes import IT, Condition, compare
from graph_gen.domains.grammar.english import Clause, Noun, clause, noun
from graph_gen.domains.grammar.lexicon import Step, Thing
from graph_gen.domains.grammar.phrases import HAS, Entity, Subset
from graph_gen.domains.grammar.sets import WANTS, Asked, Sets, wanted
from graph_gen.domains.grammar.voice import UnsayableError, mark, words
from macgraph.plan import operations as op


class Terse(Sets):
    def role_head(self) -> Subset:
        """ "Directors", or else the plain "people"."""
        step, role = self.voice.pick("head role", self.lexicon.roles)
        if self.voice.pivot("plain head", (True, False, False, False)):
            return Subset(step.end, self.kind_noun(step.end))
        return Subset(step.end, role, (Condition(None, rows=step.follow(step.start.everything)),))

    def members(self, step: Step) -> Subset:
        """Those that a step puts in a named class: "dairy products", "products in Dairy"."""
        voice, name = self.voice, self.unused("name", step.end.names)
        if name.isdigit():
            raise UnsayableError("it would be taken for a count")
        find = step.end.find(name)
        found = Subset(
            step.start, self.kind_noun(step.start), (Condition(None, rows=step.back.follow(find)),)
        )
        is_sort = step.end.nouns[0].one.split()[-1] in words("sorts")
        said = name.lower() if voice.chance("lower case", 0.6 if is_sort else 0.2) else name
        roll, marked = voice.fraction("members"), mark(said, name)
        if is_sort and roll < 0.45:
            return found._replace(noun=Noun(marked, mark(noun(said).many, name)))
        if roll < 0.7 and not name.startswith(("The ", "A ")):
            return found._replace(before=marked)
        is_in = is_sort or any(each.finite[0].endswith((" in {}", " at {}")) for each in step.verbs)
        word = self.kind_noun(step.end).one
        after = voice.say("in class", name=marked, noun=word) if is_in else f"of {marked}"
        return found._replace(after=(after, after))

    def class_step(self) -> Step:
        steps = [each for each in self.lexicon.steps if each.is_single and each.is_only_way]
        steps = [each for each in steps if not (each.end.is_person or each.back.is_single)]
        sorts = [each for each in steps if each.end.nouns[0].one.split()[-1] in words("sorts")]
        return self.step(steps + sorts * 5)

    def just_these(self, thing: Thing) -> Asked:
        subset = self.subset(thing, 0)
        want = self.voice.pivot("want", ("list", "count"))
        slots = {"the": self.the(subset), "many": subset.many, "one": subset.one}
        said = self.voice.say(f"phrase {want}", wh=subset.thing.wh, **slots)
        return said, wanted(want, subset.plan())

    def in_class(self, thing: Thing) -> Asked:
        """Whether a node is in a class, or whether one class outnumbers another."""
        step = self.class_step()
        first = self.members(step)
        if self.voice.chance("two classes", 0.35):
            second, sign = self.members(step), self.voice.pivot("bound", (">", "<"))
            more = self.voice.say(f"count {sign}", many=first.many, other=second.many)
            sizes = op.Count(first.plan()), op.Count(second.plan())
            return self.voice.say("outnumber", more=more), compare(sign, *sizes)
        (name, find), rows = self.name(step.start), first.plan()
        named = next(each for each in rows.walk() if isinstance(each, op.Find))
        slots = {"one": first.one, "many": first.many, "after": None}
        if first.after[0].startswith("in "):
            slots["after"] = first.after[0]
        said = self.voice.say("is member", name=name, **slots)
        return said, op.Exists(op.Join("&", step.follow(find), named))

    def those_that_do(self, thing: Thing) -> Asked:
        step = self.step(thing.steps)
        verb = self.voice.pick("verb", step.verbs if step.is_telling else [])
        is_plain = bool(re.fullmatch(r"\w+ed \{\}", verb.finite[0]))
        said = self.voice.say(
            "any at all",
            many=self.kind_noun(thing).many,
            do=verb.filled("anyone" if step.end.is_person else "anything").finite[1],
            alone=verb.filled("").finite[1] if is_plain else None,
        )
        return said, op.Count(op.Where(thing.everything, op.Exists(step.follow(IT))))

    def two_named(self, thing: Thing) -> Asked:
        """ "A's books that B translated", "A's dishes without B"."""
        voice, owning = self.voice, self.step(thing.steps).back
        if owning.is_single or not (role := self.role(owning)):
            raise UnsayableError("no role")
        name, find = self.name(owning.start)
        subset, after = Subset(thing, role, (Condition(None, rows=owning.follow(find)),)), None
        if voice.chance("by value", 0.25):
            condition = self.on_attribute(thing, self.held(thing.having("text")))
        else:
            step = self.step(thing.steps)
            other, is_out = Entity(*self.name(step.end)), self.is_denied(3)
            condition = self.related(step, other, is_out)
            if step.is_only_way and not step.is_single and voice.chance("no verb", 0.5):
                after = f"{'without' if is_out else 'with'} {other.text}"
        want = voice.pivot("want", WANTS[:-1])
        said = voice.say(
            f"owned {want}",
            name=name,
            many=role.many,
            after=after or self.modifier(thing, condition, is_full=False)[1],
            do=None if after or not condition.clause else condition.clause.finite[1],
            compound=name if owning.is_only_way and name.startswith("\x01") else None,
        )
        return said, wanted(want, subset.plan(condition))

    def side_by_side(self, thing: Thing) -> Asked:
        """ "Is A B's manager?"."""
        step = self.step([each for each in thing.steps if each.back.roles])
        (a, first), (b, second) = self.name(thing), self.name(step.end)
        role = self.voice.pick("role", step.back.roles)
        several = None if step.back.is_single else role.many
        said = self.voice.say("is role", a=a, b=b, role=role.one, roles=several)
        return said, op.Exists(op.Join("&", step.follow(first), second))

    def across(self, thing: Thing) -> Asked:
        """Over the one shortest chain to another kind, with one of its verbs at most."""
        voice, (name, find) = self.voice, self.name(thing)
        chain = voice.pick("chain", thing.chains)
        rows: op.Rows = find
        for step in chain:
            rows = step.follow(rows)
        last = chain[-1].back
        subset = Subset(last.start, self.kind_noun(last.start))
        near = [*(e.roles for e in thing.steps), *(e.nouns for e in thing.properties)]
        if any(subset.noun in each for each in near):
            raise UnsayableError("the noun means something nearer")
        if last.is_telling and last.verbs and voice.chance("one verb", 0.3):
            verb = voice.pick("verb", last.verbs)
            is_inside = all(each.back.is_single for each in chain[:-1])
            if not (is_inside and verb.finite[0].endswith((" in {}", " at {}"))):
                some = "someone" if last.end.is_person else "something"
                name = f"{some} {voice.say('of', name=name)}"
            return self._which(subset, Condition(verb.filled(name), rows=rows))
        want = voice.pivot("want", WANTS[:-1])
        slots = {"many": subset.many, "name": name, "of": voice.say("of", name=name)}
        if want == "list" and all(each.is_single for each in chain):
            return voice.say("across one", one=subset.one, **slots), rows
        return voice.say(f"across {want}", **slots), wanted(want, rows)

    def alongside(self, thing: Thing) -> Asked:
        """Those that do as a named node does, to something that it does it to."""
        step = self.step(
            [each for each in thing.steps if not (each.back.is_single or each.is_loop)]
        )
        (name, find), verb = self.name(thing), self.voice.pick("verb", step.verbs)
        want, other = self.voice.pivot("want", WANTS[4:-1]), self.kind_noun(step.end).one
        fellow = self.voice.say("with", name=name) if thing.is_person else f"alongside {name}"
        ways = [f"the same {other} as {name}"] + [f"a~ {other} {fellow}"] * (not step.is_single)
        together = verb.filled(self.voice.pick("together", ways))
        is_alone = thing.is_person and step.is_only_way
        bare = re.fullmatch(r"(\w+(?:ed|s)) (?:in|at|on|for) \{\}", verb.finite[0])
        if is_alone and bare and self.voice.chance("no object", 0.6):
            together = clause(f"{bare[1]} {{}}").filled(fellow)
        role = self.voice.any_of("role", step.back.roles if thing.is_person else [])
        said = self.voice.say(
            f"alongside {want}",
            name=name,
            many=self.kind_noun(thing).many,
            wh=thing.wh if step.is_telling else None,
            does=together.finite[0],
            do=together.finite[1],
            fellows=role and self.voice.say("co-", many=role.many),
        )
        return said, wanted(want, op.Join("-", step.back.follow(step.follow(find)), find))

    def twice_tied(self, thing: Thing) -> Asked:
        """Tied to one node by two relations at once."""
        steps = [each for each in self.lexicon.steps if each.verbs and not each.is_loop]
        first = self.step([each for each in steps if not each.is_only_way])
        second = self.step([e for e in steps if (e.start, e.end) == (first.start, first.end)])
        a, b = (self.voice.pick("verb", each.verbs) for each in (first, second))
        roles = [self.voice.any_of("role", each.roles) for each in (first, second)]
        other = self.kind_noun(first.end).one
        if roles[0] and roles[1] and self.voice.chance("by role", 0.5):
            said = HAS.filled(
                self.voice.say("two roles", a=roles[0].one, b=roles[1].one, one=other)
            )
        else:
            self.voice.shun(any(each.finite[0].count(" ") > 1 for each in (a, b)))
            a, b = a.filled(""), b.filled(f"the same {other}")
            both = self.voice.pick("both", ("", "both"))
            one, many = (f"{both} {a.finite[n]} and {b.finite[n]}" for n in (0, 1))
            said = Clause((one, many), ("", ""), ("", ""))
        test = op.Exists(op.Join("&", first.follow(IT), second.follow(IT)))
        return self._which(self.subset(first.start, 0), Condition(said, test))
