"""The end-to-end network's accuracy on fresh networks, in plain wordings, through `ask`.

python -m benchmarks.end_to_end
"""

import argparse
import time
from collections import Counter
from random import Random

import macgraph
from graph_gen import generate_graph
from graph_gen.grammar.grammar import plain_grammar
from graph_gen.grammar.questions import Questioner

SIZES = (20, 350, 6400)
QUESTIONS = {
    "exists": 1000,
    "adjacent": 1000,
    "adjacent_on_line": 200,
    "on_line": 200,
    "same_line": 200,
}
NETWORKS = 5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="end-to-end")
    model, rng = parser.parse_args().model, Random(0)
    for size in SIZES:
        graphs = [generate_graph(size, seed=size + number) for number in range(NETWORKS)]
        for family, count in QUESTIONS.items():
            verdicts, seconds = Counter[str](), 0.0
            for graph in graphs:
                questioner = Questioner(graph, plain_grammar(), families=[family], depth=0)
                for question, truth in (questioner.ask(rng) for _ in range(count // NETWORKS)):
                    started = time.process_time()
                    reply = macgraph.ask(question.text, graph, model=model)
                    seconds += time.process_time() - started
                    mark = "right" if reply.answer is truth.answer else "wrong"
                    verdicts[mark if reply.status == "answered" else "declined"] += 1
            each = f"{1000 * seconds / count:.1f} ms each"
            print(f"{size:>6,} {family:18}{dict(verdicts)}, {each}", flush=True)


if __name__ == "__main__":
    main()
