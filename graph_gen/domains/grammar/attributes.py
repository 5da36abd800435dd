"""What may be said of one node or edge by its attributes, with the test that it stands for."""

import re
from typing import Any, NamedTuple

from graph_gen.domains.grammar.english import Clause, Noun, clause, degrees, noun
from graph_gen.domains.grammar.lexicon import Property, Thing
from graph_gen.domains.grammar.literals import Literal, Literals
from graph_gen.domains.grammar.voice import UnsayableError, mark, words
from macgraph.graph.schema import NAME
from macgraph.graph.units import SPELLINGS
from macgraph.plan import operations as op

IT = op.It()
BOUNDS = (">", ">", ">", "<", "<", "<", ">=", ">=", "<=", "<=", "==")
_COMPLEMENT = {">=": "<", "<=": ">", "!=": "=="}
_HAS, _IS = clause("has {}"), clause("is {}")


class Condition(NamedTuple):
    """Either a test of a row, or a set that it is in or out of. It has one wording or more."""

    clause: Clause | None
    test: op.Value | None = None
    rows: op.Rows | None = None
    is_out: bool = False
    relative: str | None = None
    """As it follows a noun, if that is not by its clause: "whose price is 5", "that A wrote"."""
    inverted: str | None = None
    """As it follows "which books": "did A write"."""
    adjective: str | None = None
    is_telling: bool = False
    """Whether it says which kind is meant, so that "who" or "what" is enough."""
    noun: Noun | None = None
    """What may stand for the kind's noun and the condition together: "strikers"."""
    is_single: bool = False
    """Whether no more than one row can meet it."""


def compare(sign: Any, left: op.Value, right: op.Value) -> op.Compare:
    return op.Compare(sign, left, right)


def negation(test: op.Value) -> op.Value:
    return test.of if isinstance(test, op.Not) else op.Not(test)


def forms(word: Noun) -> dict[str, str]:
    """The slots that an attribute's noun fills."""
    many = word.is_plural
    a_noun = word.one if many else f"a~ {word.one}"
    return {"noun": word.one, "nouns": word.many, "a_noun": a_noun, "be": "are" if many else "is"}


class Attributes(Literals):
    def is_denied(self, one_in: int = 5) -> bool:
        return self.voice.pivot("denial", (True,) + (False,) * (one_in - 1))

    def denied(self, said: Clause, is_denied: bool = True, may_never: bool = False) -> Clause:
        if not is_denied:
            return said
        if not said.is_deniable:
            raise UnsayableError("a double denial")
        return said.denied(self.voice.pick("not", ("not", "n't", "never")[: 2 + may_never]))

    def noun_for(self, held: Property) -> Noun:
        return self.voice.pick("attribute noun", held.nouns)

    def on_attribute(self, thing: Thing, held: Property, row: op.Rows = IT) -> Condition:
        roll, is_listed = self.voice.fraction("attribute test"), row is IT
        if held.sort == "flag":
            found = self._flag(held, row)
        elif roll < 0.05 and is_listed:
            found = self._missing(held)
        elif held.sort == "text":
            found = self._text(thing, held, row)
        elif thing.names and roll < (0.17 if is_listed else 0.5):
            found = self._against_other(thing, held, row)
        elif roll < 0.22 and is_listed and held.sort == "number":
            found = self._against_average(thing, held)
        else:
            found = self._time(held, row) if held.sort == "time" else self._number(held, row)
        return found._replace(is_telling=held.is_telling)

    def on_spelling(self, thing: Thing, held: Property | None = None) -> Condition:
        """Of a text attribute, or else of the name."""
        sign = self.voice.pivot("text test", ("starts_with", "ends_with", "contains"))
        name = self.voice.pick("spelt", held.given.values if held else thing.names)
        parts = name.split() if self.voice.chance("whole word", 0.5) else []
        size = self.voice.pick("letters", (1, 1, 2, 3, 4))
        part = (parts or [name[-size:]])[-1] if sign == "ends_with" else (parts or [name[:size]])[0]
        part = part.strip()
        is_word = len(parts) > 1 and len(part) > 3 and part.isalpha()
        self.voice.shun(not is_word and (parts or sign != "starts_with" or not part.isalpha()))
        quote = self.voice.pick("quote", ('"',) if self.voice.is_natural else ("", "", '"', "'"))
        sort = "word" if parts else "letter" if size == 1 else "letters"
        said = self.voice.say("part", part=f"{quote}{mark(part, part)}{quote}", sort=sort)
        test = compare(sign, op.Get(IT, held.name if held else NAME), op.Constant(part))
        is_denied = self.is_denied(8)
        does = self.denied(clause(self.voice.say(sign) + " {}"), is_denied).filled(said)
        slots = {"does": does.finite[0], "do": does.finite[1], "doing": does.reduced or None}
        slots |= forms(self.noun_for(held) if held else noun("name"))
        has = _HAS.filled(self.voice.say("a name that", **slots))
        is_bare = not held and sign != "contains" and self.voice.chance("bare spelling", 0.3)
        return Condition(
            does if is_bare else has,
            op.Not(test) if is_denied else test,
            relative=self.voice.say("whose name", **slots),
        )

    def _flag(self, held: Property, row: op.Rows) -> Condition:
        is_false = self.is_denied(3)
        if is_false and held.when_false and (row is not IT or self.voice.chance("antonym", 0.5)):
            said = self.voice.pick("flag", held.when_false)
            self.voice.shun(row is not IT and not said.is_deniable)
            if row is not IT and said.bare[0].startswith(("not ", "never ")):
                raise UnsayableError("a denial in a yes-or-no question")
        elif is_false and row is not IT:
            raise UnsayableError("a denial in a yes-or-no question")
        else:
            said = self.denied(self.voice.pick("flag", held.when_true), is_false)
        is_word = said.auxiliary[0] == "is" and " " not in said.bare[0].strip()
        is_word = is_word and said.bare[0] not in words("never before a noun")
        test = op.Not(held.of(row)) if is_false else held.of(row)
        return Condition(said, test, adjective=said.bare[0] if is_word else None)

    def _missing(self, held: Property) -> Condition:
        key = self.voice.pivot("missing", ("missing", "missing", "missing", "recorded"))
        slots, test = forms(self.noun_for(held)), op.Missing(held.of(IT))
        return Condition(
            _HAS.filled(self.voice.say(f"has {key}", **slots)),
            test if key == "missing" else op.Not(test),
            relative=self.voice.say(f"whose {key}", **slots),
        )

    def _text(self, thing: Thing, held: Property, row: op.Rows) -> Condition:
        values = [self.unused("value", held.given.values)]
        is_denied = row is IT and self.is_denied()
        joint = ""
        if row is IT and self.voice.chance("two values", 0.13):
            values.append(self.unused("value", held.given.values))
            may_both = held.given.several and not is_denied
            joint = self.voice.pivot("joint", ("or", "and")) if may_both else "or"
        sign = "!=" if is_denied else "=="
        tests = [compare(sign, held.of(row), op.Constant(each)) for each in values]
        test: op.Value = tests[0]
        if joint:
            test = op.Logic("and" if is_denied or joint == "and" else "or", *tests)
        one = f" {joint} ".join(mark(each, each) for each in values)
        many = f" {joint} ".join(mark(noun(each).many, each) for each in values)
        if held.says and self.voice.chance("says", 0.68):
            phrase = self.voice.pick("phrase", held.says)
            is_adjective = bool(re.fullmatch(r"(is|was) \{\}|is an? \{\} \w+", phrase))
            if joint and phrase.endswith("{}") and "a {}" not in phrase and not is_denied:
                one = self.voice.say(f"two {joint}", pair=one)
            said = self.denied(clause(phrase), is_denied).filled(one, many)
            if is_denied:
                return Condition(said, test)
            head = Noun(one, many) if held.is_telling and phrase.endswith(" a {}") else None
            is_head = joint != "and" and phrase.startswith(("is a ", "was a ", "works as "))
            return Condition(
                said, test, adjective=one if is_adjective else None, noun=head if is_head else None
            )
        slots = forms(self.noun_for(held)) | {"value": one}
        key = "other value" if is_denied else "value"
        if held.given.several:
            said = _HAS.filled(self.voice.say("has among", **slots))
            relative = self.voice.say(f"whose list {key}", **slots)
            return Condition(self.denied(said, is_denied), test, relative=relative)
        is_adjective = held.has_own_values and not is_denied and not held.given.unique
        if self.voice.is_natural and not is_denied:
            said, is_adjective = (
                clause(f"has {{}} as {thing.its} {slots['noun']}").filled(one),
                False,
            )
        else:
            said = _HAS.filled(self.voice.say(f"has {key}", **slots))
        return Condition(
            said,
            test,
            relative=self.voice.say(f"whose {key}", **slots),
            adjective=one if is_adjective else None,
        )

    def _number(self, held: Property, row: op.Rows) -> Condition:
        voice = self.voice
        sign = voice.pivot("bound", (*BOUNDS, *BOUNDS, "==", "between", "between", "!="))
        voice.shun(sign == "!=" or (sign == "==" and not held.is_category))
        phrases = held.says if sign == "==" else held.measured
        phrase = voice.any_of("phrase", phrases) if voice.chance("says", 0.55) else None
        unit = ""
        if held.unit and phrase:
            after = phrase.split("{}")[1].split()[:1]
            if after and SPELLINGS.get(after[0]) == held.unit:
                unit, phrase = after[0], phrase.replace(f"{{}} {after[0]}", "{}")
        elif held.unit in SPELLINGS and voice.chance("unit", 0.5):
            unit = held.unit
        at = voice.fraction("amount")
        if sign == "between":
            if unit and phrase:
                phrase = phrase.replace("{}", f"{{}} {unit}")
            ends = self.amount(held, at * 0.6), self.amount(held, at * 0.6 + 0.35)
            bound, test = self._between("between", held.of(row), *ends)
            return self._bounded(held, phrase, bound, bound, test)
        amount = self.amount(held, at, unit)
        test = compare(sign, held.of(row), amount.plan)
        by_denial = sign == "!=" or (sign in (">=", "<=") and voice.chance("by denial", 0.12))
        if phrase and row is IT and by_denial:
            bound = voice.say(f"plain {_COMPLEMENT[sign]}", n=amount.text)
            return Condition(self.denied(clause(phrase)).filled(bound), test)
        adjectives = {">": held.high, "<": held.low}.get(sign)
        if adjectives and not phrase and voice.chance("comparative", 0.5 if unit else 0.1):
            more = degrees(voice.pick("adjective", adjectives))[0]
            return Condition(_IS.filled(f"{more} than {amount.text}"), test)
        if phrase and phrase not in held.measured and not unit:
            return Condition(clause(phrase).filled(amount.text), test)
        bound = voice.say(f"amount {sign}", n=amount.text)
        level = voice.say(f"level {sign}", n=amount.text)
        return self._bounded(held, phrase, bound, level, test)

    def _between(
        self, key: str, value: op.Value, low: Literal, high: Literal
    ) -> tuple[str, op.Value]:
        if not float(str(low.plan.value)) < float(str(high.plan.value)):
            raise UnsayableError("an empty range")
        test = op.Logic("and", compare("<=", low.plan, value), compare("<=", value, high.plan))
        return self.voice.say(key, low=low.text, high=high.text), test

    def _bounded(
        self, held: Property, phrase: str | None, bound: str, level: str, test: op.Value
    ) -> Condition:
        if phrase:
            return Condition(clause(phrase).filled(bound), test)
        word = self.noun_for(held)
        if self.voice.is_natural and word.one.startswith("number of "):
            return Condition(_HAS.filled(f"{bound} {word.one.removeprefix('number of ')}"), test)
        slots = forms(word) | {
            "bound": bound,
            "level": level,
            "is_level": level.removeprefix("of "),
        }
        has = self.voice.say("has many" if word.is_plural else "has level", **slots)
        return Condition(_HAS.filled(has), test, relative=self.voice.say("whose level", **slots))

    def _time(self, held: Property, row: op.Rows) -> Condition:
        voice = self.voice
        sign = voice.pivot("bound", (*BOUNDS, "==", "==", "==", "between", "decade"))
        grain = voice.pick("grain", ("year", "year", "month", "day")) if held.is_date else "year"
        at, value = voice.fraction("amount"), held.of(row)
        if sign == "between":
            ends = self.time(held, at * 0.6, "year"), self.time(held, at * 0.6 + 0.4, "year")
            when, test = self._between("time between", value, *ends)
        else:
            time = self.time(held, at, "decade" if sign == "decade" else grain)
            prep = "on" if grain == "day" and sign != "decade" else "in"
            sign = "==" if sign == "decade" else sign
            when = voice.say(f"time {sign}", n=time.text, prep=prep)
            test = compare(sign, value, time.plan)
        if held.dated and voice.chance("says", 0.8):
            said = voice.pick("phrase", held.dated)
            if sign == "==" and row is IT and isinstance(test, op.Compare) and self.is_denied(8):
                said, test = self.denied(said), compare("!=", value, test.right)
            return Condition(said.filled(when), test)
        slots = forms(self.noun_for(held)) | {"when": when}
        has = _HAS.filled(voice.say("has time", **slots))
        return Condition(has, test, relative=voice.say("whose time", **slots))

    def _against_other(self, thing: Thing, held: Property, row: op.Rows) -> Condition:
        sign = self.voice.pivot("bound", (">", ">", ">", "<", "<", "<", ">=", "<="))
        self.voice.shun("=" in sign)
        name, other = self.name(thing)
        return self._than(held, sign, name, compare(sign, held.of(row), held.of(other)))

    def _against_average(self, thing: Thing, held: Property) -> Condition:
        sign = self.voice.pivot("bound", (">", "<"))
        test = compare(sign, held.of(IT), op.Aggregate("average", thing.everything, held.of(IT)))
        if self.voice.chance("than average", 0.5):
            return self._than(held, sign, self.voice.say("the average"), test)
        side = "above" if sign == ">" else "below"
        slots = forms(self.noun_for(held)) | {"side": side, side: ""}
        has = _HAS.filled(self.voice.say("has average", **slots))
        return Condition(has, test, relative=self.voice.say("whose average", **slots))

    def _than(self, held: Property, sign: str, other: str, test: op.Value) -> Condition:
        voice, roll = self.voice, self.voice.fraction("than")
        adjectives = held.low if sign == "<" else held.high
        if adjectives and roll < 0.5:
            plain = voice.pick("adjective", adjectives)
            said = voice.say(f"is {sign}", plain=plain, more=degrees(plain)[0], other=other)
            return Condition(_IS.filled(said), test)
        if held.sort == "time" and held.dated and roll < 0.85:
            when = voice.say(f"when {sign}", other=other)
            return Condition(voice.pick("phrase", held.dated).filled(when), test)
        if held.sort == "number" and held.counted and roll < 0.75:
            verb, things = voice.pick("phrase", held.counted)
            return Condition(
                verb.filled(voice.say(f"count {sign}", many=things, other=other)), test
            )
        slots = forms(self.noun_for(held))
        than = voice.say(f"{held.sort} than {sign}")
        has = voice.say(
            "has than" if sign[1:] else "has than strictly", than=than, other=other, **slots
        )
        return Condition(_HAS.filled(has), test)
