"""The families of families.yaml, whose head describes the format."""

import re
import zlib
from functools import cache, cached_property
from itertools import product
from pathlib import Path
from typing import Literal

import yaml
from pydantic import BaseModel, ConfigDict

STATIONS, LINES, CONDITIONS, ATTRIBUTES = "ABC", "LM", "SRPQF", "TZNU"
Steps = int | Literal["K", "any"]
_SLOT = re.compile(r"\b[A-Z]\b")
_CHOICE = re.compile(r"\(([^()]*)\)")
_DENIES_OR_INVERTS = re.compile(r"\bnot it\.|\.(does|do)\}|avoiding")


class Family(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    name: str
    plan: str | None
    says: str
    steps: dict[str, list[Steps]] = {}
    needs: Literal["times", "places", "amounts"] | None = None
    aboard: bool = False
    numbers: list[int] = [2, 2, 3, 3, 4, 5]
    weight: float = 1

    @cached_property
    def slots(self) -> frozenset[str]:
        return frozenset(_SLOT.findall(self.plan or self.says))

    @cached_property
    def wordings(self) -> list[list[str]]:
        """Each line, in all the ways that its choices allow."""
        lines = (_CHOICE.split(line) for line in self.says.splitlines())
        choices = ([part.split("|") for part in line] for line in lines)
        return [["".join(parts) for parts in product(*line)] for line in choices]

    @cached_property
    def takes_any_condition(self) -> bool:
        """A denial or a join would be hard to read beside another, or after "Does ..."."""
        is_alone = len(self.slots.intersection(CONDITIONS)) == 1
        return is_alone and not _DENIES_OR_INVERTS.search(f"{self.plan} {self.says}")

    @cached_property
    def is_of_one_station(self) -> bool:
        """Whether its condition is tested on A alone."""
        return self.plan in ("A.P", "A.F")

    @cached_property
    def phrases(self) -> list[str]:
        """Those beyond plain ones that its conditions may be. None repeats what the family says."""
        if self.slots.isdisjoint("PS"):
            return []
        is_either, is_all = " or " in str(self.plan), str(self.plan).count("not ") > 1
        phrases = ["bounded"] + ["has_either"] * (not is_either)
        if self.slots.isdisjoint(LINES) and "line" not in self.name and not self.is_of_one_station:
            phrases += ["served"] + ["terminus"] * (
                self.slots.isdisjoint("KR") and ".do" not in self.says
            )
            phrases += ["unserved"] * self.takes_any_condition
        # A is not near itself, which would spoil "Are all the stations on L near A?".
        if self.slots.isdisjoint(STATIONS) and not is_all:
            phrases += ["beside", "near", "shares_line"]
        return phrases + ["lacks", "and", "or", "but_not"] * self.takes_any_condition

    @cached_property
    def reserved(self) -> str | None:
        """The phrase that only `test_composition` puts with this family."""
        simple = [
            each for each in self.phrases if each in ("has_either", "served", "beside", "near")
        ]
        return simple[zlib.crc32(self.name.encode()) % len(simple)] if simple else None


@cache
def families() -> dict[str, Family]:
    listed = yaml.load(Path(__file__).with_name("families.yaml").read_bytes(), yaml.CSafeLoader)
    return {name: Family(name=name, **given) for name, given in listed.items()}
