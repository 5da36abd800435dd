"""The planner under ONNX Runtime, which starts and runs several times as fast as PyTorch.

The graphs in `exports/` are traced from the PyTorch network by `training/planner/exporting.py`.
They hold no weights, so they serve every checkpoint of their shape.
"""

import os
from pathlib import Path
from typing import Any

import numpy as np

from macgraph.model.frozen.cell import Cell
from macgraph.model.planner.config import PlannerConfig
from macgraph.model.planner.inputs import Arrays
from macgraph.model.planner.passes import Pass
from macgraph.model.weights import Weights, as_floats

EXPORTS = Path(__file__).parent / "exports"
_ONLY_FATAL = 4


def folder_for(config: PlannerConfig) -> Path:
    """Named for all that the graphs depend on."""
    encoder = config.pieces, config.positions, config.width, config.heads, config.layers
    decoder = config.step_width, config.cells, len(config.symbols)
    return EXPORTS / "-".join(map(str, (*encoder, *decoder)))


def has_export(config: object) -> bool:
    return isinstance(config, PlannerConfig) and folder_for(config).is_dir()


class Exported:
    def __init__(self, config: PlannerConfig, weights: Weights) -> None:
        self.config = config
        weights = as_floats(weights, np.float32)
        of_cell = (name for name in weights if name.startswith("cell."))
        self.cell = Cell(config, {name.removeprefix("cell."): weights[name] for name in of_cell})
        paths = folder_for(config).glob("*.onnx")
        self._sessions = {path.stem: _session(path, weights) for path in paths}
        self._inputs = {
            name: [each.name for each in its.get_inputs()] for name, its in self._sessions.items()
        }

    def run(self, name: Pass, arrays: Arrays) -> Arrays:
        given = dict(zip(self._inputs[name], arrays, strict=True))
        outputs: Arrays = self._sessions[name].run(None, given)
        return outputs


def _session(graph: Path, weights: Weights) -> Any:
    # Unless it finds this as it is imported, ONNX Runtime reports its use to Microsoft.
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    import onnxruntime

    options = onnxruntime.SessionOptions()
    # The products are small, and a service has better uses for its cores.
    options.intra_op_num_threads, options.log_severity_level = 1, _ONLY_FATAL
    # The graph looks for each weight in a file of that name.
    options.add_external_initializers_from_files_in_memory(
        list(weights), list(weights.values()), [each.nbytes for each in weights.values()]
    )
    try:
        return onnxruntime.InferenceSession(
            graph.read_bytes(),
            options,
            ["CPUExecutionProvider"],
            enable_fallback=False,
            disabled_optimizers=["SkipLayerNormFusion"],  # It is slower than what it fuses.
        )
    except Exception as error:  # Its errors have no base of their own.
        raise ValueError("its weights do not fit its description") from error
