"""A clause, and the forms that it takes: after a noun, in a statement, in a question."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from macgraph.graph.words import with_article
from macgraph.reply.english.nouns import is_plural
from macgraph.reply.english.verbs import BE, HAVE, WAS, Verb
from macgraph.reply.english.writing import (
    IT,
    Either,
    Quantified,
    by_number,
    has_pronoun,
    in_full,
    settled,
    words,
)

_ANY_ONE = re.compile(r"^(?:an? |any |one (?=of ))")
_DUAL = {"and": "or", "or": "and"}


class Subject(NamedTuple):
    """What the words of a clause have to agree with."""

    is_many: bool = False
    is_person: bool = False

    @property
    def that(self) -> str:
        return "who" if self.is_person else "that"

    @property
    def is_they(self) -> bool:
        return self.is_many or self.is_person


class Clause(NamedTuple):
    """Something said of a thing: that it is "adjacent to" "Bank", or has "toilets"."""

    verb: Verb = BE
    link: str = ""
    other: str = ""
    tail: str = ""
    """What goes last, whichever way round it is said: "on the Red line", "than Ann"."""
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
            parts = tuple(each.opposite() for each in self.parts)
            return self._replace(link=_DUAL[self.link], parts=parts)
        return self._replace(negated=not self.negated)

    def followed_by(self, tail: str) -> Clause:
        if not tail:
            return self
        if self.parts:
            return self._replace(parts=tuple(each.followed_by(tail) for each in self.parts))
        return self._replace(tail=words(self.tail, tail), is_nested=True)

    @property
    def is_predicate(self) -> bool:
        """Whether the thing can be its subject."""
        return not self.inverted and all(each.is_predicate for each in self.parts)

    @property
    def is_short(self) -> bool:
        """Whether it can follow a noun with no "that": "on the Red line", "with toilets"."""
        if self.parts or self.whose or self.inverted or self.is_adjective:
            return False
        if self.verb == HAVE:
            return True
        is_noun = self.link.startswith(("the ", "a ", "an ", "part ")) if self.link else self.other
        return self.verb in (BE, WAS) and not is_noun

    def after_noun(self, subject: Subject) -> str:
        if self.is_short:
            opening = ("with", "without") if self.verb == HAVE else ("", "not")
            text = words(opening[self.negated], self._rest)
        elif self._opens_with_whose:
            said = self.verb.said(is_plural(self.whose), self.negated)
            text = words("whose", self.whose, said, self._rest)
        elif self.is_predicate:
            text = words(subject.that, self.predicate(subject))
        elif self.parts:
            text = f" {self.link} ".join(each.after_noun(subject) for each in self.parts)
        else:
            text = words("that", self._inversion("", asked=False))
        return self._bound(text, subject)

    def predicate(self, subject: Subject) -> str:
        if self.whose:
            owned = self.possession("their" if subject.is_they else "its")
            text = words(HAVE.said(subject.is_many, self.negated), owned)
        elif not self.parts:
            text = words(self.verb.said(subject.is_many, self.negated), self._rest)
        else:
            sides = [each.predicate(subject) for each in self.parts]
            text = " and ".join(sides) if self.link == "and" else self._either(sides)
        return self._bound(text, subject)

    def about(self, name: str, subject: Subject, asked: bool = False) -> str:
        """A whole statement or question, without its capital and its stop."""
        if self.parts:
            first, *rest = self.parts
            again = name if subject.is_they else "it"
            goes_on = not (asked or first.whose or first.inverted)
            texts = [first.about(name, subject, asked)] + [
                each.predicate(subject)
                if goes_on and each.is_predicate
                else each.about(again, subject, asked)
                for each in rest
            ]
            text = f"{',' * asked} {self.link} ".join(texts)
        elif self.inverted:
            text = self._inversion(name, asked)
        else:
            actor = f"the {self.whose} of {name}" if self.whose else name
            is_many = is_plural(self.whose) if self.whose else subject.is_many
            text = words(self.verb.with_subject(actor, is_many, self.negated, asked), self._rest)
        return self._bound(text, subject)

    def possession(self, its: str) -> str:
        """What one has of whom this is true: "a zone above 2", "jazz as their music"."""
        if not self.whose:
            return self._rest
        is_many = is_plural(self.whose)
        owned = self.whose if is_many else with_article(self.whose)
        if self.verb != BE:
            return f"{owned} that {self.verb.said(is_many)} {self._rest}"
        if not self.link:
            return words(self.other, "as", its, self.whose, self.tail)
        return words(owned, "of" * self.link.startswith(("at ", "exactly")), self._rest)

    @property
    def _opens_with_whose(self) -> bool:
        # "Whose author is not Ann" would leave out the books with no author, or with two.
        is_awkward = self.negated or self.other == IT or getattr(self.other, "is_many", False)
        return bool(self.whose) and not (self.verb == BE and not self.link and is_awkward)

    @property
    def _rest(self) -> str:
        is_object = self.link or self.verb not in (BE, HAVE)
        is_any = self.negated and is_object and self.link != "on" and not self.whose
        other = _ANY_ONE.sub("any ", self.other) if is_any else self.other
        return words(self.link, other, self.tail)

    def _inversion(self, name: str, asked: bool) -> str:
        """With `other` as the subject, which takes the "not" if it can: "no person directed"."""
        actor, negated = self.other, self.negated
        if negated and isinstance(actor, Quantified):
            actor, negated = actor.denied, False
        elif negated and (one := _ANY_ONE.match(actor)):
            actor, negated = ("none " if one[0] == "one " else "no ") + actor[one.end() :], False
        if actor == IT:
            opening = by_number(
                self.verb.with_subject("it", False, negated, asked),
                self.verb.with_subject("they", True, negated, asked),
            )
        else:
            is_many = isinstance(self.other, Quantified) and self.other.is_many
            opening = self.verb.with_subject(actor, is_many, negated, asked)
        return words(opening, self.link, name, self.tail)

    def _either(self, sides: list[str]) -> str:
        """As "are either in zone 1 or step-free", but "either are in zone 1 or have toilets"."""
        verbs = {HAVE if each.whose else each.verb for each in self.parts}
        is_simple = not any(each.parts or each.negated for each in self.parts)
        is_shared = is_simple and len(verbs) == 1 and verbs <= {BE, WAS, HAVE}
        verb = sides[0].partition(" ")[0] + " " if is_shared else ""
        return f"{verb}either {' or '.join(each.removeprefix(verb) for each in sides)}"

    def _bound(self, text: str, subject: Subject) -> str:
        return settled(text, subject.is_they) if self.binds else text


def joined(link: str, clauses: Sequence[Clause]) -> Clause:
    """One clause for all of these, or for any. Those that open alike say it once."""
    if len(clauses) == 1:
        return clauses[0]
    flat = [part for each in clauses for part in each_part(each, link)]
    if not are_alike(link, flat):
        return Clause(link=link, parts=tuple(flat), is_nested=any(each.is_nested for each in flat))
    others = [each.other for each in flat]
    if _joint(link, flat[0]) == "or":
        return flat[-1]._replace(other=Either(others))
    every = words("both" * (len(others) == 2), in_full(others))
    return flat[-1]._replace(other=Quantified(every, is_many=True))


def are_alike(link: str, clauses: Sequence[Clause]) -> bool:
    """Whether they differ only in `other`, so that one opening serves them all."""
    if len({(it.verb, it.link, it.tail, it.negated, it.whose, it.inverted) for it in clauses}) > 1:
        return False
    is_choice = _joint(link, clauses[0]) == "or"
    if clauses[0].inverted and clauses[0].negated and not is_choice:
        return False
    return all(
        each.other
        and not has_pronoun(each.other)
        and not each.is_adjective
        and (not each.is_nested or each is clauses[-1])
        and (
            is_choice if isinstance(each.other, Either) else not isinstance(each.other, Quantified)
        )
        for each in clauses
    )


def each_part(clause: Clause, link: str) -> list[Clause]:
    """The clauses that this one joins by that word, or else itself."""
    if not clause.parts or clause.link != link:
        return [clause]
    return [each._replace(binds=True) if clause.binds else each for each in clause.parts]


def _joint(link: str, clause: Clause) -> str:
    """The word between their objects: "not A and not B" is "not A or B"."""
    return _DUAL[link] if clause.negated else link
