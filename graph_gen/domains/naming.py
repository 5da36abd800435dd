"""The words of a domain, for relations and attributes of which only the names are known."""

import re
from collections import defaultdict

from graph_gen.domains.domain import Words
from graph_gen.domains.grammar.english import is_person
from graph_gen.domains.grammar.voice import wordings, words
from macgraph.graph.dictionary import base_of
from macgraph.graph.graph import Graph
from macgraph.graph.schema import LINK, Attribute
from macgraph.graph.words import relation_phrases, spoken, with_article
from macgraph.reply.english.attribute_words import flag, wording
from macgraph.reply.english.clause import Subject
from macgraph.reply.english.nouns import singular
from macgraph.reply.english.relation_words import Saying, happening, saying
from macgraph.reply.english.verbs import Verb

_HOLDING = {"contains": "is in", "includes": "is included in", "has": "belongs to"}


def attribute_words(graph: Graph, column: Attribute, holder: Words) -> dict[str, Words]:
    """`holder` has the nouns for the kind that holds it, and none for a relation."""
    said = wording(column)
    noun = _unquoted(singular(said.noun) if column.is_list else said.noun)
    noun = re.sub(r"(?<=depth|width) m$", " in metres", noun) if column.sort == "number" else noun
    if column.sort == "flag":
        return {"nouns": [noun], "when_true": [_unquoted(flag(column.name).predicate(Subject()))]}
    found = {"nouns": [noun, *graph.vocabulary.attributes.get(column.name, [])]}
    if said.event:
        found["says"] = [f"{_phrase(*happening(said.event))} in {{}}"]
    elif said.counts:
        found["says"] = [f"has {{}} {said.counts}"]
    elif column.sort == "text" and noun in words("areas") and holder and not is_person(holder):
        found["says"] = ["is in {}"]
    for line in wordings("adjectives") if holder and column.sort != "text" else ():
        nouns, high, low = (each.split(", ") for each in line.split(": "))
        if noun in nouns:
            found |= {"high": high, "low": low}
    return found


def relation_words(
    graph: Graph,
    name: str,
    ends: tuple[Words, Words],
    said: Saying,
    is_single: bool,
    is_only_way: bool,
) -> dict[str, Words]:
    """`ends` has the nouns for its source and its target, and `is_only_way` says that those are
    two kinds which nothing else joins."""
    if name == LINK and name not in graph.vocabulary.relations:
        return {"verbs": ["is adjacent to", "is next to"], "target_nouns": ["neighbour"]}
    found = defaultdict[str, Words](list, edge_nouns=[said.edge] if said.edge else [])
    phrases = relation_phrases(graph, name)
    others = (saying(each, frozenset(ends[1])) for each in phrases[1:])
    for each in (said, *(other for other in others if not other.is_quoted)):
        if each.is_quoted:
            more = _neutral(spoken(phrases[0]), is_only_way)
        elif each.noun:
            more = _of_noun(singular(each.noun), *ends, is_single, is_only_way)
        else:
            more = _of_verb(each, is_only_way)
        for key, phrase in more.items():
            found[key] += [phrase] * (phrase not in found[key])
    return dict(found)


def _neutral(name: str, is_only_way: bool) -> dict[str, str]:
    """Claims no more than the way that the edge points."""
    if is_only_way:
        return {"verbs": "is linked to", "verbs_back": "is linked to"}
    link = f"has {with_article(re.sub(r'[{}~]| link$', '', name))} link"
    return {"verbs": f"{link} to", "verbs_back": f"{link} from"}


def _of_noun(
    role: str, sources: Words, targets: Words, is_single: bool, is_only_way: bool
) -> dict[str, str]:
    of_people = is_person(sources)
    is_inside = role in words("holders") or (role in words("areas") and not of_people)
    if is_inside and is_only_way:
        return {"verbs": "is in", "verbs_back": "contains", "target_nouns": role}
    its = "their" if of_people else "its"
    back = f"is the {role} of" if is_single else f"is {with_article(role)} of"
    return {
        "verbs": f"has {{}} as {f'{its} {role}' if is_single else with_article(role)}",
        "verbs_back": "has" if is_only_way and role in targets else back,
        "target_nouns": role,
    }


def _of_verb(said: Saying, is_only_way: bool) -> dict[str, str]:
    found = {"verbs": _phrase(said.verb, said.link)}
    if said.back:
        found["verbs_back"] = _phrase(*said.back)
    elif said.is_belonging and is_only_way:
        is_inside = found["verbs"].endswith(" in")
        found["verbs_back"] = _HOLDING.get(found["verbs"], "contains" if is_inside else "has")
    if said.link == "of" and (role := said.verb.complement[0]):
        found["source_nouns"] = role.partition(" ")[2]
    elif said.link.endswith(" by") and (agent := _agent(base_of(said.link.split()[0], "VBN"))):
        found["target_nouns"] = agent
    elif said.link in ("", "in") and (agent := _agent(said.verb.base)):
        found["source_nouns"] = agent
    return found


def _agent(verb: str) -> str | None:
    """ "Director" for "direct"."""
    stem = re.sub("e$", "", re.sub("(?<=[^aeiou])y$", "i", verb))
    return next((stem + end for end in ("er", "or") if stem + end in words("agents")), None)


def _phrase(verb: Verb, link: str) -> str:
    return f"{verb.said(is_many=False)} {link}".strip()


def _unquoted(text: str) -> str:
    return re.sub("[“”{}~]", "", text)
