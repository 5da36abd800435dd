"""A new network's first knowledge of English: the word-piece vectors of all-MiniLM-L6-v2."""

import torch

from macgraph.model.v1.checkpoint import Checkpoint
from macgraph.model.v1.config import Config
from macgraph.model.v1.network import Network
from macgraph.model.v1.words import STEPS_PER_UNIT, Speller
from macgraph.training.planner.pretrained import download

SCRATCH = "scratch"
"""What `--from` says to start from an untrained network."""
FIRST_REAL_PIECE = 999
"""Those before it are special or unused."""
RANK_OFFSET = 100
"""Keeps the very first pieces from outweighing the rest."""


def untrained(config: Config, lender: Checkpoint | None = None) -> Checkpoint:
    """Random weights, with the word vectors of another checkpoint or else freshly downloaded."""
    if lender is None:
        pieces, table = _reduced(config.piece_width)
    else:
        pieces, table = list(lender.speller.pieces), lender.network.words.pieces
    network = Network(config)
    network.words.pieces.copy_(table)
    return Checkpoint(network, Speller(pieces, config))


def _reduced(width: int) -> tuple[list[str], torch.Tensor]:
    pieces, minilm = download()
    vectors = minilm["embeddings.word_embeddings.weight"]
    vectors = torch.nn.functional.normalize(vectors - vectors.mean(0), dim=1)
    # Principal components, found with frequent pieces (which come first) weighing more.
    words = vectors[FIRST_REAL_PIECE:]
    ranks = RANK_OFFSET + torch.arange(len(words))
    frequent = words / ranks[:, None].sqrt()
    reduced = vectors @ torch.linalg.svd(frequent, full_matrices=False).Vh[:width].T
    reduced = torch.nn.functional.normalize(reduced, dim=1) * width**0.5
    reduced[0] = 0  # padding
    as_bytes = (reduced * STEPS_PER_UNIT).round().clamp(-127, 127).to(torch.int8)
    return pieces, as_bytes
