"""Words into sentences, and numbers into words."""

import re

from macgraph.graph.words import plural


class Many(str):
    """Words for several things, which as a subject take a plural verb."""


def words(*parts: str) -> str:
    return " ".join(filter(None, parts))


def sentence(text: str, stop: str = ".") -> str:
    """A name may bring its own full stop, and an aside its own comma."""
    return text[0].upper() + text[1:].removesuffix(stop).removesuffix(",") + stop


def is_plural(noun: str) -> bool:
    head = re.split(r" (?:of|in|on|at|per|from|to) ", noun)[0]
    return bool(re.search(r"(?<![sui])s$|people$", head))


def singular(noun: str) -> str:
    return re.sub(r"ies$", "y", noun).removesuffix("s") if is_plural(noun) else noun


def figure(number: float) -> str:
    """A number that was worked out, rounded for reading."""
    if float(number).is_integer():
        return f"{int(number):,}"
    return f"{number:.3g}" if abs(number) < 1 else f"{number:,.2f}".rstrip("0").rstrip(".")


def amount(number: float, noun: str) -> str:
    """As "1 stop" or "2.5 miles", from the noun in either number."""
    return f"{figure(number)} {singular(noun) if number == 1 else plural(noun)}"


def there_are(count: float, things: str) -> str:
    return f"there {'is' if count == 1 else 'are'} {figure(count) if count else 'no'} {things}"
