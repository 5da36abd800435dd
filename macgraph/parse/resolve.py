"""A mention with what it may stand for, and the asker's choice among those."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from macgraph.errors import QuestionError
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


def identify(referent: Referent) -> str:
    """The id that a reply gives a candidate, and by which `choices` picks it."""
    if referent.label == VALUE:
        return f"{referent.attribute}={referent.name}"
    return referent.ids[0] if referent.ids else referent.name


def chosen(mention: Resolved, choices: Mapping[str, str], lexicon: Lexicon) -> Resolved:
    """A choice goes by the mention's place, as "@18", or else by its text."""
    by_text = {name_key(key): it for key, it in choices.items() if not _PLACE.fullmatch(key)}
    choice = choices.get(f"@{mention.start}", by_text.get(name_key(mention.text)))
    if choice is None:
        return mention
    resolution = _chosen(mention.text, choice, mention.label, mention.resolution, lexicon)
    return mention._replace(resolution=resolution)


def resolve_find(find: Find, text: str, lexicon: Lexicon, choices: Mapping[str, str]) -> Resolved:
    """A name in a plan's text. Its place is where the text first has it."""
    resolution = lexicon.find_exactly(find.name, find.kind)
    if find.id:
        named = {each.ids[0] for each in resolution.options if resolution.match != "none"}
        if strangers := set(find.id) - named:
            raise QuestionError(
                f"no {find.kind} called {find.name!r} has the id {min(strangers)!r}"
            )
        resolution = Resolution(
            "exact", [resolution.options[0]._replace(ids=tuple(dict.fromkeys(find.id)))]
        )
    elif find.name in choices:
        resolution = _chosen(find.name, choices[find.name], find.kind, resolution, lexicon)
    start = max(text.find(find.name), 0)
    return Resolved(find.name, start, start + len(find.name), find.kind, resolution)


def _chosen(
    typed: str, choice: str, label: str, resolution: Resolution, lexicon: Lexicon
) -> Resolution:
    options = [option for option in resolution.options if identify(option) == choice]
    row = lexicon.row_of.get(choice)
    if not options and row is not None and label in lexicon.all_kinds[row]:
        options = [lexicon.node(row)]
    if not options:
        kind = label.lstrip("@")
        raise QuestionError(
            f"the choice for {typed!r} is {choice!r}, which is the id of no {kind} here"
        )
    return Resolution("exact", options)
