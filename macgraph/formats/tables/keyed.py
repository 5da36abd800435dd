"""A database's tables as a graph: rows are nodes, and the keys that they hold are edges."""

from __future__ import annotations

import polars as pl

from macgraph.errors import GraphError
from macgraph.formats.normalise import headers
from macgraph.formats.normalise.direction import direction_column, with_direction
from macgraph.formats.normalise.guess_columns import (
    check_given_names,
    given_name,
    name_for_kind,
    with_full_names,
)
from macgraph.formats.normalise.shape import shape
from macgraph.formats.normalise.values import NULLS, as_text, inferred, is_numeric, stacked
from macgraph.formats.options import ReadOptions
from macgraph.formats.tables.keys import KEY_WORDS, Keyed
from macgraph.formats.text.table import Notes, free_name, quoted, some, stem_of
from macgraph.graph.graph import EDGE_COLUMNS, NODE_COLUMNS, Graph


def from_keyed(tables: list[Keyed], options: ReadOptions, notes: Notes) -> Graph:
    check_given_names([each.table for each in tables], options)
    _check_kinds(tables)
    for each in tables:
        _report_doubts(each, notes)
        if each.key:
            each.table = each.table.without_repeats(each.key, notes)
    referred_to = {target for each in tables for target, _ in each.references.values()}
    nodes, edges = [], []
    for each in tables:
        if each not in referred_to and _is_of_edges(each):
            edges.append(_edges_of_rows(each, options, notes))
        elif each.key or each.references:
            nodes.append(_nodes(each, options, notes))
            edges += [_edges_of_column(each, column, notes) for column in each.references]
        else:
            notes.append(f"skipped {each.table.name}, which has no keys")
    if not edges:
        raise GraphError("no keys join the tables; name them with --references")
    return shape(stacked(nodes), stacked(edges), directed=options.directed, notes=notes)


def _check_kinds(tables: list[Keyed]) -> None:
    seen: dict[str, Keyed] = {}
    for each in tables:
        if (first := seen.setdefault(each.kind, each)) is not each:
            names = f"{first.table.name} and {each.table.name}"
            raise GraphError(f"both {names} hold the kind {quoted(each.kind)}: keep one")


def _report_doubts(keyed: Keyed, notes: Notes) -> None:
    for column, targets in keyed.doubts.items():
        header, tables = keyed.table.spelt(column), [stem_of(it.table.name) for it in targets]
        option = f"--references {stem_of(keyed.table.name)}.{header}="
        doubt = f"{keyed.table.name}: {quoted(header)} may hold the keys of {some(tables, 6)}"
        if keyed.key is None and len(keyed.references) < 2:  # Its rows may be edges.
            raise GraphError(f"{doubt}; give {option}TABLE, or leave TABLE out if it does not")
        notes.append(f"{doubt}, but was kept as an attribute (see {option}TABLE)")


def _is_of_edges(keyed: Keyed) -> bool:
    """Two keys, and no sign that the row is a thing of its own."""
    if len(keyed.references) != 2:
        return False
    return keyed.key is None or (keyed.table.frame.width == 3 and keyed.words(keyed.key) == ["id"])


def _nodes(keyed: Keyed, options: ReadOptions, notes: Notes) -> pl.DataFrame:
    table = keyed.table = with_full_names(keyed.table)
    name = given_name(table, options) or _name_column(keyed)
    keys = _keys(keyed)
    if name is None:
        notes.append(f"{table.name}: named its rows by {keyed.key or 'number'} (see --name-column)")
    names = (
        keys if name is None else as_text(table.frame[name]).replace(NULLS, None).fill_null(keys)
    )
    nodes = pl.DataFrame({"id": f"{keyed.kind}:" + keys, "name": names})
    attributes = _attributes(keyed, [name or keyed.key], NODE_COLUMNS, notes)
    return nodes.with_columns(kind=pl.lit(keyed.kind), **attributes)


def _name_column(keyed: Keyed) -> str | None:
    table, kind = keyed.table.without(*keyed.references), keyed.kind
    usual = ("title", "label", "username", kind, f"{kind}_description")
    if name := name_for_kind(table, kind) or headers.find(table, usual):
        return name
    # `dept_name` names a department. Failing that, so does the only text beside its key.
    others = table.without(keyed.key).frame.columns
    for column in others:
        *start, last = keyed.words(column)
        if last == "name" and start and start[0][:3] == kind[:3]:
            return column
    is_lookup = keyed.key and len(others) == 1 and not keyed.references
    return others[0] if is_lookup and not is_numeric(table.frame[others[0]]) else None


def _keys(keyed: Keyed) -> pl.Series:
    if keyed.key:
        return keyed.values(keyed.key)
    return pl.int_range(1, len(keyed.table.frame) + 1, eager=True).cast(pl.String)


def _ends(keyed: Keyed, column: str) -> pl.Series:
    """The ids of the nodes that a column refers to."""
    target, called_by = keyed.references[column]
    values = keyed.values(column)
    ends = values.replace_strict(target.values(called_by), _keys(target), default=None)
    option = f"--references {stem_of(keyed.table.name)}.{keyed.table.spelt(column)}="
    cause = (
        f"{{}} is in no row of {target.table.name}; add it, or give {option} to keep it as it is"
    )
    keyed.table.refuse(values.is_not_null() & ends.is_null(), cause, values)
    return f"{target.kind}:" + ends.cast(pl.String)


def _edges_of_column(keyed: Keyed, column: str, notes: Notes) -> pl.DataFrame:
    words = keyed.words(column)
    target = keyed.references[column][0]
    if len(words) > 1 and words[-1] in (*KEY_WORDS, "name"):
        words = words[:-1]
    is_bare = "".join(words).removesuffix("id") == target.kind.replace("_", "")
    relation = target.kind if is_bare else "_".join(words)
    header = quoted(keyed.table.spelt(column))
    notes.append(f"{keyed.table.name}: read {header} as edges to {target.table.name}")
    edges = pl.DataFrame(
        {"source": f"{keyed.kind}:" + _keys(keyed), "target": _ends(keyed, column)}
    )
    return edges.drop_nulls().with_columns(relation=pl.lit(relation))


def _edges_of_rows(keyed: Keyed, options: ReadOptions, notes: Notes) -> pl.DataFrame:
    table = keyed.table
    ends = headers.usual_ends(table)
    source, target = ends if ends and set(ends) == set(keyed.references) else keyed.references
    for column in (source, target):
        table.refuse(keyed.values(column).is_null(), f"the edge has no {quoted(column)}")
    edges = pl.DataFrame({"source": _ends(keyed, source), "target": _ends(keyed, target)})
    relation = pl.lit("_".join(headers.words(stem_of(table.name))) or keyed.kind)
    if own := headers.find(table, headers.RELATIONS):
        relation = pl.lit(as_text(table.frame[own])).fill_null(relation)
    directed = direction_column(table.without(source, target), options)
    attributes = _attributes(keyed, [own, directed], EDGE_COLUMNS, notes)
    notes.append(
        f"{table.name}: read each row as an edge from {quoted(source)} to {quoted(target)}"
    )
    return with_direction(edges.with_columns(relation=relation, **attributes), table, directed)


def _attributes(
    keyed: Keyed, used: list[str | None], fixed: pl.Schema, notes: Notes
) -> dict[str, pl.Series]:
    attributes: dict[str, pl.Series] = {}
    for column in keyed.table.without(*used, *keyed.references).frame:
        name = "_".join(keyed.words(column.name))
        name = free_name(f"{keyed.kind}_{name}" if name in fixed else name, attributes)
        column = column.alias(name)
        attributes[name] = inferred(keyed.table, column, notes) if keyed.table.untyped else column
    return attributes
