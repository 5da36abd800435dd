"""The whole network: the planner, and the cell that runs its plans."""

from torch import Tensor, nn

from macgraph.model.cell import Cell
from macgraph.model.planner.config import PlannerConfig
from macgraph.model.planner.decoder import Decoder, Tables
from macgraph.model.planner.encoder import Encoder
from macgraph.model.planner.inputs import Scenes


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
