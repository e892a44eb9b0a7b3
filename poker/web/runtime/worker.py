"""What PyScript runs in the web worker."""

import sys

# Importing straight from the archive is quicker than unpacking it.
sys.path.insert(0, "poker.zip")
# Every visit that starts from one snapshot would otherwise draw the same numbers.
if "random" in sys.modules:
    sys.modules["random"].seed()

from poker.web.runtime.conversation import Conversation  # It is in the archive.

_conversation = Conversation()
ask, more = _conversation.ask, _conversation.more


def ping() -> None:
    """Answering shows the page that the package has loaded."""


__export__ = ["ask", "more", "ping"]
