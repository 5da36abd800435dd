"""The ways to take a meaning's mentions, and the well-typed plans that they make."""

import math
from itertools import islice, product
from typing import NamedTuple

from macgraph.errors import PlanError
from macgraph.graph.schema import Schema
from macgraph.plan import operations as op
from macgraph.plan.checking import check
from macgraph.plan.referent import Referent
from macgraph.reply.meaning import Meaning, Referents

MOST_COMBINATIONS = 100
"""A question whose names can be taken in more ways than this is ambiguous without trying them."""


class Candidate(NamedTuple):
    referents: Referents
    plan: op.Plan
    notes: list[str]


class Takings:
    def __init__(self, meaning: Meaning, schema: Schema) -> None:
        mentions, options = meaning.mentions, _options(meaning)
        unmatched = (each for each in mentions if each.resolution.match == "none")
        self.unmatched = [] if meaning.is_existence else list(unmatched)
        self.several = [each for each, its in zip(mentions, options, strict=True) if len(its) > 1]
        self.are_too_many = math.prod(map(len, options)) > MOST_COMBINATIONS
        self.candidates, errors = list[Candidate](), list[PlanError]()
        for referents in islice(product(*options), 1 if self.are_too_many else None):
            try:
                self.candidates.append(
                    Candidate(referents, *check(meaning.plan(referents), schema))
                )
            except PlanError as error:
                errors.append(error)
        self.error = None if self.candidates else errors[0]
        """Why the first does not fit the graph, if none does."""

    @property
    def can_run(self) -> bool:
        return bool(self.candidates) and not self.unmatched

    @property
    def unsettled(self) -> set[tuple[str, ...]]:
        """The ids of the namesakes among which nobody has chosen."""
        return {it.ids for each in self.several for it in each.resolution.options}


def _options(meaning: Meaning) -> list[list[Referent]]:
    """What each mention may stand for. One that names nothing stands for no rows."""
    options = [
        [Referent(each.label, each.text)]
        if each.resolution.match == "none"
        else each.resolution.options
        for each in meaning.mentions
    ]
    if meaning.is_existence:
        every_id = tuple(node for each in options[0] for node in each.ids)
        return [[options[0][0]._replace(ids=every_id)]]
    return options
