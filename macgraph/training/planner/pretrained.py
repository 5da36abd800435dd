"""A new planner's first knowledge of English: all-MiniLM-L6-v2."""

import json
from collections.abc import Sequence
from pathlib import Path

import safetensors.torch
import torch
from torch import Tensor

from macgraph.errors import ModelError
from macgraph.model.cell import Cell
from macgraph.model.checkpoint import Checkpoint, PlannerCheckpoint
from macgraph.model.planner.config import PlannerConfig
from macgraph.model.planner.inputs import Encoding
from macgraph.model.planner.network import Planner

SOURCE = "sentence-transformers/all-MiniLM-L6-v2"
_LAYER_PARTS = {
    "merge": "attention.output.dense",
    "merged": "attention.output.LayerNorm",
    "widen": "intermediate.dense",
    "narrow": "output.dense",
    "narrowed": "output.LayerNorm",
}


def untrained(symbols: Sequence[str], cell: Cell) -> PlannerCheckpoint:
    """MiniLM under a random decoder, with a cell that is already trained."""
    pieces, minilm = download()
    config = PlannerConfig(symbols=tuple(symbols), ops=cell.known_ops)
    network = Planner(config)
    network.encoder.load_state_dict(_renamed(minilm, config), strict=False)
    network.cell.load_state_dict(cell.state_dict())
    return Checkpoint(network, Encoding(pieces, config.symbols))


def download() -> tuple[list[str], dict[str, Tensor]]:
    """Its word pieces and its weights."""
    from huggingface_hub import hf_hub_download

    try:
        weights, tokenizer = (
            hf_hub_download(SOURCE, name) for name in ("model.safetensors", "tokenizer.json")
        )
    # The hub client raises its HTTP library's errors as well as its own.
    except Exception as error:
        raise ModelError(f"cannot download {SOURCE}: {error}") from error
    ids = json.loads(Path(tokenizer).read_bytes())["model"]["vocab"]
    return sorted(ids, key=ids.__getitem__), safetensors.torch.load_file(weights)


def _renamed(minilm: dict[str, Tensor], config: PlannerConfig) -> dict[str, Tensor]:
    vectors = minilm["embeddings.word_embeddings.weight"].clone()
    scales = (vectors.abs().amax(1) / 127).half().float()
    table = (vectors / scales[:, None]).round().clamp(-127, 127).to(torch.int8)
    table[0] = 0  # padding
    positions = minilm["embeddings.position_embeddings.weight"][: config.positions]
    first, second = minilm["embeddings.token_type_embeddings.weight"]
    weights = {
        "vectors.table": table,
        "vectors.scales": scales,
        # Rows have no order, so they share one position: the average, in a second sentence.
        "positions.weight": torch.cat(
            [positions.mean(0, keepdim=True) + second, positions + first]
        ),
    }
    for part in ("weight", "bias"):
        weights[f"norm.{part}"] = minilm[f"embeddings.LayerNorm.{part}"]
        for at in range(config.layers):
            theirs = f"encoder.layer.{at}"
            weights[f"layers.{at}.project.{part}"] = torch.cat(
                [minilm[f"{theirs}.attention.self.{it}.{part}"] for it in ("query", "key", "value")]
            )
            for ours, name in _LAYER_PARTS.items():
                weights[f"layers.{at}.{ours}.{part}"] = minilm[f"{theirs}.{name}.{part}"]
    return weights
