"""A noun phrase: a noun, and the clauses that narrow it."""

from __future__ import annotations

from typing import NamedTuple

from macgraph.graph.words import with_article
from macgraph.reply.english.clause import Clause, Subject, are_alike, each_part, joined
from macgraph.reply.english.nouns import plural, singular
from macgraph.reply.english.verbs import BE
from macgraph.reply.english.writing import IT, ITS, Either, in_full, words


class Phrase(NamedTuple):
    singular: str
    plural: str
    is_person: bool = False
    clauses: tuple[Clause, ...] = ()
    name: str = ""
    """The whole of its head, when the set is one named thing."""
    members: tuple[Phrase, ...] = ()
    """Instead: it is all of these, which have too little in common to share a noun."""
    of: str = ""
    """What its noun belongs to: the capital of "Texas"."""
    rank: str = ""
    """The part of a ranking that goes before the noun: the "3 most northerly"."""
    last: Clause | None = None
    """The part that goes after all the other clauses, as a ranking applies after them."""
    is_one: bool = False
    """It is expected to be one thing, so it takes "the" and the singular."""

    @property
    def is_ranked(self) -> bool:
        return bool(self.rank or self.last)

    @property
    def is_listed(self) -> bool:
        """Whether it says which things it is, rather than what they are like."""
        return bool(self.name or self.members)

    @property
    def is_plain(self) -> bool:
        """Whether its noun and its clauses are all that there is to it."""
        return not (self.is_listed or self.of or self.is_ranked)

    @property
    def is_bare(self) -> bool:
        if self.members:
            return all(each.is_bare for each in self.members)
        return not (self.clauses or self.of or self.rank or self.last)

    @property
    def noun(self) -> Phrase:
        return Phrase(self.singular, self.plural, self.is_person)

    def called(self, noun: str) -> Phrase:
        return self._replace(singular=singular(noun), plural=plural(noun))

    def subject(self, is_many: bool = False) -> Subject:
        return Subject(is_many and not self.name, self.is_person)

    def counted(self, count: float | None = None) -> str:
        """The noun, in the number that suits the count, with all that is said of it."""
        if self.members:
            return self.among().counted(count)
        is_many = not self.is_one if count is None else count != 1
        noun = self.plural if is_many else self.singular
        if self.is_bare:
            return self.name or noun
        subject, before, clauses = self.subject(is_many), list[str](), list[Clause]()
        for each in self.in_order():
            if each.is_adjective and not (each.negated or self.name):
                before.append(each.other)
            else:
                clauses.append(each)
        said = [self.name or words(self.rank, ", ".join(before), noun)]
        # Only one clause can do without "that": "on the Red line that have toilets and are new".
        if self.of:
            said.append(f"of {self.of}")
        elif clauses and clauses[0].is_short and not (clauses[0].is_nested and clauses[1:]):
            said.append(clauses.pop(0).after_noun(subject))
        if clauses:
            rest = joined("and", clauses)
            is_that = rest.is_short or (rest.parts and rest.is_predicate)
            said.append(
                f"{subject.that} {rest.predicate(subject)}" if is_that else rest.after_noun(subject)
            )
        return words(*said, self.last.after_noun(subject) if self.last else "")

    def in_order(self) -> list[Clause]:
        """Its clauses, with those that are alike merged and the open-ended ones last."""
        if len(self.clauses) < 2:
            return list(self.clauses)
        alike: list[list[Clause]] = []
        for clause in self.clauses:
            if group := next((each for each in alike if are_alike("and", [*each, clause])), None):
                group.append(clause)
            else:
                alike.append([clause])
        merged = (joined("and", each) for each in alike)
        return sorted(merged, key=lambda clause: (clause.is_nested, bool(clause.parts)))

    def definite(self, count: float | None = None) -> str:
        if self.members:
            return in_full([each.definite() for each in self.members])
        if self.name:
            return self.counted(count)
        if self.of == IT:
            return f"{ITS} {self._replace(of='').counted(count)}"
        return f"the {self.counted(count)}"

    def indefinite(self) -> str:
        """Any one of them."""
        if self.members:
            return Either([each.indefinite() for each in self.members])
        if self.name or self.is_one:
            return self.definite()
        is_known = self.is_ranked or self.of == IT
        return f"one of {self.definite()}" if is_known else with_article(self.counted(1))

    def conditions(self) -> tuple[Clause, ...]:
        """What it takes to be in the set."""
        if self.is_plain:
            return self.clauses
        if self.of not in ("", IT) and not (self.is_one or self.clauses or self.is_ranked):
            be = BE._replace(complement=(with_article(self.singular), self.plural))
            return (Clause(be, "of", self.of, is_nested=True),)
        return (Clause(other=self.indefinite(), is_nested=not self.is_bare),)

    def among(self) -> Phrase:
        """The same set as a plain phrase, so that what is said next applies to the whole of it."""
        if self.is_plain or (self.of and not self.is_ranked):
            return self
        among = Clause(link="among", other=self.definite(2), is_nested=not self.is_bare)
        return self.noun._replace(clauses=(among,))

    def where(self, *clauses: Clause) -> Phrase:
        if not clauses:
            return self
        phrase = self if self.name else self.among()
        flat = [part for each in clauses for part in each_part(each, "and")]
        return phrase._replace(clauses=tuple(dict.fromkeys([*phrase.clauses, *flat])))
