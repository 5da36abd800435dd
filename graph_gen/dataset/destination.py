"""Puts a dataset's files in place so that an unfinished run never looks finished."""

import json
import re
from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any, NamedTuple, Self

from graph_gen.dataset.card import card
from graph_gen.dataset.folder import (
    CARD,
    MANIFEST,
    OWN_GRAPH,
    RECEIPT_PATTERN,
    RECEIPTS,
    TABLES,
    receipts,
    table_names,
)
from graph_gen.dataset.summary import Summary
from graph_gen.dataset.v1 import unrecorded_dataset
from macgraph.errors import DatasetError
from macgraph.formats.export.write import EXPORT
from macgraph.output.folder import Output
from macgraph.output.record import OutputFormat

DATASET = OutputFormat(
    "dataset",
    DatasetError,
    (
        *(f"{OWN_GRAPH}/{pattern}" for pattern in EXPORT.patterns),
        *(rf"{table}/\w+-\d+\.(jsonl|parquet)" for table in reversed(TABLES)),
        RECEIPT_PATTERN,
        re.escape(CARD),
        re.escape(MANIFEST),
    ),
    unrecorded_dataset,
)


class Shard(NamedTuple):
    number: int = 0
    total: int = 1

    @classmethod
    def parse(cls, text: str) -> Self:
        """Schedulers count from 0 or from 1, so N/N is another name for 0/N."""
        number, _, total = text.partition("/")
        if not (number.isdecimal() and total.isdecimal() and int(total) >= max(int(number), 1)):
            raise DatasetError(f"a shard is I/N with I from 0 to N, such as 2/8, not {text!r}")
        return cls(int(number) % int(total), int(total))

    @property
    def is_whole(self) -> bool:
        return self.total == 1

    @property
    def receipt(self) -> str:
        return f"{RECEIPTS}/{self}.json"

    def __str__(self) -> str:
        return f"{self.number}-of-{self.total}"


class Destination:
    """One run's share of an output folder, which the other shards may be writing to as well.

    A shard leaves a receipt when its files are in place. Whoever finds all the receipts there
    writes the card and the manifest.
    """

    def __init__(
        self, folder: Path, recipe: dict[str, Any], shard: Shard, graph_files: Sequence[str]
    ) -> None:
        self._folder, self._recipe, self._shard = folder, recipe, shard
        self._graph_files = [f"{OWN_GRAPH}/{name}" for name in graph_files]
        self._output = Output(folder, DATASET, "" if shard.is_whole else str(shard))

    @property
    def has_shard(self) -> bool:
        """Whether an earlier run has already done this shard's work."""
        return not self._shard.is_whole and (self._folder / self._shard.receipt).is_file()

    def check(self, parts: list[str], replace: bool, inputs: Iterable[str | Path | None]) -> None:
        """Raises now whatever would stop the files of these parts from being put in place."""
        if self._shard.is_whole:
            self._check_is_free(replace)
            touched = self._output.files()
        else:
            self._check_is_shared(replace)
            touched = [self._shard.receipt]
        self._output.check([*self._data_files(parts), CARD, MANIFEST, *touched], inputs)
        # Whatever lies in this folder is read as the graph that the questions are about.
        shown = [f"{OWN_GRAPH}/{path.name}" for path in self._folder.glob(f"{OWN_GRAPH}/[!.]*")]
        self._output.check(sorted(shown))

    def drafting(self) -> AbstractContextManager[Path]:
        return self._output.drafting()

    def publish(self, draft: Path, summary: Summary) -> None:
        """Moves the draft's files into place. A dataset that is being replaced lasts until now."""
        files = self._data_files(summary.files)
        if self._shard.is_whole:
            self._describe(draft, summary)
            self._output.replace([*files, CARD, MANIFEST])
        else:
            (draft / RECEIPTS).mkdir()
            (draft / self._shard.receipt).write_bytes(_json(self._manifest(summary)))
            self._output.switch([*files, self._shard.receipt])

    def finish(self) -> int:
        """Writes the card and manifest if every shard is there. Returns how many are not."""
        if self._shard.is_whole:
            return 0
        due = [Shard(number, self._shard.total).receipt for number in range(self._shard.total)]
        if awaited := len(set(due) - set(receipts(self._folder))):
            return awaited
        summary = Summary()
        for receipt in due:
            summary.merge(self._read(receipt))
        wanted = {*self._tables(summary.files), *self._graph_files, *due, CARD, MANIFEST}
        # Killed runs with other options may have left these, and the card's globs would take them.
        strays = set(self._output.files()) - wanted
        with self._output.drafting() as draft:
            self._describe(draft, summary)
            self._output.switch([CARD, MANIFEST], before=strays, is_shared=True)
        return 0

    def _check_is_free(self, replace: bool) -> None:
        is_taken = self._output.others() or (self._folder / MANIFEST).exists()
        if (is_taken or receipts(self._folder)) and not replace:
            raise DatasetError(
                f"the folder {self._folder} is not empty; --replace overwrites a dataset in it"
            )

    def _check_is_shared(self, replace: bool) -> None:
        if replace:
            raise DatasetError("shards cannot --replace a folder that they share; remove it first")
        # In this order, as the other shards may be starting or finishing meanwhile.
        has_others = self._output.others() and not (self._folder / RECEIPTS).is_dir()
        was_made_at_once = (self._folder / MANIFEST).exists() and not receipts(self._folder)
        if has_others or was_made_at_once:
            raise DatasetError(f"the folder {self._folder} is not empty; choose another")
        for receipt in receipts(self._folder):
            self._read(receipt)

    def _tables(self, parts: list[str]) -> list[str]:
        return table_names(parts, has_own_graph=bool(self._graph_files))

    def _data_files(self, parts: list[str]) -> list[str]:
        return self._tables(parts) + (self._graph_files if self._shard.number == 0 else [])

    def _manifest(self, summary: Summary) -> dict[str, Any]:
        return self._recipe | {"splits": summary.to_json()}

    def _describe(self, draft: Path, summary: Summary) -> None:
        manifest = self._manifest(summary)
        (draft / CARD).write_bytes(card(manifest).encode())
        (draft / MANIFEST).write_bytes(_json(manifest))

    def _read(self, receipt: str) -> Summary:
        path = self._folder / receipt
        try:
            recipe = json.loads(path.read_bytes())
            summary = Summary.from_json(recipe.pop("splits"))
        except (OSError, ValueError, KeyError, TypeError, AttributeError) as error:
            raise DatasetError(f"{path} is damaged; remove it and run that shard") from error
        # An upgrade between two shards does not make them two datasets.
        is_same = recipe | {"macgraph": self._recipe["macgraph"]} == self._recipe
        if not is_same or not path.stem.endswith(f"-of-{self._shard.total}"):
            raise DatasetError(
                f"{self._folder} holds shard {path.stem} of another dataset: its options, "
                "format or number of shards differ"
            )
        return summary


def _json(content: dict[str, Any]) -> bytes:
    return json.dumps(content, indent=2, ensure_ascii=False).encode() + b"\n"
