"""Reads wordings files: what each family and phrase means, and the ways to say it."""

import math
import re
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from graph_gen.grammar.expressions import Expression, Macro, compile_expression, variables
from graph_gen.grammar.own_text import own_text
from graph_gen.grammar.terms import Term, actions_in
from macgraph.errors import DatasetError
from macgraph.plan.v1.steps import READ_OUTS, Action, Op

QUESTION = "question"
HELD_OUT = 25
"""One question wording in this many is kept out of training."""

_DEFINITION = re.compile(r"(\w+)(?:\(([A-Z, ]*)\))? = (.+)")
_SECTION = re.compile(r"\[(?:(\w+):)? *(\w*)\]")
_PART = re.compile(r"\(([^()]*)\)|<([^<>]*)>|\{([^{}]*)\}|([^(){}<>]+)")
_OPTION_BAR = re.compile(r"\|(?![^<]*>)")  # Not one inside <is|are>.
_REFERENCE = re.compile(r"(?:([A-Z])(?::([^/!]+))?|([a-z_]+))(?:/([12]))?(!?)")


class Reference(NamedTuple):
    """`{P:be/1!}`: a variable, what fills it, in the singular, with a plain phrase only."""

    variable: str
    category: str
    plural: bool | None
    plain: bool


class Choice(NamedTuple):
    """`(a|b)`, picked at random, or `<is|are>`, picked by number."""

    options: list[list["Part"]]
    by_number: bool


Part = str | Reference | Choice


class Wording(NamedTuple):
    source: str
    """The file's name and the line."""
    parts: list[Part]
    held_out: bool


@dataclass
class Sense:
    """A question family, or what a phrase stands for."""

    name: str
    expression: Expression | None = None
    variables: set[str] = field(default_factory=set)
    actions: set[Action] = field(default_factory=set)
    is_question: bool = False
    plain: bool = False
    """A plain phrase adds no depth to a question."""
    weight: float = 1
    symmetric: tuple[str, ...] = ()


class Wordings:
    """The contents of some files, each of which may use what those before it define."""

    def __init__(self, hold_out: bool = True) -> None:
        self.hold_out = hold_out
        self.senses = {"": Sense("", plain=True)}
        self.sections: dict[str, dict[str, list[Wording]]] = defaultdict(lambda: defaultdict(list))
        """By category, then by sense."""
        self.never: list[list[set[str]]] = []
        self.reserved: list[list[set[str]]] = []
        self._texts: list[tuple[str, str]] = []
        self._own_from = math.inf
        """The place in `_texts` at which a user's own files start."""
        self._own_questions: dict[str, list[Wording]] = {}
        self._macros: dict[str, Macro] = {}
        self._defaults: dict[str, str] = {"K": "number", "T": "attribute", "V": "value"}

    def read(self, paths: Iterable[Path]) -> None:
        for path in paths:
            try:
                self.parse(own_text(path, path.read_bytes()), path.name)
            except OSError as error:
                raise DatasetError(f"cannot read the wordings {path}: {error}") from error

    def read_as_own(self, paths: Sequence[Path]) -> None:
        """Reads a user's files, none of which is held out, and keeps only their questions.

        A file that words only phrases keeps the other questions, to use those phrases in.
        """
        self._own_from = len(self._texts)
        self.read(paths)

    @property
    def questions(self) -> dict[str, list[Wording]]:
        return self._own_questions or self.sections[QUESTION]

    def __reduce__(self) -> tuple[object, ...]:
        # Compiled plans do not pickle, so a worker process parses the same texts again.
        return Wordings, (self.hold_out,), (self._texts, self._own_from)

    def __setstate__(self, state: tuple[list[tuple[str, str]], float]) -> None:
        texts, self._own_from = state
        for text in texts:
            self.parse(*text)

    def parse(self, text: str, file: str) -> None:
        self._texts.append((text, file))
        section: tuple[str, Sense] | None = None
        for number, line in enumerate(map(str.strip, text.splitlines()), 1):
            try:
                if not line or line.startswith("#"):
                    continue
                if header := _SECTION.fullmatch(line):
                    section = self._section(header[1] or QUESTION, header[2])
                elif self._declare(line):
                    continue
                elif section is None:
                    raise ValueError("a wording needs a [family] line above it")
                else:
                    self._add(*section, line, f"{file}:{number}")
            except ValueError as error:
                raise DatasetError(f"{file}, line {number}: {error}") from error

    def _section(self, category: str, name: str) -> tuple[str, Sense]:
        sense = self._sense(name)
        if category == QUESTION and not sense.is_question:
            raise ValueError("the plan of a question must end in a read-out, such as list(...)")
        return category, sense

    def _sense(self, name: str) -> Sense:
        if name not in self.senses:
            raise ValueError(f"nothing called {name!r} is defined; add a line `{name} = PLAN`")
        return self.senses[name]

    def _declare(self, line: str) -> bool:
        """Takes in a declaration. False if the line is not one, and so is a wording."""
        if version := re.fullmatch(r"version (\d+)", line):
            if version[1] != "1":
                raise ValueError(f"this macgraph reads version 1 of wordings, not {version[1]}")
        elif slots := re.fullmatch(r"slot ([A-Z ]+) = (.+)", line):
            self._defaults |= dict.fromkeys(slots[1].split(), slots[2])
        elif pair := re.fullmatch(r"(never|reserve) ([\w|]+) \+ ([\w|]+)", line):
            keyword, *sides = pair.groups()
            pairs = self.never if keyword == "never" else self.reserved
            pairs.append([{self._sense(name).name for name in side.split("|")} for side in sides])
        elif (definition := _DEFINITION.fullmatch(line)) and not re.search(r"[{?]", line):
            self._define(*definition.groups())
        else:
            return False
        return True

    def _define(self, name: str, parameters: str | None, body: str) -> None:
        source, *options = body.split(";")
        expression = compile_expression(source, self._macros)
        if parameters is not None:
            self._macros[name] = Macro(re.findall("[A-Z]", parameters), expression)
            return
        if name in self.senses:
            raise ValueError(f"{name!r} is already defined")
        names = variables(source)
        try:
            # A trial run finds mistakes now, and shows what the plan's steps can do.
            meaning = expression(dict.fromkeys(names, Term(Action(Op.FIND))))
        except TypeError as error:
            raise ValueError("an operation is given the wrong arguments") from error
        is_question = isinstance(meaning, Term) and meaning.action.op in READ_OUTS
        sense = self.senses[name] = Sense(name, expression, names, actions_in(meaning), is_question)
        for option in options:
            match option.split():
                case ["plain"]:
                    sense.plain = True
                case ["weight", weight]:
                    sense.weight = float(weight)
                case ["symmetric", first, second]:
                    sense.symmetric = (first, second)
                case _:
                    raise ValueError(f"{option.strip()!r} is not plain, weight N or symmetric A B")

    def _add(self, category: str, sense: Sense, line: str, source: str) -> None:
        parts = self._parts(line)
        used, always = _variables(parts, set.union), _variables(parts, set.intersection)
        # A test needs its value or its attribute, not always both.
        optional = {"V", "T"} if "V" in sense.variables and used & {"V", "T"} else set()
        if sense.variables and (lacking := sense.variables - always - optional):
            raise ValueError(f"a wording of {sense.name} needs {{{min(lacking)}}}")
        if sense.variables and (spare := used - sense.variables):
            raise ValueError(f"the plan of {sense.name} has no use for {{{min(spare)}}}")
        held_out = (
            self.hold_out and category == QUESTION and zlib.crc32(line.encode()) % HELD_OUT == 0
        )
        if category == QUESTION and len(self._texts) > self._own_from:
            self._own_questions.setdefault(sense.name, []).append(Wording(source, parts, False))
        else:
            self.sections[category][sense.name].append(Wording(source, parts, held_out))

    def _parts(self, text: str) -> list[Part]:
        if stray := _PART.sub("", text):
            raise ValueError(f"the bracket {stray[0]} has no partner, or lies inside another")
        parts: list[Part] = []
        for match in _PART.finditer(text):
            choice, number, reference, literal = match.groups()
            if literal is not None:
                parts.append(literal)
            elif reference is not None:
                parts.append(self._reference(reference))
            else:
                by_number = choice is None
                options = _OPTION_BAR.split(number if by_number else choice)
                parts.append(Choice([self._parts(option) for option in options], by_number))
        return parts

    def _reference(self, text: str) -> Reference:
        if not (match := _REFERENCE.fullmatch(text)):
            raise ValueError(f"{{{text}}} is not a slot such as {{A}} or {{A:station}}")
        variable, category, phrase, number, plain = match.groups()
        category = category or phrase or self._defaults.get(variable)
        if not category:
            raise ValueError(f"say what {{{text}}} is, as in {{{text}:station}}")
        plural = None if number is None else number == "2"
        return Reference(variable or "", category, plural, bool(plain))


def _variables(parts: list[Part], across: Callable[..., set[str]]) -> set[str]:
    """Those that some choice of words binds (`set.union`), or that all do (`set.intersection`)."""
    found = {part.variable for part in parts if isinstance(part, Reference)} - {""}
    for part in parts:
        if isinstance(part, Choice):
            found |= across(*(_variables(option, across) for option in part.options))
    return found
