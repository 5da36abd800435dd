"""A graph that is left in Neo4j answers as the database stands now."""

import gc
import weakref

import pytest

import macgraph
from macgraph.errors import GraphError
from macgraph.reply.indexed_graph import indexed_graph
from macgraph.store import open_store
from macgraph.store.neo4j.own import sampling

DIRECTORS = 'find("Film", "{}").follow("DIRECTED")'.format


@pytest.fixture
def live(films):
    return macgraph.load(films.uri, live=True)


def ask(graph, plan, budget=60):
    return macgraph.ask("", graph, plan=plan, budget=budget)


def test_changes_are_answered_at_once(films, live):
    assert ask(live, DIRECTORS("Night Ferry")).answer == ["Cleo Marsh"]
    films.run(
        """MATCH (ferry {title: 'Night Ferry'}), (moons {title: 'Paper Moons'})
           CREATE (ferry)<-[:DIRECTED]-(:Person {name: 'Eve Tan'})
                  -[:DIRECTED]->(:Film {title: 'Blue Kettle'})
           SET ferry.released = 1999, moons.title = 'Card Moons'"""
    )
    assert ask(live, DIRECTORS("Night Ferry")).answer == ["Cleo Marsh", "Eve Tan"]
    assert ask(live, DIRECTORS("Blue Kettle")).answer == ["Eve Tan"]
    assert ask(live, DIRECTORS("Card Moons")).answer == ["Cleo Marsh"]
    assert ask(live, 'find("Film", "Night Ferry").released').answer == 1999


def test_a_name_that_has_gone_or_gained_a_namesake_gets_no_answer(films, live):
    films.run(
        "MATCH (n {title: 'Paper Moons'}) DETACH DELETE n CREATE (:Film {title: 'Salt Orchard'})"
    )
    assert ask(live, DIRECTORS("Paper Moons")).status == "unknown_name"
    assert ask(live, DIRECTORS("Salt Orchard")).status == "ambiguous"
    for typed in ("Paper Moons", "paper moon", "Papper Moons"):
        found = indexed_graph(live).glossary.find_node(typed, 0, len(typed), "Film", exactly=False)
        assert found.match == "none"


def test_a_new_node_with_no_name_is_not_passed_over(films, live):
    films.run("MATCH (n {title: 'Night Ferry'}) CREATE (n)<-[:DIRECTED]-(:Person)")
    reply = ask(live, DIRECTORS("Night Ferry"))
    assert (reply.status, reply.answer) == ("unsupported", None)
    assert "no name" in reply.text


def test_what_is_rare_is_in_the_schema_however_small_the_sample(films, monkeypatch):
    monkeypatch.setattr(sampling, "NODES_A_KIND", 1)
    monkeypatch.setattr(sampling, "EDGES_A_TYPE", 1)
    films.run(
        """MATCH (ferry {title: 'Night Ferry'}), (studio:Studio)
           UNWIND range(1, 30) AS n
           CREATE (extra:Person:Actor {name: 'Extra ' + n, city: 'Town ' + n})-[r:ACTED_IN]->(ferry)
           WITH * WHERE n = 17
           SET extra.shoe = 44, r.stunts = 3
           CREATE (extra)-[:ACTED_IN]->(studio)"""
    )
    live = macgraph.load(films.uri, live=True)
    assert len(live.edges) < 20
    extra = 'find("Person", "Extra 17")'
    assert ask(live, f"{extra}.shoe").answer == 44
    assert ask(live, f'{extra}.edges("ACTED_IN").total(it.stunts)').answer == 3
    assert ask(live, f'{extra}.follow("ACTED_IN")').answer == ["Lantern Pictures", "Night Ferry"]
    towns = [f"Town {n}" for n in (3, 9, 21, 31)]
    glossary = indexed_graph(live).glossary
    city = next(it.row for it in glossary.entries if it.row.name == "city")
    assert [glossary.has_value(city, town) for town in towns] == [True, True, True, False]


def test_neo4j_ends_a_query_at_the_budget(films):
    films.run(
        """UNWIND range(1, 150) AS n CREATE (p:Person {name: 'P' + n}) WITH collect(p) AS all
           UNWIND all AS a UNWIND all AS b CREATE (a)-[:KNOWS {cost: 1}]->(b)"""
    )
    live = macgraph.load(films.uri, live=True, labels=["Person"])
    endless = 'all("Person").where(it.within(9, by="cost").count() > 1).count()'
    reply = ask(live, endless, budget=0.5)
    assert reply.status == "too_costly"
    assert "Neo4j would need more time" in reply.text


def test_a_missing_index_is_named_with_its_remedy(films, live):
    [note] = (it for it in live.notes if "Film" in it)
    remedy = note.partition(": ")[2]
    assert remedy == "CREATE INDEX FOR (n:Film) ON (n.title)"
    films.run(remedy.replace("INDEX", "INDEX titles"))
    try:
        films.run("CALL db.awaitIndexes()")
        assert note not in macgraph.load(films.uri, live=True).notes
    finally:
        films.run("DROP INDEX titles")


def test_names_that_were_read_again_can_be_freed(films):
    live = macgraph.load(films.uri, live=True)
    macgraph.ask("Who directed Night Ferry?", live, budget=60)
    names = weakref.ref(indexed_graph(live).lexicon)
    del live
    gc.collect()
    assert names() is None


def test_a_sample_never_passes_for_the_whole_graph(live, tmp_path):
    with pytest.raises(GraphError, match="whole graph"):
        live.to_networkx()
    with pytest.raises(GraphError, match="whole graph"):
        open_store(tmp_path).save("films", live)
    with pytest.raises(GraphError, match="only a neo4j://"):
        macgraph.load("examples/staff", live=True)
