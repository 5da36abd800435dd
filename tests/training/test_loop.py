import json
import signal
import subprocess
import sys
import time
from pathlib import Path
from random import Random

import pytest
import torch

from graph_gen.grammar.grammar import transit_grammar
from graph_gen.training.v1.sources import GeneratedNetworks
from macgraph.errors import ModelError
from macgraph.model.v1.checkpoint import load_checkpoint
from macgraph.training import run_files
from macgraph.training.devices import pick_device
from macgraph.training.loop import Recipe, fit
from macgraph.training.prepared import Listed
from macgraph.training.v1.course import Course
from macgraph.training.v1.examples import read_examples, write_examples

CPU = torch.device("cpu")
# The loop must run where these are not installed, so the subprocesses cannot import them.
BARE = """
import runpy, sys
sys.modules.update(dict.fromkeys(["spacy", "polars", "pydantic", "neo4j", "typer", "rich"]))
runpy.run_module("macgraph.training", run_name="__main__")
"""


@pytest.fixture(scope="module")
def examples():
    return list(GeneratedNetworks(transit_grammar())(60, Random(0)))


@pytest.fixture
def bare_trainer(tmp_path, examples):
    """The arguments, after `python`, that train on prepared examples into tmp_path / "out"."""
    (tmp_path / "train.py").write_text(BARE)
    write_examples(tmp_path / "examples.jsonl", examples)
    paths = [tmp_path / "train.py", tmp_path / "examples.jsonl", "--out", tmp_path / "out"]
    return [*map(str, paths), "--batch-size", "2", "--learning-rate", "1e-4", "--device", "cpu"]


def train(examples, out, steps=6, device=CPU, **options):
    checkpoint = load_checkpoint()
    fit(
        Course(checkpoint, Listed(examples)),
        Recipe(steps, 4, 1e-3),
        out,
        device,
        save_every=3,
        **options,
    )
    return checkpoint.network.state_dict()


def same(one, other):
    return all(torch.equal(one[name], other[name]) for name in one)


def test_prepared_examples_round_trip(tmp_path, examples):
    write_examples(tmp_path / "examples.jsonl", examples)
    assert read_examples(tmp_path / "examples.jsonl") == examples


def test_a_resumed_run_ends_with_the_same_weights_as_an_unbroken_one(tmp_path, examples):
    def interrupt(row):
        raise KeyboardInterrupt

    whole = train(examples, tmp_path / "whole", steps=12)
    with pytest.raises(KeyboardInterrupt):
        train(examples, tmp_path / "broken", steps=12, report=interrupt)
    with pytest.raises(ModelError, match="had steps 12"):
        train(examples, tmp_path / "broken", steps=13, resume=True)
    assert same(whole, train(examples, tmp_path / "broken", steps=12, resume=True))
    assert not same(whole, load_checkpoint().network.state_dict())
    assert [row["step"] for row in run_files.read_metrics(tmp_path / "broken")] == [10, 12]


def test_worker_processes_build_the_same_batches(tmp_path, examples):
    assert same(
        train(examples, tmp_path / "a", steps=2),
        train(examples, tmp_path / "b", steps=2, workers=1),
    )


def test_a_non_finite_loss_stops_the_run_and_keeps_the_last_good_checkpoint(tmp_path, examples):
    checkpoint = load_checkpoint()

    def poison(row):
        checkpoint.network.tagger.widths.data.fill_(torch.nan)

    with pytest.raises(ModelError, match="not finite at step 11"):
        fit(
            Course(checkpoint, Listed(examples)),
            Recipe(20, 2),
            tmp_path,
            CPU,
            save_every=4,
            report=poison,
        )
    assert all(weight.isfinite().all() for weight in load_checkpoint(tmp_path).network.parameters())


def test_after_kill_9_the_run_resumes_on_bare_pytorch(tmp_path, bare_trainer):
    command = [sys.executable, *bare_trainer, "--steps", "30", "--save-every", "10"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as run:
        while not (tmp_path / "out" / "model.json").exists() and run.poll() is None:
            time.sleep(0.02)
        run.kill()
    assert run.returncode == -signal.SIGKILL
    load_checkpoint(tmp_path / "out")
    resumed = subprocess.run([*command, "--resume"], check=True, capture_output=True, text=True)
    assert '"step": 10,' not in resumed.stdout
    assert [row["step"] for row in run_files.read_metrics(tmp_path / "out")] == [10, 20, 30]


def test_two_gloo_processes_train_one_model(tmp_path, bare_trainer):
    torchrun = [
        Path(sys.executable).with_name("torchrun"),
        "--standalone",
        "--local-addr=127.0.0.1",
        "--nproc-per-node=2",
    ]
    run = subprocess.run(
        [*torchrun, *bare_trainer, "--steps", "4"], check=True, capture_output=True, text=True
    )
    [row] = map(json.loads, run.stdout.splitlines())
    assert (row["step"], row["examples"]) == (4, 4 * 2 * 2)
    assert not same(
        load_checkpoint(tmp_path / "out").network.state_dict(),
        load_checkpoint().network.state_dict(),
    )


@pytest.mark.skipif(torch.cuda.is_available(), reason="this machine has a GPU")
def test_asking_for_a_missing_gpu_is_a_clear_error():
    with pytest.raises(ModelError, match="no cuda device"):
        pick_device("cuda")


@pytest.mark.skipif(pick_device("auto") == CPU, reason="no GPU")
def test_training_on_the_gpu_lowers_the_loss(tmp_path, examples):
    train(examples, tmp_path, steps=60, device=pick_device("auto"))
    first, *_, last = run_files.read_metrics(tmp_path)
    assert last["tagger"] + last["control"] < first["tagger"] + first["control"]
