import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest
import torch

from graph_gen.domains.domain import EXAMINER
from graph_gen.training.planner.lessons import example, picks_for
from graph_gen.training.planner.sources import ANY_GRAPH
from graph_gen.training.planner.subjects import CALIBRATOR, written_by
from macgraph.model.checkpoint import Checkpoint, load_planner
from macgraph.model.planner.network import Planner
from macgraph.parse.planner.scene import Stage
from macgraph.parse.planner.search import parse
from macgraph.parse.planner.words import words_of
from macgraph.plan.building import picks_of
from macgraph.training import run_files
from macgraph.training.loop import Recipe, fit
from macgraph.training.planner.course import Course, collate
from macgraph.training.planner.examples import read_examples, write_examples
from macgraph.training.prepared import Listed
from tests.training.test_loop import BARE

NO_GPU = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a GPU")


@pytest.fixture(scope="module")
def examples():
    return ANY_GRAPH(400, Random(0))


@pytest.fixture
def tiny():
    """An untrained planner of one layer, with the shipped word vectors."""
    shipped = load_planner()
    torch.manual_seed(0)
    network = Planner(replace(shipped.network.config, layers=1, step_width=64, dropout=0))
    network.encoder.vectors = shipped.network.encoder.vectors
    return Checkpoint(network, shipped.speller)


def test_the_mixture_is_seeded_and_has_every_sort_of_lesson(examples):
    assert ANY_GRAPH(400, Random(0)) == examples
    ends = [each.steps[-1][1] for each in examples if each.steps]
    assert 10 < ends.count(None) < 60
    assert "no question" in ends
    assert 30 < sum(bool(each.unread) for each in examples) < 120


def test_whole_writers_are_kept_out_of_training():
    taught = written_by()
    assert len(taught) >= 100
    assert sum(len(each.questions) for each in taught) > 5000
    assert not {each.domain.writer for each in taught} & {CALIBRATOR, EXAMINER}
    assert written_by(CALIBRATOR) and written_by(EXAMINER)


def test_padding_changes_no_score(examples):
    checkpoint = load_planner()
    planned = sorted((it for it in examples if it.steps), key=lambda it: len(it.scene.tokens))

    def chances(batch):
        scenes, steps, due = collate(batch, checkpoint.speller)
        with torch.no_grad():
            scores = checkpoint.network.decoder(checkpoint.network(scenes)[0], steps).scores
        count = len(batch[0].steps)
        return scores[0, :count].softmax(-1)[range(count), due.options[0, :count]]

    assert torch.allclose(chances(planned[:1]), chances([planned[0], planned[-1]]), atol=1e-4)


@pytest.mark.parametrize("device", ["cpu", pytest.param("cuda", marks=NO_GPU)])
def test_it_reads_a_question_as_it_was_taught_to(tmp_path, tiny, device):
    written = written_by(EXAMINER)[0]
    subject, lessons = written.subject, []
    unlike = {each.block: each for each in written.questions if each.plan}
    for question in sorted(unlike.values(), key=lambda each: len(each.text))[:4]:
        words = words_of(question.text, subject.glossary)
        picks = picks_for(question, words, subject.schema)
        lessons.append((Stage(words, subject.glossary.entries), picks))

    def learnt():
        plans = (parse(tiny, stage, subject.schema).readings[0].plan for stage, _ in lessons)
        return [list(picks_of(it)) == due for it, (_, due) in zip(plans, lessons, strict=True)]

    assert not any(learnt())
    source = Listed([example(stage, subject.schema, picks, []) for stage, picks in lessons])
    fit(Course(tiny, source), Recipe(120, 8, 3e-3), tmp_path, torch.device(device), save_every=999)
    assert all(learnt())


def test_prepared_examples_train_on_bare_pytorch(tmp_path, tiny, examples):
    prepared, out = tmp_path / "examples.jsonl", tmp_path / "out"
    write_examples(prepared, examples)
    assert read_examples(prepared) == examples
    tiny.save(tmp_path / "start")
    (tmp_path / "train.py").write_text(BARE)
    options = ["--from", tmp_path / "start", "--out", out, "--steps", "2", "--batch-size", "2"]
    subprocess.run([sys.executable, tmp_path / "train.py", prepared, *options], check=True)
    assert run_files.read_metrics(out)[0].keys() >= {"choices", "unread"}
    assert load_planner(out).weights() != tiny.weights()
