"""Sets of rows. One that depends on `it` is worked out for every such row at once, as pairs."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
import polars as pl

from macgraph.execute.arrays import NOTHING, Indices, Mask, distinct
from macgraph.plan.budget import TooCostlyError

MOST_PAIRS = 10_000_000
"""One sort of this many takes a good part of the time budget, and cannot be interrupted."""
_ROW_BITS = 32


class Set(NamedTuple):
    """Node rows, edge rows or places in `keys`, sorted by owner and then by row."""

    rows: Indices = NOTHING
    owners: Indices | None = None
    """For each row, the `it` whose set it is in. None if the set is the same for them all."""
    keys: pl.Series | None = None
    """Of groups: their values, in order."""
    members: Set | None = None
    """Of groups: their members, each owned by its place in `keys`."""
    order: Indices | None = None
    """Of a sorted set: the places of its rows, first to last."""

    @property
    def pairs(self) -> Indices:
        """Owner and row as one number, which sorts as they do."""
        return self.rows if self.owners is None else paired(self.owners, self.rows)

    def kept(self, keep: Mask | Indices) -> Set:
        owners = None if self.owners is None else self.owners[keep]
        return Set(self.rows[keep], owners, self.keys, self.members)

    def with_pairs(self, pairs: Indices) -> Set:
        if self.owners is None:
            return Set(pairs, None, self.keys)
        return Set(pairs & ((1 << _ROW_BITS) - 1), pairs >> _ROW_BITS, self.keys)

    def led_to(self, places: Indices, rows: Indices) -> Set:
        """The set of these rows, each of which was reached from the row at its place here."""
        pairs = rows.astype(np.int64) if self.owners is None else paired(self.owners[places], rows)
        return Set(owners=self.owners).with_pairs(distinct(pairs))

    def for_each(self, size: int) -> Set:
        """The set written out for every owner."""
        if self.owners is not None:
            return self
        check_size(size * len(self.rows))
        return Set(np.tile(self.rows, size), np.arange(size).repeat(len(self.rows)), self.keys)


class Scope(NamedTuple):
    """The rows that `it` stands for, all at once."""

    size: int = 1
    it: Set = Set()

    def only(self, owner: int) -> Scope:
        assert self.it.owners is not None
        first, last = self.it.owners.searchsorted([owner, owner + 1])
        return Scope(1, Set(self.it.rows[first:last], np.zeros(last - first, np.int64)))


TOP = Scope()
"""Outside any set, where there is no `it`."""


def paired(owners: Indices, rows: Indices) -> Indices:
    return (owners << _ROW_BITS) | rows


def scope_of(of: Set, rows: Indices) -> Scope:
    """The scope in which each of these different rows of a set is `it`."""
    if of.keys is None:
        return Scope(len(rows), Set(rows, np.arange(len(rows))))
    if of.members is None or of.members.owners is None:
        return Scope(len(rows), Set(NOTHING, NOTHING))
    place = np.full(len(of.keys), -1)
    place[rows] = np.arange(len(rows))
    owners = place[of.members.owners]
    return Scope(len(rows), Set(of.members.rows, owners).kept(owners >= 0))


def with_the_same_keys(left: Set, right: Set) -> tuple[Set, Set]:
    """Two sets of groups, renumbered so that equal values are equal rows."""
    if left.keys is None or right.keys is None:
        return left, right
    both = pl.concat(
        [side.to_frame("key") for side in (left.keys, right.keys)], how="vertical_relaxed"
    )
    keys, places = numbered(both["key"])
    on_left, on_right = places[left.rows], places[len(left.keys) + right.rows]
    return Set(on_left, left.owners, keys), Set(on_right, right.owners, keys)


def numbered(values: pl.Series) -> tuple[pl.Series, Indices]:
    """The different values in order, and the place of each value among them."""
    if values.is_empty():
        return values, NOTHING
    keys = values.unique().sort()
    places = values.replace_strict(keys, pl.int_range(len(keys), eager=True), return_dtype=pl.Int64)
    return keys, places.to_numpy()


def check_size(pairs: int) -> None:
    if pairs > MOST_PAIRS:
        raise TooCostlyError(f"one step would hold more than {MOST_PAIRS:,} rows")
