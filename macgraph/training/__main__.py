"""Trains on prepared examples with nothing but PyTorch, NumPy, tokenizers and safetensors.

python -m macgraph.training prepared/examples.jsonl --out model --steps 2000
"""

import argparse
import json
import sys
from pathlib import Path

from macgraph.errors import MacGraphError, ModelError
from macgraph.model.checkpoint import SHIPPED, Checkpoint, load_planner
from macgraph.output.record import digest
from macgraph.training import run_files
from macgraph.training.devices import is_first_process, pick_device
from macgraph.training.loop import SAVE_EVERY, Course, Recipe, fit
from macgraph.training.planner import course as planner_course
from macgraph.training.planner import examples as planner_examples
from macgraph.training.prepared import FORMAT_VERSION, Listed, version_of
from macgraph.training.v1.course import prepared_course
from macgraph.training.v1.pretrained import SCRATCH


def main() -> None:
    given = _arguments()
    run_files.check_folder(given.out, inputs=[given.examples])
    is_planner = version_of(given.examples) == FORMAT_VERSION
    course, origin, usual = _planner(given) if is_planner else _version_1(given)
    state = fit(
        course,
        Recipe(
            given.steps,
            given.batch_size or usual.batch_size,
            given.learning_rate or usual.learning_rate,
        ),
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


def _planner(given: argparse.Namespace) -> tuple[Course, str, Recipe]:
    """The course, what it starts from, and its usual recipe."""
    if given.start == SCRATCH:
        raise ModelError("the planner starts from a checkpoint here, since MiniLM is a download")
    home = Path(given.start or SHIPPED)
    start = load_planner(home)
    source = Listed(planner_examples.read_examples(given.examples))
    course = planner_course.Course(Checkpoint(start.network, start.speller), source)
    usual = Recipe(given.steps, planner_course.BATCH_SIZE, planner_course.LEARNING_RATE)
    return course, run_files.start_digest(start, home, given.out), usual


def _version_1(given: argparse.Namespace) -> tuple[Course, str, Recipe]:
    return *prepared_course(given.examples, given.start, given.out), Recipe(given.steps)


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("examples", type=Path)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--steps", type=int, required=True)
    parser.add_argument("--from", dest="start", help="a checkpoint's folder, or scratch")
    parser.add_argument("--batch-size", type=int)
    parser.add_argument("--learning-rate", type=float)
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
