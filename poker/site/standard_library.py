"""Pyodide's standard library, cut down to what the page uses.

A module that the page's code starts to import must be added here. tests/e2e/test_runtime.py names
any that is missing.
"""

import io
import re
from zipfile import ZipFile

# Modules and whole packages. Those that Python has frozen into itself, such as `os`, need no file.
_MODULES = """
    __future__ _ast_unparse _colorize _compat_pickle _opcode_metadata _py_warnings _pylong _ssl
    _weakrefset annotationlib ast base64 bisect bz2 codeop collections compression contextlib
    contextvars copy copyreg csv dataclasses datetime decimal dis enum fnmatch fractions functools
    glob hashlib heapq inspect ipaddress keyword linecache locale lzma numbers opcode operator
    pathlib pickle pkgutil random re reprlib selectors shutil signal socket ssl string struct
    subprocess tempfile textwrap threading token tokenize tomllib traceback types typing warnings
    weakref zipfile
    _pyodide asyncio pyodide
    concurrent/__init__ concurrent/futures/__init__ concurrent/futures/_base
    encodings/__init__ encodings/aliases encodings/ascii encodings/cp1252 encodings/cp437
    encodings/latin_1 encodings/utf_16 encodings/utf_16_be encodings/utf_16_le encodings/utf_8
    encodings/utf_8_sig
    importlib/__init__ importlib/_abc importlib/abc importlib/readers importlib/resources
    json/__init__ json/decoder json/encoder json/scanner
    logging/__init__
    urllib/__init__ urllib/parse
    xml/__init__ xml/etree/__init__ xml/etree/ElementPath xml/etree/ElementTree xml/parsers
"""
_LESS = "asyncio/windows asyncio/proactor asyncio/tools .*/__main__ pyodide/console pyodide/http"
_KEPT = re.compile(rf"(?!{'|'.join(_LESS.split())})(?:{'|'.join(_MODULES.split())})(?:/.*)?\.py")
# Of a function or a class. A module's own docstring and its comments stay, as they hold licences.
_DOCSTRING = re.compile(rb'(:\n +)r?"""((?:[^\\"]|\\.|"(?!""))*)"""(?=\n)', re.DOTALL)
_PYODIDES_OWN = ("_pyodide/", "pyodide/")


def trimmed_library(archive: bytes) -> dict[str, bytes]:
    """The files to keep, by their paths."""
    with ZipFile(io.BytesIO(archive)) as library:
        kept = {name: library.read(name) for name in library.namelist() if _KEPT.fullmatch(name)}
    return {
        name: source if name.startswith(_PYODIDES_OWN) else without_docstrings(source)
        for name, source in kept.items()
    }


def without_docstrings(source: bytes) -> bytes:
    """Every other line keeps its number, for tracebacks."""
    return _DOCSTRING.sub(lambda it: it[1] + b'""' + b"\n" * it[2].count(b"\n"), source)
