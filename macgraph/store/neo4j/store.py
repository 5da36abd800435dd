"""Named graphs in one Neo4j database, beside whatever else it holds.

A `:MacGraph` node names each graph's current version, which every node of it carries. A save writes
a new version as a draft, then points that one node at it.
"""

import logging
from contextlib import suppress

import polars as pl
from neo4j import Transaction

from macgraph.errors import GraphError, StoreError, StoreUnavailableError
from macgraph.formats.text.table import some
from macgraph.graph.graph import Graph, Origin
from macgraph.plan.answer import Answer
from macgraph.plan.cypher import Cypher
from macgraph.plan.cypher.layout import DRAFT, GRAPH, NODE, Layout
from macgraph.store.neo4j.connection import Connection, OverworkedError
from macgraph.store.neo4j.download import read_tables
from macgraph.store.neo4j.drafts import Draft, OvertakenError, clear_leftovers, retire
from macgraph.store.neo4j.manifest import Manifest
from macgraph.store.neo4j.neighbours import shared_with_user
from macgraph.store.neo4j.upload import check_fits, write_graph
from macgraph.store.store import FORMAT, Saved, Store, check_format, is_name

log = logging.getLogger(__name__)

APART_FORMAT = 2
"""Of a graph whose labels and types have a prefix. Any other is still written in format 1."""
_SCHEMA = [
    f"CONSTRAINT macgraph_name IF NOT EXISTS FOR (g:{GRAPH}) REQUIRE g.name IS UNIQUE",
    f"CONSTRAINT macgraph_draft IF NOT EXISTS FOR (d:{DRAFT}) REQUIRE d.version IS UNIQUE",
    f"CONSTRAINT macgraph_id IF NOT EXISTS FOR (n:{NODE}) REQUIRE (n._version, n.id) IS UNIQUE",
    f"INDEX macgraph_node_name IF NOT EXISTS FOR (n:{NODE}) ON (n._version, n.name)",
]
_FIND = f"MATCH (g:{GRAPH} {{name: $name}})"


class Neo4jStore(Store):
    def __init__(self, uri: str) -> None:
        self._connection = Connection(uri, label=GRAPH)
        self.location = uri

    def versions(self) -> dict[str, str]:
        listing = self._connection.read(f"MATCH (g:{GRAPH}) RETURN g.name, g.version")
        return dict(sorted(tuple(record) for record in listing))

    def load(self, name: str) -> Graph:
        query = f"{_FIND} RETURN g.version, g.format, g.manifest"
        while is_name(name) and (found := self._connection.read(query, name=name)):
            [(version, stored_format, manifest)] = found
            check_format(name, stored_format, APART_FORMAT)
            origin = Origin(self.location, name, version, stored_format == APART_FORMAT)
            try:
                graph = self._read(origin, manifest)
            except StoreUnavailableError:
                raise
            except StoreError:
                if self._is_current(origin):
                    raise
            else:
                # A version is deleted only once replaced, so one that is still current was whole.
                if self._is_current(origin):
                    return graph
        raise self._unknown(name)

    def save(self, name: str, graph: Graph, *, replace: bool = False) -> Saved:
        check_fits(graph)
        self.check_free(name, replace=replace)
        if shared := shared_with_user(self._connection, Layout(graph)):
            log.warning(
                "Note: your own data in Neo4j uses %s, so the labels of %r will start with %s, "
                "and its types with MACGRAPH_",
                some(shared),
                name,
                GRAPH,
            )
        while True:
            for rule in _SCHEMA:
                self._connection.write(f"CREATE {rule}")
            # The save that finished first stands until this one does.
            with suppress(OvertakenError):
                return self._save(name, graph, replace, is_apart=bool(shared))
            self.check_free(name, replace=replace)

    def remove(self, name: str) -> None:
        def forget(transaction: Transaction) -> bool:
            lock = f"{_FIND} SET g.saved = datetime() RETURN g.version, g.format"
            version, stored_format = transaction.run(lock, name=name).single() or (None, FORMAT)
            check_format(name, stored_format, APART_FORMAT)
            transaction.run(f"{_FIND} DELETE g", name=name)
            retire(transaction, name, version)
            return version is not None

        was_there = is_name(name) and self._connection.transact(forget)
        self._tidy()
        if not was_there:
            raise self._unknown(name)

    def answer(self, cypher: Cypher, origin: Origin, seconds: float) -> tuple[Answer] | None:
        """The query's one cell; None if that version is gone, or the query is too much work."""
        try:
            records = self._connection.read(cypher.query, seconds, **cypher.parameters)
        except OverworkedError:
            return None
        return (records[0][0],) if records and self._is_current(origin) else None

    def close(self) -> None:
        self._connection.close()

    def _is_current(self, origin: Origin) -> bool:
        found = self._connection.read(f"{_FIND} RETURN g.version", name=origin.name)
        return bool(found) and found[0][0] == origin.version

    def _read(self, origin: Origin, manifest_json: str) -> Graph:
        try:
            manifest = Manifest.model_validate_json(manifest_json)
            nodes, edges = read_tables(self._connection, origin.version, manifest)
            words, notes = manifest.vocabulary, manifest.notes
            return Graph(nodes, edges, words, origin.name, notes, origin, manifest.database)
        except (GraphError, TypeError, ValueError, pl.exceptions.PolarsError) as error:
            raise StoreError(
                f"the graph {origin.name!r} was changed inside Neo4j and no longer fits its "
                f"tables ({str(error).splitlines()[0]}): import it again"
            ) from error

    def _save(self, name: str, graph: Graph, replace: bool, is_apart: bool) -> Saved:
        draft, written = Draft(self._connection, name), APART_FORMAT if is_apart else FORMAT

        def switch(transaction: Transaction) -> Saved:
            lock = f"MERGE (g:{GRAPH} {{name: $name}}) SET g.saved = datetime()"
            [(old, old_format)] = transaction.run(f"{lock} RETURN g.version, g.format", name=name)
            if old is not None:
                if not replace:
                    raise self._in_use(name)
                check_format(name, old_format, APART_FORMAT)
            draft.finish(transaction)
            retire(transaction, name, old)
            new = {"version": draft.version, "format": written, "manifest": manifest}
            transaction.run(f"{_FIND} SET g += $new", name=name, new=new)
            return Saved(draft.version, is_new=old is None)

        try:
            manifest = write_graph(draft, graph, Layout(graph, is_apart=is_apart)).model_dump_json()
            saved = self._connection.transact(switch)
        except StoreUnavailableError:
            raise
        except BaseException:
            with suppress(StoreError):
                draft.abandon()
                self._tidy()
            raise
        self._tidy()
        return saved

    def _tidy(self) -> None:
        """The change has been made, so a failure here is no failure of it."""
        try:
            clear_leftovers(self._connection)
        except StoreError as error:
            log.warning("old data stays in Neo4j until the next import or removal: %s", error)
