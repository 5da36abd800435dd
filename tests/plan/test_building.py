from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from macgraph.errors import PlanError
from macgraph.graph.schema import schema_of
from macgraph.plan import operations as op
from macgraph.plan.building import Said, build, in_order_chosen, picks_of, rewritten, symbols
from macgraph.plan.checking import check
from macgraph.plan.from_text import from_text
from macgraph.plan.text import name_of
from tests.reply.graphs import GRAPHS

FILMS = schema_of(GRAPHS["films"])
SYMBOLS = set(symbols())


def built(schema, picks):
    """The plan that these picks make, and the choices at which they were made."""
    due, choices = iter(picks), []

    def choose(choice):
        choices.append(choice)
        return next(due)

    return build(schema, choose), choices


def at_random(schema, rng):
    picks = []

    def choose(choice):
        assert set(choice.cues + choice.actions) <= SYMBOLS
        options = [*choice.actions, *choice.rows, *["end"] * 12 * ("end" in choice.actions)]
        if choice.first_word is None and not options:
            raise PlanError("nothing fits")
        picks.append(rng.choice(options) if options else choice.first_word)
        return picks[-1]

    return build(schema, choose), picks


@pytest.mark.parametrize("graph", GRAPHS)
def test_any_run_of_allowed_choices_is_taken_apart_as_it_was_made(graph):
    rng, made = Random(0), set()
    for _ in range(600):
        with suppress(PlanError):
            plan, picks = at_random(schema_of(GRAPHS[graph]), rng)
            again, _ = built(schema_of(GRAPHS[graph]), picks_of(plan))
            assert again == plan, picks
            made.add(plan)
    assert len(made) > 30


def test_only_rows_of_the_right_type_are_offered():
    plan, choices = built(FILMS, picks_of(from_text('all("Film").highest(it.name).count()')))
    [offered] = [each.rows for each in choices if each.table == "node attribute"]
    assert {row.name for row in offered} == {
        name for name, its in FILMS.node_attributes.items() if "Film" in its.holders
    }
    assert "where" not in choices[-1].actions
    assert check(plan, FILMS).plan.type.sort == "number"


def test_words_stand_in_for_names_until_they_are_looked_up():
    pointing = op.Count(op.Follow(op.Find("Film", Said(2, 3)), along=("ACTED_IN",)))
    plan, _ = built(FILMS, picks_of(pointing))
    assert [name_of(each) for each in in_order_chosen(plan)] == ["find", "follow", "count"]
    named = rewritten(plan, lambda it: replace(it, name="X") if isinstance(it, op.Find) else it)
    assert named == from_text('find("Film", "X").follow("ACTED_IN").count()')
