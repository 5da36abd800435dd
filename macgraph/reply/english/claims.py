"""A yes-or-no plan as a question, and as what is so when the answer is yes, or no."""

from dataclasses import replace
from typing import NamedTuple

from macgraph.graph.words import with_article
from macgraph.plan import operations as op
from macgraph.reply.english.clause import BE, Clause, Subject, joined
from macgraph.reply.english.conditions import AS_MANY, HOW_FAR, HOW_MANY
from macgraph.reply.english.phrase import Phrase
from macgraph.reply.english.quantities import unconverted
from macgraph.reply.english.sets import English
from macgraph.reply.english.writing import figure, words


class Claim(NamedTuple):
    asked: str
    yes: str
    no: str

    def denied(self) -> "Claim":
        return Claim(f"is it true that {self.no}", self.no, self.yes)


def claim(plan: op.Value, english: English) -> Claim:
    match plan:
        case op.Exists():
            return _existence(plan.of, english)
        case op.Not(op.Exists(op.Where(rows, op.Not(test)))):
            return _all(english.phrase(rows), english.conditions.bound(test))
        case op.Not(op.Exists(op.Join("-", rows, among))) | op.Only(rows, among):
            wanted = english.phrase(among)
            conditions = wanted.conditions() or [Clause(other=wanted.indefinite())]
            return _all(english.phrase(rows), joined("and", conditions))
        case op.Not(op.Missing(op.Distance() as way)):
            return _there_is(f"{english.graph.route(way)} {english.journey(way)}")
        case op.Not(of):
            return claim(of, english).denied()
        case op.Missing(op.Distance()):
            return claim(op.Not(plan), english).denied()
        case op.Missing(value):
            return _about(english.quantities.whole(value), Subject(), Clause(BE, "", "missing"))
        case op.Compare():
            return _comparison(plan, english)
        case op.Get(of):
            return _of_one(of, replace(plan, of=op.It(type=of.type)), english)
        case op.Logic(verb):
            one, other = claim(plan.left, english), claim(plan.right, english)
            no = f"{one.no}, {'or' if verb == 'and' else 'and'} {other.no}"
            return Claim(f"{one.asked}, {verb} {other.asked}", f"{one.yes}, {verb} {other.yes}", no)
    # Of the other values only a constant can be a yes or no.
    return _about(english.quantities.whole(plan), Subject(), Clause(BE, "", "true"))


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
    clause = english.conditions.clause(plan)
    return _about(english.quantities.whole(left), Subject(), replace(clause, whose=""))


def _there_is(noun: str) -> Claim:
    return Claim(
        f"is there {with_article(noun)}", f"there is {with_article(noun)}", f"there is no {noun}"
    )


def _of_one(one: op.Rows, test: op.Value, english: English) -> Claim:
    phrase = english.phrase(one)
    return _about(phrase.definite(1), phrase.subject(), english.conditions.clause(test))


def _about(name: str, subject: Subject, clause: Clause) -> Claim:
    asked, yes = clause.about(name, subject, asked=True), clause.about(name, subject)
    return Claim(asked, yes, clause.opposite().about(name, subject))


def _all(phrase: Phrase, clause: Clause) -> Claim:
    if phrase.name:
        return _about(phrase.counted(), phrase.subject(), clause)
    every = _about(f"every {phrase.counted(1)}", phrase.subject(), clause)
    return every._replace(
        no=clause.opposite().about(f"at least one {phrase.counted(1)}", phrase.subject())
    )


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
        be, number = ("is", "one") if count == 1 else ("are", figure(count))
        said = words(HOW_MANY[verb], number, things.counted(count))
    return Claim(f"{be} there {said}", f"there {be} {said}", f"there {be} not {said}")
