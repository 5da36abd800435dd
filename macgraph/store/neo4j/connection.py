"""A Neo4j driver whose calls end within seconds when the server dies or freezes.

The driver's timeouts cover connecting, but not waiting for a reply. So each call runs in a thread,
and for as long as it takes, the server must keep answering pings: slow work is left to finish.
"""

import logging
import os
import threading
import time
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, wait
from typing import Any, TypeVar
from urllib.parse import urlsplit

import neo4j
from neo4j.exceptions import AuthError, DriverError, Neo4jError

from macgraph.errors import StoreError, StoreUnavailableError

T = TypeVar("T")

_SCHEMES = [scheme + tls for scheme in ("neo4j", "bolt") for tls in ("", "+s", "+ssc")]
_PING_EVERY_SECONDS = 0.5
_SILENCE_SECONDS = 3.0
_READ_SECONDS = 120
_TRANSACTION_SECONDS = 300
_ATTEMPTS = 5
_BACK_OFF_SECONDS = 0.05
# What a transaction meets when another got there first; it is rolled back, and may run again.
_CONFLICTS = ("DeadlockDetected", "EntityNotFound", "EquivalentSchemaRuleAlreadyExists", "Outdated")

# Every failure is raised as one message, so the driver's own account need not reach stderr.
logging.getLogger("neo4j").addHandler(logging.NullHandler())


class OverworkedError(StoreError):
    """The server is well, but a query ran out of time or memory."""


class Connection:
    def __init__(self, uri: str, *, database: str | None = None, prefix: str = "NEO4J") -> None:
        """Credentials are PREFIX_USERNAME and PREFIX_PASSWORD in the environment."""
        self.uri, self._prefix = _checked(uri), prefix
        self._database = database or os.environ.get(f"{prefix}_DATABASE") or "neo4j"
        user = os.environ.get(f"{prefix}_USERNAME") or "neo4j"
        password = os.environ.get(f"{prefix}_PASSWORD")
        self._driver = neo4j.GraphDatabase.driver(
            self.uri,
            auth=(user, password) if password else None,
            connection_timeout=_SILENCE_SECONDS,
            connection_acquisition_timeout=_SILENCE_SECONDS,
            liveness_check_timeout=0,  # Connections from before a restart are dropped unnoticed.
            notifications_min_severity="OFF",
            telemetry_disabled=True,
        )

    def read(
        self, query: str, seconds: float | None = _READ_SECONDS, /, **parameters: Any
    ) -> list[Any]:
        """The records of one query, which the server ends after `seconds`."""

        def work(session: neo4j.Session) -> list[Any]:
            return list(session.run(neo4j.Query(query, timeout=seconds), parameters))

        return self._call(work, neo4j.READ_ACCESS)

    def write(self, query: str, /, **parameters: Any) -> list[Any]:
        return self.transact(lambda transaction: list(transaction.run(query, parameters)))

    def transact(self, change: Callable[[neo4j.Transaction], T]) -> T:
        """Commit all that `change` does, or nothing if it raises."""

        def work(session: neo4j.Session) -> T:
            with session.begin_transaction(timeout=_TRANSACTION_SECONDS) as transaction:
                return change(transaction)

        return self._call(work, neo4j.WRITE_ACCESS)

    def close(self) -> None:
        wait([_in_thread(self._driver.close)], timeout=_PING_EVERY_SECONDS)

    def _call(self, work: Callable[[neo4j.Session], T], access: str) -> T:
        call = _in_thread(lambda: self._retrying(work, access))
        try:
            while not wait([call], timeout=_PING_EVERY_SECONDS).done:
                ping = _in_thread(self._ping)
                either: list[Future[Any]] = [call, ping]
                if not wait(either, _SILENCE_SECONDS, FIRST_COMPLETED).done:
                    raise StoreUnavailableError(f"Neo4j at {self.uri} is not responding")
                if not call.done():
                    ping.result()
            return call.result()
        except (Neo4jError, DriverError, OSError, ValueError, OverflowError) as error:
            raise self._explained(error) from error

    def _retrying(self, work: Callable[[neo4j.Session], T], access: str) -> T:
        for attempt in range(1, _ATTEMPTS):
            try:
                return self._in_session(work, access)
            except Neo4jError as error:
                if not str(error.code).endswith(_CONFLICTS):
                    raise
                time.sleep(_BACK_OFF_SECONDS * attempt)
        return self._in_session(work, access)

    def _in_session(self, work: Callable[[neo4j.Session], T], access: str) -> T:
        with self._driver.session(
            database=self._database,
            default_access_mode=access,
            bookmark_manager=self._driver.execute_query_bookmark_manager,
        ) as session:
            return work(session)

    def _ping(self) -> None:
        with self._driver.session(database=self._database) as session:
            session.run("RETURN 1").consume()

    def _explained(self, error: Exception) -> StoreError:
        server = f"Neo4j at {self.uri}"
        if isinstance(error, OverflowError | UnicodeEncodeError):
            return StoreError(f"Neo4j cannot hold a value: {error}")
        if not isinstance(error, Neo4jError):
            return StoreUnavailableError(f"cannot reach {server}: is it running?")
        code = str(error.code)
        if isinstance(error, AuthError) or code.endswith("AuthenticationRateLimit"):
            names = f"{self._prefix}_USERNAME and {self._prefix}_PASSWORD"
            return StoreError(f"{server} refused the user name or password: check {names}")
        if code.endswith("DatabaseNotFound"):
            return StoreError(f"{server} has no database called {self._database!r}")
        if code.endswith("ConstraintValidationFailed"):
            return StoreError(
                f"a constraint of your own in {server} is in the way: {error.message}"
            )
        if "TimedOut" in code or "OutOfMemory" in code:
            return OverworkedError(f"{server} gave up: {error.message}")
        if ".TransientError." in code or code.endswith("Terminated"):
            return StoreUnavailableError(f"{server} is not ready: {error.message}")
        return StoreError(f"{server} refused: {error.message}")


def _checked(uri: str) -> str:
    """The URI, unless it is unfit. A refusal never repeats it, for it may hold a password."""
    if "@" in uri:
        raise StoreError(
            "give Neo4j's credentials as NEO4J_USERNAME and NEO4J_PASSWORD, not in the URI"
        )
    try:
        parts = urlsplit(uri)
        extras = parts.path.strip("/") or parts.query or parts.fragment
        fits = parts.scheme in _SCHEMES and parts.hostname and parts.port != 0 and not extras
    except ValueError:
        fits = False
    if not fits:
        raise StoreError(
            "a Neo4j URI looks like neo4j://HOST:PORT or bolt://HOST:PORT "
            "(+s after the scheme adds TLS; NEO4J_DATABASE picks the database)"
        )
    return uri


def _in_thread(work: Callable[[], T]) -> Future[T]:
    """A daemon thread: one that waits on a frozen server must not keep the process alive."""
    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except BaseException as error:
            future.set_exception(error)

    threading.Thread(target=run, name="neo4j", daemon=True).start()
    return future
