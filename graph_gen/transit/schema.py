"""Which attributes generated stations have, and the values that each takes."""

from pathlib import Path
from random import Random
from string import ascii_uppercase
from typing import Annotated, Any, Literal, Self

import yaml
from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator, model_validator

from graph_gen.transit.names import words
from macgraph.errors import DatasetError
from macgraph.graph.cells import Scalar
from macgraph.graph.graph import NODE_COLUMNS

RESERVED = frozenset({*NODE_COLUMNS, "x", "y", "colour", "graph"})

# What a random schema is drawn from. The groups are lists of `words.yaml`.
GROUP_WEIGHTS = {
    "amenities": 3,
    "qualities": 2,
    "categories": 3,
    "quantities": 2,
    "codes": 2,
    "places": 1,
}
YES_NO_GROUPS = ("amenities", "qualities")
MOST_EXTRA_COLUMNS = 4
KEEP_DEFAULT_CHANCES = (0, 0, 0.4, 0.7)
MISSING_SHARES = (0, 0, 0, 0.1, 0.3)
HAS_PREFIX_CHANCE = 0.3
LARGE_CODES = range(10, 2030)


class Attribute(BaseModel):
    """One column. A bare list stands for its `values`."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    values: list[Scalar] = Field(min_length=1)
    weights: list[Annotated[float, Field(gt=0, allow_inf_nan=False)]] | None = None
    """How common each value is; all alike unless given."""
    missing: float = Field(default=0, ge=0, lt=1)
    """The share of stations with no value."""
    rings: bool = False
    """Deal the values out in order from the centre of the map, as fare zones are."""

    @model_validator(mode="before")
    @classmethod
    def _from_list(cls, given: Any) -> Any:
        return {"values": given} if isinstance(given, list) else given

    @model_validator(mode="after")
    def _check(self) -> Self:
        types = {type(value) for value in self.values}
        if len(types) > 1 and types != {int, float}:
            raise ValueError("the values mix text, numbers or yes/no; put text in quotes")
        if not all(abs(value) < 2**63 for value in self.values if isinstance(value, int | float)):
            raise ValueError("numbers must be finite, and fit in 64 bits")
        if self.weights is not None and len(self.weights) != len(self.values):
            raise ValueError("there must be one weight for each value")
        return self

    def draw(self, outwards: list[int], rng: Random) -> list[Scalar | None]:
        """A value for each station. `outwards` ranks them by their distance from the centre."""
        picks = rng.choices(range(len(self.values)), self.weights, k=len(outwards))
        if self.rings:
            picks.sort()
            picks = [picks[rank] for rank in outwards]
        if self.missing:
            return [None if rng.random() < self.missing else self.values[pick] for pick in picks]
        return [self.values[pick] for pick in picks]


class Schema(BaseModel):
    """The attributes of generated stations, as a schema file gives them."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    version: Literal[1] = 1
    attributes: dict[Annotated[str, Field(min_length=1)], Attribute]

    @field_validator("attributes")
    @classmethod
    def _check_names(cls, attributes: dict[str, Attribute]) -> dict[str, Attribute]:
        if taken := sorted(RESERVED & attributes.keys()):
            raise ValueError(f"generated tables already have a column called {taken[0]!r}")
        return attributes


YES_NO = Attribute(values=[True, False])

# CLEVR-graph's columns and values, its spelling of "derilict" included, and a zone. Training
# and the demo keep to it.
CLEVR_SCHEMA = Schema.model_validate(
    {
        "attributes": {
            "architecture": ["victorian", "modernist", "concrete", "glass", "art-deco", "new"],
            "cleanliness": ["clean", "dirty", "shabby", "derilict", "rat-infested"],
            "music": [
                *("classical", "rock n roll", "rnb", "electronic"),
                *("country", "none", "swing", "pop"),
            ],
            "size": ["tiny", "small", "medium-sized", "large", "massive"],
            "disabled_access": YES_NO,
            "has_rail": YES_NO,
            "zone": {"values": [1, 2, 3, 4], "rings": True},
        }
    }
)
DEFAULT_SCHEMA = Schema.model_validate_json(
    CLEVR_SCHEMA.model_dump_json().replace("derilict", "derelict")
)


def read_schema(path: str | Path) -> Schema:
    """A schema from its YAML file."""
    try:
        return Schema.model_validate(yaml.safe_load(Path(path).read_bytes()))
    except OSError as error:
        raise DatasetError(f"cannot read the schema {path}: {error.strerror}") from error
    except yaml.YAMLError as error:
        raise DatasetError(f"{path} is not YAML: {' '.join(str(error).split())}") from error
    except ValidationError as error:
        first = error.errors()[0]
        # Beyond attributes.NAME.values.INDEX, pydantic names the types that it tried.
        place = ".".join(map(str, first["loc"][:4])) or "the schema"
        problem = first["msg"].removeprefix("Value error, ")
        if place == "version":
            problem = f"this macgraph reads version 1, not {first['input']!r}"
        raise DatasetError(f"{path}: {place}: {problem}") from error


def random_schema(rng: Random) -> Schema:
    """Columns such as a user's own graph might have, so that a model learns none by name."""
    keep_chance = rng.choice(KEEP_DEFAULT_CHANCES)
    attributes = {
        name: each for name, each in CLEVR_SCHEMA.attributes.items() if rng.random() < keep_chance
    }
    extra_count = rng.randint(1, MOST_EXTRA_COLUMNS)
    extra = rng.choices(list(GROUP_WEIGHTS), list(GROUP_WEIGHTS.values()), k=extra_count)
    # Every schema has a yes/no column and a column of words, so that every family can be asked.
    for group in (rng.choice(YES_NO_GROUPS), "categories", *extra):
        noun = rng.choice(list(words()[group]))
        values = _values(group, noun, rng)
        name = "_".join(noun.lower().replace("-", " ").split())
        if name in RESERVED or {name, f"has_{name}"} & attributes.keys():
            continue
        if group == "amenities" and rng.random() < HAS_PREFIX_CHANCE:
            name = f"has_{name}"
        attributes[name] = Attribute(values=values, missing=rng.choice(MISSING_SHARES))
    return Schema(attributes=attributes)


def _values(group: str, noun: str, rng: Random) -> list[Any]:
    count = rng.randint(2, 6)
    match group:
        case "amenities" | "qualities":
            return YES_NO.values
        case "quantities":
            return list(range(rng.randint(0, 1), count + 2))
        case "places":
            return [name.title() for name in rng.sample(words()["surnames"], count)]
        case "codes":
            numbers = list(range(1, count + 1))
            halves = [1 + step / 2 for step in range(count + 1)]
            large = rng.sample(LARGE_CODES, count)
            letters = list(ascii_uppercase[:count])
            codes: list[list[Any]] = [numbers, numbers, halves, letters, large]
            return rng.choice(codes)
    choices = words()["categories"][noun]
    return rng.sample(choices, min(count + 1, len(choices)))
