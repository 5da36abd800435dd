"""A trained network as a folder: safetensors weights, word pieces and a JSON description.

PyTorch is imported only for a network that is to run in it.
"""

import hashlib
import json
import math
import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, TypeVar

import numpy as np
import safetensors.numpy
from safetensors import SafetensorError

from macgraph.errors import ModelError
from macgraph.model.end_to_end.wordings import Wordings
from macgraph.model.planner.config import PlannerConfig
from macgraph.model.planner.exported import Exported, has_export
from macgraph.model.planner.inputs import Encoding
from macgraph.model.v1.config import Config
from macgraph.model.weights import Weights, as_floats, holding, weights_of
from macgraph.output.folder import Output
from macgraph.output.record import OutputFormat

if TYPE_CHECKING:
    from macgraph.model.end_to_end.network import EndToEnd
    from macgraph.model.planner.network import Planner
    from macgraph.model.v1.network import Network
    from macgraph.model.v1.words import Speller

FORMAT_VERSION = 2
END_TO_END = "end-to-end"
SHIPPED = Path(__file__).parent / "shipped"
SHIPPED_END_TO_END = Path(__file__).parent / "end_to_end" / "shipped"
DESCRIPTION, PIECES = "model.json", "pieces.txt"
CHECKSUM_DIGITS = 12
LEAST_CHANCE = 1e-6
"""Keeps a logit finite."""
_Network = TypeVar("_Network", "Planner", "Network", "EndToEnd")
_Speller = TypeVar("_Speller", Encoding, "Speller", Wordings, None)


@dataclass(eq=False)
class Checkpoint(Generic[_Network, _Speller]):
    network: _Network
    speller: _Speller
    """The end-to-end network borrows its word pieces, and keeps its wordings here instead."""
    calibration: tuple[float, float] = (1.0, 0.0)
    """Slope and offset that turn the logit of the network's own confidence into a fair one."""
    training: dict[str, Any] = field(default_factory=dict)
    """How it was made: recipe, seed, library versions, held-out accuracy."""
    own_calibrations: dict[str, tuple[float, float]] = field(default_factory=dict)
    """Fitted on a user's questions, and so only for graphs of their schema's `outline`."""

    def calibrated(self, confidence: float, outline: str = "") -> float:
        slope, offset = self.own_calibrations.get(outline, self.calibration)
        return 1 / (1 + math.exp(-slope * logit(confidence) - offset))

    def weights(self) -> bytes:
        """In half precision, as they are saved."""
        return safetensors.numpy.save(as_floats(weights_of(self.network), np.float16))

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
        if architecture := getattr(self.network, "ARCHITECTURE", None):
            description["architecture"] = architecture
        if self.own_calibrations:
            description["own_calibrations"] = self.own_calibrations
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


PlannerCheckpoint = Checkpoint["Planner", Encoding]
EndToEndCheckpoint = Checkpoint["EndToEnd", Wordings]
AnyCheckpoint = Checkpoint[Any, Any]


def check_saving(folder: Path, inputs: Iterable[str | Path | None] = ()) -> None:
    """Raises now if a file is in the way of a checkpoint."""
    output = Output(folder, CHECKPOINT)
    output.check([DESCRIPTION, PIECES, *output.files()], inputs)


def load_checkpoint(folder: Path = SHIPPED, *, to_serve: bool = False) -> AnyCheckpoint:
    """With `to_serve`, it is as `for_serving` would make it."""
    if str(folder) == END_TO_END and not folder.is_dir():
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
        checkpoint = _described(description, safetensors.numpy.load(weights), folder, to_serve)
        slope, offset = map(float, description["calibration"])
        checkpoint.calibration, checkpoint.training = (slope, offset), description["training"]
        for outline, (slope, offset) in dict(description.get("own_calibrations", {})).items():
            checkpoint.own_calibrations[outline] = float(slope), float(offset)
    except (OSError, ValueError, KeyError, TypeError, RuntimeError, SafetensorError) as error:
        cause = f"{DESCRIPTION} lacks {error}" if isinstance(error, KeyError) else str(error)
        raise ModelError(f"the checkpoint {folder} is damaged: {cause.splitlines()[0]}") from error
    return checkpoint


def load_planner(folder: Path = SHIPPED) -> PlannerCheckpoint:
    checkpoint = load_checkpoint(folder)
    if not isinstance(checkpoint.speller, Encoding):
        raise ModelError(f"{folder} holds another network, and this needs the planner")
    return checkpoint


def for_serving(checkpoint: AnyCheckpoint) -> AnyCheckpoint:
    """A planner in its export, where there is one of its shape. That cannot be trained or saved."""
    network = checkpoint.network
    if isinstance(network, Exported) or not has_export(network.config):
        return checkpoint
    return replace(checkpoint, network=Exported(network.config, weights_of(network)))


def _described(
    description: dict[str, Any], weights: Weights, folder: Path, to_serve: bool
) -> AnyCheckpoint:
    architecture = description.get("architecture")  # The others go by their format.
    if architecture == END_TO_END:
        from macgraph.model.end_to_end import network

        shape = network.Config(**description["config"])
        file = folder / PIECES  # A run writes it as it ends.
        wordings = Wordings(file.read_text(encoding="utf-8").split("\n") if file.exists() else ())
        return Checkpoint(holding(network.EndToEnd(shape), weights), wordings)
    if architecture is not None:
        raise ModelError(
            f"the checkpoint {folder} holds the architecture {architecture!r}, which this "
            "macgraph lacks: upgrade macgraph"
        )
    pieces = (folder / PIECES).read_text(encoding="utf-8").split("\n")
    if len(pieces) != (due := description["config"]["pieces"]):
        raise ValueError(f"{PIECES} has {len(pieces)} lines instead of {due}")
    if description["format_version"] == 1:
        from macgraph.model.v1.network import Network
        from macgraph.model.v1.words import Speller

        old = Config.from_json(description["config"])
        return Checkpoint(holding(Network(old), weights), Speller(pieces, old))
    config = PlannerConfig.from_json(description["config"])
    encoding = Encoding(pieces, config.symbols)
    if to_serve and has_export(config):
        return Checkpoint[Any, Encoding](Exported(config, weights), encoding)
    from macgraph.model.planner.network import Planner

    return Checkpoint(holding(Planner(config), weights), encoding)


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
            return [DESCRIPTION, PIECES, str(description["weights"])]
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
