"""Packages from npm and PyPI, pinned by hash and kept in the user's cache."""

import base64
import hashlib
import io
import os
import re
import shutil
import subprocess
import sys
import tarfile
from functools import cache
from http.client import HTTPException
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import NamedTuple
from urllib.request import urlopen

from poker.errors import PokerError

NPM_REGISTRY = "https://registry.npmjs.org"


class Package(NamedTuple):
    name: str
    version: str
    sha512: str
    url: str = ""  # where it is not on npm

    @property
    def file_name(self) -> str:
        return f"{self.name.rpartition('/')[2]}-{self.version}.tgz"

    def files(self, pattern: str) -> dict[str, bytes]:
        """The files whose paths match, each named by the pattern's group."""
        found = {}
        with tarfile.open(fileobj=io.BytesIO(self._archive())) as archive:
            for member in archive:
                match = re.fullmatch(pattern, member.name.partition("/")[2])
                if match and (file := archive.extractfile(member)):
                    found[match[1]] = file.read()
        return found

    def _archive(self) -> bytes:
        path = cache_folder() / self.file_name
        if path.is_file() and digest(data := path.read_bytes()) == self.sha512:
            return data
        data = self._download()
        path.parent.mkdir(parents=True, exist_ok=True)
        with NamedTemporaryFile(dir=path.parent, delete=False) as partial:
            partial.write(data)
        Path(partial.name).replace(path)
        return data

    def _download(self) -> bytes:
        url = self.url or f"{_npm_registry()}/{self.name}/-/{self.file_name}"
        print(f"Fetching {self.name} {self.version}", file=sys.stderr)
        try:
            with urlopen(url, timeout=60) as response:
                data: bytes = response.read()
        except (OSError, HTTPException, ValueError) as error:
            raise PokerError(
                f"Can't fetch {self.name}: {error}. The first run needs the internet."
            ) from None
        if digest(data) != self.sha512:
            raise PokerError(f"The download of {self.name} doesn't match its pinned hash.")
        return data


def digest(data: bytes) -> str:
    return base64.b64encode(hashlib.sha512(data).digest()).decode()


def cache_folder() -> Path:
    caches = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA")
    usual = Path(caches or Path.home() / ".cache") / "poker-companion"
    return Path(os.environ.get("POKER_CACHE") or usual)


@cache
def _npm_registry() -> str:
    configured = os.environ.get("npm_config_registry", "")  # noqa: SIM112  # npm's own spelling
    if not configured and (npm := shutil.which("npm")):
        command = [npm, "config", "get", "registry"]
        configured = subprocess.run(command, capture_output=True, text=True).stdout
    return configured.strip().rstrip("/") or NPM_REGISTRY
