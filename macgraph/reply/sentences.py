"""A plan as a question in standard words, and its answer as a sentence."""

from itertools import groupby
from typing import NamedTuple

from macgraph.plan.plan import COMPARISONS, Answer, Op, Plan, Referent, is_existence, number_of
from macgraph.reply.phrases import LINK, Clause, Phrase, Phraser, amount, series


class Leg(NamedTuple):
    """One edge of a route or of the evidence, in names."""

    at: str
    to: str
    relation: str
    line: str | None


class Sentences:
    def __init__(self, phraser: Phraser, plan: Plan, referents: tuple[Referent, ...]) -> None:
        self._plan, self._referents, self._last = plan, referents, plan[-1]
        self.phrases = phraser.phrases(plan, referents)
        assert self._last.first is not None
        self._set, self._made_by = self.phrases[self._last.first], plan[self._last.first]
        # "Two stops apart" is told of the journey beneath it.
        search = (
            plan[self._made_by.first or 0] if self._made_by.op is Op.KEEP_TWO else self._made_by
        )
        self._journey = ""
        if search.op in (Op.SPREAD, Op.ROUTES, Op.CHANGES) and None not in (
            search.first,
            search.second,
        ):
            start, end = self.phrases[search.first or 0], self.phrases[search.second or 0]
            goal = end.counted() if end.name else f"the nearest {end.counted(1)}"
            manner = phraser.manner(search, referents, self.phrases)
            self._journey = f"from {start.definite()} to {goal}{manner}"

    def reading(self) -> str:
        phrase, journey, op = self._set, self._journey, self._last.op
        if is_existence(self._plan):
            return f"Is there a {phrase.singular} called {self._referents[0].name}?"
        if op in COMPARISONS:
            return f"Are there {self._comparison()}?"
        match op:
            case Op.ANY if self._made_by.op is Op.KEEP_TWO and journey:
                return f"Is it exactly 2 stops {journey}?"
            case Op.ANY if journey:
                return f"Is there a route {journey}?"
            case Op.ANY if phrase.name:
                return _inverted(phrase)
            case Op.ANY:
                return f"Is there {phrase.indefinite()}?"
            case Op.NONE:
                return f"Is there no {phrase.counted(1)}?"
            case Op.SEVERAL:
                return f"Is there more than one {phrase.counted(1)}?"
            case Op.LIST:
                return f"What are {phrase.definite()}?"
            case Op.COUNT:
                return f"How many {phrase.counted()} are there?"
            case Op.VALUE:
                return f"What is the {phrase.counted(1)}?"
            case Op.DISTANCE:
                return f"How many {self._unit()}s does it take {journey}?"
            case Op.BETWEEN:
                return f"How many {phrase.plural} lie on the way {journey}?"
            case Op.TOTAL:
                return f"How many routes are there {journey}?"
        return f"What is the shortest route {journey}?"

    def text(self, answer: Answer, legs: list[Leg], missing: int) -> str:
        sentence = (
            self._verdict(answer, legs)
            if isinstance(answer, bool)
            else self._statement(answer, legs)
        )
        if missing and answer is not None:
            sentence += f" ({missing:,} had no value recorded)"
        return f"{sentence[0].upper()}{sentence[1:]}."

    def _verdict(self, yes: bool, legs: list[Leg]) -> str:
        phrase, journey, op = self._set, self._journey, self._last.op
        word, no = ("Yes", "") if yes else ("No", "not ")
        article = "a" if yes else "no"
        if is_existence(self._plan):
            return f"{word}. There is {article} {phrase.singular} called {self._referents[0].name}"
        if op in COMPARISONS:
            return f"{word}. There are {no}{self._comparison()}"
        if op is Op.SEVERAL:
            return f"{word}. There is {no}more than one {phrase.counted(1)}"
        if op is Op.ANY and journey:
            if self._made_by.op is Op.KEEP_TWO:
                return f"{word}. It is {no}exactly 2 stops {journey}"
            return f"{word}. There is {article} route {journey}"
        if op is Op.NONE or not phrase.name:
            how_many = "at least one" if yes == (op is Op.ANY) else "no"
            return f"{word}. There is {how_many} {phrase.counted(1)}"
        name = phrase.name[0].upper() + phrase.name[1:]
        if not yes and len(phrase.clauses) == 1:
            return f"No. {name} {phrase.clauses[0].opposite().after_name()}"
        claim = " and ".join(clause.after_name() for clause in phrase.clauses)
        if not yes:
            return f"No. It is not true that {phrase.name} {claim}"
        lines = list(dict.fromkeys(leg.line for leg in legs if leg.line))
        if len(self._referents) == 2 and lines and len(phrase.clauses) == 1:
            return f"Yes. {name} and {self._referents[1].name} are adjacent on {series(lines)}"
        return f"Yes. {name} {claim}"

    def _statement(self, answer: Answer, legs: list[Leg]) -> str:
        phrase, journey, op = self._set, self._journey, self._last.op
        if answer is None:
            if op is Op.VALUE:
                return f"the {phrase.counted(1)} is not recorded"
            return (
                "that is not recorded"
                if op in (Op.ANY, Op.NONE)
                else f"there is no route {journey}"
            )
        if op is Op.ROUTE:
            return _directions(legs) if legs else "you are already there"
        if isinstance(answer, list):
            if not answer:
                return f"there are no {phrase.counted()}"
            subject = (
                phrase.counted(len(answer)) if phrase.name else f"the {phrase.counted(len(answer))}"
            )
            return f"{subject} {'is' if len(answer) == 1 else 'are'} {series(answer)}"
        if op is Op.VALUE:
            return f"the {phrase.counted(1)} is {answer}"
        count = int(answer)
        there = f"there {'is' if count == 1 else 'are'}"
        if op is Op.DISTANCE:
            return f"it takes {amount(count, self._unit())} {journey}"
        if op is Op.BETWEEN:
            return f"{there} {amount(count, phrase.singular)} on the way {journey}"
        if op is Op.TOTAL:
            return f"{there} {amount(count, 'route')} {journey}"
        return f"{there} {count:,} {phrase.counted(count)}"

    def _unit(self) -> str:
        return "change" if self._made_by.op is Op.CHANGES else "stop"

    def _comparison(self) -> str:
        step, things = self._last, self._set.counted()
        if step.second is None:
            words = {Op.MORE: "more than", Op.FEWER: "fewer than", Op.EQUAL: "exactly"}[step.op]
            return f"{words} {number_of(step, self._referents)} {things}"
        others = self.phrases[step.second].counted()
        return (
            f"as many {things} as {others}"
            if step.op is Op.EQUAL
            else f"{step.op} {things} than {others}"
        )


def _inverted(phrase: Phrase) -> str:
    """ "Is Bank on the Central Line, and does it have toilets?" """
    questions: list[str] = []
    for clause in phrase.clauses or (Clause("there"),):
        subject = ("it" if questions else phrase.name) + " not" * clause.negated
        opening = f"does {subject} have" if clause.has else f"is {subject}"
        questions.append(f"{opening} {clause.rest}")
    question = ", and ".join(questions)
    return f"{question[0].upper()}{question[1:]}?"


def _directions(legs: list[Leg]) -> str:
    """ "From Bank, take the Central Line 2 stops to Holborn, then change to ..." """
    rides: list[str] = []
    for (relation, line), same in groupby(legs, key=lambda leg: (leg.relation, leg.line)):
        ride = list(same)
        stops, to = amount(len(ride), "stop"), ride[-1].to
        if line is not None:
            verb = "change to" if rides else "take"
            rides.append(f"{verb} {line} for {stops} to {to}")
        elif relation == LINK:
            rides.append(f"go {stops} to {to}")
        else:
            rides.append(f"{relation} to {to}")
    return f"from {legs[0].at}, {', then '.join(rides)}"
