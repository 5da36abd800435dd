"""Work stops at its limits. A budget of nothing stands in for a slow plan, so no test is timed."""

import traceback
from contextvars import Context
from functools import cached_property

import pytest

import macgraph
from macgraph.execute import sets
from macgraph.graph.schema import schema_of
from macgraph.plan.budget import PACE, Pace
from macgraph.plan.checking import check
from macgraph.plan.from_text import from_text
from macgraph.reply import answering
from macgraph.reply.verify import agrees
from tests.maps import transit
from tests.reply.fixtures import FILES, graph_of, plans
from tests.reply.graphs import GRAPHS


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_with_no_time_no_plan_is_answered(path):
    replies = (macgraph.ask("", graph_of(path), plan=each, budget=-1) for each in plans(path))
    assert {reply.status for reply in replies} == {"too_costly"}


def test_work_never_pauses_inside_a_cached_property():
    """Python 3.11 has one lock for all of a property's objects, so the others would wait too."""
    inside = set()

    class Watchful(Pace):
        def tick(self):
            frames = [frame for frame, _ in traceback.walk_stack(None)]
            getters = (it for it in frames if it.f_code is cached_property.__get__.__code__)
            inside.update(it.f_locals["self"].attrname for it in getters)
            return super().tick()

    def ask_all():
        PACE.set(Watchful())
        for path in FILES:
            for plan in plans(path)[::3]:
                macgraph.ask("", graph_of(path), plan=plan, verify=True, explain=True)
        macgraph.ask("Is Quey near Yard?", GRAPHS["town"])

    Context().run(ask_all)
    assert inside == set()


def test_a_check_that_gives_up_is_null_and_not_false():
    town = GRAPHS["town"]
    plan = check(from_text('all("station").count()'), schema_of(town)).plan
    assert [agrees(town, plan, 12), agrees(town, plan, 13)] == [True, False]
    assert agrees(town, plan, 12, seconds=-1) is None


def test_a_check_has_only_what_is_left_of_the_budget(monkeypatch):
    given = []
    monkeypatch.setattr(answering, "agrees", lambda *arguments: given.append(arguments[-1]))
    macgraph.ask("", GRAPHS["town"], plan='all("station").count()', verify=True, budget=60)
    assert 0 < given[0] < 60


def test_a_large_count_of_routes_is_verified():
    diamonds = 14
    lines = {
        side: [stop for at in range(diamonds) for stop in (f"Hub {at}", f"{side} {at}")] + ["End"]
        for side in ("North", "South")
    }
    plan = 'find("station", "Hub 0").route_count(find("station", "End"))'
    reply = macgraph.ask("", transit(lines), plan=plan, verify=True, budget=60)
    assert (reply.answer, reply.verified) == (2**diamonds, True)


def test_a_step_that_would_hold_too_many_rows_is_declined(monkeypatch):
    monkeypatch.setattr(sets, "MOST_PAIRS", 100)
    plan = 'all("station").highest((all("station") - it).count())'
    reply = macgraph.ask("", GRAPHS["town"], plan=plan)
    assert (reply.status, reply.text) == (
        "too_costly",
        "That is too much work: one step would hold more than 100 rows.",
    )
