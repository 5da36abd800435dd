"""A database's tables: what each holds, its key, and the columns that hold another's keys."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from itertools import takewhile

import polars as pl

from macgraph.errors import GraphError
from macgraph.formats.normalise import headers
from macgraph.formats.normalise.values import NULLS, as_text, is_numeric
from macgraph.formats.options import ReadOptions
from macgraph.formats.text.table import Table, quoted, some, stem_of

KEY_WORDS = ("id", "key", "code", "no", "number", "ref", "fk")
_POINTING_WORDS = ("id", "fk", "by", "via", "to")
_PEOPLE = set("person employee staff user member worker".split())
_SINGULARS = (
    (r"people$", "person"),
    (r"children$", "child"),
    (r"(movie|cookie|series|species|news)s?$", r"\1"),
    (r"ies$", "y"),
    (r"(ss|x|ch|sh|status|\bbus|campus)es$", r"\1"),
    (r"(?<![sui])s$", ""),
)


@dataclass(eq=False)
class Keyed:
    table: Table
    kind: str
    key: str | None = None
    references: dict[str, tuple[Keyed, str]] = field(default_factory=dict)
    """A column, and the table and column whose values it holds."""
    doubts: dict[str, list[Keyed]] = field(default_factory=dict)
    """A column that may hold keys, and the tables that have all of its values."""

    def words(self, column: str) -> list[str]:
        return headers.words(self.table.spelt(column)) or [column]

    def values(self, column: str) -> pl.Series:
        """A column as keys. pandas writes whole numbers as 2.0 where some are missing."""
        text = as_text(self.table.frame[column]).replace(NULLS, None)
        return text.str.replace(r"^(\d+)\.0$", "$1")

    def has_all(self, column: str | None, values: pl.Series) -> bool:
        return column is not None and values.is_in(self.values(column).implode()).all()


def find_keys(tables: list[Table], options: ReadOptions) -> list[Keyed]:
    keyed = [Keyed(table, kind) for table, kind in zip(tables, _kinds(tables), strict=True)]
    given = _given(keyed, options.references or "")
    for each in keyed:
        each.key = _key(each, keyed, {column for owner, column in given if owner is each})
    targets = [each for each in keyed if each.key]
    for each in keyed:
        for column in each.table.frame.columns:
            if (each, column) in given:
                _refer_as_told(each, column, given[each, column])
            elif column != each.key and each.values(column).count():
                _refer(each, column, targets)
    return keyed


def _kinds(tables: list[Table]) -> list[str]:
    """The files' names in the singular, less a prefix that all share: shop_orders holds orders."""
    stems = [headers.words(stem_of(table.name)) or ["row"] for table in tables]
    shared = len(list(takewhile(lambda words: len(set(words)) == 1, zip(*stems, strict=False))))
    if all(len(stem) > shared for stem in stems):
        stems = [stem[shared:] for stem in stems]
    return ["_".join([*stem[:-1], _singular(stem[-1])]) for stem in stems]


def _singular(noun: str) -> str:
    rule = next((rule for rule in _SINGULARS if re.search(rule[0], noun)), None)
    return re.sub(*rule, noun) or noun if rule else noun


def _given(keyed: list[Keyed], references: str) -> dict[tuple[Keyed, str], Keyed | None]:
    def table_called(name: str) -> Keyed:
        for each in keyed:
            if headers.words(name) in map(headers.words, (stem_of(each.table.name), each.kind)):
                return each
        known = some((stem_of(each.table.name) for each in keyed), 12)
        raise GraphError(f"--references names {quoted(name)}, which is none of the tables {known}")

    given = {}
    for reference in filter(None, map(str.strip, references.split(","))):
        if not (match := re.fullmatch(r"([^=]+)\.([^.=]+)=(.*)", reference)):
            raise GraphError(f"--references takes TABLE.COLUMN=TABLE, not {quoted(reference)}")
        owner = table_called(match[1])
        column = headers.find(owner.table, (), match[2], "--references")
        given[owner, str(column)] = table_called(match[3]) if match[3] else None
    return given


def _key(keyed: Keyed, others: list[Keyed], taken: set[str]) -> str | None:
    table = keyed.table.without(*taken)
    own_names = [f"{keyed.kind}_id", "id", *(f"{keyed.kind}_{word}" for word in KEY_WORDS)]
    if key := headers.find(table, own_names):
        return key
    columns = [column for column in table.frame.columns if column != "unnamed"]
    if not columns or columns[0] in (headers.usual_ends(table) or ()):
        return None
    first, words = columns[0], keyed.words(columns[0])
    values = keyed.values(first)
    if values.has_nulls() or not values.is_unique().all() or _named_by(keyed, first, others):
        return None
    if "".join(words) in (other.kind.replace("_", "") for other in others if other is not keyed):
        return None
    if words[-1] not in KEY_WORDS:
        return None if is_numeric(values) else first
    is_short_for_kind = "_" not in keyed.kind and keyed.kind[:3] == words[0][:3]
    last_words = {keyed.words(column)[-1] for column in columns[1:]}
    if len(words) == 1 or is_short_for_kind or last_words & {"name", "title"}:
        return first
    # Beside another key, or under a header that another table has, it is more likely theirs.
    is_shared = any(headers.find(it.table, [first]) for it in others if it is not keyed)
    return None if is_shared or last_words.intersection(KEY_WORDS) else first


def _named_by(keyed: Keyed, column: str, targets: list[Keyed]) -> Keyed | None:
    """The table that a header such as `customerID` or `home_team_id` names."""
    words = [word.rstrip("0123456789") for word in keyed.words(column)]
    for start in range(len(words)):
        ending = "".join(words[start:])
        for target in targets:
            names = {target.kind.replace("_", "") + word for word in KEY_WORDS}
            key = target.words(target.key) if target.key else []
            if len(key) > 1 and key[-1] in KEY_WORDS:
                names.add("".join(key))
            if ending in names:
                return target
    return None


def _refer_as_told(keyed: Keyed, column: str, target: Keyed | None) -> None:
    if target is None:
        return
    if target.key is None:
        raise GraphError(f"{target.table.name} has no key to refer to: give it a column `id`")
    keyed.references[column] = target, _fitting_column(target, keyed.values(column)) or target.key


def _fitting_column(target: Keyed, values: pl.Series) -> str | None:
    """Rows may be called by their key, or else by a name or code that only one of them has."""
    names = ("name", "code", f"{target.kind}_name", f"{target.kind}_code", f"{target.kind}_no")
    others = filter(None, (headers.find(target.table, [name]) for name in names))
    unique = (column for column in others if target.values(column).is_unique().all())
    return next((c for c in (target.key, *unique) if target.has_all(c, values)), None)


def _refer(keyed: Keyed, column: str, targets: list[Keyed]) -> None:
    words, values = keyed.words(column), keyed.values(column)
    if (target := _named_by(keyed, column, targets)) and target.key:
        if target is not keyed or words[:-1] != keyed.kind.split("_"):
            keyed.references[column] = target, _fitting_column(target, values) or target.key
        return
    # A bare `region` may be a table's key, or a word of its own. Only the values can tell.
    for target in (target for target in targets if target is not keyed):
        own_key = "_".join(target.words(str(target.key)))  # Such as `sku` or `isbn`.
        names = {target.kind, f"{target.kind}_name"} | ({own_key} - {*KEY_WORDS, *headers.NAMES})
        if "_".join(words) in names and (fitting := _fitting_column(target, values)):
            keyed.references[column] = target, fitting
            return

    role = "".join(word for word in words if word not in KEY_WORDS)
    is_end = column in (headers.usual_ends(keyed.table) or ())
    if not (is_end or words[-1] in _POINTING_WORDS or role in (*headers.PEOPLES_ROLES, "parent")):
        return
    fits = {target: found for target in targets if (found := _fitting_column(target, values))}
    likely = [target for target in fits if _suits(role, words, keyed, target)]
    # Small numbers are in any table's keys by chance.
    if not likely and (is_end or not is_numeric(values)):
        likely = list(fits)
    if len(likely) == 1:
        keyed.references[column] = likely[0], fits[likely[0]]
    elif fits:
        keyed.doubts[column] = list(fits)


def _suits(role: str, words: list[str], keyed: Keyed, target: Keyed) -> bool:
    if role == "parent" and target is keyed:
        return True
    if role in headers.PEOPLES_ROLES:
        is_own_boss = role == "reportsto" and target is keyed
        return is_own_boss or target.kind.rpartition("_")[2] in _PEOPLE
    # `cust_id` is short for a customer, and `shipVia` names a shipper.
    return (
        target is not keyed
        and len(words) == 2
        and len(words[0]) > 2
        and target.kind.startswith(words[0])
    )
