"""A loopback port in front of the tests' Neo4j, which can be slow, hang up, or speak TLS."""

import socket
import ssl
import subprocess
import threading
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit


@contextmanager
def relay(server, on_request=lambda data: None, tls=None):
    """Its address. `on_request` sees what a client sends, and hangs up by raising OSError."""

    def pump(source, target, look):
        with suppress(OSError):
            while data := source.recv(65536):
                look(data)
                target.sendall(data)
        for end in (source, target):
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)

    def serve(plain):
        with (
            suppress(OSError),
            tls.wrap_socket(plain, server_side=True) if tls else plain as client,
            socket.create_connection(("127.0.0.1", urlsplit(server.uri).port)) as neo4j,
        ):
            _in_background(pump, neo4j, client, len)
            pump(client, neo4j, on_request)

    def accept(listener):
        with suppress(OSError):
            while True:
                _in_background(serve, listener.accept()[0])

    with socket.create_server(("127.0.0.1", 0)) as listener:
        _in_background(accept, listener)
        yield f"127.0.0.1:{listener.getsockname()[1]}"
        with suppress(OSError):
            listener.shutdown(socket.SHUT_RDWR)


def self_signed(folder):
    command = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout key -out cert"
    subprocess.run(command.split(), cwd=folder, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(folder / "cert", folder / "key")
    return context


def _in_background(work, *arguments):
    threading.Thread(target=work, args=arguments, daemon=True).start()
