"""`ask` with a plan in place of a question."""

from dataclasses import replace

import polars as pl
import pytest

import macgraph
from macgraph.errors import QuestionError
from tests.maps import TOWN, transit
from tests.reply.graphs import GRAPHS

FILMS = GRAPHS["films"]


def ask(plan, graph=TOWN, **options):
    return macgraph.ask("", graph, plan=plan, **options)


@pytest.mark.parametrize(
    "question",
    [
        "Which stations on the Amber line have toilets?",
        "How do I get from Quay to Harbour without the Harbour line?",
        "Is there a station called Narnia?",
        "Is there a station called Mill Lane?",
        "Is Mill Lane adjacent to Quay?",
    ],
)
def test_a_replys_plan_gives_the_same_reply(question):
    reply = macgraph.ask(question, TOWN)
    again = ask(reply.plan)
    assert reply.status == "answered"
    assert replace(again, mentions=[], confidence=0) == replace(reply, mentions=[], confidence=0)


def test_a_reply_that_is_unsure_shows_a_plan_that_can_be_asked():
    reply = macgraph.ask("Is Quay adjacent to Mint?", TOWN, threshold=1.01)
    assert (reply.status, ask(reply.plan).answer) == ("unsure", True)


def test_a_shared_name_needs_an_id_or_a_choice():
    plan = 'find("station", "Mill Lane").follow("@on")'
    reply = ask(plan)
    [mention] = reply.mentions
    assert (reply.status, plan[mention.start : mention.end]) == ("ambiguous", "Mill Lane")
    chosen = ask(plan, choices={"Mill Lane": "Mill Lane#south"})
    assert 'id="Mill Lane#south"' in chosen.plan
    assert chosen.answer == ask(chosen.plan).answer == ["Island Line"]
    with pytest.raises(QuestionError, match="no station called 'Quay' has the id"):
        ask(chosen.plan.replace('"Mill Lane"', '"Quay"'))


def test_a_name_in_a_plan_is_not_guessed():
    reply = ask('find("station", "Pufin Point").follow("link")')
    assert (reply.status, reply.answer) == ("unknown_name", None)
    assert "Did you mean Puffin Point?" in reply.text
    assert ask('find("station", "puffin point").follow("@on")').answer == ["Island Line"]


@pytest.mark.parametrize(
    "name", ['It\'s "here"', "back\\slash", "line\nbreak\x1b", "...", "新宿 😀"]
)
def test_any_name_survives_the_text_form(name):
    town = transit({"Red": ["Ash", name]})
    plan = ask('find("station", "Ash").follow("link").one()', town)
    written = ask(f'find("station", {name!r}).follow("link")', town)
    assert (plan.answer, written.answer) == (name, ["Ash"])
    assert written.plan.isprintable()
    assert ask(written.plan, town).answer == ["Ash"]


def test_a_table_is_cut_by_rows():
    reply = ask('all("Film").descending(it.released).table(it.released)', FILMS, limit=1)
    assert (reply.answer, reply.total) == ([["Paper Moons", 2015]], 4)
    assert reply.columns == ["film", "release year"]


def test_with_no_times_the_quickest_route_has_fewest_stops_and_how_long_is_declined():
    journey = 'find("station", "Quay").{}(find("station", "Mint East"), by="time")'
    route, time = ask(journey.format("route")), ask(journey.format("distance"))
    assert route.answer == ["Quay", "Mint", "Mint East"]
    assert "No times are recorded" in route.text
    assert (time.status, time.text) == (
        "unsupported",
        "This graph does not record how long its edges take.",
    )


def timed(*times, column="time"):
    ring = transit({"Ring": ["Ash", "Birch", "Cedar", "Ash"]})
    return replace(ring, edges=ring.edges.with_columns(pl.Series(column, times)))


ASH_TO_CEDAR = 'find("station", "Ash").distance(find("station", "Cedar"), by="time")'


def test_an_edge_with_no_time_is_not_used_and_is_told_of():
    reply = ask(ASH_TO_CEDAR, timed(2, 3, None), verify=True)
    assert (reply.answer, reply.verified) == (5, True)
    assert "1 edge has no value to measure by" in reply.text


def test_times_come_in_minutes_and_tenths_add_up():
    assert ask(ASH_TO_CEDAR, timed(60, 30, 600, column="travel_seconds")).answer == 1.5
    within = 'find("station", "Ash").within(0.3, by="time")'
    assert ask(within, timed(0.1, 0.2, 9.0)).answer == ["Birch", "Cedar"]


def test_equally_short_routes_go_to_the_one_with_fewest_changes():
    lines = {
        "One": ["Ash", "Birch"],
        "Two": ["Birch", "Damson"],
        "Through": ["Ash", "Cedar", "Damson"],
    }
    for order in (lines, dict(reversed(lines.items()))):
        reply = macgraph.ask("How do I get from Ash to Damson?", transit(order))
        assert reply.answer == ["Ash", "Cedar", "Damson"]


def test_lists_in_a_csv_match_on_any_value(tmp_path):
    (tmp_path / "nodes.csv").write_text(
        'id,name,kind,tags,note\n1,Ann,person,"[""red"", ""tall""]",[sic]\n2,Bo,person,[],[1\n'
    )
    (tmp_path / "edges.csv").write_text("source,target,relation\n1,2,knows\n")
    graph = macgraph.load(tmp_path)
    reply = ask('all("person").where(it.tags == "tall").table(it.note)', graph)
    assert (reply.answer, reply.missing) == ([["Ann", "[sic]"]], 1)


def test_an_attribute_may_be_spelt_as_its_header_was(tmp_path):
    (tmp_path / "map.csv").write_text("from,to,rideCost\nQuay,Mint,3\n")
    graph = macgraph.load(tmp_path / "map.csv")
    fare = 'find("station", "Quay").distance(find("station", "Mint"), by="rideCost")'
    for plan in (fare, "all_edges().total(it.rideCost)"):
        assert macgraph.ask("", graph, plan=plan).answer == 3
