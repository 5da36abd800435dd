"""The whole network: the planner, and the cell that runs its plans."""

from collections.abc import Callable

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from macgraph.model.cell import Cell
from macgraph.model.planner.config import PlannerConfig
from macgraph.model.planner.decoder import Decoder, Memory, Tables
from macgraph.model.planner.encoder import Encoder
from macgraph.model.planner.inputs import Arrays, Scenes, Steps, tensors
from macgraph.model.planner.passes import Pass


class Planner(nn.Module):
    FORMAT_VERSION = 2

    def __init__(self, config: PlannerConfig) -> None:
        super().__init__()
        self.config = config
        self.encoder = Encoder(config)
        self.decoder = Decoder(config)
        self.cell = Cell(config).requires_grad_(False)

    def forward(self, scenes: Scenes) -> tuple[Tables, Tensor]:
        """What the decoder's steps read, and for each token the logit that it is left unread."""
        tables = self.decoder.tables(self.encoder(scenes), scenes.positions)
        return tables, self.decoder.unread(tables.tokens).squeeze(-1).float()  # (B, N)

    @torch.inference_mode()
    def run(self, name: Pass, arrays: Arrays) -> Arrays:
        outputs = PASSES[name](self, *tensors(arrays))
        return [each.numpy() for each in outputs]


def _likeness(planner: Planner, rows: Tensor, words: Tensor) -> tuple[Tensor, ...]:
    rows, words = (F.normalize(planner.encoder.vectors(each), dim=-1) for each in (rows, words))
    return ((rows @ words.T).amax(1),)


def _scene(planner: Planner, *scenes: Tensor) -> tuple[Tensor, ...]:
    (tokens, keys, values, *rest), unread = planner(Scenes(*scenes))
    blank = torch.zeros(len(keys), 2, 1, tokens.shape[-1])
    return unread[0].sigmoid(), blank, tokens, *keys, *values, *rest


def _step(planner: Planner, *given: Tensor) -> tuple[Tensor, ...]:
    cues, held, previous, allowed, memory, tokens, *of_cells, hidden, targets, leads = given
    tables = Tables(
        tokens, of_cells[: len(memory)], of_cells[len(memory) :], hidden, targets, leads
    )
    before: list[Memory] = [(each[0], each[1]) for each in memory]
    scores, attention, after = planner.decoder(tables, Steps(cues, held, previous, allowed), before)
    return scores[0, 0].softmax(-1), attention[0, 0], torch.stack([*map(torch.stack, after)])


PASSES: dict[Pass, Callable[..., tuple[Tensor, ...]]] = {
    "likeness": _likeness,
    "scene": _scene,
    "step": _step,
}
