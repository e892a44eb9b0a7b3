import gzip
import socket
import subprocess
import sys
from http.client import HTTPConnection

import pytest

from poker import PokerError
from poker.site.build import PAGE, site_files
from poker.site.server import open_server
from poker.site.vendored import Package, digest
from scripts.serving import serving


def test_the_download_is_under_5_5_mb_and_the_same_each_time(site):
    assert sum(len(gzip.compress(data)) for data in site.values()) < 5_500_000
    assert site_files() == site


def test_the_server_is_on_loopback_and_gives_out_only_the_site(site):
    with serving(site) as server:
        assert server.server_address[0] == "127.0.0.1"
        statuses = {}
        for path in (
            "/",
            "/poker.zip?x",
            "/README.md",
            "/.git/config",
            "/static/../pyproject.toml",
        ):
            connection = HTTPConnection(*server.server_address)
            connection.request("HEAD", path)
            statuses[path] = connection.getresponse().status
            connection.close()
    assert list(statuses.values()) == [200, 200, 404, 404, 404]


def test_a_busy_port_is_passed_over():
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        with open_server({}, port) as server:
            assert server.server_port > port


def test_after_serve_the_checkout_is_the_whole_site(site):
    command = [sys.executable, "-S", "-m", "poker", "serve", "--no-browser", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        assert b"http://127.0.0.1:" in server.stdout.readline()
        server.terminate()
    assert {name: (PAGE / name).read_bytes() for name in site} == site


def test_a_download_must_match_its_hash(tmp_path, monkeypatch):
    monkeypatch.setenv("POKER_CACHE", str(tmp_path))
    with serving({"thing.tgz": b"tampered"}) as server:
        with pytest.raises(PokerError, match="pinned hash"):
            Package("thing", "1", digest(b"true"), f"{server.url}thing.tgz").files("(.*)")
        with pytest.raises(PokerError, match="Can't fetch"):
            Package("thing", "1", digest(b"true"), f"{server.url}absent.tgz").files("(.*)")
    assert not list(tmp_path.iterdir())


def test_the_joined_stylesheet_holds_every_one(site):
    sheets = {path.name: path.read_bytes() for path in (PAGE / "static/css").iterdir()}
    left_out = [name for name, data in sheets.items() if data not in site["static/site.css"]]
    assert left_out == ["all.css"]
