"""The input unit: MiniLM over a question's words and a schema's rows together, each as one token.

Links between tokens steer its attention, as in RAT-SQL (Wang et al., 2020).
"""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from macgraph.model.attention import MASKED
from macgraph.model.planner.config import PlannerConfig
from macgraph.model.planner.inputs import Link, Scenes, Trait

PAIR_FEATURES = 2 * len(Link) + 1
"""Each link, either way, and the cosine of the two tokens' own vectors."""
STEERING = 8.0
"""Lets a link's weight reach the size of an attention score in few steps."""
DESCRIBING_LINKS = Link.RUNS_VIA
"""Along the links before this one, a token is told the words of the row."""
GLIMPSE = 48


class Encoded(NamedTuple):
    tokens: Tensor  # (B, N, D)
    pairs: Tensor  # (B, N, N, PAIR_FEATURES)


class WordVectors(nn.Module):
    """MiniLM's own, frozen, so that words which training never met keep their places."""

    table: Tensor
    scales: Tensor

    def __init__(self, config: PlannerConfig) -> None:
        super().__init__()
        self.register_buffer("table", torch.zeros(config.pieces, config.width, dtype=torch.int8))
        self.register_buffer("scales", torch.zeros(config.pieces))

    def forward(self, pieces: Tensor) -> Tensor:  # (..., P)
        sums = (self.table[pieces] * self.scales[pieces][..., None]).sum(-2)
        count = (pieces > 0).sum(-1, keepdim=True).clamp(min=1)
        return sums / count.sqrt()  # (..., D)


class Layer(nn.Module):
    def __init__(self, config: PlannerConfig) -> None:
        super().__init__()
        width, self.heads = config.width, config.heads
        self.steer = nn.Linear(PAIR_FEATURES, config.heads, bias=False)
        self.project = nn.Linear(width, 3 * width)
        self.merge, self.merged = nn.Linear(width, width), nn.LayerNorm(width, 1e-12)
        self.widen = nn.Linear(width, 4 * width)
        self.narrow, self.narrowed = nn.Linear(4 * width, width), nn.LayerNorm(width, 1e-12)
        nn.init.normal_(self.steer.weight, std=0.1)

    def forward(self, x: Tensor, pairs: Tensor, padding: Tensor) -> Tensor:  # (B, N, D)
        query, key, value = (
            self.project(x).unflatten(-1, (3, self.heads, -1)).permute(2, 0, 3, 1, 4)
        )
        steering = (STEERING * self.steer.weight @ pairs).view(*query.shape[:3], -1)
        scores = query * query.shape[-1] ** -0.5 @ key.mT + steering + padding  # (B, H, N, N)
        x = self.merged(x + self.merge((scores.softmax(-1) @ value).transpose(1, 2).flatten(2)))
        out: Tensor = self.narrowed(x + self.narrow(F.gelu(self.widen(x))))
        return out


class Encoder(nn.Module):
    def __init__(self, config: PlannerConfig) -> None:
        super().__init__()
        width = config.width
        self.vectors = WordVectors(config)
        self.positions = nn.Embedding(config.positions + 1, width)
        self.traits = nn.Linear(len(Trait) + PAIR_FEATURES, width, bias=False)
        self.glimpse = nn.Linear(width, GLIMPSE, bias=False)
        self.describe = nn.Linear(DESCRIBING_LINKS * GLIMPSE, width, bias=False)
        self.norm = nn.LayerNorm(width, 1e-12)
        self.layers = nn.ModuleList(Layer(config) for _ in range(config.layers))
        nn.init.normal_(self.traits.weight, std=0.005)
        nn.init.zeros_(self.describe.weight)

    def pretrained(self) -> list[nn.Parameter]:
        """The weights that start as MiniLM's."""
        new = ("traits", "glimpse", "describe", "steer")
        return [it for name, it in self.named_parameters() if name.split(".")[-2] not in new]

    def forward(self, scenes: Scenes) -> Encoded:
        own = self.vectors(scenes.pieces)  # (B, N, D)
        unit, is_row = F.normalize(own, dim=-1), scenes.positions == 0
        cosine = unit @ unit.mT * (is_row[:, :, None] != is_row[:, None])  # (B, N, N)
        links = scenes.links.to(cosine.dtype)
        pairs = torch.cat([links, links.transpose(1, 2), cosine[..., None]], -1)

        told = links[..., :DESCRIBING_LINKS].transpose(2, 3)  # (B, N, links, N)
        glimpses = (told / told.sum(-1, keepdim=True).clamp(min=1)).flatten(1, 2) @ self.glimpse(
            own
        )
        x = self.norm(
            own
            + self.positions(scenes.positions.clamp(0, self.positions.num_embeddings - 1))
            + self.traits(torch.cat([scenes.traits, pairs.amax(2)], -1))
            + self.describe(glimpses.view(*own.shape[:2], -1))
        )
        padding = ((scenes.positions < 0) * MASKED).to(cosine.dtype)[:, None, None]  # (B, 1, 1, N)
        flat = pairs.flatten(1, 2).mT.contiguous()  # (B, PAIR_FEATURES, N * N)
        for layer in self.layers:
            x = layer(x, flat, padding)
        return Encoded(x, pairs)
