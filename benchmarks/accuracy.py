"""Balanced existence and adjacency questions from the grammar, on fresh networks of each size.

python benchmarks/accuracy.py [--questions 2000]
"""

import argparse
from collections import Counter
from random import Random

from graph_gen import generate_graph
from graph_gen.grammar.questions import Questioner
from macgraph.asking import ask_many


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--questions", type=int, default=2000)
    parser.add_argument("--show", action="store_true", help="print the misses")
    given = parser.parse_args()
    for stations, networks in ((20, 20), (400, 10), (10_000, 4)):
        rng, verdicts = Random(stations), Counter[str]()
        for _ in range(networks):
            graph = generate_graph(stations, seed=rng.getrandbits(60))
            questioner = Questioner(graph, families=["exists", "adjacent"])
            asked = [questioner.ask(rng) for _ in range(given.questions // networks)]
            replies = ask_many([question.text for question, _ in asked], graph)
            for reply, (question, truth) in zip(replies, asked, strict=True):
                if reply.answer is truth.answer:
                    verdict = "right"
                elif reply.status == "answered":
                    verdict = "wrong"
                else:
                    verdict = "declined"
                verdicts[verdict] += 1
                if given.show and verdict != "right":
                    said = f"{reply.status} {reply.confidence} {reply.reading}"
                    print(f"  {verdict}: {question.text} -> {said}")
        shares = (
            f"{name} {verdicts[name] / verdicts.total():.2%}"
            for name in ("right", "declined", "wrong")
        )
        print(f"{stations:6,} stations: {', '.join(shares)}")


if __name__ == "__main__":
    main()
