"""Versions that are not, or no longer, a graph's current one.

A `:MacGraphDraft` node stands for each. While it is open its save may write, and each batch takes
its lock to check that. Once closed it never opens again, and anyone may delete its nodes.
"""

from typing import Any
from uuid import uuid4

from neo4j import Transaction

from macgraph.plan.cypher.layout import DRAFT, MEMBER, NODE
from macgraph.store.neo4j.connection import Connection
from macgraph.store.store import FORMAT

ABANDONED_SECONDS = 600
"""A draft that has had no batch for this long belongs to a save that died."""

_DELETED_AT_ONCE = 5000
_LOCK = f"MATCH (d:{DRAFT} {{version: $version}}) SET d.touched = timestamp() RETURN d.open"
_CREATE = f"""
CREATE (d:{DRAFT} {{name: $name, version: $version, open: $open, format: {FORMAT}}})
SET d.touched = timestamp()
"""
# A node that someone has joined to data of their own is disowned instead, which keeps that link.
_DELETE_SOME = f"""
MATCH (n:{NODE} {{_version: $version}}) WHERE n.id IS NOT NULL
WITH n LIMIT {_DELETED_AT_ONCE}
WITH collect(n) AS nodes
CALL (nodes) {{
  UNWIND nodes AS n
  MATCH (n)-[r]-(other) WHERE other._version = $version AND (r:{MEMBER} OR r._row IS NOT NULL)
  DELETE r
}}
WITH nodes, [n IN nodes WHERE EXISTS {{ (n)--() }}] AS joined
FOREACH (n IN joined | REMOVE n:{NODE}, n._version)
FOREACH (n IN [n IN nodes WHERE NOT n IN joined] | DELETE n)
RETURN size(nodes)
"""


class OvertakenError(Exception):
    """Someone closed the draft: another save of that name finished first."""


class Draft:
    def __init__(self, connection: Connection, name: str) -> None:
        self._connection = connection
        self.version = f"{name}@{uuid4().hex[:16]}"
        connection.write(_CREATE, name=name, version=self.version, open=True)

    def write(self, query: str, rows: list[Any]) -> list[Any]:
        """Run one batch; the query gets `$rows` and `$version`."""

        def change(transaction: Transaction) -> list[Any]:
            records = list(transaction.run(query, rows=rows, version=self.version))
            self._hold(transaction)  # Last, so that batches can run side by side.
            return records

        return self._connection.transact(change)

    def finish(self, transaction: Transaction) -> None:
        """Stop being a draft, in the transaction that makes this version the current one."""
        self._hold(transaction)
        transaction.run(f"MATCH (d:{DRAFT} {{version: $v}}) DELETE d", v=self.version)

    def abandon(self) -> None:
        self._connection.write(
            f"MATCH (d:{DRAFT} {{version: $v}}) SET d.open = false", v=self.version
        )

    def _hold(self, transaction: Transaction) -> None:
        if transaction.run(_LOCK, version=self.version).value() != [True]:
            raise OvertakenError


def retire(transaction: Transaction, name: str, version: str | None) -> None:
    """Give up a graph's current version, and every draft of that name."""
    transaction.run(f"MATCH (d:{DRAFT} {{name: $name}}) SET d.open = false", name=name)
    if version is not None:
        transaction.run(_CREATE, name=name, version=version, open=False)


def clear_leftovers(connection: Connection) -> None:
    abandoned = f"MATCH (d:{DRAFT}) WHERE d.touched < timestamp() - $age SET d.open = false"
    connection.write(abandoned, age=ABANDONED_SECONDS * 1000)
    closed = f"MATCH (d:{DRAFT} {{open: false}}) WHERE d.format <= {FORMAT} RETURN d.version"
    for (version,) in connection.read(closed):
        _delete(connection, version)


def _delete(connection: Connection, version: str) -> None:
    def delete_some(transaction: Transaction) -> bool:
        transaction.run(_LOCK, version=version)  # Two who clear the same version take turns.
        return transaction.run(_DELETE_SOME, version=version).value() != [0]

    while connection.transact(delete_some):
        pass
    connection.write(f"MATCH (d:{DRAFT} {{version: $version}}) DELETE d", version=version)
