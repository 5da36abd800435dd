"""A trained network as a folder: safetensors weights, word pieces and a JSON description."""

import hashlib
import json
import math
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, TypeVar

import safetensors.torch
from safetensors import SafetensorError

from macgraph.errors import ModelError
from macgraph.model.end_to_end import network as end_to_end
from macgraph.model.end_to_end.network import EndToEnd
from macgraph.model.planner.config import PlannerConfig
from macgraph.model.planner.inputs import Encoding
from macgraph.model.planner.network import Planner
from macgraph.model.v1.config import Config
from macgraph.model.v1.network import Network
from macgraph.model.v1.words import Speller
from macgraph.output.folder import Output
from macgraph.output.record import OutputFormat

FORMAT_VERSION = Planner.FORMAT_VERSION
SHIPPED = Path(__file__).parent / "shipped"
SHIPPED_END_TO_END = Path(__file__).parent / "end_to_end" / "shipped"
DESCRIPTION, PIECES = "model.json", "pieces.txt"
CHECKSUM_DIGITS = 12
LEAST_CHANCE = 1e-6
"""Keeps a logit finite."""
_Network = TypeVar("_Network", Planner, Network, EndToEnd)
_Speller = TypeVar("_Speller", Encoding, Speller, None)


@dataclass(eq=False)
class Checkpoint(Generic[_Network, _Speller]):
    network: _Network
    speller: _Speller
    """None for the end-to-end network, which borrows its words."""
    calibration: tuple[float, float] = (1.0, 0.0)
    """Slope and offset that turn the logit of the network's own confidence into a fair one."""
    training: dict[str, Any] = field(default_factory=dict)
    """How it was made: recipe, seed, library versions, held-out accuracy."""

    def calibrated(self, confidence: float) -> float:
        slope, offset = self.calibration
        return 1 / (1 + math.exp(-slope * logit(confidence) - offset))

    def weights(self) -> bytes:
        """In half precision, as they are saved."""
        state = self.network.state_dict().items()
        return safetensors.torch.save(
            {name: (t.half() if t.is_floating_point() else t).cpu() for name, t in state}
        )

    def save(self, folder: Path) -> None:
        """The description names its weights and is replaced last: a crash leaves the old model."""
        weights = self.weights()
        pieces = "\n".join(self.speller.pieces).encode() if self.speller else None
        name = f"weights-{_checksum(weights)}.safetensors"
        description = {
            "format_version": self.network.FORMAT_VERSION,
            "weights": name,
            "calibration": self.calibration,
            "training": self.training,
            "config": self.network.config.to_json(),
        }
        if isinstance(self.network, EndToEnd):
            description["architecture"] = EndToEnd.ARCHITECTURE
        text = json.dumps(description, indent=1) + "\n"
        files = {name: weights, **({PIECES: pieces} if pieces else {}), DESCRIPTION: text.encode()}
        output = Output(folder, CHECKPOINT)
        with output.drafting():
            earlier = set(output.files())
            if pieces and PIECES in earlier and (folder / PIECES).read_bytes() != pieces:
                # The old model would load with the new pieces, so it cannot stay meanwhile.
                output.write(files, before=earlier)
            else:
                output.write(files, after=earlier - files.keys())


PlannerCheckpoint = Checkpoint[Planner, Encoding]
EndToEndCheckpoint = Checkpoint[EndToEnd, None]
AnyCheckpoint = Checkpoint[Any, Any]


def check_saving(folder: Path, inputs: Iterable[str | Path | None] = ()) -> None:
    """Raises now if a file is in the way of a checkpoint."""
    output = Output(folder, CHECKPOINT)
    output.check([DESCRIPTION, PIECES, *output.files()], inputs)


def load_checkpoint(folder: Path = SHIPPED) -> AnyCheckpoint:
    if str(folder) == EndToEnd.ARCHITECTURE and not folder.is_dir():
        folder = SHIPPED_END_TO_END
    if not (folder / DESCRIPTION).is_file():
        raise ModelError(f"{folder} is not a checkpoint: it has no {DESCRIPTION}")
    try:
        description = json.loads((folder / DESCRIPTION).read_bytes())
        if description["format_version"] > FORMAT_VERSION:
            raise ModelError(
                f"the checkpoint {folder} has format {description['format_version']}, and this "
                f"macgraph reads up to {FORMAT_VERSION}: upgrade macgraph"
            )
        weights = (folder / description["weights"]).read_bytes()
        if _checksum(weights) not in description["weights"]:
            raise ValueError("its weights do not match their checksum")
        checkpoint = _blank(description, folder)
        checkpoint.network.eval().load_state_dict(safetensors.torch.load(weights))
        slope, offset = map(float, description["calibration"])
        checkpoint.calibration, checkpoint.training = (slope, offset), description["training"]
    except (OSError, ValueError, KeyError, TypeError, RuntimeError, SafetensorError) as error:
        cause = f"{DESCRIPTION} lacks {error}" if isinstance(error, KeyError) else str(error)
        raise ModelError(f"the checkpoint {folder} is damaged: {cause.splitlines()[0]}") from error
    return checkpoint


def load_planner(folder: Path = SHIPPED) -> PlannerCheckpoint:
    checkpoint = load_checkpoint(folder)
    if not isinstance(checkpoint.network, Planner):
        raise ModelError(f"{folder} holds another network, and this needs the planner")
    return checkpoint


def _blank(description: dict[str, Any], folder: Path) -> AnyCheckpoint:
    architecture = description.get("architecture")  # The others go by their format.
    if architecture == EndToEnd.ARCHITECTURE:
        return Checkpoint(EndToEnd(end_to_end.Config(**description["config"])), None)
    if architecture is not None:
        raise ModelError(
            f"the checkpoint {folder} holds the architecture {architecture!r}, which this "
            "macgraph lacks: upgrade macgraph"
        )
    pieces = (folder / PIECES).read_text(encoding="utf-8").split("\n")
    if len(pieces) != (due := description["config"]["pieces"]):
        raise ValueError(f"{PIECES} has {len(pieces)} lines instead of {due}")
    if description["format_version"] == Network.FORMAT_VERSION:
        old = Config.from_json(description["config"])
        return Checkpoint(Network(old), Speller(pieces, old))
    config = PlannerConfig.from_json(description["config"])
    return Checkpoint(Planner(config), Encoding(pieces, config.symbols))


def logit(chance: float) -> float:
    chance = min(max(chance, LEAST_CHANCE), 1 - LEAST_CHANCE)
    return math.log(chance / (1 - chance))


def _checksum(weights: bytes) -> str:
    return hashlib.sha256(weights).hexdigest()[:CHECKSUM_DIGITS]


def _unrecorded_checkpoint(folder: Path) -> list[str]:
    """Without a record, the description shows which files belong to it."""
    try:
        description = json.loads((folder / DESCRIPTION).read_bytes())
        if description["format_version"] <= FORMAT_VERSION and "config" in description:
            pieces = [PIECES] if "pieces" in description["config"] else []
            return [DESCRIPTION, *pieces, str(description["weights"])]
    except (OSError, ValueError, KeyError, TypeError, RecursionError):
        pass
    return []


CHECKPOINT = OutputFormat(
    "checkpoint",
    ModelError,
    (
        rf"weights-[0-9a-f]{{{CHECKSUM_DIGITS}}}\.safetensors",
        *map(re.escape, (PIECES, DESCRIPTION)),
    ),
    _unrecorded_checkpoint,
)
