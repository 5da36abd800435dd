"""A domain's words, inflected, less those that could mean two rows of its schema."""

from __future__ import annotations

import datetime as dt
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from graph_gen.domains.domain import Attribute, Domain, Kind, Relation
from graph_gen.domains.grammar import english
from graph_gen.domains.grammar.careful import careful
from graph_gen.domains.grammar.english import Clause, Noun, clause, noun
from graph_gen.domains.grammar.voice import wordings, words
from macgraph.graph.schema import ON
from macgraph.graph.units import unit_of
from macgraph.graph.words import spoken
from macgraph.plan import operations as op

Sort = Literal["number", "time", "text", "flag"]
_FEW_VALUES = 10
_MAY_BE_A_PERSON = re.compile(r"(er|or|ist|[ae]nt|ian|ic|ee|man|child)$")
_EVERYDAY = 3
"""How much likelier an everyday word is than the schema's own."""


class Property:
    """An attribute of one kind or relation."""

    def __init__(
        self, name: str, given: Attribute, shared: set[str], is_telling: bool, is_careful: bool
    ) -> None:
        def own(phrases: Iterable[str]) -> list[str]:
            return [each for each in phrases if each not in shared]

        self.name, self.given, self.unit = name, given, unit_of(name)
        self.is_telling = is_telling
        """Whether its words alone say which kind is meant."""
        self.sort = _sort(name, given)
        self.is_date = bool(given.range) and isinstance((given.range or [0])[0], dt.date)
        nouns = own(given.nouns) * _EVERYDAY
        if not nouns or (english.singular(spoken(name)) and not is_careful):
            nouns += own([spoken(name)])
        self.nouns = [noun(each) for each in nouns]
        self.is_only_place = False
        """Whether "where" can mean nothing else of its kind."""
        self.has_own_values = not shared.intersection(given.values)
        says = given.says if self.sort == "text" and self.has_own_values else own(given.says)
        self.says = says
        self.high, self.low = own(given.high), own(given.low)
        self.when_true = [clause(each) for each in own(given.when_true)]
        self.when_false = [clause(each) for each in own(given.when_false)]
        self.dated = [clause(re.sub(r"(in|on) \{\}$", "{}", each)) for each in says if _dates(each)]
        """For a time: "was born {}", whose gap takes "before 1990"."""
        self.measured = [each for each in says if _takes_bound(each)]
        """For a number: "costs {}", whose gap takes "more than 5"."""
        counts = [each for each in self.measured if re.search(r"\{\} [a-z]+[^su]s$", each)]
        self.counted = [(clause(each.split("{}")[0] + "{}"), each.split()[-1]) for each in counts]
        """For a number of things: "runs {}" and "pods"."""

    @property
    def is_category(self) -> bool:
        """Whether many rows share each value, or each year, so that they can be grouped by it."""
        match self.given.range:
            case (int(low), int(high)) if self.sort == "number":
                return high - low < _FEW_VALUES
        return self.sort in ("text", "time") and not self.given.unique

    @property
    def adds_up(self) -> bool:
        """Whether its total means anything, as that of depths or of ratings does not."""
        said = {word for each in self.nouns for word in each.one.split()}
        return bool(self.counted or said & {"number", *words("adds up"), *words("sums of money")})

    def of(self, row: op.Rows) -> op.Get:
        return op.Get(row, self.name)


@dataclass(eq=False)
class Thing:
    """A kind of node, or the edges of a relation."""

    name: str
    everything: op.All | op.AllEdges
    nouns: list[Noun]
    properties: list[Property]
    names: list[str] = field(default_factory=list)
    ids: dict[str, str] = field(default_factory=dict)
    is_person: bool = False
    is_line: bool = False
    wh: str = "what"
    steps: list[Step] = field(default_factory=list)

    @property
    def its(self) -> str:
        return "their" if self.is_person else "its"

    def find(self, name: str) -> op.Find:
        return op.Find(self.name, name, (self.ids[name],) if name in self.ids else ())

    def having(self, *sorts: Sort) -> list[Property]:
        return [each for each in self.properties if each.sort in sorts]

    @cached_property
    def chains(self) -> list[tuple[Step, ...]]:
        """Those of two or three steps that are the only shortest way to their kind."""
        found, seen = list[tuple[Step, ...]](), {self, *(each.end for each in self.steps)}
        level: list[tuple[Step, ...]] = [(each,) for each in self.steps]
        for _ in range(2):
            level = [(*way, e) for way in level for e in way[-1].end.steps if e.end not in seen]
            ends = Counter(way[-1].end for way in level)
            found += [way for way in level if ends[way[-1].end] == 1]
            seen.update(ends)
        return found


@dataclass(eq=False)
class Step:
    """A relation, taken from one of its ends."""

    relation: str
    start: Thing
    end: Thing
    is_forward: bool
    is_two_way: bool
    is_single: bool
    """Whether it leads to just one node."""
    edges: Thing | None
    verbs: list[Clause] = field(default_factory=list)
    """With the start as subject."""
    roles: list[Noun] = field(default_factory=list)
    """What the end is to the start."""
    is_telling: bool = True
    """Whether its verbs mean it alone even when the kind at one end goes unsaid."""
    is_only_way: bool = False
    """Whether nothing else joins the two kinds, so that "has" or "of" is enough."""
    direction: op.Direction | None = None
    kind: str | None = None
    """What a plan has to say, where the relation's name leaves the way or the far kind open."""
    is_part: bool = False
    """Whether its relation joins other kinds too."""
    back: Step = field(init=False, repr=False)

    @property
    def is_loop(self) -> bool:
        return self.start is self.end

    @property
    def amounts(self) -> list[Property]:
        """The numbers that can be added up over it. A one-way loop's edges could be in or out."""
        edges = self.edges if self.is_two_way or not self.is_loop else None
        return self.end.having("number") + (edges.having("number") if edges else [])

    def follow(self, rows: op.Rows) -> op.Follow:
        return op.Follow(rows, along=(self.relation,), direction=self.direction, kind=self.kind)

    def edges_of(self, rows: op.Rows) -> op.Edges:
        return op.Edges(rows, along=(self.relation,), direction=self.direction)

    @property
    def plain_verbs(self) -> list[Clause]:
        """Those that end in their object, as "has {} as tutor" does not."""
        return [each for each in self.verbs if each.finite[0].endswith("{}")]


class Lexicon:
    def __init__(self, domain: Domain, is_careful: bool = False) -> None:
        """A careful one has only the plainest words, and none of the schema's own spellings."""
        self._is_careful, domain = is_careful, careful(domain) if is_careful else domain
        rows: list[Kind | Relation] = [*domain.kinds.values(), *domain.relations.values()]
        self._everywhere = _repeated(
            _words(*each) for row in rows for each in row.attributes.items()
        )
        nouns = {
            name: [*kind.nouns * _EVERYDAY, *filter(None, [english.singular(spoken(name))])][
                : 1 if is_careful else None
            ]
            for name, kind in domain.kinds.items()
        }
        self._nouns = {each for some in nouns.values() for each in some}
        vague = _repeated(nouns.values())
        ids = {name: kind.ids_by_name(name) for name, kind in domain.kinds.items()}
        nodes = {node for each in ids.values() for node in each.items()}
        namesakes = _repeated([name] for name, _ in nodes if not name.isdigit())
        lines = {each.via for each in domain.relations.values() if each.via}
        self.is_transit = bool(lines)
        kinds = {
            name: Thing(
                name,
                op.All(name),
                [noun(each) for each in nouns[name] if each not in vague] or [noun(spoken(name))],
                self._properties(kind.attributes),
                [each for each in kind.names if each not in namesakes],
                ids[name],
                is_person=english.is_person(kind.nouns),
                is_line=name in lines,
            )
            for name, kind in domain.kinds.items()
        }
        self.kinds = list(kinds.values())
        phrases = {
            step: (verbs, roles)
            for name, relation in _relations(domain)
            for step, verbs, roles in self._steps(relation.part_of or name, relation, kinds, domain)
        }
        self.steps = list(phrases)
        for step in self.steps:
            _settle(step, phrases)
            step.start.steps.append(step)
        for kind in self.kinds:
            kind.wh = "who" if kind.is_person else "what"
            if is_careful and not kind.is_person and _MAY_BE_A_PERSON.search(kind.nouns[0].one):
                kind.wh = "which"
            places = [each for each in kind.having("text") if _is_place(each.nouns)]
            if len(places) == 1 and not any(_is_place(each.end.nouns) for each in kind.steps):
                places[0].is_only_place = True
        vague = self._nouns | _repeated(roles for _, roles in phrases.values())
        held = (each for row in rows for each in row.attributes.items())
        vague |= {word.lower() for each in held for word in _words(*each)}
        self.roles = [
            (step, noun(role))
            for step, (_, roles) in phrases.items()
            for role in roles
            if role not in vague and step.end.is_person and not step.is_two_way
        ]
        """Nouns that by themselves mean whoever is at one end of a relation."""
        self.subjects = [
            each for each in self.kinds for _ in range(1 + len(each.properties) + len(each.steps))
        ]

    def _properties(self, attributes: dict[str, Attribute]) -> list[Property]:
        shared = _repeated(_words(*each) for each in attributes.items())
        return [
            Property(
                name,
                each,
                shared,
                self._everywhere.isdisjoint(_words(name, each)),
                self._is_careful,
            )
            for name, each in attributes.items()
        ]

    def _steps(
        self, name: str, given: Relation, kinds: dict[str, Thing], domain: Domain
    ) -> Iterator[tuple[Step, list[str], list[str]]]:
        source, target = kinds[given.source], kinds[given.target]
        vague = self._nouns | _repeated(each.edge_nouns for each in domain.relations.values())
        vague |= {*given.source_nouns, *given.target_nouns}
        vague |= {each for held in given.attributes.values() for each in held.nouns}
        nouns = [noun(each) for each in given.edge_nouns if each not in vague]
        edges = Thing(name, op.AllEdges((name,)), nouns, self._properties(given.attributes))
        shared = given.two_way, None if given.via or name == ON else edges
        ahead = Step(name, source, target, True, shared[0], given.one == "target", shared[1])
        ahead.is_part = bool(given.part_of)
        verbs = given.verbs * _EVERYDAY
        verbs += [each for each in _as_verb(name) if each not in given.target_nouns]
        verbs = given.verbs if self._is_careful else verbs
        if given.two_way and source is target:
            ahead.back = ahead
            yield ahead, verbs + given.verbs_back, given.target_nouns + given.source_nouns
            return
        back = Step(name, target, source, False, shared[0], given.one == "source", shared[1])
        ahead.back, back.back, back.is_part = back, ahead, ahead.is_part
        if (given.leads_on or source is target) and not given.two_way:
            back.direction = "backward"
        passives = [each for each in map(english.passive, given.verbs[:1]) if each]
        yield ahead, verbs, given.target_nouns
        yield back, given.verbs_back or passives, given.source_nouns


def _relations(domain: Domain) -> Iterator[tuple[str, Relation]]:
    yield from domain.relations.items()
    ends = {(each.source, each.via) for each in domain.relations.values() if each.via}
    for stop, line in sorted(ends):
        verbs, back = list(wordings("on a line")), list(wordings("of a line"))
        yield ON, Relation(source=stop, target=line, verbs=verbs, verbs_back=back)


def _settle(step: Step, phrases: dict[Step, tuple[list[str], list[str]]]) -> None:
    """Gives a step those of its words that no rival has."""
    verbs, roles = phrases[step]
    others = [each for each in phrases if each is not step]
    leaving = [each for each in others if each.start is step.start]
    rivals = [each for each in leaving if each.end is step.end]
    alike = [each for each in leaving if each.relation == step.relation and each not in rivals]
    if any(each.is_forward == step.is_forward or each.is_two_way for each in alike):
        step.kind = step.end.name
    verbs = [each for each in verbs if all(each not in phrases[rival][0] for rival in rivals)]
    near = (each for each in others if each.start is step.start or each.end is step.end)
    step.is_telling = all(set(verbs).isdisjoint(phrases[each][0]) for each in near)
    step.is_only_way = not rivals and not step.is_loop
    verbs = [each for each in verbs if not each.endswith((" a", " an"))]
    step.verbs = [clause(each if "{}" in each else f"{each} {{}}") for each in verbs]
    taken = {role for each in leaving for role in phrases[each][1]}
    taken |= {each.one for held in step.start.properties for each in held.nouns}
    step.roles = [noun(each) for each in roles if each not in taken]


def _is_place(nouns: list[Noun]) -> bool:
    return any(each.one in words("places") for each in nouns)


def _as_verb(relation: str) -> list[str]:
    said = spoken(relation)
    if said.endswith("ed by"):
        return [f"is {said}"]
    first, _, rest = said.partition(" ")
    is_active = first.endswith("s") and rest in words("prepositions") if rest else first[-1] == "d"
    return [said] if is_active and english.is_inflected_verb(first) else []


def _sort(name: str, given: Attribute) -> Sort:
    if not given.range:
        return "text" if given.values else "flag"
    low, high = given.range
    if isinstance(low, dt.date) or isinstance(high, dt.date):
        return "time"
    if given.years is not None:
        return "time" if given.years else "number"
    is_named_so = any(re.search(r"(?<!per )(?<!a )\byear\b", each) for each in _words(name, given))
    return "time" if high <= 2100 and (low >= 1000 or (is_named_so and high > 500)) else "number"


def _dates(says: str) -> bool:
    return says.endswith((" in {}", " on {}")) and says.count(" ") > 1 + says.startswith("is ")


def _takes_bound(says: str) -> bool:
    before = says.split("{}")[0].split()
    fits = len(before) == 1 or before[-1] in words("prepositions") or before[-1].endswith("ed")
    return fits and " {} " in f"{says} "


def _words(name: str, given: Attribute) -> list[str]:
    return [
        *(spoken(name), *given.nouns, *given.says, *given.high, *given.low),
        *(*given.values, *given.when_true, *given.when_false),
    ]


def _repeated(lists: Iterable[Iterable[str]]) -> set[str]:
    """What is in more than one of the lists."""
    counts = Counter(word for each in lists for word in set(each))
    return {word for word, count in counts.items() if count > 1}
