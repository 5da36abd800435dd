"""The network's shape, and what it can say."""

from dataclasses import asdict, dataclass
from typing import Any, Self

from macgraph.model.cases import CellConfig
from macgraph.plan.v1.steps import Action, Op


@dataclass(frozen=True)
class Config(CellConfig):
    labels: tuple[str, ...]
    """What the tagger can call a mention."""
    actions: tuple[Action, ...]
    """What the control unit can choose."""
    pieces: int = 30522
    piece_width: int = 128
    trigrams: int = 8192
    trigram_width: int = 32
    tagger_width: int = 96
    span_width: int = 40
    word_width: int = 112
    control_width: int = 128
    heads: int = 4
    max_steps: int = 18
    dropout: float = 0.1

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> Self:
        actions = tuple(Action.from_json(action) for action in fields["actions"])
        ops = tuple(Op(op) for op in fields["ops"])
        return cls(**{**fields, "labels": tuple(fields["labels"]), "actions": actions, "ops": ops})

    def to_json(self) -> dict[str, Any]:
        return asdict(self) | {"actions": [action.to_json() for action in self.actions]}
