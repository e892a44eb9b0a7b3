"""Fetching from npm and PyPI, or from the mirrors that npm and pip are set up to use."""

import os
import re
import shutil
import ssl
import subprocess
import sys
from base64 import b64encode
from contextlib import suppress
from html import unescape
from http.client import HTTPException
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import unquote, urljoin, urlsplit
from urllib.request import Request, urlopen

from poker.errors import PokerError

NPM_REGISTRY = "https://registry.npmjs.org"
PYPI_FILES = "https://files.pythonhosted.org/packages"


def npm_url(name: str, file_name: str) -> str:
    scope = name.partition("/")[0]
    scoped = _npm_setting(f"{scope}:registry") if scope.startswith("@") else ""
    registry = scoped or _npm_setting("registry") or NPM_REGISTRY
    return f"{registry.rstrip('/')}/{name}/-/{file_name}"


def _npm_setting(key: str) -> str:
    for name, value in os.environ.items():
        if name.lower() == f"npm_config_{key}" and value:
            return value
    if npm := shutil.which("npm"):
        return _output(npm, "config", "get", key).removeprefix("undefined")
    with suppress(OSError, ValueError):
        settings = (Path.home() / ".npmrc").read_text(encoding="utf-8")
        if found := re.findall(rf"(?m)^\s*{re.escape(key)}\s*=\s*[\"']?([^\s\"']+)", settings):
            return str(found[-1])
    return ""


def mirrored(name: str, url: str) -> str:
    """The same file on pip's index, if it is one of PyPI's and pip has been given another."""
    index = _pip_index() if url.startswith(PYPI_FILES) else ""
    if not index:
        return url
    listing, file_name = f"{index.rstrip('/')}/{name}/", url.rpartition("/")[2]
    for link in re.findall(r"""href=["']([^"'#]+)""", fetch(name, listing).decode("latin-1")):
        if urlsplit(link).path.rpartition("/")[2].lower() == file_name:
            return urljoin(listing, unescape(link))
    raise PokerError(f"Can't fetch {name}: {urlsplit(index).hostname} doesn't list {file_name}.")


def _pip_index() -> str:
    if index := os.environ.get("PIP_INDEX_URL"):
        return index
    settings = _output(sys.executable, "-m", "pip", "config", "list")
    found = re.findall(r"(?m)^(?:global|install)\.index-url='(.*)'", settings)
    return found[-1] if found else ""


def _output(*command: str) -> str:
    return subprocess.run(command, capture_output=True, text=True).stdout.strip()


def fetch(name: str, url: str) -> bytes:
    """A user name and password in the URL are sent to that host alone, and never shown."""
    host = "the registry"
    try:
        parts = urlsplit(url)
        login, _, place = parts.netloc.rpartition("@")
        host = place or host
        request = Request(parts._replace(netloc=place).geturl())
        if login:
            secret = b64encode(unquote(login if ":" in login else f"{login}:").encode()).decode()
            request.add_unredirected_header("Authorization", f"Basic {secret}")
        with urlopen(request, timeout=60) as response:
            data: bytes = response.read()
    except (OSError, HTTPException, ValueError) as error:
        raise PokerError(f"Can't fetch {name} from {host}: {_cause(error)}") from None
    return data


def _cause(error: Exception) -> str:
    if isinstance(error, HTTPError):
        return f"it answered {error.code} {error.reason}."
    reason = getattr(error, "reason", error)
    if isinstance(reason, ssl.SSLCertVerificationError):
        return (
            f"its certificate can't be verified ({reason.verify_message}). Set SSL_CERT_FILE to "
            "a file of the certificates to trust. With python.org's Python on macOS, run its "
            "Install Certificates command."
        )
    return f"{reason}. The first run needs the internet."
