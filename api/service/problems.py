"""Every failure as RFC 9457 problem JSON."""

import logging
import re
from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from pydantic_core import to_json
from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.routing import Match

from macgraph.errors import MacGraphError, ModelError, StoreError, UnknownGraphError
from macgraph.store.store import UnfitGraphError

log = logging.getLogger("macgraph.service")

MEDIA_TYPE = "application/problem+json"
METHODS = ("GET", "HEAD", "POST", "PUT", "DELETE")
_URI = re.compile(r"(neo4j|bolt)[+\w]*://\S*[^\s:]")

MEANINGS = {
    401: "The bearer token is missing or wrong.",
    403: "Writes are off, because the service has no token.",
    404: "No graph has that name.",
    408: "The body came too slowly.",
    409: "That graph does not come from the store, so it cannot be changed.",
    413: "The body is over the limit.",
    422: "The request is malformed or past a limit.",
    503: "The store is down, or the service has no room. Try again after `Retry-After` seconds.",
}


class Problem(BaseModel):
    """An error, as RFC 9457 describes it."""

    type: str
    title: str
    status: int
    detail: str


class BusyError(MacGraphError):
    """The service cannot take this request just now."""


def problem(status: int, detail: str, headers: Mapping[str, str] | None = None) -> Response:
    body = {
        "type": "about:blank",
        "title": HTTPStatus(status).phrase,
        "status": status,
        "detail": detail.encode(errors="replace").decode(),
    }
    retry = {"Retry-After": "1"} if status == 503 else {}
    return Response(to_json(body), status, {**retry, **(headers or {})}, MEDIA_TYPE)


def documented(*statuses: int) -> dict[int | str, dict[str, Any]]:
    """A route's errors, for OpenAPI."""
    content = {MEDIA_TYPE: {"schema": Problem.model_json_schema()}}
    return {status: {"description": MEANINGS[status], "content": content} for status in statuses}


def report_as_problems(app: FastAPI) -> None:
    app.exception_handler(MacGraphError)(_refused)
    app.exception_handler(HTTPException)(_http_error)
    app.exception_handler(RequestValidationError)(_invalid)


async def _refused(request: Request, error: MacGraphError) -> Response:
    if isinstance(error, UnknownGraphError):
        return problem(404, str(error))
    # Where the model and the store lie is no business of a caller's.
    if isinstance(error, ModelError):
        log.error("the model cannot be used: %s", error)
        return problem(503, "the graph's model cannot be used; the log says why")
    if isinstance(error, StoreError):
        cause = str(error).replace(request.app.state.store_location, "[the store]")
        status = 422 if isinstance(error, UnfitGraphError) else 503
        return problem(status, _URI.sub("[the database]", cause))
    return problem(503 if isinstance(error, BusyError) else 422, str(error))


async def _http_error(request: Request, error: HTTPException) -> Response:
    if error.status_code == 400:  # FastAPI's word for a body that is not even text
        return problem(422, "the body is not valid JSON")
    if error.status_code == 405:  # Starlette lists the methods of just one of a path's routes
        allowed = ", ".join(method for method in METHODS if _is_routed(request, method))
        return problem(405, f"this path takes {allowed}", {"Allow": allowed})
    return problem(error.status_code, error.detail, error.headers)


def _is_routed(request: Request, method: str) -> bool:
    scope = {**request.scope, "method": method}
    return any(route.matches(scope)[0] == Match.FULL for route in request.app.routes)


async def _invalid(_: Request, error: RequestValidationError) -> Response:
    first = error.errors()[0]
    if first["type"] == "json_invalid":
        return problem(422, f"the body is not valid JSON: {first['ctx']['error']}")
    if tuple(first["loc"]) == ("body",):
        if first["type"] == "value_error":  # A rule about several fields together
            return problem(422, str(first["ctx"]["error"]))
        return problem(422, "the body must be a JSON object, sent as application/json")
    place = ".".join(str(part)[:50] for part in first["loc"][1:])
    return problem(422, f"{place}: {first['msg']}")
