"""A bounded queue of questions, and the one thread that answers them.

A pool would only fight over the interpreter lock. One thread takes all that is waiting and answers
it as a batch, so it grows more efficient as the load rises.
"""

import asyncio
import time
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import NamedTuple

import torch

from api.service.problems import BusyError
from api.settings import Settings
from macgraph import Graph, Reply
from macgraph.asking import ask_many
from macgraph.errors import StoreError
from macgraph.reply.options import Options

TURN = 64
"""Questions answered at a time. A long batch takes turns, so others need not wait for its end."""


class Manner(NamedTuple):
    """How to answer. Questions that share a manner can share a batch."""

    graph: Graph
    model: Path | None
    limit: int
    choices: tuple[tuple[str, str], ...] = ()
    explain: bool = False
    verify: bool = False
    plan: str | None = None


@dataclass
class _Job:
    questions: list[str]
    manner: Manner
    queued: float = field(default_factory=time.monotonic)
    replies: Future[list[Reply]] = field(default_factory=Future)


class Inference:
    def __init__(self, settings: Settings, threads: int = 1) -> None:
        """Several threads suit questions that wait on Neo4j. Each then takes one job at a time."""
        self._waiting, self._threads, self._turn = 0, threads, TURN if threads == 1 else 1
        self._settings = settings
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()

    @contextmanager
    def running(self) -> Iterator[None]:
        threads = [
            Thread(target=self._work, name="inference", daemon=True) for _ in range(self._threads)
        ]
        for thread in threads:
            thread.start()
        try:
            yield
        finally:
            for _ in threads:
                self._jobs.put(None)
            for thread in threads:  # PyTorch aborts the process if Python exits beneath it.
                thread.join(self._settings.budget)

    async def ask(self, questions: list[str], manner: Manner) -> list[Reply]:
        if self._waiting and self._waiting + len(questions) > self._settings.queue_size:
            raise BusyError("the queue of questions is full")
        self._waiting += len(questions)
        try:
            replies: list[Reply] = []
            for start in range(0, len(questions), TURN):
                job = _Job(questions[start : start + TURN], manner)
                self._jobs.put(job)
                replies += await asyncio.wrap_future(job.replies)
            return replies
        finally:
            self._waiting -= len(questions)

    def _work(self) -> None:
        torch.set_num_threads(1)
        while self._take_turn():
            pass

    def _take_turn(self) -> bool:
        """Answers what is waiting, or else the next to come. False once closed."""
        batches: dict[Manner, list[_Job]] = defaultdict(list)
        taken = 0
        while not taken or (taken < self._turn and not self._jobs.empty()):
            if (job := self._jobs.get()) is None:
                return False
            if not job.replies.set_running_or_notify_cancel():
                continue
            if time.monotonic() - job.queued > self._settings.queue_seconds:
                job.replies.set_exception(BusyError("the question waited too long in the queue"))
                continue
            batches[job.manner].append(job)
            taken += len(job.questions)
        for manner, jobs in batches.items():
            self._answer(jobs, manner)
        return True

    def _answer(self, jobs: list[_Job], manner: Manner) -> None:
        questions = [question for job in jobs for question in job.questions]
        options = Options(
            dict(manner.choices),
            manner.explain,
            manner.verify,
            limit=manner.limit,
            plan=manner.plan,
            **self._settings.for_ask(),
        )
        try:
            replies = ask_many(questions, manner.graph, options, manner.model)
        except BaseException as error:  # A panic in polars is no Exception; this thread must live.
            for job in jobs:
                if len(jobs) == 1 or isinstance(error, StoreError):
                    job.replies.set_exception(error)
                else:  # One caller's mistake must not fail the others.
                    self._answer([job], manner)
            return
        remaining = iter(replies)
        for job in jobs:
            job.replies.set_result([next(remaining) for _ in job.questions])
