"""Control attends to the words, read attends to the rows, and together they make each choice."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from macgraph.model.attention import MASKED
from macgraph.model.planner.config import PlannerConfig
from macgraph.model.planner.encoder import PAIR_FEATURES, STEERING, Encoded
from macgraph.model.planner.inputs import Steps

HEADS = 4
"""For control, and as many again for read."""
Memory = tuple[Tensor, Tensor] | None


class Tables(NamedTuple):
    """All that the steps need of a scene, worked out once."""

    tokens: Tensor  # (B, N, W)
    keys: list[Tensor]  # for each cell, (B, 2 HEADS, W / HEADS, N)
    values: list[Tensor]  # for each cell, (B, 2 HEADS, N, W / HEADS)
    hidden: Tensor  # (B, 2 HEADS, 1, N): rows are hidden from control, and words from read
    targets: Tensor  # (B, W, N)
    leads: Tensor  # (B, N, N): how far attending to a word speaks for a row


class Decision(NamedTuple):
    scores: Tensor  # (B, S, symbols + N + 1)
    attention: Tensor  # (B, S, N): control's, over the words
    memories: list[Memory]


class Cell(nn.Module):
    def __init__(self, width: int, dropout: float) -> None:
        super().__init__()
        self.remember = nn.LSTM(width, width, batch_first=True)
        self.query, self.table = nn.Linear(width, 2 * width), nn.Linear(width, 3 * width)
        self.write = nn.Sequential(
            nn.Linear(3 * width, width), nn.GELU(), nn.Linear(width, width), nn.Dropout(dropout)
        )
        self.remembered, self.written = nn.LayerNorm(width), nn.LayerNorm(width)

    def forward(
        self, x: Tensor, memory: Memory, keys: Tensor, values: Tensor, hidden: Tensor
    ) -> tuple[Tensor, Tensor, Memory]:
        past, memory = self._recalled(x, memory)  # (B, S, W)
        x = self.remembered(x + past)
        queries = self.query(x).unflatten(-1, (2 * HEADS, -1)).transpose(1, 2)
        attention = (queries @ keys + hidden).softmax(-1)  # (B, 2 HEADS, S, N)
        control_and_read = (attention @ values).transpose(1, 2).flatten(2)  # (B, S, 2W)
        x = self.written(x + self.write(torch.cat([x, control_and_read], -1)))
        return x, attention[:, :HEADS].mean(1), memory

    def _recalled(self, x: Tensor, memory: Memory) -> tuple[Tensor, Memory]:
        if x.shape[1] > 1:
            return self.remember(x)[0], None
        # For one step, the whole layer would spend longer repacking its weights than using them.
        blank = torch.zeros_like(x[:, 0])
        memory = torch.lstm_cell(x[:, 0], memory or (blank, blank), *self.remember.parameters())
        return memory[0][:, None], memory


class Decoder(nn.Module):
    def __init__(self, config: PlannerConfig) -> None:
        super().__init__()
        width, symbols = config.step_width, len(config.symbols)
        self.narrow = nn.Sequential(
            nn.Linear(config.width, width), nn.LayerNorm(width), nn.Dropout(config.dropout)
        )
        self.cues = nn.Parameter(torch.randn(symbols, width) / 2)
        self.taken = nn.Parameter(torch.randn(symbols, width) / 2)
        self.pointed = nn.Linear(2 * width, width, bias=False)
        self.cells = nn.ModuleList(Cell(width, config.dropout) for _ in range(config.cells))
        self.actions = nn.Linear(width, symbols)
        self.target, self.aim = nn.Linear(width, width), nn.Linear(width, width)
        self.lead = nn.Linear(PAIR_FEATURES, 1, bias=False)
        self.unread = nn.Sequential(nn.Linear(width, width), nn.GELU(), nn.Linear(width, 1))
        nn.init.zeros_(self.lead.weight)

    def tables(self, encoded: Encoded, positions: Tensor) -> Tables:
        tokens = self.narrow(encoded.tokens)
        keys, values = [], []
        for cell in self.cells:
            assert isinstance(cell, Cell)
            both = cell.table(tokens).unflatten(-1, (3 * HEADS, -1)).transpose(1, 2)
            keys.append(both[:, : 2 * HEADS].mT * both.shape[-1] ** -0.5)
            values.append(both[:, 2 * HEADS :].repeat(1, 2, 1, 1))
        hidden = torch.stack([positions <= 0, positions != 0], 1).repeat_interleave(HEADS, 1)
        targets = self.target(tokens).mT * tokens.shape[-1] ** -0.5
        leads = STEERING * self.lead(encoded.pairs).squeeze(-1)
        return Tables(tokens, keys, values, hidden[:, :, None] * MASKED, targets, leads)

    def forward(
        self, tables: Tables, steps: Steps, memories: list[Memory] | None = None
    ) -> Decision:
        """Takes all of a plan's steps at once in training, and one at a time in reading."""
        action, token = steps.previous.tensor_split([len(self.taken)], -1)
        pointed = torch.cat([token @ tables.tokens, steps.held @ tables.tokens], -1)
        x = steps.cues @ self.cues + action @ self.taken + self.pointed(pointed)  # (B, S, W)
        after = []
        for at, cell in enumerate(self.cells):
            before = memories[at] if memories else None
            x, attention, memory = cell(
                x, before, tables.keys[at], tables.values[at], tables.hidden
            )
            after.append(memory)
        pointers = self.aim(x) @ tables.targets + attention @ tables.leads  # (B, S, N)
        # Softmax over the rows alone would always pick one. "Absent" scores 0 beside them, so it
        # wins just when the focus, the highest raw score of a row, is below 0.
        scores = torch.cat([self.actions(x), pointers, torch.zeros_like(x[..., :1])], -1)
        return Decision(scores.float().masked_fill(~steps.allowed, MASKED), attention, after)
