"""Muon for the hidden matrices and AdamW for the rest."""

import math
from collections.abc import Iterable, Sequence

import torch
from torch import Tensor, nn

LONGEST_GRADIENT = 1.0
NARROWEST_HIDDEN = 32
"""A matrix with a shorter side than this is left to AdamW."""
MOMENTUM = 0.9
ADAMW_UPDATE_SIZE = 0.2
"""The root mean square of a typical AdamW update."""
NEWTON_SCHULZ_STEPS = 4
QUINTIC = (3.4445, -4.775, 2.0315)
"""Each step takes a singular value s to a s + b s^3 + c s^5."""


class Muon(torch.optim.Optimizer):
    """Momentum whose update is made near-orthogonal (Jordan et al., 2024).

    PyTorch's own Muon works in bfloat16, which most CPUs only emulate.
    """

    def __init__(self, parameters: Iterable[Tensor], lr: float, weight_decay: float) -> None:
        super().__init__(parameters, {"lr": lr, "weight_decay": weight_decay})

    @torch.no_grad()
    def step(self, closure: None = None) -> None:  # type: ignore[override]
        for group in self.param_groups:
            for weight in group["params"]:
                momentum = self.state[weight].setdefault("momentum", torch.zeros_like(weight))
                momentum.lerp_(weight.grad, 1 - MOMENTUM)
                update = _orthogonal(weight.grad.lerp(momentum, MOMENTUM))
                weight.mul_(1 - group["lr"] * group["weight_decay"])
                # Scaled to the size of an AdamW update, so that the two share one learning rate.
                size = group["lr"] * ADAMW_UPDATE_SIZE * max(weight.shape) ** 0.5
                weight.add_(update, alpha=-size)


def _orthogonal(matrix: Tensor) -> Tensor:
    """Newton-Schulz steps, which push every singular value towards 1."""
    tall = matrix.shape[0] > matrix.shape[1]
    x: Tensor = (matrix.T if tall else matrix) / (matrix.norm() + 1e-9)
    a, b, c = QUINTIC
    for _ in range(NEWTON_SCHULZ_STEPS):
        gram = x @ x.T
        higher_powers = torch.addmm(gram, gram, gram, beta=b, alpha=c)
        x = torch.addmm(x, higher_powers, x, beta=a)
    return x.T if tall else x


def optimisers(network: nn.Module, rate: float) -> list[torch.optim.Optimizer]:
    hidden = {
        id(weight)
        for module in network.modules()
        if isinstance(module, nn.Linear | nn.RNNBase)
        for weight in module.parameters()
        if weight.ndim == 2 and min(weight.shape) >= NARROWEST_HIDDEN
    }
    weights = list(network.parameters())
    return [
        Muon([weight for weight in weights if id(weight) in hidden], rate, weight_decay=0.05),
        torch.optim.AdamW(
            [weight for weight in weights if id(weight) not in hidden],
            rate,
            betas=(0.9, 0.98),
            weight_decay=0.01,
            fused=True,
        ),
    ]


def take_step(
    network: nn.Module, steppers: Sequence[torch.optim.Optimizer], loss: Tensor, rate: float
) -> bool:
    """One update against the loss. False, with the weights unchanged, if it is not finite."""
    network.zero_grad()
    loss.backward()  # type: ignore[no-untyped-call]
    if not math.isfinite(nn.utils.clip_grad_norm_(network.parameters(), LONGEST_GRADIENT)):
        return False
    for stepper in steppers:
        for group in stepper.param_groups:
            group["lr"] = rate * group.get("share", 1)
        stepper.step()
    return True
