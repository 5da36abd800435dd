"""The planner's shape, and what it can say."""

from dataclasses import asdict, dataclass
from typing import Any, Self

from macgraph.model.cases import CellConfig
from macgraph.plan.v1.steps import Op


@dataclass(frozen=True, kw_only=True)
class PlannerConfig(CellConfig):
    symbols: tuple[str, ...]
    """The actions and cues that it was trained with, so that a later release may add more."""
    pieces: int = 30522
    positions: int = 160
    width: int = 384
    heads: int = 12
    layers: int = 6
    step_width: int = 256
    cells: int = 2
    dropout: float = 0.1

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> Self:
        ops = tuple(Op(op) for op in fields["ops"])
        return cls(**{**fields, "symbols": tuple(fields["symbols"]), "ops": ops})

    def to_json(self) -> dict[str, Any]:
        return asdict(self)
