"""Added to the end of the page's worker by test_runtime.py, so these run under Pyodide."""

import ast
import json
import sys
from importlib import import_module
from zipfile import ZipFile

# Only the command line of charset-normalizer, and parts of MarkupSafe that htpy never calls.
NEVER_REACHED = {"html", "importlib.metadata", "typing_extensions", "poker.web.runtime.worker"}


def import_all():
    """Each module in the archive, and each that one of them imports, in a function too."""
    wanted, missing = set(), []
    with ZipFile("poker.zip") as archive:
        for name in archive.namelist():
            if name.endswith(".py"):
                wanted.add(name.removesuffix(".py").removesuffix("/__init__").replace("/", "."))
                for node in ast.walk(ast.parse(archive.read(name))):
                    if isinstance(node, ast.Import):
                        wanted.update(alias.name for alias in node.names)
                    elif isinstance(node, ast.ImportFrom) and not node.level:
                        wanted.add(node.module)
    for name in sorted(wanted - NEVER_REACHED):
        try:
            import_module(name)
        except ImportError as error:
            missing.append(f"{name}: {error}")
    return json.dumps([sorted(wanted), missing])


def compare_code():
    """Python itself drops docstrings at this level, so the trimmed files must compile alike."""
    with ZipFile(sys.modules["json"].__loader__.archive) as trimmed, ZipFile("whole.zip") as whole:
        names = trimmed.namelist()
        trees = (
            [ast.dump(ast.parse(it.read(name), optimize=2)) for it in (trimmed, whole)]
            for name in names
        )
        return json.dumps([len(names), [name for name, (a, b) in zip(names, trees) if a != b]])


def decode_each():
    from poker.formats.decoding import Decoder

    files = ["é".encode(it) for it in ("utf-8", "utf-8-sig", "utf-16", "cp1252")]
    decoders = [(Decoder(), data) for data in [*files, b"\xfe\xff\x00\xe9"]]
    return " ".join(decoder.decode(data) + decoder.decode(b"") for decoder, data in decoders)


globals()["__export__"] += ["import_all", "compare_code", "decode_each"]
