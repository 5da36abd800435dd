"""Trains the planner: python -m graph_gen.training.planner OUT, by itself or under torchrun."""

import argparse
import json
import sys
from pathlib import Path

from graph_gen.training.planner.run import train_planner
from macgraph.errors import MacGraphError
from macgraph.training.devices import pick_device
from macgraph.training.loop import Recipe


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="a folder; a run that it holds is resumed")
    parser.add_argument("--steps", type=int, required=True)
    parser.add_argument("--batch-size", type=int, default=32, help="for each process")
    parser.add_argument("--learning-rate", type=float, default=1.2e-3)
    parser.add_argument("--device", default="auto")
    given = parser.parse_args()
    recipe = Recipe(given.steps, given.batch_size, given.learning_rate)
    train_planner(
        given.out, recipe, pick_device(given.device), lambda row: print(json.dumps(row), flush=True)
    )


if __name__ == "__main__":
    try:
        main()
    except MacGraphError as error:
        sys.exit(f"Error: {error}")
