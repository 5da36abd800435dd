"""The planner's likeliest plans for a question: the best choice each time, then its near rivals."""

import heapq
from collections.abc import Iterator
from itertools import count, islice, takewhile
from typing import NamedTuple

from macgraph.errors import PlanError
from macgraph.graph.schema import Schema
from macgraph.model.frozen.layers import Array
from macgraph.model.planner.inputs import Arrays, Option
from macgraph.model.planner.passes import Runnable
from macgraph.parse.planner.coverage import passed_over
from macgraph.parse.planner.scene import Stage
from macgraph.plan import operations as op
from macgraph.plan.budget import give_way
from macgraph.plan.building import Choice, Pick, build

MOST_READINGS, LEAST_CHANCE = 6, 0.02


class Attended(NamedTuple):
    pick: Pick | None
    words: list[float]
    """Control's attention as it made the pick."""


class Reading(NamedTuple):
    chance: float
    trail: list[Attended]
    plan: op.Plan | None = None
    """With Said in place of each literal. With no plan and no obstacle, it is no question."""
    obstacle: Choice | PlanError | None = None
    """The choice at which the focus found no row, or why the plan's types do not fit."""
    passed_over: frozenset[int] = frozenset()

    @property
    def is_dead_end(self) -> bool:
        return isinstance(self.obstacle, Choice) and not self.obstacle.rows


class Parse(NamedTuple):
    readings: list[Reading]
    """The likeliest first."""
    unread: list[float]
    """For each word, the chance that it matters and has no place in a plan."""


class _Taken(NamedTuple):
    option: Option
    chance: float
    """Of this choice and all before it."""
    memory: Array
    attention: list[float]


class _AbsentError(Exception):
    def __init__(self, choice: Choice) -> None:
        self.choice = choice


def parse(checkpoint: Runnable, stage: Stage, schema: Schema) -> Parse:
    scenes = checkpoint.speller.scene_arrays([stage.scene])
    unread, blank, *tables = checkpoint.network.run("scene", scenes)
    readings = islice(_Search(checkpoint, stage, schema, blank, tables).readings(), MOST_READINGS)
    chances = unread[stage.first_word : -1].tolist()
    return Parse(_less_dead_ends(sorted(readings, key=lambda each: -each.chance)), chances)


def _less_dead_ends(readings: list[Reading]) -> list[Reading]:
    """A rival that was offered no row at all is ruled out by the types, so it casts no doubt."""
    best = readings[0]
    if best.plan is None:
        return readings
    left = max(1 - sum(it.chance for it in readings if it.is_dead_end), best.chance)
    return [it._replace(chance=it.chance / left) for it in readings if not it.is_dead_end]


class _Search:
    def __init__(
        self, checkpoint: Runnable, stage: Stage, schema: Schema, blank: Array, tables: Arrays
    ) -> None:
        self._network, self._encoding = checkpoint.network, checkpoint.speller
        self._stage, self._schema, self._tables = stage, schema, tables
        self._start, self._order = _Taken(None, 1.0, blank, []), count()
        self._forks: list[tuple[float, int, list[_Taken]]] = [(-1.0, next(self._order), [])]

    def readings(self) -> Iterator[Reading]:
        while self._forks:
            yield self._finished(heapq.heappop(self._forks)[-1])

    def _finished(self, taken: list[_Taken]) -> Reading:
        """The reading that starts with these choices, and takes the best one from there on."""
        trail: list[Attended] = []

        def choose(choice: Choice) -> Pick:
            if len(trail) == len(taken):
                taken.append(self._best(choice, taken))
            option, _, _, attention = taken[len(trail)]
            trail.append(Attended(pick := self._stage.pick(option), attention))
            if pick is None:
                raise _AbsentError(choice)
            return pick

        try:
            plan = build(self._schema, choose)
        except _AbsentError as absent:
            return Reading(taken[-1].chance, trail, obstacle=absent.choice)
        except PlanError as error:
            return Reading(taken[-1].chance, trail, obstacle=error.with_traceback(None))
        if plan is None:
            return Reading(taken[-1].chance, trail)
        unused = passed_over(self._stage, plan, (each.pick for each in trail))
        return Reading(taken[-1].chance, trail, plan, passed_over=unused)

    def _best(self, choice: Choice, taken: list[_Taken]) -> _Taken:
        """The likeliest option. Others that are likely enough are kept as forks."""
        give_way()
        last = taken[-1] if taken else self._start
        length = len(self._stage.scene.tokens)
        steps = self._encoding.step_arrays([[(self._stage.step(choice), last.option)]], length)
        chances, attention, memory = self._network.run("step", [*steps, last.memory, *self._tables])
        words = attention[self._stage.first_word : -1].tolist()
        options = (
            _Taken(self._encoding.option(at, length), last.chance * chances.item(at), memory, words)
            for at in (-chances).argsort()[:MOST_READINGS].tolist()
        )
        best = next(options)
        for each in takewhile(lambda it: it.chance >= LEAST_CHANCE, options):
            heapq.heappush(self._forks, (-each.chance, next(self._order), [*taken, each]))
        return best
