"""Training touches only its own files, and resumes only the same run."""

import json
import shutil
import sys
from dataclasses import replace

import pytest
import safetensors.torch

from graph_gen import generate_graph
from graph_gen.training.request import Request
from graph_gen.training.v1.run import prepare, train
from macgraph.errors import ModelError
from macgraph.model.v1.checkpoint import SHIPPED, Checkpoint, load_checkpoint
from macgraph.model.v1.words import Speller
from macgraph.training import __main__ as bare
from macgraph.training import loop, run_files
from macgraph.training.v1.examples import read_examples
from tests.maps import TOWN
from tests.output.faults import FULL, contents, disk_full_at, forget, left_by_kills, put, refused

WORDINGS = "version 1\n[adjacent]\nIs {A} wibbling {B}?\n"
ROWS = [{"question": "Lines at Quay", "answer": ["Amber Line"]}] * 4


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture(scope="module")
def request_(tmp_path_factory):
    """A short run that takes every sort of input."""
    home = tmp_path_factory.mktemp("inputs")
    (home / "wordings.txt").write_text(WORDINGS)
    rows = [*ROWS, {"question": "How heavy is Quay?", "answer": 9999}]
    (home / "data.jsonl").write_bytes(run_files.json_lines(rows))
    return Request(home / "out", TOWN, [home / "wordings.txt"], home / "data.jsonl", None, 2, 2)


@pytest.fixture(scope="module")
def finished(request_):
    train(request_)
    return request_.out


@pytest.fixture(scope="module")
def unfinished(request_):
    """Stopped after its last step, before it was measured."""
    out = request_.out.with_name("unfinished")
    with pytest.MonkeyPatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(run_files, "curves", interrupt)
        train(replace(request_, out=out))
    return out


@pytest.fixture(scope="module")
def examples(tmp_path_factory):
    folder = tmp_path_factory.mktemp("prepared")
    prepare(Request(folder), 8)
    return folder / "examples.jsonl"


@pytest.fixture
def train_bare(monkeypatch, examples):
    def run(out, *options, examples=examples):
        usual = ["--out", out, "--steps", 2, "--batch-size", 2, "--device", "cpu"]
        monkeypatch.setattr(sys, "argv", ["train", *map(str, [examples, *usual, *options])])
        bare.main()

    return run


def interrupt(*_):
    raise KeyboardInterrupt


def no_work(*_):
    pytest.fail("the refusal should have come before any long work")


def weights(folder):
    return load_checkpoint(folder).weights()


@pytest.mark.parametrize(
    "name",
    [
        *("metrics.jsonl", "curves.png", "unexplained.jsonl", "resume.safetensors"),
        *("pieces.txt", "model.json"),
    ],
)
def test_a_users_file_is_named_before_training_starts(request_, out, name):
    put(out, name)
    for is_replacing in (False, True):
        with refused(out, ModelError, f"{name} is in the way"):
            train(replace(request_, out=out, replace=is_replacing), no_work)


@pytest.mark.parametrize("has_record", [True, False])
def test_replacing_takes_the_old_run_and_nothing_else(finished, out, train_bare, has_record):
    shutil.copytree(finished, out)
    assert {"curves.png", "unexplained.jsonl"} < contents(out).keys()
    if not has_record:
        forget(out)
    mine = put(out, "weights-best.safetensors", "weights-0123456789ab.safetensors")

    train_bare(out)

    own = {"model.json", "pieces.txt", "metrics.jsonl", "resume.safetensors"}
    own.add(json.loads((out / "model.json").read_text())["weights"])
    assert contents(out, "[!.]*").keys() == own | mine.keys()
    assert mine.items() <= contents(out).items()
    assert weights(out) != weights(finished)


def test_a_run_does_not_replace_its_own_data(request_, finished, out):
    shutil.copytree(finished, out)
    again = replace(request_, out=out, data=out / "unexplained.jsonl", replace=True)
    with refused(out, ModelError, "is this command's input"):
        train(again, no_work)


def test_a_model_trained_in_place_is_whole_at_every_moment(out, train_bare):
    shutil.copytree(SHIPPED, out)
    options = ["--save-every", "1", "--from"]
    killed = left_by_kills(out, lambda: train_bare(out, *options, out))
    old, new = weights(SHIPPED), weights(out)

    assert {weights(left) for left in killed} == {old, new}
    first_save = next(left for left in killed if (left / run_files.STATE).exists())
    half_switched = next(left for left in killed if len(list(left.glob("weights-*"))) == 2)
    just_switched = next(left for left in killed if weights(left) == new)
    for left in (first_save, half_switched, just_switched):
        train_bare(left, *options, left, "--resume")
        assert weights(left) == new
        assert len(list(left.glob("weights-*"))) == 1
        assert [row["step"] for row in run_files.read_metrics(left)] == [2]
    for left in killed:
        shutil.rmtree(left)


def test_half_a_run_never_passes_for_a_finished_one(out, train_bare):
    for left in left_by_kills(out, lambda: train_bare(out)):
        assert (left / run_files.STATE).exists() or not (left / "model.json").exists()
        shutil.rmtree(left)


def test_old_weights_never_load_with_new_pieces(out):
    old = load_checkpoint()
    network = load_checkpoint().network
    network.words.pieces.neg_()
    new = Checkpoint(network, Speller(old.speller.pieces[::-1], network.config))
    old.save(out)

    for left in left_by_kills(out, lambda: new.save(out)):
        if (left / "model.json").exists():
            found = load_checkpoint(left)
            assert (found.weights() == old.weights()) == (found.speller.pieces[0] == "[PAD]")


def test_resuming_refuses_anything_but_the_same_run(tmp_path, request_, finished, unfinished):
    (tmp_path / "wordings.txt").write_text(WORDINGS.replace("wibb", "wobb"))
    (tmp_path / "data.jsonl").write_bytes(run_files.json_lines(ROWS))
    renamed = replace(TOWN, nodes=TOWN.nodes.with_columns(name=TOWN.nodes["name"] + "s"))
    for words, change in [
        ("same graph", {"graph": renamed}),
        ("same graph", {"graph": generate_graph(10)}),
        ("same data", {"data": tmp_path / "data.jsonl"}),
        ("same data", {"data": None}),
        ("same wordings", {"wordings": [tmp_path / "wordings.txt"]}),
        ("same families to drill", {"drill": ["exists"]}),
        ("same starting model", {"start": str(finished)}),
        ("same starting model", {"start": "scratch"}),
        ("had steps 2", {"steps": 3}),
        ("had seed 0", {"seed": 1}),
        ("had batch_size 2", {"batch_size": 3}),
        ("had learning_rate", {"learning_rate": 0.5}),
    ]:
        with refused(unfinished, ModelError, words):
            train(replace(request_, out=unfinished, resume=True, **change), no_work)


def test_inputs_that_have_only_moved_are_the_same(tmp_path, request_, finished, unfinished, out):
    shutil.copytree(unfinished, out)
    moved = {
        "data": tmp_path / shutil.copy(request_.data, tmp_path),
        "start": str(shutil.copytree(SHIPPED, tmp_path / "start")),
    }
    train(replace(request_, out=out, resume=True, **moved))
    assert contents(out).keys() == contents(finished).keys()


def test_the_bare_trainer_refuses_other_examples(tmp_path, out, train_bare):
    train_bare(out)
    prepare(Request(tmp_path, seed=1), 8)
    with refused(out, ModelError, "same examples"):
        train_bare(out, "--resume", examples=tmp_path / "examples.jsonl")


def test_a_run_that_recorded_only_its_recipe_resumes(monkeypatch, out, train_bare):
    monkeypatch.setattr(loop, "REPORT_EVERY", 1)
    killed = left_by_kills(out, lambda: train_bare(out, "--save-every", "1"))
    left = next(each for each in killed if len(run_files.read_metrics(each)) == 2)
    state = run_files.resumed_state(left)
    run = json.dumps({"format_version": 1, "step": 1, "recipe": state.recipe})
    tensors = safetensors.torch.load((left / run_files.STATE).read_bytes())
    safetensors.torch.save_file(tensors, left / run_files.STATE, {"run": run})
    forget(left)

    train_bare(left, "--resume")

    assert weights(left) == weights(out)
    assert [row["step"] for row in run_files.read_metrics(left)] == [1, 2]
    for each in killed:
        shutil.rmtree(each)


def test_two_runs_do_not_share_a_folder(out, train_bare):
    with run_files.writing(out, None), pytest.raises(ModelError, match="another macgraph command"):
        train_bare(out)


def test_a_full_disk_keeps_the_earlier_run(finished, out, train_bare):
    shutil.copytree(finished, out)
    with refused(out, ModelError, f"^cannot write to {out}: {FULL}"), disk_full_at(100_000):
        train_bare(out)
    with refused(out, ModelError, FULL), disk_full_at(100_000):
        load_checkpoint().save(out)


@pytest.mark.parametrize("has_record", [True, False])
def test_prepared_examples_replace_only_earlier_ones_and_only_when_whole(out, has_record):
    prepare(Request(out), 3)
    if not has_record:
        forget(out)
    with refused(out, ModelError, f"^cannot write to {out}: {FULL}"), disk_full_at(100):
        prepare(Request(out), 5)
    prepare(Request(out), 5)
    assert len(read_examples(out / "examples.jsonl")) == 5

    put(out, "examples.jsonl")
    if not has_record:
        forget(out)
    with refused(out, ModelError, r"examples\.jsonl is in the way"):
        prepare(Request(out), 5)
