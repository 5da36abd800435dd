"""Edits to a question's text that keep its spans on their words."""

import re

from graph_gen.domains.questions import Question, Span

STOPS = "?.! "
_BREAK = re.compile(r"[?!]+ +(?=\w)|(?<=\w\w)(?<!Mr|St|Dr|vs)(?<!Mrs)\. +(?=\w)")
_POLITE_END = re.compile(
    r"(,? (please|pls|thanks|cheers)\b|, (if|then|do you|by any|would|dear|there's)\b)[^,]*$", re.I
)


def replaced(question: Question, start: int, end: int, words: str) -> Question:
    """The stretch lies outside every span. Any of `words` in {braces} become an unsettled span."""
    opens, closes, spans = words.find("{"), words.find("}"), list[Span]()
    if opens >= 0:
        spans.append(Span(start + opens, start + closes - 1, None))
        words = words.replace("{", "").replace("}", "")
    shift = len(words) - (end - start)
    for span in question.spans:
        moves = span.start >= end
        spans.append(Span(span.start + shift, span.end + shift, span.literal) if moves else span)
    spans.sort(key=lambda span: span.start)
    text = question.text[:start] + words + question.text[end:]
    return Question(text, spans, question.plan, question.block)


def inserted(question: Question, at: int, words: str) -> Question:
    return replaced(question, at, at, words)


def is_unmarked(question: Question, start: int, end: int) -> bool:
    return not any(span.start < end and start < span.end for span in question.spans)


def unmarked(question: Question, pattern: re.Pattern[str]) -> list[re.Match[str]]:
    """The matches that touch no span."""
    return [each for each in pattern.finditer(question.text) if is_unmarked(question, *each.span())]


def words_end(question: Question) -> int:
    """Where the closing punctuation starts."""
    return max([len(question.text.rstrip(STOPS)), *(span.end for span in question.spans)])


def asking_part(question: Question) -> tuple[int, int]:
    """The bounds of the sentence that asks, less its closing politeness and punctuation."""
    text, breaks = question.text, unmarked(question, _BREAK)
    starts = [0, *(each.end() for each in breaks)]
    ends = [*(each.start() for each in breaks), words_end(question)]

    def likelihood(at: tuple[int, int]) -> tuple[bool, bool, int]:
        asks = text.startswith("?", at[1])
        return asks, not is_unmarked(question, *at), at[1] - at[0] if asks else at[0]

    start, end = max(zip(starts, ends, strict=True), key=likelihood)
    polite = _POLITE_END.search(text, start, end)
    return start, polite.start() if polite and is_unmarked(question, *polite.span()) else end


def led_by(question: Question, at: int, words: str) -> Question:
    """With `words` opening the sentence that starts there, and taking over its capital."""
    first = question.text[at : at + 2]
    if first[:1].isupper():
        words = capitalised(words)
        if first.istitle() and first not in ("I ", "I'") and is_unmarked(question, at, at + 1):
            return replaced(question, at, at + 1, f"{words} {first[0].lower()}")
    return inserted(question, at, f"{words} ")


def preceded_by(question: Question, sentence: str) -> Question:
    return inserted(question, 0, f"{_in_its_case(question, sentence)} ")


def followed_by(question: Question, sentence: str) -> Question:
    gap = " " if question.text.endswith(tuple(STOPS)) else ". "
    return inserted(question, len(question.text), gap + _in_its_case(question, sentence))


def capitalised(words: str) -> str:
    first = 1 + words.startswith("{")
    return words[:first].upper() + words[first:]


def _in_its_case(question: Question, sentence: str) -> str:
    return sentence if question.text[:1].islower() else capitalised(sentence)
