import pytest

import macgraph
from tests.reply import fixtures
from tests.reply.graphs import GRAPHS

TOWN = GRAPHS["town"]


def steps(question="", **options):
    return macgraph.ask(question, TOWN, explain=True, **options).steps


@pytest.mark.parametrize(
    ("question", "results"),
    [
        (
            "How many Amber line stations are in zone 1?",
            ["Amber Line", "6 stations", "Quay and Mint", "2"],
        ),
        ("How many stops from Quay to Guild?", ["Quay", "Guild", "2 stops"]),
        ("What zone is Yard in?", ["Yard", "2"]),
        ("Is Yard in zone 1?", ["Yard", "no"]),
        ("Quay to Yard avoiding Mint", ["Quay", "Yard", "Mint", "no route"]),
    ],
)
def test_each_step_has_its_own_result(question, results):
    assert [step["result"] for step in steps(question)] == results


@pytest.mark.parametrize(
    "question",
    ["Quay to Yard avoiding Mint", "Is Dock within 3 stops of Abbey?", "Is Isle next to Pier?"],
)
def test_finding_a_name_attends_most_to_that_name(question):
    finds = [step for step in steps(question) if step["op"] == "find"]
    darkest = [max(step["words"], key=lambda word: word["weight"])["text"] for step in finds]
    assert darkest == [step["result"] for step in finds] != []


@pytest.mark.parametrize(
    "plan",
    [
        'find("station", "Larch Road").route(find("station", "Fen Street"))',
        'find("line", "Blue Line").in_order()',
        'all("station").descending(it.latitude, count=4)',
    ],
)
def test_rows_that_have_an_order_are_listed_in_it(plan):
    reply = macgraph.ask("", TOWN, plan=plan, explain=True)
    assert [row["name"] for row in reply.steps[-1]["rows"]] == reply.answer


def test_a_focus_is_high_just_when_its_step_has_rows():
    [path] = [each for each in fixtures.FILES if each.stem == "town-journeys"]
    taken = [step for plan in fixtures.plans(path) for step in steps(plan=plan)]
    assert any(step["algorithm"] and not step["size"] for step in taken)
    for step in taken:
        is_high = {focus > 0 for focus in step["focus"].values() if focus is not None}
        assert is_high == {step["size"] > 0}, step["does"]
