"""Questions for a set, its size, or a yes or no."""

from graph_gen.domains.grammar.attributes import IT, Condition, compare, forms, negation
from graph_gen.domains.grammar.english import Clause, clause
from graph_gen.domains.grammar.lexicon import Thing
from graph_gen.domains.grammar.phrases import HAS, Entity, Phrases, Subset, is_passive
from graph_gen.domains.grammar.voice import UnsayableError, mark, words
from macgraph.plan import operations as op

Asked = tuple[str, op.Plan]
WANTS = ("list",) * 7 + ("count",) * 3 + ("exists",)


class Sets(Phrases):
    # Sets: their names, their size, or whether they have any row

    def one_step(self, thing: Thing) -> Asked:
        return self._which(self.subset(thing, 0), self.on_named(self.step(thing.steps), 0))

    def chain(self, thing: Thing) -> Asked:
        step = self.step(thing.steps)
        other = self.reached(self.step(step.end.steps).back, self.voice.chance("third", 0.6))
        return self._which(self.subset(thing, 0), self.perhaps_related(step, other))

    def by_role(self, thing: Thing) -> Asked:
        step = self.step(thing.steps)
        start, role = self.entity(thing, 2), self.role(step)
        if not role:
            raise UnsayableError("no role")
        is_one = step.end.is_person and self.voice.chance("just one", 0.3)
        is_many = start.is_many or not (step.is_single or is_one)
        want = self.voice.pivot("want", WANTS[:-1]) if is_many else "list"
        self.voice.shun(want == "list" and is_many and role in step.end.nouns)
        self.voice.shun(want == "count" and not isinstance(start.plan, op.Find))
        said = self._of_role(want, step.end, role[is_many], start, is_many)
        return said, wanted(want, step.follow(start.plan))

    def _of_role(self, want: str, thing: Thing, role: str, start: Entity, is_many: bool) -> str:
        has = f"{'do' if start.is_many else 'does'} {start.text} have"
        s = f"{start.text}'s" if isinstance(start.plan, op.Find) else None
        s = None if is_many and self.voice.is_natural else s
        slots = {"role": role, "of": start.text, "s": s}
        the, be = self.voice.say("role", **slots), "are" if is_many else "is"
        return self.voice.say(f"role {want}", the=the, be=be, has=has, wh=thing.wh, **slots)

    def fronted(self, thing: Thing) -> Asked:
        """ "In which journal did A appear?", "Where does A live?"."""
        step = self.step(thing.steps)
        name, find = self.name(thing)
        verb = self.voice.pick("verb", step.verbs).filled("")
        rest, _, prep = verb.bare[0].strip().rpartition(" ")
        if prep not in words("fronted"):
            raise UnsayableError("nothing to front")
        is_place = prep in ("in", "at") and self.kind_noun(step.end).one in words("places")
        said = self.voice.say(
            "fronted question",
            prep=prep,
            noun=self.kind_noun(step.end)[not step.is_single],
            asked=f"{verb.auxiliary[0]} {name} {rest}",
            whom="whom" if step.end.is_person and step.is_telling else None,
            where="where" if is_place and step.is_telling else None,
        )
        return said, step.follow(find)

    def outside(self, thing: Thing) -> Asked:
        """Over one bound or under another, of one attribute or of two."""
        tests, phrases, held = list[op.Value](), list[str](), self.held(thing.having("number"))
        signs = [self.voice.pivot("bound", (sign, sign, f"{sign}=")) for sign in "><"]
        self.voice.shun("=" in "".join(signs))
        for sign in signs[:: self.voice.pick("order", (1, -1))]:
            is_new = bool(tests) and self.voice.chance("two attributes", 0.4)
            held = self.held(thing.having("number")) if is_new else held
            amount = self.amount(held, self.voice.fraction("amount") * 0.4 + 0.6 * (">" in sign))
            level = self.voice.say(f"level {sign}", n=amount.text)
            a_noun = forms(self.noun_for(held))["a_noun"] if is_new or not tests else ""
            phrases.append(f"{a_noun} {level}")
            tests.append(compare(sign, held.of(IT), amount.plan))
        said = HAS.filled(" or ".join(phrases))
        return self._which(self.subset(thing, 0), Condition(said, op.Logic("or", *tests)))

    def spelt(self, thing: Thing) -> Asked:
        """A test on part of a text attribute."""
        held = self.held([each for each in thing.having("text") if not each.given.several])
        return self._which(self.subset(thing, 0), self.on_spelling(thing, held))

    def filtered(self, thing: Thing) -> Asked:
        subset = self.subset(thing, self.voice.pick("size", (0, 0, 1)), depth=0)
        return self._which(subset, self.condition(thing, 1))

    def two_ways(self, thing: Thing) -> Asked:
        """Two clauses about one subject, with "and", "but" or "or"."""
        subset = self.subset(thing, 0)
        first, second = self.condition(thing, 0), self.condition(thing, 0)
        if not (first.clause and second.clause):
            raise UnsayableError("no clause")
        self.voice.shun(" or " in first.clause.finite[0] + second.clause.finite[0])
        self.voice.shun(not first.clause.is_deniable)  # Its "not" might reach the second clause.
        may_or = bool(first.test) == bool(second.test) and not (first.is_out or second.is_out)
        joint = self.voice.pivot("joint", ("and", "and", "or")) if may_or else "and"
        word = "or" if joint == "or" else self.voice.say("but" if second.is_out else "and")
        one, many = (f"{first.clause.finite[n]} {word} {second.clause.finite[n]}" for n in (0, 1))
        both = Condition(Clause((one, many), ("", ""), ("", "")))
        if joint == "and":
            return self._which(subset._replace(conditions=(first, second)), both)
        if first.test and second.test:
            return self._which(subset, both._replace(test=op.Logic("or", first.test, second.test)))
        rows = op.Join("|", subset.plan(first), subset.plan(second))
        return self._which(subset, both._replace(rows=rows))

    def everything(self, thing: Thing) -> Asked:
        if self.lexicon.roles and self.voice.chance("a role", 0.4):
            step, role = self.voice.pick("role", self.lexicon.roles)
            subset = Subset(
                step.end, role, (Condition(None, rows=step.follow(step.start.everything)),)
            )
            if self.voice.chance("of a sort", 0.5):
                return self._which(
                    subset, self.on_attribute(step.end, self.held(step.end.properties))
                )
        else:
            subset = self.subset(thing, 0)
        want = self.voice.pivot("want", ("list", "count"))
        return self.voice.say(f"all {want}", many=subset.many, one=subset.one), wanted(
            want, subset.plan()
        )

    def excepting(self, thing: Thing) -> Asked:
        subset = self.subset(thing, self.voice.pick("size", (0, 1, 1)), depth=0)
        name, find = self.name(thing)
        want = self.voice.pivot("want", WANTS[:-1])
        self.voice.shun(subset.after[0].strip())
        said = self.voice.say(f"except {want}", many=subset.many, name=name)
        return said, wanted(want, op.Join("-", subset.plan(), find))

    def fellows(self, thing: Thing) -> Asked:
        """Those that share a neighbour or a value with a named node, less that node."""
        name, find = self.name(thing)
        rows: op.Rows
        if thing.having("text") and self.voice.chance("same value", 0.3):
            held = self.held(
                [each for each in thing.having("text", "time") if not each.given.several]
            )
            rows = op.Where(thing.everything, compare("==", held.of(IT), held.of(find)))
            self.voice.shun(not held.is_category or held.is_date)
            word = self.noun_for(held).one
            said = clause("has {}").filled(f"the same {word} as {name}")
        else:
            step = self.step([each for each in thing.steps if not each.back.is_single])
            rows, (verb, other) = step.back.follow(step.follow(find)), self.reaching(step)
            roles = [each for each in step.back.roles if " " not in each.one]
            if roles and thing.is_person and self.voice.chance("co-", 0.35):
                role = self.voice.pick("role", roles)
                if (step.back, role) in self.lexicon.roles or len(thing.steps) == 1:
                    want, many = (
                        self.voice.pivot("want", WANTS[:-1]),
                        self.voice.say("co-", many=role.many),
                    )
                    text = self._of_role(want, thing, many, Entity(name, find), is_many=True)
                    return text, wanted(want, op.Join("-", rows, find))
            if verb.reduced == "with {}" and self.voice.chance("shares", 0.5):
                said = clause("shares {}").filled(f"a~ {other.one} with {name}")
            else:
                several = None if step.is_single else other.many
                slots = {"one": other.one, "many": several, "single": None if several else ""}
                said = verb.filled(self.voice.say("same", name=name, **slots))
        subset = self.subset(thing, 0)._replace(before=self.voice.pick("other", ("", "other")))
        return self._which(subset, Condition(said, rows=op.Join("-", rows, find), is_telling=True))

    def _which(self, subset: Subset, condition: Condition, want: str | None = None) -> Asked:
        voice, said = self.voice, condition.clause
        if voice.is_natural and condition.is_single:
            does = said and said.finite[0]
            text = voice.say("which one", one=subset.one, does=does, inverted=condition.inverted)
            return text, subset.plan(condition)
        want = want or voice.pivot("want", WANTS)
        if voice.chance("as a phrase", 0.42) or not (said or condition.inverted):
            whole = self.narrowed(subset, condition)
            slots = {"the": self.the(whole), "many": whole.many, "one": whole.one}
            return voice.say(f"phrase {want}", wh=subset.thing.wh, **slots), wanted(
                want, whole.plan()
            )
        is_bare = condition.is_telling and not subset.conditions and bool(subset.thing.names)
        wh = subset.thing.wh if is_bare else None
        text = voice.say(
            f"clause {want}",
            one=subset.one,
            many=subset.many,
            the=self.the(subset) if subset.conditions else None,
            wh=wh and f"{wh} {'else' * (subset.before == 'other')}",
            anyone=wh and ("anyone" if subset.thing.is_person else "anything"),
            does=said and said.finite[0],
            do=said and said.finite[1],
            inverted=condition.inverted,
            **asking(said if said and said.is_deniable and not condition.is_out else None),
        )
        return text, wanted(want, subset.plan(condition))

    # Yes or no

    def whether(self, thing: Thing) -> Asked:
        name, find = self.name(thing)
        roll = self.voice.fraction("whether")
        if roll < 0.45:
            condition = self.on_attribute(thing, self.held(thing.properties), find)
        elif roll < 0.6:
            condition = self.on_related(self.step(thing.steps), find, 1)
        else:
            step = self.step(thing.steps)
            other = self.entity(step.end, self.voice.chance("deeper", 0.4))
            if other.is_many:
                other = other._replace(text=f"any of {other.text}")
            test = op.Exists(op.Join("&", step.follow(find), other.plan))
            if step.back.roles and self.voice.chance("by role", 0.25):
                role = self.voice.pick("role", step.back.roles).one
                verb = clause(f"is {'the' if step.back.is_single else 'a~'} {role} of {{}}")
            else:
                verb = self.voice.pick("verb", step.verbs)
            self.voice.shun(verb == HAS)
            condition = Condition(verb.filled(other.text), test)
        if not (condition.clause and condition.test):
            raise UnsayableError("no clause")
        slots = asking(condition.clause) | {"does": condition.clause.finite[0]}
        return self.voice.say("whether", name=name, **slots), condition.test

    def in_common(self, thing: Thing) -> Asked:
        (a, first), (b, second) = self.name(thing), self.name(thing)
        if self.voice.chance("same value", 0.35):
            held = self.held([each for each in thing.properties if each.given.nouns])
            if held.given.several or held.sort == "flag":
                raise UnsayableError("no one value")
            said = self.voice.say("same value", a=a, b=b, noun=self.noun_for(held).one)
            return said, compare("==", held.of(first), held.of(second))
        step = self.step([each for each in thing.steps if not each.back.is_single])
        want = "exists" if step.is_single else self.voice.pivot("want", ("list", "count", "exists"))
        active = [each for each in step.plain_verbs if not is_passive(each)]
        verbs = active if self.voice.is_natural else step.verbs
        role, verb = self.role(step), self.voice.any_of("verb", verbs)
        said = self.voice.say(
            f"common {want}",
            a=a,
            b=b,
            role=role and role.one,
            roles=role and role.many,
            **{"single" if step.is_single else "several": ""},
            **self.kind_noun(step.end)._asdict(),
            **asking(verb and verb.filled("")),
        )
        return said, wanted(want, op.Join("&", step.follow(first), step.follow(second)))

    def is_there(self, thing: Thing) -> Asked:
        name = self.voice.name(thing.name, thing.names)
        said = self.voice.say("is there", name=mark(name, name), one=self.kind_noun(thing).one)
        return said, op.Exists(thing.find(name))

    def all_of(self, thing: Thing) -> Asked:
        subset = self.subset(thing, self.voice.pick("size", (0, 1, 1)), depth=0)
        said, test, *_ = self.on_attribute(thing, self.held(thing.properties))
        if not (said and test and said.is_deniable):
            raise UnsayableError("a denial in a yes-or-no question")
        way = self.voice.pivot("every", ("every", "every", "any of"))
        text = self.voice.say(way, the=self.the(subset), one=subset.one, **asking(said))
        if way == "any of":
            return text, op.Exists(subset.plan(Condition(said, test)))
        return text, op.Not(op.Exists(op.Where(subset.plan(), negation(test))))


def wanted(want: str, rows: op.Rows) -> op.Plan:
    return rows if want == "list" else op.Count(rows) if want == "count" else op.Exists(rows)


def asking(said: Clause | None) -> dict[str, str | None]:
    """The slots for a question that starts with the auxiliary, for one subject and for many."""
    if not said or not said.auxiliary[0]:
        return {}
    return dict(zip(("aux", "auxs", "bare", "bares"), (*said.auxiliary, *said.bare), strict=True))
