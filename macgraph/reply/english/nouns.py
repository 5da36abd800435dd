"""Nouns in the singular and the plural."""

import re
from functools import lru_cache

from macgraph.graph.dictionary import PREPOSITIONS, forms_of, lemmas_of
from macgraph.graph.words import plural as regular_plural

PARTICIPLE = "[a-z]+[^e ]ed|born|built|done|found|held|laid|made|paid|sold|taken|won|written"
"""A pattern for the usual ones, which spares loading the dictionary."""
_AFTER_HEAD = re.compile(rf" (?:{'|'.join(sorted(PREPOSITIONS))}|(?:{PARTICIPLE})$)(?: |$)")
_UNCHANGING = frozenset(
    "aircraft data deer equipment fish headquarters media news offspring premises series sheep "
    "software spacecraft species staff taxa".split()
)
_PLURAL = re.compile(r"(?<!\b..)(?<![sui])(?<!ia|va)(?<!len)s$|\b(people|children|men|women)$")
# Only with these endings is the dictionary worth loading.
_ODD_SINGULAR = re.compile(r"(o|f|fe|s|z|um|man|child|foot|mouse)$")
_ODD_PLURAL = re.compile(r"([hiosvxz]es|en)$")


@lru_cache(maxsize=4096)
def is_plural(noun: str) -> bool:
    _, head, _ = _around_head(noun)
    return head not in _UNCHANGING and bool(_PLURAL.search(head))


@lru_cache(maxsize=4096)
def singular(noun: str) -> str:
    if not is_plural(noun):
        return noun
    before, head, after = _around_head(noun)
    known = lemmas_of(head).get("NOUN") if _ODD_PLURAL.search(head) else None
    guess = "person" if head == "people" else re.sub(r"ies$", "y", head).removesuffix("s")
    return before + (known[0] if known else guess) + after


@lru_cache(maxsize=4096)
def plural(noun: str) -> str:
    before, head, after = _around_head(noun)
    if head in _UNCHANGING or is_plural(noun) or head.isdigit():
        return noun
    known = forms_of(head, "NNS") if _ODD_SINGULAR.search(head) else None
    return before + (known[0] if known else regular_plural(head)) + after


def _around_head(noun: str) -> tuple[str, str, str]:
    """The word that takes the plural, between what comes before it and after it."""
    start = noun.rfind("”") + 1  # Words in quotes are only quoted.
    end = found.start() if (found := _AFTER_HEAD.search(noun, start)) else len(noun)
    before, space, head = noun[:end].rpartition(" ")
    return before + space, head, noun[end:]
