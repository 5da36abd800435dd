"""A user's own data, in the database where a graph is about to be stored."""

from macgraph.plan.cypher.layout import NODE, Layout, quoted
from macgraph.store.neo4j.connection import Connection


def shared_with_user(connection: Connection, layout: Layout) -> list[str]:
    """Those of the labels and types that the user's nodes, relationships or constraints have."""
    ruled = connection.read("SHOW CONSTRAINTS YIELD labelsOrTypes")
    constrained = {token for (tokens,) in ruled for token in tokens}
    labels = {label for (label,) in connection.read("CALL db.labels()")}
    types = {name for (name,) in connection.read("CALL db.relationshipTypes()")}
    patterns = [
        *((it, f"(n:{quoted(it)})") for it in layout.labels.values() if it in labels),
        *((it, f"(n)-[:{quoted(it)}]->()") for it in layout.types.values() if it in types),
    ]

    def is_theirs(pattern: str) -> bool:
        return bool(connection.read(f"MATCH {pattern} WHERE NOT n:{NODE} RETURN 1 LIMIT 1"))

    tokens = {*layout.labels.values(), *layout.types.values()}
    return sorted(tokens & constrained | {it for it, pattern in patterns if is_theirs(pattern)})
