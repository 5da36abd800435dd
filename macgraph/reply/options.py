"""How to answer. `macgraph.ask` describes each option."""

from collections.abc import Mapping
from typing import NamedTuple

THRESHOLD = 0.6


class Options(NamedTuple):
    choices: Mapping[str, str] = {}
    explain: bool = False
    verify: bool = False
    dense: bool = False
    limit: int | None = None
    threshold: float | None = None
    budget: float = 2.0
    max_length: int = 500
    plan: str | None = None

    def is_sure(self, confidence: float) -> bool:
        return confidence >= (THRESHOLD if self.threshold is None else self.threshold)


DEFAULTS = Options()
