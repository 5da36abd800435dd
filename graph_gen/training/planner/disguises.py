"""Varies a schema and the hints on a question, so that the planner learns to read them."""

from collections.abc import Collection
from functools import cache
from random import Random

from graph_gen.domains.questions import Question, Span
from graph_gen.domains.variations import respelt
from graph_gen.training.planner.lessons import places
from graph_gen.training.planner.subjects import Subject, content, written_by
from macgraph.graph.schema import LINK, NAME, ON
from macgraph.graph.words import plural, spoken
from macgraph.model.planner.inputs import SLOT, Link, Trait
from macgraph.parse.planner.entries import Entry, Tie
from macgraph.parse.planner.parser import MOST_ROWS
from macgraph.parse.planner.words import Word
from macgraph.plan.building import Row
from macgraph.plan.operations import COORDINATES

# The chances of each change.
OTHER_SPELLING, EVERYDAY_NAME, RESPELT, AS_A_TABLE, WITH_VOCABULARY = 0.45, 0.12, 0.2, 0.12, 0.05
OTHER_NAME, OTHER_VALUE, NAMESAKE, COINCIDENCE = 0.4, 0.15, 0.12, 0.08
MOST_LEFT_OUT = 0.7
FIXED = (LINK, ON, NAME, "station", "line", "transfer", *COORDINATES)
"""Readers give these names, whatever the file has."""
_MATCH = 1 << Trait.STARTS_MATCH | 1 << Trait.ENDS_MATCH


def disguised(subject: Subject, needed: Collection[str], rng: Random) -> list[Entry]:
    """The schema under other names, less some of the rows whose names are not `needed`."""
    left_out, has_vocabulary = rng.uniform(0, MOST_LEFT_OUT), rng.random() < WITH_VOCABULARY
    entries = []
    for entry in subject.glossary.entries:
        table, name = entry.row
        chance = {"kind": 0, "relation": left_out / 3}.get(table, left_out)
        if name in needed or name in (LINK, ON, NAME) or rng.random() >= chance:
            words = entry.words if name in FIXED else spoken(_renamed(entry, subject, rng))
            aliases = subject.words[entry.row].names if has_vocabulary else ()
            entries.append(entry._replace(words=words, aliases=(*entry.aliases, *aliases)))
    return entries


def narrowed(
    subject: Subject, needed: Collection[str], words: list[Word], rng: Random
) -> list[Entry]:
    """The schema as it is. Of a large one, as many rows as the planner is ever shown."""
    entries, tied = subject.glossary.entries, {row for word in words for _, row in word.ties}
    likeliest = sorted(
        entries,
        key=lambda it: (it.row.name not in (*needed, NAME), it.row not in tied, rng.random()),
    )
    kept = {each.row for each in likeliest[:MOST_ROWS]}
    return [each for each in entries if each.row in kept]


def _renamed(entry: Entry, subject: Subject, rng: Random) -> str:
    name, words = entry.row.name, subject.words[entry.row]
    if words.spellings and rng.random() < OTHER_SPELLING:
        name = rng.choice(words.spellings)
    elif words.names and rng.random() < EVERYDAY_NAME:
        name = rng.choice(words.names)
    if rng.random() < AS_A_TABLE:
        name = _as_a_table(name, entry, subject, rng)
    return respelt(name, rng) if rng.random() < RESPELT else name


def _as_a_table(name: str, entry: Entry, subject: Subject, rng: Random) -> str:
    """As a script names things that it finds in a relational database."""
    tied = [spoken(row.name) for _, row in entry.ties]
    if entry.row.table == "kind":
        return plural(spoken(name))
    if entry.row.table != "relation":
        return f"{tied[0]} {name}" if len(tied) == 1 else name
    kinds = {row for _, row in entry.ties}
    twins = [it for it in subject.glossary.entries if {row for _, row in it.ties} == kinds]
    if len(kinds) != 2 or sum(each.row.table == "relation" for each in twins) > 1:
        return name
    source, target, *_ = tied
    return rng.choice([f"{target} id", target, f"has {target}", f"{source} {target}", "has"])


def stranger(entry: Entry, taken: set[str], rng: Random) -> Entry:
    """A row of the same type and ties, named as in some other domain by none of these words."""
    while True:
        words = rng.choice(_names().get(entry.traits) or _names()[1 << Trait.KIND])
        if not content(words) & taken:
            return entry._replace(
                row=Row(entry.row.table, f"not {entry.row.name}"), words=words, aliases=()
            )


@cache
def _names() -> dict[int, list[str]]:
    """What the training domains call rows, by their traits; none that says as little as "has"."""
    names: dict[int, set[str]] = {}
    for each in written_by():
        for entry in each.subject.glossary.entries:
            if content(entry.words) and entry.row.name not in FIXED:
                names.setdefault(entry.traits, set()).add(entry.words)
    return {traits: sorted(its) for traits, its in names.items() if len(its) > 20}


def with_noisy_hints(
    question: Question, words: list[Word], entries: list[Entry], rng: Random
) -> list[Word]:
    """In a real graph any word may be a name, and a name may be of several things."""
    words = list(words)
    marked = {at for span in question.spans for at in places(span, words)}
    for span in question.spans:
        if span.literal is not None:
            _vary(span, words, entries, rng)
    plain = [at for at, it in enumerate(words) if at not in marked and content(it.shown)]
    while plain and rng.random() < COINCIDENCE:
        word = words[at := rng.choice(plain)]
        link, row = _any_tie(entries, rng)
        traits = word.traits | _MATCH * (link is not Link.NEARLY_NAMES)
        words[at] = word._replace(ties=word.ties | {(link, row)}, traits=traits)
    return words


def _vary(span: Span, words: list[Word], entries: list[Entry], rng: Random) -> None:
    own = places(span, words)
    links = {link for at in own for link, _ in words[at].ties}
    chance = OTHER_NAME if Link.NAMES in links else OTHER_VALUE * (Link.IS_VALUE in links)
    is_reworded = rng.random() < chance
    more = {_any_tie(entries, rng)} if links and rng.random() < NAMESAKE else set()
    for at in own:
        shown = words[at].shown
        if is_reworded and shown != SLOT and shown.isalpha():
            shown = rng.choice(_ordinary_words())
        words[at] = words[at]._replace(shown=shown, ties=words[at].ties | more)


def _any_tie(entries: list[Entry], rng: Random) -> Tie:
    texts = [it.row for it in entries if it.traits >> Trait.TEXT & 1 and it.row.name != NAME]
    kinds = [it.row for it in entries if it.row.table == "kind"]
    link = rng.choice([Link.NAMES, Link.NEARLY_NAMES, *[Link.IS_VALUE] * bool(texts)])
    return link, rng.choice(texts if link is Link.IS_VALUE else kinds)


@cache
def _ordinary_words() -> list[str]:
    kinds = (kind for each in written_by() for kind in each.domain.kinds.values())
    texts = [text for kind in kinds for text in (*kind.names, *kind.nouns)]
    return [word for text in texts for word in text.lower().split() if word.isalpha()]
