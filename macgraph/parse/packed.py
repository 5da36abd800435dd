"""Names held in a few long strings, where a million Python objects would be slow and large."""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import overload

import polars as pl

from macgraph.parse.index import NameIndex
from macgraph.parse.key_columns import with_keys

FEWEST_PACKED = 20_000
"""Fewer texts are kept in Python's own lists and dicts, which are quicker to look into."""
NAMES = pl.Schema({"name": pl.String, "row": pl.UInt32})
_CHUNK, _STRIDE = 50_000, 16


def texts_of(column: pl.Series) -> Sequence[str]:
    return Texts(column) if len(column) >= FEWEST_PACKED else column.to_list()


def places_of(column: pl.Series) -> Mapping[str, int]:
    if len(column) >= FEWEST_PACKED:
        return Places(column)
    return {text: at for at, text in enumerate(column.to_list())}


def index_of(names: pl.DataFrame) -> NameIndex[int]:
    """From a table of NAMES."""
    return PackedIndex(names) if len(names) >= FEWEST_PACKED else NameIndex(names.iter_rows())


class Texts(Sequence[str]):
    def __init__(self, column: pl.Series) -> None:
        self._text: str = column.str.join("").item()
        self._starts = array("q", [0]) + _numbers(column.str.len_chars().cast(pl.Int64).cum_sum())

    def __len__(self) -> int:
        return len(self._starts) - 1

    @overload
    def __getitem__(self, at: int) -> str: ...
    @overload
    def __getitem__(self, at: slice) -> list[str]: ...
    def __getitem__(self, at: int | slice) -> str | list[str]:
        if isinstance(at, slice):
            return [self[each] for each in range(*at.indices(len(self)))]
        return self._text[self._starts[at] : self._starts[at + 1]]

    def __iter__(self) -> Iterator[str]:
        return (self._text[start:end] for start, end in pairwise(self._starts))

    def containing(self, part: str) -> Iterator[str]:
        start = 0
        while (found := self._text.find(part, start)) >= 0:
            at = bisect_right(self._starts, found) - 1
            if part in self[at]:  # It may also run on into the next.
                yield self[at]
            start = self._starts[at + 1]


class SortedTexts(Texts):
    def __init__(self, column: pl.Series) -> None:
        super().__init__(column)
        # A list is searched far faster, so one of a few texts does most of the search.
        self._marks: list[str] = column.gather_every(_STRIDE).to_list()

    def place(self, text: str) -> int:
        """Raises KeyError if it is not there."""
        end = bisect_right(self._marks, text) * _STRIDE
        at = bisect_left(self, text, max(end - _STRIDE, 0), min(end, len(self)))
        if at == len(self) or self[at] != text:
            raise KeyError(text)
        return at


class Places(Mapping[str, int]):
    """Where each of a column's different texts is."""

    def __init__(self, column: pl.Series) -> None:
        order = column.arg_sort()
        self._texts, self._places = SortedTexts(column.gather(order)), _numbers(order)

    def __len__(self) -> int:
        return len(self._texts)

    def __iter__(self) -> Iterator[str]:
        return iter(self._texts)

    def __getitem__(self, text: str) -> int:
        return self._places[self._texts.place(text)]


class PackedIndex(NameIndex[int]):
    def __init__(self, names: pl.DataFrame) -> None:
        names = names.with_row_index("order")
        chunks = (names.slice(at, _CHUNK) for at in range(0, len(names) + 1, _CHUNK))
        table = pl.concat(map(with_keys, chunks)).filter(pl.col("key") != "").sort("key", "order")
        keys, counts = table["key"].rle().struct.unnest().select("value", "len")
        self._keys = self._packed_keys = SortedTexts(keys)
        self._keys_backwards = Texts(_backwards(keys).sort())
        self._entries = _Entries(self._packed_keys, counts, table)

    def _containing(self, part: str) -> Iterable[str]:
        return self._packed_keys.containing(part)


class _Entries(Mapping[str, tuple[tuple[str, int], ...]]):
    def __init__(self, keys: SortedTexts, counts: pl.Series, table: pl.DataFrame) -> None:
        self._keys, self._names = keys, Texts(table["name"])
        self._starts = array("q", [0]) + _numbers(counts.cum_sum())
        self._rows = _numbers(table["row"])

    def __len__(self) -> int:
        return len(self._keys)

    def __iter__(self) -> Iterator[str]:
        return iter(self._keys)

    def __getitem__(self, key: str) -> tuple[tuple[str, int], ...]:
        at = self._keys.place(key)
        places = range(self._starts[at], self._starts[at + 1])
        return tuple((self._names[place], self._rows[place]) for place in places)


def _backwards(texts: pl.Series) -> pl.Series:
    """By code point, as Python has it. Polars would go by grapheme."""
    return pl.Series(texts.str.join("\0").item()[::-1].split("\0") if len(texts) else texts)


def _numbers(column: pl.Series) -> "array[int]":
    return array("q", column.cast(pl.Int64).to_numpy().tobytes())
