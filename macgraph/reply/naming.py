"""What a reply says of the names in a question, whichever network read it."""

from collections.abc import Iterable

from macgraph.graph.words import series
from macgraph.parse.mention import Mention
from macgraph.parse.resolve import Resolved
from macgraph.plan.referent import LITERAL, VALUE
from macgraph.reply.indexed_graph import IndexedGraph
from macgraph.reply.takings import MOST_COMBINATIONS

_MOST_NAMED, _MOST_SUGGESTED = 6, 3


def shown(mentions: Iterable[Resolved], indexed: IndexedGraph) -> list[Mention]:
    return [
        Mention(
            typed,
            start,
            end,
            match,
            [indexed.candidate(each, len(found) > 1) for each in found[:MOST_COMBINATIONS]],
        )
        for typed, start, end, label, (match, found, _) in mentions
        if label != LITERAL
    ]


def unknown(mention: Resolved, indexed: IndexedGraph) -> str:
    noun = "value" if mention.label == VALUE else indexed.words.kind(mention.label).singular
    offers = list(dict.fromkeys(each.name for each in mention.resolution.options[:_MOST_SUGGESTED]))
    offer = f" Did you mean {series(offers, 'or')}?" if offers else ""
    return f"There is no {noun} called “{mention.text}”.{offer}"


def unrecorded(mention: Resolved) -> str:
    return f"This graph records nothing called “{mention.text}”."


def ambiguous(mention: Resolved, indexed: IndexedGraph) -> str:
    options = mention.resolution.options
    offered = [indexed.candidate(option, True) for option in options[:_MOST_NAMED]]
    named = [f"{each.name} ({each.hint})" if each.hint else each.name for each in offered]
    if more := len(options) - len(named):
        named.append(f"{more} more")
    return f"“{mention.text}” could be {series(named, 'or')}."


def liberties(mentions: Iterable[Resolved]) -> list[str]:
    return [
        f"(I took “{each.text}” to mean {each.resolution.options[0].name}.)"
        for each in mentions
        if each.resolution.match == "near"
    ]
