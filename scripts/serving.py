"""A site served in the background, for the tests and benchmarks."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Thread

from poker.site.build import Files
from poker.site.server import SiteServer


@contextmanager
def serving(files: Files) -> Iterator[SiteServer]:
    server = SiteServer(files, 0)
    Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    try:
        yield server
    finally:
        stop(server)


def stop(server: SiteServer) -> None:
    server.shutdown()
    server.server_close()
