"""Runs in the page's worker as Python starts, since compiling is most of a start.

zipimport compiles each module twice, once just to learn its file name. The name that is wrapped
here is private, but Pyodide's version is pinned.
"""

import zipimport
from functools import lru_cache

vars(zipimport)["_get_module_code"] = lru_cache(1)(vars(zipimport)["_get_module_code"])
