"""The words that spell out an attribute, or one of its values, for which a reading has no use.

The unread head judges the question, not the plan that was then built. A plan that passes over such
a word has mostly dropped a condition, or gives the node where its attribute was asked for.
"""

from collections.abc import Iterable

from macgraph.graph.schema import NAME
from macgraph.model.planner.inputs import Link, Trait
from macgraph.parse.planner.entries import Entry
from macgraph.parse.planner.scene import Stage
from macgraph.plan import operations as op
from macgraph.plan.building import Pick

_LIKENESSES = (Link.SPELLS, Link.SHARES, Link.RESEMBLES, Link.IS_ALIAS)
_MEASURE = 1 << Trait.TIME | 1 << Trait.LENGTH


def passed_over(stage: Stage, plan: op.Plan, picks: Iterable[Pick | None]) -> frozenset[int]:
    """Their places. A word that is like some row in use, or spells a kind, may mean that."""
    picked, steps = set(picks), list(plan.walk())
    spelt, spelt_in_use, explained = set[int](), set[int](), set[int]()
    for at, row, link in stage.scene.links:
        if link == Link.IS_VALUE and at >= stage.first_word:
            spelt.add(at - stage.first_word)
        elif link in _LIKENESSES:
            entry, word = stage.entries[row], at - stage.first_word
            if entry.row in picked or _is_implied(entry, steps):
                explained.add(word)
                if link == Link.SPELLS and entry.row.table.endswith("attribute"):
                    spelt_in_use.add(word)
            elif link == Link.SPELLS:
                (spelt if entry.row.table.endswith("attribute") else explained).add(word)
    # In "population density", the first word only says which density.
    return frozenset(spelt - explained - {word - 1 for word in spelt_in_use})


def _is_implied(entry: Entry, steps: list[op.Operation]) -> bool:
    """Whether the plan may read this attribute without pointing at it."""
    if entry.row.name in op.COORDINATES:
        return any(isinstance(each, op.Crow) for each in steps)
    if entry.row.table == "edge attribute" and entry.traits & _MEASURE:
        return any(isinstance(each, op.Search) for each in steps)
    return entry.row.name == NAME
