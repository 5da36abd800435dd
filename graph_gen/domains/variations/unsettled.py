"""Adds words that would change a question's answer, and that its graph cannot settle."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from random import Random

from graph_gen.domains.questions import Question
from graph_gen.domains.variations import editing
from graph_gen.domains.variations.phrases import lists, phrase
from macgraph.plan import operations as op

TRIES = 200

_WORD = re.compile(r"[a-z]+")
_ENDINGS = ("", "s", "es", "e", "ed", "ing", "er", "ers", "est", "y", "ies", "iest", "ly")
_AGREEING = re.compile(r"(\w+)~(\w+)")
"""In the word lists, what is said of one thing and of several: is~are."""
# Without a determiner, "stop" and "film" may well be verbs.
_DETERMINED = re.compile(
    r"\b(which|what|many|the|all|any|each|every|some|of|no|list|show|name|count|other|our"
    r"|\w{3,}est) (?=([\w-]+)( [\w-]+)?)",
    re.I,
)
_AFTER_NOUN = re.compile(r"$|[?.,!]| (is|was|has|had|does|did|do|can|with|in|on|at)\b", re.I)
_BOUND_TO_NOUN = re.compile(r"['’]| (of|names?|away|apart)\b", re.I)
_SUPERLATIVE = re.compile(r"\b(most|least|\w{3,}est)\b", re.I)
_AVERAGE = re.compile(r"(?<!on )\b(average|avg|mean)\b(?= \w)", re.I)
_MORE_THAN = re.compile(r"\bmore (\w+s) than\b", re.I)
_COMPARATIVE = re.compile(r"\b(?!other|rather)(more|less|\w{3,}er)(?= (\w+ )?than\b)", re.I)
_SETS = (op.All, op.Follow, op.Where, op.Join, op.Rank, op.Sort, op.Count, op.Aggregate, op.Within)
_NUMBERS = (op.Count, op.Aggregate, op.Distance, op.Convert, op.RouteCount)


def with_unsettled(
    question: Question,
    graph_words: frozenset[str],
    nouns: frozenset[str],
    is_transit: bool,
    rng: Random,
) -> Question:
    """With one more unsettled span. Unchanged if it asks nothing, or if no phrase is foreign."""
    if question.plan is None and not question.spans:
        return question
    site = _Site(question, *editing.asking_part(question), graph_words, nouns, is_transit, rng)
    for _ in range(TRIES):
        [place] = rng.choices(_PLACES, _WEIGHTS)
        try:
            if varied := place(site):
                return varied
        except _SettledError:
            continue
    return question


class _SettledError(Exception):
    """The graph has a word for what was drawn."""


@dataclass
class _Site:
    """A question, and the ways to add to it. Each gives None where it does not fit."""

    question: Question
    start: int
    end: int
    graph_words: frozenset[str]
    nouns: frozenset[str]
    is_transit: bool
    rng: Random

    def before_noun(self) -> Question | None:
        if not (found := self._noun()):
            return None
        determiner, start, _ = found
        has_room = determiner == "the" and not _SUPERLATIVE.search(self.question.text)
        words = self._foreign("superlative" if has_room and self.rng.random() < 0.6 else "before")
        return editing.inserted(self.question, start, f"{{{words}}} ")

    def after_noun(self) -> Question | None:
        if not (found := self._noun()):
            return None
        text, (_, start, end) = self.question.text, found
        is_plural = text[start:end].lower().endswith(("s", "people", "children", "men"))
        if _BOUND_TO_NOUN.match(text, end) or not (is_plural or _AFTER_NOUN.match(text, end)):
            return None
        words = self._foreign("after", is_plural)
        return editing.inserted(self.question, end, f" {{{words}}}")

    def at_end(self) -> Question:
        return self._ended("circumstance", self.rng.choices((" ", ", "), (9, 1))[0])

    def at_front(self) -> Question:
        words, comma = self._foreign("opening"), self.rng.choice((",", ",", ""))
        return editing.led_by(self.question, self.start, f"{{{words}}}{comma}")

    def as_sentence(self) -> Question:
        is_choice = isinstance(self.question.plan, (op.Route, op.Rank, op.Where, op.Nearest))
        if is_choice and self.rng.random() < 0.6:
            return editing.followed_by(self.question, self._foreign("demand"))
        if self.rng.random() < 0.3:
            return editing.preceded_by(self.question, self._foreign("premise"))
        return editing.followed_by(self.question, self._foreign("afterthought"))

    def as_exception(self) -> Question | None:
        if not isinstance(self.question.plan, _SETS):
            return None
        return self._ended("exception", self.rng.choice((" ", ", ")))

    def as_arithmetic(self) -> Question | None:
        question, plan = self.question, self.question.plan
        if averages := editing.unmarked(question, _AVERAGE):
            return editing.replaced(
                question, *averages[0].span(), f"{{{self._foreign('statistic')}}}"
            )
        if isinstance(plan, _NUMBERS):
            return self._ended("arithmetic", self.rng.choice((" ", ", ")))
        return None

    def as_ratio(self) -> Question | None:
        question, plan = self.question, self.question.plan
        found = editing.unmarked(question, _COMPARATIVE)
        # Beside a constant, a plan could do the sum.
        if not found or not plan or any(isinstance(part, op.Constant) for part in plan.walk()):
            return None
        if (more := editing.unmarked(question, _MORE_THAN)) and self.rng.random() < 0.6:
            words = f"{{{self._foreign('multiple')} as many}} {more[0][1]} as"
            return editing.replaced(question, *more[0].span(), words)
        return editing.inserted(question, found[0].start(), f"{{{self._foreign('margin')}}} ")

    def _ended(self, name: str, gap: str) -> Question:
        return editing.inserted(self.question, self.end, f"{gap}{{{self._foreign(name)}}}")

    def _noun(self) -> tuple[str, int, int] | None:
        """The determiner and bounds of one noun for a kind, unless it only labels a name."""
        found = []
        for match in _DETERMINED.finditer(self.question.text, self.start, self.end):
            start = match.end()
            for noun in (match[2] + (match[3] or ""), match[2]):
                if noun.lower() in self.nouns:
                    if editing.is_unmarked(self.question, match.start(), start + len(noun) + 2):
                        found.append((match[1].lower(), start, start + len(noun)))
                    break
        return self.rng.choice(found) if found else None

    def _foreign(self, name: str, is_plural: bool = True) -> str:
        words = phrase(name, self.rng, self.is_transit)
        if "~" in words:
            words = _AGREEING.sub(lambda forms: forms[1 + is_plural], words)
        for word in _WORD.findall(words.lower()):
            if not self.graph_words.isdisjoint(_kin(word)):
                raise _SettledError
        return words


_WEIGHT_OF: dict[Callable[[_Site], Question | None], int] = {
    _Site.before_noun: 60,
    _Site.after_noun: 45,
    _Site.at_end: 22,
    _Site.at_front: 7,
    _Site.as_sentence: 9,
    _Site.as_exception: 6,
    _Site.as_arithmetic: 12,
    _Site.as_ratio: 40,
}
_PLACES, _WEIGHTS = list(_WEIGHT_OF), list(_WEIGHT_OF.values())


@cache
def _kin(word: str) -> frozenset[str]:
    """The words by which a graph might settle this one: its other forms, and its topics' words."""
    if len(word) < 3 or word in lists()["function_word"]:
        return frozenset()
    stems = {word.removesuffix(ending) for ending in _ENDINGS}
    forms = {stem + ending for stem in stems if len(stem) > 2 for ending in _ENDINGS}
    return frozenset(forms.union(*(_topics().get(form, ()) for form in forms)))


@cache
def _topics() -> dict[str, set[str]]:
    topics = dict[str, set[str]]()
    for entry in lists()["topic"]:
        signs, settled = map(str.split, entry.split(" = "))
        for word in (*signs, *settled):
            topics.setdefault(word, set()).update(signs)
    return topics
