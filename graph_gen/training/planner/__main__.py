"""Trains the planner: python -m graph_gen.training.planner OUT, by itself or under torchrun."""

import argparse
import json
import sys
from pathlib import Path

from graph_gen.training.planner.run import prepare, train_planner
from macgraph.errors import MacGraphError
from macgraph.training.devices import pick_device
from macgraph.training.loop import Recipe
from macgraph.training.planner.course import BATCH_SIZE, LEARNING_RATE


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="a folder; a run that it holds is resumed")
    work = parser.add_mutually_exclusive_group(required=True)
    work.add_argument("--steps", type=int)
    work.add_argument("--prepare", type=int, metavar="N", help="only write N prepared examples")
    parser.add_argument("--from", dest="start", type=Path, help="a planner; by default, MiniLM")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--batch-size", type=int, default=BATCH_SIZE, help="for each process")
    parser.add_argument("--learning-rate", type=float, default=LEARNING_RATE)
    parser.add_argument("--device", default="auto")
    given = parser.parse_args()
    if given.prepare:
        prepare(given.out, given.prepare)
        return
    recipe = Recipe(given.steps, given.batch_size, given.learning_rate, given.seed)
    train_planner(
        given.out,
        given.start,
        recipe,
        pick_device(given.device),
        lambda row: print(json.dumps(row), flush=True),
    )


if __name__ == "__main__":
    try:
        main()
    except MacGraphError as error:
        sys.exit(f"Error: {error}")
