"""What every request passes through. Plain ASGI, as Starlette's base class is far slower."""

import asyncio
import logging
import re
import secrets
import time

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from api.service.metrics import Metrics
from api.service.problems import METHODS, problem
from api.settings import Settings

log = logging.getLogger("macgraph.service")

CONTENT_SECURITY_POLICY = (
    b"default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
    b"img-src 'self' data:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
SECURITY_HEADERS = [
    (b"content-security-policy", CONTENT_SECURITY_POLICY),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"no-referrer"),
]
REQUEST_ID = re.compile(r"[\w.-]{1,64}", re.ASCII)
CLIENT_LEFT = 499
CLOSE = {"Connection": "close"}
SLOWEST_RATE = 1000
"""Bytes a second. A body that only drips runs out of time, as one that stops does."""
SMALL_BODY = 16_384
"""There is always room for so many bytes, so large bodies cannot shut out single questions."""


class Observe:
    """Gives a request its id and security headers, then logs and measures it."""

    def __init__(self, app: ASGIApp, metrics: Metrics) -> None:
        self._app = app
        self._metrics = metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        began = time.perf_counter()
        request_id = Headers(scope=scope).get("x-request-id", "")
        if not REQUEST_ID.fullmatch(request_id):
            request_id = secrets.token_hex(8)
        # Routes add to this. The path leaves out the query string, which may hold a question.
        fields = {"request_id": request_id, "method": scope["method"], "path": scope["path"]}
        scope["log"] = fields

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                fields["code"] = message["status"]
                identity = (b"x-request-id", request_id.encode())
                message["headers"] = [*message["headers"], *SECURITY_HEADERS, identity]
            await send(message)

        try:
            await self._app(scope, receive, send_with_headers)
        except ClientDisconnect:
            pass
        except Exception:
            log.exception("unexpected error", extra={"fields": fields})
            if "code" not in fields:
                response = problem(500, f"unexpected error; the log has it under {request_id}")
                await response(scope, receive, send_with_headers)

        seconds = time.perf_counter() - began
        # Labels come from short fixed lists, or a caller could grow the metrics without end.
        method = scope["method"] if scope["method"] in METHODS else "other"
        route = getattr(scope.get("route"), "path", "other")
        code = fields.setdefault("code", CLIENT_LEFT)
        self._metrics.latency.labels(method, route, code).observe(seconds)
        log.info("request", extra={"fields": fields | {"ms": round(seconds * 1000, 2)}})
        return None


class LimitBody:
    """Cuts off a body that is too long or too slow, or that there is no room to hold."""

    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._settings = settings
        self._held = 0
        """Bytes in the bodies of all requests in flight, but for uploads, which go to disk."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        settings, is_upload = self._settings, scope["method"] == "PUT"
        limit = settings.max_upload_bytes if is_upload else settings.max_body_bytes
        declared = int(Headers(scope=scope).get("content-length", 0))
        received, held, patience, is_complete = 0, 0, settings.read_seconds, False

        async def receive_within_limits() -> Message:
            nonlocal received, held, patience, is_complete
            if is_complete:  # All that is left to hear is that the caller has gone.
                return await receive()
            _check_length(declared, limit)
            message, waited = await _in_time(receive, patience)
            size, is_complete = len(message.get("body", b"")), not message.get("more_body")
            patience = min(patience - waited + size / SLOWEST_RATE, settings.read_seconds)
            _check_length(received := received + size, limit)
            if not is_upload:
                held, self._held = held + size, self._held + size
                if held > SMALL_BODY and self._held > max(settings.max_buffered_bytes, limit):
                    raise HTTPException(503, "too many large requests are in flight")
            return message

        try:
            return await self._app(scope, receive_within_limits, send)
        finally:
            self._held -= held


def _check_length(length: int, limit: int) -> None:
    if length > limit:
        raise HTTPException(413, f"the body is over the limit of {limit:,} bytes")


async def _in_time(receive: Receive, seconds: float) -> tuple[Message, float]:
    """The next part of a body, and how long it took to come."""
    began = time.monotonic()
    try:
        async with asyncio.timeout(seconds):
            return await receive(), time.monotonic() - began
    except TimeoutError:
        raise HTTPException(408, "the body came too slowly", CLOSE) from None
