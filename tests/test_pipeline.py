"""The guide in docs/neo4j.md, end to end: generate, export, train, serve, ask and verify."""

import torch

import macgraph
from macgraph.plan.cypher import Cypher
from tests.api.serving import ask, serving
from tests.plan.running import run_cypher
from tests.store.commands import run
from tests.store.samples import assert_same


def test_from_an_empty_database_to_a_verified_answer(
    neo4j_uri, neo4j_server, tmp_path, monkeypatch
):
    monkeypatch.setenv("MACGRAPH_STORE", neo4j_uri)
    run("generate", "graph", "--name", "city", "--stations", 30, "--seed", 1)
    run("export", "city", "--out", tmp_path / "tables")
    assert_same(macgraph.load(tmp_path / "tables"), macgraph.load("city"))
    torch.set_num_threads(1)  # As in the service: more would only fight Neo4j for the cores.
    run("train", "--graph", "city", "--out", tmp_path / "model", "--steps", 20, "--batch-size", 4)

    [[station, neighbours]] = neo4j_server.run(
        """MATCH (a:Station)-[:LINK]-(b) WITH DISTINCT a, b ORDER BY b.name
           RETURN a.name AS name, collect(b.name) ORDER BY name LIMIT 1"""
    )
    question = f"Which stations are adjacent to {station}?"
    with serving(graphs=["city"], model=tmp_path / "model") as client:
        reply = ask(client, question, verify=True).json()
        assert (reply["answer"], reply["verified"]) == (neighbours, True)
        assert run_cypher(neo4j_server, Cypher(**reply["cypher"])) == neighbours

        # The check is Neo4j's own: it notices a change that the service has not been told of.
        neo4j_server.run("MATCH (:Station {name: $name})-[r:LINK]-() DELETE r", name=station)
        reply = ask(client, question, verify=True).json()
        assert (reply["answer"], reply["verified"]) == (neighbours, False)
