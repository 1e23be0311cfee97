"""Serves a built site to this computer alone."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

ADDRESS = "127.0.0.1"
# Windows takes this from its registry, where it may be wrong.
TYPES = {".js": "text/javascript"}


class _Handler(SimpleHTTPRequestHandler):
    extensions_map = SimpleHTTPRequestHandler.extensions_map | TYPES

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        """A line for each file would bury the address."""


def server_for(folder: Path, port: int = 0) -> ThreadingHTTPServer:
    """On any free port, unless one is given. Raises OSError."""
    return ThreadingHTTPServer((ADDRESS, port), partial(_Handler, directory=str(folder)))


def address_of(server: ThreadingHTTPServer) -> str:
    return f"http://{ADDRESS}:{server.server_port}/"
