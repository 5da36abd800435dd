"""The HTTP service's throughput, latency and start-up time.

python -m benchmarks.service [--graph PATH] [--seconds 10] [--workers 1]
"""

import argparse
import asyncio
import json
import os
import re
import statistics
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

import polars as pl

import macgraph
from benchmarks.serving import served
from graph_gen import generate_graph
from macgraph.formats.export.write import write_tables

CONNECTIONS = 32
BATCH = 1000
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


class Connection:
    """Just enough HTTP. A full client would take more of the processor than the service does."""

    @classmethod
    async def open(cls, url: str) -> "Connection":
        address = urlsplit(url)
        return cls(*await asyncio.open_connection(address.hostname, address.port))

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer

    async def post(self, path: str, content: object) -> tuple[int, bytes]:
        body = json.dumps(content).encode()
        head = f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
        self._writer.write(f"{head}Content-Length: {len(body)}\r\n\r\n".encode() + body)
        headers = await self._reader.readuntil(b"\r\n\r\n")
        [length] = re.findall(rb"content-length: (\d+)", headers)
        return int(headers[9:12]), await self._reader.readexactly(int(length))

    def close(self) -> None:
        self._writer.close()


def mixed_questions(graph: macgraph.Graph) -> Iterator[str]:
    """The wordings in turn, each time with names drawn afresh."""
    stations, lines = (
        graph.nodes.filter(pl.col("kind") == kind)["name"].to_list() for kind in ("station", "line")
    )
    rng = Random(0)
    for wording in cycle(WORDINGS):
        a, b = rng.sample(stations, 2)
        yield wording.format(a=a, b=b, line=rng.choice(lines))


async def ask_singly(url: str, questions: Iterator[str], seconds: float) -> str:
    latencies: list[float] = []
    outcomes: Counter[str] = Counter()
    began = time.perf_counter()

    async def caller() -> None:
        connection = await Connection.open(url)
        while (sent := time.perf_counter()) < began + seconds:
            code, body = await connection.post("/v1/ask", {"question": next(questions)})
            latencies.append(1000 * (time.perf_counter() - sent))
            outcomes[json.loads(body)["status"] if code == 200 else "errors"] += 1
        connection.close()

    await asyncio.gather(*(caller() for _ in range(CONNECTIONS)))
    rate = len(latencies) / (time.perf_counter() - began)
    centiles = statistics.quantiles(latencies, n=100)
    return (
        f"{rate:,.0f} a second, median {centiles[49]:.0f} ms, p99 {centiles[98]:.0f} ms, "
        f"{outcomes['errors']} errors, {outcomes['answered'] / len(latencies):.1%} answered"
    )


async def ask_in_batches(url: str, questions: Iterator[str], seconds: float) -> str:
    connection = await Connection.open(url)
    asked, spent = 0, 0.0
    while spent < seconds:
        batch = {"questions": [next(questions) for _ in range(BATCH)]}
        sent = time.perf_counter()
        code, body = await connection.post("/v1/ask/batch", batch)
        spent += time.perf_counter() - sent
        if code != 200:
            raise RuntimeError(body.decode())
        asked += len(json.loads(body)["replies"])
    connection.close()
    return f"{asked / spent:,.0f} questions a second"


async def ask_once(url: str, question: str) -> None:
    connection = await Connection.open(url)
    code, body = await connection.post("/v1/ask", {"question": question})
    connection.close()
    if code != 200:
        raise RuntimeError(body.decode())


def seconds_for(*arguments: str) -> float:
    """The median time of a Python process."""
    times = []
    for _ in range(3):
        began = time.perf_counter()
        subprocess.run([sys.executable, *arguments], check=True, capture_output=True)
        times.append(time.perf_counter() - began)
    return statistics.median(times)


def measure(path: Path, seconds: float, workers: int, log: Path) -> dict[str, str]:
    questions = mixed_questions(macgraph.load(path))
    # os._exit leaves out the time that these libraries take to shut down, as the service's does.
    imports = seconds_for("-c", "import os, spacy, torch; os._exit(0)")
    helping = seconds_for("-m", "macgraph", "--help")
    began = time.perf_counter()
    with served([str(path), "--workers", str(workers)], log) as (url, _):
        asyncio.run(ask_once(url, next(questions)))
        first = time.perf_counter() - began
        asyncio.run(ask_singly(url, questions, seconds / 5))
        singly = asyncio.run(ask_singly(url, questions, seconds))
        in_batches = asyncio.run(ask_in_batches(url, questions, seconds))
    return {
        f"POST /v1/ask, {CONNECTIONS} connections": singly,
        f"POST /v1/ask/batch, {BATCH:,} at a time": in_batches,
        "Start to first answer": f"{first - imports:.2f} s beyond {imports:.2f} s of imports",
        "macgraph --help": f"{helping:.2f} s",
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--graph", type=Path, help="default: 300 generated stations")
    parser.add_argument("--seconds", type=float, default=10)
    parser.add_argument("--workers", type=int, default=1)
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        os.environ["MACGRAPH_STORE"] = str(Path(folder, "store"))
        path = options.graph or Path(folder, "city")
        if options.graph is None:
            write_tables(generate_graph(300), path)
        figures = measure(path, options.seconds, options.workers, Path(folder, "log"))
    for name, figure in figures.items():
        print(f"{name:38} {figure}")


if __name__ == "__main__":
    main()
