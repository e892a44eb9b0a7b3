"""What PyScript runs in the web worker."""

import sys
import zipimport
from functools import lru_cache

# Importing straight from the archive is quicker than unpacking it. But zipimport compiles each
# module twice, once just to learn its file name. The hook is private, but Pyodide is pinned.
sys.path.insert(0, "poker.zip")
vars(zipimport)["_get_module_code"] = lru_cache(1)(vars(zipimport)["_get_module_code"])

from poker.web.conversation import Conversation  # noqa: E402

_conversation = Conversation()
ask, more = _conversation.ask, _conversation.more


def ping() -> None:
    """Answering shows the page that the package has loaded."""


__export__ = ["ask", "more", "ping"]
