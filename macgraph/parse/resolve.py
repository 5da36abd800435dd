"""A mention with what it may stand for, and the asker's choice among those."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from macgraph.errors import QuestionError
from macgraph.graph.words import series
from macgraph.parse.keys import name_key
from macgraph.parse.lexicon import Lexicon, Resolution
from macgraph.plan.operations import Find
from macgraph.plan.referent import VALUE, Referent

_PLACE = re.compile(r"@\d+")


class Resolved(NamedTuple):
    text: str
    start: int
    end: int
    label: str
    resolution: Resolution
    was_chosen: bool = False


def identify(referent: Referent) -> str:
    """The id that a reply gives a candidate, and by which `choices` picks it."""
    if referent.label == VALUE:
        return f"{referent.attribute}={referent.name}"
    return referent.ids[0] if referent.ids else referent.name


def chosen(mention: Resolved, choices: Mapping[str, str]) -> Resolved:
    """A choice goes by the mention's place, as "@18", or else by its text."""
    by_text = {name_key(key): it for key, it in choices.items() if not _PLACE.fullmatch(key)}
    choice = choices.get(f"@{mention.start}", by_text.get(name_key(mention.text)))
    if choice is None:
        return mention
    offered = {identify(option): option for option in mention.resolution.options}
    if choice not in offered:
        ids = series([repr(each) for each in offered], "or") or "nothing"
        raise QuestionError(
            f"the choice for {mention.text!r} is {choice!r}, which is the id of no "
            f"{mention.label.lstrip('@')} that it could mean; it could be {ids}"
        )
    was_open = mention.resolution.match != "exact"
    return mention._replace(resolution=Resolution("exact", [offered[choice]]), was_chosen=was_open)


def resolve_find(find: Find, text: str, lexicon: Lexicon, choices: Mapping[str, str]) -> Resolved:
    """A name in a plan's text. Its place is where the text first has it."""
    resolution = lexicon.find_exactly(find.name, find.kind)
    start = text.find(f'"{find.name}"') + 1 or max(text.find(find.name), 0)
    mention = Resolved(find.name, start, start + len(find.name), find.kind, resolution)
    if not find.id:
        return chosen(mention, choices)
    named = {each.ids[0] for each in resolution.options if resolution.match != "none"}
    if strangers := set(find.id) - named:
        raise QuestionError(f"no {find.kind} called {find.name!r} has the id {min(strangers)!r}")
    meant = resolution.options[0]._replace(ids=tuple(dict.fromkeys(find.id)))
    return mention._replace(resolution=Resolution("exact", [meant]))
