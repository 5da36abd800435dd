"""A node with several labels is of each kind: in a file, and in a store's Neo4j."""

import pytest

import macgraph
from macgraph.store import open_store

NODES = "id:ID,name,:LABEL\n1,Ada,Person;Actor\n2,Cleo,Person\n3,Dev,Actor;Person\n4,Ferry,Film\n"
EDGES = ":START_ID,:END_ID,:TYPE\n1,4,ACTED_IN\n3,4,ACTED_IN\n2,4,DIRECTED\n3,4,DIRECTED\n"
ANSWERS = {
    'all("Person")': ["Ada", "Cleo", "Dev"],
    'all("Person") - all("Actor")': ["Cleo"],
    'find("Person", "Dev").follow("ACTED_IN")': ["Ferry"],
    'find("Film", "Ferry").follow("DIRECTED", kind="Actor")': ["Dev"],
    'find("Actor", "Cleo").exists()': False,
}


@pytest.fixture
def graph(tmp_path):
    (tmp_path / "nodes.csv").write_text(NODES)
    (tmp_path / "edges.csv").write_text(EDGES)
    return macgraph.load(tmp_path)


def test_the_executor_and_the_evaluator(graph):
    for plan, answer in ANSWERS.items():
        reply = macgraph.ask("", graph, plan=plan, verify=True)
        assert (reply.answer, reply.verified) == (answer, True), plan


def test_cypher_on_a_stored_copy(graph, neo4j_server, neo4j_uri):
    with open_store(neo4j_uri) as store:
        store.save("default", graph)
    for plan, answer in ANSWERS.items():
        cypher = macgraph.ask("", graph, plan=plan).cypher
        assert neo4j_server.run(cypher.query, **cypher.parameters) == [[answer]], plan
