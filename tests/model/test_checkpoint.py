import json
import shutil

import pytest
import torch

import macgraph
from macgraph.errors import ModelError
from macgraph.model.v1.checkpoint import SHIPPED, Checkpoint, load_checkpoint
from macgraph.plan.v1.steps import Action, Op
from tests.maps import TOWN


def test_the_shipped_checkpoint_is_small_and_describes_itself():
    assert sum(file.stat().st_size for file in SHIPPED.iterdir()) < 10_000_000
    assert {file.suffix for file in SHIPPED.iterdir()} == {".json", ".txt", ".safetensors"}
    training = load_checkpoint().training
    assert {"seed", "steps"} <= training["recipe"].keys()
    assert "torch" in training["versions"]


def rewrite(folder, **changes):
    description = json.loads((folder / "model.json").read_text())
    (folder / "model.json").write_text(json.dumps(description | changes))


def weights(folder):
    return next(folder.glob("*.safetensors"))


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda folder: (folder / "model.json").unlink(), "is not a checkpoint"),
        (lambda folder: (folder / "model.json").write_text("{"), "is damaged"),
        (lambda folder: (folder / "model.json").write_text("[]"), "is damaged"),
        (lambda folder: (folder / "pieces.txt").write_text("a\nb"), "pieces.txt has 2 lines"),
        (lambda folder: weights(folder).unlink(), "No such file"),
        (lambda folder: weights(folder).write_bytes(weights(folder).read_bytes()[:-9]), "checksum"),
        (lambda folder: rewrite(folder, config={}), "lacks 'pieces'"),
        (lambda folder: rewrite(folder, format_version=3), "upgrade macgraph"),
    ],
)
def test_a_damaged_checkpoint_is_one_clear_error(tmp_path, damage, cause):
    folder = shutil.copytree(SHIPPED, tmp_path / "model")
    damage(folder)
    with pytest.raises(ModelError, match=cause) as error:
        macgraph.ask("Is Quay next to Mint?", TOWN, model=folder)
    assert "\n" not in str(error.value)


def test_a_grown_network_still_knows_what_it_knew(tmp_path):
    shipped = load_checkpoint()
    torch.manual_seed(0)
    grown = shipped.network.grown(["person"], [Action(Op.ALL, "person")])
    Checkpoint(grown, shipped.speller).save(tmp_path)
    assert load_checkpoint(tmp_path).network.config.labels[-1] == "person"
    assert macgraph.ask("Is Quay next to Mint?", TOWN, model=tmp_path).answer is True
