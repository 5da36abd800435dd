"""In memory and live, a user's database gives the same answers, and its Cypher gives them there."""

import pytest

import macgraph
from tests.own.databases import FILMS, TRAMS, contents, in_neo4j

FERRY, ADA = 'find("Film", "Night Ferry")', 'find("Person", "Ada Quill")'
ABOUT_FILMS = {
    f'{FERRY}.follow("DIRECTED")': ["Cleo Marsh"],
    f'{ADA}.follow("ACTED_IN").follow("ACTED_IN") - {ADA}': ["Bram Osei", "Sam Lee"],
    f"{FERRY}.premiere": "1998-03-14",
    'find("Film", "Blue Kettle").exists()': False,
    'all("Person").count()': 6,
    'all("Actor").count()': 4,
    'all("Person") - all("Actor")': ["Cleo Marsh", "Sam Lee"],
    'all("Film").follow("DIRECTED", kind="Actor")': ["Ada Quill"],
    'find("Critic", "Sam Lee").follow("REVIEWED")': ["Night Ferry", "Salt Orchard"],
    'all("Person").where(it.born < 1970)': ["Cleo Marsh", "Sam Lee"],
    'all("Film").where(it.genres == "drama").average(it.runtimeMinutes)': 117.5,
    'all("Person").descending(it.follow("ACTED_IN").count(), count=2)': ["Ada Quill", "Bram Osei"],
    'all("Person").groups(it.city).table()': [["Accra", 1], ["Leeds", 2], ["Pune", 1]],
    f'{FERRY}.edges("REVIEWED").count()': 2,
    f'{ADA}.edges("ACTED_IN").total(it.fee)': 95,
    f'{ADA}.born < find("Actor", "Bram Osei").born': True,
    f'{FERRY}.distance(find("Person", "Dev Rao"))': 3,
    f'{FERRY}.between(find("Person", "Dev Rao"))': ["Cleo Marsh", "Paper Moons"],
}
QUAY, FORT = 'find("station", "Quay")', 'find("station", "Fort")'
ABOUT_TRAMS = {
    f'{QUAY}.follow("link")': ["Mill", "Zoo"],
    f'{QUAY}.follow("@on")': ["T1", "T3"],
    'all("line").highest(it.follow("@on").count())': ["T1"],
    # Ann is next to both, but is no part of the graph.
    f"{FORT}.between({QUAY})": ["Zoo"],
    f'{QUAY}.distance({FORT}, by="time")': 9,
}
ENGLISH = {
    "Who directed Night Ferry?": ["Cleo Marsh"],
    "Who acted in Night Ferry?": ["Ada Quill", "Bram Osei"],
    "How many films are there?": 3,
}
TRAM_OPTIONS = {"labels": ["Halt"], "line_property": "route"}


@pytest.fixture(scope="module")
def both_ways(request, neo4j_server):
    """A database's graph, in memory and live. Nothing that is asked of it changes it."""
    script, options = request.param
    neo4j_server.clear()
    neo4j_server.run(script)
    before = contents(neo4j_server)
    yield [macgraph.load(neo4j_server.uri, live=live, **options) for live in (False, True)]
    assert contents(neo4j_server) == before


on_films = pytest.mark.parametrize("both_ways", [(FILMS, {})], ids=["films"], indirect=True)
on_trams = pytest.mark.parametrize(
    "both_ways", [(TRAMS, TRAM_OPTIONS)], ids=["trams"], indirect=True
)


def replies(server, graphs, answer, question="", plan=None):
    options = {"plan": plan, "verify": True, "budget": 60, "threshold": 0}
    found = [macgraph.ask(question, it, **options) for it in graphs]
    for reply in found:
        assert (reply.status, reply.answer, reply.verified) == ("answered", answer, True), reply
        assert in_neo4j(server, reply) == answer
    return found


@on_films
@pytest.mark.parametrize("plan", ABOUT_FILMS)
def test_a_plan_gets_one_reply_both_ways(both_ways, neo4j_server, plan):
    held, live = replies(neo4j_server, both_ways, ABOUT_FILMS[plan], plan=plan)
    for field in ("text", "reading", "plan", "missing", "columns"):
        assert getattr(live, field) == getattr(held, field)
    assert set(live.evidence.nodes) <= set(held.evidence.nodes)


@on_films
@pytest.mark.parametrize("question", ENGLISH)
def test_english_needs_no_training(both_ways, neo4j_server, question):
    replies(neo4j_server, both_ways, ENGLISH[question], question)


@on_films
def test_the_query_is_in_the_databases_own_words(both_ways):
    cypher = macgraph.ask("", both_ways[0], plan=f'{FERRY}.follow("DIRECTED")').cypher
    assert cypher.parameters == {"name1": "Night Ferry"}
    assert cypher.query.splitlines() == [
        "CYPHER 5",
        "MATCH (a:Film {title: $name1})<-[:DIRECTED]-(b)",
        "WITH DISTINCT b ORDER BY b.name",
        "RETURN collect(b.name) AS answer",
    ]


@on_films
def test_namesakes_are_told_apart(both_ways, neo4j_server):
    plan = 'find("Person", "Sam Lee").born'
    for graph in both_ways:
        asked = macgraph.ask("", graph, plan=plan, budget=60)
        assert asked.status == "ambiguous"
        [critic] = (it.id for it in asked.mentions[0].candidates if "Night Ferry" in it.hint)
        reply = macgraph.ask("", graph, plan=plan, choices={"Sam Lee": critic}, budget=60)
        assert reply.answer == in_neo4j(neo4j_server, reply) == 1990


@on_films
def test_a_further_label_does_not_settle_a_shared_name(both_ways):
    for graph in both_ways:
        reply = macgraph.ask("When was Sam Lee born?", graph, threshold=0, budget=60)
        assert reply.status == "ambiguous"


@on_films
def test_what_cypher_cannot_say_is_declined_only_when_live(both_ways):
    plan = f'{ADA}.route_count(find("Studio", "Lantern Pictures"))'
    held, live = (macgraph.ask("", it, plan=plan, verify=True, budget=60) for it in both_ways)
    assert (held.status, held.cypher, held.verified) == ("answered", None, True)
    assert live.status == "unsupported"
    assert "counts routes only by listing every one" in live.text


@on_trams
@pytest.mark.parametrize("plan", ABOUT_TRAMS)
def test_part_of_a_database_is_a_transit_network(both_ways, neo4j_server, plan):
    replies(neo4j_server, both_ways, ABOUT_TRAMS[plan], plan=plan)
