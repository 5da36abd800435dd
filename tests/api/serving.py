"""Real services on loopback ports, and small graphs to serve."""

import threading
import time
from contextlib import contextmanager

import httpx
import uvicorn

from api.service.app import create_app
from api.service.server import uvicorn_options
from api.service.state import Service
from api.settings import Settings

TOKEN = "open-sesame"
AUTHORISED = {"Authorization": f"Bearer {TOKEN}"}

# Two versions of one town. Only in the second are Oakfield and Millbrook adjacent.
TOWN = """source,target,line
Oakfield,Harbour,Red Line
Harbour,Millbrook,Red Line
Millbrook,Castle Hill,Red Line
Harbour,Stanmoor,Blue Line
"""
REBUILT_TOWN = TOWN + "Oakfield,Millbrook,Blue Line\n"
CHANGING = "Is Oakfield adjacent to Millbrook?"


@contextmanager
def serving(**settings):
    """A client of a service in this process, which spares each test the import of PyTorch."""
    settings = Settings(**{"poll_seconds": 0.1} | settings)
    app = create_app(Service(settings))
    server = uvicorn.Server(uvicorn.Config(app, port=0, **uvicorn_options(settings)))
    thread = threading.Thread(target=server.run, daemon=True)
    thread.start()
    try:
        eventually(lambda: server.started or not thread.is_alive())
        port = server.servers[0].sockets[0].getsockname()[1]
        url = f"http://127.0.0.1:{port}"
        with httpx.Client(base_url=url, timeout=60, trust_env=False) as client:
            yield client
    finally:
        server.should_exit = True
        thread.join()


def eventually(holds):
    deadline = time.monotonic() + 60
    while not holds():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)


def ask(client, question, **fields):
    return client.post("/v1/ask", json={"question": question, **fields})


def assert_problem(response, status, mentioning=""):
    assert response.status_code == status, response.text
    assert response.headers["content-type"] == "application/problem+json"
    problem = response.json()
    assert problem.keys() == {"type", "title", "status", "detail"}
    assert problem["status"] == status
    assert mentioning in problem["detail"]
