"""Inflection: the forms of a noun, an adjective, a number and whatever is said of a subject."""

from __future__ import annotations

import re
from functools import cache
from typing import NamedTuple

import lemminflect

from graph_gen.domains.grammar.voice import words
from macgraph.graph.words import plural as regular_plural
from macgraph.plan.amounts import NUMBER_WORDS

IN_WORDS = {number: word for word, number in NUMBER_WORDS.items()}
_BE = {"is": "are", "was": "were"}
_MODALS = ("can", "may", "must", "will")
_DENIAL = re.compile(r"\b(no|not|never|cannot|nothing|nowhere|only|still)\b|n't")


class Noun(NamedTuple):
    one: str
    many: str

    @property
    def is_plural(self) -> bool:
        return self.one == self.many and self.one.endswith("s")


class Clause(NamedTuple):
    """What is said of a subject. Each pair is for one subject and for many; {} is its gap."""

    finite: tuple[str, str]
    auxiliary: tuple[str, str]
    bare: tuple[str, str]
    """What follows the subject in a question that starts with the auxiliary."""
    reduced: str = ""
    """As it follows a noun with no "that", if it can."""

    def filled(self, text: str, many: str | None = None) -> Clause:
        def both(pair: tuple[str, str]) -> tuple[str, str]:
            return pair[0].replace("{}", text), pair[1].replace("{s}", many or text).replace(
                "{}", text
            )

        reduced = self.reduced.replace("{}", text)
        return Clause(both(self.finite), self.auxiliary, both(self.bare), reduced)

    def denied(self, word: str) -> Clause:
        """With "not", "n't" or "never"."""
        one, many = self.auxiliary
        bare = (f"not {self.bare[0]}", f"not {self.bare[1]}")
        reduced = self.reduced and re.sub("^not with a~ ", "without a~ ", f"not {self.reduced}")
        reduced = re.sub("^not with ", "without ", reduced)
        if word == "never" and one == "did":
            finite = (f"never {self.finite[0]}", f"never {self.finite[1]}")
        elif word == "never" and one in ("was", "has"):
            finite = (f"{one} never {self.bare[0]}", f"{many} never {self.bare[1]}")
        elif word == "n't" and one not in _MODALS:
            finite = (f"{one}n't {self.bare[0]}", f"{many}n't {self.bare[1]}")
        else:
            finite = (f"{one} {bare[0]}", f"{many} {bare[1]}")
        return Clause(finite, self.auxiliary, bare, reduced)

    @property
    def is_deniable(self) -> bool:
        return not _DENIAL.search(self.finite[0])


@cache
def clause(phrase: str) -> Clause:
    """From the form for one subject: "wrote {}", "is a child of {}", "last shipped {}"."""
    phrase = re.sub(r"\ban? \{\}", "a~ {}", phrase)
    adverb, verb, rest = "", *phrase.partition(" ")[::2]
    if verb in words("adverbs"):
        adverb, verb, rest = f"{verb} ", *rest.partition(" ")[::2]
    rests = re.sub(r"\bits\b", "their", rest)
    after = rest.partition(" ")[0]
    if verb in _BE:
        is_noun = after in ("a", "an", "a~", "the") or rest.startswith("{}")
        rests = _plural_complement(rests)
        finite = (f"{adverb}{verb} {rest}", f"{adverb}{_BE[verb]} {rests}")
        is_reducible = not is_noun and " " in rest and not adverb
        return Clause(finite, (verb, _BE[verb]), (rest, rests), rest if is_reducible else "")
    if verb in (*_MODALS, "cannot"):
        return Clause((phrase, phrase), (verb, verb), (rest, rests))
    if verb == "has" and (after in ("been", "not", "never") or _is_participle(rest)):
        reduced = rest.removeprefix("been ") if re.match(r"been \w+ed ", rest) else ""
        return Clause((phrase, f"{adverb}have {rests}"), ("has", "have"), (rest, rests), reduced)
    base = _lemma(verb, "VERB")
    bare = (f"{adverb}{base} {rest}", f"{adverb}{base} {rests}")
    if not verb.endswith("s"):
        return Clause((phrase, f"{adverb}{verb} {rests}"), ("did", "did"), bare)
    reduced = f"{'with' if verb == 'has' else _form(base, 'VBG')} {rest}"
    is_reducible = not adverb and rest == rests
    return Clause((phrase, bare[1]), ("does", "do"), bare, reduced if is_reducible else "")


def passive(verb: str) -> str | None:
    """ "Was directed by" for "directed". None unless it is one plain verb."""
    if " " in verb or verb in ("has", "had", *_BE):
        return None
    return f"{'is' if verb.endswith('s') else 'was'} {_form(_lemma(verb, 'VERB'), 'VBN')} by"


def is_person(nouns: list[str]) -> bool:
    return nouns[0].split()[-1] in words("people") or "person" in nouns


def is_inflected_verb(word: str) -> bool:
    return word.endswith(("s", "ed")) and "VERB" in lemminflect.getAllLemmas(word)


def singular(phrase: str) -> str | None:
    """None unless it ends in a known noun."""
    *before, head = phrase.split()
    lemmas = lemminflect.getAllLemmas(head).get("NOUN")
    return " ".join([*before, lemmas[0]]) if lemmas else None


@cache
def noun(phrase: str) -> Noun:
    start, joint, rest = re.split(r"( (?:of|in|per|at|for|to|on|by) |$)", phrase, maxsplit=1)
    before, space, head = start.rpartition(" ")
    if head.endswith("s") and not head.endswith(("ss", "us", "is")):
        many = head
    elif head.islower() and head.endswith(tuple(words("irregular nouns"))):
        many = _form(head, "NNS")
    else:
        many = regular_plural(head)
    return Noun(phrase, f"{before}{space}{many}{joint}{rest}")


@cache
def degrees(adjective: str) -> tuple[str, str]:
    """Its comparative and superlative."""
    first, joint, rest = re.split(r"([ -]|$)", adjective, maxsplit=1)
    if first in ("good", "well", "best"):
        return f"better{joint}{rest}", f"best{joint}{rest}"
    if first in ("bad", "badly", "worst"):
        return f"worse{joint}{rest}", f"worst{joint}{rest}"
    if first == "far":
        return f"further{joint}{rest}", f"furthest{joint}{rest}"
    if first == "much":
        return f"more {rest}", f"most {rest}"
    syllables = len(re.findall("[aeiouy]+", first.removesuffix("e")))
    is_short = syllables == 1 or (syllables == 2 and re.search("([^l]y|early|ow)$", first))
    if is_short and not first.endswith("ed"):
        return f"{_form(first, 'JJR')}{joint}{rest}", f"{_form(first, 'JJS')}{joint}{rest}"
    return f"more {adjective}", f"most {adjective}"


def _plural_complement(rest: str) -> str:
    if rest == "a~ {}":
        return "{s}"
    if found := re.fullmatch(r"a[n~]? (.+?)( (?:of|to|for|in|on|at|with|from) .*)?", rest):
        head = found[1]
        return rest if head.endswith("{}") else noun(head).many + (found[2] or "")
    return rest


def _is_participle(rest: str) -> bool:
    word, _, after = rest.partition(" ")
    if "VERB" not in lemminflect.getAllLemmas(word) or word == _lemma(word, "VERB"):
        return False
    is_adjective = after[:1].isalpha() and "{}" not in after  # "Has heated seats".
    return not is_adjective and word == _form(_lemma(word, "VERB"), "VBN")


@cache
def _lemma(word: str, part: str) -> str:
    return str(next(iter(lemminflect.getLemma(word, part)), word))


@cache
def _form(lemma: str, tag: str) -> str:
    return str(next(iter(lemminflect.getInflection(lemma, tag)), lemma))
