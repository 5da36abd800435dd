"""Reads an upload in a process of its own.

A file can take many times its unpacked size to read, and polars aborts when memory runs out.
"""

import asyncio
import multiprocessing
import os
import signal
import sys
import traceback
from contextlib import suppress
from functools import cache
from multiprocessing.connection import Connection
from multiprocessing.context import ForkServerContext, SpawnContext
from pathlib import Path
from typing import Any

from api.service.parent import on_parents_end
from macgraph.errors import GraphError, MacGraphError
from macgraph.graph.graph import Graph
from macgraph.loading import load


async def read_apart(path: Path, options: dict[str, Any], memory: int) -> Graph:
    """`load`, within so many bytes of memory. The process is ended if this is cancelled."""
    receiver, sender = _context().Pipe(duplex=False)
    reader = _context().Process(target=_read, args=(path, options, memory, sender), daemon=True)
    starting = asyncio.ensure_future(asyncio.to_thread(reader.start))
    try:
        await asyncio.shield(starting)
        sender.close()
        outcome = await asyncio.to_thread(_outcome, receiver)
    finally:
        await starting
        reader.kill()
    if isinstance(outcome, Graph):
        return outcome
    limit = f"the limit of {memory:,} bytes of memory"
    raise outcome or GraphError(f"reading the upload failed: it may need more than {limit}")


def _outcome(receiver: Connection) -> Any:
    """None if the reader ended without a word."""
    with receiver, suppress(EOFError, OSError):
        return receiver.recv()


@cache
def _context() -> ForkServerContext | SpawnContext:
    """A fork server imports the readers once, and not for each upload."""
    if sys.platform == "win32":
        return multiprocessing.get_context("spawn")
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([__name__])
    return context


def _read(path: Path, options: dict[str, Any], memory: int, sender: Connection) -> None:
    """Sends the graph or the fault. For want of memory, it ends and sends nothing."""
    on_parents_end(lambda: os._exit(1))
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C lets requests in flight finish.
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)  # An abort's last words would spoil the log.
    if sys.platform == "linux":
        _limit_memory(memory)
    try:
        sender.send(load(path, **options))
    except MacGraphError as error:
        sender.send(GraphError(str(error)))
    except MemoryError:
        pass
    except Exception:
        sender.send(RuntimeError(traceback.format_exc()))


def _limit_memory(more: int) -> None:
    import resource

    os.environ.setdefault("POLARS_MAX_THREADS", "2")  # Each has memory set aside for it.
    held = int(Path("/proc/self/statm").read_text().split()[5]) * resource.getpagesize()
    with suppress(ValueError):  # A lower limit is in force already.
        resource.setrlimit(resource.RLIMIT_DATA, (held + more, held + more))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    with suppress(OSError):  # If the machine runs out first, this is the process to kill.
        Path("/proc/self/oom_score_adj").write_text("1000")
