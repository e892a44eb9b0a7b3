"""Where the runtime is fetched from. Every registry here is a server on loopback."""

import io
import ssl
import subprocess
import tarfile

import pytest

from poker import PokerError
from poker.site.packages import Package, digest
from scripts.serving import serving


def archive():
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w") as tar:
        tar.addfile(tarfile.TarInfo("package/empty.js"))
    return buffer.getvalue()


ARCHIVE = archive()


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    files = {
        "npm/@scope/thing/-/thing-1.tgz": ARCHIVE,
        "simple/thing/index.html": b'<a href="../../a/thing-0.tar.gz">'
        b'<a href="../../b/thing-1.tar.gz#sha256=0">',
        "b/thing-1.tar.gz": ARCHIVE,
    }
    monkeypatch.setattr("os.environ", {"HOME": str(tmp_path), "PATH": ""})
    monkeypatch.setenv("POKER_CACHE", str(tmp_path / "cache"))
    # The usual registries are out of reach, so a setting that is ignored fails the test.
    with serving(files) as server:
        monkeypatch.setattr("poker.site.registries.NPM_REGISTRY", f"{server.url}absent")
        monkeypatch.setattr("poker.site.registries.PYPI_FILES", f"{server.url}absent")
        yield server


def from_npm():
    return Package("@scope/thing", "1", digest(ARCHIVE)).files("(.*)")


@pytest.mark.parametrize("name", ["npm_config_registry", "NPM_CONFIG_REGISTRY"])
def test_npms_registry_in_the_environment(mirror, monkeypatch, name):
    monkeypatch.setenv(name, f"{mirror.url}npm/")
    assert from_npm() == {"empty.js": b""}


@pytest.mark.parametrize("key", ["registry", "@scope:registry"])
def test_npms_registry_in_its_file_without_npm(mirror, tmp_path, key):
    (tmp_path / ".npmrc").write_text(f"; a comment\n{key} = {mirror.url}npm\n")
    assert from_npm() == {"empty.js": b""}


def test_pips_index(mirror, monkeypatch):
    monkeypatch.setenv("PIP_INDEX_URL", f"{mirror.url}simple")
    package = Package("thing", "1", digest(ARCHIVE), f"{mirror.url}absent/thing-1.tar.gz")
    assert package.files("(.*)") == {"empty.js": b""}


def test_a_refusal_is_named_and_shows_no_password(mirror, monkeypatch):
    monkeypatch.setenv("npm_config_registry", mirror.url.replace("//", "//me:hush@"))
    with pytest.raises(PokerError, match=r"from 127\.0\.0\.1:\d+: it answered 404") as refusal:
        from_npm()
    assert "hush" not in str(refusal.value)


def test_a_certificate_error_is_named_as_one(tmp_path, monkeypatch):
    pem = tmp_path / "server.pem"
    command = ["openssl", "req", "-x509", "-nodes", "-subj", "/CN=mirror", "-newkey", "rsa:2048"]
    subprocess.run(
        [*command, "-keyout", pem, "-out", f"{pem}.crt"], check=True, capture_output=True
    )
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(f"{pem}.crt", pem)
    monkeypatch.setenv("POKER_CACHE", str(tmp_path))
    with serving({}) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        url = server.url.replace("http", "https")
        with pytest.raises(PokerError, match=r"certificate can't be verified.*SSL_CERT_FILE"):
            Package("thing", "1", "", url).files("(.*)")
