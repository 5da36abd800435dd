"""The export that serves gives the numbers of the PyTorch network, whatever its weights."""

import json
from dataclasses import replace

import numpy as np
import pytest
import torch

from macgraph.errors import ModelError
from macgraph.model.checkpoint import DESCRIPTION, for_serving, load_checkpoint, load_planner
from macgraph.model.planner.exported import Exported, has_export
from macgraph.model.planner.inputs import Link, Scene, Step
from macgraph.model.planner.network import Planner
from macgraph.plan.building import symbols
from macgraph.reply.engine import Engine
from macgraph.reply.options import Options
from tests.maps import TOWN

STALE = "run python -m macgraph.training.planner.exporting"


@pytest.fixture(scope="module")
def retrained(tmp_path_factory):
    """In PyTorch, and as it is served from its folder."""
    checkpoint, folder = load_planner(), tmp_path_factory.mktemp("retrained")
    torch.manual_seed(0)
    for weight in checkpoint.network.parameters():
        weight.data += torch.randn_like(weight) / 100
    checkpoint.save(folder)
    return load_planner(folder), load_checkpoint(folder, to_serve=True)


@pytest.mark.parametrize(("rows", "words"), [(0, 1), (1, 1), (5, 9), (48, 200)])
def test_each_pass_gives_the_same_numbers(retrained, rows, words):
    trained, served = retrained
    assert isinstance(served.network, Exported)
    rng, encoding, length = np.random.default_rng(0), trained.speller, rows + words + 2

    def run(name, arrays):
        due = trained.network.run(name, arrays)
        for one, other in zip(served.network.run(name, arrays), due, strict=True):
            np.testing.assert_allclose(one, other, rtol=1e-3, atol=1e-3, err_msg=STALE)
        return due

    texts = [" ".join(rng.choice(encoding.pieces[2000:], 2)) for _ in range(length)]
    links = rng.integers((length, max(rows, 1), len(Link)), size=(3 * rows, 3)).tolist()
    scene = Scene(rows, tuple(texts), tuple(rng.integers(1 << 20, size=length)), tuple(links))
    run("likeness", [encoding.texts(texts[: rows + 1]), encoding.texts(texts[rows + 1 :])])
    _, memory, *tables = run("scene", encoding.scene_arrays([scene]))
    for before in (None, "find", length - 1):
        step = Step(("whole", "start"), (0,), ("find", "all"), tuple(range(length)), True)
        steps = encoding.step_arrays([[(step, before)]], length)
        *_, memory = run("step", [*steps, memory, *tables])


def test_a_planner_that_is_trained_anew_has_an_export(retrained):
    assert has_export(replace(retrained[0].network.config, symbols=tuple(symbols()))), STALE


def test_another_shape_is_served_by_pytorch(retrained):
    trained, _ = retrained
    small = replace(trained, network=Planner(replace(trained.network.config, layers=1)).eval())
    assert for_serving(small) is small
    assert Engine(small).answer(["Is Quay adjacent to Mint?"], TOWN, Options())[0].text


def test_weights_that_do_not_fit_are_refused(tmp_path, retrained):
    trained, _ = retrained
    replace(trained, network=Planner(replace(trained.network.config, layers=1))).save(tmp_path)
    description = json.loads((tmp_path / DESCRIPTION).read_text())
    description["config"]["layers"] = trained.network.config.layers
    (tmp_path / DESCRIPTION).write_text(json.dumps(description))
    with pytest.raises(ModelError, match="damaged: its weights do not fit"):
        load_checkpoint(tmp_path, to_serve=True)
