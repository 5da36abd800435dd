"""A name's key: what is left without case, accents, punctuation, spacing and abbreviations."""

import re
import unicodedata
from collections.abc import Collection
from functools import lru_cache

from macgraph.plan.amounts import NUMBER_WORDS

CACHED_TEXTS = 20_000
LONGEST_CODE = 3
"""After its noun, a word this short is a code, as in "Line M10", and no part of a longer name."""
JOINING_WORDS = frozenset({"and", "of", "the"})

# Letters and digits, or one character beyond Latin text and punctuation (an emoji, a vowel sign).
_WORD = re.compile(r"[^\W_]+|[^\w\s\x00-\u036f\u2000-\u206f\u3000-\u303f\u30fb\ufe0f\ufeff]")
_ASCII_WORD = re.compile(r"[a-z0-9]+")
_ACCENT = re.compile(r"[\u0300-\u036f]")
_ORDINAL = re.compile(r"(?:st|nd|rd|th)\b(?<=\d..)")
_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "ʼ": "'"})
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"})

# "St" is a street or a saint, so all three share a key.
IN_FULL = {
    "st": "street",
    "saint": "street",
    "rd": "road",
    "av": "avenue",
    "ave": "avenue",
    "sq": "square",
    "blvd": "boulevard",
    "pkwy": "parkway",
    "hwy": "highway",
    "ln": "lane",
    "pk": "park",
    "pl": "place",
    "hts": "heights",
    "ctr": "center",
    "centre": "center",
    "jct": "junction",
    "mt": "mount",
    "ft": "fort",
    "stn": "station",
}


def folded_words(text: str) -> list[str]:
    text = text.casefold()
    if not text.isascii():
        text = _ACCENT.sub("", unicodedata.normalize("NFKD", text)).translate(_LETTERS)
        text = unicodedata.normalize("NFC", text.casefold())
    text = _ORDINAL.sub("", text.replace("&", " and "))
    return (_ASCII_WORD if text.isascii() else _WORD).findall(text)


def spelt_out(name: str) -> str | None:
    """As it is typed without the keys for it: "München" is "muenchen". None if that is the same."""
    if name.isascii():
        return None
    lower = unicodedata.normalize("NFC", name).lower()
    return typed if (typed := lower.translate(_UMLAUTS)) != lower else None


def in_full(words: list[str]) -> list[str]:
    return [IN_FULL.get(word, word) for word in words]


def joined(words: list[str]) -> str:
    """Words run together, except that two numbers stay apart: 1.5 is not 15."""
    key = ""
    for word in words:
        key += f".{word}" if word[0].isdigit() and key[-1:].isdigit() else word
    return key


@lru_cache(CACHED_TEXTS)
def name_key(text: str) -> str:
    return joined(in_full(folded_words(text)))


def keys_of(name: str) -> list[str]:
    words = folded_words(name)
    full = in_full(words)
    # The short key too, since "BakerSt" has no word to spell out.
    return [joined(full)] if full == words else [joined(full), joined(words)]


def bare(name: str, nouns: Collection[str]) -> str:
    """A name without the noun for its kind: "Central Line" is "Central", and "Line 2" is "2"."""
    rest, _, last = name.rpartition(" ")
    if last.lower() in nouns and folded_words(rest):
        return rest
    first, _, rest = name.partition(" ")
    is_code = 0 < len(rest) <= LONGEST_CODE or rest.isdigit()
    return rest if first.lower() in nouns and is_code else name


@lru_cache(CACHED_TEXTS)
def number_in(text: str) -> int | None:
    """The whole number that the text spells: "12", "1,000", "twenty-five", "a hundred"."""
    if re.fullmatch(r"[0-9]{1,9}|[0-9]{1,3}(,[0-9]{3}){1,2}", text):
        return int(text.replace(",", ""))
    match [NUMBER_WORDS.get(word, word) for word in text.lower().replace("-", " ").split()]:
        case [int(number)]:
            return number
        case [int(tens), int(units)] if tens >= 20 and 0 < units < 10:
            return tens + units
        case ["hundred"] | ["a", "hundred"]:
            return 100
        case [int(hundreds), "hundred"]:
            return 100 * hundreds
    return None


@lru_cache(CACHED_TEXTS)
def stem(word: str) -> str:
    """A lower-case word as a singular, roughly: enough to tell that two words are one."""
    if word.endswith("ies") and len(word) > len("pies"):
        return word[:-3] + "y"
    if word.endswith(("sses", "xes", "ches", "shes")):
        return word[:-2]
    return word if len(word) <= len("bus") or word.endswith("ss") else word.removesuffix("s")
