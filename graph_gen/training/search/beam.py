"""A wide beam of the planner's readings. Each is well-typed, since the table offers no other."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import torch

from macgraph.errors import PlanError
from macgraph.graph.schema import Schema
from macgraph.model.checkpoint import PlannerCheckpoint
from macgraph.model.planner.decoder import Memory
from macgraph.model.planner.inputs import Link, Option, Step
from macgraph.parse.planner.scene import Stage
from macgraph.plan import operations as op
from macgraph.plan.building import Choice, Pick, build

LEAST_LOG_CHANCE = -60
UNUSED = 0.02
"""Counts against a plan for each relation or attribute that is spelt out, and that it ignores."""
CACHED_PREFIXES = 100_000
_NAMING = (Link.NAMES, Link.NEARLY_NAMES)


class Proposal(NamedTuple):
    plan: op.Plan
    """With Said in place of each literal."""
    chance: float


class _Prefix(NamedTuple):
    picks: tuple[Pick, ...]
    log_chance: float
    last: Option
    choice: Choice
    """What is to be picked next."""


class _UnfinishedError(Exception):
    def __init__(self, choice: Choice) -> None:
        self.choice = choice


@torch.inference_mode()
def beam(checkpoint: PlannerCheckpoint, stage: Stage, schema: Schema, width: int) -> list[Proposal]:
    """The likeliest first. It takes the question to have a plan, so no row may be absent."""
    network, encoding, length = checkpoint.network, checkpoint.speller, len(stage.scene.tokens)
    tables, _ = network(encoding.scenes([stage.scene]))
    named = (stage.entries[row].row for _, row, link in stage.scene.links if link == Link.SPELLS)
    spelt = {row for row in named if row.table != "kind"}
    first = _after(schema, ())
    assert isinstance(first, Choice)
    live, memories, found = [_Prefix((), 0, None, first)], list[Memory](), list[Proposal]()
    while live:
        steps = encoding.steps([[(_step(it, stage), it.last)] for it in live], length)
        scores, _, memories = network.decoder(tables, steps, memories)
        totals = scores[:, 0].log_softmax(-1) + torch.tensor([[it.log_chance] for it in live])
        totals = totals.masked_fill(~steps.allowed[:, 0], -math.inf)
        best = totals.flatten().topk(min(3 * width, totals.numel()))
        longer, parents = list[_Prefix](), list[int]()
        for total, place in zip(best.values.tolist(), best.indices.tolist(), strict=True):
            if len(longer) == width or total < LEAST_LOG_CHANCE:
                break
            parent, index = divmod(place, totals.shape[1])
            option = encoding.option(index, length)
            picks = (*live[parent].picks, stage.pick(option))
            match _after(schema, picks):
                case Choice() as choice:
                    longer.append(_Prefix(picks, total, option, choice))  # type: ignore[arg-type]
                    parents.append(parent)
                case plan if plan:
                    found.append(
                        Proposal(plan, math.exp(total) * UNUSED ** len(spelt.difference(picks)))
                    )
        found.sort(key=lambda each: -each.chance)
        is_settled = len(found) >= width and longer
        if is_settled and math.exp(longer[0].log_chance) < found[width - 1].chance:
            break
        live = longer
        memories = [each and (each[0][parents], each[1][parents]) for each in memories]
    return found


def _step(prefix: _Prefix, stage: Stage) -> Step:
    """Less the options that would fill the beam with names that the graph does not have."""
    step = stage.step(prefix.choice)
    kept: Sequence[Option] = ()
    if step.cues[0] == "Find.name":
        kept = [stage.option(at) for at in range(len(stage.words)) if _kinds(stage, at)]
    elif step.cues[0] == "Find.kind":
        kept = _kinds(stage, prefix.picks[-1])
    tokens = tuple(each for each in step.tokens if each in kept)
    return step._replace(tokens=tokens or step.tokens, may_be_absent=False)


def _kinds(stage: Stage, word: Pick) -> list[Option]:
    assert isinstance(word, int)
    return [stage.option(row) for link, row in stage.words[word].ties if link in _NAMING]


@lru_cache(CACHED_PREFIXES)
def _after(schema: Schema, picks: tuple[Pick, ...]) -> Choice | op.Plan | None:
    """The next choice, or the finished plan, or None at a dead end."""
    given = iter(picks)

    def choose(choice: Choice) -> Pick:
        if (pick := next(given, None)) is None:
            raise _UnfinishedError(choice)
        return pick

    try:
        return build(schema, choose)
    except _UnfinishedError as unfinished:
        return unfinished.choice
    except PlanError:
        return None
