"""The parts of a running service, as its routes reach them."""

import asyncio
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, closing, suppress
from typing import TypeVar, cast

from fastapi import Request
from starlette.requests import ClientDisconnect

from api.service.catalogue import Catalogue, Served
from api.service.inference import Inference, Written
from api.service.metrics import Metrics
from api.service.scheduler import Scheduler
from api.settings import Settings
from macgraph.errors import StoreUnavailableError
from macgraph.reply.options import Options

T = TypeVar("T")


class Service:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.catalogue = Catalogue(settings)
        self.metrics = Metrics()
        self.scheduler = Scheduler(settings, start_thread=_use_one_core)
        self.uploads = asyncio.Lock()
        """Reading and saving a graph take many times its size in memory, so uploads take turns."""

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        watching = asyncio.create_task(self.catalogue.watch.run())
        following = asyncio.create_task(self.catalogue.follow_databases())
        with closing(self.scheduler), self.catalogue.store:
            try:
                with suppress(StoreUnavailableError):
                    await self.catalogue.catch_up(self.catalogue.default)
                yield
            finally:
                watching.cancel()
                following.cancel()

    async def ask(
        self, questions: list[str], served: Served, options: Options, seconds: float
    ) -> list[Written]:
        graph, work = served.graph, Inference(questions, served, options, seconds)
        if graph.is_live or (options.verify and graph.database):
            replies = await self.scheduler.run(work, "neo4j")
        elif options.verify and graph.origin:
            replies = await self.catalogue.watch.unless_down(
                lambda: self.scheduler.run(work, "neo4j")
            )
        else:
            replies = await self.scheduler.run(work, "questions")
        for reply in replies:
            self.metrics.replies[reply.status].inc()
        return replies


def _use_one_core() -> None:
    if torch := sys.modules.get("torch"):  # Every model that needs it has been loaded by now.
        torch.set_num_threads(1)


def service_of(request: Request) -> Service:
    return cast(Service, request.app.state.service)


async def in_turn(request: Request, view: Callable[[], T]) -> T:
    """Any work of a route's but answering. Its long loops should call `give_way`."""
    return await unless_hung_up(request, service_of(request).scheduler.run(view, "views"))


async def unless_hung_up(request: Request, work: Awaitable[T]) -> T:
    """The work is cancelled if its caller hangs up. The request's body must have been read."""

    async def watch() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass
        wanted.reschedule(0)

    try:
        async with asyncio.timeout(None) as wanted:
            watching = asyncio.create_task(watch())
            return await work
    except TimeoutError:
        if wanted.expired():
            raise ClientDisconnect from None
        raise
    finally:
        watching.cancel()
