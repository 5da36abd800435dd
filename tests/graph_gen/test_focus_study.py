import numpy as np
import pytest
import torch

from graph_gen.experiments.focus.network import SetUp
from graph_gen.experiments.focus.study import run_task
from graph_gen.experiments.focus.tasks import draw_examples, read_vectors, tasks
from macgraph.errors import DatasetError

ONE_HOT, MANY_HOT, WORDS = tasks(torch.randn(500, 20, generator=torch.Generator().manual_seed(0)))


@pytest.mark.parametrize("task", [ONE_HOT, MANY_HOT, WORDS], ids=lambda task: task.name)
def test_half_of_the_lists_hold_their_query(task):
    examples = draw_examples(task, 400, [np.random.default_rng(0)])
    rows, query = task.vectors[examples.items], task.vectors[examples.query].unsqueeze(2)
    holds = ((rows == query).all(-1) & (examples.counts > 0)).any(-1)

    assert holds.long().equal(examples.present) and holds.sum() == 200
    assert examples.counts.sum(-1).max() == task.lengths[-1]


def test_the_maximum_solves_long_lists_sooner_than_no_focus_or_the_sum():
    set_ups = [SetUp("euclidean", "tanh", focus) for focus in ("none", "sum", "maximum")]

    none, total, maximum = run_task(WORDS, set_ups, seeds=1, steps=120)

    assert maximum.mean > 0.98
    assert max(none.mean, total.mean) < 0.9


@pytest.mark.parametrize(
    ("vectors", "complaint"),
    [
        (np.ones(300), "one vector a row"),
        (np.full((100, 3), np.nan), "finite"),
        (np.ones((100, 3)), "different word vectors"),
        (np.array([["a"]]), "not a .npy file of numbers"),
    ],
)
def test_unfit_vectors_are_refused(tmp_path, vectors, complaint):
    np.save(tmp_path / "vectors.npy", vectors)

    with pytest.raises(DatasetError, match=complaint):
        tasks(read_vectors(tmp_path / "vectors.npy"))
