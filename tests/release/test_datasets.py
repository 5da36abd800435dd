"""A release's datasets, and the files that shape and score them, can still be used."""

import json
from pathlib import Path

import pytest

import graph_gen
import macgraph
from tests.release.checks import without_additions
from tests.release.program import read_json, run

pytestmark = pytest.mark.usefixtures("release")

DATASETS = ["dataset-generated", "dataset-own"]


def scores(*words):
    return json.loads(run("evaluate", *words, "--json"))["all"]


def test_questions_score_no_worse():
    for arguments, due in read_json("expected/scores.json").items():
        given = scores(*arguments.split())
        assert given.keys() >= due.keys()
        assert given["asked"] == due["asked"], arguments
        assert given["right"] >= due["right"], arguments


@pytest.mark.parametrize("dataset", DATASETS)
def test_a_dataset_trains(dataset):
    table = run("train", "--data", dataset, "--steps", 1, "--batch-size", 4, "--out", "trained")
    assert "your data" in table
    assert not Path("trained/unexplained.jsonl").exists()


@pytest.mark.parametrize("dataset", DATASETS)
def test_a_dataset_is_replaced(dataset):
    small = ("--count", 4, "--stations", 8, "--families", "adjacent", "--depth", 0)
    run("generate", "dataset", *small, "--out", dataset, "--replace")
    assert scores(dataset, "--split", "all")["asked"] == 4
    assert [path.name for path in Path(dataset).glob("questions/*")] == ["train-00000.jsonl"]
    assert not Path(dataset, "graph").exists()


def test_the_remaining_shard_finishes_a_dataset():
    begun = {path: path.read_bytes() for path in Path("unfinished-dataset").glob("questions/*")}
    command = read_json("unfinished.json")["dataset"].split()
    run(*command, "--shard", "1/2")
    count = int(command[command.index("--count") + 1])
    assert scores("unfinished-dataset", "--split", "all")["asked"] == count
    assert {path: path.read_bytes() for path in begun} == begun


def test_a_schema_file():
    due = read_json("expected/schema.json")
    assert without_additions(graph_gen.read_schema("files/schema.yaml").model_dump(), due) == due

    run("generate", "graph", "--schema", "files/schema.yaml", "--out", "made")
    nodes = macgraph.load("made").nodes
    for name, attribute in due["attributes"].items():
        assert set(nodes[name].drop_nulls()) == set(attribute["values"])
