"""`train`: the way in from Python, and what `macgraph train` calls."""

from collections.abc import Iterable, Sequence
from os import PathLike
from pathlib import Path
from typing import Literal, get_args

from graph_gen.demos import load_or_demo
from graph_gen.training.end_to_end import run as end_to_end
from graph_gen.training.planner import run as planner
from graph_gen.training.request import Progress, Report, Request, quietly
from graph_gen.training.v1 import run as v1
from macgraph.errors import ModelError
from macgraph.graph.graph import Graph
from macgraph.model.checkpoint import load_checkpoint
from macgraph.model.end_to_end.network import EndToEnd
from macgraph.model.v1.network import Network
from macgraph.training.loop import Recipe
from macgraph.training.run_files import STATE
from macgraph.training.state import weight_names
from macgraph.training.v1.pretrained import SCRATCH

Architecture = Literal["planner", "end-to-end", "v1"]
Place = str | PathLike[str]


def train(
    out: Place,
    *,
    graph: Graph | Place | None = None,
    wordings: Sequence[Place] = (),
    data: Place | None = None,
    architecture: Architecture | None = None,
    start: Place | None = None,
    steps: int | None = None,
    batch_size: int = Recipe.batch_size,
    learning_rate: float | None = None,
    seed: int = 0,
    device: str = "auto",
    workers: int | None = None,
    resume: bool = False,
    replace: bool = False,
    drill: Sequence[str] = (),
    prepare: int | None = None,
    store: str | None = None,
    on_progress: Progress = quietly,
    inputs: Iterable[str | Path | None] = (),
) -> Report:
    """Trains a checkpoint into the folder `out`, and gives its scores "before" and "after".

    Each has, for each set of questions that training did not see, the shares `right`, `declined`
    and `wrong`, and how many were `asked`. The other architectures give only `right`.

    Args:
        graph: Learn to answer about this graph, or what `macgraph.load` makes of it.
        wordings: Files of your own wordings.
        data: Questions with their answers or plans. Some are kept aside, to be measured on.
        architecture: By default that of `start`, or of the run that is resumed; else the planner.
        start: The command's `--from`: a checkpoint's folder, or "scratch".
        drill: Transit families to practise as much as all the rest together.
        prepare: Only write so many prepared examples into `out`. There are then no scores.
        on_progress: Is told what is being done, how much of it is done, and how much there is.
        inputs: Paths that the caller has read, and that must not be among the files replaced.
    """
    for name, count in {"steps": steps, "batch_size": batch_size, "prepare": prepare}.items():
        if count is not None and count < 1:
            raise ModelError(f"{name} must be at least 1, not {count}")
    if not isinstance(graph, Graph | None):
        inputs, graph = [*inputs, Path(graph)], load_or_demo(graph, store=store)
    if graph and graph.is_live:
        raise ModelError("training reads the whole graph: load it without live=True")
    request = Request(
        Path(out),
        graph=graph,
        wordings=[Path(each) for each in wordings],
        data=None if data is None else Path(data),
        start=None if start is None else str(start),
        steps=steps,
        batch_size=batch_size,
        learning_rate=learning_rate,
        seed=seed,
        device=device,
        workers=workers,
        resume=resume,
        replace=replace,
        drill=drill,
        graph_paths=list(inputs),
        store=store,
    )
    match architecture or _architecture(request):
        case "planner" if prepare:
            planner.prepare(request, prepare, on_progress)
        case "planner":
            return planner.train(request, on_progress)
        case "v1" if prepare:
            v1.prepare(request, prepare, on_progress)
        case "v1":
            return v1.train(request, on_progress)
        case "end-to-end" if prepare:
            raise ModelError("--prepare writes plans, which the end-to-end network does not learn")
        case "end-to-end":
            return end_to_end.train(request, on_progress)
        case other:
            raise ModelError(f"{other!r} is none of {', '.join(get_args(Architecture))}")
    return {}


def _architecture(request: Request) -> Architecture:
    if request.resume and (state := request.out / STATE).exists():
        parts = {name.split(".")[0] for name in weight_names(state)}
        return "planner" if "decoder" in parts else "v1" if "tagger" in parts else "end-to-end"
    if request.start in (None, SCRATCH):
        return "planner"
    network = load_checkpoint(Path(str(request.start))).network
    if isinstance(network, EndToEnd):
        return "end-to-end"
    return "v1" if isinstance(network, Network) else "planner"
