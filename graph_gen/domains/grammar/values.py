"""Questions for attributes, rankings, totals and tables."""

import re
from collections.abc import Callable
from typing import Any

from graph_gen.domains.grammar.attributes import BOUNDS, IT, Condition, compare, forms
from graph_gen.domains.grammar.english import Clause, Noun, clause, degrees
from graph_gen.domains.grammar.lexicon import Property, Thing
from graph_gen.domains.grammar.phrases import AGGREGATES, Entity, Subset
from graph_gen.domains.grammar.sets import Asked, Sets, asking, wanted
from graph_gen.domains.grammar.voice import UnsayableError, words
from macgraph.graph.schema import NAME
from macgraph.plan import operations as op

_FEW = (2, 3, 3, 3, 4, 5, 5, 5, 6, 7, 8, 10, 10, 12, 15, 20)


class Values(Sets):
    # Attributes

    def attribute(self, thing: Thing) -> Asked:
        name, find = self.name(thing)
        held = self.held(thing.having("number", "time", "text"))
        if held.is_date and held.dated and self.voice.chance("year", 0.2):
            when = asking(self.voice.pick("phrase", held.dated).filled(""))
            return self.voice.say("year of", of=name, **when), op.Year(held.of(find))
        return self._value_of(held, Entity(name, find)), held.of(find)

    def attribute_of_set(self, thing: Thing) -> Asked:
        held, roll = self.held(thing.having("number", "time", "text")), self.voice.fraction("of")
        if roll < 0.35:
            of = self.foremost(self.subset(thing, self.voice.pick("size", (0, 0, 1)), depth=0))
        elif roll < 0.8:
            of = self.reached(self.step(thing.steps).back, not self.voice.is_natural)
        else:
            subset = self.subset(thing, 1)
            of = Entity(self.the(subset), subset.plan(), is_many=True)
        self.voice.shun(of.is_many and held.sort == "number")  # "Freights", "completenesses".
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
        is_long = voice.is_natural and word.one.count(" ") > 1
        slots["name"] = of.text if isinstance(of.plan, op.Find) and not is_long else None
        voice.shun(word.one in words("people"))  # It would need "who".
        be = {"be": "are"} if many or held.given.several else {}
        owner = None if voice.is_natural and "count" in slots else of.text
        return voice.say("value of", of=owner, **forms(word) | be, **slots)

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
        self.voice.shun(not held.is_category)
        subset = self.subset(thing, self.voice.pick("size", (0, 0, 1)))
        want = self.voice.pivot("want", ("list", "count"))
        slots = forms(self.noun_for(held)) | {"the": self.the(subset), "many": subset.many}
        alone = "" if held.is_telling and not subset.conditions else None
        said = self.voice.say(f"distinct {want}", alone=alone, **slots)
        return said, wanted(want, op.Groups(subset.plan(), held.of(IT)))

    # Ranking

    def superlative(self, thing: Thing) -> Asked:
        return self._ranked(self.subset(thing, self.voice.pick("size", (0, 0, 0, 1, 1)), depth=0))

    def _ranked(self, subset: Subset) -> Asked:
        wh = subset.thing.wh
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
        is_closed = self.is_closed(subset) and not (by.adjective and self.voice.is_natural)
        phrase = self.voice.say(
            "top phrase",
            n=self.whole(count),
            many=subset.many,
            top="top" if is_high else "bottom",
            noun=by.noun,
            most=by.adjective,
            after=self.modifier(thing, Condition(by.most), False)[1] if is_closed else None,
        )
        rows = op.Sort("descending" if is_high else "ascending", subset.plan(), by.value, count)
        if self.voice.chance("with columns", 0.12):
            said, columns = self._columns(thing, 1)
            return self.voice.say("top columns", top=phrase, columns=said), op.Table(rows, columns)
        return self.voice.say("top", top=phrase, wh=thing.wh), rows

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
        self.voice.shun(" they " in by.noun or not self.is_closed(subset))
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
        self.voice.shun(verb == "total" and not held.adds_up)
        self.voice.shun(held.nouns and held.nouns[0].is_plural)
        return verb, self.voice.say(f"time {verb}" if held.sort == "time" else verb)

    def _aggregated(self, subset: Subset, held: Property) -> Asked:
        verb, how = self._how(held)
        slots: dict[str, str | None] = {"the": self.the(subset), "many": subset.many, "how": how}
        slots |= forms(self.noun_for(held))
        slots["of"] = "of" if verb in ("total", "average") else "among"
        slots["alone"] = "" if held.is_telling and not subset.conditions else None
        if verb in ("total", "average"):
            slots[verb] = ""
            slots["overall"] = self.voice.say(f"{verb} after")
            if held.counted:
                does, slots["things"] = self.voice.pick("phrase", held.counted)
                slots |= asking(does.filled(""))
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
            **asking(does.filled("")),
        )
        return said, op.Aggregate(verb, thing.everything, op.Count(step.follow(IT)))

    def per_node(self, thing: Thing) -> Asked:
        step = self.step([each for each in thing.steps if not each.is_single])
        subset = self.subset(thing, self.voice.pick("size", (0, 0, 0, 1)), depth=0)
        self.voice.shun(subset.after[0].strip())
        if step.amounts and self.voice.chance("by total", 0.35):
            word, value = self.total_over(step, self.held(step.amounts))
            return self.voice.say("per own", what=word, each=subset.one), op.Table(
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
            **asking(does.filled("")),
        )
        rows = step.follow(IT)
        return said, op.Table(subset.plan(), (op.Count(rows) if want == "count" else rows,))

    def per_value(self, thing: Thing) -> Asked:
        return self._grouped(thing, lambda: self.subset(thing, self.voice.chance("size", 0.25), 0))

    def _grouped(self, thing: Thing, members: Callable[[], Subset]) -> Asked:
        voice = self.voice
        held = self.held([each for each in thing.properties if each.is_category])
        subset, word = members(), self.noun_for(held)
        voice.shun(
            held.sort == "flag" or word.one.startswith("number of") or subset.after[0].strip()
        )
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
            voice.shun("<" in sign)
            bound = voice.say(f"number {sign}", n=self.whole(number))
            test = compare(sign, op.Count(IT), op.Constant(number))
            return voice.say("shared values", bound=bound, **slots), op.Where(groups, test)
        end: Any
        if roll < 0.65:
            end, (nth, place) = voice.pivot("end", ("highest", "highest", "lowest")), self.place()
            most = voice.say(f"count {end}", nth=nth, many=subset.many)
            common = f"{nth} {voice.say(f'common {end}')}"
            alone = "" if held.is_telling and not subset.conditions and not held.is_date else None
            ways = {"dated": ""} if held.is_date and voice.is_natural else {"common": common}
            said = voice.say("commonest", most=most, alone=alone, **ways, **slots)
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

    def column_last(self, thing: Thing) -> Asked:
        """ "Find the oldest book. What is its price?"."""
        held = self.held(thing.having("number", "time", "text"))
        if is_one := self.voice.chance("ranked", 0.35):
            the, rows, *_ = self.foremost(self.subset(thing, self.voice.pick("size", (0, 1)), 0))
        else:
            subset = self.subset(thing, self.voice.pick("size", (1, 1, 2)), depth=0)
            the, rows = self.the(subset), subset.plan()
        slots = forms(self.noun_for(held)) | {"its": thing.its}
        said = self.voice.say("then its" if is_one else "then their", the=the, **slots)
        return said, op.Groups(rows, held.of(IT))

    def common_values(self, thing: Thing) -> Asked:
        """The values that enough rows share: counted, or each with a total."""
        voice, many = self.voice, self.kind_noun(thing).many
        held = self.held([each for each in thing.having("text") if each.is_category])
        sign, number = voice.pivot("bound", BOUNDS), voice.pick("few", _FEW[:8])
        voice.shun("<" in sign)
        test = compare(sign, op.Count(IT), op.Constant(number))
        groups, word = op.Where(op.Groups(thing.everything, held.of(IT)), test), self.noun_for(held)
        enough = f"{voice.say(f'number {sign}', n=self.whole(number))} {many}"
        if voice.chance("counted", 0.5):
            return voice.say("count shared", values=word.many, enough=enough), op.Count(groups)
        measured = self.held(thing.having("number"))
        verb, how = self._how(measured)
        what = f"{how} {self.noun_for(measured).one}"
        said = voice.say("per shared", what=what, each=word.one, enough=enough)
        return said, op.Table(groups, (op.Aggregate(verb, IT, measured.of(IT)),))
