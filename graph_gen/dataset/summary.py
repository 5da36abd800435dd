"""What a dataset holds: its files, and how each family's answers are spread."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Any, Self

from graph_gen.dataset.options import SPLITS
from macgraph.plan.answer import Answer

LONG_LIST = 10
"""Lists of this length and over count as one class of answer."""


@dataclass
class Summary:
    """It adds up over parts and shards, in any order."""

    files: list[str] = field(default_factory=list)
    answers: Counter[tuple[str, str, str]] = field(default_factory=Counter)
    """By split, family and class of answer."""

    def count(self, split: str, family: str, answer: Answer) -> None:
        self.answers[split, family, _class_of(answer)] += 1

    def merge(self, other: "Summary") -> None:
        self.files += other.files
        self.answers.update(other.answers)

    def to_json(self) -> dict[str, Any]:
        answers: defaultdict[str, dict[str, dict[str, int]]] = defaultdict(dict)
        for (split, family, answer), count in sorted(self.answers.items()):
            answers[split].setdefault(family, {})[answer] = count
        return {
            split: {
                "questions": sum(sum(counts.values()) for counts in answers[split].values()),
                "files": sorted(name for name in self.files if name.startswith(f"{split}-")),
                "answers": answers[split],
            }
            for split in SPLITS
            if split in answers
        }

    @classmethod
    def from_json(cls, splits: dict[str, Any]) -> Self:
        summary = cls()
        for split, content in splits.items():
            summary.files += content["files"]
            for family, counts in content["answers"].items():
                for answer, count in counts.items():
                    summary.answers[split, family, answer] += count
        return summary


def _class_of(answer: Answer) -> str:
    """Lists go by their length, so that the summary stays small however large the dataset is."""
    if isinstance(answer, list):
        length = len(answer) if len(answer) < LONG_LIST else f"{LONG_LIST} or more"
        return f"list of {length}"
    if isinstance(answer, bool):
        return "yes" if answer else "no"
    return "null" if answer is None else str(answer)
