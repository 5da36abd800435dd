"""A yes-or-no plan as a question, and as what is so when the answer is yes, or no."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from macgraph.graph.words import with_article
from macgraph.plan import operations as op
from macgraph.reply.english.clause import Clause, Subject, joined
from macgraph.reply.english.comparisons import AS_MANY, HOW_FAR, HOW_MANY
from macgraph.reply.english.idioms import first_as_subject
from macgraph.reply.english.nouns import is_plural
from macgraph.reply.english.phrase import Phrase
from macgraph.reply.english.quantities import unconverted
from macgraph.reply.english.verbs import BE
from macgraph.reply.english.writing import exactly, words

if TYPE_CHECKING:
    from macgraph.reply.english.sets import English


class Claim(NamedTuple):
    asked: str
    yes: str
    no: str

    def denied(self) -> Claim:
        return Claim(f"is it true that {self.no}", self.no, self.yes)


def claim(plan: op.Value, english: English) -> Claim:
    match plan:
        case op.Exists():
            return _existence(first_as_subject(plan.of), english)
        case op.Not(op.Exists(op.Where(rows, op.Not(test)))):
            return _all(english.phrase(rows), english.conditions.bound(test))
        case op.Not(op.Exists(op.Join("-", rows, among))):
            return _all(english.phrase(rows), _membership(rows, among, english))
        case op.Only(rows, among):
            every = _all(english.phrase(rows), _membership(rows, among, english))
            is_never_empty = isinstance(rows, op.All | op.Find)
            return every._replace(no=every.no + ", or there is none" * (not is_never_empty))
        case op.Not(op.Missing(op.Distance() as way)):
            return _there_is(f"{english.graph.route(way)} {english.journey(way)}")
        case op.Not(of):
            return claim(of, english).denied()
        case op.Missing(op.Distance()):
            return claim(op.Not(plan), english).denied()
        case op.Missing(value):
            return _of_value(value, Clause(BE, "", "missing"), english)
        case op.Compare():
            return _comparison(plan, english)
        case op.Get(of):
            return _of_one(of, replace(plan, of=op.It(type=of.type)), english)
        case op.Logic(verb):
            one, other = claim(plan.left, english), claim(plan.right, english)
            no = f"{one.no}, {'or' if verb == 'and' else 'and'} {other.no}"
            return Claim(f"{one.asked}, {verb} {other.asked}", f"{one.yes}, {verb} {other.yes}", no)
    # Of the other values only a constant can be a yes or no.
    return _of_value(plan, Clause(BE, "", "true"), english)


def _existence(rows: op.Rows, english: English) -> Claim:
    match rows:
        case op.Find(kind, name):
            return _there_is(f"{english.graph.kind(kind).singular} called {name}")
        case op.Join("&", op.Groups(one, by), op.Groups(other, same)) if (
            by == same and one.type.single and other.type.single
        ):
            both = " and ".join(english.phrase(each).definite() for each in (one, other))
            value = f"the same {english.quantities.noun(by)}"
            return Claim(
                f"do {both} have {value}", f"{both} have {value}", f"{both} do not have {value}"
            )
    phrase = english.phrase(rows)
    if phrase.name and phrase.clauses:
        return _about(phrase.name, phrase.subject(), joined("and", phrase.in_order()))
    return _there_is(phrase.counted(1))


def _comparison(plan: op.Compare, english: English) -> Claim:
    left, right = plan.left, unconverted(plan.right)
    if plan.verb == "!=":
        return claim(replace(plan, verb="=="), english).denied()
    match left, right:
        case op.Count(rows), op.Constant() | op.Count():
            return _how_many(plan.verb, english.phrase(rows), right, english)
        case op.Get(of) as cell, _:
            return _of_one(of, replace(plan, left=replace(cell, of=op.It(type=of.type))), english)
        case op.Distance("distance") as way, op.Constant(value):
            journey = f"to get {english.journey(way)}"
            change = Claim(
                f"is a change needed {journey}",
                f"a change is needed {journey}",
                f"no change is needed {journey}",
            )
            if way.by == op.CHANGES and (plan.verb, value) in ((">", 0), (">=", 1)):
                return change
            if way.by == op.CHANGES and (plan.verb, value) == ("==", 0):
                return Claim(
                    f"is there a direct route {english.journey(way)}", change.no, change.yes
                )
            cost = f"{HOW_FAR[plan.verb]} {english.quantities.cost(right, way)} {journey}"
            return Claim(f"does it take {cost}", f"it takes {cost}", f"it does not take {cost}")
    return _of_value(left, english.comparisons.predicate(plan), english)


def _membership(rows: op.Rows, among: op.Rows, english: English) -> Clause:
    wanted = english.phrase(among)
    conditions = wanted.conditions()
    if wanted.is_plain and not (conditions and rows.type.names <= among.type.names):
        conditions = (Clause(other=wanted.noun.indefinite()), *conditions)
    return joined("and", conditions)


def _there_is(noun: str) -> Claim:
    return Claim(
        f"is there {with_article(noun)}", f"there is {with_article(noun)}", f"there is no {noun}"
    )


def _of_one(one: op.Rows, test: op.Value, english: English) -> Claim:
    phrase = english.phrase(one)
    return _about(phrase.definite(1), phrase.subject(), english.conditions.clause(test))


def _of_value(value: op.Value, clause: Clause, english: English) -> Claim:
    subject = Subject(is_plural(english.quantities.noun(value)))
    return _about(english.quantities.whole(value), subject, clause)


def _about(name: str, subject: Subject, clause: Clause) -> Claim:
    asked, yes = clause.about(name, subject, asked=True), clause.about(name, subject)
    return Claim(asked, yes, clause.opposite().about(name, subject))


def _all(phrase: Phrase, clause: Clause) -> Claim:
    if phrase.name:
        return _about(phrase.counted(), phrase.subject(), clause)
    noun, subject = phrase.counted(1), phrase.subject()
    # "A person directed every film" and "every film is not new" would each be read another way.
    if clause.inverted or clause.negated or clause.parts:
        clause = Clause(other=f"one {clause.after_noun(subject)}")
    every = _about(f"every {noun}", subject, clause)
    return every._replace(no=clause.opposite().about(f"at least one {noun}", subject))


def _how_many(verb: str, things: Phrase, other: op.Value, english: English) -> Claim:
    be = "are"
    if isinstance(other, op.Count):
        how_many, than = AS_MANY[verb]
        others = english.phrase(other.of).counted(2)
        # "More stations on the Red line than on the Blue line".
        if (
            things.counted(2).startswith(opening := f"{things.plural} on ")
            and len(things.clauses) == 1
        ):
            others = others.replace(opening, "on ", 1) if others.startswith(opening) else others
        said = words(how_many, things.counted(2), than, others)
    else:
        assert isinstance(other, op.Constant)
        count = float(other.value)
        be = BE.said(count != 1)
        said = words(HOW_MANY[verb], exactly(count), things.counted(count))
    return Claim(f"{be} there {said}", f"there {be} {said}", f"there {be} not {said}")
