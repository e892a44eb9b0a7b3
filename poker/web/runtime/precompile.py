"""Adds byte code to the page's archives, since compiling is most of Python's start-up.

It runs once, in the browser, because only Pyodide's own Python can make byte code for it.
"""

import fnmatch
import marshal
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile

# The header of a file that is never checked against its source (PEP 552).
_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
# What PyScript imports, and what this package imports only inside functions.
_OTHERS = ("asyncio", "base64", "html", "inspect", "pathlib", "urllib.parse", "warnings")


def precompile(*archives: str) -> None:
    """Compile what the page can import, found by importing it. The package's archive is first."""
    with ZipFile(archives[0]) as package:
        own = fnmatch.filter(package.namelist(), "poker/*.py")
    for module in (*_OTHERS, *map(_module_name, own)):
        import_module(module)
    for path in archives:
        with ZipFile(path, "a") as archive:
            for name in archive.namelist():
                if name.endswith(".py") and _module_name(name) in sys.modules:
                    code = compile(archive.read(name), name, "exec", dont_inherit=True)
                    archive.writestr(f"{name}c", _HEADER + marshal.dumps(code))


def _module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
