"""Traces the planner's passes for serving. Run it after changing the network or its symbols.

python -m macgraph.training.planner.exporting
"""

import logging
import shutil
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import onnx_ir as ir
import onnxscript.optimizer
import torch
from onnx_ir.passes.common import ClearMetadataAndDocStringPass
from torch import Tensor, nn

from macgraph.model.checkpoint import load_planner
from macgraph.model.planner.config import PlannerConfig
from macgraph.model.planner.exported import EXPORTS, folder_for
from macgraph.model.planner.inputs import Encoding, Scene, Step, tensors
from macgraph.model.planner.network import PASSES, Planner
from macgraph.model.planner.passes import Pass
from macgraph.plan.building import symbols

ROWS, TOKENS = 13, 23
"""Of the scene that is traced. No fixed axis is so long, which tells the axes that vary."""


class _Traced(nn.Module):
    def __init__(self, planner: Planner, name: Pass) -> None:
        super().__init__()
        self.planner, self._pass = planner, PASSES[name]

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        return self._pass(self.planner, *inputs)


def export(config: PlannerConfig, pieces: Sequence[str], folder: Path) -> None:
    planner, encoding = Planner(config).eval(), Encoding(pieces, config.symbols)
    scene = Scene(ROWS, ("word",) * TOKENS, (0,) * TOKENS, ())
    scenes = encoding.scene_arrays([scene])
    steps = encoding.step_arrays([[(Step((), (), (), (), True), None)]], TOKENS)
    examples = {
        "likeness": [encoding.texts(scene.tokens[:ROWS]), encoding.texts(scene.tokens)],
        "scene": scenes,
        "step": [*steps, *planner.run("scene", scenes)[1:]],
    }
    options = len(config.symbols) + TOKENS
    varying = {ROWS, TOKENS, options, options + 1}
    folder.mkdir(parents=True)
    for name in PASSES:
        inputs = tuple(each.contiguous() for each in tensors(examples[name]))
        axes = tuple(
            {at: torch.export.Dim.DYNAMIC for at, size in enumerate(each.shape) if size in varying}
            for each in inputs
        )
        traced = _Traced(planner, name).eval()
        program = torch.onnx.export(
            traced, inputs, dynamic_shapes=(axes,), optimize=False, verbose=False
        )
        assert program is not None
        ir.save(_weightless(program.model), folder / f"{name}.onnx")


def _weightless(model: ir.Model) -> ir.Model:
    graph = model.graph
    weights = [it for name, it in graph.initializers.items() if name.startswith("planner.")]
    graph.inputs.extend(weights)  # The optimiser leaves an input's value out of its sums.
    onnxscript.optimizer.optimize_ir(model)
    for each in weights:
        graph.inputs.remove(each)
        name, tensor = each.name, each.const_value
        assert name and tensor is not None
        file, shape = name.removeprefix("planner."), ir.Shape(tensor.shape.numpy())
        each.const_value = ir.ExternalTensor(
            file, 0, tensor.nbytes, tensor.dtype, shape=shape, name=name
        )
    onnxscript.optimizer.remove_unused_nodes(model)
    return ClearMetadataAndDocStringPass()(model).model


def main() -> None:
    """For the shipped planner's shape, and for that of one which is trained anew."""
    logging.disable(logging.WARNING)  # The optimiser would report each weight that it leaves alone.
    shipped = load_planner()
    configs = shipped.network.config, replace(shipped.network.config, symbols=tuple(symbols()))
    shutil.rmtree(EXPORTS, ignore_errors=True)
    for folder, config in {folder_for(each): each for each in configs}.items():
        export(config, shipped.speller.pieces, folder)


if __name__ == "__main__":
    main()
