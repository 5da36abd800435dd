"""A noun phrase: a noun, and the clauses that narrow it."""

from __future__ import annotations

from dataclasses import dataclass, replace

from macgraph.graph.words import with_article
from macgraph.reply.english.clause import Clause, Subject, are_alike, each_part, joined
from macgraph.reply.english.writing import Many, words


@dataclass(frozen=True)
class Phrase:
    singular: str
    plural: str
    is_person: bool = False
    clauses: tuple[Clause, ...] = ()
    name: str = ""
    """The whole of its head, when the set is named or is two unlike sets."""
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
    def is_bare(self) -> bool:
        return not (self.clauses or self.of or self.is_ranked)

    @property
    def noun(self) -> Phrase:
        return Phrase(self.singular, self.plural, self.is_person)

    def subject(self, is_many: bool = False) -> Subject:
        return Subject(is_many and not self.name, self.is_person)

    def counted(self, count: float | None = None) -> str:
        """The noun, in the number that suits the count, with all that is said of it."""
        is_many = not self.is_one if count is None else count != 1
        subject, clauses = self.subject(is_many), self.in_order()
        before = [each for each in clauses if each.is_adjective and not (each.negated or self.name)]
        clauses = [each for each in clauses if each not in before]
        noun = self.plural if is_many else self.singular
        said = [self.name or words(self.rank, ", ".join(each.other for each in before), noun)]
        # Only one clause can do without "that": "on the Red line that have toilets and are new".
        if self.of:
            said.append(f"of {self.of}")
        elif clauses and clauses[0].is_short and not (clauses[0].is_nested and clauses[1:]):
            said.append(clauses.pop(0).after_noun(subject))
        if clauses:
            rest = joined("and", clauses)
            is_that = rest.is_predicate and not rest.whose
            said.append(
                f"{subject.that} {rest.predicate(subject)}" if is_that else rest.after_noun(subject)
            )
        return words(*said, self.last.after_noun(subject) if self.last else "")

    def in_order(self) -> list[Clause]:
        """Its clauses, with those that are alike merged and the nested ones last."""
        alike: list[list[Clause]] = []
        for clause in self.clauses:
            if group := next((each for each in alike if are_alike([*each, clause])), None):
                group.append(clause)
            else:
                alike.append([clause])
        return sorted((joined("and", each) for each in alike), key=lambda clause: clause.is_nested)

    def definite(self, count: float | None = None) -> str:
        text = self.counted(count) if self.name else f"the {self.counted(count)}"
        return text if self.name or self.is_one or count == 1 else Many(text)

    def indefinite(self) -> str:
        if self.name or self.is_one:
            return self.definite()
        return f"one of {self.definite()}" if self.is_ranked else with_article(self.counted(1))

    def conditions(self) -> tuple[Clause, ...]:
        """What it takes to be in the set."""
        if self.name or self.of or self.is_ranked:
            return (Clause(other=self.indefinite(), is_nested=not self.is_bare),)
        return self.clauses

    def where(self, *clauses: Clause) -> Phrase:
        flat = [part for each in clauses for part in each_part(each, "and")]
        if self.is_ranked:  # These apply after the ranking, not before it.
            among = Clause(link="among", other=self.definite(2), is_nested=True)
            return replace(self.noun, clauses=(*flat, among))
        return replace(self, clauses=tuple(dict.fromkeys([*self.clauses, *flat])))
