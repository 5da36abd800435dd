"""What can be learnt from a Bolt port without a driver, and without sending any credentials."""

import socket
import ssl
from urllib.parse import urlsplit

_DEFAULT_PORT = 7687
_GREETING = bytes.fromhex("6060b017 00080805 00000404 00000000 00000000")
"""Bolt's opening: its mark, and the versions on offer."""


def greets(uri: str, seconds: float) -> bool:
    """Whether the server reacts at all. That takes no log-in or query, so a busy one does."""
    try:
        with _connected(uri, seconds) as connection:
            connection.sendall(_GREETING)
            connection.recv(1)
    except ConnectionResetError:  # As a port that wants TLS may do.
        return True
    except OSError:
        return False
    return True


def speaks_tls(uri: str, seconds: float) -> bool:
    try:
        with _connected(uri, seconds) as connection:
            ssl.create_default_context().wrap_socket(
                connection, server_hostname=urlsplit(uri).hostname
            ).close()
    except ssl.SSLCertVerificationError:
        return True
    except OSError:
        return False
    return True


def _connected(uri: str, seconds: float) -> socket.socket:
    parts = urlsplit(uri)
    return socket.create_connection((parts.hostname, parts.port or _DEFAULT_PORT), seconds)
