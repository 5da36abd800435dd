"""Speed and memory of the generator, on one core.

    python benchmarks/generation.py [--count 20000] [--stations 1000000] [--graph examples/staff]

Each job runs in a fresh process. Its time is CPU time, less Python's start and the imports.
"""

import argparse
import os
import resource
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from multiprocessing import get_context
from pathlib import Path

import macgraph
from graph_gen import DatasetOptions, generate_dataset, generate_graph
from macgraph.formats.export.write import write_tables

LOOK_UPS = (
    *("exists", "line_exists", "adjacent", "adjacent_on_line", "neighbours"),
    *("neighbour_count", "lines_of", "line_count", "on_line", "same_line"),
)


def dataset(options: DatasetOptions, graph: str | None = None) -> str:
    count, own = options.count, macgraph.load(graph) if graph else None
    with tempfile.TemporaryDirectory() as folder:
        start = time.process_time()
        generate_dataset(folder, options, graph=own)
        seconds = time.process_time() - start
        size = sum(path.stat().st_size for path in Path(folder).rglob("*.jsonl"))
    return f"{count / seconds:,.0f} a second, {size / count / 1000:.1f} kB each, {peak_memory()}"


def network(stations: int) -> str:
    with tempfile.TemporaryDirectory() as folder:
        start = time.process_time()
        write_tables(generate_graph(stations), folder)
        return f"{time.process_time() - start:.1f} s, {peak_memory()}"


def peak_memory() -> str:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return f"peak {peak / (2**20 if sys.platform == 'darwin' else 2**10):,.0f} MB"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--count", type=int, default=20_000)
    parser.add_argument("--stations", type=int, default=1_000_000)
    parser.add_argument("--graph", default="examples/staff")
    arguments = parser.parse_args()
    count, stations = arguments.count, arguments.stations

    os.environ["POLARS_MAX_THREADS"] = "1"
    large, few = DatasetOptions(count, stations=(300, 300)), count // 4
    jobs = {
        "Ten look-up families, 300 stations": (dataset, replace(large, families=LOOK_UPS, depth=0)),
        "All families, 300 stations": (dataset, large),
        "The same, rough": (dataset, replace(large, count=few, rough=True)),
        "All families, 20 to 100 stations": (dataset, DatasetOptions(count)),
        "All shipped domains": (dataset, DatasetOptions(few, domains=("all",))),
        arguments.graph: (dataset, DatasetOptions(few), arguments.graph),
        f"A network of {stations:,} stations": (network, stations),
    }
    for name, job in jobs.items():
        with ProcessPoolExecutor(1, get_context("spawn")) as pool:
            print(f"{name}: {pool.submit(*job).result()}", flush=True)


if __name__ == "__main__":
    main()
