"""A verb, in the forms that state, deny and ask."""

from typing import NamedTuple

from macgraph.graph.words import with_article
from macgraph.reply.english.nouns import plural
from macgraph.reply.english.writing import words


class Verb(NamedTuple):
    one: str
    many: str
    helpers: tuple[str, str] | None = None
    """What asks and denies for it, in the singular and the plural. "Be" needs none."""
    base: str = ""
    complement: tuple[str, str] = ("", "")
    """A noun that agrees with the subject: is "a member", are "members"."""

    def said(self, is_many: bool, negated: bool = False) -> str:
        if negated and self.helpers:
            return f"{self.helpers[is_many]} not {self.base}".replace("can not", "cannot")
        return words(self.many if is_many else self.one, "not" * negated, self.complement[is_many])

    def with_subject(self, subject: str, is_many: bool, negated: bool, asked: bool) -> str:
        if not asked:
            return words(subject, self.said(is_many, negated))
        opening = (self.helpers or (self.one, self.many))[is_many]
        return words(opening, subject, "not" * negated, self.base, self.complement[is_many])


def present(one: str, base: str) -> Verb:
    return Verb(one, base, ("does", "do"), base)


def past(form: str, base: str) -> Verb:
    return Verb(form, form, ("did", "did"), base)


def perfect(participle: str) -> Verb:
    return Verb(f"has {participle}", f"have {participle}", ("has", "have"), participle)


def modal(helper: str, base: str) -> Verb:
    return Verb(f"{helper} {base}", f"{helper} {base}", (helper, helper), base)


def being(noun: str, be: Verb | None = None) -> Verb:
    return (be or BE)._replace(complement=(with_article(noun), plural(noun)))


BE, WAS, HAVE = Verb("is", "are"), Verb("was", "were"), present("has", "have")
