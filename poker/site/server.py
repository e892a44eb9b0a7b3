"""A loopback server for the site. It serves from memory, so it can give out nothing else."""

import sys
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath

from poker.errors import PokerError
from poker.site.build import Files

HOST = "127.0.0.1"
PORTS_TRIED = 20
# Not `mimetypes`, which takes its answers from the system and can be wrong about scripts.
TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".zip": "application/zip",
}


class SiteServer(ThreadingHTTPServer):
    # On Windows, reusing an address would take a port that is in use.
    allow_reuse_address = sys.platform != "win32"
    request_queue_size = 64

    def __init__(self, files: Files, port: int) -> None:
        super().__init__((HOST, port), _Handler)
        self.files = files

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.server_port}/"


class _Handler(BaseHTTPRequestHandler):
    server: SiteServer

    def do_HEAD(self) -> None:
        self._send_headers()

    def do_GET(self) -> None:
        with suppress(ConnectionError):
            self.wfile.write(self._send_headers())

    def _send_headers(self) -> bytes:
        name = self.path.partition("?")[0].removeprefix("/")
        name += "index.html" if not name or name.endswith("/") else ""
        data = self.server.files.get(name)
        if data is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return b""
        self.send_response(HTTPStatus.OK)
        kind = TYPES.get(PurePosixPath(name).suffix, "text/plain; charset=utf-8")
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(data)))
        self.send_header("Cache-Control", "no-cache")
        self.end_headers()
        return data

    def log_message(self, format: str, *args: object) -> None:
        """Requests are not news."""


def open_server(files: Files, port: int) -> SiteServer:
    """On this port, or the next that is free."""
    for tried in range(port, min(port + PORTS_TRIED, 65536)):
        with suppress(OSError):
            return SiteServer(files, tried)
    raise PokerError(f"No port from {port} to {tried} is free. Choose another with --port.")
