"""The study's data: a query, a list of vectors, and whether the query is in the list."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

import numpy as np
import torch
from torch import Tensor

from macgraph.errors import DatasetError

Score = Literal["dot", "euclidean"]

HOT_WIDTH = 12
LONGEST_WORD_LIST = 77
SCORED_AT_ONCE = 64
"""Lists, to bound the memory that their vectors take."""


@dataclass(frozen=True)
class Task:
    name: str
    vectors: Tensor
    """(V, D), all different."""
    lengths: range
    examples: int


class Examples(NamedTuple):
    """Each field starts with (S, B): a row of examples for each seed. Vectors go by their index."""

    query: Tensor
    items: Tensor  # (S, B, N)
    counts: Tensor  # (S, B, N), 0 past the end of a list
    dot: Tensor  # (S, B, N)
    euclidean: Tensor  # (S, B, N), negated so that nearer is higher
    present: Tensor

    def pick(self, columns: Tensor) -> "Examples":
        return Examples(*(field[:, columns] for field in self))


def tasks(word_vectors: Tensor) -> list[Task]:
    numbers = torch.arange(1, 2**HOT_WIDTH)
    many_hot = (numbers[:, None] >> torch.arange(HOT_WIDTH)) & 1  # Each number's bits.
    words = torch.unique(word_vectors.detach().float(), dim=0)
    if len(words) <= LONGEST_WORD_LIST:
        raise DatasetError(f"the study needs over {LONGEST_WORD_LIST} different word vectors")
    return [
        Task("one-hot", torch.eye(HOT_WIDTH), lengths=range(2, 3), examples=5_000),
        Task("many-hot", many_hot.float(), lengths=range(2, 3), examples=5_000),
        Task("words", words, lengths=range(1, LONGEST_WORD_LIST + 1), examples=20_000),
    ]


def read_vectors(path: Path) -> Tensor:
    """A .npy file with one vector a row."""
    try:
        with path.open("rb") as file:
            vectors = np.lib.format.read_array(file).astype(np.float32)
    except OSError as error:
        raise DatasetError(f"cannot read {path}: {error.strerror}") from error
    except (ValueError, TypeError) as error:
        raise DatasetError(f"{path} is not a .npy file of numbers") from error
    if vectors.ndim != 2 or not vectors.size or not np.isfinite(vectors).all():
        raise DatasetError(f"{path} must hold a table of finite numbers, one vector a row")
    return torch.from_numpy(vectors)


def draw_examples(task: Task, count: int, generators: list[np.random.Generator]) -> Examples:
    """Exactly half of each seed's lists hold their query."""
    per_seed = [_draw(task, count, rng) for rng in generators]
    return Examples(*(torch.stack(field) for field in zip(*per_seed, strict=True)))


def _draw(task: Task, count: int, rng: np.random.Generator) -> Examples:
    longest = task.lengths[-1]
    drawn = np.stack(
        [rng.choice(len(task.vectors), longest + 1, replace=False) for _ in range(count)]
    )
    lengths = rng.choice(task.lengths, count)
    present = np.arange(count) % 2
    # The vector drawn last is in no list.
    query = drawn[np.arange(count), np.where(present, rng.integers(lengths), longest)]
    counts = torch.tensor(np.arange(longest) < lengths[:, None]).float()

    queries, items = torch.tensor(query), torch.tensor(drawn[:, :longest])
    dot, euclidean = torch.empty(2, count, longest)
    for chunk in torch.split(torch.arange(count), SCORED_AT_ONCE):
        wanted, rows = task.vectors[queries[chunk], None], task.vectors[items[chunk]]
        dot[chunk] = (rows @ wanted.mT).squeeze(-1)
        euclidean[chunk] = -(rows - wanted).norm(dim=-1)
    return Examples(queries, items, counts, dot, euclidean, torch.tensor(present))
