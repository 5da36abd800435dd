"""A checkpoint to start from, so small that its trained form can be kept in the repository."""

import re
import string
from pathlib import Path

import torch
from macgraph.model.config import Config
from macgraph.model.network import Network
from macgraph.model.words import Speller

from macgraph.model.checkpoint import Checkpoint, load_checkpoint

WIDTHS = {
    "piece_width": 16,
    "trigrams": 128,
    "trigram_width": 8,
    "tagger_width": 16,
    "span_width": 12,
    "word_width": 12,
    "control_width": 16,
    "heads": 2,
}
COMMON_PIECES = slice(1996, 2150)
"""Where the word-piece table has its commonest words."""


def write_start(folder):
    """It has the shipped cell, as a narrower one answers wrongly, and a few word pieces."""
    shipped = load_checkpoint()
    known = list(shipped.speller.pieces)
    text = " ".join(path.read_text("utf-8") for path in Path("files/staff").iterdir())
    letters = [mark + each for each in string.ascii_lowercase + "'?" for mark in ("", "##")]
    wanted = {"[PAD]", "[UNK]", *known[COMMON_PIECES], *letters, *re.findall("[a-z]+", text)}
    rows = [at for at, piece in enumerate(known) if piece in wanted]

    torch.manual_seed(0)
    start = shipped.network.config
    config = Config(start.labels, start.actions[:1], pieces=len(rows), **WIDTHS)
    network = Network(config)
    network.words.pieces.copy_(shipped.network.words.pieces[rows, : config.piece_width])
    network.cell.load_state_dict(shipped.network.cell.state_dict())
    Checkpoint(network, Speller([known[at] for at in rows], config)).save(folder)
