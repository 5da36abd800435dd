"""The whole network."""

from collections.abc import Iterable
from dataclasses import replace

from torch import nn

from macgraph.model.cell import Cell
from macgraph.model.v1.config import Config
from macgraph.model.v1.control import Control
from macgraph.model.v1.tagger import Tagger
from macgraph.model.v1.words import Words
from macgraph.plan.v1.steps import Action, Op


class Network(nn.Module):
    FORMAT_VERSION = 1

    def __init__(self, config: Config) -> None:
        super().__init__()
        self.config = config
        self.words = Words(config)
        self.tagger = Tagger(config)
        self.control = Control(config)
        self.cell = Cell(config)

    def grown(self, labels: Iterable[str], actions: Iterable[Action]) -> "Network":
        """A copy that can also learn these labels and actions. New ones go last in each table."""
        old = self.config
        network = Network(
            replace(
                old,
                labels=tuple(dict.fromkeys([*old.labels, *labels])),
                actions=tuple(dict.fromkeys([*old.actions, *actions])),
                ops=tuple(dict.fromkeys([*old.ops, *Op])),
            )
        )
        weights = network.state_dict()
        for name, known in self.state_dict().items():
            weights[name][tuple(slice(size) for size in known.shape)] = known
        return network
