"""The shipped end-to-end network decides by focus, and the answer's loss reaches all of it."""

import pytest
import torch

from graph_gen.experiments.drills import exam, marks
from macgraph.model.checkpoint import SHIPPED_END_TO_END, load_checkpoint
from macgraph.model.end_to_end.network import Config, EndToEnd
from macgraph.parse.end_to_end.keys import keys_of
from macgraph.training.end_to_end.course import Losses, batch_of


@pytest.fixture
def network():
    return load_checkpoint(SHIPPED_END_TO_END).network


@pytest.fixture(scope="module")
def questions():
    return exam(350, 300)


def test_it_answers_on_a_network_larger_than_any_it_learnt_from(network, questions):
    shares = marks(network, questions)
    assert shares["exists"] == shares["adjacent"] == 1
    assert min(shares.values()) > 0.95


@pytest.mark.parametrize("held_at", [0.0, 0.5, 1.0, 2.0])
def test_holding_the_focus_constant_ruins_existence(network, questions, held_at):
    network.write.from_focus.register_forward_pre_hook(
        lambda _, given: torch.full_like(given[0], held_at)
    )
    assert marks(network, questions)["exists"] < 0.65


def test_the_loss_on_the_answer_reaches_every_weight(questions):
    torch.manual_seed(0)
    network = EndToEnd(Config())
    [loss] = Losses(network)(*batch_of([each for _, each in questions[:16]])).values()
    loss.backward()
    # A softmax takes no notice of a bias that all of its scores share.
    weights = [(name, it) for name, it in network.named_parameters() if "weigh.bias" not in name]
    assert [name for name, weight in weights if not weight.grad.any()] == []


def test_other_questions_and_graphs_in_a_batch_change_nothing(network, questions):
    batch = [each for _, each in [*exam(20, 6), *questions[:6]]]
    together = network(*batch_of(batch)[:2])[0].amax(-1)
    apart = torch.cat([network(*batch_of([each])[:2])[0].amax(-1) for each in batch])
    assert torch.allclose(together, apart, atol=1e-4)


def test_names_a_digit_apart_have_unlike_keys():
    keys = torch.from_numpy(keys_of(f"station: {number}" for number in range(1000)))
    assert ((keys @ keys.T) - torch.eye(1000)).abs().max() < 0.5


def test_the_shipped_checkpoint_is_small():
    assert sum(file.stat().st_size for file in SHIPPED_END_TO_END.iterdir()) < 2_000_000
