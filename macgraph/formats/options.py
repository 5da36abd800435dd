"""What a caller may tell the readers. This module imports nothing heavy, so `--help` can use it."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path

from macgraph.errors import GraphError

GIGABYTE = 1_000_000_000


@dataclass(frozen=True, kw_only=True)
class ReadOptions:
    """None leaves a choice to the reader. A column given as "" means that there is none."""

    source_column: str | None = field(
        default=None, metadata={"help": "The edge column that holds where an edge starts."}
    )
    target_column: str | None = field(
        default=None, metadata={"help": "The edge column that holds where an edge ends."}
    )
    line_column: str | None = field(
        default=None, metadata={"help": "The edge column that holds a link's line."}
    )
    relation_column: str | None = field(
        default=None, metadata={"help": "The edge column that holds an edge's relation."}
    )
    id_column: str | None = field(
        default=None, metadata={"help": "The node column that edges refer to."}
    )
    name_column: str | None = field(
        default=None, metadata={"help": "The node column that holds names."}
    )
    kind_column: str | None = field(
        default=None, metadata={"help": "The node column that holds kinds."}
    )
    directed: bool | None = field(
        default=None, metadata={"help": "Whether edges are one-way, whatever the file says."}
    )
    header: bool | None = field(
        default=None,
        metadata={
            "help": "Whether text tables have a header row. "
            "Without one, columns are called 1, 2, 3 and so on."
        },
    )
    delimiter: str | None = field(
        default=None, metadata={"help": "The character between the cells of a text table."}
    )
    decimal_comma: bool | None = field(
        default=None,
        metadata={"help": "Whether 1,234 is a little over one, and 1.234 over a thousand."},
    )
    encoding: str | None = field(default=None, metadata={"help": "The encoding of text tables."})
    document: int | None = field(
        default=None,
        metadata={"help": "Which graph to take from a file that holds several, counted from 1."},
    )
    vocabulary: str | Path | None = field(
        default=None,
        metadata={"help": "A vocabulary file, used in place of a folder's `vocabulary.yaml`."},
    )

    max_bytes: int = field(
        default=2 * GIGABYTE, metadata={"help": "The largest file that is read."}
    )
    max_unpacked_bytes: int = field(
        default=2 * GIGABYTE,
        metadata={"help": "The most that an archive or a compressed file may unpack to."},
    )
    max_depth: int = field(default=50, metadata={"help": "The deepest nesting in YAML and XML."})

    def __post_init__(self) -> None:
        if self.document is not None and self.document < 1:
            raise GraphError(f"--document counts from 1, so it cannot be {self.document}")


DEFAULTS = ReadOptions()
