"""Works out from the data which columns hold the edges' ends, and the nodes' ids and names."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

import polars as pl

from macgraph.errors import GraphError
from macgraph.formats.normalise import headers
from macgraph.formats.normalise.values import as_flags, as_text, is_numeric
from macgraph.formats.options import ReadOptions
from macgraph.formats.text.table import COLUMNS_SHOWN, Notes, Table, quoted, some

MOST_COLUMNS = 40
"""Every pair of columns is compared, so a wider table has to name its ends."""
DISTINCT_NAMES = 0.75
"""A column of names has at least this many different ones for each id."""
_MEASURES = set(
    "age amount cost count price qty quantity rating score total weight year zone".split()
)


class Ends(NamedTuple):
    source: str
    target: str


def _named_ends(edges: Table, options: ReadOptions) -> Ends | None:
    """The ends that the options or the headers name."""
    source = headers.find(edges, (), options.source_column, "--source-column")
    target = headers.find(edges, (), options.target_column, "--target-column")
    usual = headers.usual_ends(edges) or (None, None)
    source, target = source or usual[0], target or usual[1]
    if source and target and source != target:
        return Ends(source, target)
    if options.source_column or options.target_column:
        raise GraphError(f"{edges.name}: give --source-column and --target-column two columns")
    return None


def find_ends(edges: Table, nodes: list[Table], options: ReadOptions, notes: Notes) -> Ends:
    if ends := _named_ends(edges, options):
        return ends
    fitting = fitting_ends(edges, nodes)
    if len(fitting) == 1:
        source, target = fitting[0]
        notes.append(f"{edges.name}: took {quoted(source)} and {quoted(target)} as the edges' ends")
        return fitting[0]
    if fitting:
        pairs = " or ".join(f"{quoted(one)} and {quoted(other)}" for one, other in fitting[:3])
        cause = f"the edges' ends could be {pairs}"
    elif edges.frame.width < 2:
        raise GraphError(
            f"{edges.name} is in no format that macgraph reads; if it is a table, name what "
            "separates its cells with --delimiter, such as --delimiter space"
        )
    else:
        columns = some(edges.frame.columns, COLUMNS_SHOWN)
        cause = f"no two of the columns {columns} look like the edges' ends"
    raise GraphError(
        f"{edges.name}, {edges.unit} {_header_row(edges)}: {cause}; "
        "name them with --source-column and --target-column"
    )


def _header_row(table: Table) -> int:
    return max(int(table.numbers[0]) - 1, 1) if len(table.numbers) else 1


def fitting_ends(edges: Table, nodes: list[Table]) -> list[Ends]:
    """Every pair of columns whose values could be the two ends."""
    if edges.frame.width > MOST_COLUMNS:
        return []
    values = {column.name: _values(column) for column in edges.frame if not column.has_nulls()}
    pairs = [Ends(*pair) for pair in combinations(values, 2)]
    if nodes:
        keys = [_values(column) for table in nodes for column in table.frame if _is_key(column)]
        return [
            pair
            for pair in pairs
            if any(values[pair.source] | values[pair.target] <= key for key in keys)
        ]
    if edges.frame.width == 2:
        pair = Ends(*edges.frame.columns)
        are_mixed_up = _are_keys_of_two_kinds(edges, pair) and set.intersection(
            *map(_values, edges.frame)
        )
        return [] if are_mixed_up or _has_measure(edges, pair) else [pair]
    if _is_weighted_list(edges) and values.get("1", set()) & values.get("2", set()):
        return [Ends("1", "2")]
    overlapping = [pair for pair in pairs if _overlap(values[pair.source], values[pair.target])]
    # A doubtful pair is still a rival to the others.
    return overlapping if any(_could_be_ends(edges, pair) for pair in overlapping) else []


def _is_weighted_list(edges: Table) -> bool:
    """No header, two ends, then numbers."""
    return edges.frame.columns[:2] == ["1", "2"] and all(map(is_numeric, edges.frame[:, 2:]))


def _could_be_ends(edges: Table, pair: Ends) -> bool:
    """Small numbers overlap by chance, as a product's id and a quantity do."""
    if not any(is_numeric(edges.frame[column]) for column in pair):
        return True
    leading = [column for column in edges.frame.columns if column not in ("id", "unnamed")][:2]
    is_doubtful = _are_keys_of_two_kinds(edges, pair) or _has_measure(edges, pair)
    return list(pair) == leading and not is_doubtful


def _are_keys_of_two_kinds(edges: Table, pair: Ends) -> bool:
    """Order 3 is not product 3, but user 3 is friend 3."""
    words = [headers.words(edges.spelt(column)) for column in pair]
    if any(each[-1:] != ["id"] for each in words):
        return False
    kinds = {"".join(each[:-1]).rstrip("0123456789") for each in words}
    return len(kinds) > 1 and kinds.isdisjoint({*headers.PEOPLES_ROLES, "parent"})


def _has_measure(table: Table, columns: Iterable[str]) -> bool:
    last_words = (headers.words(table.spelt(column))[-1:] for column in columns)
    return any(_MEASURES.intersection(word) for word in last_words)


def key_column(nodes: Table, mentioned: pl.Series, options: ReadOptions, notes: Notes) -> str:
    """The node column whose values the edges' ends are. If none has them all, the nearest."""
    if given := headers.find(nodes, (":id", "~id"), options.id_column, "--id-column"):
        return given
    wanted = _values(mentioned)
    usual = [headers.find(nodes, names) for names in (headers.IDS, headers.NAMES)]
    if usual[0] and wanted <= _values(nodes.frame[usual[0]]):
        return usual[0]
    found = {column.name: len(wanted & _values(column)) for column in nodes.frame}
    if not found:
        raise GraphError(f"{nodes.name} has no columns")
    best = [column for column, count in found.items() if count == max(found.values())]
    for column in usual:
        if column in best:
            return column
    fitting = [column for column in best if _is_key(nodes.frame[column])] or best
    if found[fitting[0]] < len(wanted) or not wanted:
        return fitting[0]
    if any(not nodes.frame[column].equals(nodes.frame[fitting[0]]) for column in fitting):
        raise GraphError(
            f"{nodes.name}, {nodes.unit} {_header_row(nodes)}: the edges could refer to any of "
            f"{some(fitting)}; choose with --id-column"
        )
    notes.append(f"{nodes.name}: took {quoted(fitting[0])} as the column that edges refer to")
    return fitting[0]


def given_name(nodes: Table, options: ReadOptions) -> str | None:
    """The column of this table that --name-column lists, if any."""
    given = options.name_column or ""
    return headers.find(nodes, map(headers.plain, filter(None, [given, *given.split(",")])))


def check_given_names(tables: list[Table], options: ReadOptions) -> None:
    """Each table may have its own name column, but one that none has is a slip."""
    if not options.name_column or any(options.name_column in table.frame for table in tables):
        return
    for name in options.name_column.split(","):
        if not any(headers.find(table, [headers.plain(name)]) for table in tables):
            headers.find(tables[0], (), name, "--name-column")


def with_full_names(nodes: Table) -> Table:
    """People's first and last names, joined. Their `title` is a job, and no name."""
    first = headers.find(nodes, ("first_name", "given_name", "forename", "fname"))
    last = headers.find(nodes, ("last_name", "family_name", "surname", "lname"))
    if not (first and last) or headers.find(nodes, ["name"]):
        return nodes
    parts = (as_text(nodes.frame[column]) for column in (first, last))
    name = pl.concat_str(*parts, separator=" ", ignore_nulls=True).replace("", None)
    return replace(nodes, frame=nodes.frame.with_columns(name=name))


def name_for_kind(nodes: Table, kind: str) -> str | None:
    """`productName` names a product, where `contactName` names someone else."""
    kind = "_".join(headers.words(kind))
    own = (f"{kind}_name", f"{kind}_title", "full_name", "display_name", "company_name")
    return headers.find(nodes, ("name", *own))


def likely_name(nodes: Table, key: str, notes: Notes) -> str | None:
    """Where ids are mere codes: the one column of distinct proper names."""
    ids = as_text(nodes.frame[key])
    if not ids.str.contains(r"\d|^\p{Lu}{2,3}$").all():
        return None
    candidates = [
        column.name
        for column in nodes.without(key).frame
        if column.dtype == pl.String
        and not column.has_nulls()
        and 2 * column.str.contains(r"^[\p{Lu}\p{Lo}]").sum() > len(column)
        and column.n_unique() >= max(DISTINCT_NAMES * ids.n_unique(), 2)
        and as_flags(column) is None
    ]
    if len(candidates) > 1:
        raise GraphError(
            f"{nodes.name}, {nodes.unit} {_header_row(nodes)}: the names could be in any of "
            f"{some(candidates, 6)}; choose with --name-column"
        )
    if candidates:
        notes.append(f"{nodes.name}: took {quoted(candidates[0])} as names (see --name-column)")
    return candidates[0] if candidates else None


def _values(column: pl.Series) -> set[str]:
    return set(as_text(column).drop_nulls().unique())


def _is_key(column: pl.Series) -> bool:
    """Mostly distinct: a station may be listed once for each of its lines."""
    return not column.has_nulls() and 2 * column.n_unique() > len(column)


def _overlap(one: set[str], other: set[str]) -> bool:
    """In a network, most places where an edge starts are places where another ends."""
    return len(one | other) > 2 and 2 * len(one & other) >= max(len(one), len(other))
