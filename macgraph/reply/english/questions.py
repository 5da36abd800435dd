"""A plan as a question in standard words: a reply's `reading`, and a table's headings."""

from dataclasses import replace
from typing import assert_never

from macgraph.graph.words import series
from macgraph.plan import operations as op
from macgraph.reply.english.attribute_words import is_duration
from macgraph.reply.english.claims import claim
from macgraph.reply.english.clause import BE, IT, ITS, Subject
from macgraph.reply.english.idioms import termini_of
from macgraph.reply.english.phrase import Phrase
from macgraph.reply.english.sets import English
from macgraph.reply.english.writing import is_plural, sentence, words

_BEST = {op.STOPS: "shortest {}", op.CHANGES: "{} with the fewest changes"}


def reading(plan: op.Plan, english: English) -> str:
    return sentence(unbound(_question(plan, english)), "?")


def headings(plan: op.Table, english: English) -> list[str]:
    is_edges = plan.of.type.sort == "edges"
    labels = ["source", "target"] if is_edges else [english.phrase(plan.of).singular]
    for column in plan.columns:
        unit = f" ({column.type.unit})" if column.type.unit else ""
        labels.append(heading(column, english) + unit)
    return labels


def heading(column: op.Value | op.Rows, english: English) -> str:
    if isinstance(column, op.Rows):
        return unbound((english.belongings(column) or english.phrase(column)).counted())
    inner = column.of if isinstance(column, op.Convert) else column
    noun, whose = english.quantities.parts(column)
    owned = english.belongings(inner.of) if isinstance(inner, op.Aggregate) else None
    return unbound(
        noun if owned and owned.is_bare else words(noun, whose).removesuffix(f" to {IT}")
    )


def best_route(plan: op.Route, english: English) -> str:
    """As in "fastest route"."""
    noun = english.graph.route(plan)
    if plan.by in _BEST:
        return _BEST[plan.by].format(noun)
    if is_duration(plan.by):
        return f"fastest {noun}"
    return f"{noun} with the least {english.quantities.measure(plan)}"


def each_of(rows: op.Rows, english: English) -> str:
    phrase = english.phrase(rows)
    if isinstance(rows, op.Groups) and isinstance(rows.of, op.All):
        return f"each {phrase.singular}"
    if phrase.name or phrase.is_one:
        return phrase.definite()
    return f"each of {phrase.definite()}" if phrase.is_ranked else f"each {phrase.counted(1)}"


def on_the_way(way: op.Distance | op.Route, english: English) -> Phrase:
    """What a route passes."""
    return (
        english.graph.noun(way.to.type)
        if english.graph.is_transit(way)
        else Phrase("thing", "things")
    )


def different(groups: op.Groups, count: float, english: English) -> tuple[str, str]:
    """The values that are counted, and where: "different zones", "among the stations"."""
    phrase = english.phrase(groups)
    noun = phrase.singular if count == 1 else f"different {phrase.plural}"
    return noun, f"{'for' if groups.of.type.single else 'among'} {phrase.of}"


def unbound(text: str) -> str:
    return text.replace(IT, "it").replace(ITS, "its")


def _question(plan: op.Plan, english: English) -> str:
    if isinstance(plan, op.Rows):
        if line := termini_of(plan):
            return f"where does {english.phrase(line).definite()} end"
        return _which(english.phrase(plan))
    if isinstance(plan, op.Value):
        is_claim = plan.type.sort == "flag" and not plan.type.is_list
        return claim(plan, english).asked if is_claim else _how_much(plan, english)
    match plan:
        case op.Route():
            route = f"the {best_route(plan, english)} {english.journey(plan)}"
            return {
                "route": f"what is {route}",
                "between": f"which {on_the_way(plan, english).plural} lie along {route}",
                "next_stop": f"what is the next {english.quantities.step(plan)} on {route}",
            }[plan.verb]
        case op.InOrder():
            start = f" from {english.phrase(plan.start).definite()}" if plan.start else ""
            return f"what are the stops of {english.phrase(plan.of).definite()}, in order{start}"
        case op.Table():
            return _tabled(plan, english)
        case op.One():
            return f"what is {english.phrase(plan.of).definite(1)}"
    assert_never(plan)


def _which(phrase: Phrase) -> str:
    is_many = not phrase.is_one and not phrase.name
    if asked := _asked_last("which", phrase, is_many):
        return asked
    if phrase.is_bare and not phrase.name:
        return f"which {phrase.plural} are there"
    return f"{'who' if phrase.is_person else 'what'} {BE.said(is_many, False)} {phrase.definite()}"


def _asked_last(asking: str, phrase: Phrase, is_many: bool) -> str | None:
    """The last thing that is said of a set is what is asked: "which lines serve Bank"."""
    clauses = phrase.in_order()
    asked = phrase.last or (clauses.pop() if clauses and not phrase.rank else None)
    is_order = asked is not None and asked is phrase.last and asked.other.startswith("in ")
    if asked is None or phrase.name or is_order or (asked.parts and not asked.is_predicate):
        return None
    rest = replace(phrase, clauses=tuple(clauses), last=None)
    opening, subject = f"{asking} {rest.counted(2 if is_many else 1)}", phrase.subject(is_many)
    if asking == "which" and rest.is_bare and rest.singular == "person":
        opening, subject = "who", Subject(is_person=True)
    if asked.inverted:
        return words(opening, asked.about("", subject, asked=True))
    return words(opening, asked.predicate(subject))


def _how_much(plan: op.Value, english: English) -> str:
    unit, measure = (
        f", in {plan.unit}" if isinstance(plan, op.Convert) else "",
        english.quantities.measure,
    )
    match plan.of if isinstance(plan, op.Convert) else plan:
        case op.Count(op.Groups() as groups):
            return "how many {} are there {}".format(*different(groups, 2, english))
        case op.Count(rows):
            phrase = english.phrase(rows)
            asked = None if phrase.is_ranked else _asked_last("how many", phrase, is_many=True)
            return asked or f"how many {phrase.counted(2)} are there"
        case op.Get(of) as cell if event := english.graph.event(cell):
            return f"when was {english.phrase(of).definite(1)} {event}"
        case op.Distance("count_between") as way:
            return (
                f"how many {on_the_way(way, english).plural} lie on the way {english.journey(way)}"
            )
        case op.Distance() as way if way.by in (op.STOPS, op.CHANGES):
            return f"how many {measure(way)} does it take to get {english.journey(way)}"
        case op.Distance() as way if is_duration(way.by):
            return f"how long does it take to get {english.journey(way)}{unit}"
        case op.Distance() as way:
            return f"what is the least {measure(way)} {english.journey(way)}{unit}"
        case op.RouteCount() as routes:
            return f"how many different routes are there {english.journey(routes)}"
    be = BE.said(is_plural(english.quantities.noun(plan)), False)
    return f"what {be} {english.quantities.whole(plan)}{unit}"


def _tabled(plan: op.Table, english: English) -> str:
    names = [heading(each, english) for each in plan.columns]
    if not names:
        return _which(english.phrase(plan.of))
    be = BE.said(len(names) > 1 or is_plural(names[0]), False)
    link = "of" if all(isinstance(each, op.Get) for each in plan.columns) else "for"
    return f"what {be} the {series(names)} {link} {each_of(plan.of, english)}"
