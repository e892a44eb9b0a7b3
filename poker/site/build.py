"""The whole site, as the bytes of each file."""

import io
import json
import re
from collections.abc import Callable
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from poker.site.choices import CHOICES, choices_script
from poker.site.standard_library import trimmed_library, without_docstrings
from poker.site.vendored import digest, python_libraries, vendor_files

PACKAGE = Path(__file__).resolve().parent.parent
INSTALLED = (PACKAGE / "page").is_dir()
PAGE = PACKAGE / "page" if INSTALLED else PACKAGE.parent

SERVICE_WORKER = "service-worker.js"
STYLES = "static/site.css"
LIBRARY = "static/vendor/pyodide/python_stdlib.zip"
_PACKAGE_LIST = "static/vendor/pyodide/pyodide-lock.json"
_OWN_FILES = ("index.html", "pyscript.toml", "LICENSE", "NOTICES.md", "static/manifest.json")
_EXAMPLE_HANDS = "static/example-hands.zip"
_OWN_FOLDERS = ("static/icons", "static/js")
_WORKER = "web/runtime/worker.py"  # PyScript fetches it by itself
_NOT_FOR_THE_PAGE = {"cli", "page", "site", "__main__.py"}

Files = dict[str, bytes]


def site_files() -> Files:
    paths = [PAGE / name for name in (*_OWN_FILES, _EXAMPLE_HANDS)]
    paths += sorted(
        path
        for folder in _OWN_FOLDERS
        for path in (PAGE / folder).rglob("[!.]*.*")
        if path.suffix != ".pyc"
    )
    files = {path.relative_to(PAGE).as_posix(): path.read_bytes() for path in paths}
    files[f"poker/{_WORKER}"] = (PACKAGE / _WORKER).read_bytes()
    files |= vendor_files()
    made = {
        CHOICES: choices_script(),
        STYLES: _styles(PAGE / "static/css"),
        LIBRARY: _zipped(trimmed_library(files[LIBRARY])),
        _PACKAGE_LIST: json.dumps(json.loads(files[_PACKAGE_LIST]) | {"packages": {}}).encode(),
        "poker.zip": _zipped(_own_modules() | python_libraries()),
    }
    return sealed(files | made)


def _styles(folder: Path) -> bytes:
    names = re.findall('@import "(.*)";', (folder / "all.css").read_text(encoding="utf-8"))
    return b"\n".join((folder / name).read_bytes() for name in names)


def sealed(files: Files) -> Files:
    """Add the service worker, which lists every other file by its hash."""
    hashes = {name: digest(data) for name, data in sorted(files.items()) if name != SERVICE_WORKER}
    listing = json.dumps(hashes, indent=2)
    site = f'const SITE = {{version: "{digest(listing.encode())[:16]}", files: {listing}}};\n'
    return files | {SERVICE_WORKER: site.encode() + files["static/js/offline-cache.js"]}


def generated(files: Files) -> Files:
    """The part of the site that a checkout lacks."""
    made = ("static/vendor/", CHOICES, STYLES, "poker.zip", SERVICE_WORKER)
    return {name: data for name, data in files.items() if name.startswith(made)}


def write_files(files: Files, folder: Path) -> None:
    """The service worker comes last, so a new version is announced only once it is whole."""
    for name in sorted(files, key=SERVICE_WORKER.__eq__):
        path = folder / name
        if not path.is_file() or path.read_bytes() != files[name]:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(files[name])


def _own_modules() -> Files:
    readers: dict[str, Callable[[bytes], bytes]] = {"*.py": without_docstrings, "*.bin": bytes}
    return {
        path.relative_to(PACKAGE.parent).as_posix(): read(path.read_bytes())
        for pattern, read in readers.items()
        for path in PACKAGE.rglob(pattern)
        if path.relative_to(PACKAGE).parts[0] not in _NOT_FOR_THE_PAGE
    }


def _zipped(files: Files) -> bytes:
    """It carries no dates, so the same code always gives the same version."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, data in sorted(files.items()):
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)
    return buffer.getvalue()
