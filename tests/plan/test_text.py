import re
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import macgraph
from macgraph.errors import QuestionError
from macgraph.graph.schema import schema_of
from macgraph.plan.amounts import amount_in
from macgraph.plan.checking import check
from macgraph.plan.from_text import CALLS, from_text
from macgraph.plan.text import plan_text
from tests.plan.random_plans import OPERATIONS, random_plan, transit_graph, typed_graph
from tests.reply.graphs import GRAPHS


@pytest.mark.parametrize("make", [transit_graph, typed_graph])
def test_a_plan_reads_back_from_its_text(make):
    rng = Random(1)
    for graph in (make(rng) for _ in range(3)):
        for plan in filter(None, (random_plan(rng, graph, each) for each in OPERATIONS)):
            assert check(from_text(plan_text(plan)), schema_of(graph)).plan == plan


def test_there_are_several_ways_to_write_one_plan():
    plan = from_text('all("a").table(it.b, it["c d"])')
    assert plan == from_text('table(\n  of=all(kind="a"),\n  columns=[get(it, "b"), it["c d"]],\n)')
    assert from_text("1 <= it.b < 3") == from_text("1 <= it.b and it.b < 3")


def test_the_manual_names_every_operation():
    page = (Path(__file__).parents[2] / "docs/plans.md").read_text()
    assert [name for name in CALLS if not re.search(rf"[`.]{name}[(`]", page)] == []


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" ", "is empty"),
        ('all("a"', "malformed"),
        ('all("a").cuont()', "no operation called 'cuont'; did you mean count"),
        ("all(station)", "must be text in quotes"),
        ('all("a").where(zone > 1)', "names and text go in quotes"),
        ('find("a")', "'name' is missing"),
        ('all("a", "b")', "too many arguments"),
        ('all("a").follow("b", way="up")', "'way' is unknown"),
        ('all("a").follow("b", direction="up")', "one of 'forward', 'backward', 'either'"),
        ('all("a").highest(it.b, place=0)', "a whole number from 1 up"),
        ('all("a").count() + 1', "no place in a plan"),
        ('__import__("os").getcwd()', "no operation called"),
        ("it.b > 1e999", "too large a number"),
        ('it.b == "\\ud800"', "not text"),
        ("it.b == 1\0", "malformed|not text"),
        ("(" * 500 + ")" * 500, "malformed|too deeply"),
        ("it" + ".b" * 1900, "too deeply"),
        ("x" * 4001, "limit is 4,000"),
    ],
    ids=lambda each: ascii(each[:30]),
)
def test_a_malformed_plan_is_one_clear_error(text, cause):
    with pytest.raises(QuestionError, match=cause):
        macgraph.ask("", GRAPHS["town"], plan=text)


PIECES = """all("station") all("line") find("station","Quay") .follow( .where( .count() .table(
.groups( .highest( .within( .distance( .total( it it.zone it.opened it.toilets "link" "@on" "2+"
"1990s" 2 -1.5 True ) ) ) , & | - == >
not and by="time" only= .exists() .year() .convert("miles") .route("""


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES.split()), min_size=1, max_size=7))
def test_any_text_is_answered_rightly_or_refused(pieces):
    text = " ".join(pieces)
    try:
        reply = macgraph.ask(
            "", GRAPHS["town"], plan=text + ")" * (text.count("(") - text.count(")")), verify=True
        )
    except QuestionError:
        return
    assert reply.verified is (True if reply.status == "answered" else None)


@pytest.mark.parametrize(
    ("text", "amount"),
    [
        ("12", (12, "", False)),
        ("-3.5", (-3.5, "", False)),
        ("minus two", (-2, "", False)),
        ("1,234,567", (1_234_567, "", False)),
        ("3/4", (0.75, "", False)),
        ("1½", (1.5, "", False)),
        ("three quarters", (0.75, "", False)),
        ("two and a half", (2.5, "", False)),
        ("twenty-five", (25, "", False)),
        ("a dozen", (12, "", False)),
        ("two hundred and six", (206, "", False)),
        ("1.5 million", (1_500_000, "", False)),
        ("half a million", (500_000, "", False)),
        ("two million three hundred thousand", (2_300_000, "", False)),
        ("40k", (40_000, "", False)),
        ("2+", (2, "", True)),
        ("10+ mins", (10, "minutes", True)),
        ("half an hour", (0.5, "hours", False)),
        ("an hour and a half", (1.5, "hours", False)),
        ("2.5km", (2.5, "kilometres", False)),
        ("a mile", (1, "miles", False)),
    ],
)
def test_amounts_as_people_write_them(text, amount):
    assert amount_in(text) == amount


@pytest.mark.parametrize(
    "text",
    [
        "",
        "a",
        "miles",
        "5m",
        "1,23",
        "1/0",
        "1-2",
        "20-5",
        "two three",
        "thousand million",
        "2 apples",
        "٣",
    ],
)
def test_what_is_not_plainly_an_amount_is_none(text):
    assert amount_in(text) is None
