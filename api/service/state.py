"""The parts of a running service, as its routes reach them."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import cast

from fastapi import Request

from api.service.catalogue import Catalogue
from api.service.inference import Inference, Manner
from api.service.metrics import Metrics
from api.settings import Settings
from macgraph import Reply
from macgraph.errors import StoreUnavailableError

LIVE_THREADS = 8
"""How many questions a worker may have in Neo4j at once."""


class Service:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.catalogue = Catalogue(settings)
        self.metrics = Metrics()
        self.uploads = asyncio.Lock()
        """Reading a file takes many times its size in memory, so uploads take turns."""
        self._inference = Inference(settings)
        # A check may wait on Neo4j, so it has a queue and a thread of its own.
        self._verification = Inference(settings)
        self._live = Inference(settings, LIVE_THREADS if settings.live else 1)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        watching = asyncio.create_task(self.catalogue.watch.run())
        following = asyncio.create_task(self.catalogue.follow_databases())
        with (
            self._inference.running(),
            self._verification.running(),
            self._live.running(),
            self.catalogue.store,
        ):
            try:
                with suppress(StoreUnavailableError):
                    await self.catalogue.catch_up(self.catalogue.default)
                yield
            finally:
                watching.cancel()
                following.cancel()

    async def ask(self, questions: list[str], manner: Manner) -> list[Reply]:
        lane = self._verification if manner.verify else self._inference
        if manner.graph.is_live:
            replies = await self._live.ask(questions, manner)
        elif manner.verify and manner.graph.origin and not manner.graph.database:
            replies = await self.catalogue.watch.unless_down(lambda: lane.ask(questions, manner))
        else:
            replies = await lane.ask(questions, manner)
        for reply in replies:
            self.metrics.replies[reply.status].inc()
        return replies


def service_of(request: Request) -> Service:
    return cast(Service, request.app.state.service)
