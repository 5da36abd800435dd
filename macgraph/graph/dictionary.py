"""What a dictionary knows of single words."""

import re
from collections.abc import Iterator
from functools import lru_cache

PREPOSITIONS = frozenset(
    "aboard about above across after against along among around as at before behind below beside "
    "between by during for from in inside into near of on onto outside over per since through to "
    "towards under until via with within without".split()
)
# These are words too, but at the end of another they are only its suffix.
_SUFFIX = re.compile(r"(ability|able|ally|ding|hood|less|like|ling|ship|some|ward|wise)s?")
_SMALL_WORDS = frozenset("at by for from id in of on per to with".split())
_SHORTEST_PART, _COMPOUND_LENGTHS = 4, range(7, 31)


@lru_cache(maxsize=20_000)
def lemmas_of(word: str) -> dict[str, tuple[str, ...]]:
    """The word's dictionary forms, by part of speech."""
    # Its dictionary takes half a second to load, and most transit questions never need it.
    import lemminflect

    lemmas: dict[str, tuple[str, ...]] = lemminflect.getAllLemmas(word)
    return lemmas


@lru_cache(maxsize=4096)
def forms_of(lemma: str, tag: str) -> tuple[str, ...]:
    """Its forms with a Penn Treebank tag, the usual one first."""
    import lemminflect

    return tuple(lemminflect.getInflection(lemma, tag, inflect_oov=False))


def base_of(word: str, tag: str) -> str:
    """The verb that this is such a form of, or "": "fly", for "flew" and "VBD"."""
    return next((it for it in lemmas_of(word).get("VERB", ()) if word in forms_of(it, tag)), "")


def is_participle(word: str) -> bool:
    if "VERB" not in (lemmas := lemmas_of(word)):
        return word.endswith("ed") and "NOUN" not in lemmas
    return word in ("born", "lit") or bool(base_of(word, "VBN"))


def unjoined(name: str) -> str:
    """`unitsinstock` as "units in stock", if it is no word, and is words in just one way."""
    is_letters = len(name) in _COMPOUND_LENGTHS and name.isalpha() and name.isascii()
    if not is_letters or lemmas_of(name.removesuffix("s")) or lemmas_of(name):
        return name
    ways = [
        [first, *rest]
        for first, *rest in _splits(name)
        if first not in _SMALL_WORDS and not any(map(_SUFFIX.fullmatch, rest))
    ]
    return " ".join(ways[0]) if len(ways) == 1 else name


def _splits(letters: str) -> Iterator[list[str]]:
    if not letters:
        yield []
    for at in range(1, len(letters) + 1):
        if _is_part(letters[:at]):
            yield from ([letters[:at], *rest] for rest in _splits(letters[at:]))


def _is_part(letters: str) -> bool:
    return letters in _SMALL_WORDS or (len(letters) >= _SHORTEST_PART and bool(lemmas_of(letters)))
