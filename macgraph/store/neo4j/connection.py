"""A Neo4j driver whose calls end within seconds when the server dies or freezes.

The driver's timeouts cover connecting, but not waiting for a reply. So each call runs in a thread,
and slow work is left to finish for as long as the server shows signs of life.
"""

import logging
import math
import os
import ssl
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import suppress
from itertools import count
from typing import Any, TypeVar
from urllib.parse import urlsplit

import neo4j
from neo4j.exceptions import AuthError, ClientError, DriverError, Neo4jError, ServiceUnavailable

from macgraph.errors import StoreError, StoreUnavailableError
from macgraph.plan.budget import PACE
from macgraph.store.neo4j.probes import greets, speaks_tls
from macgraph.store.store import UnfitGraphError

T = TypeVar("T")

_SCHEMES = [scheme + tls for scheme in ("neo4j", "bolt") for tls in ("", "+s", "+ssc")]
_FORMER_DEFAULT = "neo4j"
"""Where 0.1.0 stored graphs when no database was named."""
_PING_EVERY_SECONDS = 0.5
_SILENCE_SECONDS = 3.0
_FIRST_SILENCE_SECONDS = 10.0
"""A server that has only just started is slow even to greet."""
_SLOWEST_PING_SECONDS = 60
_IDLE_SECONDS = 10
_READ_SECONDS = 120
_SHORTEST_SECONDS, _LONGEST_SECONDS = 0.001, 3600
_TRANSACTION_SECONDS = 300
_RETRY_SECONDS = 30
"""The driver's own default, which allows for the election of a leader."""
_RECONNECT_SECONDS = 0.5
_BACK_OFF_SECONDS, _LONGEST_BACK_OFF_SECONDS = 0.05, 1.0
# What a transaction meets when another got there first; it is rolled back, and may run again.
_CONFLICTS = ("EntityNotFound", "EquivalentSchemaRuleAlreadyExists")
_MOST_CONFLICTS = 5

# Every failure is raised as one message, so the driver's own account need not reach stderr.
logging.getLogger("neo4j").addHandler(logging.NullHandler())


class OverworkedError(StoreError):
    """The server is well, but a query ran out of time or memory."""


class Connection:
    def __init__(
        self, uri: str, *, database: str | None = None, prefix: str = "NEO4J", label: str = ""
    ) -> None:
        """Credentials are PREFIX_USERNAME and PREFIX_PASSWORD in the environment.

        With no database named, it uses `neo4j` if that has a node with `label`, else the user's
        home database.
        """
        self.uri, self._prefix, self._label = _checked(uri), prefix, label
        self.database = database or os.environ.get(f"{prefix}_DATABASE") or None
        self._silence = _FIRST_SILENCE_SECONDS
        user = os.environ.get(f"{prefix}_USERNAME") or "neo4j"
        password = os.environ.get(f"{prefix}_PASSWORD")
        self._driver = neo4j.GraphDatabase.driver(
            self.uri,
            auth=(user, password) if password else None,
            connection_timeout=_SILENCE_SECONDS,
            connection_acquisition_timeout=_SLOWEST_PING_SECONDS,
            liveness_check_timeout=_IDLE_SECONDS,  # A firewall may drop an idle one in silence.
            notifications_min_severity="OFF",
            telemetry_disabled=True,
        )

    def read(
        self, query: str, seconds: float | None = _READ_SECONDS, /, **parameters: Any
    ) -> list[Any]:
        """The records of one query, which the server ends after `seconds`."""
        deadline = time.monotonic() + (
            math.inf if seconds is None else min(seconds, _LONGEST_SECONDS)
        )

        def work(session: neo4j.Session) -> list[Any]:
            # To Neo4j, a limit of 0 is no limit.
            left = None if seconds is None else max(deadline - time.monotonic(), _SHORTEST_SECONDS)
            return list(session.run(neo4j.Query(query, timeout=left), parameters))

        return self._call(work, neo4j.READ_ACCESS, deadline)

    def write(self, query: str, /, **parameters: Any) -> list[Any]:
        return self.transact(lambda transaction: list(transaction.run(query, parameters)))

    def transact(self, change: Callable[[neo4j.Transaction], T]) -> T:
        """Commit all that `change` does, or nothing if it raises."""

        def work(session: neo4j.Session) -> T:
            with session.begin_transaction(timeout=_TRANSACTION_SECONDS) as transaction:
                return change(transaction)

        return self._call(work, neo4j.WRITE_ACCESS, math.inf)

    def close(self) -> None:
        wait([_in_thread(self._driver.close)], timeout=_PING_EVERY_SECONDS)

    def _call(self, work: Callable[[neo4j.Session], T], access: str, deadline: float) -> T:
        PACE.get().step_aside()
        given_up = threading.Event()
        call = _in_thread(lambda: self._retrying(work, access, deadline, given_up))
        try:
            while not wait([call], timeout=_PING_EVERY_SECONDS).done:
                if not self._lives(call) and not call.done():
                    raise StoreUnavailableError(f"Neo4j at {self.uri} is not responding")
            result = call.result()
        except (Neo4jError, DriverError, OSError, ValueError, OverflowError) as error:
            raise self._explained(error) from error
        finally:
            given_up.set()
        self._silence = _SILENCE_SECONDS
        return result

    def _lives(self, call: Future[Any]) -> bool:
        """A server that is slow to answer even a ping is given time, for as long as it greets."""
        ping, start = _in_thread(self._ping), time.monotonic()
        heard = start
        while not wait([call, ping], _PING_EVERY_SECONDS, FIRST_COMPLETED).done:
            patience = min(heard + self._silence, start + _SLOWEST_PING_SECONDS) - time.monotonic()
            if patience <= 0:
                return False
            if greets(self.uri, patience):
                heard = time.monotonic()
        # After a ping that found no server, the call has a moment to fail in its own words.
        return call.done() or ping.exception() is None or bool(wait([call], self._silence).done)

    def _ping(self) -> None:
        with suppress(Neo4jError):  # A refusal is a sign of life too.
            self._in_session(lambda session: session.run("RETURN 1").consume(), neo4j.READ_ACCESS)

    def _retrying(
        self,
        work: Callable[[neo4j.Session], T],
        access: str,
        deadline: float,
        given_up: threading.Event,
    ) -> T:
        first_failure, attempts = math.inf, count(1)
        while True:
            try:
                return self._in_session(work, access)
            except (Neo4jError, DriverError) as error:
                attempt, now = next(attempts), time.monotonic()
                first_failure = min(first_failure, now)
                pause = min(_BACK_OFF_SECONDS * attempt, _LONGEST_BACK_OFF_SECONDS)
                limit = min(deadline, first_failure + _worth_retrying_for(error, attempt))
                if now + pause > limit or given_up.wait(pause):
                    raise

    def _in_session(self, work: Callable[[neo4j.Session], T], access: str) -> T:
        if self.database is None:  # Naming it saves a round trip each time.
            self.database = self._default_database()
        with self._driver.session(
            database=self.database,
            default_access_mode=access,
            bookmark_manager=self._driver.execute_query_bookmark_manager,
        ) as session:
            return work(session)

    def _default_database(self) -> str | None:
        if self._label:
            with (
                suppress(ClientError),  # There is no such database, or not for this user.
                self._driver.session(
                    database=_FORMER_DEFAULT, default_access_mode=neo4j.READ_ACCESS
                ) as session,
            ):
                if session.run(f"MATCH (:{self._label}) RETURN 1 LIMIT 1").single():
                    return _FORMER_DEFAULT
        with self._driver.session(default_access_mode=neo4j.READ_ACCESS) as session:
            return session.run("RETURN 1").consume().database

    def _unreachable(self, error: Exception) -> StoreError:
        server, scheme = f"Neo4j at {self.uri}", urlsplit(self.uri).scheme
        plain, causes = scheme.partition("+")[0], list(_causes(error))
        if any(isinstance(each, ssl.SSLCertVerificationError) for each in causes):
            return StoreError(
                f"the TLS certificate of {server} is not trusted; "
                f"{plain}+ssc:// accepts a self-signed one"
            )
        # The driver does not export this class. A server that is starting may hang up too.
        if any(type(each).__name__ == "BoltSecurityError" for each in causes):
            return StoreUnavailableError(
                f"{server} did not take up TLS: if it has none, use {plain}://"
            )
        if scheme == plain and speaks_tls(self.uri, _PING_EVERY_SECONDS):
            return StoreUnavailableError(f"{server} may require TLS: use {plain}+s://")
        return StoreUnavailableError(f"cannot reach {server}: is it running?")

    def _explained(self, error: Exception) -> StoreError:
        server = f"Neo4j at {self.uri}"
        if isinstance(error, OverflowError | UnicodeEncodeError):
            return UnfitGraphError(f"Neo4j cannot hold a value: {error}")
        if not isinstance(error, Neo4jError):
            return self._unreachable(error)
        code = str(error.code)
        if isinstance(error, AuthError) or code.endswith("AuthenticationRateLimit"):
            names = f"{self._prefix}_USERNAME and {self._prefix}_PASSWORD"
            return StoreError(f"{server} refused the user name or password: check {names}")
        if code.endswith("DatabaseNotFound"):
            which = f"database called {self.database!r}" if self.database else "home database"
            return StoreError(f"{server} has no {which}")
        if code.endswith("ConstraintValidationFailed"):
            return StoreError(
                f"a constraint of your own in {server} is in the way: {error.message}"
            )
        if _is_overwork(code):
            return OverworkedError(f"{server} gave up: {error.message}")
        if error.is_retryable() or code.endswith("Terminated"):
            return StoreUnavailableError(f"{server} is not ready: {error.message}")
        return StoreError(f"{server} refused: {error.message}")


def _worth_retrying_for(error: Neo4jError | DriverError, attempt: int) -> float:
    """In seconds."""
    if type(error) is ServiceUnavailable:  # No server at all, unlike a cluster with no leader.
        return _RECONNECT_SECONDS
    code = str(error.code) if isinstance(error, Neo4jError) else ""
    is_conflict = code.endswith(_CONFLICTS) and attempt < _MOST_CONFLICTS
    return _RETRY_SECONDS if is_conflict or (error.is_retryable() and not _is_overwork(code)) else 0


def _is_overwork(code: str) -> bool:
    return "TimedOut" in code or "OutOfMemory" in code or "MemoryLimit" in code


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    if error is not None:
        yield error
        for cause in (error.__cause__, *getattr(error, "exceptions", ())):
            yield from _causes(cause)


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
