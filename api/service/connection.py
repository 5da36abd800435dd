"""uvicorn's connection, with what it lacks: an end to waiting for a caller.

Its keep-alive timer starts only after a response and stops at any byte, it takes headers of any
length, and at its limit of connections it refuses new callers but keeps the silent ones.
"""

import asyncio
import sys
from typing import cast

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

MOST_HEAD_BYTES = 65_536
CROWDED = 0.9
"""Of the limit on connections. uvicorn counts those just closed too, so some room is left."""


class Connection(HttpToolsProtocol):
    """Bodies are timed by `LimitBody`, which can give a proper reply."""

    _timer: asyncio.TimerHandle | None = None
    _head_bytes = 0
    """Received since the last byte of a body, or the end of a request."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        self._make_room()
        super().connection_made(transport)
        self._start_timer()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        if self._timer:
            self._timer.cancel()

    def data_received(self, data: bytes) -> None:
        self._heard = self.loop.time()
        self._head_bytes += len(data)
        super().data_received(data)
        if self._head_bytes > MOST_HEAD_BYTES and not self.transport.is_closing():
            self.send_400_response("The request's headers are too long.")

    def on_body(self, body: bytes) -> None:
        self._head_bytes = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._head_bytes = 0
        super().on_message_complete()

    def on_response_complete(self) -> None:
        super().on_response_complete()
        self._start_timer()

    def _start_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._heard = self.loop.time()
        unsent = self.transport.get_write_buffer_size()
        self._timer = self.loop.call_later(self.timeout_keep_alive, self._time_is_up, unsent)

    def _time_is_up(self, was_unsent: int) -> None:
        unsent = self.transport.get_write_buffer_size()
        is_reading = unsent > 0 and unsent != was_unsent
        if is_reading or (not unsent and self._has_request()):
            self._start_timer()
        else:
            self._hang_up()

    def _has_request(self) -> bool:
        return self.cycle is not None and not self.cycle.response_complete

    def _make_room(self) -> None:
        """Near the limit, the longest silent goes. At the limit, uvicorn answers 503."""
        if self.limit_concurrency and len(self.connections) >= CROWDED * self.limit_concurrency:
            others = cast(set[Connection], self.connections)
            waited_for = (it for it in others if not it._has_request() or it.cycle.more_body)
            if silent := min(waited_for, key=lambda it: it._heard, default=None):
                silent._hang_up()

    def _hang_up(self) -> None:
        self.connections.discard(self)
        self.transport.abort()  # To close would wait for the caller to read.


def connections_allowed(wanted: int) -> int:
    """Each is an open file. Raises the system's limit on those, so far as a process may."""
    if sys.platform == "win32":
        return wanted
    import resource

    def finite(limit: int) -> int:
        return sys.maxsize if limit == resource.RLIM_INFINITY else limit

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    files = min(2 * wanted, finite(hard))  # The other half is for uploads, stores and bursts.
    if finite(soft) < files:
        resource.setrlimit(resource.RLIMIT_NOFILE, (files, hard))
    return files // 2
