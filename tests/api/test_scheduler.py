"""The scheduler's promises. Work here runs until it is told to end, so no test is timed."""

import asyncio
import threading
import time
from contextlib import closing

import pytest

from api.service.problems import BusyError
from api.service.scheduler import Scheduler
from api.settings import Settings
from macgraph.plan.budget import Deadline, give_way


class Endless:
    def __init__(self):
        self.may_end, self.starts, self.is_running, self.steps = False, 0, False, 0

    def __call__(self):
        self.starts += 1
        self.is_running = True
        try:
            while not self.may_end:
                give_way()
                self.steps += 1
        finally:
            self.is_running = False
        return "ended"


def scheduled(**settings):
    """Runs an async test, which is given a scheduler."""

    def decorate(test):
        async def run():
            with closing(Scheduler(Settings(**settings))) as scheduler:
                await asyncio.wait_for(test(scheduler), 60)

        return lambda: asyncio.run(run())

    return decorate


def start(scheduler, work, kind="questions"):
    return asyncio.create_task(scheduler.run(work, kind))


async def until(holds):
    while not holds():
        await asyncio.sleep(0.005)


@scheduled()
async def test_cheap_work_passes_costly_work_of_every_kind(scheduler):
    works = [(Endless(), kind) for kind in ("questions", "neo4j", "views") for _ in range(5)]
    costly = [start(scheduler, *each) for each in works]
    assert [await scheduler.run(lambda n=n: n, "questions") for n in range(20)] == [*range(20)]
    assert not any(task.done() for task in costly)
    for work, _ in works:
        work.may_end = True
    assert set(await asyncio.gather(*costly)) == {"ended"}


@scheduled()
async def test_costly_work_gets_on_beside_a_stream_of_cheap_work(scheduler):
    costly = start(scheduler, lambda: sum(1 for _ in range(300_000) if not give_way()))

    async def stream():
        while not costly.done():
            await scheduler.run(int, "questions")

    await asyncio.gather(*(stream() for _ in range(8)))
    assert costly.result() == 300_000


@scheduled()
async def test_work_that_never_gives_way_holds_up_nobody(scheduler):
    freed = threading.Event()
    blocked = start(scheduler, lambda: freed.wait(60))
    await asyncio.sleep(0)
    await scheduler.run(freed.set, "questions")
    assert await blocked is True


@scheduled()
async def test_cancelled_work_stops(scheduler):
    task = start(scheduler, work := Endless())
    await until(lambda: work.steps)
    task.cancel()
    await asyncio.wait([task])
    assert (work.is_running, scheduler.jobs) == (False, 0)


@scheduled()
async def test_work_with_no_seat_gives_up_its_thread_and_starts_again(scheduler):
    works = [Endless() for _ in range(3)]
    tasks = [start(scheduler, work, "views") for work in works]
    await until(lambda: any(work.steps and not work.is_running for work in works))
    for work in works:
        work.may_end = True
    assert await asyncio.gather(*tasks) == ["ended"] * 3
    assert sorted(work.starts for work in works) == [1, 1, 2]


@scheduled(queue_size=5, queue_seconds=0.05)
async def test_a_full_queue_and_a_long_wait_are_refused(scheduler):
    freed = threading.Event()
    *seated, waiting = [start(scheduler, lambda: freed.wait(60), "views") for _ in range(5)]
    await asyncio.sleep(0)
    with pytest.raises(BusyError, match="full"):
        await scheduler.run(int, "questions")
    with pytest.raises(BusyError, match="waited too long"):
        await waiting
    freed.set()
    assert all(await asyncio.gather(*seated))


@scheduled()
async def test_a_deadline_does_not_count_the_time_of_others(scheduler):
    def spend():
        deadline, began = Deadline(0.05), time.monotonic()
        while deadline.seconds_left > 0:
            pass
        return time.monotonic() - began

    # By the clock, two that take turns cannot both be done in the time of one.
    assert max(await asyncio.gather(start(scheduler, spend), start(scheduler, spend))) > 0.06


@scheduled()
async def test_a_failure_or_a_panic_is_its_own_callers_alone(scheduler):
    def panic():
        raise SystemExit("panicked")

    tasks = [start(scheduler, work) for work in (lambda: 1 / 0, panic, int)]
    failure, panicked, result = await asyncio.gather(*tasks, return_exceptions=True)
    assert (type(failure), type(panicked), result) == (ZeroDivisionError, RuntimeError, 0)
