"""Readies the Python whose memory later visits start from, by importing everything.

Whatever a module does as it is imported therefore happens once, not on each visit. Tables that are
built on first use stay out: reading them back would slow every start.
"""

import gc
from importlib import import_module
from zipfile import ZipFile

# What PyScript imports, and what this package imports only inside functions.
_OTHERS = ("asyncio", "pathlib", "urllib.parse")
_RUN_BY_PYSCRIPT = "poker.web.runtime.worker"


def warm_up() -> None:
    with ZipFile("poker.zip") as package:
        paths = [it for it in package.namelist() if it.startswith("poker/") and it.endswith(".py")]
    own = [path.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for path in paths]
    for module in (*_OTHERS, *own):
        if module != _RUN_BY_PYSCRIPT:
            import_module(module)
    gc.collect()
    gc.freeze()
