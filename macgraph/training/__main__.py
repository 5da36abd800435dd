"""Trains on prepared examples with nothing but PyTorch, NumPy, tokenizers and safetensors.

python -m macgraph.training prepared/examples.jsonl --out model --steps 2000
"""

import argparse
import json
import sys
from pathlib import Path

from macgraph.errors import MacGraphError
from macgraph.output.record import digest
from macgraph.training import run_files
from macgraph.training.devices import is_first_process, pick_device
from macgraph.training.loop import SAVE_EVERY, Course, Recipe, fit
from macgraph.training.planner import course as planner
from macgraph.training.prepared import FORMAT_VERSION, version_of
from macgraph.training.v1 import course as v1


def main() -> None:
    parser = _parser()
    given = parser.parse_args()
    run_files.check_folder(given.out, inputs=[given.examples])
    course: Course
    if version_of(given.examples) == FORMAT_VERSION:
        parser.set_defaults(batch_size=planner.BATCH_SIZE, learning_rate=planner.LEARNING_RATE)
        given = parser.parse_args()
        course, origin = planner.prepared_course(given.examples, given.start, given.out)
    else:
        course, origin = v1.prepared_course(given.examples, given.start, given.out)
    state = fit(
        course,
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
            files.finish(course.checkpoint, {}, keep_state=True)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("examples", type=Path)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--steps", type=int, required=True)
    parser.add_argument("--from", dest="start", help="a checkpoint's folder, or scratch")
    parser.add_argument("--batch-size", type=int, default=Recipe.batch_size)
    parser.add_argument("--learning-rate", type=float, default=Recipe.learning_rate)
    parser.add_argument("--device", default="auto")
    parser.add_argument("--workers", type=int, default=0)
    parser.add_argument("--save-every", type=int, default=SAVE_EVERY)
    parser.add_argument("--resume", action="store_true")
    return parser


if __name__ == "__main__":
    try:
        main()
    except MacGraphError as error:
        sys.exit(f"Error: {error}")
