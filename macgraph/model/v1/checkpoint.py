"""Version 1 checkpoints, and the shipped one from which `macgraph train` starts."""

from pathlib import Path

from macgraph.errors import ModelError
from macgraph.model import checkpoint
from macgraph.model.v1.network import Network
from macgraph.model.v1.words import Speller

SHIPPED = Path(__file__).parent / "shipped"
Checkpoint = checkpoint.Checkpoint[Network, Speller]


def load_checkpoint(folder: Path = SHIPPED) -> Checkpoint:
    loaded = checkpoint.load_checkpoint(folder)
    if not isinstance(loaded.network, Network):
        raise ModelError(f"{folder} holds another architecture, not a version 1 checkpoint")
    return loaded
