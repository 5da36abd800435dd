"""A Neo4j database as the Cypher statements that recreate it."""

import json
import math
from itertools import groupby

from neo4j.spatial import Point
from neo4j.time import Date, DateTime, Duration, Time

RULES = (
    "SHOW CONSTRAINTS YIELD name, createStatement RETURN createStatement ORDER BY name",
    "SHOW INDEXES YIELD name, type, owningConstraint, createStatement "
    "WHERE type <> 'LOOKUP' AND owningConstraint IS NULL RETURN createStatement ORDER BY name",
)
NODES = """
MATCH (n) WITH n, coalesce(n._version, n.version) AS version
RETURN version, elementId(n), labels(n), properties(n) ORDER BY version, n._row
"""
RELATIONSHIPS = "MATCH (a)-[r]->(b) RETURN elementId(a), type(r), properties(r), elementId(b)"


def dump(server):
    """The constraints and indexes, then one statement for each stored graph."""
    statements = [statement for query in RULES for (statement,) in server.run(query)]
    relationships = server.run(RELATIONSHIPS)
    for _, nodes in groupby(server.run(NODES), key=lambda node: node[0]):
        names, patterns = {}, []
        for _, id, labels, properties in nodes:
            names[id] = f"n{len(names)}"
            patterns.append(f"({names[id]}{_filling(labels, properties)})")
        patterns += sorted(
            f"({names[start]})-[{_filling([type], properties)}]->({names[end]})"
            for start, type, properties, end in relationships
            if start in names
        )
        statements.append("CREATE\n" + ",\n".join(patterns))
    return statements


def _filling(labels, properties):
    pairs = (f"{_quoted(key)}: {_literal(properties[key])}" for key in sorted(properties))
    return "".join(f":{_quoted(label)}" for label in sorted(labels)) + f" {{{', '.join(pairs)}}}"


def _quoted(name):
    return name if name.isascii() and name.isidentifier() else f"`{name.replace('`', '``')}`"


def _literal(value):
    match value:
        case Point():
            axes = "".join(f", {axis}: {at!r}" for axis, at in zip("xyz", value, strict=False))
            return f"point({{srid: {value.srid}{axes}}})"
        case Duration():
            units = ("months", "days", "seconds", "nanoseconds")
            return f"duration({{{', '.join(f'{each}: {getattr(value, each)}' for each in units)}}})"
        case DateTime() if value.tzinfo:
            return f'datetime("{value.iso_format()}[{value.tzinfo.zone}]")'
        case DateTime():
            return f'localdatetime("{value.iso_format()}")'
        case Date():
            return f'date("{value.iso_format()}")'
        case Time():
            return f'localtime("{value.iso_format()}")'
        case list():
            return f"[{', '.join(map(_literal, value))}]"
        case float() if not math.isfinite(value):
            return f'toFloat("{json.dumps(value)}")'
    return json.dumps(value, ensure_ascii=False)
