"""No process of the service's outlives the one that started it."""

import multiprocessing
from collections.abc import Callable
from threading import Thread


def on_parents_end(end: Callable[[], object]) -> None:
    """Calls `end` when the process that started this one has gone, however it went."""

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            end()

    Thread(target=wait, name="parent", daemon=True).start()
