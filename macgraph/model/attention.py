"""Attention that also says how well it matched: the focus signal."""

import torch
from torch import Tensor

from macgraph.model.cases import Focus

MASKED = -1e4
"""A score that softmax ignores, and that half precision can still hold."""


def attend(
    scores: Tensor, rows: Tensor, focus: Focus = "maximum", counts: Tensor | None = None
) -> tuple[Tensor, Tensor]:
    """The softmax-weighted sum of `rows` (B, N, D), and the focus (B, 1) of raw `scores` (B, N).

    Softmax always finds a best row, even when nothing fits. The raw scores know better, so the
    focus is taken before it. `counts` (B, N) says how many times each row occurs; 0 masks it.
    """
    scores = scores.float()
    counts = torch.ones_like(scores) if counts is None else counts
    weights = (scores + counts.log()).softmax(-1)
    read = (weights.unsqueeze(-2).to(rows.dtype) @ rows).squeeze(-2)
    return read, focus_of(scores, focus, counts)


def focus_of(scores: Tensor, focus: Focus, counts: Tensor) -> Tensor:
    if focus == "maximum":
        return scores.masked_fill(counts == 0, -torch.inf).amax(-1, keepdim=True)
    if focus == "sum":
        return (scores * counts).sum(-1, keepdim=True)
    return torch.zeros_like(scores[..., :1])
