"""Table: rows that remember where they came from, so that an error can point at one."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import SupportsInt

import polars as pl

from macgraph.errors import GraphError

Notes = list[str]
"""What a reader merged or skipped, a sentence each."""
LONGEST_QUOTE = 60
COLUMNS_SHOWN = 12
"""How many columns a message lists when the user has to pick one."""
_PART_NUMBER = re.compile(r"(?i)[-_. ]*(part)?[-_. ]*\d+$")
_SUFFIXES = re.compile(r"(?i)(\.(csv|tsv|tab|txt|parquet|pq|xls[xmb]?|ods|gz|xz|bz2))+$")


@dataclass(frozen=True)
class Table:
    name: str
    frame: pl.DataFrame
    numbers: pl.Series
    """Each row's number in its file, as a spreadsheet would show it."""
    untyped: bool = False
    """Whether cells are text that may stand for numbers, as in CSV."""
    decimal_comma: bool | None = False
    """None where nothing shows whether 1,234 is over a thousand."""
    unit: str = "row"
    spellings: Mapping[str, str] = field(default_factory=dict)
    """Each header as the file has it, where that is not the column's name."""
    title: str = ""
    """The titles and comments above the header, a line each."""

    @classmethod
    def of(cls, name: str, frame: pl.DataFrame, unit: str = "row") -> Table:
        return cls(name, frame, pl.int_range(1, len(frame) + 1, eager=True), unit=unit)

    def spelt(self, column: str) -> str:
        return self.spellings.get(column, column)

    def filter(self, keep: pl.Series) -> Table:
        return replace(self, frame=self.frame.filter(keep), numbers=self.numbers.filter(keep))

    def without(self, *columns: str | None) -> Table:
        return replace(self, frame=self.frame.drop(set(filter(None, columns))))

    def with_all(self, columns: Iterable[str]) -> Table:
        """The table, with nothing recorded in those of `columns` that it lacks."""
        blanks = {name: pl.lit(None, pl.String) for name in columns if name not in self.frame}
        return replace(self, frame=self.frame.with_columns(**blanks).head(len(self.numbers)))

    def without_repeats(self, key: str, notes: Notes) -> Table:
        """One row for each value of `key`. Rows that share one must say the same."""
        self.refuse(self.frame[key].is_null(), f"{key} is empty")
        if self.frame[key].is_unique().all():
            return self
        table = self.filter(self.frame.to_struct().is_first_distinct())
        keys = table.frame[key]
        table.refuse(~keys.is_first_distinct(), f"an earlier row has the {key} {{}} too", keys)
        notes.append(f"{self.name}: skipped {counted(len(self.frame) - len(keys), 'repeated row')}")
        return table

    def codes(self, column: str, most: int | None = None) -> pl.Series:
        """A column of whole numbers from 0 to `most`, or null where it is empty."""
        text = self.frame[column]
        dtype = pl.UInt64 if most is None else pl.UInt8
        numbers = text.str.strip_suffix(".0").cast(dtype, strict=False)
        bad = text.is_not_null() & numbers.is_null()
        if most is None:
            self.refuse(bad, f"{column} {{}} is no whole number", text)
        else:
            self.refuse(bad | (numbers > most), f"{column} {{}} is not one of 0 to {most}", text)
        return numbers

    def places_in(self, column: str, keys: pl.Series, where: str) -> pl.Series:
        """Where in `keys` each of the column's values is. It must be there."""
        values = self.frame[column]
        places = values.cast(pl.Enum(keys), strict=False).to_physical()
        self.refuse(places.is_null(), f"the {column} {{}} is not in {where}", values)
        return places

    def refuse(self, bad: pl.Series, cause: str, *details: pl.Series) -> None:
        """Raise at the first bad row, with its details in the `{}` places of `cause`."""
        if bad.any():
            at = bad.arg_true()[0]
            for detail in details:
                cause = cause.replace("{}", quoted(detail[at]), 1)
            others = int(bad.sum()) - 1
            more = f" (and {counted(others, 'more ' + self.unit)})" if others else ""
            raise GraphError(f"{self.name}, {self.unit} {self.numbers[at]}{more}: {cause}")


def stem_of(name: str) -> str:
    """The name of a file or a sheet, without folders or suffixes."""
    return _SUFFIXES.sub("", name.rpartition("/")[2])


def series_of(name: str) -> str:
    """The stem that the numbered parts of one table share."""
    return _PART_NUMBER.sub("", stem_of(name)) or stem_of(name)


def counted(number: SupportsInt, noun: str) -> str:
    return f"{int(number):,} {noun}{'' if int(number) == 1 else 's'}"


def quoted(value: object) -> str:
    """A user's text, made short and safe to print."""
    text = "" if value is None else str(value)
    if len(text) > LONGEST_QUOTE:
        text = text[: LONGEST_QUOTE - len("...")] + "..."
    return repr(text)


def some(values: Iterable[object], most: int = 3) -> str:
    items = list(values)
    return ", ".join(map(quoted, items[:most])) + (", ..." if len(items) > most else "")


def free_name(name: str, taken: Iterable[str]) -> str:
    """`name`, or else the first of `name_2`, `name_3` and so on that is not taken."""
    # polars reads `*` and `^...$` as patterns, and makes up a name for a column that has none.
    name = f"{name}_" if name in ("", "*") or (name[0], name[-1]) == ("^", "$") else name
    taken, candidate, number = set(taken), name, 1
    while candidate in taken:
        number += 1
        candidate = f"{name}_{number}"
    return candidate
