"""Runs the service under uvicorn, in one process or several."""

import gc
import json
import logging
import os
import signal
import socket
import sys
from tempfile import TemporaryDirectory
from typing import Any

import uvicorn
from fastapi import FastAPI

from api.service.app import create_app
from api.service.catalogue import Catalogue
from api.service.connection import Connection, connections_allowed
from api.service.logs import log_to_stderr
from api.service.metrics import SHARED_FOLDER
from api.service.parent import on_parents_end
from api.service.state import Service
from api.settings import PREFIX, Settings, SettingsError, read_settings

log = logging.getLogger("macgraph.service")

HANDED_DOWN = f"_{PREFIX}WORKER"
"""The settings as JSON, for workers. The token is left out: they find it where this process did."""
SWITCH_SECONDS = 0.0005
"""How long the event loop waits for a job to yield the interpreter, several times a request."""


def serve(settings: Settings) -> None:
    """Returns after SIGTERM or Ctrl-C, once the requests in flight are done."""
    options = uvicorn_options(settings)
    options["port"] = claim_port(settings.host, settings.port)
    host = f"[{settings.host}]" if ":" in settings.host else settings.host
    announcement = f"serving on http://{host}:{options['port']}"
    if settings.workers == 1:
        app = _app(settings)
        log.info(announcement)
        return uvicorn.run(app, **options)

    # A mistake is reported once, here, and not by every worker over and over.
    Catalogue(settings).store.close()
    with TemporaryDirectory(prefix="macgraph-metrics-") as folder:
        os.environ.setdefault(SHARED_FOLDER, folder)
        os.environ[HANDED_DOWN] = settings.model_dump_json(exclude={"token"})
        log.info(announcement)
        return uvicorn.run(f"{__name__}:worker", factory=True, workers=settings.workers, **options)


def uvicorn_options(settings: Settings) -> dict[str, Any]:
    return {
        "host": settings.host,
        "http": Connection,
        # uvicorn refuses the connection that reaches its limit.
        "limit_concurrency": connections_allowed(settings.max_connections) + 1,
        "timeout_keep_alive": settings.read_seconds,
        "timeout_graceful_shutdown": settings.shutdown_seconds,
        "log_config": None,
        "access_log": False,
        "server_header": False,
        "ws": "none",
    }


def worker() -> FastAPI:
    on_parents_end(lambda: signal.raise_signal(signal.SIGTERM))
    settings = read_settings(Settings, **json.loads(os.environ[HANDED_DOWN]))
    log_to_stderr(settings.log_level)
    return _app(settings)


def _app(settings: Settings) -> FastAPI:
    app = create_app(Service(settings))
    # Otherwise each full collection walks every library, and stalls every request.
    gc.freeze()
    sys.setswitchinterval(SWITCH_SECONDS)
    return app


def claim_port(host: str, port: int) -> int:
    """Finds a port in use before any graph is loaded, and turns port 0 into a free one."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        with socket.create_server((host, port), family=family) as probe:
            return int(probe.getsockname()[1])
    except OSError as error:
        cause = str(error.strerror).partition(" (while")[0]
        raise SettingsError(f"cannot listen on {host}:{port}: {cause}") from None
