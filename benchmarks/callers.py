"""Callers that are hard on a service: costly questions, and connections that stall."""

import json
import socket
from contextlib import suppress
from urllib.parse import urlsplit

SIDE = 12
GRID = "source,target,line\n" + "".join(
    f"Stop {SIDE * a + b},Stop {SIDE * a + b + 1},Row {a}\n"
    f"Stop {SIDE * b + a},Stop {SIDE * (b + 1) + a},Column {a}\n"
    for a in range(SIDE)
    for b in range(SIDE - 1)
)
COSTLY = f"How many distinct routes are there between Stop 0 and Stop {SIDE**2 - 1}?"
"""On the grid, it uses up any budget."""

STALLS = {
    "silent": b"",
    "half a head": b"POST /v1/ask HTTP/1.1\r\nHost: local",
    "half a body": b"POST /v1/ask HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\n{",
}


def posting(path: str, **fields: object) -> bytes:
    body = json.dumps(fields).encode()
    head = f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
    return f"{head}Content-Length: {len(body)}\r\n\r\n".encode() + body


def having_sent(url: object, data: bytes) -> socket.socket:
    address = urlsplit(str(url))
    connection = socket.create_connection((address.hostname, address.port), timeout=60)
    with suppress(ConnectionError):
        connection.sendall(data)
    return connection


def last_words(connection: socket.socket) -> bytes:
    """All that comes before the service hangs up. Raises TimeoutError if it never does."""
    heard = b""
    with connection, suppress(ConnectionError):
        while more := connection.recv(65_536):
            heard += more
    return heard
