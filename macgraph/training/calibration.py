"""Makes a network's own confidence a fair one."""

from collections.abc import Sequence

import torch

from macgraph.model.checkpoint import logit

PULL_TO_NO_CHANGE = 4


def platt(answers: Sequence[tuple[float, bool]]) -> tuple[float, float]:
    """The slope and offset that fit each answer's confidence to whether it was right.

    They are drawn a little towards no change, so that a run with no errors stays sane.
    """
    logits = torch.tensor([logit(confidence) for confidence, _ in answers])
    right = torch.tensor([float(is_right) for _, is_right in answers])
    unchanged = torch.tensor([1.0, 0.0])
    line = unchanged.clone().requires_grad_()
    search = torch.optim.LBFGS([line], max_iter=100, line_search_fn="strong_wolfe")

    def loss() -> torch.Tensor:
        search.zero_grad()
        fit = torch.nn.functional.binary_cross_entropy_with_logits(
            line[0] * logits + line[1], right, reduction="sum"
        )
        total = fit + PULL_TO_NO_CHANGE * (line - unchanged).square().sum()
        total.backward()  # type: ignore[no-untyped-call]
        return total

    search.step(loss)  # type: ignore[no-untyped-call]
    return round(line[0].item(), 4), round(line[1].item(), 4)
