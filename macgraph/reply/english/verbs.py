"""A relation's name as a verb: "acted in", "(is) part of"; or as a noun: the "capital" of."""

from functools import lru_cache
from typing import NamedTuple

from macgraph.reply.english.clause import BE, WAS, Verb, past, present

_PREPOSITIONS = frozenset(
    "about after against as at before between by for from in inside into near of on over through "
    "to under via with within".split()
)
# Before a preposition, any other past form is taken to be passive: "located in", "sent to".
_INTRANSITIVE = frozenset(
    "act agree appear apply arrive belong collaborate comment compete contribute depart depend "
    "die fight fly go graduate happen interact invest lead live move occur originate participate "
    "perform play refer reply report respond serve speak star stay study subscribe talk travel "
    "vote work".split()
)
# The dictionary has these as nouns too, but none is the name of one such act.
_NO_DEEDS = frozenset("produce sell make take lead run know hold feature star coach host".split())


class Saying(NamedTuple):
    """What goes between the source of an edge and its target."""

    verb: Verb = BE
    link: str = ""
    noun: str = ""
    """Instead: the target is this of the source."""
    active: Verb | None = None
    """For a passive such as "directed by", what the target did."""
    deed: str = ""
    """What one such edge is called, as a "review" is."""


@lru_cache(maxsize=4096)
def saying(phrase: str) -> Saying:
    first, _, rest = phrase.partition(" ")
    if first in ("has", "have", "had") and rest:
        return Saying(noun=rest.removeprefix("a ").removeprefix("an "))
    if first in ("is", "are", "was", "were"):
        return Saying(WAS if first.startswith("w") else BE, rest)
    if first in _PREPOSITIONS:
        return Saying(BE, phrase)
    if verb := _as_verb(first, rest):
        return verb
    is_state = phrase.rpartition(" ")[2] in _PREPOSITIONS
    return Saying(BE, phrase) if is_state else Saying(noun=phrase)


@lru_cache(maxsize=20_000)
def lemmas_of(word: str) -> dict[str, tuple[str, ...]]:
    """The word's dictionary forms, by part of speech."""
    # Its dictionary takes half a second to load, and most transit questions never need it.
    import lemminflect

    lemmas: dict[str, tuple[str, ...]] = lemminflect.getAllLemmas(word)
    return lemmas


def _as_verb(word: str, rest: str) -> Saying | None:
    lemmas = lemmas_of(word)
    if "VERB" not in lemmas or word.endswith("ing"):
        return None
    base, has_preposition = lemmas["VERB"][0], rest.partition(" ")[0] in _PREPOSITIONS
    is_deed = not rest and "NOUN" in lemmas_of(base) and base not in _NO_DEEDS
    deed = base if is_deed else ""
    if word == base:
        is_verb = "NOUN" not in lemmas or (has_preposition and base in _INTRANSITIVE)
        return Saying(present(_inflected(base, "VBZ"), base), rest) if is_verb else None
    if word.endswith("s"):
        return Saying(present(word, base), rest, deed=deed)
    if rest == "by":
        return Saying(WAS, f"{word} by", active=past(_inflected(base, "VBD"), base))
    if word == "born":
        return Saying(WAS, f"born {rest}".strip())
    is_active = not has_preposition or base in _INTRANSITIVE
    return Saying(past(word, base), rest, deed=deed) if is_active else None


def _inflected(base: str, tag: str) -> str:
    import lemminflect

    return str(lemminflect.getInflection(base, tag)[0])
