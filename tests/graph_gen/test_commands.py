"""generate, evaluate and experiment, as they are typed."""

import json

import pytest
from typer.testing import CliRunner

import macgraph
from api.cli import build_app
from graph_gen import generate_graph
from graph_gen.domains.domain import SHIPPED
from graph_gen.domains.populating import graph_of
from macgraph.errors import MacGraphError


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MACGRAPH_STORE", str(tmp_path / "store"))


def run(line):
    result = CliRunner().invoke(build_app(), line.split(), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result


@pytest.mark.parametrize("where", ["--name", "--out"])
def test_a_network_goes_into_the_store_or_a_folder_once(where):
    line = f"generate graph --stations 30 --seed 4 {where} town"
    assert run(line).stdout.startswith("town: 30 stations")
    with pytest.raises(MacGraphError, match="--replace"):
        run(line)
    run(f"{line} --replace")

    assert macgraph.load("town").nodes.equals(generate_graph(30, seed=4).nodes)


def test_a_graph_of_a_domain_is_stored_with_its_words(tmp_path):
    (tmp_path / "bees.yaml").write_bytes((SHIPPED / "apiaries.yaml").read_bytes())
    assert run("generate graph --domain apiaries --name bees").stdout.startswith("bees: 18 nodes")
    run("generate graph --domain bees.yaml --out tables")
    run("generate dataset --count 20 --domains bees.yaml,banking --out data")

    assert macgraph.load("tables").nodes["name"].equals(macgraph.load("bees").nodes["name"])
    assert macgraph.ask("How many beekeepers are there?", macgraph.load("bees")).answer == 6
    assert "test_schema" in json.loads(run("evaluate data --json").stdout)["splits"]


def test_a_graph_of_a_domain_goes_into_neo4j(neo4j_uri):
    run(f"generate graph --domain apiaries --name bees --replace --store {neo4j_uri}")
    graph = macgraph.load("bees", store=neo4j_uri)

    reply = macgraph.ask("", graph, plan='all("Hive").follow("TENDS").count()', verify=True)
    assert reply.verified and graph.nodes.equals(graph_of("apiaries", 0).nodes)


def test_a_dataset_about_a_stored_graph_is_made_and_scored():
    run("generate graph --name town")
    made = run("generate dataset --count 100 --out data --graph town --families adjacent,hops")

    held_out = json.loads(run("evaluate data --json").stdout)
    one_file = json.loads(run("evaluate data/questions/test-00000.jsonl --json").stdout)
    table = run("evaluate data --split all").stdout

    assert "100 of 100" in made.stderr
    assert "train" not in held_out["splits"] and set(held_out["families"]) == {"adjacent", "hops"}
    assert one_file["all"] == held_out["splits"]["test"]
    assert ["all", "100"] in [line.split()[:2] for line in table.splitlines()]


def test_own_questions_are_scored_and_the_misses_kept(tmp_path):
    (tmp_path / "mine.csv").write_text(
        "question,answer\n"
        "Is Guildhall adjacent to Market Cross?,yes\n"
        "Is Guildhall adjacent to Heron Quay?,yes\n"
        "Is Guildhall adjacent to Timbuktu?,no\n"
        "Is there a station called Timbuktu?,no\n"
    )

    scores = json.loads(run("evaluate mine.csv --graph demo --json --misses misses.jsonl").stdout)
    misses = [json.loads(line) for line in (tmp_path / "misses.jsonl").read_text().splitlines()]

    assert [scores["all"][verdict] for verdict in ("right", "declined", "wrong")] == [
        0.5,
        0.25,
        0.25,
    ]
    assert [(miss["verdict"], miss["got"]["answer"]) for miss in misses] == [
        ("wrong", False),
        ("declined", None),
    ]


def test_the_focus_study_prints_its_table_and_plots_it(tmp_path):
    table = run("experiment focus --steps 2 --seeds 1 --plot focus.svg").stdout

    assert len(table.splitlines()) == 2 + 12 + 1
    assert "focus: maximum" in (tmp_path / "focus.svg").read_text()


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("generate graph", "either --name"),
        ("generate graph --out a --schema none.yaml", "cannot read the schema"),
        ("generate dataset --count 5 --out a --stations many", "a number or a range"),
        ("generate dataset --count 5 --out a --shard 3/2", "a shard is I/N"),
        ("generate dataset --count 5 --out a --graph demo --stations 9", "cannot go with --graph"),
        ("generate graph --out a --domain apiaries --stations 9", "cannot go with --domain"),
        ("generate graph --out a --domain none.yaml", "neither a shipped domain nor a file"),
        ("generate dataset --count 5 --out a --domains all --graph demo", "cannot go with --graph"),
        ("evaluate nothing.csv", "no file or folder"),
        ("evaluate .", "not a finished dataset"),
        ("evaluate a.csv --misses a.csv", "would overwrite"),
        ("experiment focus --vectors none.npy", "cannot read none.npy"),
        ("experiment focus --plot nowhere/a.png", "a folder that exists"),
    ],
)
def test_a_mistake_gets_one_message(line, complaint):
    with pytest.raises(MacGraphError, match=complaint):
        run(line)
