"""What `/metrics` reports."""

import os
from typing import get_args

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    generate_latest,
)
from prometheus_client.multiprocess import MultiProcessCollector

from macgraph.reply.reply import Status

SHARED_FOLDER = "PROMETHEUS_MULTIPROC_DIR"
BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10)


class Metrics:
    def __init__(self) -> None:
        self._registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.latency = Histogram(
            "macgraph_request_seconds",
            "Time to answer a request.",
            ["method", "route", "code"],
            buckets=BUCKETS,
            registry=registry,
        )
        replies = Counter("macgraph_replies", "Replies, by status.", ["status"], registry=registry)
        self.replies = {status: replies.labels(status) for status in get_args(Status)}
        self.jobs = Gauge(
            "macgraph_jobs",
            "Requests waiting for the scheduler, or at work.",
            multiprocess_mode="mostrecent",
            registry=registry,
        )
        self.store_up = Gauge(
            "macgraph_store_up",
            "1 while the store answers.",
            multiprocess_mode="mostrecent",
            registry=registry,
        )

    def report(self) -> bytes:
        """Prometheus text; with several workers, the sum over all of them."""
        if SHARED_FOLDER not in os.environ:
            return generate_latest(self._registry)
        shared = CollectorRegistry()
        MultiProcessCollector(shared)  # type: ignore[no-untyped-call]
        return generate_latest(shared)
