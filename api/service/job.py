"""A function on a thread, which the event loop runs a turn at a time.

It pauses wherever it looks at its clock: in `Deadline.check` and `give_way`.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor
from queue import SimpleQueue
from time import monotonic
from typing import Generic, TypeVar

from macgraph.plan.budget import PACE, Pace

T = TypeVar("T")

TURN_SECONDS = 0.002
LONE_TURN_SECONDS = 0.05
"""A pause costs two switches of thread, so a job with no rival makes fewer."""


class _Dropped(BaseException):
    """Unwinds the work. It is no Exception, so nothing on the way takes it for a failure."""


class Job(Pace, Generic[T]):
    def __init__(
        self, work: Callable[[], T], threads: Executor, has_rivals: Callable[[], bool]
    ) -> None:
        self.seconds = 0.0
        """How long it has run for."""
        self.outcome: tuple[T] | Exception | None = None
        """What the work returned or raised, once it has."""
        self.let_go = asyncio.Event()
        """Set once it has no more need of the processor in this turn."""
        self.halted = asyncio.Event()
        """Set once it has paused or ended."""
        self._work, self._threads, self._has_rivals = work, threads, has_rivals
        self._on_loop = asyncio.get_running_loop().call_soon_threadsafe
        self._may_go_on: SimpleQueue[bool] = SimpleQueue()
        self._has_thread = False
        self._resumed = self._paused_for = 0.0

    def resume(self) -> None:
        self.let_go.clear()
        self.halted.clear()
        if self._has_thread:
            self._may_go_on.put(True)
        else:
            self._threads.submit(self._run)
            self._has_thread = True

    async def drop(self) -> None:
        """Ends the work at its next pause. To resume it then is to start it again."""
        if self._has_thread:
            self._may_go_on.put(False)
        while self._has_thread:
            self.halted.clear()
            await self.halted.wait()

    def _halt(self) -> None:
        self.let_go.set()
        self.halted.set()

    def _end(self, outcome: tuple[T] | Exception | None) -> None:
        self._has_thread, self.outcome = False, outcome
        self._halt()

    # The rest runs on the job's thread.

    def tick(self) -> float:
        now = monotonic()
        ran = now - self._resumed
        if ran > TURN_SECONDS and (ran > LONE_TURN_SECONDS or self._has_rivals()):
            self.seconds += ran
            self._on_loop(self._halt)
            if not self._may_go_on.get():
                raise _Dropped
            self._resumed = monotonic()
            self._paused_for += self._resumed - now
            now = self._resumed
        return now - self._paused_for

    def step_aside(self) -> None:
        self._on_loop(self.let_go.set)

    def _run(self) -> None:
        pace, self._resumed = PACE.set(self), monotonic()
        try:
            self._on_loop(self._end, (self._work(),))
        except _Dropped:
            self._on_loop(self._end, None)
        except Exception as error:
            self._on_loop(self._end, error)
        except BaseException as panic:  # A panic in polars is no Exception.
            self._on_loop(self._end, RuntimeError(panic))
        finally:
            PACE.reset(pace)
