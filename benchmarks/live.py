"""A large graph left in Neo4j: the service's memory, and a one-hop question beside its Cypher.

    python -m benchmarks.live [--nodes 1000000] [--questions 500]

It starts a Neo4j server of its own, and fills it with ten relationships for each node. Questions
are about random films, and the two sides take turns to go first. The Cypher is indexed, and goes
through the driver's `execute_query`. Memory is read from Linux's /proc.
"""

import argparse
import os
import re
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from random import Random

import httpx
import neo4j

import macgraph
from benchmarks.serving import served
from tests.neo4j_server import PASSWORD, Neo4jServer

BATCH, PARTS = 20_000, 20
SYLLABLES = [first + vowel for first in "bdfgklmnprstvz" for vowel in "aeiou"]
QUESTION = "Who acted in {}?"
BY_HAND = "MATCH (:Film {title: $title})<-[:ACTED_IN]-(p) RETURN DISTINCT p.name ORDER BY p.name"
Side = Callable[[str], list[str]]


def made_up_names(count: int, rng: Random) -> list[str]:
    """All different, with few first words and many second ones, as people's names have."""
    names: dict[str, None] = {}
    while len(names) < count:
        words = ("".join(rng.choices(SYLLABLES, k=length)) for length in (2, 3))
        names[" ".join(words).title()] = None
    return list(names)


def fill(session: neo4j.Session, names: list[str], rng: Random) -> list[str]:
    """Half of the nodes are films, whose titles it gives, and each person acted in twenty."""

    def create(label: str, key: str, its: list[str]) -> list[int]:
        query = f"""UNWIND $names AS it CREATE (n:{label} {{{key}: it}})
                    SET n.year = 1940 + toInteger(80 * rand()) RETURN collect(id(n))"""
        batches = (its[start : start + BATCH] for start in range(0, len(its), BATCH))
        numbers = [it for batch in batches for it in session.run(query, names=batch).value()[0]]
        session.run(f"CREATE INDEX FOR (n:{label}) ON (n.{key})").consume()
        return numbers

    films, people = create("Film", "title", names[::2]), create("Person", "name", names[1::2])
    cast = """UNWIND $careers AS career MATCH (person) WHERE id(person) = career[0]
              UNWIND range(1, size(career) - 1) AS part MATCH (film) WHERE id(film) = career[part]
              CREATE (person)-[:ACTED_IN {fee: part}]->(film)"""
    for start in range(0, len(people), BATCH // PARTS):
        some = people[start : start + BATCH // PARTS]
        session.run(cast, careers=[[it, *rng.choices(films, k=PARTS)] for it in some]).consume()
    session.run("CALL db.awaitIndexes(3600)").consume()
    return names[::2]


def medians(sides: dict[str, Side], titles: list[str]) -> dict[str, float]:
    """In milliseconds, over the second half. The first warms both ends up."""
    times: dict[str, list[float]] = {name: [] for name in sides}
    for turn, title in enumerate(titles):
        answers = []
        for name in list(sides)[:: 1 if turn % 2 else -1]:
            start = time.perf_counter()
            answers.append(sides[name](title))
            times[name].append((time.perf_counter() - start) * 1000)
        assert all(each == answers[0] for each in answers), (title, answers)
    return {name: statistics.median(each[len(each) // 2 :]) for name, each in times.items()}


def compare(what: str, side: Side, driver: neo4j.Driver, titles: list[str]) -> None:
    def by_hand(title: str) -> list[str]:
        found = driver.execute_query(BY_HAND, title=title, database_="neo4j", routing_="r")
        return [name for (name,) in found.records]

    hand, ours = medians({"by hand": by_hand, what: side}, titles).values()
    print(f"{what}: {ours:.2f} ms, by hand {hand:.2f} ms, ratio {ours / hand:.2f}")


def memory(process: int) -> str:
    status = Path(f"/proc/{process}/status").read_text()
    now, peak = (int(re.findall(rf"{it}:\s+(\d+)", status)[0]) * 1024 for it in ("VmRSS", "VmHWM"))
    return f"{now / 1e6:,.0f} MB, at most {peak / 1e6:,.0f} MB"


def as_a_service(uri: str, driver: neo4j.Driver, titles: list[str], log: Path) -> None:
    start = time.perf_counter()
    with (
        served([f"films={uri}", "--live"], log, patience=3600) as (address, process),
        httpx.Client(base_url=address, trust_env=False, timeout=60) as client,
    ):
        print(f"ready after {time.perf_counter() - start:.0f} s")

        def ask(title: str) -> list[str]:
            return client.post("/v1/ask", json={"question": QUESTION.format(title)}).json()[
                "answer"
            ]

        compare("POST /v1/ask", ask, driver, titles)
        print(f"memory: {memory(process.pid)}")

        first = client.get("/v1/graphs/films").json()["version"]
        driver.execute_query("CREATE (:Film {title: 'A Late Arrival'})")
        while client.get("/v1/graphs/films").json()["version"] == first:
            time.sleep(1)
        time.sleep(5)  # Polars hands memory back over a few seconds.
        print(f"memory once the names were read again: {memory(process.pid)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nodes", type=int, default=1_000_000)
    parser.add_argument("--questions", type=int, default=500)
    arguments, rng = parser.parse_args(), Random(0)

    with tempfile.TemporaryDirectory() as home:
        os.environ.update(NEO4J_USERNAME="neo4j", NEO4J_PASSWORD=PASSWORD, NEO4J_DATABASE="neo4j")
        os.environ.update(MACGRAPH_STORE=f"{home}/store", MACGRAPH_BUDGET="60")
        os.environ.update(MACGRAPH_THRESHOLD="0")  # Every answer is checked against the query's.
        server = Neo4jServer(Path(home), heap="3g", java_options="")
        server.start()
        try:
            with server.driver() as driver, driver.session(database="neo4j") as session:
                titles = fill(session, made_up_names(arguments.nodes, rng), rng)
                sizes = session.run("RETURN COUNT { () }, COUNT { ()-->() }").single(strict=True)
                print("{:,} nodes, {:,} relationships".format(*sizes))
                uri, count = server.uri, 2 * arguments.questions
                as_a_service(uri, driver, rng.choices(titles, k=count), Path(home, "log"))

                graph = macgraph.load(uri, live=True)

                def ask(title: str) -> list[str]:
                    return macgraph.ask(QUESTION.format(title), graph, budget=60).answer

                compare("macgraph.ask", ask, driver, rng.choices(titles, k=count))
        finally:
            server.kill()


if __name__ == "__main__":
    main()
