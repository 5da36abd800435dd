"""The planner's loss: every choice is supervised, and so is each word's being read."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from macgraph.model.planner.inputs import Scenes, Steps
from macgraph.model.planner.network import Planner

IGNORED = -100
TEMPERATURE = 3
"""The teacher is sure of nearly all its own examples, so only softened chances show a drift."""


class Due(NamedTuple):
    options: Tensor  # (B, S)
    unread: Tensor  # (B, N): 1, 0, or IGNORED
    is_revision: Tensor  # (B,)


class Losses(nn.Module):
    """With a teacher, its chances are due in revision, and not the labels (Hinton et al., 2015)."""

    def __init__(self, network: Planner, teacher: Planner | None = None) -> None:
        super().__init__()
        self.network, self.teacher = network, teacher

    def forward(self, scenes: Scenes, steps: Steps, due: Due) -> dict[str, Tensor]:
        scores, unread = _scores(self.network, scenes, steps)
        revised = due.is_revision & (self.teacher is not None)
        has_option, has_mark = due.options != IGNORED, due.unread != IGNORED
        chosen, marked = has_option & ~revised[:, None], has_mark & ~revised[:, None]
        words = F.binary_cross_entropy_with_logits(
            unread[marked], due.unread[marked], reduction="sum"
        )
        parts = {
            "choices": F.cross_entropy(scores[chosen], due.options[chosen], reduction="sum"),
            "unread": words / 2,
        }
        if self.teacher and revised.any():
            with torch.no_grad():
                some = (
                    Scenes(*(it[revised] for it in scenes)),
                    Steps(*(it[revised] for it in steps)),
                )
                theirs, their_unread = _scores(self.teacher.to(scores.device), *some)
            parts["drift"] = _divergence(scores[revised], theirs, has_option[revised])
            marks = _with_zero(unread[revised]), _with_zero(their_unread)
            parts["drift"] += _divergence(*marks, has_mark[revised]) / 2
        return {name: part / len(scores) for name, part in parts.items()}


def _scores(network: Planner, scenes: Scenes, steps: Steps) -> tuple[Tensor, Tensor]:
    tables, unread = network(scenes)
    return network.decoder(tables, steps).scores, unread


def _divergence(ours: Tensor, theirs: Tensor, counts: Tensor) -> Tensor:
    ours, theirs = ((each[counts] / TEMPERATURE).log_softmax(-1) for each in (ours, theirs))
    return TEMPERATURE * F.kl_div(ours, theirs, reduction="sum", log_target=True)


def _with_zero(logits: Tensor) -> Tensor:
    """As a choice between two, whose softmax is the sigmoid."""
    return F.pad(logits[..., None], (0, 1))
