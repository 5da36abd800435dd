"""Splits a question into words with spaCy's English tokeniser, which needs no model."""

import re
import threading
from functools import cache, lru_cache
from typing import Any, NamedTuple

from spacy.lang.en import English
from spacy.tokenizer import Tokenizer
from spacy.util import compile_infix_regex, compile_prefix_regex, compile_suffix_regex
from spacy.vocab import Vocab

from macgraph.parse.keys import folded_words

# A name may touch any mark ("Bank/Monument", "Oval->Bank"), so every mark is split off. spaCy's own
# rules still part "isn't" and "isnt" alike, which keeps the negation in sight.
_MARK = r"[^\w\s\u0300-\u036f]|_"
CACHED_RUNS = 20_000
_lock = threading.Lock()


class Token(NamedTuple):
    text: str
    start: int
    end: int


@cache
def _english() -> Any:
    return Tokenizer(
        Vocab(),
        rules=English.Defaults.tokenizer_exceptions,
        prefix_search=compile_prefix_regex([f"(?:{_MARK})"]).search,
        suffix_search=compile_suffix_regex([r"['’][sS]", f"(?:{_MARK})"]).search,
        infix_finditer=compile_infix_regex([_MARK]).finditer,
    )


def tokenise(text: str) -> list[Token]:
    return [
        Token(word, run.start() + at, run.start() + at + len(word))
        for run in re.finditer(r"\S+", text)
        for word, at in _split(run[0])
    ]


def is_solid(token: Token) -> bool:
    """Whether a mention may start or end with this token: marks at its edges are left out."""
    return token.text.isalnum() or (token.text != "&" and bool(folded_words(token.text)))


@lru_cache(CACHED_RUNS)
def _split(run: str) -> list[tuple[str, int]]:
    tokenizer = _english()
    # Outside a memory zone spaCy keeps every word that it ever meets.
    with _lock, tokenizer.vocab.memory_zone():
        return [(token.text, token.idx) for token in tokenizer(run)]
