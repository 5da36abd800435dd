"""Trains on prepared examples with nothing but PyTorch, NumPy and safetensors installed.

python -m macgraph.training prepared/examples.jsonl --out model --steps 2000
"""

import argparse
import json
import sys
from pathlib import Path

from macgraph.errors import MacGraphError
from macgraph.model.v1.checkpoint import SHIPPED, Checkpoint, load_checkpoint
from macgraph.output.record import digest
from macgraph.training import run_files
from macgraph.training.devices import is_first_process, pick_device
from macgraph.training.loop import SAVE_EVERY, Recipe, fit
from macgraph.training.v1.course import Course
from macgraph.training.v1.examples import Listed, read_examples
from macgraph.training.v1.pretrained import SCRATCH, untrained


def main() -> None:
    given = _arguments()
    run_files.check_folder(given.out, inputs=[given.examples])
    examples = read_examples(given.examples)
    is_from_scratch = given.start == SCRATCH
    start = load_checkpoint(SHIPPED if is_from_scratch else Path(given.start))
    labels = sorted({span.label for each in examples for span in each.mentions})
    actions = sorted({step.action for each in examples for step in each.plan})
    network = start.network.grown(labels, actions)
    if is_from_scratch:
        checkpoint, origin = untrained(network.config, start), SCRATCH
    else:
        checkpoint = Checkpoint(network, start.speller)
        origin = run_files.start_digest(start, Path(given.start), given.out)
    state = fit(
        Course(checkpoint, Listed(examples)),
        Recipe(given.steps, given.batch_size, given.learning_rate),
        given.out,
        pick_device(given.device),
        inputs={"examples": digest(given.examples), "starting model": origin},
        workers=given.workers,
        resume=given.resume,
        save_every=given.save_every,
        report=lambda row: print(json.dumps(row), flush=True),
    )
    if is_first_process():
        with run_files.writing(given.out, state) as files:
            # With the state, a scheduler can run `--resume` again and find nothing left to do.
            files.finish(checkpoint, {}, keep_state=True)


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("examples", type=Path)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--steps", type=int, required=True)
    parser.add_argument(
        "--from", dest="start", default=SHIPPED, help="a checkpoint's folder, or scratch"
    )
    parser.add_argument("--batch-size", type=int, default=Recipe.batch_size)
    parser.add_argument("--learning-rate", type=float, default=Recipe.learning_rate)
    parser.add_argument("--device", default="auto")
    parser.add_argument("--workers", type=int, default=0)
    parser.add_argument("--save-every", type=int, default=SAVE_EVERY)
    parser.add_argument("--resume", action="store_true")
    return parser.parse_args()


if __name__ == "__main__":
    try:
        main()
    except MacGraphError as error:
        sys.exit(f"Error: {error}")
