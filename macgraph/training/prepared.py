"""Files of prepared examples: a line with the format's version, then one for each example."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any, Generic, TypeVar

from macgraph.errors import DatasetError, ModelError
from macgraph.output.record import OutputFormat
from macgraph.training.v1.unrecorded import unrecorded_examples

FORMAT_VERSION = 2
EXAMPLES = "examples.jsonl"
PREPARED = OutputFormat("examples", ModelError, (re.escape(EXAMPLES),), unrecorded_examples)
_Example = TypeVar("_Example")


@dataclass
class Listed(Generic[_Example]):
    examples: Sequence[_Example]

    def __call__(self, count: int, rng: Random) -> list[_Example]:
        return rng.choices(self.examples, k=count)


def write_rows(path: Path, version: int, rows: Iterable[Any]) -> None:
    with path.open("w", encoding="utf-8") as file:
        print(json.dumps({"format_version": version}), file=file)
        file.writelines(f"{json.dumps(row)}\n" for row in rows)


def version_of(path: Path) -> int:
    with _lines(path) as lines:
        if (version := int(next(lines)["format_version"])) > FORMAT_VERSION:
            raise DatasetError(f"{path} has a newer format than this macgraph reads")
        return version


def read_rows(path: Path, example: Callable[..., _Example]) -> list[_Example]:
    with _lines(path) as lines:
        next(lines)
        return [example(*row) for row in lines]


@contextmanager
def _lines(path: Path) -> Iterator[Iterator[Any]]:
    try:
        with path.open(encoding="utf-8") as file:
            yield map(json.loads, file)
    except (OSError, ValueError, KeyError, TypeError, StopIteration) as error:
        raise DatasetError(f"{path} does not hold prepared examples: {error}") from error
