"""A report or a plot replaces only an earlier one, and only when it is whole."""

import os

import pytest

from graph_gen.experiments.focus import study
from macgraph.errors import DatasetError, MacGraphError
from tests.output.faults import FULL, disk_full_at, put, refused
from tests.store.commands import run

EVALUATE = ["evaluate", "questions.csv", "--graph", "map.csv", "--misses"]
FOCUS = ["experiment", "focus", "--steps", "1", "--seeds", "1", "--plot"]


@pytest.fixture(autouse=True)
def _with_inputs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(study, "SET_UPS", study.SET_UPS[:3])
    (tmp_path / "map.csv").write_text("from,to\nQuay,Mint\n")
    (tmp_path / "questions.csv").write_text("question,answer\nIs Quay next to Mint?,no\n")


@pytest.mark.parametrize("name", ["map.csv", "notes.jsonl", "pipe", "."])
def test_misses_replace_no_other_file(tmp_path, name):
    put(tmp_path, "notes.jsonl")
    os.mkfifo("pipe")
    with refused(tmp_path, DatasetError, "is in the way"):
        run(*EVALUATE, name)


def test_misses_replace_an_empty_or_earlier_file_once_they_are_whole(tmp_path):
    (tmp_path / "misses.jsonl").touch()
    run(*EVALUATE, "misses.jsonl")
    run(*EVALUATE, "misses.jsonl")
    assert len((tmp_path / "misses.jsonl").read_text().splitlines()) == 1
    with refused(tmp_path, DatasetError, FULL), disk_full_at(20):
        run(*EVALUATE, "misses.jsonl")


@pytest.mark.parametrize("name", ["focus.png", "focus.svg", "focus.pdf"])
def test_a_plot_replaces_only_a_plot_and_a_full_disk_keeps_it(tmp_path, name):
    put(tmp_path, name)
    with refused(tmp_path, MacGraphError, f"{name} is in the way"):
        run(*FOCUS, name)

    (tmp_path / name).unlink()
    run(*FOCUS, name)
    assert name[-3:].encode() in (tmp_path / name).read_bytes()[:200].lower()
    with refused(tmp_path, MacGraphError, f"^cannot write to {name}: {FULL}"), disk_full_at(4000):
        run(*FOCUS, name)
