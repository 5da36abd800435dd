"""What a dataset is made from, and how its work divides into parts."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from graph_gen.transit.network import FEWEST_STATIONS
from graph_gen.transit.schema import CLEVR_SCHEMA, DEFAULT_SCHEMA, Schema
from macgraph.errors import DatasetError

TRAIN, VALIDATION, TEST = "train", "validation", "test"
WORDING, COMPOSITION, SIZE, SCHEMA = "test_wording", "test_composition", "test_size", "test_schema"
HELD_OUT_SHARE = 20
"""Each split but train gets one question in this many."""
LARGER = 4
"""How many times as large the graphs of the size split are."""
DEEPEST = 3
SPLITS = {
    TRAIN: "Most wordings and compositions",
    VALIDATION: "The same as train",
    TEST: "The same as train",
    WORDING: "Only sentence wordings that no other split has",
    COMPOSITION: "Only combinations of phrases that no other split has",
    SIZE: f"Graphs {LARGER} times as large as the largest that the other splits allow",
    SCHEMA: "Only graphs of domains that no other split has",
}
PART_QUESTIONS, PART_STATIONS = 2_500, 100_000
"""A part is held in memory until it is written, so these bound a worker's memory."""


class Part(NamedTuple):
    """One file of questions. It depends on nothing but the options, so anyone may make it."""

    split: str
    number: int
    questions: range
    """Their places within the split."""


@dataclass(frozen=True)
class DatasetOptions:
    """Everything that decides a dataset's bytes, besides the version and a user's own graph."""

    count: int
    """Questions, over all splits."""
    seed: int = 0
    families: tuple[str, ...] = ()
    """All of them, when empty."""
    depth: int = 2
    """How many phrases, such as "next to Bank" or "but not", one question may combine."""
    stations: tuple[int, int] = (20, 100)
    """The fewest and the most in a graph."""
    questions_per_graph: int = 100
    schema: Schema = CLEVR_SCHEMA
    """The stations' attributes. If none is given, CLEVR-graph's, with "derelict" spelt so."""
    integer_names: bool = False
    format: str = "jsonl"
    domains: tuple[str, ...] = ()
    """Shipped domains' names, "all", or paths: the graphs are of these, and not networks."""
    rough: bool = False
    """Use training's wordings, which are more varied, and often not good English."""

    def __post_init__(self) -> None:
        if self.schema is CLEVR_SCHEMA:
            object.__setattr__(self, "schema", DEFAULT_SCHEMA)
        fewest, most = self.stations
        if not FEWEST_STATIONS <= fewest <= most:
            raise DatasetError(
                f"stations must be a number or a rising range, from {FEWEST_STATIONS} up, "
                f"not {fewest}-{most}"
            )
        for name in ("count", "questions_per_graph"):
            if getattr(self, name) < 1:
                raise DatasetError(f"{name} must be at least 1, not {getattr(self, name)}")
        if not 0 <= self.depth <= DEEPEST:
            raise DatasetError(f"depth must be from 0 to {DEEPEST}, not {self.depth}")
        if self.format not in ("jsonl", "parquet"):
            raise DatasetError(f"a dataset is written as jsonl or parquet, not {self.format!r}")

    def to_json(self) -> dict[str, Any]:
        lists = {"families": list(self.families), "stations": list(self.stations)}
        lists["domains"] = [str(each) for each in self.domains]
        return vars(self) | lists | {"schema": self.schema.model_dump(exclude_defaults=True)}

    def parts(self, held_out: list[str]) -> Iterator[Part]:
        """Train's parts, then those of the other splits. A part is made of whole graphs."""
        _, most_stations = self.stations
        largest_graph = LARGER * most_stations
        graphs = min(PART_QUESTIONS // self.questions_per_graph, PART_STATIONS // largest_graph)
        size = max(graphs, 1) * self.questions_per_graph
        share = self.count // HELD_OUT_SHARE
        counts = {TRAIN: self.count - share * len(held_out)} | dict.fromkeys(held_out, share)
        for split, count in counts.items():
            for number, start in enumerate(range(0, count, size)):
                yield Part(split, number, range(start, min(start + size, count)))

    def file_name(self, part: Part) -> str:
        return f"{part.split}-{part.number:05}.{self.format}"
