"""`macgraph.ask` beside hand-written Cypher on a local Neo4j, with networkx as the floor.

    python -m benchmarks.speed [GRAPH] [--stations 100000] [--warm-up 20000]

GRAPH is a small real map (default: a generated one of 300 stations). It starts a Neo4j server of
its own. The sides take turns in short rounds, so a drift in machine speed falls on all alike.
"""

import argparse
import statistics
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random

import neo4j
import networkx as nx

import macgraph
from graph_gen import generate_graph
from macgraph import Graph
from macgraph.model.checkpoint import load_checkpoint
from macgraph.reply.engine import Engine
from macgraph.reply.options import Options
from tests.neo4j_server import PASSWORD, Neo4jServer

Pair = tuple[str, str]
Side = Callable[[str, str], object]

ADJACENT = "RETURN EXISTS { (:Plain {name: $a})-[:LINK]-(:Plain {name: $b}) }"
EXISTS = "RETURN EXISTS { (:Plain {name: $a}) }"
ROUTE = """MATCH p = shortestPath((:Plain {name: $a})-[:LINK*0..]-(:Plain {name: $b}))
           RETURN [stop IN nodes(p) | stop.name]"""
QUESTIONS = {"Is {a} adjacent to {b}?": ADJACENT, "Is there a station called {a}?": EXISTS}


def links(graph: Graph) -> list[Pair]:
    name = dict(graph.nodes.select("id", "name").iter_rows())
    return [(name[a], name[b]) for a, b in graph.edges.select("source", "target").iter_rows()]


def pairs(graph: Graph, count: int, adjacent: float = 0.5) -> list[Pair]:
    rng, joined = Random(0), links(graph)
    return [
        rng.choice(joined)
        if rng.random() < adjacent
        else (rng.choice(joined)[0], rng.choice(joined)[1])
        for _ in range(count)
    ]


def fill(driver: neo4j.Driver, graph: Graph) -> None:
    def write(query: str, rows: Sequence[object]) -> None:
        for at in range(0, len(rows), 10_000):
            driver.execute_query(f"UNWIND $rows AS row {query}", rows=rows[at : at + 10_000])

    driver.execute_query("MATCH (n:Plain) DETACH DELETE n")
    driver.execute_query("CREATE CONSTRAINT IF NOT EXISTS FOR (n:Plain) REQUIRE n.name IS UNIQUE")
    joined = links(graph)
    write("CREATE (:Plain {name: row})", sorted({name for pair in joined for name in pair}))
    write(
        "MATCH (a:Plain {name: row[0]}), (b:Plain {name: row[1]}) CREATE (a)-[:LINK]->(b)", joined
    )


def race(title: str, sides: dict[str, tuple[Side, list[Pair]]]) -> None:
    """Prints each side's median, and its ratio to the first side's."""
    times: dict[str, list[float]] = {name: [] for name in sides}
    for turn in range(10):
        for name, (side, cases) in sides.items():
            for case in cases[turn::10]:
                start = time.perf_counter()
                side(*case)
                times[name].append(time.perf_counter() - start)
    medians = {name: statistics.median(each) for name, each in times.items()}
    print(title)
    for name, median in medians.items():
        print(
            f"  {name:34}{median * 1000:9.3f} ms{median / next(iter(medians.values())):8.2f} x",
            flush=True,
        )


def asking(graph: Graph, wording: str) -> Side:
    return lambda a, b: macgraph.ask(wording.format(a=a, b=b), graph).answer


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("graph", nargs="?", type=Path)
    parser.add_argument("--stations", type=int, default=100_000)
    parser.add_argument("--warm-up", type=int, default=20_000)
    given = parser.parse_args()
    small = macgraph.load(given.graph) if given.graph else generate_graph(300)
    medium = generate_graph(given.stations)

    with tempfile.TemporaryDirectory() as folder:
        server = Neo4jServer(Path(folder))
        server.start()
        try:
            with neo4j.GraphDatabase.driver(server.uri, auth=("neo4j", PASSWORD)) as driver:
                against_cypher(driver, small, medium, given.warm_up)
        finally:
            server.kill()


def against_cypher(driver: neo4j.Driver, small: Graph, medium: Graph, warm_up: int) -> None:
    def cypher(query: str) -> Side:
        return lambda a, b: driver.execute_query(query, a=a, b=b, database_="neo4j").records

    fill(driver, small)
    floor, cases = nx.Graph(links(small)), pairs(small, 500)
    uncached = Engine(load_checkpoint(to_serve=True), cache_size=0)
    for (wording, query), by_networkx in zip(
        QUESTIONS.items(), (floor.has_edge, lambda a, _: a in floor), strict=True
    ):
        for case in pairs(small, warm_up // 2):
            cypher(query)(*case)

        def as_if_new(a: str, b: str, wording: str = wording) -> object:
            return uncached.answer([wording.format(a=a, b=b)], small, Options())

        sides = {
            "Cypher": cypher(query),
            "macgraph, a wording seen before": asking(small, wording),
            "macgraph, a new wording": as_if_new,
            "networkx": by_networkx,
        }
        race(wording, {name: (side, cases) for name, side in sides.items()})

    fill(driver, medium)
    floor, wording = nx.Graph(links(medium)), "How do I get from {a} to {b}?"
    cases = [pair for pair in pairs(medium, 100, adjacent=0) if nx.has_path(floor, *pair)]
    for case in cases * 2:
        cypher(ROUTE)(*case)
    sides = {
        "Cypher": cypher(ROUTE),
        "macgraph": asking(medium, wording),
        "networkx": lambda a, b: nx.shortest_path(floor, a, b),
    }
    race(
        f"{wording} on {len(medium.nodes):,} nodes",
        {name: (side, cases) for name, side in sides.items()},
    )


if __name__ == "__main__":
    main()
