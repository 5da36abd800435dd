"""The HTTP service's speed, as three ratios. It takes about two minutes.

    python -m benchmarks.service [--graph PATH] [--seconds 2.5] [--rounds 5] [--warm-up 15]

It starts a Neo4j server of its own. The sides take turns in short rounds, so a drift in machine
speed falls on all alike.
"""

import argparse
import asyncio
import os
import re
import statistics
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from itertools import count, cycle, islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple
from urllib.parse import urlsplit

import polars as pl

import macgraph
from benchmarks.callers import COSTLY, GRID, having_sent, posting
from benchmarks.serving import served
from benchmarks.speed import ADJACENT, fill, pairs
from graph_gen import generate_graph
from macgraph.formats.export.write import write_tables
from tests.neo4j_server import PASSWORD, Neo4jServer

CONNECTIONS = 32
BATCH = 1000
CYPHER_ROUTE = (sys.executable, "-m", "benchmarks.cypher_route")
WORDINGS = [
    "Is {a} adjacent to {b}?",
    "Is there a station called {a}?",
    "Which stations are next to {a}?",
    "Which lines serve {a}?",
    "Are {a} and {b} on the same line?",
    "Is {a} on the {line}?",
    "How many stations are on the {line}?",
    "How many stops is it from {a} to {b}?",
    "How do I get from {a} to {b}?",
    "What zone is {a} in?",
]


class Load(NamedTuple):
    url: str
    requests: Iterator[bytes]
    connections: int
    questions_each: int = 1
    is_beside_costly_batch: bool = False


@dataclass
class Tally:
    questions: int = 0
    seconds: float = 0
    latencies: list[float] = field(default_factory=list)

    @property
    def rate(self) -> float:
        return self.questions / self.seconds

    def centile(self, which: int) -> float:
        """In milliseconds."""
        return 1000 * statistics.quantiles(self.latencies, n=100, method="inclusive")[which - 1]


def mixed_questions(graph: macgraph.Graph) -> Iterator[str]:
    """The wordings in turn, each time with names drawn afresh."""
    stations, lines = (
        graph.nodes.filter(pl.col("kind") == kind)["name"].to_list() for kind in ("station", "line")
    )
    rng = Random(0)
    for wording in cycle(WORDINGS):
        a, b = rng.sample(stations, 2)
        yield wording.format(a=a, b=b, line=rng.choice(lines))


async def call(load: Load, until: float, tally: Tally) -> None:
    """Just enough HTTP. A full client would take more of the processor than the service does."""
    address = urlsplit(load.url)
    reader, writer = await asyncio.open_connection(address.hostname, address.port)
    with closing(writer):
        while time.perf_counter() < until:
            writer.write(next(load.requests))
            sent = time.perf_counter()
            head = await reader.readuntil(b"\r\n\r\n")
            [length] = re.findall(rb"content-length: (\d+)", head)
            body = await reader.readexactly(int(length))
            if not head.startswith(b"HTTP/1.1 200") or b'"too_costly"' in body:
                raise RuntimeError(body[:1000].decode())
            tally.latencies.append(time.perf_counter() - sent)
            tally.questions += load.questions_each


async def apply(load: Load, seconds: float, tally: Tally) -> None:
    with ExitStack() as beside:
        if load.is_beside_costly_batch:
            costly = posting("/v1/ask/batch", questions=[COSTLY] * 15, graph="grid")
            beside.enter_context(having_sent(load.url, costly))
        began = time.perf_counter()
        await asyncio.gather(*(call(load, began + seconds, tally) for _ in range(load.connections)))
        tally.seconds += time.perf_counter() - began
    await asyncio.sleep(0.1)  # For the costly batch to end.


def loads(graph: macgraph.Graph, url: str, cypher_url: str) -> dict[str, Load]:
    cases, questions = pairs(graph, 5000), mixed_questions(graph)
    by_cypher = (posting("/adjacent", a=a, b=b) for a, b in cycle(cases))
    asked = (posting("/v1/ask", question=WORDINGS[0].format(a=a, b=b)) for a, b in cycle(cases))
    mixed = (posting("/v1/ask", question=each) for each in questions)
    batches = (posting("/v1/ask/batch", questions=[*islice(questions, BATCH)]) for _ in count())
    return {
        "Cypher route": Load(cypher_url, by_cypher, CONNECTIONS),
        "adjacency": Load(url, asked, CONNECTIONS),
        "mixed": Load(url, mixed, CONNECTIONS),
        "mixed, in batches": Load(url, batches, 1, BATCH),
        "adjacency, alone": Load(url, asked, 1),
        "adjacency, beside a costly batch": Load(url, asked, 1, is_beside_costly_batch=True),
    }


async def measure(sides: dict[str, Load], seconds: float, rounds: int, warm_up: float) -> None:
    for name, load in sides.items():
        await apply(load, warm_up if name == "Cypher route" else seconds, Tally())
    tallies = defaultdict[str, Tally](Tally)
    for _ in range(rounds):
        for name, load in sides.items():
            await apply(load, seconds, tallies[name])

    print(f"{'':34}{'connections':>12}{'questions/s':>13}{'median ms':>11}{'p99 ms':>9}")
    for name, it in tallies.items():
        figures = f"{it.rate:13,.0f}{it.centile(50):11.1f}{it.centile(99):9.1f}"
        print(f"{name:34}{sides[name].connections:12}{figures}")
    cypher, adjacency, mixed, batches, alone, beside = tallies.values()
    ratios = {
        "POST /v1/ask a second / the Cypher route's": adjacency.rate / cypher.rate,
        "A batch's questions a second / single requests'": batches.rate / mixed.rate,
        "p99 beside a costly batch / p99 alone": beside.centile(99) / alone.centile(99),
    }
    print("", *(f"{name:50}{ratio:6.2f}" for name, ratio in ratios.items()), sep="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--graph", type=Path, help="default: 300 generated stations")
    parser.add_argument("--seconds", type=float, default=2.5, help="for each side in each round")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--warm-up", type=float, default=15, help="seconds, for Neo4j")
    given = parser.parse_args()
    with TemporaryDirectory() as temporary, ExitStack() as running:
        folder = Path(temporary)
        os.environ.update(MACGRAPH_STORE=str(folder / "store"), NEO4J_PASSWORD=PASSWORD)
        path, grid = given.graph or folder / "city", folder / "grid.csv"
        if given.graph is None:
            write_tables(generate_graph(300), path)
        grid.write_text(GRID)
        graph, neo4j = macgraph.load(path), Neo4jServer(folder)
        neo4j.start()
        running.callback(neo4j.kill)
        with neo4j.driver() as driver:
            fill(driver, graph)
        route = served([neo4j.uri, ADJACENT], folder / "route.log", CYPHER_ROUTE)
        cypher_url, _ = running.enter_context(route)
        url, _ = running.enter_context(served([f"city={path}", str(grid)], folder / "service.log"))
        sides = loads(graph, url, cypher_url)
        asyncio.run(measure(sides, given.seconds, given.rounds, given.warm_up))


if __name__ == "__main__":
    main()
