"""Readies the Python whose memory later visits start from, by importing everything.

Whatever a module does as it is imported therefore happens once, not on each visit. Of the tables
that are built on first use, only the hand numbers go in, as nearly every screen needs them. Reading
the others back would slow every start.
"""

import gc
from importlib import import_module
from zipfile import ZipFile

from poker.ranking.hand_numbers import evaluate

# What Pyodide imports, and what this package imports only inside functions.
_OTHERS = ("asyncio", "pathlib", "urllib.parse")
_RUN_BY_PYSCRIPT = "poker.web.runtime.worker"


def warm_up() -> None:
    with ZipFile("poker.zip") as package:
        paths = [it for it in package.namelist() if it.startswith("poker/") and it.endswith(".py")]
    own = [path.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for path in paths]
    for module in (*_OTHERS, *own):
        if module != _RUN_BY_PYSCRIPT:
            import_module(module)
    for hand in ("As Ks Qs Js 9s", "As Ks Qs Js 9h"):  # a table for flushes, and one for the rest
        evaluate(hand)
    gc.collect()
    gc.freeze()
