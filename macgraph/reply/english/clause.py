"""A clause, and the forms that it takes: after a noun, in a statement, in a question."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from macgraph.graph.words import series, with_article
from macgraph.reply.english.writing import Many, is_plural, words

# Stand for the thing that a clause is about, until it is known whether that is one thing or many.
IT, ITS = "\ue000", "\ue001"
_ANY_ONE = re.compile(r"^(a|an|any) ")


class Verb(NamedTuple):
    one: str
    many: str
    helpers: tuple[str, str] | None = None
    """What asks and denies for it, in the singular and the plural. "Be" needs none."""
    base: str = ""

    def said(self, is_many: bool, negated: bool) -> str:
        if negated and self.helpers:
            return f"{self.helpers[is_many]} not {self.base}"
        return (self.many if is_many else self.one) + " not" * negated

    def asked(self, subject: str, is_many: bool, negated: bool) -> str:
        opening = self.helpers[is_many] if self.helpers else self.said(is_many, False)
        return words(opening, subject, "not" * negated, self.base)


def present(one: str, base: str) -> Verb:
    return Verb(one, base, ("does", "do"), base)


def past(form: str, base: str) -> Verb:
    return Verb(form, form, ("did", "did"), base)


BE, WAS, HAVE = Verb("is", "are"), Verb("was", "were"), present("has", "have")
SERVE, INCLUDE = present("serves", "serve"), present("includes", "include")


class Subject(NamedTuple):
    """What the words of a clause have to agree with."""

    is_many: bool = False
    is_person: bool = False

    @property
    def that(self) -> str:
        return "who" if self.is_person else "that"


@dataclass(frozen=True)
class Clause:
    """Something said of a thing: that it is "adjacent to" "Bank", or has "toilets"."""

    verb: Verb = BE
    link: str = ""
    other: str = ""
    negated: bool = False
    whose: str = ""
    """It is said of this attribute of the thing."""
    inverted: bool = False
    """The thing is the object, and `other` the subject: "that Ann reports to"."""
    parts: tuple[Clause, ...] = ()
    """It only joins these, by the word in `link`."""
    is_adjective: bool = False
    """`other` is one word, which goes before a noun."""
    is_nested: bool = False
    """`other` has clauses of its own, which would claim whatever came after them."""
    binds: bool = False
    """IT and ITS in it are the thing that it is about."""

    def opposite(self) -> Clause:
        if self.parts:
            link = "or" if self.link == "and" else "and"
            return replace(self, link=link, parts=tuple(each.opposite() for each in self.parts))
        return replace(self, negated=not self.negated)

    @property
    def is_predicate(self) -> bool:
        """Whether the thing can be its subject."""
        return not self.inverted and all(each.is_predicate for each in self.parts)

    @property
    def is_short(self) -> bool:
        """Whether it can follow a noun with no "that": "on the Red line", "with toilets"."""
        if self.parts or self.whose or self.inverted or self.is_adjective:
            return False
        is_noun = (self.link or self.other).startswith(("the ", "a ", "an ", "one of "))
        return self.verb == HAVE or (self.verb in (BE, WAS) and not is_noun)

    def after_noun(self, subject: Subject) -> str:
        if self.is_short:
            opening = ("with", "without") if self.verb == HAVE else ("", "not")
            text = words(opening[self.negated], self._rest)
        elif self.whose:
            said = self.verb.said(is_plural(self.whose), self.negated)
            text = words("whose", self.whose, said, self._rest)
        elif self.is_predicate:
            text = words(subject.that, self.predicate(subject))
        elif self.parts:
            text = f" {self.link} ".join(each.after_noun(subject) for each in self.parts)
        else:
            actor, negated = self._actor
            said = self.verb.said(isinstance(self.other, Many), negated)
            text = words("that", actor, said, self.link)
        return self._bound(text, subject)

    def predicate(self, subject: Subject) -> str:
        if self.whose:
            text = words(HAVE.said(subject.is_many, self.negated), self._possession)
        elif not self.parts:
            text = words(self.verb.said(subject.is_many, self.negated), self._rest)
        else:
            first, *rest = (each.predicate(subject) for each in self.parts)
            verb = first.partition(" ")[0] + " "
            # "Are either in zone 1 or step-free", but "either are in zone 1 or have toilets".
            if (
                self.link == "and"
                or not all(each.startswith(verb) for each in rest)
                or verb.startswith("do")
            ):
                verb = ""
            sides = f" {self.link} ".join(each.removeprefix(verb) for each in (first, *rest))
            text = f"{verb}either {sides}" if self.link == "or" else sides
        return self._bound(text, subject)

    def about(self, name: str, subject: Subject, asked: bool = False) -> str:
        """A whole statement or question, without its capital and its stop."""
        if self.parts:
            first, *rest = self.parts
            again = name if subject.is_person or subject.is_many else "it"
            goes_on = not (asked or first.whose or first.inverted)
            texts = [first.about(name, subject, asked)] + [
                each.predicate(subject)
                if goes_on and each.is_predicate
                else each.about(again, subject, asked)
                for each in rest
            ]
            return self._bound(f"{',' * asked} {self.link} ".join(texts), subject)
        actor, is_many, negated, rest_ = name, subject.is_many, self.negated, self._rest
        if self.whose:
            actor, is_many = f"the {self.whose} of {name}", is_plural(self.whose)
        elif self.inverted:
            (actor, negated), rest_ = self._actor, words(self.link, name)
            is_many = isinstance(self.other, Many)
        if asked:
            return self._bound(words(self.verb.asked(actor, is_many, negated), rest_), subject)
        return self._bound(words(actor, self.verb.said(is_many, negated), rest_), subject)

    @property
    def _rest(self) -> str:
        is_any = self.negated and (self.link or self.verb not in (BE, HAVE)) and self.link != "on"
        return words(self.link, _ANY_ONE.sub("any ", self.other) if is_any else self.other)

    @property
    def _actor(self) -> tuple[str, bool]:
        """An inverted clause's subject, which takes the "not" if it can: "no person directed"."""
        if self.negated and _ANY_ONE.match(self.other):
            return _ANY_ONE.sub("no ", self.other), False
        return self.other, self.negated

    @property
    def _possession(self) -> str:
        """What one has whose attribute is so: "a zone above 2", "jazz as their music"."""
        is_many = is_plural(self.whose)
        owned = self.whose if is_many else with_article(self.whose)
        if self.verb == HAVE:
            return f"{owned} with {self._rest}"
        if self.verb != BE:
            return f"{owned} that {self.verb.said(is_many, False)} {self._rest}"
        if not self.link:
            return f"the {self.whose} {self.other}"
        return words(owned, "of" * self.link.startswith("at "), self._rest)

    def _bound(self, text: str, subject: Subject) -> str:
        if not self.binds:
            return text
        it, its = ("them", "their") if subject.is_many or subject.is_person else ("it", "its")
        return text.replace(IT, it).replace(ITS, its)


def joined(link: str, clauses: Sequence[Clause]) -> Clause:
    """One clause for all of these, or for any. Those that open alike say it once."""
    flat = [part for each in clauses for part in each_part(each, link)]
    if len(flat) == 1:
        return flat[0]
    if not are_alike(flat):
        return Clause(link=link, parts=tuple(flat), is_nested=any(each.is_nested for each in flat))
    # "Not A and not B" is "not A or B".
    word = {"and": "or", "or": "and"}[link] if flat[0].negated else link
    others = series([each.other for each in flat], word, most=len(flat))
    if word == "and":
        others = Many(f"both {others}" if len(flat) == 2 else others)
    return replace(flat[-1], other=others)


def are_alike(clauses: Sequence[Clause]) -> bool:
    """Whether they differ only in their last words, so that one opening serves them all."""
    openings = {(it.verb, it.link, it.negated, it.whose, it.inverted) for it in clauses}
    are_simple = all(each.other and not each.is_adjective for each in clauses)
    return len(openings) == 1 and are_simple and not any(each.is_nested for each in clauses[:-1])


def each_part(clause: Clause, link: str) -> list[Clause]:
    """The clauses that this one joins by that word, or else itself."""
    if not clause.parts or clause.link != link:
        return [clause]
    return [replace(each, binds=each.binds or clause.binds) for each in clause.parts]
