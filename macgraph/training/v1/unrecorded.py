"""Runs and prepared examples from before macgraph kept a record of its files.

No manifest lists these files, so each is known by what it holds.
"""

import json
from collections.abc import Callable
from pathlib import Path

from safetensors import SafetensorError, safe_open

_METRICS = {"tagger", "control", "cell", "step", "examples", "examples_a_second"}
_NOT_OURS = (OSError, ValueError, KeyError, TypeError, AttributeError, SafetensorError)


def unrecorded_run(folder: Path) -> list[str]:
    tests = {
        "metrics.jsonl": _is_metrics,
        "resume.safetensors": _is_state,
        "curves.png": _is_curves,
        "unexplained.jsonl": _is_unexplained,
    }
    return [name for name, test in tests.items() if _passes(test, folder / name)]


def unrecorded_examples(folder: Path) -> list[str]:
    return ["examples.jsonl"] if _passes(_is_examples, folder / "examples.jsonl") else []


def _passes(test: Callable[[Path], bool], path: Path) -> bool:
    try:
        return path.is_file() and test(path)
    except _NOT_OURS:
        return False


def _is_metrics(path: Path) -> bool:
    *lines, torn = path.read_bytes().split(b"\n")
    return bool(lines or not torn) and all(json.loads(line).keys() == _METRICS for line in lines)


def _is_state(path: Path) -> bool:
    with safe_open(path, "pt") as file:
        return bool(json.loads(file.metadata()["run"])["format_version"] == 1)


def _is_curves(path: Path) -> bool:
    return _follows_a_finished_run(path) and b"Matplotlib" in path.read_bytes()


def _is_unexplained(path: Path) -> bool:
    text = path.read_text()
    rows = [json.loads(line) for line in text.splitlines()]
    as_written = (json.dumps({key: row[key] for key in ("question", "answer")}) for row in rows)
    return _follows_a_finished_run(path) and text.splitlines() == list(as_written)


def _follows_a_finished_run(path: Path) -> bool:
    description = json.loads(path.with_name("model.json").read_bytes())
    return "held_out" in description["training"] and _is_metrics(path.with_name("metrics.jsonl"))


def _is_examples(path: Path) -> bool:
    with path.open("rb") as file:
        return file.readline().rstrip() == b'{"format_version": 1}'
