"""Probes and metrics. None of them waits for the queue or for the store."""

from typing import Literal

from fastapi import APIRouter, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST
from pydantic import BaseModel
from starlette.responses import PlainTextResponse

from api.service.problems import BusyError, documented
from api.service.state import service_of

probes = APIRouter(tags=["probes"])
measures = APIRouter(tags=["probes"])


class Health(BaseModel):
    status: Literal["ok"] = "ok"


class Readiness(Health):
    store: Literal["up", "down"]


@probes.get("/healthz")
async def health() -> Health:
    """The process is alive."""
    return Health()


@probes.get("/readyz", responses=documented(503))
async def readiness(request: Request) -> Readiness:
    """The default graph is loaded. It stays so while the store is down, so that is no failure."""
    catalogue = service_of(request).catalogue
    if catalogue.default not in catalogue.loaded():
        raise BusyError("the default graph is not loaded")
    return Readiness(store="up" if catalogue.watch.trouble is None else "down")


@measures.get("/metrics", response_class=PlainTextResponse)
async def metrics(request: Request) -> Response:
    """Prometheus metrics: latency by route, and replies by status."""
    service = service_of(request)
    service.metrics.store_up.set(service.catalogue.watch.trouble is None)
    service.metrics.jobs.set(service.scheduler.jobs)
    return Response(service.metrics.report(), media_type=CONTENT_TYPE_LATEST)
