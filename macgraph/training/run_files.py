"""What a run leaves in its folder: the checkpoint, metrics, and the state from which it resumes."""

import hashlib
import json
import math
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import Any

from torch.optim import Optimizer

from macgraph.errors import ModelError
from macgraph.model.checkpoint import AnyCheckpoint, check_saving
from macgraph.output.folder import Output
from macgraph.output.record import OutputFormat
from macgraph.training.state import Metrics, State, read_state, state_bytes
from macgraph.training.v1.unrecorded import unrecorded_run

STATE, METRICS = "resume.safetensors", "metrics.jsonl"
CURVES, UNEXPLAINED, PLANS = "curves.png", "unexplained.jsonl", "found-plans.jsonl"
COUNTERS = ("step", "examples", "examples_a_second")
"""What a row of the metrics holds besides its losses."""
RUN = OutputFormat(
    "run",
    ModelError,
    tuple(map(re.escape, (STATE, METRICS, CURVES, UNEXPLAINED, PLANS))),
    unrecorded_run,
)


def check_folder(
    folder: Path, reports: Iterable[str] = (), inputs: Sequence[str | Path | None] = ()
) -> None:
    """Raises now if a file is in the way of a run that will end by writing these reports."""
    check_saving(folder, inputs)
    output = Output(folder, RUN)
    output.check([STATE, METRICS, *reports, *output.files()], inputs)


def start_digest(start: AnyCheckpoint, home: Path, out: Path) -> str:
    """Tells one starting model from another, wherever it has been moved to."""
    if home.resolve() == out.resolve():
        return "the one that the run replaces"
    return hashlib.sha256(start.weights()).hexdigest()


@dataclass
class RunFiles:
    """A run's folder, while no other run can write to it."""

    output: Output
    state: State

    def log(self, row: dict[str, float]) -> None:
        self.state.metrics.append(row)
        if not self.state.is_replacing:
            self.output.write({METRICS: json_lines(self.state.metrics)})

    def save(self, step: int, checkpoint: AnyCheckpoint, optimisers: Sequence[Optimizer]) -> None:
        """The state comes first: a checkpoint without it would pass for a finished one."""
        self.state.step = step
        self.output.write({STATE: state_bytes(self.state, checkpoint.network, optimisers)})
        if not self.state.is_replacing:
            checkpoint.save(self.output.folder)

    def finish(
        self, checkpoint: AnyCheckpoint, reports: Mapping[str, bytes], keep_state: bool
    ) -> None:
        """The state goes last, so until all is in place a resumed run can do this again."""
        files = {METRICS: json_lines(self.state.metrics), **reports}
        self.output.write(files, before=set(self.output.files()) - {STATE, *files})
        checkpoint.save(self.output.folder)
        if not keep_state:
            self.output.write({}, after=[STATE])


@contextmanager
def writing(folder: Path, state: State) -> Iterator[RunFiles]:
    output = Output(folder, RUN)
    with output.drafting():
        yield RunFiles(output, state)


def resumed_state(folder: Path) -> State:
    state = read_state(folder / STATE)
    if not state.metrics and not state.is_replacing:  # An older state file holds none.
        state.metrics = [row for row in read_metrics(folder) if row["step"] <= state.step]
    return state


def read_metrics(folder: Path) -> Metrics:
    """Whole lines only: an older run that was killed may have left half of its last."""
    path = folder / METRICS
    lines = path.read_text().splitlines(keepends=True) if path.exists() else []
    return [json.loads(line) for line in lines if line.endswith("\n")]


def json_lines(rows: Iterable[Mapping[str, Any]]) -> bytes:
    return "".join(json.dumps(row) + "\n" for row in rows).encode()


def curves(metrics: Metrics) -> bytes:
    """The losses, plotted as a PNG."""
    from matplotlib.figure import Figure

    figure = Figure(figsize=(7, 4), layout="constrained")
    axes = figure.add_subplot(xlabel="step", ylabel="loss", yscale="log")
    steps = [row["step"] for row in metrics]
    for part in [name for name in metrics[0] if name not in COUNTERS]:
        axes.plot(steps, [row.get(part, math.nan) for row in metrics], label=part)
    axes.legend()
    picture = BytesIO()
    figure.savefig(picture, format="png")
    return picture.getvalue()
