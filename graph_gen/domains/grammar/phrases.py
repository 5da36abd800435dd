"""Noun phrases and their plans. They hold conditions, which may hold noun phrases in turn."""

import re
from functools import reduce
from typing import Any, NamedTuple

from graph_gen.domains.grammar.attributes import BOUNDS, IT, Attributes, Condition, compare
from graph_gen.domains.grammar.english import Clause, Noun, clause, degrees
from graph_gen.domains.grammar.lexicon import Lexicon, Property, Step, Thing
from graph_gen.domains.grammar.voice import T, UnsayableError, Voice, words
from macgraph.plan import operations as op

HAS, CONTAINS = clause("has {}"), clause("contains {}")
AGGREGATES = ("total", "total", "average", "average", "average", "maximum", "minimum")


class Entity(NamedTuple):
    """Some nodes that need no test to find: "A", "A's owner", "the oldest book"."""

    text: str
    plan: op.Rows
    is_many: bool = False
    indefinite: str | None = None
    """Any one of several: "a book that A wrote"."""


class Subset(NamedTuple):
    """A noun and whatever narrows it."""

    thing: Thing
    noun: Noun
    conditions: tuple[Condition, ...] = ()
    before: str = ""
    after: tuple[str, str] = ("", "")
    owner: str | None = None
    """ "A's", which may stand for all that comes after the noun."""

    @property
    def one(self) -> str:
        return f"{self.before} {self.noun.one} {self.after[0]}"

    @property
    def many(self) -> str:
        return f"{self.before} {self.noun.many} {self.after[1]}"

    def plan(self, *more: Condition) -> op.Rows:
        """Starts from the named nodes, tests in the order spoken, and subtracts last."""
        conditions = (*self.conditions, *more)
        sets = [each.rows for each in conditions if each.rows and not each.is_out]
        sets = [each for each in sets if not any(_implies(other, each) for other in sets)]
        rows = reduce(lambda a, b: op.Join("&", a, b), sets) if sets else self.thing.everything
        if tests := [each.test for each in conditions if each.test]:
            rows = op.Where(rows, reduce(lambda a, b: op.Logic("and", a, b), tests))
        for each in conditions:
            if each.rows and each.is_out:
                rows = op.Join("-", rows, each.rows)
        return rows


class Measure(NamedTuple):
    """Something to rank by."""

    verb: Any
    value: op.Value
    noun: str
    most: Clause
    """What is said of the first: "has the highest price"."""
    adjective: str | None = None
    """A superlative: "dearest"."""
    is_telling: bool = False


class Phrases(Attributes):
    def __init__(self, lexicon: Lexicon, voice: Voice) -> None:
        super().__init__(voice)
        self.lexicon = lexicon
        self._spent: set[object] = set()
        self.favoured: set[object] = set()
        """Steps and attributes to choose before any other."""
        self.head: Subset | None = None
        """What the next subset of its kind starts from, in place of the kind's noun."""

    def _unspent(self, options: list[T]) -> list[T]:
        left = [each for each in options if each not in self._spent]
        return [each for each in left if each in self.favoured] or left

    def held(self, options: list[Property]) -> Property:
        """An attribute that the question has not used yet."""
        chosen = self.voice.pick("attribute", self._unspent(options))
        self._spent.add(chosen)
        return chosen

    def step(self, options: list[Step]) -> Step:
        """One that does not undo an earlier step. Between nodes of one kind, its way may turn."""
        step = self.voice.pick("step", self._unspent(options))
        if step.is_loop and step.back is not step and step.back in options:
            step = self.voice.pivot("direction", (step, step.back))
        self._spent.update([step.back] if step.is_loop else [step, step.back])
        return step

    def kind_noun(self, thing: Thing) -> Noun:
        return self.voice.pick("kind", thing.nouns)

    def role(self, step: Step) -> Noun | None:
        """What the far end of a step is to its start."""
        is_plain = step.is_only_way and (HAS in step.verbs or not self.voice.is_natural)
        if is_plain and not step.is_single and self.voice.chance("plain role", 0.5):
            return self.kind_noun(step.end)
        return self.voice.any_of("role", step.roles)

    def reaching(self, step: Step) -> tuple[Clause, Noun]:
        """A verb and a noun for its object: "wrote" and "book", or "has" and "author"."""
        role = self.role(step)
        if role and (not step.plain_verbs or self.voice.chance("has role", 0.4)):
            return HAS, role
        return self.voice.pick("verb", step.plain_verbs), self.kind_noun(step.end)

    # Sets

    def subset(self, thing: Thing, size: int, depth: int = 1) -> Subset:
        """With this many conditions, the last of which may go `depth` steps further."""
        found = Subset(thing, self.kind_noun(thing))
        if self.head and self.head.thing is thing:
            found, self.head = self.head, None
        elif size and thing.steps and self.voice.chance("owned", 0.3):
            found, size = self.owned(thing, depth if size == 1 else 0) or found, size - 1
        for left in reversed(range(size)):
            found = self.narrowed(found, self.condition(thing, 0 if left else depth))
        return found

    def owned(self, thing: Thing, depth: int) -> Subset | None:
        """ "Authors of A"."""
        step = self.step(thing.steps).back
        if step.is_single or not (role := self.role(step)):
            return None
        owner = self.entity(step.start, depth)
        after = f"of {owner.text}"
        condition = Condition(None, rows=step.follow(owner.plan))
        return Subset(thing, role, (condition,), "", (after, after), _possessive(owner))

    def narrowed(self, subset: Subset, condition: Condition) -> Subset:
        is_plain = subset.noun in subset.thing.nouns
        if condition.noun and is_plain and not subset.before and self.voice.chance("head", 0.7):
            return subset._replace(noun=condition.noun, conditions=(condition, *subset.conditions))
        if condition.adjective and not subset.before and self.voice.chance("adjective", 0.65):
            conditions = (condition, *subset.conditions)
            return subset._replace(conditions=conditions, before=condition.adjective)
        self.voice.shun(subset.after[0].strip() or condition.is_single)
        joins = bool(subset.after[0]) and not subset.after[0].startswith(("of ", "for ", "in "))
        one, many = self.modifier(subset.thing, condition, is_full=joins)
        joint = self.voice.say("but" if condition.is_out else "and") if joins else ""
        after = f"{subset.after[0]} {joint} {one}", f"{subset.after[1]} {joint} {many}"
        return subset._replace(conditions=(*subset.conditions, condition), after=after, owner=None)

    def modifier(self, thing: Thing, condition: Condition, is_full: bool) -> tuple[str, str]:
        said, roll = condition.clause, self.voice.fraction("modifier")
        if condition.relative and (not said or roll < 0.35):
            return condition.relative, condition.relative
        if not said:
            raise UnsayableError("no clause")
        if said.reduced and roll > 0.45 and not is_full:
            return said.reduced, said.reduced
        that = self.voice.say("who" if thing.is_person else "that")
        return f"{that} {said.finite[0]}", f"{that} {said.finite[1]}"

    def is_closed(self, subset: Subset) -> bool:
        """Whether more words after it can only be about its own noun."""
        after = subset.after[0]
        return not after.strip() or (after.endswith("\x03") and not self.voice.is_natural)

    def the(self, subset: Subset) -> str:
        if subset.owner and self.voice.chance("possessive", 0.5):
            return f"{subset.owner} {subset.before} {subset.noun.many}"
        return f"the {subset.many}"

    def entity(self, thing: Thing, depth: int) -> Entity:
        roll = self.voice.fraction("entity")
        if depth and roll < 0.06:
            return self.foremost(Subset(thing, self.kind_noun(thing)))
        if depth and roll < 0.3 and any(each not in self._spent for each in thing.steps):
            return self.reached(self.step(thing.steps).back, depth - 1)
        return Entity(*self.name(thing))

    def reached(self, step: Step, depth: int) -> Entity:
        """ "The author of A", "the books that A wrote"."""
        start = self.entity(step.start, depth)
        is_many = not step.is_single or start.is_many
        is_many = is_many and not (step.end.is_person and self.voice.chance("just one", 0.3))
        plan, role = step.follow(start.plan), self.role(step)
        if role and self.voice.chance("by role", 0.65):
            said = self.voice.say("role", role=role[is_many], of=start.text, s=_possessive(start))
            return Entity(said, plan, is_many)
        after = self.modifier(step.end, self.related(step.back, start), is_full=False)
        word = self.kind_noun(step.end)
        some = self.voice.say("some", one=f"{word.one} {after[0]}", many=f"{word.many} {after[1]}")
        said = f"the {word[is_many]} {after[is_many]}"
        return Entity(said, plan, is_many, some if is_many else None)

    def foremost(self, subset: Subset) -> Entity:
        """ "The oldest book", "the writer with the most books"."""
        ordinal, place = self.place()
        by = self.measure(subset.thing, ordinal)
        plan = op.Rank(by.verb, subset.plan(), by.value, place)
        if by.adjective and subset.owner and self.voice.chance("possessive", 0.6):
            said = f"{subset.owner} {ordinal} {by.adjective} {subset.before} {subset.noun.one}"
        elif by.adjective:
            said = f"the {ordinal} {by.adjective} {subset.one}"
        elif self.is_closed(subset):
            said = f"the {subset.one} {self.modifier(subset.thing, Condition(by.most), False)[0]}"
        else:
            raise UnsayableError("it could be about the last noun")
        return Entity(said, plan)

    # Conditions

    def condition(self, thing: Thing, depth: int) -> Condition:
        roll = self.voice.fraction("condition")
        if roll < 0.03 and thing.names:
            return self.on_spelling(thing)
        if not thing.steps or (roll < 0.52 and not self._spent.issuperset(thing.properties)):
            return self.on_attribute(thing, self.held(thing.properties))
        step, roll = self.step(thing.steps), self.voice.fraction("relation test")
        if roll < 0.55:
            self.voice.shun(step.back.is_single)
            return self.on_named(step, depth)
        if roll < 0.66:
            return self.on_pair(step)
        return self.on_related(step, IT, depth)

    def on_named(self, step: Step, depth: int) -> Condition:
        return self.perhaps_related(step, self.entity(step.end, depth))

    def perhaps_related(self, step: Step, other: Entity) -> Condition:
        """Related or not. Of several nodes, any one will do."""
        is_out = self.is_denied(7)
        if other.is_many and is_out:
            other = other._replace(text=f"any of {other.text}")
        elif other.indefinite and self.voice.chance("indefinite", 0.5):
            other = other._replace(text=other.indefinite)
        return self.related(step, other, is_out)

    def related(self, step: Step, other: Entity, is_out: bool = False) -> Condition:
        """That a row leads, by this step, to the other."""
        voice, said, relative, inverted = self.voice, None, None, None
        # "The customer that has order 7" and "the manager that A has as manager" are not English.
        verbs, verbs_back = step.verbs, step.back.verbs
        if voice.is_natural:
            verbs = [each for each in verbs if each != HAS]
            verbs_back = [it for it in step.back.plain_verbs if not (verbs and is_passive(it))]
        if verbs:
            said = self.denied(voice.pick("verb", verbs), is_out, may_never=True)
            said = said.filled(other.text)
        elif role := voice.any_of("role", step.back.roles):
            voice.shun(role in step.start.nouns)
            article = "the" if step.back.is_single else "a~"
            said = self.denied(clause(f"is {article} {role.one} of {{}}"), is_out).filled(
                other.text
            )
        if verbs_back and isinstance(other.plan, op.Find):
            back = self.denied(voice.pick("verb back", verbs_back), is_out).filled("")
            is_plainer = voice.is_natural and not is_out and step.back.verbs == [CONTAINS]
            if not is_plainer:  # "In A" beats "that A contains".
                relative = voice.say("gap", subject=other.text, does=back.finite[0])
            inverted = f"{back.auxiliary[0]} {other.text} {back.bare[0]}"
        if step.roles and step.is_single and voice.chance("whose", 0.3):
            role = voice.pick("role", step.roles)
            relative = f"whose {role.one} is {'not' * is_out} {other.text}"
        is_telling = step.is_telling and step.back.is_telling
        rows = step.back.follow(other.plan)
        is_single = step.back.is_single and not other.is_many
        voice.shun(is_out and (is_single or other.is_many or step.back.verbs == [HAS]))
        return Condition(
            said, None, rows, is_out, relative, inverted, None, is_telling, None, is_single
        )

    def on_pair(self, step: Step) -> Condition:
        """Both, either, neither, or one but not the other, of two named nodes."""
        self.voice.shun(step.back.is_single or HAS in step.verbs)
        ways = ("either", "neither") + ("both", "both", "but not") * (not step.is_single)
        way = self.voice.pivot("pair", (*ways, "either"))
        (one, first), (other, second) = self.name(step.end), self.name(step.end)
        sign: Any = {"both": "&", "but not": "-"}.get(way, "|")
        rows = op.Join(sign, step.back.follow(first), step.back.follow(second))
        said = self.voice.pick("verb", step.verbs).filled(self.voice.say(way, a=one, b=other))
        inverted = None
        is_plain = any(not is_passive(each) for each in step.back.plain_verbs)
        is_plain |= not self.voice.is_natural
        if step.back.verbs and is_plain and way in ("both", "either"):
            back = self.voice.pick("verb back", step.back.verbs).filled("")
            many, pair = way == "both", self.voice.say(f"subject {way}", a=one, b=other)
            inverted = f"{back.auxiliary[many]} {pair} {back.bare[many]}"
        is_telling = step.is_telling and step.back.is_telling
        return Condition(said, None, rows, way == "neither", None, inverted, None, is_telling)

    def on_related(self, step: Step, row: op.Rows, depth: int) -> Condition:
        """How many nodes a step leads to, and of what sort."""
        voice, roll = self.voice, self.voice.fraction("quantifier")
        verb, word = self.reaching(step)
        others, rows = Subset(step.end, word), step.follow(row)
        if roll > 0.95 and row is IT and not step.is_single:
            name, find = self.name(step.end)
            said = voice.pick("verb", step.verbs).filled(voice.say("only name", name=name))
            return Condition(said, op.Only(rows, find))
        if (
            roll > 0.89
            and not voice.is_natural
            and step.amounts
            and not step.is_single
            and row is IT
        ):
            return self._on_total(step)
        narrowed: op.Rows = rows
        if depth and roll > 0.45 and voice.chance("two steps", 0.15):
            others, narrowed = self._two_steps(others, rows)
        elif (
            depth and step.end.properties and voice.chance("of a sort", 0.55 + 0.3 * step.is_single)
        ):
            others, narrowed = self._of_a_sort(others, rows)
            if roll > 0.72 and not step.is_single:
                voice.shun(verb.finite[0].count(" ") > 1)
                said = verb.filled(voice.say("only", many=others.many))
                return Condition(said, op.Only(rows, others.plan()))
        if roll < 0.45 and not step.is_single:
            return self._on_count(step, verb, others, op.Count(narrowed), row)
        slots = {"one": others.one, "many": None if step.is_single else others.many}
        slots["single"] = "" if step.is_single else None
        voice.shun((step.is_single or row is not IT) and not others.conditions)
        if row is not IT or not self.voice.pivot("denial", (True, False)):
            some = "at least one" if voice.is_natural and not others.conditions else "some"
            return Condition(verb.filled(voice.say(some, **slots)), op.Exists(narrowed))
        if voice.chance("no", 0.5):
            said = verb.filled(voice.say("none", **slots))
        else:
            said = self.denied(verb, may_never=True).filled(voice.say("any", **slots))
        return Condition(said, op.Not(op.Exists(narrowed)))

    def _of_a_sort(self, others: Subset, rows: op.Rows) -> tuple[Subset, op.Rows]:
        inner = self.on_attribute(others.thing, self.held(others.thing.properties))
        self.voice.shun(inner.clause and not inner.clause.is_deniable)
        return self.narrowed(others, inner), op.Where(rows, inner.test) if inner.test else rows

    def _two_steps(self, others: Subset, rows: op.Rows) -> tuple[Subset, op.Rows]:
        """ "Book that is by a Polish writer": the plan goes on to the writer, and tests that."""
        step = self.step(others.thing.steps)
        verb, word = self.reaching(step)
        last, rows = self._of_a_sort(Subset(step.end, word), step.follow(rows))
        return self.narrowed(others, Condition(verb.filled(f"a~ {last.one}"))), rows

    def _on_count(
        self, step: Step, verb: Clause, others: Subset, count: op.Count, row: op.Rows
    ) -> Condition:
        sign = self.voice.pivot("bound", BOUNDS)
        if not others.conditions and sign != "==" and self.voice.chance("than another", 0.15):
            self.voice.shun("=" in sign)
            name, find = self.name(step.start)
            said = self.voice.say(f"count {sign}", many=others.many, other=name)
            return Condition(verb.filled(said), compare(sign, count, op.Count(step.follow(find))))
        number = self.voice.pick("count", (1, 1, 2, 2, 2, 3, 3, 3, 4, 5, 5, 6, 8, 10, 12, 20))
        number += number == 1 and sign in (">=", "<")  # Those are "some" and "none".
        self.voice.shun("<" in sign and (number == 1 or others.conditions or row is not IT))
        bound = self.voice.say(f"number {sign}", n=self.whole(number))
        said = f"{bound} {others.one if number == 1 and 'or ' not in bound else others.many}"
        return Condition(verb.filled(said), compare(sign, count, op.Constant(number)))

    def _on_total(self, step: Step) -> Condition:
        held, sign = self.held(step.amounts), self.voice.pivot("bound", BOUNDS[:-1])
        word, value = self.total_over(step, held)
        amount = self.amount(held, self.voice.fraction("amount"))
        said = f"a~ {word} {self.voice.say(f'level {sign}', n=amount.text)}"
        return Condition(HAS.filled(said), compare(sign, value, amount.plan))

    # Measures

    def total_over(self, step: Step, held: Property) -> tuple[str, op.Value]:
        """ "Average book price", for each row. The attribute is of the step's end or its edges."""
        verb: Any = self.voice.pivot("aggregate", ("total", "average"))
        if step.edges and held in step.edges.properties:
            rows: op.Rows = step.edges_of(IT)
            role = self.voice.any_of("edge", step.edges.nouns)
        else:
            rows, role = step.follow(IT), self.role(step)
        if not role:
            raise UnsayableError("no role")
        self.voice.shun(verb == "total" and not held.adds_up)
        slots = {"how": self.voice.say(verb), "one": role.one, "many": role.many}
        slots["their"] = step.start.its
        said = self.voice.say("total over", noun=self.noun_for(held).one, **slots)
        return said, op.Aggregate(verb, rows, held.of(IT))

    def measure(self, thing: Thing, ordinal: str = "") -> Measure:
        voice = self.voice
        verb = voice.pivot("end", ("highest", "highest", "lowest"))
        ordered = [each for each in thing.having("number", "time") if each not in self._spent]
        steps = [each for each in thing.steps if not each.is_single]
        if ordered and (not steps or voice.chance("by attribute", 0.62)):
            return self._by_attribute(self.held(ordered), verb, ordinal)
        step = self.step(steps)
        voice.shun(ordinal and verb == "lowest")
        if step.amounts and voice.chance("by total", 0.25):
            word, value = self.total_over(step, self.held(step.amounts))
            most = HAS.filled(f"the {ordinal} {voice.say(f'number {verb}')} {word}")
            return Measure(verb, value, word, most)
        does, others = self.reaching(step)
        subset, rows = Subset(step.end, others), step.follow(IT)
        count, done = op.Count(rows), re.fullmatch(r"(\w+ed) by \{\}", does.reduced)
        if step.end.properties and voice.chance("of a sort", 0.12):
            subset, passing = self._of_a_sort(subset, rows)
            voice.shun(subset.before)  # "The most senior reviewers" would be read another way.
            count = op.Count(passing)
        elif done and step.is_telling and voice.chance("most done", 0.35):
            most_done = f"{voice.say(f'often {verb}')} {done[1]}"
            most = clause("is {}").filled(f"the {ordinal} {most_done}")
            return Measure(verb, count, f"number of times {done[1]}", most, most_done)
        most = does.filled(voice.say(f"count {verb}", nth=ordinal, many=subset.many))
        they = "" if does is HAS else f"they {does.filled('').finite[1]}"
        word = f"number of {subset.many} {they}"
        if does is HAS and not subset.conditions and voice.chance("as a count", 0.2):
            word = f"{others.one} count"
        return Measure(verb, count, word, most, None, step.is_telling and does != HAS)

    def _by_attribute(self, held: Property, verb: str, ordinal: str) -> Measure:
        voice, word, roll = self.voice, self.noun_for(held), self.voice.fraction("most")
        is_high, adjective = verb == "highest", None
        same, opposite = (held.high, held.low) if is_high else (held.low, held.high)
        if same and roll < 0.55:
            adjective = degrees(voice.pick("adjective", same))[1]
            other = voice.any_of("antonym", opposite)
            if other and degrees(other)[0].startswith("more ") and voice.chance("least", 0.4):
                adjective = f"least {other}"
            most = clause("is {}").filled(f"the {ordinal} {adjective}")
        elif held.sort == "time" and held.dated and roll < 0.8:
            when = voice.say(f"when {verb}", nth=ordinal, first=None if ordinal else "")
            most = voice.pick("phrase", held.dated).filled(when)
        elif held.sort == "number" and held.counted and roll < 0.75:
            does, things = voice.pick("phrase", held.counted)
            most = does.filled(voice.say(f"count {verb}", nth=ordinal, many=things))
        elif word.one in words("merits") | words("placings") and roll < 0.9:
            best = "best" if is_high == (word.one in words("merits")) else "worst"
            most = HAS.filled(f"the {ordinal} {best} {word.one}")
        else:
            most = HAS.filled(f"the {ordinal} {voice.say(f'{held.sort} {verb}')} {word.one}")
        return Measure(verb, held.of(IT), word.one, most, adjective, held.is_telling)


def _implies(rows: op.Rows, role: op.Rows) -> bool:
    """Whether a role adds nothing: whoever directed A is a director."""
    match rows, role:
        case op.Follow() as step, op.Follow(op.All()) as whole if rows is not role:
            return (step.along, step.direction) == (whole.along, whole.direction)
    return False


def is_passive(verb: Clause) -> bool:
    return verb.finite[0].endswith(" by {}")


def _possessive(owner: Entity) -> str | None:
    is_short = isinstance(owner.plan, op.Find) or owner.text.count("'s ") == 1
    return (
        f"{owner.text}'s" if is_short and not owner.is_many and owner.text[:4] != "the " else None
    )
