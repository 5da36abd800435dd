"""Names held in a few long strings, where a million Python objects would take too much memory."""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice, pairwise
from typing import overload

import polars as pl

from macgraph.parse.index import NameIndex, keys_of

_CHUNK, _STRIDE = 50_000, 16
_ENTRIES = pl.Schema({"key": pl.String, "backwards": pl.String, "name": pl.String, "row": pl.Int64})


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
    def __init__(self, entries: Iterable[tuple[str, int]]) -> None:
        rows = (
            (key, key[::-1], name, row) for name, row in entries for key in keys_of(name) if key
        )
        chunks = iter(lambda: list(islice(rows, _CHUNK)), [])
        frames = (pl.DataFrame(chunk, _ENTRIES, orient="row") for chunk in chunks)
        table = pl.concat([_ENTRIES.to_frame(), *frames]).sort("key", maintain_order=True)
        self._entries = packed = _Entries(table)
        self._keys = self._packed_keys = packed.sorted_keys
        self._keys_backwards = Texts(table["backwards"].unique().sort())

    def _containing(self, part: str) -> Iterable[str]:
        return self._packed_keys.containing(part)


class _Entries(Mapping[str, tuple[tuple[str, int], ...]]):
    def __init__(self, table: pl.DataFrame) -> None:
        runs = table["key"].rle().struct.unnest()
        self.sorted_keys, self._names = SortedTexts(runs["value"]), Texts(table["name"])
        self._starts = array("q", [0]) + _numbers(runs["len"].cum_sum())
        self._rows = _numbers(table["row"])

    def __len__(self) -> int:
        return len(self.sorted_keys)

    def __iter__(self) -> Iterator[str]:
        return iter(self.sorted_keys)

    def __getitem__(self, key: str) -> tuple[tuple[str, int], ...]:
        at = self.sorted_keys.place(key)
        places = range(self._starts[at], self._starts[at + 1])
        return tuple((self._names[place], self._rows[place]) for place in places)


def _numbers(column: pl.Series) -> "array[int]":
    return array("q", column.cast(pl.Int64).to_numpy().tobytes())
