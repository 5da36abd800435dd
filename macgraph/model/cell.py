"""The read, write and output units of the MAC cell (Hudson and Manning 2018, sections 2.2 to 2.3).

Equation numbers (r1, w2, ...) are the paper's. docs/model.md says where this departs from it.
"""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from macgraph.model.attention import attend
from macgraph.model.cases import CASES, FEATURES, FOCUS_SCALE, CellConfig
from macgraph.model.frozen import cell as frozen
from macgraph.model.weights import weights_of
from macgraph.plan.v1.steps import DIRECTIONS, SCOPES


class Read(NamedTuple):
    summary: Tensor  # (B, D)
    focus: Tensor  # (B, 1)


class ReadUnit(nn.Module):
    """Scores the rows of one table."""

    bits: Tensor

    def __init__(self, config: CellConfig) -> None:
        super().__init__()
        width = config.cell_width
        bits = (torch.arange(CASES)[:, None] >> torch.arange(FEATURES)) & 1
        self.register_buffer("bits", bits * 2.0 - 1, persistent=False)
        self.focus = config.focus
        self.embed = nn.Sequential(
            nn.Linear(FEATURES, 2 * width), nn.ReLU(), nn.Linear(2 * width, width)
        )
        self.from_memory = nn.Linear(width, width)
        self.from_row = nn.Linear(width, width)
        self.combine = nn.Linear(2 * width, width)
        self.weigh = nn.Linear(width, 1)

    def rows(self) -> Tensor:
        """The knowledge base's element k for each case."""
        rows: Tensor = self.embed(self.bits)
        return rows  # (CASES, D)

    def score(self, control: Tensor, memory: Tensor, rows: Tensor) -> Tensor:
        """Raw scores. Above 0 a row is selected, so one step can hold a set."""
        interaction = self.from_memory(memory)[:, None] * self.from_row(rows)  # r1
        combined = self.combine(torch.cat([interaction, rows.expand_as(interaction)], -1))  # r2
        with torch.autocast(rows.device.type, enabled=False):
            scores: Tensor = self.weigh(control[:, None].float() * combined.float())  # r3.1
        return scores.squeeze(-1)  # (B, N)

    def read(self, scores: Tensor, rows: Tensor, counts: Tensor | None = None) -> Read:
        return Read(*attend(scores, rows, self.focus, counts))  # r3.2, r3.3, and the focus


class WriteUnit(nn.Module):
    def __init__(self, config: CellConfig) -> None:
        super().__init__()
        width = config.cell_width
        self.inform = nn.Linear(3 * width + 2, width)
        self.recall = nn.Linear(width, width, bias=False) if config.self_attention else None
        self.gate = nn.Linear(width, 1) if config.gate else None

    def forward(
        self, control: Tensor, memory: Tensor, operand: Tensor, edges: Read, nodes: Read
    ) -> Tensor:
        """`operand` is the memory of the earlier step that control's self-attention chose."""
        focus = torch.cat([edges.focus, nodes.focus], -1) / FOCUS_SCALE
        new = self.inform(torch.cat([edges.summary, nodes.summary, focus, memory], -1))  # w1
        if self.recall is not None:
            new = new + self.recall(operand)  # w2
        if self.gate is None:
            return torch.tanh(new)
        keep = torch.sigmoid(self.gate(control))  # w3.1
        return keep * memory + (1 - keep) * torch.tanh(new)  # w3.2


class Cell(nn.Module):
    def __init__(self, config: CellConfig) -> None:
        super().__init__()
        width = config.cell_width
        self.config, self.known_ops = config, config.ops
        self.ops = nn.Embedding(len(config.ops), width)
        self.directions = nn.Embedding(len(DIRECTIONS), width)
        self.scopes = nn.Embedding(len(SCOPES), width)
        self.mix = nn.Sequential(
            nn.Linear(width, 2 * width), nn.ReLU(), nn.Linear(2 * width, width)
        )
        self.first_memory = nn.Parameter(torch.zeros(1, width))
        self.edges = ReadUnit(config)
        self.nodes = ReadUnit(config)
        self.write = WriteUnit(config)
        self.output = nn.Sequential(nn.Linear(2 * width, width), nn.ReLU(), nn.Linear(width, 1))

    def frozen(self) -> frozen.Cell:
        return frozen.Cell(self.config, weights_of(self))

    def control(self, ids: Tensor) -> Tensor:
        """The control state of hard choices, from the config's `control_ids` (..., 3)."""
        op, direction, scope = ids.unbind(-1)
        control: Tensor = self.mix(self.ops(op) + self.directions(direction) + self.scopes(scope))
        return control

    def verdict(self, control: Tensor, memory: Tensor) -> Tensor:
        """Above 0 for yes. The memory knows whether anything was found through the focus."""
        logit: Tensor = self.output(torch.cat([control, memory], -1))
        return logit.squeeze(-1).float()
