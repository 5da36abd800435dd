"""What a reply says of the names in a question, whichever network read it."""

from collections.abc import Iterable, Iterator, Sequence

from macgraph.graph.words import series
from macgraph.parse.keys import name_key
from macgraph.parse.mention import Mention
from macgraph.parse.resolve import Resolved
from macgraph.plan.referent import LITERAL, VALUE, Referent
from macgraph.reply.english.writing import sentence
from macgraph.reply.indexed_graph import IndexedGraph
from macgraph.reply.takings import MOST_COMBINATIONS

_MOST_NAMED, _MOST_SUGGESTED = 6, 3
_ORDINALS = ("first", "second", "third", "fourth")


def shown(mentions: Iterable[Resolved], indexed: IndexedGraph) -> list[Mention]:
    return [
        Mention(
            typed,
            start,
            end,
            match,
            [indexed.candidate(each, len(found) > 1) for each in found[:MOST_COMBINATIONS]],
        )
        for typed, start, end, label, (match, found, _), _ in mentions
        if label != LITERAL
    ]


def unknown(mention: Resolved, indexed: IndexedGraph) -> str:
    noun = "value" if mention.label == VALUE else indexed.words.kind(mention.label).singular
    return " ".join([f"There is no {noun} called “{mention.text}”.", *_offer(mention)])


def unrecorded(mention: Resolved) -> str:
    return f"This graph records nothing called “{mention.text}”."


def ambiguous(mention: Resolved, mentions: Sequence[Resolved], indexed: IndexedGraph) -> str:
    options = mention.resolution.options
    named = [_told_apart(option, indexed) for option in options[:_MOST_NAMED]]
    if more := len(options) - len(named):
        named.append(f"{more} more")
    return sentence(f"{_quoted(mention, mentions)} could be {series(named, 'or')}")


def remarks(mentions: Sequence[Resolved], indexed: IndexedGraph) -> Iterator[str]:
    """What an answer must say of how its names were taken."""
    for each in mentions:
        if each.was_chosen:
            meant = _told_apart(each.resolution.options[0], indexed)
            yield sentence(f"{_quoted(each, mentions)} is {meant}, as you chose")
        elif each.resolution.match == "near":
            yield f"(I took “{each.text}” to mean {each.resolution.options[0].name}.)"


def offers(mentions: Iterable[Resolved]) -> list[str]:
    """For a question of existence, which alone is answered with a name that matched nothing."""
    return [it for each in mentions if each.resolution.match == "none" for it in _offer(each)]


def _offer(mention: Resolved) -> list[str]:
    """The sentence, if there is one, that offers names near one that matched nothing."""
    names = dict.fromkeys(each.name for each in mention.resolution.options[:_MOST_SUGGESTED])
    return [f"Did you mean {series(list(names), 'or')}?"] if names else []


def _told_apart(option: Referent, indexed: IndexedGraph) -> str:
    candidate = indexed.candidate(option, True)
    return f"{candidate.name} ({candidate.hint})" if candidate.hint else candidate.name


def _quoted(mention: Resolved, mentions: Sequence[Resolved]) -> str:
    """As "the second “86 St”", where a question has those words more than once."""
    starts = sorted({it.start for it in mentions if name_key(it.text) == name_key(mention.text)})
    if not 1 < len(starts) <= len(_ORDINALS):
        return f"“{mention.text}”"
    return f"the {_ORDINALS[starts.index(mention.start)]} “{mention.text}”"
