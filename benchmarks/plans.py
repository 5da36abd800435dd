"""Plans on large networks, beside networkx and hand-written Cypher on a local Neo4j.

    python -m benchmarks.plans [--stations 100000] [--large 1000000]

It starts a Neo4j server of its own. The sides take turns, and must give the same answers.
`--large 0` leaves out the last part, which times each plan on a network of that size.
"""

import argparse
import json
import statistics
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from random import Random

import neo4j
import networkx as nx
import numpy as np
import polars as pl

import macgraph
from benchmarks.speed import links, pairs, race
from graph_gen import generate_graph
from macgraph import Graph
from macgraph.asking import prepare
from macgraph.reply.options import DEFAULTS
from tests.neo4j_server import Neo4jServer

ROUTES = {
    "A fastest route": 'find("station", {a}).route(find("station", {b}), by="time")',
    "Fewest changes": 'find("station", {a}).route(find("station", {b}), by="changes")',
}
# Each has a plan and a query with the same answer, which differ from case to case by `a`.
TABLE_WORK = {
    "A filter": (
        'all("station").where(it.footfall > {a} and it.size == "small")',
        """MATCH (s:Plain) WHERE s.footfall > $a AND s.size = "small"
           WITH s.name AS name ORDER BY name RETURN collect(name)""",
    ),
    "A ranking": (
        'all("station").where(it.footfall < {a}).descending(it.footfall, count=10)',
        """MATCH (s:Plain) WHERE s.footfall < $a
           WITH s ORDER BY s.footfall DESC LIMIT 10 RETURN collect(s.name)""",
    ),
    "A grouped count": (
        'all("station").where(it.footfall < {a}).groups(it.architecture).table()',
        """MATCH (s:Plain) WHERE s.footfall < $a
           WITH s.architecture AS style, count(*) AS stations ORDER BY style
           RETURN collect([style, stations])""",
    ),
}
CASES, CASES_WHEN_LARGE, WARM_UP = 100, 10, 3


def network(stations: int) -> Graph:
    """A generated one, with a time on each link and a different footfall at each node."""
    graph, rng = generate_graph(stations), np.random.default_rng(0)
    return replace(
        graph,
        nodes=graph.nodes.with_columns(footfall=rng.permutation(len(graph.nodes))),
        edges=graph.edges.with_columns(time=rng.integers(2, 13, len(graph.edges)) / 2),
    )


def bounds(graph: Graph, count: int) -> list[tuple[int, None]]:
    """Footfalls that about a twentieth of the stations are above."""
    rng = Random(0)
    return [(int(len(graph.nodes) * rng.uniform(0.94, 0.96)), None) for _ in range(count)]


def planned(graph: Graph, plan: str) -> Callable[[object, object], object]:
    def answer(a: object, b: object) -> object:
        text = plan.format(a=json.dumps(a), b=json.dumps(b))
        # A long budget, so that a miss is a figure.
        reply = macgraph.ask("", graph, plan=text, budget=600)
        assert reply.status == "answered", reply.text
        return reply.answer

    return answer


def against_networkx(graph: Graph) -> None:
    floor = nx.DiGraph()
    # Of parallel links the quickest is added last, and so is the one kept.
    edges = graph.edges.sort("time", descending=True)
    ends = links(replace(graph, edges=edges))
    for (a, b), minutes, is_one_way in zip(ends, edges["time"], edges["directed"], strict=True):
        floor.add_edges_from([(a, b)] if is_one_way else [(a, b), (b, a)], weight=minutes)
    cases = [pair for pair in pairs(graph, CASES, adjacent=0) if nx.has_path(floor, *pair)]
    sides = {
        "networkx": lambda a, b: nx.bidirectional_dijkstra(floor, a, b)[1],
        "macgraph": planned(graph, ROUTES["A fastest route"]),
    }
    for case in cases[:WARM_UP]:
        assert len({nx.path_weight(floor, side(*case), "weight") for side in sides.values()}) == 1
    race("A fastest route", {name: (side, cases) for name, side in sides.items()})


def against_cypher(driver: neo4j.Driver, graph: Graph) -> None:
    stations = graph.nodes.filter(pl.col("kind") == "station")
    for batch in stations.select("name", "footfall", "size", "architecture").iter_slices(10_000):
        driver.execute_query(
            "UNWIND $rows AS row CREATE (s:Plain) SET s = row", rows=batch.to_dicts()
        )
    for column in ("footfall", "size", "architecture"):
        driver.execute_query(f"CREATE INDEX FOR (s:Plain) ON (s.{column})")
    driver.execute_query("CALL db.awaitIndexes()")
    cases = bounds(graph, CASES)
    for title, (plan, query) in TABLE_WORK.items():

        def cypher(a: object, _: object, query: str = query) -> object:
            return driver.execute_query(query, a=a, database_="neo4j").records[0][0]

        sides = {"Cypher": cypher, "macgraph": planned(graph, plan)}
        for case in cases:  # This also warms the server up.
            assert sides["Cypher"](*case) == sides["macgraph"](*case)
        race(title, {name: (side, cases) for name, side in sides.items()})


def within_budget(graph: Graph) -> None:
    prepare(graph)
    journeys, footfalls = (
        pairs(graph, CASES_WHEN_LARGE, adjacent=0),
        bounds(graph, CASES_WHEN_LARGE),
    )
    work = {title: (plan, journeys) for title, plan in ROUTES.items()}
    work |= {title: (plan, footfalls) for title, (plan, _) in TABLE_WORK.items()}
    print(f"On {len(graph.nodes):,} nodes, where the default budget is {DEFAULTS.budget} s")
    for title, (plan, cases) in work.items():
        # The budget is by the clock; processor time shows what a busy machine has added to that.
        seconds: dict[str, list[float]] = {"clock": [], "processor": []}
        for case in cases:
            start, used = time.perf_counter(), time.process_time()
            planned(graph, plan)(*case)
            seconds["clock"].append(time.perf_counter() - start)
            seconds["processor"].append(time.process_time() - used)
        for by, each in seconds.items():
            median, slowest = statistics.median(each), max(each)
            print(f"  {title:18}{by:10} median {median:.3f} s, slowest {slowest:.3f} s", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--stations", type=int, default=100_000)
    parser.add_argument("--large", type=int, default=1_000_000)
    given = parser.parse_args()
    graph = network(given.stations)
    against_networkx(graph)
    with tempfile.TemporaryDirectory() as folder:
        server = Neo4jServer(Path(folder), heap="2g", java_options="")
        server.start()
        try:
            with server.driver() as driver:
                against_cypher(driver, graph)
        finally:
            server.kill()
    if given.large:
        within_budget(network(given.large))


if __name__ == "__main__":
    main()
