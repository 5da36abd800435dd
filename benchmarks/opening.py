"""Opening a stored graph, and one whole `macgraph ask`, beside an earlier commit.

    python -m benchmarks.opening [GRAPH] [--against 90f2931] [--large 1000000]

GRAPH is a small real map to ask about (default: the demo). Each figure is from a fresh process.
"""

import argparse
import compileall
import io
import os
import statistics
import subprocess
import sys
import tarfile
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from benchmarks.speed import QUESTIONS, asking, pairs, race
from graph_gen import generate_graph
from macgraph import Graph
from macgraph.store import open_store

HERE = Path(__file__).parent.parent
RELEASE = "90f2931"
ROUNDS = 5
# A child starts with its parent's peak in `ru_maxrss`, so it has to read its own.
MEASURED = """
import atexit, sys, time
peak = lambda: next(line for line in open("/proc/self/status") if "VmHWM" in line).split()[1]
atexit.register(lambda: print(peak()))
"""
ASK = "import api.cli; api.cli.main()"
OPEN = """
import macgraph.asking, macgraph.loading
start = time.perf_counter()
macgraph.asking.prepare(macgraph.load(sys.argv[1], store=sys.argv[2]))
print(time.perf_counter() - start)
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:6.2f} s {self.megabytes:6,.0f} MB"

    def against(self, other: "Cost") -> str:
        time, memory = (ours / theirs for ours, theirs in zip(self, other, strict=True))
        return f"{time:.2f} x the time, {memory:.2f} x the memory"


def checkout(commit: str, folder: Path) -> Path:
    archive = subprocess.check_output(["git", "-C", HERE, "archive", commit])
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    return folder


def cost_of(script: str, tree: Path, *arguments: str | Path) -> Cost:
    """OPEN times itself, from after its imports. Any other is timed whole."""
    command, start = [sys.executable, "-c", MEASURED + script, *arguments], time.perf_counter()
    *_, last, peak = subprocess.check_output(
        command, cwd=tree, env=os.environ | {"PYTHONPATH": str(tree)}
    ).splitlines()
    return Cost(float(last) if script == OPEN else time.perf_counter() - start, int(peak) / 1000)


def show(title: str, earlier: Cost, present: Cost) -> None:
    print(
        f"{title}\n  earlier {earlier}\n  present {present}   {present.against(earlier)}",
        flush=True,
    )


def one_question(trees: list[Path], graph: Path | None) -> None:
    asked = ["ask", "Which line has the most stations?", *(["--graph", graph] if graph else [])]
    rounds = [[cost_of(ASK, tree, *asked) for tree in trees] for _ in range(ROUNDS)]
    sides = (zip(*costs, strict=True) for costs in zip(*rounds, strict=True))
    show("One macgraph ask", *(Cost(*map(statistics.median, each)) for each in sides))


def opening(trees: list[Path], graphs: list[Graph], store: Path) -> None:
    present = []
    for graph in graphs:
        open_store(store).save("city", graph, replace=True)
        earlier, cost = (cost_of(OPEN, tree, "city", store) for tree in trees)
        show(f"Opening {len(graph.nodes):,} nodes", earlier, cost)
        present.append(cost)
    print(f"The larger against the smaller: {present[-1].against(present[0])}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("graph", nargs="?", type=lambda path: Path(path).resolve())
    parser.add_argument("--against", default=RELEASE, metavar="COMMIT")
    parser.add_argument("--large", type=int, default=1_000_000)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        trees = [checkout(given.against, Path(folder, "earlier")), HERE]
        for package in (tree / name for tree in trees for name in ("api", "graph_gen", "macgraph")):
            compileall.compile_dir(package, quiet=1)  # As an installer would.
        one_question(trees, given.graph)
        graphs = [generate_graph(size) for size in (300, given.large // 10, given.large)]
        opening(trees, graphs[1:], Path(folder, "store"))
    for wording in QUESTIONS:
        sides = {
            f"{len(it.nodes):,} nodes": (asking(it, wording), pairs(it, 500)) for it in graphs[::2]
        }
        race(wording, sides)


if __name__ == "__main__":
    main()
