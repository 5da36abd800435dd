"""Questions from the frames of frames.txt, whose head describes the format."""

import json
import re
import zlib
from collections import defaultdict
from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

from graph_gen.domains.questions import MISSING, NO_QUESTION, Question
from graph_gen.grammar.columns import Column
from graph_gen.grammar.slot_filler import SlotFiller
from graph_gen.grammar.terms import Slot
from graph_gen.training.transit.drafts import UNKNOWN_NAME_CHANCE, Mark, Piece, question
from graph_gen.training.transit.networks import Network
from graph_gen.training.transit.shapes import tidied
from macgraph.errors import PlanError
from macgraph.graph.cells import Scalar
from macgraph.graph.schema import Schema, schema_of
from macgraph.graph.words import plural
from macgraph.plan import operations as op
from macgraph.plan.amounts import NUMBER_WORDS, amount_in
from macgraph.plan.checking import check
from macgraph.plan.from_text import from_text

QUESTION = "question"
HELD_OUT = 20
"""One question frame in this many is kept out of training."""
ATTEMPTS = 3
"""For each frame and each phrase, so that those that few networks fit are not rare."""
UNTIMED_CHANCE = 0.25
"""That a question about times is put to a network that has none."""
SPELT_CHANCE, ROUNDED_CHANCE = 0.1, 0.6
KINDS = dict.fromkeys("ABCD", "station") | dict.fromkeys("LMN", "line")

_CHOICE = re.compile(r"\(([^()]*)\)")
_IN_TEXT = re.compile(r"(\{[^{}]+\}|\[[^][]+\]|\$[a-z_]+\d?)")
_IN_PLAN = re.compile(r"(\.?)(\$[a-z_]+\d?|#[a-z_]+|\b[A-Z]\b)")
_SPELT = {number: word for word, number in NUMBER_WORDS.items()}


class Frame(NamedTuple):
    text: str
    plan: str

    @property
    def is_held_out(self) -> bool:
        return zlib.crc32(self.text.encode()) % HELD_OUT == 0


class UnfitError(Exception):
    """The network lacks something that the frame needs."""


@cache
def frames() -> dict[str, list[Frame]]:
    """By category, each as many times as its weight."""
    found: dict[str, list[Frame]] = defaultdict(list)
    category, shared, weight = "", "", 1
    for line in Path(__file__).with_name("frames.txt").read_text(encoding="utf-8").splitlines():
        if header := re.fullmatch(r"== (\w+)", line):
            category, shared, weight = header[1], "", 1
        elif group := re.fullmatch(r"(\d*)=> ?(.*)", line):
            weight, shared = int(group[1] or 1), group[2]
        elif line and not line.startswith("# "):
            text, arrow, own = line.partition(" => ")
            found[category] += [Frame(text, own if arrow else shared)] * weight
    return dict(found)


class FramedQuestions:
    def __init__(self, network: Network, held_out: bool) -> None:
        self._network, self._schema = network, schema_of(network.graph)
        self._filler = SlotFiller(network.plain)
        self._frames = [each for each in frames()[QUESTION] if each.is_held_out == held_out]

    def draw(self, rng: Random) -> Question:
        while True:
            frame = rng.choice(self._frames)
            for _ in range(ATTEMPTS):
                with suppress(UnfitError, PlanError):
                    return self.fill(frame, rng)

    def fill(self, frame: Frame, rng: Random) -> Question:
        """Raises UnfitError or PlanError if this draw does not suit the network."""
        draft = _Draft(self._network, self._schema, self._filler, rng)
        pieces, written = draft.expand(frame)
        if written in (MISSING, NO_QUESTION):
            return question(pieces, None, frame.text, rng)
        plan = from_text(written, lambda find: draft.finds[find.name])
        plan = tidied(plan, [find.name for find in draft.finds.values()])
        is_timed = any(isinstance(each, op.Search) and each.by == op.TIME for each in plan.walk())
        if not is_timed or op.TIME in self._network.columns:
            check(plan, self._schema)
        elif rng.random() >= UNTIMED_CHANCE / ATTEMPTS:
            raise UnfitError
        return question(pieces, plan, frame.text, rng)


class _Draft:
    """One question. Its names are shared by all its phrases, and all else is a phrase's own."""

    def __init__(self, network: Network, schema: Schema, filler: SlotFiller, rng: Random) -> None:
        self._network, self._schema, self._filler, self._rng = network, schema, filler, rng
        self.finds: dict[str, op.Find] = {}
        self._columns_said: list[Column] = []

    def expand(self, frame: Frame) -> tuple[list[Piece], str]:
        text, choices = frame.text, 1
        while choices:
            text, choices = _CHOICE.subn(lambda each: self._rng.choice(each[1].split("|")), text)
        pieces, meanings = list[Piece](), dict[str, str]()
        slots = self._attribute_slots(text)
        for part in _IN_TEXT.split(text):
            if part.startswith("$"):
                said, meanings[part] = self._phrase(part[1:].rstrip("0123456789"))
                pieces += said
            elif part.startswith("["):
                mark, meanings["Z"] = _marked(part[1:-1])
                pieces.append(mark)
            elif part.startswith(("{+", "{-")):
                if self._has(part[2:-1]) != (part[1] == "+"):
                    raise UnfitError
            elif part.startswith("{"):
                pieces += [slots[part[1]][0]] if part[1] in slots else self._name(part[1:-1])
            else:
                pieces.append(part)
        meanings |= {letter: meaning for letter, (_, meaning) in slots.items()}
        return pieces, _IN_PLAN.sub(lambda each: self._written(each, meanings), frame.plan)

    def _written(self, match: re.Match[str], meanings: dict[str, str]) -> str:
        dot, name = match.groups()
        if name.startswith("$"):
            return dot + meanings.get(name, "")
        if name in KINDS:
            return f'find("{KINDS[name]}", "{name}")'
        meant = json.dumps(self._column(name[1:]).attribute) if name[0] == "#" else meanings[name]
        return f"[{meant}]" if dot else meant

    def _phrase(self, category: str) -> tuple[list[Piece], str]:
        for _ in range(ATTEMPTS):
            finds = dict(self.finds)
            with suppress(UnfitError):
                return self.expand(self._rng.choice(frames()[category]))
            self.finds = finds
        raise UnfitError

    def _has(self, pattern: str) -> bool:
        if pattern.startswith("~"):
            return bool(re.search(pattern[1:].replace("/", "|"), self._network.words))
        return pattern in self._network.columns or pattern in self._schema.relations

    def _name(self, slot: str) -> list[Piece]:
        letter = slot.upper()
        kind = KINDS[letter]
        if letter in self.finds:
            raise UnfitError
        for _ in range(ATTEMPTS):
            for filling in self._filler.fill([Slot(letter, kind, None)], self._rng) or ():
                if self._rng.random() < UNKNOWN_NAME_CHANCE:
                    filling = self._filler.absent(filling, self._rng)
                said, referent = filling
                if all(find.name != referent.name for find in self.finds.values()):
                    self.finds[letter] = op.Find(kind, referent.name, referent.ids)
                    around = self._rng.choice(frames()[kind]).text if slot == letter else "@"
                    before, after = around.split("@")
                    return [before, Mark(said, referent.name), after]
        raise UnfitError

    def _column(self, style: str) -> Column:
        if style not in self._network.columns:
            raise UnfitError
        return self._rng.choice(self._network.columns[style])

    def _attribute_slots(self, text: str) -> dict[str, tuple[Piece, str]]:
        """The words and the meaning of T, P, V and W, which are all of one column, and of E."""
        slots: dict[str, tuple[Piece, str]] = {}
        if part := re.search(r"\{E:(\w+)\}", text):
            said = self._part_of_name(part[1])
            slots["E"] = Mark(said, said), json.dumps(said)
        if not (style := re.search(r"\{[TPVW]:(\w+)\}", text)):
            return slots
        column = self._column(style[1])
        values = self._rng.sample(column.values, min(2, len(column.values)))
        if column in self._columns_said or ("{W:" in text and len(values) < 2):
            raise UnfitError
        self._columns_said.append(column)
        noun, attribute = self._rng.choice(column.names[style[1]]), json.dumps(column.attribute)
        slots |= {"T": (noun, attribute), "P": (plural(noun), attribute)}
        for letter, value in zip("VW", sorted(values) if "{W:" in text else values, strict=False):
            slots[letter] = Mark(self._said(value), str(value)), json.dumps(value)
        return slots

    def _part_of_name(self, where: str) -> str:
        names = self._network.plain.nodes["name"]
        name = names[self._rng.randrange(len(self._filler.by_kind["station"]))]
        if not (words := re.findall(r"[^\W\d_]{2,}", name)):
            raise UnfitError
        word: str = {"start": words[0], "end": words[-1]}.get(where) or self._rng.choice(words)
        length = self._rng.choice((1, 2, 3, 4, len(word), len(word), len(word)))
        if where == "letter":
            return word[0].upper()
        return word[-max(length, 3) :] if where == "end" else word[:length]

    def _said(self, value: Scalar) -> str:
        if isinstance(value, int) and value in _SPELT and self._rng.random() < SPELT_CHANCE:
            return _SPELT[value]
        if isinstance(value, int) and value >= 2500 and self._rng.random() < ROUNDED_CHANCE:
            short = f"{value / 1e6:g} million" if value >= 1e6 else f"{value / 1e3:g}k"
            return self._rng.choice((short, f"{value:,}"))
        return str(value)


def _marked(words: str) -> tuple[Mark, str]:
    """The mark, and what the plan has for it."""
    if words.startswith("!"):
        return Mark(words[1:], None), ""
    said, _, meant = words.partition("=")
    amount = amount_in(meant or said)
    if amount and not (amount.unit or amount.or_more):
        return Mark(said, str(amount.number)), str(amount.number)
    return Mark(said, said), json.dumps(said)
