"""A relation's name as a verb: "acted in", "(is) part of"; or as a noun: the "capital" of.

A name whose grammar is uncertain is only quoted: "linked by “ddi” to".
"""

import re
from typing import NamedTuple

from macgraph.graph.dictionary import (
    PREPOSITIONS,
    base_of,
    forms_of,
    is_participle,
    lemmas_of,
    unjoined,
)
from macgraph.reply.english.nouns import is_plural, singular
from macgraph.reply.english.verbs import BE, WAS, Verb, being, modal, past, perfect, present

_ENDINGS = PREPOSITIONS | {"up", "down", "out", "off"}
# With no object, the past form of any other verb is taken to be passive: "located in", "sent to".
_INTRANSITIVE = frozenset(
    "abdicate accede act agree appeal appear apply argue arrive begin belong bet bid campaign "
    "collaborate collide come comment compete complain consult contribute correspond crash dance "
    "debut defect depart depend die dine disagree dock donate emerge emigrate end enlist escape "
    "evolve expire fail fall feature fight finish flee flow fly go graduate guest happen interact "
    "intern invest join land lead lecture listen live lobby look lose march meet migrate move "
    "negotiate object occur officiate originate participate partner perform pitch play preside "
    "qualify race react refer reign reply report reside resign respond result retire return sail "
    "score serve settle sing sit sleep speak stand star start stay stop study subscribe succeed "
    "swim talk teach tender testify tour trade travel volunteer vote wait walk win work".split()
)
# What is "owned by" someone still is, where what is "written by" someone was.
_LASTING = frozenset(
    "back block coach contain control cover employ follow govern head hold host lead maintain "
    "manage offer operate own power protect represent require run serve sponsor supervise supply "
    "support teach use".split()
)
# The dictionary has these as nouns too, but as the name of a relation each is something done.
_VERBS_FIRST = frozenset("beat drew hit led read saw shot spoke won".split())
# A name may leave out a preposition that its verb cannot do without.
_NEEDED = {
    **dict.fromkeys(("collaborate", "communicate", "compete", "interact"), "with"),
    **dict.fromkeys(("belong", "object", "reply", "respond"), "to"),
    "depend": "on",
}
_DEEDS = {
    "book": "booking",
    "cite": "citation",
    "endorse": "endorsement",
    "inspect": "inspection",
    "purchase": "purchase",
    "rate": "rating",
    "recommend": "recommendation",
    "rent": "rental",
    "repair": "repair",
    "reserve": "reservation",
    "review": "review",
}
_BELONGING = re.compile(
    r"(part|member) of|belongs? to|contains|includes|has|(located |lies |based )?(in|at|on)"
)
# These take no article before their preposition: "part of", "north of".
_BARE = re.compile(r"part|next|now|close|home|subject|.*ible|(north|south)?(east|west)?|.+stream")
_AGENT = re.compile(r"(er|or|ee|ant|ist|ian|spouse|rival|friend|parent|child|sibling|captain)s?$")
_COINED_VERB = re.compile(r"(at|i[sz]|ys|ed|ifi)es$")


class Saying(NamedTuple):
    """What goes between the source of an edge and its target."""

    verb: Verb = BE
    link: str = ""
    noun: str = ""
    """Instead: the target is this of the source."""
    back: tuple[Verb, str] | None = None
    """What goes between the target and the source, where English has words for it."""
    edge: str = ""
    """What one such edge is called, if anything: a "footpath"."""
    is_deed: bool = False
    """That is something done by the source, to the target: a "review"."""
    is_belonging: bool = False
    """It says no more than "its" would: a category's products."""
    is_quoted: bool = False


def saying(name: str, targets: frozenset[str] = frozenset(), has_details: bool = False) -> Saying:
    """`targets` are the nouns for what it leads to, and `has_details` that edges have their own."""
    name = f"{name[:-2]} id" if name.endswith("id") and name[:-2] in targets else unjoined(name)
    name, is_key = re.subn(r" (id|fk)\b", "", name)
    name = re.sub(r"(?<= by) \w+$", "", unjoined(name))  # "Invited by user": that is the target.
    *_, last = parts = name.split() or [name]
    names_target = singular(last) in {each.rpartition(" ")[2] for each in targets}
    if names_target and len(parts) > 1 and _takes_object(parts[:-1]):
        parts, names_target = parts[:-1], False  # "At crag", "uses sdk": the target says that.
    is_role = names_target or bool(is_key)
    if not (is_role and len(parts) == 1) and (said := _as_verb(*parts)):
        return said._replace(is_belonging=bool(_BELONGING.fullmatch(" ".join(parts))))
    is_role |= bool(_AGENT.search(last))
    if not _is_noun(parts, is_known=is_role):
        return _quoted(name)
    # A "rating" with stars of its own is the edge, and not the film that it leads to.
    if has_details and not is_role:
        return _quoted(name)._replace(edge=singular(name))
    return _quoted(name) if last.endswith("ing") and not is_role else Saying(noun=name)


def happening(participle: str) -> tuple[Verb, str]:
    """With no object: a thing "was" "released", or "died"."""
    base = base_of(participle, "VBD") if participle not in ("opened", "born") else ""
    return (past(participle, base), "") if base in _INTRANSITIVE else (WAS, participle)


def _quoted(name: str) -> Saying:
    link = f"linked by “{name}”"
    return Saying(BE, f"{link} to", back=(BE, f"{link} from"), is_quoted=True)


def _takes_object(parts: list[str]) -> bool:
    if len(parts) == 1 and parts[0] not in PREPOSITIONS:
        return parts[0] != "has" and bool(base_of(parts[0], "VBZ"))
    return parts[-1] in PREPOSITIONS and parts != ["of"]


def _is_noun(parts: list[str], is_known: bool) -> bool:
    last = parts[-2] if parts[-1].isdigit() and parts[1:] else parts[-1]
    is_clause = not _ENDINGS.isdisjoint(parts) or (len(parts) > 1 and _is_inflected(parts[0]))
    return not is_clause and (is_known or "NOUN" in lemmas_of(last))


def _is_inflected(word: str) -> bool:
    return word not in lemmas_of(word).get("VERB", (word,)) and not word.endswith("ing")


def _as_verb(first: str, *rest: str) -> Saying | None:
    link = " ".join(rest)
    if rest and rest[-1] not in _ENDINGS:
        # An object of its own leaves no place for the target, except after these.
        return _with_helper(first, *rest)
    if rest and (said := _with_helper(first, *rest)):
        return said
    if first in PREPOSITIONS:
        return Saying(BE, " ".join([first, *rest]))
    is_noun = "NOUN" in lemmas_of(first) and not first.endswith(("s", "ed"))
    if is_noun and (link == "of" or not (link or first in _VERBS_FIRST)):
        return _state(BE, first, link) if link else None
    if said := _in_past(first, link) or _in_present(first, link):
        return said
    if rest[-1:] == ("by",):
        return None
    if rest or (first.endswith("ing") and set(lemmas_of(first)) == {"VERB"}):
        return _state(BE, first, *rest)
    return None


def _with_helper(helper: str, first: str, *rest: str) -> Saying | None:
    is_open = not rest or rest[-1] in _ENDINGS
    if helper in ("is", "are", "was", "were"):
        be = WAS if helper.startswith("w") else BE
        if first in ("a", "an", "the"):
            return _state(be, *rest) if rest and is_open else None
        return _state(be, first, *rest) if is_open and (rest or first.endswith("ing")) else None
    if helper in ("can", "may", "must", "should", "will"):
        return Saying(modal(helper, first), " ".join(rest)) if is_open else None
    if helper not in ("has", "have", "had"):
        return None
    if is_open and is_participle(first) and "NOUN" not in lemmas_of(first):
        return Saying(perfect(first), " ".join(rest))
    if rest and is_open:
        return Saying(present("has", "have"), " ".join([first, *rest]))
    if first in _ENDINGS:
        return None
    return Saying(noun=re.sub(r"^an? ", "", " ".join([first, *rest])))


def _in_present(word: str, link: str) -> Saying | None:
    lemmas = lemmas_of(word)
    if base := base_of(word, "VBZ"):
        return _done(present(word, base), link)
    if not lemmas and _COINED_VERB.search(word):
        return Saying(present(word, re.sub(r"ies$", "y", word).removesuffix("s")), link)
    if word not in lemmas.get("VERB", ()) or (link == "of" and word != "consist"):
        return None
    is_verb = len(lemmas) == 1 or (link and word in _INTRANSITIVE and not _AGENT.search(word))
    third = forms_of(word, "VBZ")
    return Saying(present(third[0], word), link) if is_verb and third and link != "by" else None


def _in_past(word: str, link: str) -> Saying | None:
    base, can_be_passive = base_of(word, "VBD"), is_participle(word)
    if can_be_passive and link.rpartition(" ")[2] == "by":
        return _passive(word, link)
    has_no_object = link.partition(" ")[0] in PREPOSITIONS
    if can_be_passive and has_no_object and not (base in _INTRANSITIVE and link != "of"):
        return Saying(WAS if word == "born" else BE, f"{word} {link}")
    if base:
        return _done(past(word, base), link)
    # The perfect needs no other form of a verb, so it suits one that the dictionary lacks.
    is_perfect = can_be_passive and "NOUN" not in lemmas_of(word)
    return Saying(perfect(word), link) if is_perfect else None


def _passive(participle: str, link: str) -> Saying:
    base, particle = base_of(participle, "VBN"), link.removesuffix("by").strip()
    if base in _LASTING:
        be, active = BE, present(forms_of(base, "VBZ")[0], base)
    else:
        be, active = WAS, past(forms_of(base, "VBD")[0], base) if base else perfect(participle)
    return Saying(be, f"{participle} {link}", back=(active, particle))


def _done(verb: Verb, link: str) -> Saying:
    deed = "" if link else _DEEDS.get(verb.base, "")
    return Saying(verb, link or _NEEDED.get(verb.base, ""), edge=deed, is_deed=bool(deed))


def _state(be: Verb, *parts: str) -> Saying:
    """As "is adjacent to", or with a noun, "is a member of"."""
    *before, link = parts
    noun = " ".join(before)
    if not before or not _ENDINGS.isdisjoint(before) or is_plural(noun) or _BARE.fullmatch(noun):
        return Saying(be, " ".join(parts))
    lemmas = lemmas_of(before[-1])
    if link == "of":
        is_noun = "NOUN" in lemmas or not ({"ADJ", "ADV"} & set(lemmas) or is_participle(noun))
    else:
        is_noun = "NOUN" in lemmas and "ADJ" not in lemmas and not is_participle(before[-1])
    return Saying(being(noun, be), link) if is_noun else Saying(be, " ".join(parts))
