"""What a caller may tell the readers. This module imports nothing heavy, so `--help` can use it."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from macgraph.errors import GraphError

GIGABYTE = 1_000_000_000
LAYOUTS = ("edges", "matrix", "stops")
_FROM_NEO4J = ("labels", "types", "name_property", "line_property", "database")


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
    direction_column: str | None = field(
        default=None, metadata={"help": "The edge column that says which edges are one-way."}
    )
    id_column: str | None = field(
        default=None, metadata={"help": "The node column that edges refer to."}
    )
    name_column: str | None = field(
        default=None,
        metadata={"help": "The node column that holds names; for several tables, a list: a,b."},
    )
    kind_column: str | None = field(
        default=None, metadata={"help": "The node column that holds kinds."}
    )
    references: str | None = field(
        default=None,
        metadata={
            "help": "Columns that hold another table's keys, "
            "as in books.author=people,loans.borrower=people."
        },
    )
    layout: str | None = field(
        default=None,
        metadata={"help": "What a table holds: edges, a matrix, or each line's stops in order."},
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

    labels: list[str] | None = field(
        default=None,
        metadata={
            "help": "From Neo4j: a label to take. [default: all]",
            "flags": ("--label", "--labels"),
        },
    )
    types: list[str] | None = field(
        default=None,
        metadata={
            "help": "From Neo4j: a relationship type to take. [default: all]",
            "flags": ("--type", "--types"),
        },
    )
    name_property: str | None = field(
        default=None,
        metadata={"help": "From Neo4j: where nodes keep their names. [default: name, or title]"},
    )
    line_property: str | None = field(
        default=None,
        metadata={"help": "From Neo4j: where relationships keep their line. [default: line]"},
    )
    database: str | None = field(
        default=None,
        metadata={"help": "From Neo4j: the database to read. [default: the user's home database]"},
    )

    max_bytes: int = field(
        default=2 * GIGABYTE, metadata={"help": "The largest file that is read."}
    )
    max_unpacked_bytes: int = field(
        default=2 * GIGABYTE,
        metadata={"help": "The most that an archive or a compressed file may unpack to."},
    )
    max_depth: int = field(default=50, metadata={"help": "The deepest nesting in a file."})

    def __post_init__(self) -> None:
        if self.document is not None and self.document < 1:
            raise GraphError(f"--document counts from 1, so it cannot be {self.document}")
        if self.layout not in (None, *LAYOUTS):
            raise GraphError(f"--layout is one of {', '.join(LAYOUTS)}, not {self.layout!r}")
        for name in ("labels", "types"):
            given = getattr(self, name) or []
            if not isinstance(given, list | tuple) or not all(map(_is_name, given)):
                raise GraphError(f"{name} must be a list of names, not {given!r}")

    def for_files(self) -> ReadOptions:
        unset: dict[str, Any] = dict.fromkeys(_FROM_NEO4J)
        return replace(self, **unset)

    def check_fit_files(self) -> None:
        if any(getattr(self, name) for name in _FROM_NEO4J):
            raise GraphError("the options marked 'From Neo4j' need a neo4j:// or bolt:// source")


def _is_name(given: object) -> bool:
    return isinstance(given, str) and bool(given) and "\0" not in given


DEFAULTS = ReadOptions()
