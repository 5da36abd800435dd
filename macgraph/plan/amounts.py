"""Amounts as people write them: "-3", "3/4", "two and a half hours", "1.5 million", "2+"."""

import re
import unicodedata
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from macgraph.graph.units import SPELLINGS

_SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
_TEENS = "fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBER_WORDS = {word: number for number, word in enumerate(f"{_SMALL} {_TEENS}".split())} | {
    word: 10 * number for number, word in enumerate(_TENS.split(), 2)
}
_FACTORS = {"dozen": 12, "hundred": 100}
_SCALES = {"thousand": 10**3, "k": 10**3, "million": 10**6, "billion": 10**9, "bn": 10**9}
_PARTS = {"half": 2, "halves": 2, "third": 3, "thirds": 3, "quarter": 4, "quarters": 4}
_DIGITS = r"\d+/[1-9]\d*|\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d*\.\d+|\d+"
_TOKEN = re.compile(rf"{_DIGITS}|[a-z]+|\S", re.ASCII)
_LONGEST = 60


class Amount(NamedTuple):
    number: int | float
    unit: str = ""
    or_more: bool = False


@lru_cache(maxsize=20_000)
def amount_in(text: str) -> Amount | None:
    """The amount that the whole text spells, if it spells one."""
    if len(text) > _LONGEST:
        return None
    # "1½" has to come apart before "½" is spelt out, or it would be eleven halves.
    text = unicodedata.normalize("NFKC", re.sub(r"(?=[¼-¾⅐-⅞])", " ", text))
    text = text.replace("\N{FRACTION SLASH}", "/").strip().lower()
    text, signs = re.subn(r"^(?:[-−]|minus |negative )", "", text)
    text, pluses = re.subn(r"\+(?=[a-z ]*$)", " ", text, count=1)
    words = _TOKEN.findall(re.sub(r"(?<=[a-z])-|-(?=[a-z])", " ", text))
    if len(words) > 3 and words[-3:] == ["and", "a", "half"] and words[-4] in SPELLINGS:
        words.append(words.pop(-4))  # "An hour and a half".
    # "5m" is as often millions as metres.
    has_unit = bool(words) and words[-1] in SPELLINGS and not re.search(r"\dm$", text)
    unit = SPELLINGS[words.pop()] if has_unit else ""
    if (number := _number(words, has_unit)) is None:
        return None
    number *= -1 if signs else 1
    return Amount(int(number) if number.denominator == 1 else float(number), unit, bool(pluses))


def _number(words: list[str], has_unit: bool) -> Fraction | None:
    """Scales part the words into groups, each of which is read apart: "two million | and five"."""
    total, group, last_scale = Fraction(0), list[str](), None
    for word in words:
        if word not in _SCALES:
            group.append(word)
            continue
        count = _group(group, before_noun=True)
        if count is None or (last_scale and _SCALES[word] >= last_scale):
            return None
        total, group, last_scale = total + count * _SCALES[word], [], _SCALES[word]
    if last_scale and not group:
        return total
    rest = _group(group[1:] if last_scale and group[0] == "and" else group, has_unit)
    return None if rest is None else total + rest


def _group(words: list[str], before_noun: bool) -> Fraction | None:
    """A number with no scale in it. "A" is one only before a noun: "a million", "an hour"."""
    match words:
        case ["a" | "an"] if before_noun:
            return Fraction(1)
        case [word] if word in NUMBER_WORDS:
            return Fraction(NUMBER_WORDS[word])
        case [digits] if re.fullmatch(_DIGITS, digits, re.ASCII):
            return Fraction(digits.replace(",", ""))
        case ["half"] | ["half", "a" | "an"]:
            return Fraction(1, 2)
        case [tens, units] if tens in _TENS.split() and 0 < NUMBER_WORDS.get(units, 0) < 10:
            return Fraction(NUMBER_WORDS[tens] + NUMBER_WORDS[units])
        case [whole, part] if whole.isdecimal() and "/" in part:
            return _sum([whole], [part])
        case [count, part] | [count, part, "of", "a" | "an"] if part in _PARTS:
            parts = _group([count], before_noun=True)
            return None if parts is None else parts / _PARTS[part]
        case [*whole, "and", count, part] if part in _PARTS:
            return _sum(whole, [count, part])
    for at, word in enumerate(words):
        if word in _FACTORS:
            times = _group(words[:at] or ["a"], before_noun=True)
            rest = [each for each in words[at + 1 :] if each != "and"]
            more = _group(rest, before_noun=False) if rest else Fraction(0)
            return None if times is None or more is None else times * _FACTORS[word] + more
    return None


def _sum(whole: list[str], part: list[str]) -> Fraction | None:
    one, other = _group(whole, before_noun=True), _group(part, before_noun=False)
    return None if one is None or other is None else one + other
