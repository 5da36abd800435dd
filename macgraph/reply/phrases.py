"""Each step as a noun phrase in standard words: "stations on the Central Line with toilets"."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import polars as pl

from macgraph.graph.graph import Graph
from macgraph.graph.words import attribute_name, nouns, plural, relation_phrases
from macgraph.parse.keys import bare
from macgraph.plan.plan import (
    ATTRIBUTE,
    KEEPS,
    TESTS,
    VIA,
    Op,
    Plan,
    Referent,
    Step,
    number_of,
    tested,
)

LINK = "link"
"""The relation that transit graphs word as adjacency."""


class Clause(NamedTuple):
    """Something that a node is ("adjacent to Bank") or has ("toilets")."""

    rest: str
    has: bool = False
    negated: bool = False

    def opposite(self) -> Clause:
        return self._replace(negated=not self.negated)

    def after_noun(self) -> str:
        return (("", "not "), ("with ", "without "))[self.has][self.negated] + self.rest

    def after_name(self) -> str:
        return (("is ", "is not "), ("has ", "does not have "))[self.has][self.negated] + self.rest


class Phrase(NamedTuple):
    singular: str
    plural: str
    clauses: tuple[Clause, ...] = ()
    name: str = ""

    def counted(self, count: int = 2) -> str:
        """The noun, in the number that suits the count, and its conditions."""
        noun = self.name or (self.singular if count == 1 else self.plural)
        conditions = " and ".join(clause.after_noun() for clause in self.clauses)
        return f"{noun} {conditions}".strip()

    def definite(self) -> str:
        return self.counted() if self.name else f"the {self.counted()}"

    def indefinite(self) -> str:
        return self.counted() if self.name else f"any {self.counted(1)}"

    def conditions(self) -> tuple[Clause, ...]:
        return (Clause(self.name), *self.clauses) if self.name else self.clauses

    def where(self, *clauses: Clause) -> Phrase:
        return self._replace(clauses=tuple(dict.fromkeys(self.clauses + clauses)))


def series(items: Sequence[object], joint: str = "and", most: int = 12) -> str:
    """ "A, B and C", or "A, B and 40 more"."""
    words = [str(item) for item in items[:most]]
    if len(items) > most:
        words.append(f"{len(items) - most:,} more")
    return f"{', '.join(words[:-1])} {joint} {words[-1]}" if len(words) > 1 else "".join(words)


def amount(count: int | None, noun: str) -> str:
    return f"{count:,} {noun if count == 1 else plural(noun)}"


class Phraser:
    def __init__(self, graph: Graph) -> None:
        self._graph = graph

    @cached_property
    def ends(self) -> dict[str, tuple[str, str]]:
        """For each relation, the kinds at the source and the target of its first edge."""
        edges = self._graph.edges
        carried = (
            edges.drop_nulls("via").head(1).select("source", target="via", relation=pl.lit(VIA))
        )
        firsts = pl.concat([edges.unique("relation").select(carried.columns), carried])
        named = self._graph.nodes.filter(pl.col("id").is_in([*firsts["source"], *firsts["target"]]))
        kind = dict(named.select("id", "kind").iter_rows())
        return {
            relation: (kind[source], kind[target])
            for source, target, relation in firsts.iter_rows()
        }

    def kind(self, kind: str) -> Phrase:
        singular, several, *_ = nouns(self._graph, kind)
        return Phrase(singular, several)

    def name(self, kind: str, name: str) -> str:
        """A line's name needs its noun: "the Central Line", "the Red line", "line 4"."""
        if VIA not in self.ends or kind != self.ends[VIA][1]:
            return name
        noun = self.kind(kind).singular
        short = bare(name, [noun])
        if len(short) < 4 and (short.isupper() or not short.isalpha()):
            return f"{noun} {short}"
        return f"the {name}" if short != name else f"the {name} {noun}"

    def phrases(self, plan: Plan, referents: tuple[Referent, ...]) -> list[Phrase]:
        said: list[Phrase] = []
        for step in plan[:-1]:
            said.append(self._phrase(step, referents, said))
        return said

    def manner(self, step: Step, referents: tuple[Referent, ...], said: list[Phrase]) -> str:
        """What limits a step's way: " on the Red line", " avoiding Bank"."""
        limits = ""
        if step.action.scope and step.mention is not None:
            line = self.name(*referents[step.mention][:2])
            limits = f" on {line}" if step.action.scope == "only" else f" without {line}"
        return (
            limits if step.blocked is None else f"{limits} avoiding {said[step.blocked].counted()}"
        )

    def _phrase(self, step: Step, referents: tuple[Referent, ...], said: list[Phrase]) -> Phrase:
        op = step.op
        if step.first is None:
            if step.mention is None:
                return self.kind(step.action.kind)
            kind, name, *_ = referents[step.mention]
            return self.kind(kind)._replace(name=self.name(kind, name))
        first = said[step.first]
        if op in TESTS:
            return first.where(_test(tested(step, referents))._replace(negated=op is Op.LACKING))
        if op in KEEPS:
            return first.where(
                Clause(_KEPT.get(op) or f"exactly {number_of(step, referents)} away")
            )
        if op is Op.FOLLOW:
            return self._followed(step, referents, said, first)
        if op is Op.CYCLES:
            return first.where(Clause("on a cycle"))
        manner = self.manner(step, referents, said)
        if step.second is None:
            limit = number_of(step, referents)
            reach = "reachable from" if limit is None else f"within {amount(limit, 'stop')} of"
            return Phrase(*first[:2], (Clause(f"{reach} {first.indefinite()}{manner}"),))
        return _joined(op, first, said[step.second], manner)

    def _followed(
        self, step: Step, referents: tuple[Referent, ...], said: list[Phrase], first: Phrase
    ) -> Phrase:
        relation, forward = step.action.relations[0], step.action.direction != "backward"
        if relation == ATTRIBUTE and step.mention is not None:
            name = attribute_name(referents[step.mention].name)
            return Phrase(name, plural(name), (Clause(f"of {first.definite()}"),))
        other = first.indefinite()
        if relation == VIA:
            rest = f"serving {other}" if forward else f"on {other}"
        elif relation == LINK or step.action.direction == "either":
            link = (
                "adjacent"
                if relation == LINK
                else f"joined by “{relation_phrases(self._graph, relation)[0]}”"
            )
            rest = f"{link} to {other}{self.manner(step, referents, said)}"
        else:
            verb = relation_phrases(self._graph, relation)[0]
            rest = f"such that {other} {verb} them" if forward else f"such that each {verb} {other}"
        if relation in self.ends:
            noun = self.kind(self.ends[relation][forward])
        else:
            noun = Phrase(*first[:2])
        return noun.where(Clause(rest))


_KEPT = {
    Op.KEEP_MOST: "top by that count",
    Op.KEEP_LEAST: "bottom by that count",
    Op.KEEP_ONE: "adjacent to only one of them",
    Op.KEEP_TWO: "exactly 2 away",
}


def _test(wanted: Referent) -> Clause:
    attribute = attribute_name(wanted.attribute or wanted.name)
    if isinstance(wanted.value, bool):
        return Clause(attribute if wanted.value else f"no {attribute}", has=True)
    return Clause(f"{attribute} {wanted.name}", has=True)


def _joined(op: Op, first: Phrase, second: Phrase, manner: str) -> Phrase:
    if op is Op.INTERSECT:
        if second.name and not first.name:
            return second.where(*first.clauses)
        return first.where(*second.conditions())
    if op is Op.SUBTRACT:
        several = second.name or len(second.clauses) != 1
        return first.where(
            Clause(f"other than {second.definite()}") if several else second.clauses[0].opposite()
        )
    if op is Op.UNITE:
        if first.name != second.name:
            return Phrase(*first[:2], name=f"{first.definite()} or {second.definite()}")
        shared = tuple(clause for clause in first.clauses if clause in second.clauses)
        sides = [
            " and ".join(each.after_noun() for each in side.clauses if each not in shared)
            for side in (first, second)
        ]
        # A side with nothing of its own already holds the other.
        choice = [Clause(f"either {sides[0]} or {sides[1]}")] if all(sides) else []
        return first._replace(clauses=(*shared, *choice))
    return second.where(
        Clause(f"{'reachable from' if second.name else 'nearest to'} {first.indefinite()}{manner}")
    )
