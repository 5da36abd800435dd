"""Whole questions. Each method of `Asker` is one family of them; wordings.yaml weighs them."""

import re
from collections.abc import Callable
from typing import Any

from graph_gen.domains.grammar.attributes import BOUNDS, IT, Condition, compare, forms, negation
from graph_gen.domains.grammar.english import Clause, Noun, clause, degrees
from graph_gen.domains.grammar.lexicon import Property, Step, Thing
from graph_gen.domains.grammar.phrases import AGGREGATES, Entity, Phrases, Subset
from graph_gen.domains.grammar.voice import UnsayableError, mark, wordings, words
from macgraph.graph.schema import NAME
from macgraph.plan import operations as op

Asked = tuple[str, op.Plan]
_WANTS = ("list",) * 7 + ("count",) * 3 + ("exists",)
_FEW = (2, 3, 3, 3, 4, 5, 5, 5, 6, 7, 8, 10, 10, 12, 15, 20)


class Asker(Phrases):
    def question(self) -> Asked:
        family: Callable[[Thing], Asked] = getattr(self, self.voice.pick("ask", wordings("asks")))
        text, plan = family(self.voice.pick("subject", self.lexicon.subjects))
        text = text.strip()
        if self.voice.chance("capital", 0.75):
            text = text[0].upper() + text[1:]
        return text.rstrip("?.") if self.voice.chance("no stop", 0.25) else text, plan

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
        is_many = not (step.is_single or is_one)
        want = self.voice.pivot("want", _WANTS[:-1]) if is_many else "list"
        said = self._of_role(want, step.end, role[is_many], start, is_many)
        return said, _wanted(want, step.follow(start.plan))

    def _of_role(self, want: str, thing: Thing, role: str, start: Entity, is_many: bool) -> str:
        has = f"{'do' if start.is_many else 'does'} {start.text} have"
        s = f"{start.text}'s" if isinstance(start.plan, op.Find) else None
        slots = {"role": role, "of": start.text, "s": s}
        the, be = self.voice.say("role", **slots), "are" if is_many else "is"
        return self.voice.say(f"role {want}", the=the, be=be, has=has, wh=_wh(thing), **slots)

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

    def filtered(self, thing: Thing) -> Asked:
        subset = self.subset(thing, self.voice.pick("size", (0, 0, 1)), depth=0)
        return self._which(subset, self.condition(thing, 1))

    def two_ways(self, thing: Thing) -> Asked:
        """Two clauses about one subject, with "and", "but" or "or"."""
        subset = self.subset(thing, 0)
        first, second = self.condition(thing, 0), self.condition(thing, 0)
        if not (first.clause and second.clause):
            raise UnsayableError("no clause")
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
        return self.voice.say(f"all {want}", many=subset.many, one=subset.one), _wanted(
            want, subset.plan()
        )

    def excepting(self, thing: Thing) -> Asked:
        subset = self.subset(thing, self.voice.pick("size", (0, 1, 1)), depth=0)
        name, find = self.name(thing)
        want = self.voice.pivot("want", _WANTS[:-1])
        said = self.voice.say(f"except {want}", many=subset.many, name=name)
        return said, _wanted(want, op.Join("-", subset.plan(), find))

    def fellows(self, thing: Thing) -> Asked:
        """Those that share a neighbour or a value with a named node, less that node."""
        name, find = self.name(thing)
        rows: op.Rows
        if thing.having("text") and self.voice.chance("same value", 0.3):
            held = self.held(
                [each for each in thing.having("text", "time") if not each.given.several]
            )
            rows = op.Where(thing.everything, compare("==", held.of(IT), held.of(find)))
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
                        self.voice.pivot("want", _WANTS[:-1]),
                        self.voice.say("co-", many=role.many),
                    )
                    text = self._of_role(want, thing, many, Entity(name, find), is_many=True)
                    return text, _wanted(want, op.Join("-", rows, find))
            if verb.reduced == "with {}" and self.voice.chance("shares", 0.5):
                said = clause("shares {}").filled(f"a~ {other.one} with {name}")
            else:
                several = None if step.is_single else other.many
                said = verb.filled(self.voice.say("same", one=other.one, many=several, name=name))
        subset = self.subset(thing, 0)._replace(before=self.voice.pick("other", ("", "other")))
        return self._which(subset, Condition(said, rows=op.Join("-", rows, find), is_telling=True))

    def _which(self, subset: Subset, condition: Condition, want: str | None = None) -> Asked:
        voice, said = self.voice, condition.clause
        want = want or voice.pivot("want", _WANTS)
        if voice.chance("as a phrase", 0.42) or not (said or condition.inverted):
            whole = self.narrowed(subset, condition)
            slots = {"the": self.the(whole), "many": whole.many, "one": whole.one}
            return voice.say(f"phrase {want}", wh=_wh(subset.thing), **slots), _wanted(
                want, whole.plan()
            )
        is_bare = condition.is_telling and not subset.conditions and bool(subset.thing.names)
        wh = _wh(subset.thing) if is_bare else None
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
            **_asking(said if said and said.is_deniable and not condition.is_out else None),
        )
        return text, _wanted(want, subset.plan(condition))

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
            condition = Condition(verb.filled(other.text), test)
        if not (condition.clause and condition.test):
            raise UnsayableError("no clause")
        slots = _asking(condition.clause) | {"does": condition.clause.finite[0]}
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
        role, verb = self.role(step), self.voice.any_of("verb", step.verbs)
        said = self.voice.say(
            f"common {want}",
            a=a,
            b=b,
            role=role and role.one,
            roles=role and role.many,
            **self.kind_noun(step.end)._asdict(),
            **_asking(verb and verb.filled("")),
        )
        return said, _wanted(want, op.Join("&", step.follow(first), step.follow(second)))

    def is_there(self, thing: Thing) -> Asked:
        name = self.voice.pick("name", thing.names)
        said = self.voice.say("is there", name=mark(name, name), one=self.kind_noun(thing).one)
        return said, op.Exists(op.Find(thing.name, name, (f"{thing.name}:{name}",)))

    def all_of(self, thing: Thing) -> Asked:
        subset = self.subset(thing, self.voice.pick("size", (0, 1, 1)), depth=0)
        said, test, *_ = self.on_attribute(thing, self.held(thing.properties))
        if not (said and test and said.is_deniable):
            raise UnsayableError("a denial in a yes-or-no question")
        way = self.voice.pivot("every", ("every", "every", "any of"))
        text = self.voice.say(way, the=self.the(subset), one=subset.one, **_asking(said))
        if way == "any of":
            return text, op.Exists(subset.plan(Condition(said, test)))
        return text, op.Not(op.Exists(op.Where(subset.plan(), negation(test))))

    # Attributes

    def attribute(self, thing: Thing) -> Asked:
        name, find = self.name(thing)
        held = self.held(thing.having("number", "time", "text"))
        if held.is_date and held.dated and self.voice.chance("year", 0.2):
            when = _asking(self.voice.pick("phrase", held.dated).filled(""))
            return self.voice.say("year of", of=name, **when), op.Year(held.of(find))
        return self._value_of(held, Entity(name, find)), held.of(find)

    def attribute_of_set(self, thing: Thing) -> Asked:
        held, roll = self.held(thing.having("number", "time", "text")), self.voice.fraction("of")
        if roll < 0.35:
            of = self.foremost(self.subset(thing, self.voice.pick("size", (0, 0, 1)), depth=0))
        elif roll < 0.8:
            of = self.reached(self.step(thing.steps).back, 1)
        else:
            subset = self.subset(thing, 1)
            of = Entity(self.the(subset), subset.plan(), is_many=True)
        return self._value_of(held, of), op.Groups(of.plan, held.of(IT))

    def _value_of(self, held: Property, of: Entity) -> str:
        voice, many = self.voice, of.is_many

        def asked(said: Clause) -> str:
            said = said.filled("")
            return f"{said.auxiliary[many]} {of.text} {said.bare[many]}"

        word, slots = self.noun_for(held), dict[str, str | None]()
        if many or held.given.several:
            word = word._replace(one=word.many)
        ends = [each for each in held.says if re.search(r"(?<! a)(?<! an)(?<! the) \{\}$", each)]
        if held.sort == "time" and held.dated:
            slots["when"] = asked(voice.pick("phrase", held.dated))
            slots["year"] = None if held.is_date else slots["when"]
        elif held.sort == "text" and ends:
            phrase = voice.pick("phrase", ends)
            slots["says"] = asked(clause(phrase))
            if held.is_only_place and phrase.endswith((" in {}", " at {}")):
                slots["where"] = asked(clause(phrase[:-5] + "{}"))
        elif held.sort == "number":
            if plain := voice.any_of("adjective", held.high):
                slots["how"] = f"{plain} {'are' if many else 'is'} {of.text}"
            if held.counted and not many:
                verb, things = voice.pick("phrase", held.counted)
                slots["count"] = f"{things} {asked(verb)}"
            paid = [each for each in ends if each.split()[-2] in words("how much")]
            if paid and not many:
                slots["much"] = asked(clause(voice.pick("phrase", paid)))
        slots["name"] = of.text if isinstance(of.plan, op.Find) else None
        return voice.say("value of", of=of.text, **forms(word), **slots)

    def about(self, thing: Thing) -> Asked:
        if not thing.properties:
            raise UnsayableError("nothing to tell")
        name, find = self.name(thing)
        if self.voice.chance("everything", 0.4):
            return self.voice.say("about", name=name), op.Table(find)
        said, columns = self._columns(thing, self.voice.pick("columns", (2, 2, 2, 3)))
        return self.voice.say("values of", name=name, columns=said), op.Table(find, columns)

    def with_columns(self, thing: Thing) -> Asked:
        subset = self.subset(thing, self.voice.pick("size", (0, 1, 1)), depth=0)
        size = self.voice.pick("columns", (1, 1, 2, 2, 3))
        said, columns = self._columns(thing, size)
        slots = {"the": self.the(subset), "one": subset.one, "several": said if size > 1 else None}
        return self.voice.say("with columns", columns=said, **slots), op.Table(
            subset.plan(), columns
        )

    def _columns(self, thing: Thing, count: int) -> tuple[str, tuple[op.Value | op.Rows, ...]]:
        nouns, columns = list[str](), list[op.Value | op.Rows]()
        steps = [each for each in thing.steps if each.roles]
        for _ in range(count):
            if steps and self.voice.chance("role column", 0.15):
                step = self.step(steps)
                steps.remove(step)
                is_counted = not step.is_single and self.voice.chance("counted", 0.5)
                role = self.voice.pick("role", step.roles)[not step.is_single]
                nouns.append(f"number of {role}" if is_counted else role)
                columns.append(op.Count(step.follow(IT)) if is_counted else step.follow(IT))
            else:
                held = self.held(thing.having("number", "time", "text"))
                nouns.append(self.noun_for(held).one)
                columns.append(held.of(IT))
        return " and ".join(filter(None, [", ".join(nouns[:-1]), nouns[-1]])), tuple(columns)

    def distinct(self, thing: Thing) -> Asked:
        held = self.held(thing.having("text"))
        subset = self.subset(thing, self.voice.pick("size", (0, 0, 1)))
        want = self.voice.pivot("want", ("list", "count"))
        slots = forms(self.noun_for(held)) | {"the": self.the(subset), "many": subset.many}
        alone = "" if held.is_telling and not subset.conditions else None
        said = self.voice.say(f"distinct {want}", alone=alone, **slots)
        return said, _wanted(want, op.Groups(subset.plan(), held.of(IT)))

    # Ranking

    def superlative(self, thing: Thing) -> Asked:
        return self._ranked(self.subset(thing, self.voice.pick("size", (0, 0, 0, 1, 1)), depth=0))

    def _ranked(self, subset: Subset) -> Asked:
        wh = _wh(subset.thing)
        if self.voice.chance("as a phrase", 0.45):
            text, rows, *_ = self.foremost(subset)
            return self.voice.say("the one", the=text, wh=wh), rows
        ordinal, place = self.place()
        by = self.measure(subset.thing, ordinal)
        said = self.voice.say(
            "most",
            one=subset.one,
            the=self.the(subset) if subset.conditions else None,
            many=subset.many,
            does=by.most.finite[0],
            do=by.most.finite[1],
            wh=wh if by.is_telling and not subset.conditions and subset.thing.names else None,
        )
        return said, op.Rank(by.verb, subset.plan(), by.value, place)

    def which_of_two(self, thing: Thing) -> Asked:
        (a, first), (b, second) = self.name(thing), self.name(thing)
        verb: Any = self.voice.pivot("end", ("highest", "lowest"))
        sign, value = ">" if verb == "highest" else "<", None
        if self.voice.chance("by attribute", 0.75):
            held = self.held(thing.having("number", "time"))
            value, adjectives = held.of(IT), held.high if sign == ">" else held.low
            if adjectives and self.voice.chance("adjective", 0.6):
                does = f"is {degrees(self.voice.pick('adjective', adjectives))[0]}"
            elif held.dated and held.sort == "time":
                when = self.voice.say(f"when of two {sign}")
                does = self.voice.pick("phrase", held.dated).filled(when).finite[0]
            else:
                than = self.voice.say(f"{held.sort} than {sign}")
                does = f"has the {than} {self.noun_for(held).one}"
        else:
            step = self.step([each for each in thing.steps if not each.is_single])
            said, others = self.reaching(step)
            does = said.filled(f"{'more' if sign == '>' else 'fewer'} {others.many}").finite[0]
        slots = {"a": a, "b": b, "does": does, "one": self.kind_noun(thing).one}
        text = self.voice.say("of two", wh="who" if thing.is_person else "which", **slots)
        return text, op.Rank(verb, op.Join("|", first, second), value or op.Count(step.follow(IT)))

    def top(self, thing: Thing) -> Asked:
        subset = self.subset(thing, self.voice.pick("size", (0, 0, 0, 1)), depth=0)
        by, count = self.measure(thing), self.voice.pick("few", _FEW)
        is_high = by.verb == "highest"
        phrase = self.voice.say(
            "top phrase",
            n=self.whole(count),
            many=subset.many,
            top="top" if is_high else "bottom",
            noun=by.noun,
            most=by.adjective,
            after=self.modifier(thing, Condition(by.most), False)[1] if subset.is_closed else None,
        )
        rows = op.Sort("descending" if is_high else "ascending", subset.plan(), by.value, count)
        if self.voice.chance("with columns", 0.12):
            said, columns = self._columns(thing, 1)
            return self.voice.say("top columns", top=phrase, columns=said), op.Table(rows, columns)
        return self.voice.say("top", top=phrase, wh=_wh(thing)), rows

    def sorted_by(self, thing: Thing) -> Asked:
        subset = self.subset(thing, self.voice.pick("size", (0, 0, 1)), depth=0)
        verb: Any
        if self.voice.chance("alphabetical", 0.15):
            verb = self.voice.pivot("end", ("ascending", "ascending", "descending"))
            order, value = self.voice.say(f"alphabet {verb}"), op.Get(IT, NAME)
            return self.voice.say("sorted", the=self.the(subset), many=subset.many, order=order), (
                op.Sort(verb, subset.plan(), value)
            )
        by = self.measure(thing)
        verb = "descending" if by.verb == "highest" else "ascending"
        is_time = any(by.value == each.of(IT) for each in thing.having("time"))
        ends = ("earliest", "latest") if is_time else ("lowest", "highest")
        first, last = reversed(ends) if verb == "descending" else ends
        order = self.voice.say(verb, noun=by.noun, most=by.adjective, first=first, last=last)
        said = self.voice.say("sorted", the=self.the(subset), many=subset.many, order=order)
        return said, op.Sort(verb, subset.plan(), by.value)

    # Totals and tables

    def aggregate(self, thing: Thing) -> Asked:
        held = self.held(thing.having("number", "time"))
        return self._aggregated(self.subset(thing, self.voice.pick("size", (0, 1, 1, 1, 2))), held)

    def _how(self, held: Property) -> tuple[Any, str]:
        verb = self.voice.pivot("aggregate", AGGREGATES[5 * (held.sort == "time") :])
        return verb, self.voice.say(f"time {verb}" if held.sort == "time" else verb)

    def _aggregated(self, subset: Subset, held: Property) -> Asked:
        verb, how = self._how(held)
        slots: dict[str, str | None] = {"the": self.the(subset), "many": subset.many, "how": how}
        slots |= forms(self.noun_for(held))
        slots["alone"] = "" if held.is_telling and not subset.conditions else None
        if verb in ("total", "average"):
            slots[verb] = ""
            slots["overall"] = self.voice.say(f"{verb} after")
            if held.counted:
                does, slots["things"] = self.voice.pick("phrase", held.counted)
                slots |= _asking(does.filled(""))
        return self.voice.say("aggregate", **slots), op.Aggregate(verb, subset.plan(), held.of(IT))

    def aggregate_count(self, thing: Thing) -> Asked:
        step = self.step([each for each in thing.steps if not each.is_single])
        verb: Any = self.voice.pivot("aggregate", AGGREGATES[2:])
        (does, others), subset = self.reaching(step), self.subset(thing, 0)
        said = self.voice.say(
            "aggregate count",
            how=self.voice.say(verb),
            one=subset.one,
            others=others.many,
            does=does.filled("").finite[0],
            role=others.many if does.reduced == "with {}" else None,
            average="" if verb == "average" else None,
            **_asking(does.filled("")),
        )
        return said, op.Aggregate(verb, thing.everything, op.Count(step.follow(IT)))

    def per_node(self, thing: Thing) -> Asked:
        step = self.step([each for each in thing.steps if not each.is_single])
        subset = self.subset(thing, self.voice.pick("size", (0, 0, 0, 1)), depth=0)
        if step.amounts and self.voice.chance("by total", 0.35):
            word, value = self.total_over(step, self.held(step.amounts))
            return self.voice.say("per", what=word, each=subset.one), op.Table(
                subset.plan(), (value,)
            )
        does, others = self.reaching(step)
        want = self.voice.pivot("want", ("count", "count", "count", "list"))
        said = self.voice.say(
            f"each {want}",
            each=subset.one,
            the=self.the(subset),
            many=others.many,
            role=others.many if does.reduced == "with {}" else None,
            they=does.filled("").finite[1],
            **_asking(does.filled("")),
        )
        rows = step.follow(IT)
        return said, op.Table(subset.plan(), (op.Count(rows) if want == "count" else rows,))

    def per_value(self, thing: Thing) -> Asked:
        return self._grouped(thing, lambda: self.subset(thing, self.voice.chance("size", 0.25), 0))

    def _grouped(self, thing: Thing, members: Callable[[], Subset]) -> Asked:
        voice = self.voice
        held = self.held([each for each in thing.properties if each.is_category])
        subset, word = members(), self.noun_for(held)
        key: op.Value = held.of(IT)
        if held.is_date:
            key = op.Year(key)
            is_only = len(thing.having("time")) == 1
            of = "" if is_only else f" of {word.one}"
            word = Noun(f"year{of}", f"years{of}")
        groups, roll = op.Groups(subset.plan(), key), voice.fraction("grouped")
        slots = {"many": subset.many, "one": subset.one, "each": word.one, "values": word.many}
        if roll < 0.25:
            return voice.say("count per value", **slots), op.Table(groups, (op.Count(IT),))
        if roll < 0.4:
            sign, number = voice.pivot("bound", BOUNDS), voice.pick("few", _FEW[:8])
            bound = voice.say(f"number {sign}", n=self.whole(number))
            test = compare(sign, op.Count(IT), op.Constant(number))
            return voice.say("shared values", bound=bound, **slots), op.Where(groups, test)
        end: Any
        if roll < 0.65:
            end, (nth, place) = voice.pivot("end", ("highest", "highest", "lowest")), self.place()
            most = voice.say(f"count {end}", nth=nth, many=subset.many)
            common = f"{nth} {voice.say(f'common {end}')}"
            alone = "" if held.is_telling and not subset.conditions and not held.is_date else None
            said = voice.say("commonest", most=most, common=common, alone=alone, **slots)
            return said, op.Rank(end, groups, op.Count(IT), place)
        measured = self.held(thing.having("number"))
        verb, how = self._how(measured)
        value, noun = op.Aggregate(verb, IT, measured.of(IT)), self.noun_for(measured).one
        is_clear = measured.is_telling and not subset.conditions and voice.chance("alone", 0.5)
        what = f"{how} {noun}" if is_clear else f"{how} {noun} of {subset.many}"
        if roll < 0.88 or verb not in ("total", "average"):
            return voice.say("per", what=what, each=word.one), op.Table(groups, (value,))
        end = voice.pivot("end", ("highest", "lowest"))
        said = voice.say("best value", each=word.one, most=voice.say(f"number {end}"), what=what)
        return said, op.Rank(end, groups, value)

    # Edges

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
            a, first = self.name(thing)
            said = voice.say(
                "edge value",
                a=a,
                b=b,
                does=verb.finite[0],
                edge=edge and edge.one,
                pair=f"between {a} and {b}" if step.is_two_way or not step.is_loop else None,
                when="" if held.sort == "time" and len(edges.having("time")) == 1 else None,
                **forms(self.noun_for(held)),
                **_asking(verb),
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
            elif edge:
                how = f"in a~ {edge.one} that {said_of.finite[0]}"
            else:
                raise UnsayableError("no noun for the edge")
            rows, want = op.Where(rows, test), voice.pivot("want", _WANTS)
        if not held.is_telling:
            raise UnsayableError("a node has such an attribute too")
        said_how = voice.pick("verb", step.verbs).filled(f"{b} {how}")
        ends = op.Ends("sources" if step.is_forward else "targets", rows)
        condition = Condition(said_how, rows=ends, is_telling=step.is_telling)
        return self._which(self.subset(thing, 0), condition, want)

    # Paths

    def path(self, thing: Thing) -> Asked:
        if self.lexicon.is_transit or not thing.steps:
            raise UnsayableError("journeys have their own grammar")
        voice, (a, first) = self.voice, self.name(thing)
        loops = [each for each in thing.steps if each.is_loop]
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
            want = voice.pivot("want", _WANTS[:-1])
            reach = voice.say("within", n=self.whole(count), hops=hops, name=a)
            return voice.say(f"within {want}", many=many, reach=reach), _wanted(want, near)
        far = thing if along else voice.pick("far kind", [thing, *(e.end for e in thing.steps)])
        b, second = self.name(far)
        want = voice.pivot("want", ("route", "route", "route", "distance", "distance", "joined"))
        said_path = voice.say(want, a=a, b=b, hops=hops, by=f"through {links}" if links else "")
        if want == "route":
            return said_path, op.Route("route", first, second, along=along)
        distance = op.Distance("distance", first, second, along=along)
        return said_path, distance if want == "distance" else op.Not(op.Missing(distance))


def _wanted(want: str, rows: op.Rows) -> op.Plan:
    return rows if want == "list" else op.Count(rows) if want == "count" else op.Exists(rows)


def _wh(thing: Thing) -> str:
    return "who" if thing.is_person else "what"


def _edges(step: Step) -> Thing:
    if not step.edges:
        raise UnsayableError("its edges make up lines")
    return step.edges


def _asking(said: Clause | None) -> dict[str, str | None]:
    """The slots for a question that starts with the auxiliary, for one subject and for many."""
    if not said or not said.auxiliary[0]:
        return {}
    return dict(zip(("aux", "auxs", "bare", "bares"), (*said.auxiliary, *said.bare), strict=True))
