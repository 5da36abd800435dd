"""Numbers, places in a ranking and dates, as a question gives them."""

import re
from contextlib import suppress
from datetime import datetime

from macgraph.plan.amounts import NUMBER_WORDS, Amount, amount_in

_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
_PLACES = {word: place for place, word in enumerate(_ORDINALS.split(), 1)}
_IDIOMS = {"once": 1, "twice": 2, "thrice": 3, "a couple": 2, "a single": 1, "single": 1, "both": 2}
_DECADES = {f"{word[:-1]}ies": n for word, n in NUMBER_WORDS.items() if word.endswith("ty")}
_DATE_FORMS = {
    **dict.fromkeys(("%B %Y", "%b %Y"), "%Y-%m"),
    **dict.fromkeys(("%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y", "%Y/%m/%d"), "%Y-%m-%d"),
}


def amount(typed: str) -> Amount | None:
    bare = typed.lower().strip("$£€% ")
    return Amount(_IDIOMS[bare]) if bare in _IDIOMS else amount_in(bare)


def whole(typed: str) -> int | None:
    """A count or a place, from 1 up: "five", "5th", "second"."""
    lower = typed.lower()
    found = amount(re.sub(r"(?<=\d)(st|nd|rd|th)$|(?<=teen)th$", "", lower))
    is_whole = found and isinstance(found.number, int) and found.number > 0 and not found.unit
    return int(found.number) if found and is_whole else _PLACES.get(lower)


def decade(typed: str) -> str | None:
    """As a plan has it: "1990s". With no century, it is the last such decade that is over."""
    lower = typed.lower().removeprefix("the ").replace("'", "").replace("’", "")
    if re.fullmatch(r"\d{3}0s", lower):
        return lower
    tens = int(lower[:2]) if re.fullmatch(r"[3-9]0s", lower) else _DECADES.get(lower, 0)
    return f"19{tens}s" if tens >= 30 else None


def date(typed: str) -> str:
    """In ISO 8601, if it names its month. Whether "3/4/2020" is in March is anyone's guess."""
    plain = " ".join(re.sub(r"(?<=\d)(st|nd|rd|th)\b|\b(the|of)\b|[,.]", " ", typed).split())
    for form, iso in _DATE_FORMS.items():
        with suppress(ValueError):
            return datetime.strptime(plain, form).strftime(iso)
    return typed
