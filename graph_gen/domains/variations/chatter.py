"""Words that put no condition on an answer: around a question, or in place of one."""

import re
import string
from random import Random

from graph_gen.domains.questions import Question
from graph_gen.domains.variations import editing
from graph_gen.domains.variations.phrases import phrase
from macgraph.plan import operations as op

SECOND_CHANCE = 0.15
GIBBERISH_CHANCE = 0.04
CODE_CHANCE = 0.05

_COMMAND = re.compile(r"(list|show|give|name|count|find|tell|rank|sort|identify|get) (?!of)", re.I)
# These keep their order of words after "Could you tell me".
_SUBJECT_QUESTION = re.compile(
    r"(who|which|how many) (?!.*\b(do|does|did|can|could|will|would|should|must|I)\b)"
    r"(?!(\w+ )*(is|are|was|were|has|have) (the|there|(?-i:[A-Z])))",
    re.I,
)
_ASKING_WORD = re.compile(r"(what|who|where|when)(?= (is|are|was|were|do|does|did)\b)", re.I)
_COMMA = re.compile(", ")
_HOW_MANY = re.compile(r"how many\b", re.I)


def with_chatter(question: Question, is_transit: bool, rng: Random) -> Question:
    """With harmless words, and no more spans."""
    chatty = _with_one(question, is_transit, rng)
    if rng.random() >= SECOND_CHANCE:
        return chatty
    if chatty.text.startswith(question.text[:4]):
        return editing.preceded_by(chatty, phrase("greeting", rng))
    return editing.followed_by(chatty, phrase("thanks", rng))


def no_question(rng: Random) -> Question:
    """Something that is no question about any graph."""
    if rng.random() < GIBBERISH_CHANCE:
        keys = rng.choice((string.ascii_lowercase, "asdfghjkl", "qwertyuiop", "0123456789?!.#*"))
        words = ("".join(rng.choices(keys, k=rng.randint(2, 9))) for _ in range(rng.randint(1, 4)))
        return Question(" ".join(words), [], None, 0)
    if rng.random() < CODE_CHANCE:
        return Question(phrase("code", rng), [], None, 0)
    return Question(editing.capitalised(phrase("no_question", rng)), [], None, 0)


def _with_one(question: Question, is_transit: bool, rng: Random) -> Question:
    def said(name: str) -> str:
        return phrase(name, rng, is_transit)

    text, (start, end) = question.text, editing.asking_part(question)
    is_plain = editing.is_unmarked(question, start, start + 1)
    # A way that does not fit the question leaves its share to the next.
    roll = rng.random()
    if roll < 0.08 and isinstance(question.plan, op.Count) and _HOW_MANY.match(text, start):
        if rng.random() < 0.3:
            return editing.led_by(question, start, said("before_how_many"))
        return editing.inserted(question, end, f" {said('in_total')}")
    if roll < 0.1 and is_plain and (asks := _ASKING_WORD.match(text, start)):
        return editing.inserted(question, asks.end(), f" {said('after_asking_word')}")
    if roll < 0.14 and (commas := editing.unmarked(question, _COMMA)):
        return editing.inserted(question, commas[0].end(), f"{said('aside')}, ")
    if roll < 0.25 and is_plain and _COMMAND.match(text, start):
        return editing.led_by(question, start, said("before_command"))
    if roll < 0.25 and is_plain and _SUBJECT_QUESTION.match(text, start, end):
        return editing.led_by(question, start, said("before_embedded"))
    if roll < 0.4:
        return editing.led_by(question, start, said("lead_in"))
    if roll < 0.5 and question.plan:
        return editing.inserted(question, end, f" {said('in_the_data')}")
    if roll < 0.57:
        return editing.inserted(question, end, f" {said('bare_tail')}")
    if roll < 0.7:
        return editing.inserted(question, end, f", {said('tail')}")
    if roll < 0.85:
        return editing.preceded_by(question, said("sentence_before"))
    return editing.followed_by(question, said("sentence_after"))
