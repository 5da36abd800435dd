"""Runs a plan's query in the database that a graph was read from."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING, Any

from macgraph.graph.database import Address
from macgraph.plan.answer import as_answer
from macgraph.plan.budget import TooCostlyError
from macgraph.plan.cypher import Cypher

if TYPE_CHECKING:
    from macgraph.store.neo4j.connection import Connection


def run(cypher: Cypher, address: Address, seconds: float) -> Any:
    """The query's one cell. Raises TooCostlyError if Neo4j runs out of that time, or of memory."""
    from macgraph.store.neo4j.connection import OverworkedError

    try:
        records = _connection(address).read(cypher.query, seconds, **cypher.parameters)
    except OverworkedError:
        raise TooCostlyError("Neo4j would need more time or memory than is allowed") from None
    return as_answer(records[0][0])


@cache
def _connection(address: Address) -> Connection:
    """The driver is slow to import, and most graphs never need it."""
    from macgraph.store.neo4j.connection import Connection

    return Connection(address.uri, database=address.database, prefix=address.credentials)
