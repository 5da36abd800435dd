"""What may fill an argument. The checker holds plans to these, and a network's masks are these."""

from collections.abc import Mapping
from typing import Any, assert_never

from macgraph.graph.schema import Attribute, Schema
from macgraph.graph.units import MINUTES, UNITS
from macgraph.plan import operations as op
from macgraph.plan.types import Name, Type


def names_for(
    operation: type[op.Operation], role: Name, given: Mapping[str, Any], schema: Schema
) -> list[str]:
    """The rows of the schema that an argument may point at, after the checked ones in `given`."""
    match role:
        case Name.KIND:
            if operation is not op.Follow:
                return list(schema.kinds)
            return sorted(schema.akin(reached(given["of"].type, given["along"], "either", schema)))
        case Name.RELATION:
            relations = schema.relations if operation is op.Follow else schema.listed_relations
            if operation not in (op.Follow, op.Edges):
                return list(relations)
            return [
                name for name in relations if reached(given["of"].type, (name,), "either", schema)
            ]
        case Name.ATTRIBUTE:
            return [each.name for each in attributes_of(given["of"].type, schema)]
        case Name.MEASURE:
            along = given["along"] or schema.listed_relations
            has_lines = any(schema.relations[name].vias for name in along)
            measures = [each.name for each in measures_of(along, schema)]
            return [op.STOPS, *([op.CHANGES] if has_lines else []), *measures]
    assert_never(role)


def reached(start: Type, along: tuple[str, ...], direction: str, schema: Schema) -> frozenset[str]:
    """The kinds one edge away."""
    relations = (schema.relations[name] for name in along or schema.listed_relations)
    return frozenset().union(*(each.leads(start.names, direction) for each in relations))


def attribute_table(rows: Type, schema: Schema) -> dict[str, Attribute]:
    return schema.edge_attributes if rows.sort == "edges" else schema.node_attributes


def attributes_of(rows: Type, schema: Schema) -> list[Attribute]:
    return [each for each in attribute_table(rows, schema).values() if each.holders & rows.names]


def measures_of(along: tuple[str, ...], schema: Schema) -> list[Attribute]:
    edges = Type("edges", frozenset(along))
    return [each for each in attributes_of(edges, schema) if each.is_measure]


def time_of(along: tuple[str, ...], schema: Schema) -> str | None:
    """The attribute that says how long these edges take, unless none or several do."""
    measures = measures_of(along or schema.listed_relations, schema)
    times = [each.name for each in measures if each.unit and UNITS[each.unit].standard == MINUTES]
    if op.TIME in times:
        return op.TIME
    return times[0] if len(times) == 1 else None
