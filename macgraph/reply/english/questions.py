"""A plan as a question in standard words: a reply's `reading`, and a table's headings."""

from typing import assert_never

from macgraph.graph.units import unit_of
from macgraph.plan import operations as op
from macgraph.reply.english.attribute_words import is_duration, noun_of
from macgraph.reply.english.clause import Subject
from macgraph.reply.english.idioms import termini_of
from macgraph.reply.english.nouns import is_plural
from macgraph.reply.english.phrase import Phrase
from macgraph.reply.english.quantities import in_any_unit
from macgraph.reply.english.rankings import IN_ORDER
from macgraph.reply.english.relation_words import happening
from macgraph.reply.english.sets import English
from macgraph.reply.english.verbs import BE, HAVE
from macgraph.reply.english.writing import IT, in_full, sentence, settled, words

_BEST = {op.STOPS: "shortest {}", op.CHANGES: "{} with the fewest changes"}


def reading(plan: op.Plan, english: English) -> str:
    return sentence(_question(plan, english), "?")


def headings(plan: op.Table, english: English) -> list[str]:
    is_edges = plan.of.type.sort == "edges"
    labels = ["source", "target"] if is_edges else [english.phrase(plan.of).singular]
    for column, name in zip(plan.columns, column_labels(plan, english), strict=True):
        unit = column.type.unit
        labels.append(f"{name.removesuffix(f' in {unit}')} ({unit})" if unit else name)
    return labels


def column_labels(plan: op.Table, english: English) -> list[str]:
    """Beside its value, "seats" or "restored" says enough."""
    return [
        _bare_name(column, english) or name
        for column, name in zip(plan.columns, column_names(plan, english), strict=True)
    ]


def column_names(plan: op.Table, english: English) -> list[str]:
    is_they = english.phrase(plan.of).is_person
    return [settled(_column(each, english), is_they) for each in plan.columns]


def best_route(plan: op.Route, english: English) -> str:
    """As in "fastest route"."""
    noun = english.graph.route(plan)
    if plan.by in _BEST:
        return _BEST[plan.by].format(noun)
    if is_duration(plan.by):
        return f"fastest {noun}"
    measure = english.quantities.measure(plan)
    return (
        f"shortest {noun} by {measure}"
        if _is_length(plan)
        else f"{noun} with {least(plan, english)}"
    )


def least(way: op.Search, english: English) -> str:
    """As "the lowest total fare"."""
    return (
        f"the {'shortest' if _is_length(way) else 'lowest'} total {english.quantities.measure(way)}"
    )


def each_of(rows: op.Rows, english: English) -> str:
    phrase = english.phrase(rows)
    if isinstance(rows, op.Groups) and isinstance(rows.of, op.All):
        return f"each {phrase.singular}"
    if phrase.name or phrase.is_one:
        return phrase.definite()
    if phrase.is_ranked or phrase.members:
        return f"each of {phrase.definite()}".removesuffix(",")
    return f"each {phrase.counted(1)}"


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


def _question(plan: op.Plan, english: English) -> str:
    if isinstance(plan, op.Rows):
        if line := termini_of(plan):
            return f"where does {english.phrase(line).definite()} end"
        return _which(english.phrase(plan))
    if isinstance(plan, op.Value):
        is_claim = plan.type.sort == "flag" and not plan.type.is_list
        return english.claim(plan).asked if is_claim else _how_much(plan, english)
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
            phrase = english.phrase(plan.of)
            return f"{'who' if phrase.is_person else 'what'} is {phrase.definite(1)}"
    assert_never(plan)


def _which(phrase: Phrase) -> str:
    is_many = not phrase.is_one and not phrase.name
    if asked := _asked_last("which", phrase, is_many):
        return asked
    if phrase.is_plain and not phrase.clauses:
        return f"which {phrase.plural} are there"
    return f"{'who' if phrase.is_person else 'what'} {BE.said(is_many)} {phrase.definite()}"


def _asked_last(asking: str, phrase: Phrase, is_many: bool) -> str | None:
    """The last thing that is said of a set is what is asked: "which lines serve Bank"."""
    clauses = phrase.in_order()
    asked = phrase.last or (clauses.pop() if clauses and not phrase.rank else None)
    is_order = asked is not None and asked.link in IN_ORDER
    if asked is None or phrase.name or is_order or (asked.parts and not asked.is_predicate):
        return None
    if asking == "which" and asked.inverted and asked.is_nested and not asked.verb.helpers:
        return None  # "Which grapes is a wine that Ann makes made from" buries its verb.
    rest = phrase._replace(clauses=tuple(clauses), last=None)
    opening, subject = f"{asking} {rest.counted(2 if is_many else 1)}", phrase.subject(is_many)
    if asking == "which" and rest.is_bare and rest.singular == "person":
        opening, subject = "who", Subject(is_person=True)
    if asked.inverted:
        return words(opening, asked.about("", subject, asked=True))
    return words(opening, asked.predicate(subject))


def _how_much(plan: op.Value, english: English) -> str:
    unit = f", in {plan.unit}" if isinstance(plan, op.Convert) else ""
    measure = english.quantities.measure
    match in_any_unit(plan):
        case op.Count(op.Groups() as groups):
            return "how many {} are there {}".format(*different(groups, 2, english))
        case op.Count(rows):
            phrase = english.phrase(rows)
            asked = None if phrase.is_ranked else _asked_last("how many", phrase, is_many=True)
            return asked or f"how many {phrase.counted(2)} are there"
        case op.Get(of) as cell if event := english.graph.attribute(cell).event:
            verb, participle = happening(event)
            owner = english.phrase(of).definite(1)
            return words("when", verb.with_subject(owner, False, False, asked=True), participle)
        case op.Get(of) as cell if things := english.graph.attribute(cell).counts:
            owner = english.phrase(of).definite(1)
            return f"how many {things} {HAVE.with_subject(owner, False, False, asked=True)}"
        case op.Distance("count_between") as way:
            return (
                f"how many {on_the_way(way, english).plural} lie on the way {english.journey(way)}"
            )
        case op.Distance() as way if way.by in (op.STOPS, op.CHANGES):
            return f"how many {measure(way)} does it take to get {english.journey(way)}"
        case op.Distance() as way if is_duration(way.by):
            return f"how long does it take to get {english.journey(way)}{unit}"
        case op.Distance() as way:
            return f"what is {least(way, english)} {english.journey(way)}{unit}"
        case op.RouteCount() as routes:
            return f"how many different routes are there {english.journey(routes)}"
    be = BE.said(is_plural(english.quantities.noun(plan)))
    return f"what {be} {english.quantities.whole(plan)}{unit}"


def _tabled(plan: op.Table, english: English) -> str:
    if not (names := column_names(plan, english)):
        return _which(english.phrase(plan.of))
    is_many = len(names) > 1 or is_plural(names[0]) or isinstance(plan.columns[0], op.Rows)
    be, each = BE.said(is_many), each_of(plan.of, english)
    if all(isinstance(column, op.Get) for column in plan.columns):
        return f"what {be} the {in_full(names)} of {each}"
    return f"for {each}, what {be} {in_full([f'the {name}' for name in names])}"


def _column(column: op.Value | op.Rows, english: English) -> str:
    if isinstance(column, op.Rows):
        return (english.relatives.belongings(column) or english.phrase(column)).counted()
    noun, whose = english.quantities.parts(column)
    inner = in_any_unit(column)
    is_of_members = isinstance(inner, op.Aggregate) and isinstance(inner.of, op.It)
    return noun if is_of_members else words(noun, whose).removesuffix(f" to {IT}")


def _bare_name(column: op.Value | op.Rows, english: English) -> str:
    match column:
        case op.Get(op.It(), name) if column.type.sort == "flag":
            return noun_of(name)
        case op.Get(op.It()):
            return english.graph.attribute(column).counts
    return ""


def _is_length(way: op.Search) -> bool:
    return bool(unit_of(way.by))
