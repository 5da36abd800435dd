"""Training goes on from a release's checkpoints, runs, prepared examples and wordings."""

from pathlib import Path

import pytest

import macgraph
from tests.release.checks import asking, assert_replies
from tests.release.program import read_json, read_lines, run, run_trainer

pytestmark = pytest.mark.usefixtures("release")

STAFF = ("--graph", "staff", "--store", "store", "--wordings", "files/staff-wordings.txt")
# So little that a model still knows what it knew.
A_LITTLE = ("--steps", 2, "--batch-size", 4, "--learning-rate", 1e-6)


def assert_still_answers(model):
    """Training calibrates afresh, so any confidence will do."""
    staff = macgraph.load("staff", store="store")
    assert_replies("tiny-model", asking(staff, model=Path(model).resolve(), threshold=0), margin=1)


def test_training_goes_on_from_a_checkpoint():
    run("train", *STAFF, *A_LITTLE, "--from", "model", "--out", "later")
    assert_still_answers("later")


def test_a_checkpoint_is_replaced():
    [old] = Path("model").glob("weights-*")
    run("train", *STAFF, *A_LITTLE, "--from", "unfinished-run", "--out", "model", "--replace")
    assert not old.exists()
    assert [row["step"] for row in read_lines("model/metrics.jsonl")] == [2]
    assert_still_answers("model")


def test_an_unfinished_run_resumes():
    before = read_lines("unfinished-run/metrics.jsonl")
    run(*read_json("unfinished.json")["run"].split(), "--resume")
    # Each row has its speed, so a run that began again would not repeat them.
    assert read_lines("unfinished-run/metrics.jsonl")[:-1] == before
    assert not Path("unfinished-run/resume.safetensors").exists()
    assert_still_answers("unfinished-run")


def test_prepared_examples_train():
    run_trainer("prepared/examples.jsonl", *A_LITTLE, "--out", "trained")
    town = macgraph.load("town", store="store")
    assert_replies("awkward", asking(town, model=Path("trained").resolve()), margin=1)


def test_a_wordings_file_gives_examples_of_each_of_its_parts():
    run("train", "--wordings", "files/town-wordings.txt", "--prepare", 600, "--out", "made")
    made = Path("made/examples.jsonl").read_text().lower()
    marks = ("shoulders", "outskirts", "kindred", "beehive", "detour", "ring", "doubloons", "pray")
    assert [mark for mark in (*marks, "roundabout") if f'"{mark}"' not in made] == []
