"""Shares the processor's time between callers. All their work goes through here.

One job runs at a time, for a short turn: more would only fight over the interpreter lock. A job
needs a seat in a lane, and moves to a slower lane as it uses time. However many jobs a slow lane
holds, it has one place in the line for turns, so costly work yields to cheap and still gets on.
"""

import asyncio
import math
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Literal, TypeVar

from api.service.job import Job
from api.service.problems import BusyError
from api.settings import Settings

T = TypeVar("T")
Kind = Literal["questions", "neo4j", "views"]
"""Questions answered in memory; those that wait on Neo4j; maps, names and the like."""

OVERRUN_SECONDS = 0.005
"""A job that has not paused by then is left to run on beside the others."""


class _Lane:
    """For jobs that have run for less than so many seconds."""

    def __init__(self, seconds: float, seats: int, places_in_line: int = 1) -> None:
        self.seconds, self.size = seconds, seats
        self.seats, self.line = asyncio.Semaphore(seats), asyncio.Semaphore(places_in_line)


class Scheduler:
    def __init__(
        self, settings: Settings, start_thread: Callable[[], object] | None = None
    ) -> None:
        self._settings = settings
        self._lanes: dict[Kind, list[_Lane]] = {
            "questions": [_Lane(0.05, 64, places_in_line=64), _Lane(1, 8), _Lane(math.inf, 8)],
            "neo4j": [_Lane(1, 8, places_in_line=8), _Lane(math.inf, 4)],
            "views": [_Lane(0.25, 4), _Lane(30, 2)],
        }
        seats = sum(lane.size for lanes in self._lanes.values() for lane in lanes)
        self._threads = ThreadPoolExecutor(seats, "job", start_thread)
        self._turn = asyncio.Lock()
        self._overrunning = 0
        self.jobs = 0
        """Waiting or running."""

    def close(self) -> None:
        self._threads.shutdown(wait=False)

    async def run(self, work: Callable[[], T], kind: Kind) -> T:
        """The work's result. It may be started more than once, and stops if this is cancelled."""
        if self.jobs >= self._settings.queue_size:
            raise BusyError("the queue is full")
        job = Job(work, self._threads, lambda: self.jobs > 1)
        self.jobs += 1
        try:
            for lane in self._lanes[kind]:
                if job.outcome is None and job.seconds < lane.seconds:
                    await self._run_in(lane, job)
        finally:
            self.jobs -= 1
            await job.drop()
        if isinstance(job.outcome, tuple):
            return job.outcome[0]
        raise job.outcome or BusyError("that would take longer than the time allowed")

    async def _run_in(self, lane: _Lane, job: Job[Any]) -> None:
        """Until the job ends, or outgrows the lane."""
        await self._seat(lane, job)
        try:
            while job.outcome is None and job.seconds < lane.seconds:
                await self._give_turn(lane, job)
        except asyncio.CancelledError:
            await job.drop()  # It keeps its seat for as long as it keeps its thread.
            raise
        finally:
            lane.seats.release()

    async def _seat(self, lane: _Lane, job: Job[Any]) -> None:
        if lane.seats.locked():
            await job.drop()  # A job that waits must hold no thread and no memory.
        try:
            async with asyncio.timeout(self._settings.queue_seconds):
                await lane.seats.acquire()
        except TimeoutError:
            raise BusyError("the request waited too long in the queue") from None

    async def _give_turn(self, lane: _Lane, job: Job[Any]) -> None:
        async with lane.line, self._turn:
            job.resume()
            # Jobs that overrun slow each other down, so each further one is given longer.
            has_overrun = not await _is_set(job.let_go, OVERRUN_SECONDS * (1 + self._overrunning))
        self._overrunning += has_overrun
        try:
            await job.halted.wait()
        finally:
            self._overrunning -= has_overrun


async def _is_set(event: asyncio.Event, within: float) -> bool:
    try:
        async with asyncio.timeout(within):
            return await event.wait()
    except TimeoutError:
        return False
