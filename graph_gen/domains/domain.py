"""A domain file: a schema, the words that people use for it, and what its graphs hold."""

from __future__ import annotations

import datetime as dt
from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path
from typing import Literal, Self

import yaml
from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from macgraph.errors import DatasetError
from macgraph.graph.words import series

SHIPPED = Path(__file__).parent / "shipped"
EXAMINER = "examiner"
"""The writer whose domains the shipped planner has never met."""
Words = list[str]


class _Row(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)

    spellings: Words = []
    """What other databases might call it."""


class Attribute(_Row):
    """One of `range`, `values` and `when_true` gives its type."""

    nouns: Words = []
    says: Words = []
    """How a thing with the value {} is described: "costs {}", "is in {}"."""
    range: tuple[int, int] | tuple[float, float] | tuple[dt.date, dt.date] | None = None
    years: bool | None = None
    """Whether its numbers are years. By default the range and the words tell."""
    high: Words = []
    low: Words = []
    """Adjectives for a thing whose value is high, or low."""
    values: Words = []
    unique: bool = False
    """No two things share a value, as with a code."""
    several: bool = False
    """A thing has a list of them."""
    when_true: Words = []
    when_false: Words = []

    @model_validator(mode="after")
    def _has_one_type(self) -> Self:
        if sum(map(bool, (self.range, self.values, self.when_true))) != 1:
            raise ValueError("an attribute has one of range, values and when_true")
        if any(phrase.count("{}") != 1 for phrase in self.says):
            raise ValueError("each phrase in `says` has one {} for the value")
        return self


class Kind(_Row):
    nouns: Words = Field(min_length=1)
    names: Words
    ids: dict[str, str] = {}
    """The id of each name's node, where that is not KIND:NAME."""
    attributes: dict[str, Attribute] = {}

    def ids_by_name(self, kind: str) -> dict[str, str]:
        return {name: self.ids.get(name, f"{kind}:{name}") for name in self.names}


class Relation(_Row):
    source: str
    target: str
    verbs: Words = Field(min_length=1)
    """What goes between the source and the target: "directed", "is part of", "has {} as tutor"."""
    verbs_back: Words = []
    """The same from the target to the source: "was directed by"."""
    source_nouns: Words = []
    target_nouns: Words = []
    """What the node at that end is to the other: its "director"."""
    edge_nouns: Words = []
    one: Literal["source", "target"] | None = None
    """The end that each node at the other end has just one of."""
    two_way: bool = False
    via: str | None = None
    """The kind of the lines that its edges make up."""
    part_of: str | None = None
    """Its name in the graph, where edges of that name join other kinds too."""
    leads_on: bool = False
    """Edges of its name may also start at its target."""
    attributes: dict[str, Attribute] = {}


class Domain(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    version: Literal[1]
    writer: str
    """Whose voice its questions are in, so that a whole writer can be kept out of training."""
    kinds: dict[str, Kind] = Field(min_length=1)
    relations: dict[str, Relation] = {}

    @model_validator(mode="after")
    def _joins_its_own_kinds(self) -> Self:
        for name, relation in self.relations.items():
            if strangers := {relation.source, relation.target, relation.via} - {None, *self.kinds}:
                raise ValueError(f"the relation {name} joins {strangers.pop()}, which is no kind")
        return self


def shipped_domains() -> list[Path]:
    return sorted(SHIPPED.glob("*.yaml"))


def domains_named(names: Iterable[str | Path]) -> dict[str, Domain]:
    """By their files' stems. A name is a shipped domain's, a path, or "all" that are shipped."""
    shipped, paths = {path.stem: path for path in shipped_domains()}, dict[str, Path]()
    for name in map(str, names):
        if name not in ("all", *shipped) and not Path(name).is_file():
            near = get_close_matches(name, shipped, cutoff=0.5)
            hint = (
                f"did you mean {series(near, 'or')}?"
                if near
                else f"the shipped ones are in {SHIPPED}"
            )
            raise DatasetError(f"{name!r} is neither a shipped domain nor a file; {hint}")
        for path in shipped.values() if name == "all" else [shipped.get(name, Path(name))]:
            if paths.setdefault(path.stem, path) != path:
                raise DatasetError(f"two domains are called {path.stem}")
    return {name: read_domain(path) for name, path in paths.items()}


def read_domain(path: Path) -> Domain:
    try:
        return Domain.model_validate(yaml.load(path.read_bytes(), yaml.CSafeLoader))
    except ValidationError as error:
        first = error.errors()[0]
        place = " > ".join(map(str, first["loc"]))
        raise DatasetError(f"{path.name}: {place}: {first['msg']}") from None
    except (OSError, yaml.YAMLError) as error:
        raise DatasetError(f"cannot read the domain {path}: {error}") from None
