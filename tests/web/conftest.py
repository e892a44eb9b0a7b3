import html
import json
import re

import pytest

from poker.web.runtime.conversation import Conversation


class Page:
    """Plays the page's part in a conversation."""

    def __init__(self):
        self.conversation, self.stored = Conversation(), {}

    def ask(self, address, action=None, *, channel="screen", source="link", lines="", **form):
        self.regions, self.notices, self.download, self.range = {}, [], "", None
        pieces = (lines[start : start + 999] for start in range(0, len(lines), 999))
        form = {"size": str(len(lines))} | form
        question = {"address": address, "source": source, "action": action or {}, "form": form}
        update = json.loads(self.conversation.ask(json.dumps({"channel": channel, **question})))
        while update is not None:
            self._carry_out(update)
            reply = self.stored.get(update.get("read"))
            reply = "\n".join(self.stored) if "list_stored" in update else reply
            reply = next(pieces, None) if "read_list" in update else reply
            update = json.loads(
                self.conversation.more(json.dumps({"channel": channel, "reply": reply}))
            )
        return self

    def _carry_out(self, update):
        self.regions |= update.get("regions", {})
        stored = self.stored | update.get("store", {})
        self.stored = {name: text for name, text in stored.items() if text is not None}
        self.notices += [update["notice"]] if "notice" in update else []
        self.download += update.get("download", {}).get("text", "")
        self.range = update.get("range", self.range)

    def text(self, region=None):
        markup = self.regions.get(region, "") if region else " ".join(self.regions.values())
        return html.unescape(re.sub("<[^>]*>", "", markup))

    def action(self, label):
        """What the first button whose label starts so would send."""
        for attributes, content in re.findall(
            "<button([^>]*)>(.*?)</button>", self.regions["detail"]
        ):
            if content.startswith(label) and (found := re.search('data-do="([^"]*)"', attributes)):
                return json.loads(html.unescape(found[1]))
        return None


@pytest.fixture
def page():
    return Page()


@pytest.fixture(scope="session")
def new_page():
    return Page
