"""Asks without a break while the graph is replaced and Neo4j is killed and restarted.

    python -m benchmarks.soak [--seconds 300] [--stations 2000]

Meanwhile other callers send costly batches, hang up on them, and stall. It fails on a wrong, stale
or slow answer, a 500, a needless 503, a slow switch, a stalled connection or abandoned work that
lives on, or growing memory.
"""

import argparse
import os
import re
import statistics
import sys
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from threading import Event, Lock

import httpx

import macgraph
from api.settings import Settings
from benchmarks.callers import COSTLY, GRID, STALLS, having_sent, last_words, posting
from benchmarks.serving import served
from graph_gen import generate_graph
from macgraph import Graph
from macgraph.store import Store, open_store
from tests.neo4j_server import PASSWORD, Neo4jServer

NAME = "soak"
CALLERS = ("single", "single", "batch", "verify")
MOST_SECONDS = 5
"""For an answer, for a replaced graph to be served, and for a 503."""
STALLED_AT_ONCE = 50
"""Connections, in each manner of stalling."""
MOST_GROWTH = 1.1

Pair = tuple[str, str]


@dataclass
class Report:
    counts: Counter[str] = field(default_factory=Counter)
    faults: list[str] = field(default_factory=list)
    restarts: int = 0
    lags: list[float] = field(default_factory=list)
    """Seconds from each replacement until it was served."""
    slowest_refusal: float = 0.0
    slowest_answer: float = 0.0
    longest_stall: float = 0.0
    megabytes: list[float] = field(default_factory=list)
    """The service's memory after each replacement, where the system tells it."""


class Soak:
    """Two versions of a graph take turns. The second lacks some links, so their answers differ."""

    def __init__(self, client: httpx.Client, store: Store, stations: int, pause: float) -> None:
        whole = generate_graph(stations, seed=1, style="british")
        self._graphs = [whole, replace(whole, edges=whole.edges.gather_every(2))]
        self._links = [_links(graph) for graph in self._graphs]
        self._pairs = sorted(self._links[0])
        self._client, self._store, self._pause = client, store, pause
        self._current = 0
        self._allowed = {0}
        """The versions that an answer may come from just now."""
        self._outage = False
        self._counting = Lock()
        self.report = Report()
        self.over = Event()
        store.save("grid", _grid(), replace=True)
        store.save(NAME, whole, replace=True)
        _wait_for(lambda: all(client.get(f"/v1/graphs/{it}").is_success for it in (NAME, "grid")))

    def replace_graph(self) -> None:
        self._allowed = {0, 1}
        self._current = 1 - self._current
        self._store.save(NAME, self._graphs[self._current], replace=True)
        saved, version = time.monotonic(), self._store.versions()[NAME]
        _wait_for(lambda: self._client.get(f"/v1/graphs/{NAME}").json()["version"] == version)
        self.report.lags.append(time.monotonic() - saved)
        self._allowed = {self._current}
        time.sleep(10 * self._pause + 0.5)
        self.report.megabytes += [it / 1e6 for it in self.metric("process_resident_memory_bytes")]

    def metric(self, name: str) -> list[float]:
        metrics = self._client.get("/metrics").text
        return [float(it) for it in re.findall(rf"^{name} (\S+)", metrics, re.MULTILINE)]

    def restart(self, neo4j: Neo4jServer) -> None:
        self._outage = True
        neo4j.kill()
        neo4j.start()
        check = {"question": _question(self._pairs[0]), "graph": NAME, "verify": True}
        _wait_for(lambda: self._client.post("/v1/ask", json=check).is_success)
        self._outage = False
        self.report.restarts += 1

    def keep_asking(self, manner: str, seed: int) -> None:
        rng = Random(seed)
        while not self.over.wait(self._pause):
            pairs = rng.sample(self._pairs, 20 if manner == "batch" else 1)
            questions = [_question(pair) for pair in pairs]
            allowed, outage, sent = self._allowed, self._outage, time.monotonic()
            if manner == "batch":
                body = {"questions": questions, "graph": NAME}
                response = self._client.post("/v1/ask/batch", json=body)
            else:
                body = {"question": questions[0], "graph": NAME, "verify": manner == "verify"}
                response = self._client.post("/v1/ask", json=body)
            seconds = time.monotonic() - sent

            with self._counting:
                if response.is_success:
                    replies = response.json().get("replies") or [response.json()]
                    self._judge(pairs, replies, allowed | self._allowed)
                    self.report.slowest_answer = max(self.report.slowest_answer, seconds)
                elif (
                    response.status_code == 503 and manner == "verify" and (outage or self._outage)
                ):
                    self.report.counts["refused while Neo4j was down"] += 1
                    self.report.slowest_refusal = max(self.report.slowest_refusal, seconds)
                else:
                    self.report.faults.append(f"{manner}: {response.text}")

    def keep_asking_too_much(self) -> None:
        """Waits out one costly question, and hangs up on the batches sent beside it."""
        batch = posting("/v1/ask/batch", questions=[COSTLY] * 7, graph="grid")
        while not self.over.is_set():
            with (
                having_sent(self._client.base_url, batch),
                having_sent(self._client.base_url, batch),
            ):
                response = self._client.post("/v1/ask", json={"question": COSTLY, "graph": "grid"})
            with self._counting:
                if response.is_success and response.json()["status"] == "too_costly":
                    self.report.counts.update({"too costly": 1, "batches abandoned": 2})
                else:
                    self.report.faults.append(f"costly: {response.text}")
            self.over.wait(200 * self._pause)

    def keep_stalling(self) -> None:
        while not self.over.is_set():
            began, starts = time.monotonic(), [*STALLS.values()] * STALLED_AT_ONCE
            for connection in [having_sent(self._client.base_url, start) for start in starts]:
                last_words(connection)
            with self._counting:
                self.report.counts["stalled connections closed"] += len(starts)
                self.report.longest_stall = max(self.report.longest_stall, time.monotonic() - began)

    def _judge(self, pairs: list[Pair], replies: list[dict], allowed: set[int]) -> None:
        """A whole batch must be true of one version."""
        given = {
            pair: reply["answer"]
            for pair, reply in zip(pairs, replies, strict=True)
            if reply["status"] == "answered"
        }
        truths = [{pair: pair in self._links[version] for pair in given} for version in allowed]
        checks = [reply["verified"] for reply in replies]
        if given not in truths or False in checks:
            self.report.faults.append(f"wrong: {given}, verified: {checks}")
        else:
            declined = len(pairs) - len(given)
            self.report.counts.update(
                right=len(given), declined=declined, verified=checks.count(True)
            )


def soak(url: str, neo4j: Neo4jServer, *, seconds: float, stations: int, pause: float) -> Report:
    """At least one round: replacements, a restart, and replacements again."""
    deadline = time.monotonic() + seconds
    with (
        httpx.Client(base_url=url, timeout=60, trust_env=False) as client,
        open_store(neo4j.uri) as store,
        ThreadPoolExecutor(len(CALLERS) + 2) as pool,
    ):
        run = Soak(client, store, stations, pause)
        callers = [pool.submit(run.keep_asking, manner, at) for at, manner in enumerate(CALLERS)]
        callers += [pool.submit(run.keep_asking_too_much), pool.submit(run.keep_stalling)]
        try:
            while not run.report.restarts or time.monotonic() < deadline:
                for _ in range(1 + int(seconds / 30)):
                    run.replace_graph()
                run.restart(neo4j)
                run.replace_graph()
        finally:
            run.over.set()
        for caller in callers:
            caller.result()
        _wait_for(lambda: run.metric("macgraph_jobs") == [0], MOST_SECONDS)
    return run.report


def _grid() -> Graph:
    with TemporaryDirectory() as folder:
        (path := Path(folder, "grid.csv")).write_text(GRID)
        return macgraph.load(path)


def _links(graph: Graph) -> set[Pair]:
    names = dict(graph.nodes.select("id", "name").iter_rows())
    links = graph.edges.filter(relation="link").select("source", "target").iter_rows()
    return {(min(names[a], names[b]), max(names[a], names[b])) for a, b in links}


def _question(pair: Pair) -> str:
    return "Is {} adjacent to {}?".format(*pair)


def _wait_for(holds: Callable[[], bool], seconds: float = 60) -> None:
    deadline = time.monotonic() + seconds
    while not holds():
        if time.monotonic() > deadline:
            raise TimeoutError("the service did not catch up")
        time.sleep(0.05)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seconds", type=float, default=300, help="the round under way finishes")
    parser.add_argument("--stations", type=int, default=2000)
    options = parser.parse_args()
    os.environ.update(NEO4J_USERNAME="neo4j", NEO4J_PASSWORD=PASSWORD, NEO4J_DATABASE="neo4j")
    with TemporaryDirectory() as folder:
        neo4j = Neo4jServer(Path(folder))
        neo4j.start()
        try:
            with served(["--store", neo4j.uri], Path(folder, "service.log")) as (url, _):
                report = soak(url, neo4j, **vars(options), pause=0.01)
        finally:
            neo4j.kill()

    print(", ".join(f"{count:,} {outcome}" for outcome, count in report.counts.items()))
    print(f"{len(report.lags)} replacements, each served within {max(report.lags):.1f} s")
    print(f"{report.restarts} restarts of Neo4j, each 503 within {report.slowest_refusal:.1f} s")
    print(f"each cheap request answered within {report.slowest_answer:.1f} s")
    print(f"each stalled connection closed within {report.longest_stall:.1f} s")
    if max(*report.lags, report.slowest_refusal, report.slowest_answer) > MOST_SECONDS:
        report.faults.append(f"a switch, a 503 or an answer took over {MOST_SECONDS} s")
    if report.longest_stall > Settings().read_seconds + MOST_SECONDS:
        report.faults.append("a stalled connection stayed open")
    if third := len(report.megabytes) // 3:  # The first third is left for caches to fill.
        before = statistics.median(report.megabytes[third:-third])
        after = statistics.median(report.megabytes[-third:])
        print(f"memory: {before:.0f} MB in the middle third, {after:.0f} MB in the last")
        if after > MOST_GROWTH * before:
            report.faults.append("memory grew")
    print(f"{len(report.faults)} faults", *report.faults[:10], sep="\n")
    sys.exit(bool(report.faults))


if __name__ == "__main__":
    main()
