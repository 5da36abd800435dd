"""Runs `macgraph serve` as a process of its own, on a free loopback port."""

import re
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx

SERVE = (sys.executable, "-m", "macgraph", "serve")


@contextmanager
def served(
    arguments: list[str], log: Path, program: Sequence[str] = SERVE, patience: float = 180
) -> Iterator[tuple[str, subprocess.Popen[bytes]]]:
    """The service's address, once it is ready, and its process."""
    command = [*program, *arguments, "--port", "0"]
    with log.open("w") as stderr, subprocess.Popen(command, stderr=stderr) as process:
        try:
            yield _ready_address(process, log, patience), process
        finally:
            process.terminate()


def _ready_address(process: subprocess.Popen[bytes], log: Path, patience: float) -> str:
    deadline = time.monotonic() + patience
    with httpx.Client(trust_env=False) as client:
        while process.poll() is None and time.monotonic() < deadline:
            if announced := re.search(r"serving on (http://[\d.:]+)", log.read_text()):
                with suppress(httpx.TransportError):
                    if client.get(f"{announced[1]}/readyz").is_success:
                        return announced[1]
            time.sleep(0.01)
    raise RuntimeError(f"the service did not start:\n{log.read_text()}")
